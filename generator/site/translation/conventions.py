"""How a locale writes numbers, dates and lists, as plain data that Python and the browser both follow.

The browser's own Intl would do, but its data differs from Babel's by version, and lacks the smaller languages.
"""

import re
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from babel import Locale

_MONTHS = "January February March April May June July August September October November December"
_ENGLISH_DATES = tuple(f"{{day}} {month} {{year}}" for month in _MONTHS.split())
_LEFT_TO_RIGHT_MARK = "\u200e"


class Conventions(NamedTuple):
    """The defaults are the site's English. Digits are 0 to 9 and the calendar is Gregorian everywhere."""

    decimal: str = "."
    group: str = ","
    group_size: int = 3
    """Of the groups before the last three digits: 2 in India."""
    minus: str = "−"
    percent: str = "#%"
    comma: str = ", "
    before_last: tuple[str, str] = (" and ", " or ")
    dates: tuple[str, ...] = _ENGLISH_DATES
    """One for each month."""
    right_to_left: bool = False


def known_locale(code: str) -> "Locale | None":
    """Babel's data for the code, or else for as much of its start as Babel knows."""
    from babel import Locale, UnknownLocaleError

    for candidate in narrowing(code)[::-1]:
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(candidate, sep="-")
    return None


def narrowing(code: str) -> list[str]:
    """For pt-BR: pt, then pt-BR."""
    parts = code.split("-")
    return ["-".join(parts[: count + 1]) for count in range(len(parts))]


def conventions_of(code: str) -> Conventions:
    locale = None if code == "en" else known_locale(code)
    if locale is None:
        return Conventions()
    from babel.dates import format_date

    def joint(kind: str, place: str) -> str:
        patterns = locale.list_patterns.get(kind, locale.list_patterns["standard"])
        return str(patterns.get(place, patterns["end"])).partition("{0}")[2].partition("{1}")[0]

    def date_pattern(month: int) -> str:
        return format_date(date(3456, month, 27), "long", locale).replace("3456", "{year}").replace("27", "{day}")

    symbols, right_to_left = locale.number_symbols["latn"], locale.text_direction == "rtl"
    return Conventions(
        symbols["decimal"],
        symbols["group"],
        2 if locale.decimal_formats[None].grouping[1] == 2 else 3,
        _LEFT_TO_RIGHT_MARK + "−" if right_to_left else "−",
        re.sub("[#,0]+", "#", locale.percent_formats[None].pattern.partition(";")[0]),
        joint("standard", "middle"),
        (joint("standard", "2"), joint("or", "2")),
        tuple(map(date_pattern, range(1, 13))),
        right_to_left,
    )
