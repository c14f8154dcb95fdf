"""The site's messages and numbers in one language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from numbers import Integral
from typing import NamedTuple

from markupsafe import Markup, escape

from generator.basics import numerals
from generator.translating.messages import PLAIN_TAGS, Piece, Place, pieces_of


class Tag(NamedTuple):
    """What goes before and after the tagged words of a message."""

    start: str
    end: str


def tag(name: str, **attributes: object) -> Tag:
    written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return Tag(f"<{name}{written}>", f"</{name}>")


@dataclass(frozen=True)
class Translator:
    """`gettext` and `ngettext` give plain text. `html` and `nhtml` are what templates call by those names."""

    def gettext(self, message: str, /, **places: object) -> str:
        return self._plain(pieces_of(self._translated(message)), places)

    def ngettext(self, one: str, many: str, count: int, /, **places: object) -> str:
        return self._plain(pieces_of(self._form(one, many, count)), {"count": count} | places)

    def html(self, message: str, /, **places: object) -> Markup:
        return Markup(self._marked_up(pieces_of(self._translated(message)), places))

    def nhtml(self, one: str, many: str, count: int, /, **places: object) -> Markup:
        return Markup(self._marked_up(pieces_of(self._form(one, many, count)), {"count": count} | places))

    def fixed(self, number: float, digits: int = 0) -> str:
        return numerals.fixed(number, digits)

    def percent(self, share: float) -> str:
        return numerals.percent(share)

    def dated(self, day: date) -> str:
        return f"{day.day} {day:%B %Y}"

    def listed(self, items: Iterable[object], kind: str = "and") -> Markup:
        """`kind` is "and", "or", or "plain" for commas alone."""
        *most, last = list(map(escape, items)) or [Markup()]
        before_last = ", " if kind == "plain" else f" {kind} "
        return Markup(", ").join(most) + before_last + last if most else last

    def _translated(self, message: str) -> str:
        return message

    def _form(self, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def _shown(self, value: object) -> object:
        return self.fixed(int(value)) if isinstance(value, Integral) else value

    def _plain(self, pieces: Iterable[Piece], places: Mapping[str, object]) -> str:
        def text(piece: Piece) -> str:
            if isinstance(piece, str):
                return piece
            return str(self._shown(places[piece.name])) if isinstance(piece, Place) else self._plain(piece[1], places)

        return "".join(map(text, pieces))

    def _marked_up(self, pieces: Iterable[Piece], places: Mapping[str, object]) -> str:
        def markup(piece: Piece) -> str:
            if isinstance(piece, str):
                return escape(piece)
            if isinstance(piece, Place):
                return escape(self._shown(places[piece.name]))
            around = tag(piece.name) if piece.name in PLAIN_TAGS else places[piece.name]
            assert isinstance(around, Tag)
            return f"{around.start}{self._marked_up(piece.inside, places)}{around.end}"

        return "".join(map(markup, pieces))


ENGLISH = Translator()
