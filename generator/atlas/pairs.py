"""The best fixed pairs of one answer list, and how long their games take."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from typing import NamedTuple

import numpy as np
import pandas as pd

from generator.game.bits import WEIGHT_ONE, Array, bits_of, weight_log_weight
from generator.game.buckets import SplitStats
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.budgets import AFTER_PAIRS
from generator.search.kernels.pair_figures import PAIR
from generator.search.pairs import MeasureJob, PartnersJob, bar_of, best_of, pairs_of
from generator.search.positions import Positions, distinct, positions_of_opening
from generator.search.solve import run_jobs, solve, tables_of

_TITLE = "Pairs"
_FIRST_WAVE, _FEWEST_JOBS, _FIRSTS_A_JOB = 8, 8, 64
_PAIRS_A_JOB, _PAIRS_AT_ONCE = 1024, 1000
_ROUNDING = 1e-6
"""In bits."""
_OVERLOOKED = 0.005
"""A first look at a pair leaves out the least likely words, as far as this chance."""


class BestPairs(NamedTuple):
    pairs: Array
    leaders: int | None
    """If the nodes ran out, they are only the best of the pairs that hold one of so many words with the most bits."""


class _LikelyWords(NamedTuple):
    game: Game
    least_added: int
    """To any pair's spread by the other words. w·log w is convex, so each adds at least what it would alone."""


