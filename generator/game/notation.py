"""Colorings as people type and paste them."""

import re
from typing import NamedTuple

from generator.basics.errors import UserError

_SQUARES = {"⬛": "B", "⬜": "B", "🟨": "Y", "🟦": "Y", "🟩": "G", "🟧": "G"}
_TYPED = _SQUARES | dict(zip("BYGbyg012.", "BYGBYGBYGB", strict=True))
_SHORTCODE = re.compile(r":(?:large_)?(black|white|yellow|blue|green|orange)_(?:large_)?square:")
_SQUARE_NAMED = dict(zip(("black", "white", "yellow", "blue", "green", "orange"), _SQUARES, strict=True))
_FILLER = re.compile(r"[\s\ufe0e\ufe0f\u200b-\u200f]")
_HEADER = re.compile(r"(?<![\d/])(?:\d{1,2}|X)/\d{1,2}(\*?)(?![\d/])", re.IGNORECASE)


class ShareGrid(NamedTuple):
    colorings: list[str]
    hard: bool | None
    """None where there is no header to tell."""


def _as_squares(text: str) -> str:
    return _FILLER.sub("", _SHORTCODE.sub(lambda found: _SQUARE_NAMED[found[1]], text))


def parse_coloring(text: str, length: int) -> str:
    """BBYGB, bbygb, 00120, ..YG. and squares all give BBYGB."""
    tiles = _as_squares(text)
    if len(tiles) != length or any(tile not in _TYPED for tile in tiles):
        example = ("B" * length + "YGB")[-length:]
        forms = [example.translate(str.maketrans("BYG", marks)) for marks in ("BYG", "byg", "012", ".YG")]
        raise UserError(
            f"{text!r} is not a coloring. Give {length} tiles, B gray, Y yellow, G green: "
            f"{', '.join(forms)} or the game's squares."
        )
    return "".join(_TYPED[tile] for tile in tiles)


def parse_share_grid(text: str, length: int) -> ShareGrid:
    """Read the game's shared result. A star after the score, as in X/6*, marks hard mode."""
    colorings: list[str] = []
    for line in text.splitlines():
        tiles = _as_squares(line)
        runs = re.findall(f"[{''.join(_SQUARES)}]+", tiles) or re.findall(f"^[BYG]{{{length}}}$", tiles)
        for run in runs:
            if len(run) % length:
                raise UserError(f"Row {len(colorings) + 1} of the grid has {len(run)} squares; it needs {length}.")
            # Some apps paste the whole grid on one line.
            colorings += [parse_coloring(run[at : at + length], length) for at in range(0, len(run), length)]
    if not colorings:
        raise UserError("The grid has no rows of squares. Paste the result that the game's Share button copies.")
    header = _HEADER.search(text)
    return ShareGrid(colorings, bool(header[1]) if header else None)
