"""How long positions take to prove, learnt from those already proven."""

import numpy as np

from generator.game.bits import Array

_POWERS = np.linspace(1.5, 4, 26)
_LIKELY_POWER, _POWER_SPREAD = 2.5, 0.4
_FIRST_GUESS = 1e-7
"""Seconds for a size to the likely power. It only sizes the first jobs."""
_JOBS_BELIEVED = 30
"""Jobs' times scatter so widely that they count as no more observations than this."""


class Forecast:
    """A position of n words takes a·n^p seconds.

    A job holds positions of many sizes. So p is the power under which the jobs' shares of the work best match their
    shares of the time, and a makes the sums agree. Long jobs weigh most, as they do in the time left.
    """

    def __init__(self) -> None:
        self.seconds_seen, self.largest_seen, self._jobs = 0.0, 0, 0
        self._work, self._match = np.zeros(len(_POWERS)), np.zeros(len(_POWERS))
        self._power, self._scale = _LIKELY_POWER, _FIRST_GUESS

    def learn(self, sizes: Array, seconds: float) -> None:
        """Positions of these sizes took so long together."""
        if not len(sizes) or seconds <= 0:
            return
        work = (sizes[:, None] ** _POWERS).sum(axis=0)
        self._work += work
        self._match += seconds * np.log(work)
        self.seconds_seen += seconds
        self.largest_seen, self._jobs = max(self.largest_seen, int(sizes.max())), self._jobs + 1
        fit = self._match / self.seconds_seen - np.log(self._work)
        doubt = ((_POWERS - _LIKELY_POWER) / _POWER_SPREAD) ** 2 / 2
        best = np.argmax(min(self._jobs, _JOBS_BELIEVED) * 10 * fit - doubt)
        self._power, self._scale = _POWERS[best], self.seconds_seen / self._work[best]

    def seconds(self, sizes: Array) -> Array:
        """For each position."""
        return np.asarray(self._scale * sizes**self._power)


class Pace:
    """How long one position still needs, by the shares done that its jobs reported.

    The easy part of a search may come first or last, so only the later half of its time so far is gone by.
    """

    def __init__(self) -> None:
        self._marks = [(0.0, 0.0)]

    def note(self, seconds: float, share: float) -> None:
        """So much was done after so long in all."""
        if share < self._marks[-1][1]:  # The search has begun another pass.
            self._marks = [(self._marks[-1][0], 0.0)]
        self._marks.append((seconds, share))

    @property
    def seconds_left(self) -> float | None:
        """None while nothing moves."""
        seconds, share = self._marks[-1]
        since, from_share = max((mark for mark in self._marks if mark[0] <= seconds / 2), default=self._marks[0])
        if len(self._marks) > 2 and (since, from_share) == self._marks[0]:
            since, from_share = self._marks[1]
        return (1 - share) * (seconds - since) / (share - from_share) if share > from_share else None
