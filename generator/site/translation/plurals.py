"""Which form of a message goes with a count."""

import re
from collections import Counter
from functools import cache
from gettext import c2py
from typing import NamedTuple

from generator.site.translation.conventions import known_locale

_HEADER = re.compile(r"\s*nplurals\s*=\s*([1-6])\s*;\s*plural\s*=\s*([n0-9 %<>=!&|?:()+*-]+?)\s*;?\s*")
_COUNTS = (*range(1, 1200), 0, 1_000_000)
_compiled = cache(c2py)


class PluralRule(NamedTuple):
    forms: int = 2
    expression: str = "(n != 1)"
    """In C, and without division, so that it means the same in JavaScript."""

    def __str__(self) -> str:
        return f"nplurals={self.forms}; plural={self.expression};"

    def form(self, count: int) -> int:
        return _compiled(self.expression)(abs(int(count)))

    def is_for_many(self, form: int) -> bool:
        return sum(self.form(count) == form for count in _COUNTS) > 2

    def sources_in(self, other: "PluralRule") -> list[int]:
        """For each form, the one that `other` most often has for the same counts."""
        pairs = Counter((self.form(count), other.form(count)) for count in _COUNTS).most_common()
        return [next((theirs for (own, theirs), _ in pairs if own == form), 0) for form in range(self.forms)]


def parsed_rule(header: str) -> PluralRule | None:
    """None unless it is a Plural-Forms header that gives every count one of its forms."""
    if not (found := _HEADER.fullmatch(header)):
        return None
    # JavaScript refuses a leading zero.
    rule = PluralRule(int(found[1]), re.sub(r"\b0+(?=\d)", "", found[2]))
    try:
        return rule if all(0 <= rule.form(count) < rule.forms for count in _COUNTS) else None
    except (ValueError, SyntaxError, ZeroDivisionError):
        return None


def usual_rule(code: str) -> PluralRule:
    from babel.messages.plurals import get_plural

    locale = known_locale(code)
    return (locale and parsed_rule(get_plural(locale).plural_forms)) or PluralRule()
