"""What a site says of the fixed pairs of one answer list."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from generator.atlas.pairs import PairSearch
from generator.game.bits import Array
from generator.search.pairs import pairs_of

BEST_COUNT, FAMILIAR_COUNT = 500, 100
_SAMPLED_WORDS = 150_000_000
"""The answers times the pairs of the sample."""
_MOST_SAMPLED = 100_000
_RANKS_A_DOUBLING = 4


@dataclass(frozen=True)
class PairRanking:
    table: pd.DataFrame
    """A row a pair, most bits first, with the columns of `PairSearch.table` and, after a search, of `games`."""
    leaders: int | None
    """As in `BestPairs`."""

    def shown(self, avoided: Array) -> pd.DataFrame:
        """The table with each pair's `rank`, less the pairs that hold an avoided word."""
        table = self.table.assign(rank=self.table["bits"].rank(method="min", ascending=False).astype(int))
        return table.loc[~(avoided[table["first"]] | avoided[table["second"]])]


@dataclass(frozen=True)
class PairRankings:
    best: PairRanking
    familiar: PairRanking | None
    """Of familiar words, unless all are."""
    bits_by_rank: "pd.Series[float]"
    """For ranks ever further apart, down to the last, an estimate."""


def _bits_by_rank(search: PairSearch) -> "pd.Series[float]":
    """From a sample in which the better words come up more often, so that the ranks that people reach are covered."""
    order = search.figures.best_first()
    chances = 1 / (np.arange(len(order)) + len(order) / 20)
    chances /= chances.sum()
    size = min(_MOST_SAMPLED, _SAMPLED_WORDS // len(search.game.lists.answers.words))
    # The bit generator's stream is the same in every version of NumPy; that of its distributions is not.
    draws = np.searchsorted(np.cumsum(chances[:-1]), np.random.PCG64(0).random_raw((2, size)) / 2**64)
    draws = np.sort(draws[:, draws[0] != draws[1]], axis=0)
    firsts, seconds = draws[:, np.argsort(draws[0], kind="stable")]  # A first word then splits the answers once.
    bits = search.bits(search.measured(pairs_of(order[firsts], order[seconds])))
    falling, count = np.argsort(-bits, kind="stable"), len(order) * (len(order) - 1) // 2
    stands_for = 1 / (chances[firsts] * chances[seconds])[falling]
    ranks = np.unique(np.geomspace(1, count, 2 + _RANKS_A_DOUBLING * count.bit_length()).round().astype(int))
    return pd.Series(np.interp(ranks, np.cumsum(stands_for) * count / stands_for.sum(), bits[falling]), ranks)


def rank_pairs(search: PairSearch, familiar_count: int, is_searched: bool, nodes: int) -> PairRankings:
    def ranked(allowed: Array, count: int) -> PairRanking:
        pairs, leaders = search.best(allowed, count, nodes)
        table = search.table(pairs)
        return PairRanking(table.join(search.games(pairs)) if is_searched else table, leaders)

    guesses = np.arange(len(search.figures.bits))
    familiar = ranked(guesses < familiar_count, FAMILIAR_COUNT) if 1 < familiar_count < len(guesses) else None
    return PairRankings(ranked(guesses >= 0, BEST_COUNT), familiar, _bits_by_rank(search))
