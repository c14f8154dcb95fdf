"""What a message is made of: text, {places} for values, and <tags>around words</tags>.

static/js/engine/text.js and static/js/ui/rich.js read the same syntax.
"""

import re
from functools import cache
from typing import NamedTuple

PLAIN_TAGS = frozenset({"b", "i", "em", "code", "sub", "sup"})
"""These stand for the HTML elements of the same names. Any other tag needs a place that says what it is."""

_TOKEN = re.compile(r"\{(\w+)\}|<(\w+)>(.*?)</\2>", re.DOTALL)


class Place(NamedTuple):
    name: str


class Tagged(NamedTuple):
    name: str
    inside: "tuple[Piece, ...]"


Piece = str | Place | Tagged


def N_(message: str) -> str:
    """Marks a message for the catalogs where it is defined. It is translated where it is shown."""
    return message


@cache
def pieces_of(message: str) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    end = 0
    for found in _TOKEN.finditer(message):
        place, tag, inside = found.groups()
        pieces += [message[end : found.start()], Place(place) if place else Tagged(tag, pieces_of(inside))]
        end = found.end()
    return tuple(piece for piece in [*pieces, message[end:]] if piece)
