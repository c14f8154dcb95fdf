"""What a message is made of: text, {places} for values, and <tags>around words</tags>.

static/js/engine/text.js and static/js/ui/rich.js read the same syntax.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

PLAIN_TAGS = frozenset({"b", "i", "em", "code", "sub", "sup"})
"""These stand for the HTML elements of the same names. Any other tag needs a place that says what it is."""

_TOKEN = re.compile(r"\{(\w+)\}|<(\w+)>(.*?)</\2>", re.DOTALL)
_HALF_A_TOKEN = re.compile(r"</?\w+>|\{\s*\w+\s*\}?|\w+\s*\}")

Source = tuple[str, ...]
"""A message in English: its one text, or its singular and plural."""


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


def _flattened(pieces: Iterable[Piece]) -> Iterator[Piece]:
    for piece in pieces:
        yield piece
        if isinstance(piece, Tagged):
            yield from _flattened(piece.inside)


def marks_of(message: str) -> Counter[str]:
    """Its places and tags, as {word} and <link>."""
    marks = (piece for piece in _flattened(pieces_of(message)) if not isinstance(piece, str))
    return Counter(f"{{{mark.name}}}" if isinstance(mark, Place) else f"<{mark.name}>" for mark in marks)


def _strays(message: str) -> list[str]:
    texts = (piece for piece in _flattened(pieces_of(message)) if isinstance(piece, str))
    return [stray.strip() for text in texts for stray in _HALF_A_TOKEN.findall(text)]


def fault_in(translation: str, source: Source) -> str | None:
    """What keeps it from standing for the English, as the end of a sentence.

    A plural form may spell its count out, and a plain tag may go. Nothing may be added or repeated: a place can be
    an element, which is in one spot only.
    """
    own, first, last = marks_of(translation), marks_of(source[0]), marks_of(source[-1])
    count = Counter(["{count}"] if len(source) > 1 else [])
    allowed = first | last | count
    if stray := next((text for text in _strays(translation) if text not in _strays(" ".join(source))), None):
        return f"has {stray}, which is not a whole {{place}} or a <tag>…</tag> pair"
    for mark in own - allowed:
        if mark in allowed:
            return f"has {mark} more often than the English"
        return f"has {mark}, where the English has {', '.join(allowed) or 'no places or tags'}"
    needed = (first & last).keys() - count.keys() - {f"<{name}>" for name in PLAIN_TAGS}
    return f"lacks {min(lacking)}" if (lacking := needed - own.keys()) else None
