"""Proving positions on a crew, in jobs so short that the work can be stopped, saved and timed at any moment."""

import math
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from generator.errors import UserError
from generator.game.bits import Array
from generator.proofs.crew import Crew, Done
from generator.proofs.forecast import Forecast, Pace
from generator.runtime.meter import Reading, duration
from generator.search.budgets import LONGEST_GAME
from generator.search.jobs import ProofJob
from generator.search.positions import Positions
from generator.search.results import Results

_JOB_SECONDS = 1.0
"""What a job of many positions should take. Handing one out costs milliseconds."""
_MOST_POSITIONS_A_JOB = 2048
SHORTEST_TURN, LONGEST_TURN = 3.0, 20.0
"""Seconds after which a job stops, in mid-position if need be. A position's turns grow with the time it has had."""
_GRACE_SECONDS = 1.0
"""How long past the deadline a job is waited for."""
NO_BOOKMARK = np.zeros((0, 2), np.int64)


class Pause(NamedTuple):
    """Where a position was left."""

    known: Results
    bookmark: Array
    share: float
    seconds: float
    """Spent on it so far."""


class Prover:
    def __init__(self, crew: Crew, positions: Positions, hard: bool, limit: int, deadline: float = math.inf) -> None:
        """`deadline` is on the clock of time.monotonic."""
        self._crew, self._positions, self._hard, self._limit, self._deadline = crew, positions, hard, limit, deadline
        self.is_proven = np.zeros(len(positions), bool)
        self.pauses: dict[int, Pause] = {}
        self._forecast, self._tickets = Forecast(), count()
        self._paces: dict[int, Pace] = defaultdict(Pace)
        self._queue: deque[int] = deque()
        self._under_way: dict[int, tuple[Array, float]] = {}
        """By ticket: a job's positions, and the seconds that it was given."""

    def prove(self, wanted: Array) -> Iterator[tuple[Array, Results]]:
        """Prove these positions, in order, until the deadline. Every moment, yield those newly proven, if any."""
        self._queue = deque(wanted[~self.is_proven[wanted]].tolist())
        # Little work is still shared out evenly.
        sizes = self._positions.sizes[wanted[~self.is_proven[wanted]]]
        share = float((sizes**2.0).sum()) / (8 * max(1, self._crew.size))
        while (self._queue or self._under_way) and (left := self._deadline - time.monotonic()) > -_GRACE_SECONDS:
            while self._queue and left > 0 and len(self._under_way) < self._crew.size:
                self._start(self._next_positions(share), left)
            if left <= 0 and not self._under_way:
                break
            done = self._crew.next_done()
            yield self._take_back(done) if done else (wanted[:0], Results.unknown(0))

    def _next_positions(self, most_squares: float) -> Array:
        at = np.fromiter(islice(self._queue, _MOST_POSITIONS_A_JOB), np.int64)
        sizes = self._positions.sizes[at]
        fits = (np.cumsum(self._forecast.seconds(sizes)) <= _JOB_SECONDS) & (np.cumsum(sizes**2.0) <= most_squares)
        # A job has one bookmark, and a paused position is likely to fill it.
        fits &= ~np.logical_or.accumulate(np.isin(at, list(self.pauses)))
        return np.array([self._queue.popleft() for _ in range(max(1, int(fits.sum())))])

    def _start(self, at: Array, seconds_left: float) -> None:
        known, bookmark, share, spent = self.pauses.get(at[0]) or Pause(Results.unknown(len(at)), NO_BOOKMARK, 0, 0)
        seconds, ticket = min(max(SHORTEST_TURN, spent / 2), LONGEST_TURN, seconds_left), next(self._tickets)
        if at[0] in self.pauses and at[0] not in self._paces:  # An earlier run left it.
            self._paces[at[0]].note(spent, share)
        self._under_way[ticket] = at, seconds
        self._crew.start(ticket, ProofJob(self._positions[at], known, self._hard, self._limit, seconds, bookmark))

    def _take_back(self, done: Done) -> tuple[Array, Results]:
        at, allowed = self._under_way.pop(done.ticket)
        records, moves, bookmark, share = done.output
        results = Results(records, moves)
        proven, still_open = np.flatnonzero(results.is_proven), np.flatnonzero(~results.is_proven)
        earlier = self.pauses.pop(at[0], None)
        # Whatever a job takes beyond its time is compiling.
        seconds = min(done.seconds, allowed) + (earlier.seconds if earlier else 0)
        sizes = self._positions.sizes[at[proven]]
        if len(still_open):
            if done.seconds < allowed / 2 and not len(bookmark) and not results.is_found[still_open[0]]:
                raise UserError(f"No strategy ends within {LONGEST_GAME} guesses. Use `rank`, which goes by bits.")
            own = max(0, seconds - self._forecast.seconds(sizes).sum())
            self.pauses[int(at[still_open[0]])] = Pause(results[still_open[:1]], bookmark, float(share[0]), own)
            self._paces[at[still_open[0]]].note(own, float(share[0]))
            self._queue.extendleft(at[still_open][::-1].tolist())
            seconds -= own
        self._forecast.learn(sizes, seconds)
        self.is_proven[at[proven]] = True
        return at[proven], results[proven]

    def outlook(self, is_wanted: Array) -> Reading:
        """The share of the work on the marked positions that is done, and in words that and the time left."""
        sizes, is_open = self._positions.sizes, is_wanted & ~self.is_proven
        whole = self._forecast.seconds(sizes) * is_wanted
        left, timed = whole * is_open, self._forecast.seconds_seen
        is_guessed = sizes > 1.5 * self._forecast.largest_seen
        for at, pause in self.pauses.items():
            if is_open[at]:
                own = self._paces[at].seconds_left if at in self._paces else None
                left[at] = max(whole[at] - pause.seconds, pause.seconds) if own is None else own
                whole[at], timed = left[at] + pause.seconds, timed + pause.seconds
                is_guessed[at] = own is None
        share = 1 - left.sum() / whole.sum() if whole.any() else 1.0
        if not self._crew.size:
            return Reading("waiting for a worker", share)
        if not timed:
            return Reading("no estimate of the time yet", share)
        # One position is one thread's work, however many are idle.
        seconds = max(left.sum() / self._crew.size, left.max(initial=0))
        estimate = f"{'very roughly' if left[is_guessed].sum() > left.sum() / 2 else 'about'} {duration(seconds)} left"
        return Reading(f"{math.floor(100 * share)}% of the work, {estimate}", share)
