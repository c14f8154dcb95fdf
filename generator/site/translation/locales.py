"""A locale's code, its plural rule, and how it writes numbers, dates and lists.

Babel's data becomes plain values that Python and the browser both follow. The browser's own Intl would not do: its
data differs from Babel's by version, and lacks the smaller languages.
"""

import re
from collections import Counter
from contextlib import suppress
from datetime import date
from functools import cache
from gettext import c2py
from typing import NamedTuple

from babel import Locale, UnknownLocaleError

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE | re.ASCII)
_MONTHS = "January February March April May June July August September October November December"
_ENGLISH_DATES = tuple(f"{{day}} {month} {{year}}" for month in _MONTHS.split())
# No division, so that a rule means the same in C and in JavaScript.
_PLURAL_FORMS = re.compile(r"\s*nplurals\s*=\s*([1-6])\s*;\s*plural\s*=\s*([n0-9 %<>=!&|?:()+*-]+?)\s*;?\s*")
_SAMPLE_COUNTS = (*range(1, 1200), 0, 1_000_000)
_compiled = cache(c2py)


def normal_code(text: str) -> str | None:
    """As HTML writes it: pt-BR for pt_br. None if it is no locale's code."""
    if not (found := _CODE.fullmatch(text.strip())):
        return None
    language, script, region = found.groups("")
    return "-".join(filter(None, [language.lower(), script.title(), region.upper()]))


def with_parents(code: str) -> list[str]:
    """For pt-BR: pt, then pt-BR."""
    parts = code.split("-")
    return ["-".join(parts[: count + 1]) for count in range(len(parts))]


def known_locale(code: str) -> Locale | None:
    """Babel's data for the code, or else for its nearest parent."""
    for candidate in reversed(with_parents(code)):
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(candidate, sep="-")
    return None


class Conventions(NamedTuple):
    """The defaults are English, as in static/js/engine/locale.js. Digits are always 0 to 9, and dates Gregorian."""

    decimal: str = "."
    group: str = ","
    group_size: int = 3
    """Of the groups before the last three digits: 2 in India."""
    minus: str = "−"
    percent: str = "#%"
    joints: dict[str, str] = {"plain": ", ", "and": " and ", "or": " or "}  # noqa: RUF012
    """What stands between the items of a list."""
    dates: tuple[str, ...] = _ENGLISH_DATES
    """One for each month."""
    right_to_left: bool = False


def conventions_of(code: str) -> Conventions:
    from babel.dates import format_date

    if code == "en" or not (locale := known_locale(code)):
        return Conventions()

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
        "\N{LEFT-TO-RIGHT MARK}−" if right_to_left else "−",
        re.sub("[#,0]+", "#", locale.percent_formats[None].pattern.partition(";")[0]),
        {"plain": joint("standard", "middle"), "and": joint("standard", "2"), "or": joint("or", "2")},
        tuple(map(date_pattern, range(1, 13))),
        right_to_left,
    )


class PluralRule(NamedTuple):
    """Which form of a message goes with a count, as a .po file's Plural-Forms header says it."""

    forms: int = 2
    expression: str = "(n != 1)"

    def __str__(self) -> str:
        return f"nplurals={self.forms}; plural={self.expression};"

    def form(self, count: int) -> int:
        return _compiled(self.expression)(abs(int(count)))

    def is_for_many(self, form: int) -> bool:
        return sum(self.form(count) == form for count in _SAMPLE_COUNTS) > 2

    def matching_forms(self, other: "PluralRule") -> list[int]:
        """For each form, the one that `other` most often has for the same counts."""
        pairs = Counter((self.form(count), other.form(count)) for count in _SAMPLE_COUNTS).most_common()
        return [next((theirs for (own, theirs), _ in pairs if own == form), 0) for form in range(self.forms)]


def parsed_rule(header: str) -> PluralRule | None:
    """None unless the header gives every count one of its forms."""
    if found := _PLURAL_FORMS.fullmatch(header):
        rule = PluralRule(int(found[1]), re.sub(r"\b0+(?=\d)", "", found[2]))  # JavaScript refuses a leading zero.
        with suppress(ValueError, SyntaxError, ZeroDivisionError):
            return rule if all(0 <= rule.form(count) < rule.forms for count in _SAMPLE_COUNTS) else None
    return None


def usual_rule(code: str) -> PluralRule:
    from babel.messages.plurals import get_plural

    locale = known_locale(code)
    return (locale and parsed_rule(get_plural(locale).plural_forms)) or PluralRule()
