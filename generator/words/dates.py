"""Dates as people write them."""

import re
from contextlib import suppress
from datetime import date

_MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MONTH = rf"\b(?P<month>{'|'.join([*_MONTHS, 'sept', *(name[:3] for name in _MONTHS)])})(?![a-z])\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_TIME = r"(?:[T ]\d\d?:\d\d(?::[\d.]+)?(?:Z|[-+]\d\d:?\d\d)?)?"
_FORMS = [
    re.compile(rf"(?<![\d#]){form}(?!\d){_TIME}", re.IGNORECASE | re.ASCII)
    for form in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        r"(?P<year>20\d\d)(?P<month>\d\d)(?P<day>\d\d)",
        r"(?P<first>\d\d?)[-/.] ?(?P<second>\d\d?)[-/.] ?(?P<year>\d{4}|\d\d)",
        rf"{_MONTH} {_DAY}[, ]+(?P<year>20\d\d)",
        rf"{_DAY}(?: of)?[- ]{_MONTH}[-, ]+(?P<year>20\d\d|(?<=-)\d\d)",
    )
]
PART_OF_A_DATE = re.compile(
    rf"\b\d\d?[-/.]\d\d?\b|\b\d\d?(?:st|nd|rd|th)?[- ]{_MONTH}|{_MONTH.replace('?P<month>', '')} \d\d?(?!\d)",
    re.IGNORECASE,
)
MONTH_HEADING = re.compile(rf"\W*{_MONTH}[, ]+20\d\d\W*", re.IGNORECASE)
DAY_FIRST, MONTH_FIRST = "day first", "month first"


def find_date(text: str) -> tuple[dict[str, date] | None, str]:
    """The first date in `text`, and the text without it. The date is given for each order in which it is a real one."""
    found = next(filter(None, (form.search(text) for form in _FORMS)), None)
    if found is None:
        return None, text
    parts = found.groupdict()
    year = int(parts["year"]) + (2000 if len(parts["year"]) == 2 else 0)
    if "first" in parts:
        orders = {DAY_FIRST: (parts["second"], parts["first"]), MONTH_FIRST: (parts["first"], parts["second"])}
    else:
        orders = dict.fromkeys((DAY_FIRST, MONTH_FIRST), (parts["month"], parts["day"]))
    readings = {}
    for order, (month, day) in orders.items():
        with suppress(ValueError):
            readings[order] = date(year, _month_number(month), int(day))
    return readings, f"{text[: found.start()]}\t{text[found.end() :]}"


def _month_number(text: str) -> int:
    return int(text) if text.isdigit() else [name[:3] for name in _MONTHS].index(text[:3].lower()) + 1
