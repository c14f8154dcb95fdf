"""Tables of the best fixed pairs: for the `pairs` command, and for a site."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from generator.atlas.pairs import PairSearch
from generator.game.bits import Array
from generator.game.board import typed_word
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.pairs import pairs_of
from generator.search.reach import refuse_oversized
from generator.words.lists import WordLists

_BEST_COUNT, _FAMILIAR_COUNT = 500, 100
_MOST_SAMPLED_PAIRS, _MOST_SAMPLED_COLORINGS = 100_000, 150_000_000
_RANKS_A_DOUBLING = 4
_FEWEST_CANDIDATES, _CANDIDATES_A_PAIR, _WAVE = 30_000, 20, 400
_STANDARD_ERRORS = 4


class PairRanking(NamedTuple):
    table: pd.DataFrame
    """A row a pair, most bits first, with the columns of `PairSearch.table` and, after a search, of `games`."""
    leaders: int | None
    """As `PairSearch.best` gives it."""

    def shown(self, avoided: Array) -> pd.DataFrame:
        """The table with each pair's `rank`, less the pairs that hold an avoided word."""
        table = self.table.assign(rank=self.table["bits"].rank(method="min", ascending=False).astype(int))
        return table.loc[~(avoided[table["first"]] | avoided[table["second"]])]


class PairRankings(NamedTuple):
    best: PairRanking
    familiar: PairRanking | None
    """Of familiar words, unless all are."""
    bits_by_rank: "pd.Series[float]"
    """An estimate for ranks ever further apart, down to the last."""


def rank_pairs(game: Game, runner: Runner, is_searched: bool, nodes: int) -> PairRankings:
    """What a site shows."""
    search, is_familiar = PairSearch(game, runner), np.arange(len(game.lists.guesses)) < game.lists.familiar_count

    def ranked(allowed: Array, count: int) -> PairRanking:
        pairs, leaders = search.best(allowed, count, nodes)
        table = search.table(pairs)
        return PairRanking(table.join(search.games(pairs)) if is_searched else table, leaders)

    familiar = ranked(is_familiar, _FAMILIAR_COUNT) if 1 < is_familiar.sum() < len(is_familiar) else None
    return PairRankings(ranked(np.ones_like(is_familiar), _BEST_COUNT), familiar, _bits_by_rank(search))


def _bits_by_rank(search: PairSearch) -> "pd.Series[float]":
    """From a sample in which the better words come up more often, so that the ranks that people reach are covered."""
    order = search.game.openers.best_first()
    chances = 1 / (np.arange(len(order)) + len(order) / 20)
    chances /= chances.sum()
    size = min(_MOST_SAMPLED_PAIRS, _MOST_SAMPLED_COLORINGS // len(search.game.lists.answers.words))
    # The bit generator's stream is the same in every version of NumPy; that of its distributions is not.
    draws = np.searchsorted(np.cumsum(chances[:-1]), np.random.PCG64(0).random_raw((2, size)) / 2**64)
    draws = np.sort(draws[:, draws[0] != draws[1]], axis=0)
    firsts, seconds = draws[:, np.argsort(draws[0], kind="stable")]  # A first word then splits the answers once.
    bits = search.bits(search.measured(pairs_of(order[firsts], order[seconds])))
    falling, count = np.argsort(-bits, kind="stable"), len(order) * (len(order) - 1) // 2
    stands_for = 1 / (chances[firsts] * chances[seconds])[falling]
    ranks = np.unique(np.geomspace(1, count, 2 + _RANKS_A_DOUBLING * count.bit_length()).round().astype(int))
    return pd.Series(np.interp(ranks, np.cumsum(stands_for) * count / stands_for.sum(), bits[falling]), ranks)


def best_pairs(
    game: Game, typed: str | None, by_mean: bool, top: int, familiar: bool, hide_avoided: bool = False
) -> pd.DataFrame:
    """What the command lists, best first. The `typed` word is played first, and need not be familiar."""
    lists, search = game.lists, PairSearch(game, Runner())
    first = None if typed is None else lists.index[typed_word(lists, typed)]
    refuse_oversized(lists)
    allowed = np.arange(len(lists.guesses)) < (lists.familiar_count if familiar else len(lists.guesses))
    allowed &= ~(game.avoided & hide_avoided)
    count = max(_FEWEST_CANDIDATES, _CANDIDATES_A_PAIR * top) if by_mean else top
    pairs = search.best(allowed, count)[0] if first is None else search.with_first(first, allowed, count)
    if by_mean and first is None:  # The order changes no bits, but a word that wins should do so at once.
        at = np.flatnonzero(game.openers.own_weight[pairs["second"]] > game.openers.own_weight[pairs["first"]])
        pairs["first"][at], pairs["second"][at] = pairs["second"][at], pairs["first"][at]
    return _lowest_means(search, pairs, top) if by_mean else search.table(pairs)


def _lowest_means(search: PairSearch, candidates: Array, count: int) -> pd.DataFrame:
    """The best `count` candidates found, with the columns of `PairSearch.table` and `games`.

    Only a search tells a pair's mean. So candidates are searched in waves, in the order of a forecast that is fitted to
    those searched so far, until no other has a chance.
    """
    table, own = search.table(candidates), search.game.openers.own_weight
    # Of each bucket, one word is won with the third guess at best, and the others with the fourth.
    floors = 4 - (candidates["heaviest"] + 2 * own[candidates["first"]] + own[candidates["second"]]) / search.weight
    clues = np.column_stack([np.ones(len(table)), floors, table["bits"], table["expected_left"]])
    waves, games, hopeful = [], search.games(candidates[:0]), np.argsort(floors, kind="stable")
    while len(at := hopeful[: max(_WAVE, count)]):
        waves.append(search.games(candidates[at]).set_axis(at))
        games = pd.concat(waves)
        if (means := games["mean"].dropna().astype(float)).empty:
            break
        forecasts = clues @ np.linalg.lstsq(clues[means.index], means)[0]
        to_beat = means.nsmallest(count).max() if len(means) >= count else np.inf
        margin = _STANDARD_ERRORS * (means - forecasts[means.index]).std(ddof=0)
        is_hopeful = (floors < to_beat) & (forecasts - margin < to_beat) & ~table.index.isin(games.index)
        hopeful = np.flatnonzero(is_hopeful)[np.argsort(forecasts[is_hopeful], kind="stable")]
    return table.join(games, how="inner").sort_index().sort_values("mean", kind="stable", ignore_index=True).head(count)


def with_words(lists: WordLists, table: pd.DataFrame) -> pd.DataFrame:
    words = {name: [lists.spell(lists.guesses[guess]) for guess in table[name]] for name in ("first", "second")}
    return table.assign(**words)


def plain_rows(table: pd.DataFrame) -> list[dict[Any, Any]]:
    """With None where no strategy was found."""
    return table.astype(object).where(table.notna(), None).to_dict("records")
