"""Colorings as people type and paste them. shares.py reads whole games."""

import re

from generator.errors import UserError


def _palette(gray: str, yellow: str, green: str) -> dict[str, str]:
    return dict.fromkeys(gray, "B") | dict.fromkeys(yellow, "Y") | dict.fromkeys(green, "G")


# Games disagree about red and blue, so a grid is read in one palette: the first that covers the most of it.
PALETTES = [
    _palette("⬛⬜◼◻", "🟨🟦🟪", "🟩🟧"),  # Wordle, its high contrast, and Nerdle
    _palette("🟦", "🟡", "🟥"),  # Sutom
    _palette("🟥🟫", "🟨", "🟩"),
    _palette("⚫⚪🔴", "🟡🔵🟣", "🟢🟠"),
]
_TYPED = PALETTES[0] | _palette("Bb0.", "Yy1", "Gg2")
_HUES = ("black", "white", "yellow", "blue", "purple", "green", "orange", "red", "brown")
_SHAPES = {"square": "⬛⬜🟨🟦🟪🟩🟧🟥🟫", "circle": "⚫⚪🟡🔵🟣🟢🟠🔴🟤"}
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_HUES)})_(?:large_|medium_)?(square|circle):")
_INVISIBLE = re.compile(r"[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2066-\u2069]")


def plain_text(text: str) -> str:
    """With squares for their names, such as :green_square:, and without invisible marks."""
    return _INVISIBLE.sub("", _SHORTCODE.sub(lambda found: _SHAPES[found[2]][_HUES.index(found[1])], text))


def parse_coloring(text: str, length: int) -> str:
    """BBYGB, bbygb, 00120, ..YG. and squares all give BBYGB."""
    tiles = "".join(plain_text(text).split())
    palette = next((palette for palette in (_TYPED, *PALETTES) if set(tiles) <= set(palette)), None)
    if len(tiles) != length or palette is None:
        example = ("B" * length + "YGB")[-length:]
        forms = [example.translate(str.maketrans("BYG", marks)) for marks in ("BYG", "byg", "012", ".YG")]
        raise UserError(
            f"{text!r} is not a coloring. Give {length} tiles, B gray, Y yellow, G green: "
            f"{', '.join(forms)} or the game's squares."
        )
    return "".join(palette[tile] for tile in tiles)
