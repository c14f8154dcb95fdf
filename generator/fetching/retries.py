"""Asking a source for many days: how fast, how often again, and when to give up."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from http import HTTPStatus
from time import sleep

from generator.fetching.source import Failure, Source

TRIES = 3
MAX_RETRY_AFTER = 120
MAX_FAILED_DAYS = 8
_MAX_DOUBLINGS = 3


@dataclass(frozen=True)
class RateLimits:
    """Times are in seconds."""

    pause: float = 0.5
    backoff: float = 1
    """The wait after a failure. It doubles while failures go on."""
    timeout: float = 10
    max_absent_days: int | None = 30
    """So many days in a row without a puzzle suggest a wrong address."""

    @classmethod
    def for_source(cls, source: Source) -> "RateLimits":
        """A mirror on this computer needs no sparing, and may hold any part of the history."""
        return cls(pause=0, backoff=0.1, max_absent_days=None) if source.is_loopback else cls()


class GaveUp(Exception):
    """Its message says why no more days are asked for."""


def ask_for(
    days: Iterable[date], source: Source, limits: RateLimits, note: Callable[[str], None]
) -> Iterator[tuple[date, str | Failure]]:
    """Each day with its answer or its last failure. A retry goes to the back, so a bad day holds up no other."""
    queue = deque(days)
    tries: Counter[date] = Counter()
    # Both are since the last answer.
    failed: list[date] = []
    absent = 0
    while queue:
        day = queue.popleft()
        tries[day] += 1
        seconds = limits.pause
        try:
            word = source.answer(day, limits.timeout)
        except Failure as failure:
            if failure.is_absence:
                absent += 1
            else:
                failed.append(day)
                seconds = max(seconds, _seconds_after(failure, len(failed), limits))
            if failure.may_pass and tries[day] < TRIES:
                note(f"{day}: {failure}. It will be tried again.")
                queue.append(day)
            else:
                yield day, failure
            if queue and len(set(failed)) >= MAX_FAILED_DAYS:
                raise GaveUp(f"{MAX_FAILED_DAYS} days in a row failed; for the last, {failure}") from None
            if queue and absent == limits.max_absent_days:
                raise GaveUp(f"{source.host} has no puzzle for {absent} days in a row, so check --source") from None
            if seconds > MAX_RETRY_AFTER:
                raise GaveUp(f"{source.host} asked for a wait of {seconds:,.0f} s") from None
            if queue and failure.retry_after:
                note(f"Waiting {seconds:.0f} s, as {source.host} asked.")
        else:
            failed, absent = [], 0
            yield day, word
        if queue:
            sleep(seconds)


def _seconds_after(failure: Failure, failures_in_a_row: int, limits: RateLimits) -> float:
    is_told_to_slow = failure.status == HTTPStatus.TOO_MANY_REQUESTS and failure.retry_after is None
    doublings = _MAX_DOUBLINGS if is_told_to_slow else min(failures_in_a_row - 1, _MAX_DOUBLINGS)
    return max(limits.backoff * 2.0**doublings, failure.retry_after or 0)
