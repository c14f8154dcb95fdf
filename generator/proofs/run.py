"""A run of `prove`: choosing which openers come next, and saving as it goes.

Which openers are best is only known once they are proven. So those with the most bits get a narrow search, whose totals
are seldom more than a few too high, and are proven in the order of these estimates. That goes in waves of ever more
openers, so that the first proofs come early.
"""

import math
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from generator.game.bits import Array
from generator.game.game import Game
from generator.proofs.cluster import Cluster
from generator.proofs.pool import WorkerPool, do_timed, finished
from generator.proofs.proof_queue import ProofQueue
from generator.proofs.proofs import Proofs
from generator.proofs.proofs_file import ProofsFile, StoredProofs
from generator.runtime.runner import Runner, ShowStatus, Status
from generator.search.budgets import NARROW_PASS
from generator.search.jobs import SearchJob, Workspace
from generator.search.positions import distinct, positions_after
from generator.search.reach import long_games_warning, refuse_oversized
from generator.search.results import CAN_LOSE, Results
from generator.search.solve import tables_of
from generator.search.steps import make_memo

SAVE_SECONDS = 15.0
"""With a job's longest turn, this is the most work that a kill can cost."""
_WAVE_GROWTH = 4
_LAST_WAVE_OF_ALL = 256
"""Where every opener is to be proven, the order of the rest is not worth more searches."""
_WORDS_AN_ESTIMATE_JOB = 30_000
_MOST_MEMO_BITS = 25


@dataclass(frozen=True)
class ProveOptions:
    file: Path
    top: int | None
    deadline: float
    """On the clock of time.monotonic."""
    jobs: int | None = None
    scheduler: str | None = None
    notice: str | None = None
    """Told once the file and the cluster are accepted, so that a refusal is the only line."""


def prove_openers(game: Game, options: ProveOptions, note: Callable[[str], None]) -> tuple[pd.DataFrame, bool]:
    """Adds to the proofs file. Gives the openers' figures as `ProofRun.figures` does, and whether all is done."""
    lists = game.lists
    file = ProofsFile(options.file, lists)
    refuse_oversized(lists)
    stored = file.read() or StoredProofs(file, [])
    game = game.without_avoided()
    runner, answers = Runner(options.jobs), game.indexes(lists.answers.words)
    memo_bits = min(_MOST_MEMO_BITS, max(20, (len(answers) * len(lists.guesses)).bit_length()))
    tables = runner.call("Coloring tables", lambda: tables_of(game))
    if options.scheduler is None:
        workspace = Workspace(tables, make_memo(memo_bits))
        pool = WorkerPool(lambda job: do_timed(workspace, job), runner.jobs)
    else:
        pool = Cluster(options.scheduler, lists.guesses, answers, memo_bits)
    with closing(pool):
        if options.notice:
            note(options.notice)
        figures = runner.call("Ranking the openers", lambda: game.openers)
        proofs = Proofs(stored, game)
        run = runner.call("Reading the proofs", lambda: ProofRun(game, options, proofs, pool))
        if run.has_time and not run.is_done:
            file.change([])  # A file that cannot be written should cost no work.
            if warning := long_games_warning(figures):
                note(f"{warning} It may take very long.")
            with Runner(is_logged=True).step("Proving") as show:
                run.run(show)
    return run.figures(), run.is_done


def _candidates(count: int) -> int:
    """How many leaders by bits are taken to hold the best `count` by total. Openers lie ever closer further down."""
    return math.ceil(250 * math.sqrt(count))


