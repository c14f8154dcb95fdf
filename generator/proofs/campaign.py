"""Proving openers, best first.

Which are best is only known once they are proven. So the leaders by bits get a narrow search, whose totals are seldom
more than a few too high, and are proven in the order of those. That goes in waves, so that proofs come from the start.
"""

import math
import time
from collections import deque
from collections.abc import Callable

import numpy as np
import pandas as pd

from generator.atlas.atlas import standing
from generator.errors import UserError
from generator.game.bits import Array
from generator.proofs.crew import Crew
from generator.proofs.proofs import Proofs
from generator.proofs.prover import Prover
from generator.runtime.meter import Meter, Reading
from generator.search.budgets import NARROW
from generator.search.jobs import SearchJob
from generator.search.kernels.tables import Tables
from generator.search.positions import distinct, positions_after
from generator.search.results import Results

SAVE_SECONDS = 15.0
"""With a job's longest turn, this is the most work that a kill can cost."""
_WAVE_GROWTH = 4
_LAST_WAVE_OF_ALL = 256
"""Where every opener is to be proven, the order of the rest is not worth more searches."""
_WORDS_AN_ESTIMATE_JOB = 30_000


def _candidates(count: int) -> int:
    """How many leaders by bits are taken to hold the best `count` by total. Openers lie ever closer further down."""
    return math.ceil(250 * math.sqrt(count))


