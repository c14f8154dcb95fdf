"""A run of `prove`: choosing which openers come next, and saving as it goes.

The openers with the most bits get a narrow search, whose totals are seldom more than a few too high, and are proven in
the order of these estimates. That goes in waves of ever more openers, so that the first proofs come early.

The best N so far then set a *cutoff*, and every other opener's lower bound is raised until it passes that. An opener
whose bound does not is proven in its turn, and may lower the cutoff.
"""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

from generator.game.bits import Array
from generator.game.game import Game
from generator.numerals import counted
from generator.proofs.cluster import Cluster
from generator.proofs.pool import WorkerPool, do_timed, finished
from generator.proofs.proof_queue import ProofQueue
from generator.proofs.proofs import Proofs
from generator.proofs.proofs_file import ProofsFile, StoredProofs
from generator.proofs.standings import Standings, best, contenders, cutoff, most_promising_first, undecided
from generator.runtime.runner import Runner, ShowStatus, Status
from generator.search.budgets import NARROW_PASS
from generator.search.jobs import BoundJob, Job, SearchJob, Workspace
from generator.search.reach import long_games_warning, refuse_oversized
from generator.search.results import Results
from generator.search.solve import tables_of
from generator.search.steps import make_memo

SAVE_SECONDS = 15.0
"""With a job's longest turn, this is the most work that a kill can cost."""
_WAVE_GROWTH = 4
_LAST_WAVE_OF_ALL = 256
"""Where every opener is to be proven, the order of the rest is not worth more searches."""
_WORDS_AN_ESTIMATE_JOB = 30_000
_COLORINGS_A_BOUND_JOB = 2**35
"""Its openers, times the game's answers and guesses. It makes jobs of a second or so."""
_BOUND_NODES = 20_000_000
"""An opener whose bound takes more, which is a few seconds, is proven instead: a proof can be stopped and resumed."""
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


class Ranking(NamedTuple):
    figures: pd.DataFrame
    """`total`, `mean`, `worst` and `proven` by guess, best first, for the openers asked for that have any."""
    rivals: int
    """How many other openers could still be among those asked for."""

    @property
    def is_proven(self) -> bool:
        return not self.rivals and bool(self.figures["proven"].all())


def prove_openers(game: Game, options: ProveOptions, note: Callable[[str], None]) -> Ranking:
    """Adds to the proofs file."""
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
        if run.has_time and not run.ranking().is_proven:
            file.change([])  # A file that cannot be written should cost no work.
            if warning := long_games_warning(figures):
                note(f"{warning} It may take very long.")
            with Runner(is_logged=True).step("Proving") as show:
                run.run(show)
        elif run.has_time:
            run.save()
    return run.ranking()


def _candidates(count: int) -> int:
    """How many leaders by bits likely hold the best `count` by total. Openers lie ever closer further down."""
    return math.ceil(250 * math.sqrt(count))