@dataclass(frozen=True)
class PairSearch:
    game: Game
    runner: Runner

    @property
    def figures(self) -> SplitStats:
        return self.game.openers

    @cached_property
    def weight(self) -> int:
        return int(self.figures.own_weight.sum())

    @cached_property
    def _likely_words(self) -> _LikelyWords | None:
        """Where most words are very unlikely, the rest rule out nearly every pair in a fraction of the time."""
        tables = tables_of(self.game)
        count = np.count_nonzero(np.cumsum(tables.weights[::-1]) > _OVERLOOKED * self.weight)
        if not 0 < 2 * count <= len(tables.weights):
            return None
        words = [self.game.lists.guesses[guess] for guess in np.sort(tables.answer_guess[:count])]
        least_added = weight_log_weight(tables.weights[count:]).sum() - _ROUNDING * self.weight * WEIGHT_ONE
        return _LikelyWords(self.game.narrowed(words), int(least_added))

    def bits(self, pairs: Array) -> Array:
        return bits_of(pairs["spread"], self.weight, self.game.is_weighted)

    def best(self, allowed: Array, count: int, nodes: float = inf) -> BestPairs:
        """Exactly the best `count` pairs of the guesses that `allowed` marks, the word with more bits first.

        The first words go in waves, and what a wave finds raises the bar for the next. The last wave is the one that
        spends about `nodes` in all.
        """
        order = self.figures.best_first()
        words = order[allowed[order]].astype(np.uint32)
        bits, best, start, wave = self.figures.bits[words], np.zeros(0, PAIR), 0, _FIRST_WAVE
        while start < len(words) - 1:
            stop = min(len(words) - 1, start + wave)
            bar = bar_of(best, count) if start else self._first_bar(words, stop, count)
            # A pair has no more bits than its two words have in sum.
            needed = self.bits(bar)[0] - _ROUNDING
            if 2 * bits[start] < needed:
                break
            if wave < 1:
                return BestPairs(best, start)
            step = min(_FIRSTS_A_JOB, -(-wave // _FEWEST_JOBS))
            jobs = [
                PartnersJob(words[at:][bits[at:] >= needed - bits[at]], min(step, stop - at), count, bar)
                for at in range(start, stop, step)
                if 2 * bits[at] >= needed
            ]
            found, spent = self._partnered(jobs)
            best, nodes = best_of(np.concatenate([best, found]), count), nodes - spent
            start, wave = stop, int(min(2 * stop, nodes / spent * (stop - start)))
        return BestPairs(best, None)

    def _partnered(self, jobs: list[PartnersJob]) -> tuple[Array, int]:
        """The pairs that these jobs give, perhaps with others, and the nodes spent."""
        if likely := self._likely_words:
            bar = jobs[0].bar.copy()
            bar["spread"] -= likely.least_added
            jobs = [replace(job, count=job.size, bar=bar) for job in jobs]
        outputs = run_jobs((likely or self).game, jobs, self.runner, _TITLE)
        found, spent = (np.concatenate(parts) for parts in zip(*outputs, strict=True))
        if not likely:
            return found, int(spent.sum())
        return self.measured(found), int(spent.sum()) + len(found) * len(self.game.lists.answers.words)

    def _first_bar(self, words: Array, first_count: int, count: int) -> Array:
        """A bar that `count` pairs of the first wave beat. With none, that wave would measure all its pairs in full.

        Any pairs would do, so it tries the second words that have many bits and bring new letters.
        """
        tiles, bits, tried = self.game.letters.tiles[words], self.figures.bits[words], []
        for at in range(first_count):
            promise = (bits * np.isin(tiles, tiles[at], invert=True).mean(axis=1))[at + 1 :]
            tried.append(pairs_of(words[at], words[at + 1 :][np.argsort(-promise, kind="stable")[: count // 2 + 1]]))
        return bar_of(best_of(self.measured(np.concatenate(tried)), count + 1), count + 1)

    def with_first(self, first: int, allowed: Array, count: int) -> Array:
        """The best `count` pairs that begin with this word."""
        seconds = np.flatnonzero(allowed & (np.arange(len(allowed)) != first))
        return best_of(self.measured(pairs_of(first, seconds)), count)

    def measured(self, pairs: Array) -> Array:
        jobs = [MeasureJob(pairs[at : at + _PAIRS_A_JOB]) for at in range(0, len(pairs), _PAIRS_A_JOB)]
        outputs = run_jobs(self.game, jobs, self.runner, _TITLE)
        return np.concatenate([pairs[:0], *(found for [found] in outputs)])

    def likelier_first(self, pairs: Array) -> Array:
        """The order changes no bits, but a word that wins should do so at once."""
        pairs, own = pairs.copy(), self.figures.own_weight
        at = np.flatnonzero(own[pairs["second"]] > own[pairs["first"]])
        pairs["first"][at], pairs["second"][at] = pairs["second"][at], pairs["first"][at]
        return pairs

    def table(self, pairs: Array) -> pd.DataFrame:
        """A row a pair: the guesses `first` and `second`, `bits`, `buckets`, `largest` and `expected_left`."""
        words, sizes = (
            {name: pairs[name].astype(int) for name in own} for own in (("first", "second"), ("buckets", "largest"))
        )
        expected_left = pairs["weighed_sizes"] / self.weight
        return pd.DataFrame(words | {"bits": self.bits(pairs)} | sizes | {"expected_left": expected_left})

    def games(self, pairs: Array) -> pd.DataFrame:
        """A row a pair: `total`, `mean`, `worst` and `proven`, with the best play found after it in normal mode."""
        parts = [self._games(pairs[at : at + _PAIRS_AT_ONCE]) for at in range(0, len(pairs), _PAIRS_AT_ONCE)]
        return (
            pd.concat(parts, ignore_index=True) if parts else pd.DataFrame(columns=["total", "mean", "worst", "proven"])
        )

    def _games(self, pairs: Array) -> pd.DataFrame:
        tables, openings = tables_of(self.game), np.column_stack([pairs["first"], pairs["second"]])

        def unsettled(opening: Array) -> Positions:
            positions = positions_of_opening(tables, opening)
            return positions[positions.sizes > 1]

        parts = self.runner.map(_TITLE, unsettled, list(openings))
        positions = Positions(
            np.concatenate([own.boards for own in parts]), np.concatenate([own.sizes for own in parts])
        )
        unique = distinct(tables, positions, False)
        results = solve(self.game, unique.positions, AFTER_PAIRS, runner=self.runner, title=_TITLE)

        # The guesses after the third, of which a word that is left alone takes none.
        records = results.records
        columns = {
            "total": records["total"].astype(int) - unique.positions.sizes,
            "weighted_total": records["weighted_total"] - records["lengths"].sum(axis=1, dtype=int),
            "worst": records["worst"].astype(int) - 1,
        }
        later = pd.DataFrame(columns | {"open": ~results.is_proven, "unfound": ~results.is_found}).take(unique.places)
        own = later.groupby(np.repeat(np.arange(len(pairs)), list(map(len, parts))))
        sums, worst = (part.reindex(range(len(pairs)), fill_value=0) for part in (own.sum(), own["worst"].max()))
        # A game takes three guesses at least, unless one of the pair wins it.
        first, second = self.figures.own_weight[openings.T]
        others = len(tables.answer_guess) - np.sign(first) - np.sign(second)
        total = sums["total"] + np.sign(first) + 2 * np.sign(second) + 3 * others
        mean = (sums["weighted_total"] + 3 * self.weight - 2 * first - second) / self.weight
        worst += np.select([others > 0, second > 0], [3, 2], 1)
        games = pd.DataFrame({"total": total, "mean": mean, "worst": worst, "proven": sums["open"] == 0})
        return games.convert_dtypes().mask(sums["unfound"] > 0, axis=0)
