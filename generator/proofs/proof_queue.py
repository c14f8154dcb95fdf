"""Proving positions in jobs so short that the work can be stopped, saved and timed at any moment.

A position's *work* is the square of its number of words. On the classic list its time is in proportion to that, within
a factor of about two from 10 words to 700, in both modes.
"""

import math
import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import closing
from itertools import islice
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.game.game import Game
from generator.proofs.pool import Outcome, WorkerPool, do_timed, finished
from generator.runtime.runner import POLL_SECONDS, Runner, Status
from generator.search.jobs import ProofJob
from generator.search.positions import Positions
from generator.search.results import Results
from generator.search.solve import workspace_of

_JOB_SECONDS = 1.0
"""What a job of many positions should take. Handing one out costs milliseconds."""
_MOST_POSITIONS_A_JOB = 2048
_FEWEST_JOBS_A_WORKER = 8
SHORTEST_TURN, LONGEST_TURN = 3.0, 20.0
"""Seconds after which a job stops, in mid-position if need be. A position's turns grow with the time it has had."""
_GRACE_SECONDS = 1.0
"""How long past the deadline a job is waited for."""
_FIRST_SECONDS_A_WORK = 1e-6
NO_BOOKMARK = np.zeros((0, 2), np.int64)


class Pause(NamedTuple):
    """Where the proof of a position was left."""

    known: Results
    bookmark: Array
    share: float
    seconds: float
    """Spent on it so far."""


class ProofQueue:
    """A position is its index in `positions` here."""

    def __init__(self, pool: WorkerPool, game: Game, positions: Positions, deadline: float = math.inf) -> None:
        """`deadline` is on the clock of time.monotonic."""
        self._pool, self._positions, self._game, self._deadline = pool, positions, game, deadline
        self.is_proven = np.zeros(len(positions), bool)
        self.pauses: dict[int, Pause] = {}
        self._work = positions.sizes.astype(float) ** 2
        self._seconds_timed = self._work_timed = 0.0

    @property
    def _seconds_a_work(self) -> float:
        return self._seconds_timed / self._work_timed if self._seconds_timed else _FIRST_SECONDS_A_WORK

    def prove(self, wanted: Array) -> Iterator[tuple[Array, Results]]:
        """Proves these positions in order, until the deadline. Every moment it yields those newly proven, if any."""
        wanted = wanted[~self.is_proven[wanted]]
        waiting, running = deque(wanted.tolist()), dict[Future[Outcome], tuple[Array, float]]()
        most_work = self._work[wanted].sum() / (_FEWEST_JOBS_A_WORKER * max(1, self._pool.size()))
        while running or (waiting and time.monotonic() < self._deadline):
            if (seconds_left := self._deadline - time.monotonic()) < -_GRACE_SECONDS:
                return
            while len(running) < self._pool.size() and waiting and seconds_left > 0:
                at = self._next_positions(waiting, min(most_work, _JOB_SECONDS / self._seconds_a_work))
                job = self._job(at, seconds_left)
                running[self._pool.submit(job)] = at, job.seconds
            if not running:  # A cluster has no worker yet.
                time.sleep(POLL_SECONDS)
            for future in finished(running):
                at, allowed = running.pop(future)
                results = self._record(at, allowed, future.result())
                waiting.extendleft(at[~results.is_proven][::-1].tolist())
                yield at[results.is_proven], results[results.is_proven]
            yield wanted[:0], Results.unknown(0)

    def _next_positions(self, waiting: deque[int], most_work: float) -> Array:
        at = np.fromiter(islice(waiting, _MOST_POSITIONS_A_JOB), np.int64)
        # A job has one bookmark, so a paused position goes alone.
        fits = (np.cumsum(self._work[at]) <= most_work) & ~np.logical_or.accumulate(np.isin(at, list(self.pauses)))
        return np.array([waiting.popleft() for _ in range(max(1, int(fits.sum())))])

    def _job(self, at: Array, seconds_left: float) -> ProofJob:
        known, bookmark, _, spent = self.pauses.get(at[0]) or Pause(Results.unknown(len(at)), NO_BOOKMARK, 0, 0)
        seconds = min(max(SHORTEST_TURN, spent / 2), LONGEST_TURN, seconds_left)
        return ProofJob(self._positions[at], known, self._game.hard, self._game.limit, seconds, bookmark)

    def _record(self, at: Array, seconds_allowed: float, outcome: Outcome) -> Results:
        """Notes what a job proved, where it stopped and how long it took."""
        (records, moves, bookmark, share), seconds = outcome
        results, earlier = Results(records, moves), self.pauses.pop(at[0], None)
        proven, first_open = at[results.is_proven], np.flatnonzero(~results.is_proven)[:1]
        if seconds < seconds_allowed / 2 and not len(bookmark):
            results[first_open].all_found()
        # Whatever a job takes beyond its time is compiling.
        seconds, work = min(seconds, seconds_allowed) + (earlier.seconds if earlier else 0), self._work[proven].sum()
        if len(first_open):
            spent = max(0, seconds - work * self._seconds_a_work)
            self.pauses[int(at[first_open[0]])] = Pause(results[first_open], bookmark, float(share[0]), spent)
        else:
            self._seconds_timed, self._work_timed = self._seconds_timed + seconds, self._work_timed + work
        self.is_proven[proven] = True
        return results

    def status(self, is_wanted: Array | bool = True) -> Status:
        """How far the positions that are marked have come, and the time that they still need."""
        whole = self._work * self._seconds_a_work * is_wanted
        left = whole * ~self.is_proven
        for at, (_, _, share, spent) in self.pauses.items():
            if left[at]:
                left[at] = spent * (1 - share) / share if share else max(whole[at] - spent, spent)
                whole[at] = left[at] + spent
        share = 1 - left.sum() / whole.sum() if whole.any() else 1.0
        if not (workers := self._pool.size()):
            return Status(share, "waiting for a worker")
        if not self._seconds_timed and not self.pauses:
            return Status(share, "no estimate of the time yet")
        # One position is one thread's work, however many are idle.
        return Status(share, f"about {duration(max(left.sum() / workers, left.max(initial=0)))} left")


def prove_positions(game: Game, positions: Positions, runner: Runner) -> Results:
    """All of them, on this machine, with the time left on show."""
    results, workspace = Results.unknown(len(positions)), workspace_of(game)
    pool = WorkerPool(lambda job: do_timed(workspace, job), runner.jobs)
    with runner.step("Proving") as show, closing(pool):
        queue = ProofQueue(pool, game, positions)
        for at, proven in queue.prove(np.arange(len(positions))):
            results = results.merged(proven, at)
            show(queue.status)
    return results


def duration(seconds: float) -> str:
    """No finer than an estimate deserves."""
    if seconds < 55:
        return f"{max(5, 5 * round(seconds / 5))} s"
    if seconds < 90 * 60:
        return f"{round(seconds / 60)} min"
    hours = seconds / 3600
    return f"{hours:.1f} h" if hours < 10 else f"{hours:.0f} h" if hours < 72 else f"{hours / 24:,.0f} days"
