"""Bringing a file of past answers up to date."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta, timezone

from generator.errors import UserError
from generator.fetching.appending import HistoryFile, opened
from generator.fetching.retries import GaveUp, RateLimits, ask_for
from generator.fetching.source import Failure, Source
from generator.numerals import counted
from generator.words.history import FIRST_PUZZLE, puzzle_date
from generator.words.report import printable

_LAST_TIME_ZONE = timezone(timedelta(hours=-12))
_DAYS_A_PROGRESS_LINE = 50
_FAILURES_NAMED = 20


def last_finished_day(now: datetime) -> date:
    """The latest day that is over in every time zone."""
    return now.astimezone(_LAST_TIME_ZONE).date() - timedelta(1)


def update_history(
    path: str, source: Source, limits: RateLimits, note: Callable[[str], None], encoding: str | None = None
) -> str:
    """Add every finished day that the file lacks, and return a sentence on it. Days left missing are a UserError."""
    last = last_finished_day(datetime.now(UTC))
    with opened(path, encoding) as file:
        # Newest first: recent puzzles set the list's weights, and the bundled history covers the old ones.
        days = [puzzle_date(number) for number in range((last - FIRST_PUZZLE).days, -1, -1)]
        missing = [day for day in days if day not in file.days]
        cause = _fetch_into(file, missing, source, limits, note) if missing else ""
    left = [day for day in missing if day not in file.days]
    added = f"Added {counted(len(missing) - len(left), 'day')} to {printable(path)}"
    if left:
        lack = f"{counted(len(left), 'day')}, the latest {left[0]}" if left[1:] else left[0]
        raise UserError(f"{cause}{added}, which still lacks {lack}. Run this again later.")
    return f"{added}, which is complete to {last}."


def _fetch_into(
    file: HistoryFile, days: list[date], source: Source, limits: RateLimits, note: Callable[[str], None]
) -> str:
    """Returns why it gave up, if it did."""
    file.check_addable(days)
    minutes = round(len(days) * limits.pause / 60)
    duration = f", which takes at least {counted(minutes, 'minute')}" if minutes else ""
    note(f"Asking {source.host} for {counted(len(days), 'day')}, newest first{duration}.")
    failures = 0
    try:
        for done, (day, outcome) in enumerate(ask_for(days, source, limits, note), 1):
            if isinstance(outcome, Failure):
                failures += 1
                if failures <= _FAILURES_NAMED or not outcome.is_absence:
                    note(f"{day}: {outcome}. It is left out.")
            else:
                file.add(day, outcome)
            if done % _DAYS_A_PROGRESS_LINE == 0:
                note(f"{done:,} of {len(days):,} days done{f', {failures:,} left out' if failures else ''}.")
    except GaveUp as reason:
        return f"Gave up: {reason}. "
    return ""