class ProofRun:
    """An opener is its rank by bits here, as in Standings."""

    def __init__(self, game: Game, options: ProveOptions, proofs: Proofs, pool: WorkerPool) -> None:
        self._game, self._deadline, self._proofs, self._pool = game, options.deadline, proofs, pool
        self._answer_count, self._opener_count = len(game.lists.answers.words), len(game.lists.guesses)
        self._top = min(options.top or self._opener_count, self._opener_count)
        self._standings = standings = Standings(game, proofs)
        self._queue = queue = ProofQueue(pool, game, standings.positions, options.deadline)
        queue.is_proven[:] = standings.is_proven
        queue.pauses = {at: own for at, own in proofs.pauses(standings.positions).items() if not queue.is_proven[at]}
        self._saved_at = time.monotonic()

    def run(self, show: ShowStatus) -> None:
        """Until all is proven or the time is up. Whatever ends it, the work is saved."""
        is_whole, table = self._top == self._opener_count, self._standings.table
        last = _LAST_WAVE_OF_ALL if is_whole else self._top
        try:
            for count in [*(_WAVE_GROWTH**wave for wave in range(math.ceil(math.log(last, _WAVE_GROWTH)))), last]:
                if self.has_time:
                    self._estimate(_candidates(count), show)
                while self.has_time and len(openers := contenders(table(), count)):
                    self._prove(openers, show)
            if is_whole:
                self._prove(most_promising_first(table()), show)
            else:
                self._rule_out_the_rest(show)
        finally:
            self.save()

    @property
    def has_time(self) -> bool:
        return time.monotonic() < self._deadline

    def ranking(self) -> Ranking:
        table = self._standings.table()
        figures = best(table, self._top)[["total", "worst", "proven"]]
        figures.insert(1, "mean", figures["total"] / self._answer_count)
        rivals = np.setdiff1d(undecided(table, self._top), figures.index)
        return Ranking(figures.set_axis(self._standings.guesses[figures.index]), len(rivals))

    def _estimate(self, count: int, show: ShowStatus) -> None:
        """Gives each of the first `count` openers a narrow search, unless it has a total already."""
        lacking = np.flatnonzero(self._standings.table()["total"].to_numpy()[:count] == 0)
        step = max(1, _WORDS_AN_ESTIMATE_JOB // self._answer_count)
        groups, left = [lacking[start : start + step] for start in range(0, len(lacking), step)], len(lacking)
        jobs = [
            SearchJob(positions, Results.unknown(len(positions)), self._game.hard, self._game.limit, NARROW_PASS)
            for positions in map(self._standings.positions_of, groups)
        ]

        def status() -> Status:
            share, text = self._proving_status(lacking[:0])
            return Status(share, f"{text}; ranking {left:,} more")

        for at, output in self._outputs(jobs, show, status):
            self._standings.add_estimates(groups[at], Results(*output).all_found())
            left -= len(groups[at])

    def _prove(self, openers: Array, show: ShowStatus) -> None:
        for at, results in self._queue.prove(self._standings.places_of(openers)):
            if len(at):
                self._standings.add_proofs(at, results)
            self._show_and_save(show, lambda: self._proving_status(openers))

    def _rule_out_the_rest(self, show: ShowStatus) -> None:
        is_stubborn = np.zeros(self._opener_count, bool)  # Those that no bound will rule out.
        while self.has_time and len(rivals := undecided(table := self._standings.table(), self._top)):
            is_stubborn[best(table, self._top).index] = True
            if len(stubborn := rivals[is_stubborn[rivals]]):
                self._prove(table["bound"][stubborn].nsmallest(self._top).index.to_numpy(), show)
            else:
                is_stubborn[self._raise_bounds(rivals, cutoff(table, self._top), show)] = True

    def _raise_bounds(self, rivals: Array, cost: int, show: ShowStatus) -> Array:
        """A job for each worker, on the first rivals. Returns those whose bounds were searched but did not pass."""
        standings, game, count = self._standings, self._game, min(len(rivals), max(1, self._pool.size()))
        size = 1 + _COLORINGS_A_BOUND_JOB // (self._answer_count * self._opener_count)
        groups, stubborn = [rivals[start::count][:size] for start in range(count)], [rivals[:0]]
        jobs = [
            BoundJob(standings.guesses[own], standings.bounds[own], game.hard, game.limit, cost, _BOUND_NODES)
            for own in groups
        ]
        status = Status(1 - len(rivals) / self._opener_count, f"{counted(len(rivals), 'opener')} still to rule out")
        for at, (bounds, is_searched) in self._outputs(jobs, show, lambda: status):
            standings.add_bounds(groups[at], bounds)
            stubborn.append(groups[at][is_searched & (bounds <= cost)])
        return np.concatenate(stubborn)

    def _outputs(
        self, jobs: Sequence[Job], show: ShowStatus, status: Callable[[], Status]
    ) -> Iterator[tuple[int, tuple[Array, ...]]]:
        """Each job's place and output as it ends, until the deadline."""
        running = {self._pool.submit(job): at for at, job in enumerate(jobs)}
        while running and self.has_time:
            for future in finished(running):
                yield running.pop(future), future.result()[0]
            self._show_and_save(show, status)

    def _proving_status(self, in_hand: Array) -> Status:
        table, is_wanted = self._standings.table(), np.zeros(len(self._standings.positions), bool)
        asked = np.union1d(most_promising_first(table)[: self._top], in_hand)
        is_wanted[self._standings.places_of(asked)] = True
        share, time_left = self._queue.status(is_wanted)
        return Status(share, f"{table['proven'].to_numpy()[asked].sum():,} of {len(asked):,} proven; {time_left}")

    def _show_and_save(self, show: ShowStatus, status: Callable[[], Status]) -> None:
        """Each only when it is due."""
        show(status)
        if time.monotonic() > self._saved_at + SAVE_SECONDS:
            self.save()

    def save(self) -> None:
        """A proven cost goes in as a bound too, so that a build of only some openers knows of the others."""
        proven = self._standings.table().query("proven")
        self._standings.add_bounds(proven.index.to_numpy(), proven["cost"].to_numpy())
        self._proofs.save(self._standings.positions, self._queue.pauses)
        self._saved_at = time.monotonic()
