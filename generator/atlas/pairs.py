"""Fixed pairs: two guesses, of which the second is played whatever the first one's colors.

Arrays of pairs hold PAIR records. The *bar* is the record that a pair must beat to join the best found so far.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

import numpy as np
import pandas as pd

from generator.game.bits import WEIGHT_ONE, Array, bits_of, weight_log_weight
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


@dataclass(frozen=True)
class PairSearch:
    game: Game
    runner: Runner

    @cached_property
    def weight(self) -> int:
        return int(self.game.openers.own_weight.sum())

    @cached_property
    def _likely_words(self) -> tuple[Game, int] | None:
        """Where most words are very unlikely, the rest rule out nearly every pair in a fraction of the time.

        Gives the game of the rest, and the least that the unlikely words add to any pair's spread: w·log w is convex,
        so each adds at least what it would alone.
        """
        tables = tables_of(self.game)
        count = np.count_nonzero(np.cumsum(tables.weights[::-1]) > _OVERLOOKED * self.weight)
        if not 0 < 2 * count <= len(tables.weights):
            return None
        words = [self.game.lists.guesses[guess] for guess in np.sort(tables.answer_guess[:count])]
        least_added = weight_log_weight(tables.weights[count:]).sum() - _ROUNDING * self.weight * WEIGHT_ONE
        return self.game.narrowed(words), int(least_added)

    def bits(self, pairs: Array) -> Array:
        return bits_of(pairs["spread"], self.weight, self.game.is_weighted)

    def best(self, allowed: Array, count: int, nodes: float = inf) -> tuple[Array, int | None]:
        """Exactly the best `count` pairs of the guesses that `allowed` marks, the word with more bits first.

        The first words go in waves, and what a wave finds raises the bar for the next. If the `nodes` run out,
        the number of first words tried comes back too, and the pairs are the best of those that hold one of them.
        """
        order = self.game.openers.best_first()
        words = order[allowed[order]].astype(np.uint32)
        bits, best, start, wave = self.game.openers.bits[words], np.zeros(0, PAIR), 0, _FIRST_WAVE
        while start < len(words) - 1:
            stop = min(len(words) - 1, start + wave)
            bar = bar_of(best, count) if start else self._first_bar(words, stop, count)
            # A pair has no more bits than its two words have in sum.
            needed = self.bits(bar)[0] - _ROUNDING
            if 2 * bits[start] < needed:
                break
            if wave < 1:
                return best, start
            step = min(_FIRSTS_A_JOB, -(-wave // _FEWEST_JOBS))
            jobs = [
                PartnersJob(words[at:][bits[at:] >= needed - bits[at]], min(step, stop - at), count, bar)
                for at in range(start, stop, step)
                if 2 * bits[at] >= needed
            ]
            found, spent = self._partnered(jobs)
            best, nodes = best_of(np.concatenate([best, found]), count), nodes - spent
            start, wave = stop, int(min(2 * stop, nodes / spent * (stop - start)))
        return best, None

    def _partnered(self, jobs: list[PartnersJob]) -> tuple[Array, int]:
        """The pairs that these jobs give, perhaps with others, and the nodes spent."""
        game, least_added = self._likely_words or (self.game, 0)
        if game is not self.game:
            bar = jobs[0].bar.copy()
            bar["spread"] -= least_added
            jobs = [replace(job, count=job.size, bar=bar) for job in jobs]
        found, spent = map(np.concatenate, zip(*run_jobs(game, jobs, self.runner, _TITLE), strict=True))
        if game is self.game:
            return found, int(spent.sum())
        return self.measured(found), int(spent.sum()) + len(found) * len(self.game.lists.answers.words)

    def _first_bar(self, words: Array, first_count: int, count: int) -> Array:
        """A bar that `count` pairs of the first wave beat. With none, that wave would measure all its pairs in full.

        Any pairs would do, so it tries the second words that have many bits and bring new letters.
        """
        tiles, bits, tried = self.game.letters.tiles[words], self.game.openers.bits[words], []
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

    def table(self, pairs: Array) -> pd.DataFrame:
        """A row a pair: the guesses `first` and `second`, `bits`, `buckets`, `largest` and `expected_left`."""
        table = pd.DataFrame({name: pairs[name].astype(int) for name in ("first", "second", "buckets", "largest")})
        table.insert(2, "bits", self.bits(pairs))
        return table.assign(expected_left=pairs["weighed_sizes"] / self.weight)

    def games(self, pairs: Array) -> pd.DataFrame:
        """A row a pair: `total`, `mean`, `worst` and `proven`, with the best play found after it in normal mode."""
        parts = [self._games(pairs[at : at + _PAIRS_AT_ONCE]) for at in range(0, len(pairs), _PAIRS_AT_ONCE)]
        return pd.concat(parts or [pd.DataFrame(columns=["total", "mean", "worst", "proven"])], ignore_index=True)

    def _games(self, pairs: Array) -> pd.DataFrame:
        tables, openings = tables_of(self.game), np.column_stack([pairs["first"], pairs["second"]])
        parts = self.runner.map(_TITLE, lambda opening: positions_of_opening(tables, opening), list(openings))
        parts = [own[own.sizes > 1] for own in parts]
        boards, sizes = np.concatenate([own.boards for own in parts]), np.concatenate([own.sizes for own in parts])
        positions, _, places = distinct(tables, Positions(boards, sizes), False)
        results = solve(self.game, positions, AFTER_PAIRS, runner=self.runner, title=_TITLE)
        records, owners = results.records, np.repeat(np.arange(len(pairs)), list(map(len, parts)))

        def by_pair(values: Array, combine: np.ufunc = np.add) -> Array:
            combined = np.zeros(len(pairs), np.int64)
            combine.at(combined, owners, values[places])
            return combined

        # Count three guesses for every game, less what the pair's own wins save, and add the guesses after the third.
        first, second = self.game.openers.own_weight[openings.T]
        answers, later = len(tables.answer_guess), records["weighted_total"] - records["lengths"].sum(axis=1, dtype=int)
        least = np.select([answers > np.sign(first) + np.sign(second), second > 0], [3, 2], 1)
        games = {
            "total": 3 * answers - 2 * np.sign(first) - np.sign(second) + by_pair(records["total"] - positions.sizes),
            "mean": (3 * self.weight - 2 * first - second + by_pair(later)) / self.weight,
            "worst": least + by_pair(records["worst"].astype(int) - 1, np.maximum),
            "proven": by_pair(~results.is_proven) == 0,
        }
        return pd.DataFrame(games).convert_dtypes().mask(pd.Series(by_pair(~results.is_found) > 0), axis=0)
