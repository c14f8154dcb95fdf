"""The site's messages and numbers in one language."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from numbers import Integral
from typing import NamedTuple

from markupsafe import Markup, escape

from generator import numerals
from generator.site.translation.locales import Conventions, PluralRule
from generator.site.translation.messages import MARK, PLAIN_TAGS, Source

# An isolate, and outside it the marks that keep two such sentences in order.
_LEFT_TO_RIGHT = "\u200e\u2066{}\u2069\u200e"


class Tag(NamedTuple):
    """What goes before and after the tagged words of a message."""

    start: str
    end: str


def tag(name: str, **attributes: object) -> Tag:
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return Tag(f"<{name}{written}>", f"</{name}>")


@cache
def _format_string(message: str, is_markup: bool) -> str:
    """For `str.format`, since the openers' pages fill in the same few messages half a million times."""
    if not (mark := MARK.search(message)):
        return str(escape(message) if is_markup else message).replace("{", "{{").replace("}", "}}")
    name, middle = mark["tag"], mark[0] if mark["place"] else _format_string(mark["inside"], is_markup)
    if name and is_markup:
        middle = f"<{name}>{middle}</{name}>" if name in PLAIN_TAGS else f"{{{name}.start}}{middle}{{{name}.end}}"
    before, after = message[: mark.start()], message[mark.end() :]
    return _format_string(before, is_markup) + middle + _format_string(after, is_markup)


@dataclass(frozen=True, eq=False)
class Translator:
    """`gettext` and `ngettext` give plain text. `html` and `nhtml` are what templates call by those names."""

    code: str = "en"
    conventions: Conventions = field(default_factory=Conventions)
    translations: Mapping[Source, tuple[str, ...]] = field(default_factory=dict)
    """A text for each of the rule's forms, or just one. A message that is not here stays English."""
    rule: PluralRule = field(default_factory=PluralRule)
    is_by_model: bool = False

    def gettext(self, message: str, /, **places: object) -> str:
        return self._plain(self._translated(message), places)

    def ngettext(self, one: str, many: str, count: int, /, **places: object) -> str:
        return self._plain(self._form(one, many, count), {"count": count} | places)

    def html(self, message: str, /, **places: object) -> Markup:
        return self._marked_up(self._translated(message), places)

    def nhtml(self, one: str, many: str, count: int, /, **places: object) -> Markup:
        return self._marked_up(self._form(one, many, count), {"count": count} | places)

    def fixed(self, number: float, digits: int = 0) -> str:
        return self._local(numerals.fixed(number, digits))

    def percent(self, share: float) -> str:
        if 0 < share < 0.00005:
            return "<" + self.round_percent(0.0001, 2)
        return self.round_percent(share, 2 if 0 < share < 0.001 else 1)

    def round_percent(self, share: float, digits: int = 0) -> str:
        return self.conventions.percent.replace("#", self.fixed(100 * share, digits))

    def dated(self, day: date) -> str:
        return self.conventions.dates[day.month - 1].format(day=day.day, year=day.year)

    def listed(self, items: Iterable[object], kind: str = "and") -> Markup:
        """`kind` is "and", "or", or "plain" for commas alone."""
        *most, last = list(map(escape, items)) or [Markup()]
        joints = self.conventions.joints
        return escape(joints["plain"]).join(most) + joints[kind] + last if most else last

    def untranslated(self, message: str) -> str:
        """English, set apart in right-to-left text, which would move its stops and places to the wrong side."""
        is_safe = not self.conventions.right_to_left or message.replace(" ", "").isalpha()
        return message if is_safe else _LEFT_TO_RIGHT.format(message)

    def _local(self, number: str) -> str:
        own = self.conventions
        whole, point, fraction = number.partition(".")
        if own.group_size == 2:
            whole = re.sub(r"\B(?=(\d\d)*\d{3}$)", ",", whole.replace(",", ""))
        return whole.replace(",", own.group).replace("-", own.minus) + (point and own.decimal) + fraction

    def _translated(self, message: str) -> str:
        return forms[0] if (forms := self.translations.get((message,))) else self.untranslated(message)

    def _form(self, one: str, many: str, count: int) -> str:
        if forms := self.translations.get((one, many)):
            return forms[self.rule.form(count)]
        return self.untranslated(one if count == 1 else many)

    def _shown(self, value: object) -> object:
        is_whole = not isinstance(value, str) and isinstance(value, int | Integral)
        return self._local(f"{value:,}") if is_whole else value

    def _plain(self, message: str, places: Mapping[str, object]) -> str:
        return _format_string(message, False).format_map({name: self._shown(value) for name, value in places.items()})

    def _marked_up(self, message: str, places: Mapping[str, object]) -> Markup:
        safe = {name: own if type(own) in (Tag, Markup) else escape(self._shown(own)) for name, own in places.items()}
        return Markup(_format_string(message, True).format_map(safe))


ENGLISH = Translator()
