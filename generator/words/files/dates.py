"""Dates as people write them.

dateparser was tried. It guesses the order of day, month and year cell by cell, so it read 26-03-25 as March 2025
without a word, and it added two seconds to every command. The names of the months come from Babel.
"""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import cache

_LANGUAGES = ("en", "de", "es", "pt", "fr", "it", "nl", "sv", "da", "nb", "fi", "pl", "cs", "tr", "ru", "uk", "el")
_DAY, _NAME = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.|º)?", r"\b(?P<name>[^\W\d]{3,14})\.?"
_TIME = r"(?:(?:T|,? )\d\d?:\d\d(?::[\d.]+)?(?:Z|[-+]\d\d:?\d\d| ?[AP]M)?)?"
_WHOLE = [
    re.compile(rf"(?<![\d#]){form}(?!\d){_TIME}", re.IGNORECASE)
    for form in (
        r"(?P<year>\d{4})[-/.] ?(?P<month>\d\d?)[-/.] ?(?P<day>\d\d?)",
        r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<first>\d\d?)[-/.] ?(?P<second>\d\d?)[-/.] ?(?P<year>\d{4}|\d\d)",
        rf"{_NAME} {_DAY}[, ]+(?P<year>20\d\d)",
        rf"{_DAY}(?: of| de)?[-/ ]{_NAME}(?: de)?[-/, ]+(?P<year>20\d\d|(?<=[-/])\d\d)",
    )
]
_PARTIAL = [
    re.compile(form) for form in (r"\b\d\d?[-/.]\d\d?\b", rf"{_NAME} {_DAY}\b", rf"\b{_DAY}[- ]{_NAME} ?(?=\W*\w)")
]
_SPREADSHEET_DAY = re.compile(r"4[4-9]\d{3}(?=(?:[.,]0*)?$)")
"""A cell that has lost its format shows a count of days."""

ORDERS = ("day first", "month first", "year first")


@cache
def _months(languages: tuple[str, ...]) -> dict[str, int]:
    from babel.dates import get_month_names

    return {"sept": 9} | {
        name.lower().rstrip("."): number
        for language in reversed(languages)
        for width in ("abbreviated", "wide")
        for context in ("format", "stand-alone")
        for number, name in get_month_names(width, context, language).items()
    }


def month_number(name: str) -> int | None:
    return _months(_LANGUAGES[:1]).get(name.lower()) or _months(_LANGUAGES).get(name.lower())


def find_date(text: str, is_partial: bool = False) -> re.Match[str] | None:
    """The first date in `text`, or with `is_partial` the first day and month."""
    matches = (found for form in (_PARTIAL if is_partial else _WHOLE) for found in form.finditer(text))
    return next((found for found in matches if "name" not in found.groupdict() or month_number(found["name"])), None)


def readings(cell: str) -> dict[str, date] | None:
    """The cell's date in each of the ORDERS in which it is a real one. None if it is not written as a date."""
    if count := _SPREADSHEET_DAY.match(cell):
        return dict.fromkeys(ORDERS, date(1899, 12, 30) + timedelta(int(count[0])))
    if not (found := find_date(cell[:100])):
        return None
    parts, year = found.groupdict(), found["year"]
    if "first" in parts:
        first, second = parts["first"], parts["second"]
        spellings = [(year, second, first), (year, first, second), (first, second, year)]
    else:
        spellings = [(year, parts.get("month") or str(month_number(parts["name"])), parts["day"])] * len(ORDERS)
    dates = {}
    for order, (year, month, day) in zip(ORDERS, spellings, strict=True):
        with suppress(ValueError):
            dates[order] = date(int(year) + 2000 * (len(year) < 4), int(month), int(day))
    return dates