class ProofRun:
    """An opener is its rank by bits here.

    Different openers often lead to equal positions, which are proven once. `_all` has every opener's positions, opener
    by opener, and `_places` says which of the distinct `_positions` each of those equals.
    """

    def __init__(self, game: Game, options: ProveOptions, proofs: Proofs, pool: WorkerPool) -> None:
        tables, by_bits = tables_of(game), game.openers.best_first()
        self._top = options.top if options.top and options.top < len(by_bits) else None
        self._game, self._options, self._proofs, self._pool = game, options, proofs, pool
        self._openers = by_bits[: self._top and _candidates(self._top)]
        self._answer_count = len(tables.answer_guess)
        self._all = positions_after(tables, self._openers)
        self._starts = np.flatnonzero(np.diff(self._all.last_guesses, prepend=-1, append=-1))
        self._is_unwon = self._all.last_colorings != game.winning_code
        self._positions, _, self._places = distinct(tables, self._all, game.hard)

        sizes, known = self._positions.sizes, proofs.results(self._positions)
        # One or two words are played in turn, and need no proof.
        self._totals = np.where(sizes <= 2, 2 * sizes - 1, known.records["total"])
        self._worsts = np.where(sizes <= 2, sizes, known.records["worst"])
        self._queue = queue = ProofQueue(pool, game, self._positions, options.deadline)
        queue.is_proven[:] = known.is_proven | (sizes <= 2)
        queue.pauses = {at: pause for at, pause in proofs.pauses(self._positions).items() if not queue.is_proven[at]}

        self._estimates = proofs.estimates()[self._openers]
        """A total and a worst case an opener, or zeros."""
        self._saved_at = time.monotonic()

    def run(self, show: ShowStatus) -> None:
        """Until all is proven or the time is up. Whatever ends it, the work is saved."""
        last = self._top or _LAST_WAVE_OF_ALL
        try:
            for count in [*(_WAVE_GROWTH**wave for wave in range(math.ceil(math.log(last, _WAVE_GROWTH)))), last]:
                if self.has_time:
                    self._estimate(_candidates(count), show)
                while self.has_time and len(openers := self._contenders(count)):
                    self._prove(openers, show)
            if not self._top and self.has_time:
                self._prove(_most_promising_first(self._table()), show)
        finally:
            self._proofs.save(self._positions, self._queue.pauses)

    @property
    def is_done(self) -> bool:
        table = self._table()
        return bool(table["total"].all()) and not len(self._contenders(self._top or len(table)))

    @property
    def has_time(self) -> bool:
        return time.monotonic() < self._options.deadline

    def figures(self) -> pd.DataFrame:
        """`total`, `mean`, `worst` and `proven` by guess, best first, for the openers asked for that have any."""
        table = self._table().query("total > 0").sort_values("cost", kind="stable")[: self._top].drop(columns="cost")
        table.insert(1, "mean", table["total"] / self._answer_count)
        return table.set_axis(self._openers[table.index])

    def _table(self) -> pd.DataFrame:
        """A row an opener: proven, or else estimated, or else zeros. `cost` is as in search/results.py."""
        proven = ~np.logical_or.reduceat(~self._queue.is_proven[self._places], self._starts[:-1])
        everyone = np.arange(len(self._openers))
        exact = self._whole_games(everyone, self._totals[self._places], self._worsts[self._places])
        total, worst = np.where(proven[:, None], exact, self._estimates).T
        cost = total + CAN_LOSE * (worst > self._game.limit)
        return pd.DataFrame({"total": total, "worst": worst, "proven": proven, "cost": cost})

    def _whole_games(self, openers: Array, totals: Array, worsts: Array) -> Array:
        """[openers, 2] their totals and worst cases, from those of their positions."""
        is_unwon, counts = self._is_unwon[self._rows_of(openers)], np.diff(self._starts)[openers]
        starts = np.cumsum(counts) - counts
        total = np.add.reduceat(totals * is_unwon, starts, dtype=np.int64) + self._answer_count
        return np.column_stack([total, np.maximum.reduceat(worsts * is_unwon, starts) + 1])

    def _rows_of(self, openers: Array) -> Array:
        """Where their positions are in `_all`."""
        counts = np.diff(self._starts)[openers]
        return np.asarray(np.repeat(self._starts[openers + 1] - np.cumsum(counts), counts) + np.arange(counts.sum()))

    def _contenders(self, count: int) -> Array:
        """The unproven openers that may be among the best `count`, the most promising first."""
        table = self._table()
        errors = (self._estimates[:, 0] - table["total"])[table["proven"] & (self._estimates[:, 0] > 0)]
        margin = np.quantile(errors.clip(0), 0.99, method="higher") if len(errors) else 0
        # Where few openers can always win, looking for them would prove every other.
        near = table.take(_most_promising_first(table)[: 2 * count + 10]).query("total > 0")
        hopes = near["cost"].where(near["proven"], near["total"])
        rivals = near.index[~near["proven"] & (hopes - margin <= hopes.nsmallest(count).max())]
        shown = table.query("total > 0").nsmallest(count, "cost")
        return (rivals if len(rivals) else shown.index[~shown["proven"]]).to_numpy()

    def _estimate(self, count: int, show: ShowStatus) -> None:
        """Gives each of the first `count` openers a narrow search, unless it has a total already."""
        lacking, running = np.flatnonzero(self._table()["total"].to_numpy()[:count] == 0), {}
        step = max(1, _WORDS_AN_ESTIMATE_JOB // self._answer_count)
        for start in range(0, len(lacking), step):
            positions = self._all[self._rows_of(openers := lacking[start : start + step])]
            job = SearchJob(positions, Results.unknown(len(positions)), self._game.hard, self._game.limit, NARROW_PASS)
            running[self._pool.submit(job)] = openers
        while running and self.has_time:
            for future in finished(running):
                self._take_estimates(running.pop(future), Results(*future.result()[0]).all_found())
            self._show_and_save(show, lacking[:0], sum(map(len, running.values())))

    def _take_estimates(self, openers: Array, results: Results) -> None:
        self._estimates[openers] = self._whole_games(openers, results.records["total"], results.records["worst"])
        self._proofs.add_estimates(self._openers[openers], self._estimates[openers])

    def _prove(self, openers: Array, show: ShowStatus) -> None:
        rows = self._rows_of(openers)
        turns = np.repeat(np.arange(len(openers)), np.diff(self._starts)[openers])
        # Each opener's largest positions first, so that no thread is left with a big one at the end.
        wanted = pd.unique(self._places[rows[np.lexsort((-self._all.sizes[rows], turns))]]).astype(np.int64)
        for at, results in self._queue.prove(wanted):
            if len(at):
                self._proofs.add(self._positions[at], results)
                self._totals[at], self._worsts[at] = results.records["total"], results.records["worst"]
            self._show_and_save(show, openers)

    def _show_and_save(self, show: ShowStatus, in_hand: Array, unranked: int = 0) -> None:
        """Each only when it is due."""

        def status() -> Status:
            table, is_wanted = self._table(), np.zeros(len(self._positions), bool)
            asked = _most_promising_first(table)[: self._top]
            is_wanted[self._places[self._rows_of(np.union1d(asked, in_hand))]] = True
            share, time_left = self._queue.status(is_wanted)
            text = f"{table['proven'].to_numpy()[asked].sum():,} of {len(asked):,} proven; {time_left}"
            return Status(share, f"{text}; ranking {unranked:,} more" if unranked else text)

        show(status)
        if time.monotonic() > self._saved_at + SAVE_SECONDS:
            self._proofs.save(self._positions, self._queue.pauses)
            self._saved_at = time.monotonic()


def _most_promising_first(table: pd.DataFrame) -> Array:
    """By total alone, since an estimate that can lose often has a proof that cannot. Those without one go last."""
    return np.lexsort((table["total"], table["total"] == 0))
