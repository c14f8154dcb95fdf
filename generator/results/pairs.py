"""The best fixed pairs of one answer list, and how long their games take."""

from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import NamedTuple

import numpy as np
import pandas as pd

from generator.analysis.bits import Array, bits_of
from generator.analysis.buckets import SplitStats
from generator.analysis.escalation import EXHAUSTIVE, NARROW, RESCUE
from generator.analysis.jobs import MeasureJob, PartnersJob, SearchJob, Workshop
from generator.analysis.kernels.pair_figures import PAIR
from generator.analysis.kernels.tables import make_tables
from generator.analysis.lexicon import Lexicon
from generator.analysis.pairs import bar_of, best_of, pairs_of
from generator.analysis.positions import Positions, distinct, positions_of_opening
from generator.analysis.results import Results
from generator.game.coloring import GUESS_LIMIT
from generator.running.runner import Runner

_FIRST_WAVE, _FEWEST_JOBS, _FIRSTS_A_JOB = 8, 8, 64
_PAIRS_A_JOB, _POSITIONS_A_JOB, _PAIRS_AT_ONCE = 4096, 4096, 1000
_ROUNDING = 1e-6
"""In bits."""
_NODES = 300_000
_STEPS = {False: ((NARROW, None), (RESCUE, _NODES), (EXHAUSTIVE, _NODES)), True: ((NARROW, None),)}
"""By whether there are weights. A pair leaves few words, so a proof is quick without them."""


class BestPairs(NamedTuple):
    pairs: Array
    leaders: int | None
    """If the nodes ran out, they are only the best of the pairs that hold one of so many words with the most bits."""


@dataclass(frozen=True)
class PairSearch:
    workshop: Workshop
    figures: SplitStats
    """Each guess's, as an opener."""
    runner: Runner
    title: str

    @classmethod
    def of(cls, lexicon: Lexicon, figures: SplitStats, runner: Runner, title: str = "Pairs") -> "PairSearch":
        answers = lexicon.indexes(lexicon.lists.answers.words)
        tables = runner.call(title, lambda: make_tables(lexicon.letters, answers, weights=lexicon.weights))
        return cls(Workshop(tables), figures, runner, title)

    @property
    def is_weighted(self) -> bool:
        return len(self.workshop.tables.weights) > 0

    @cached_property
    def weight(self) -> int:
        return int(self.figures.own_weight.sum())

    def bits(self, pairs: Array) -> Array:
        return bits_of(pairs["spread"], self.weight, self.is_weighted)

    def best(self, allowed: Array, count: int, nodes: float = inf) -> BestPairs:
        """Exactly the best `count` pairs of the guesses that `allowed` marks, the word with more bits first.

        The first words go in waves, and what a wave finds raises the bar for the next. The last wave is the one that
        spends about `nodes` in all.
        """
        order = self.figures.best_first()
        words = order[allowed[order]].astype(np.uint32)
        bits, best, start, wave = self.figures.bits[words], np.zeros(0, PAIR), 0, _FIRST_WAVE
        while start < len(words) - 1:
            bar, stop = bar_of(best, count), min(len(words) - 1, start + wave)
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
            found, spent = zip(*self.runner.do_jobs(self.title, self.workshop, jobs), strict=True)
            best, nodes = best_of(np.concatenate([best, *found]), count), nodes - np.sum(spent)
            start, wave = stop, int(min(2 * stop, nodes / np.sum(spent) * (stop - start)))
        return BestPairs(best, None)

    def with_first(self, first: int, allowed: Array, count: int) -> Array:
        """The best `count` pairs that begin with this word."""
        seconds = np.flatnonzero(allowed & (np.arange(len(allowed)) != first))
        return best_of(self.measured(pairs_of(first, seconds)), count)

    def measured(self, pairs: Array) -> Array:
        jobs = [MeasureJob(pairs[at : at + _PAIRS_A_JOB]) for at in range(0, len(pairs), _PAIRS_A_JOB)]
        outputs = self.runner.do_jobs(self.title, self.workshop, jobs)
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
        tables, openings = self.workshop.tables, np.column_stack([pairs["first"], pairs["second"]])
        parts = [positions_of_opening(tables, opening) for opening in openings]
        positions = Positions(
            np.concatenate([own.boards for own in parts]), np.concatenate([own.sizes for own in parts])
        )
        unique = distinct(tables, positions, False)
        batches = [
            unique.positions[at : at + _POSITIONS_A_JOB] for at in range(0, len(unique.positions), _POSITIONS_A_JOB)
        ]
        jobs = [
            SearchJob(own, Results.unknown(len(own)), False, GUESS_LIMIT, _STEPS[self.is_weighted]) for own in batches
        ]
        outputs = self.runner.do_jobs(self.title, self.workshop, jobs)
        results = Results.joined([Results(*output) for output in outputs])

        columns = {name: results.records[name].astype(int) for name in ("total", "weighted_total", "worst")}
        later = pd.DataFrame(columns | {"open": ~results.is_proven, "unfound": ~results.is_found}).take(unique.places)
        own = later.groupby(np.repeat(np.arange(len(pairs)), list(map(len, parts))))
        sums, worst = (part.reindex(range(len(pairs)), fill_value=0) for part in (own.sum(), own["worst"].max()))
        # Every game has both words in it, but for the one that the first wins.
        first_weight = self.figures.own_weight[pairs["first"]]
        total = sums["total"] + 2 * len(tables.answer_guess) - (first_weight > 0)
        mean = (sums["weighted_total"] + 2 * self.weight - first_weight) / self.weight
        worst = np.minimum(worst + 2, total)  # Less than 2 only where the first word is the one answer.
        games = pd.DataFrame({"total": total, "mean": mean, "worst": worst, "proven": sums["open"] == 0})
        return games.convert_dtypes().mask(sums["unfound"] > 0, axis=0)