class Campaign:
    """An opener is its place in `by_bits` here, and a position its place among the distinct ones."""

    def __init__(
        self, tables: Tables, by_bits: Array, top: int | None, hard: bool, proofs: Proofs, crew: Crew, deadline: float
    ) -> None:
        self._top = top if top and top < len(by_bits) else None
        self._hard, self._proofs, self._crew, self._deadline = hard, proofs, crew, deadline
        self._openers = by_bits[: self._top and _candidates(self._top)]
        self._answer_count = len(tables.answer_guess)
        self._all = positions_after(tables, self._openers)
        self._starts = np.flatnonzero(np.diff(self._all.last_guesses, prepend=-1, append=-1))
        self._is_unwon = self._all.last_colorings != 3 ** tables.letters.tiles.shape[1] - 1
        self._positions, _, self._places = distinct(tables, self._all, hard)

        sizes, known = self._positions.sizes, proofs.results(self._positions)
        # One or two words are played in turn, and need no proof.
        self._totals = np.where(sizes <= 2, 2 * sizes - 1, known.records["total"])
        self._worsts = np.where(sizes <= 2, sizes, known.records["worst"])
        self._prover = Prover(crew, self._positions, hard, self._proofs.limit, deadline)
        self._prover.is_proven[:] = known.is_proven | (sizes <= 2)
        pauses = proofs.pauses(self._positions)
        self._prover.pauses = {at: pause for at, pause in pauses.items() if not self._prover.is_proven[at]}

        estimates, stored = np.zeros((len(by_bits), 2), np.int64), proofs.estimates()
        estimates[stored[:, 0]] = stored[:, 1:]
        self._estimates = estimates[self._openers]
        """A total and a worst case an opener, or zeros."""
        self._saved_at = time.monotonic()

    def figures(self) -> pd.DataFrame:
        """`total`, `mean`, `worst` and `proven` by guess, best first, for the openers asked for that have any."""
        table = self._table()
        table = table[table["total"] > 0]
        table = table.loc[standing(table, self._proofs.limit).sort_values(kind="stable").index[: self._top]]
        table.insert(1, "mean", table["total"] / self._answer_count)
        return table.set_axis(self._openers[table.index])

    def _table(self) -> pd.DataFrame:
        def each_opener(combine: np.ufunc, values: Array) -> Array:
            return np.asarray(combine.reduceat(values[self._places] * self._is_unwon, self._starts[:-1]))

        proven = ~each_opener(np.logical_or, ~self._prover.is_proven)
        total = np.where(proven, each_opener(np.add, self._totals) + self._answer_count, self._estimates[:, 0])
        worst = np.where(proven, each_opener(np.maximum, self._worsts) + 1, self._estimates[:, 1])
        return pd.DataFrame({"total": total, "worst": worst, "proven": proven})

    def run(self, meter: Meter) -> None:
        """Until all is proven or the time is up. Whatever ends it, the work is saved."""
        last = self._top or _LAST_WAVE_OF_ALL
        try:
            for count in [*(_WAVE_GROWTH**wave for wave in range(math.ceil(math.log(last, _WAVE_GROWTH)))), last]:
                self._estimate(_candidates(count), meter)
                while self.has_time and len(openers := self._contenders(count)):
                    self._prove(openers, meter)
            if not self._top and self.has_time:
                self._prove(self._by_promise(self._table()), meter)
        finally:
            self._save()

    @property
    def is_done(self) -> bool:
        table = self._table()
        return bool(table["total"].all()) and not len(self._contenders(self._top or len(table)))

    @property
    def has_time(self) -> bool:
        return time.monotonic() < self._deadline

    @staticmethod
    def _by_promise(table: pd.DataFrame) -> Array:
        """By total alone, since an estimate that can lose often has a proof that cannot. Those without one go last."""
        return np.lexsort((table["total"], table["total"] == 0))

    def _contenders(self, count: int) -> Array:
        """The unproven openers that may be among the best `count`, the most promising first."""
        table = self._table()
        excesses = (self._estimates[:, 0] - table["total"])[table["proven"] & (self._estimates[:, 0] > 0)]
        slack = np.quantile(excesses.clip(0), 0.99, method="higher") if len(excesses) else 0
        shown = standing(table.query("total > 0"), self._proofs.limit).nsmallest(count).index
        # Where few openers can always win, looking for them would prove every other.
        near = table.take(self._by_promise(table)[: 2 * count + 10]).query("total > 0")
        hopes = standing(near.assign(worst=near["worst"] * near["proven"]), self._proofs.limit)
        rivals = near.index[~near["proven"] & (hopes - slack <= hopes.nsmallest(count).max())]
        return (rivals if len(rivals) else shown[~table["proven"][shown]]).to_numpy()

    def _rows_of(self, openers: Array) -> Array:
        """Their places among all positions."""
        counts = np.diff(self._starts)[openers]
        return np.asarray(np.repeat(self._starts[openers + 1] - np.cumsum(counts), counts) + np.arange(counts.sum()))

    def _estimate(self, count: int, meter: Meter) -> None:
        lacking = np.flatnonzero(self._table()["total"].to_numpy()[:count] == 0)
        step = max(1, _WORDS_AN_ESTIMATE_JOB // self._answer_count)
        waiting, under_way, left = deque(range(0, len(lacking), step)), 0, len(lacking)

        def reading() -> Reading:
            text, share = self._reading(lacking[:0])
            return Reading(f"{text}; ranking {left:,} more", share)

        while left and self.has_time:
            while waiting and under_way < self._crew.size:
                positions = self._all[self._rows_of(lacking[waiting[0] :][:step])]
                job = SearchJob(
                    positions, Results.unknown(len(positions)), self._hard, self._proofs.limit, ((NARROW, None),)
                )
                self._crew.start(waiting.popleft(), job)
                under_way += 1
            if done := self._crew.next_done():
                openers = lacking[done.ticket :][:step]
                self._take_estimates(openers, Results(*done.output))
                under_way, left = under_way - 1, left - len(openers)
            self._tend(meter, reading)

    def _take_estimates(self, openers: Array, results: Results) -> None:
        if not results.is_found.all():
            raise UserError(
                "These words say too little about each other to be searched. Use `rank`, which goes by bits."
            )
        is_unwon, counts = self._is_unwon[self._rows_of(openers)], np.diff(self._starts)[openers]
        totals, worsts, starts = results.records["total"], results.records["worst"], np.cumsum(counts) - counts
        self._estimates[openers, 0] = np.add.reduceat(totals * is_unwon, starts) + self._answer_count
        self._estimates[openers, 1] = np.maximum.reduceat(worsts * is_unwon, starts) + 1
        self._proofs.add_estimates(np.column_stack([self._openers[openers], self._estimates[openers]]))

    def _prove(self, openers: Array, meter: Meter) -> None:
        rows = self._rows_of(openers)
        turns = np.repeat(np.arange(len(openers)), np.diff(self._starts)[openers])
        # Each opener's largest first, so that no thread is left with a big one.
        wanted = pd.unique(self._places[rows[np.lexsort((-self._all.sizes[rows], turns))]]).astype(np.int64)
        for at, results in self._prover.prove(wanted):
            if len(at):
                self._proofs.add(self._positions[at], results)
                self._totals[at], self._worsts[at] = results.records["total"], results.records["worst"]
            self._tend(meter, lambda: self._reading(openers))

    def _reading(self, in_hand: Array) -> Reading:
        table, is_wanted = self._table(), np.zeros(len(self._positions), bool)
        asked = self._by_promise(table)[: self._top]
        is_wanted[self._places[self._rows_of(np.union1d(asked, in_hand))]] = True
        text, share = self._prover.outlook(is_wanted)
        return Reading(f"{table['proven'].to_numpy()[asked].sum():,} of {len(asked):,} proven; {text}", share)

    def _tend(self, meter: Meter, read: Callable[[], Reading]) -> None:
        meter(read)
        if time.monotonic() > self._saved_at + SAVE_SECONDS:
            self._save()

    def _save(self) -> None:
        self._proofs.save(self._positions, self._prover.pauses)
        self._saved_at = time.monotonic()
