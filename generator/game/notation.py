"""Colorings as people type and paste them. engine/share-grid.js reads grids by the same rules."""

import re
from typing import NamedTuple

from generator.errors import UserError


def _palette(gray: str, yellow: str, green: str) -> dict[str, str]:
    return dict.fromkeys(gray, "B") | dict.fromkeys(yellow, "Y") | dict.fromkeys(green, "G")


# Games disagree about red and blue, so a grid is read in one palette: the first that covers the most of it.
_PALETTES = [
    _palette("⬛⬜◼◻", "🟨🟦🟪", "🟩🟧"),  # Wordle, its high contrast, and Nerdle
    _palette("🟦", "🟡", "🟥"),  # Sutom
    _palette("🟥🟫", "🟨", "🟩"),
    _palette("⚫⚪🔴", "🟡🔵🟣", "🟢🟠"),
]
_TYPED = _PALETTES[0] | _palette("Bb0.", "Yy1", "Gg2")
_SHORTEST_TELLING_RUN = 3
_HUES = ("black", "white", "yellow", "blue", "purple", "green", "orange", "red", "brown")
_SHAPES = {"square": "⬛⬜🟨🟦🟪🟩🟧🟥🟫", "circle": "⚫⚪🟡🔵🟣🟢🟠🔴🟤"}
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_HUES)})_(?:large_|medium_)?(square|circle):")
_INVISIBLE = re.compile(r"[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2066-\u2069]")

# Such as 3/6*, but no part of 3/6/26, and not the 3/6 of "[3/6]" or "3/6, 09:03".
_SCORE = re.compile(r"(?<![0-9/])([0-9]{1,2}|[Xx])/([0-9]{1,2})(?![0-9/\]]|,? [0-9]{1,2}[:.h][0-9]{2})(\\?\*)?")
# What a header has before its score, such as "Wordle 1,650 " or "Termo #12 🎉 ". The end of a time or date is not it.
_TITLE = re.compile(
    r"(?:([^\s:*]+)\s+)?#?(?<![0-9])(?<![0-9][-:/.,])([0-9]{1,3}[,.'’\s][0-9]{3}|[0-9]{1,6})[^0-9A-Za-z\]]{1,6}$"
)
_LONGEST_TITLE = 60


class ShareGrid(NamedTuple):
    """All but the colorings come from the header, and are None where it does not tell."""

    colorings: list[str]
    hard: bool | None = None
    puzzle: int | None = None
    game: str | None = None
    """The word before the puzzle's number, such as "Wordle": each game counts its own puzzles."""


def _plain(text: str) -> str:
    return _INVISIBLE.sub("", _SHORTCODE.sub(lambda found: _SHAPES[found[2]][_HUES.index(found[1])], text))


def _tiles(text: str) -> str:
    return "".join(text.split())


def parse_coloring(text: str, length: int) -> str:
    """BBYGB, bbygb, 00120, ..YG. and squares all give BBYGB."""
    tiles = _tiles(_plain(text))
    palette = next((palette for palette in (_TYPED, *_PALETTES) if set(tiles) <= set(palette)), None)
    if len(tiles) != length or palette is None:
        example = ("B" * length + "YGB")[-length:]
        forms = [example.translate(str.maketrans("BYG", marks)) for marks in ("BYG", "byg", "012", ".YG")]
        raise UserError(
            f"{text!r} is not a coloring. Give {length} tiles, B gray, Y yellow, G green: "
            f"{', '.join(forms)} or the game's squares."
        )
    return "".join(palette[tile] for tile in tiles)


def parse_share_grid(text: str, length: int) -> ShareGrid:
    """Read the game's shared result, with whatever a chat has put around it."""
    lines = _plain(text).splitlines()
    palette = max(_PALETTES, key=lambda palette: _tiles_covered(lines, palette))
    colorings: list[str] = []
    first_row = 0
    for number, line in enumerate(map(_tiles, lines)):
        for run in _runs(line, palette) or re.findall(f"^[BYG]{{{length}}}$", line):
            if len(run) % length:
                raise UserError(f"Row {len(colorings) + 1} of the grid has {len(run)} squares; it needs {length}.")
            if not colorings:
                first_row = number
            shades = "".join(palette.get(tile, tile) for tile in run)
            # Some apps paste the whole grid on one line.
            colorings += [shades[at : at + length] for at in range(0, len(shades), length)]
    if not colorings:
        raise UserError("The grid has no rows of squares. Paste the result that the game's Share button copies.")
    return _with_header(colorings, lines[first_row::-1] + lines[first_row + 1 :])


def _runs(tiles: str, palette: dict[str, str]) -> list[str]:
    return re.findall(f"[{''.join(palette)}]+", tiles)


def _tiles_covered(lines: list[str], palette: dict[str, str]) -> int:
    return sum(len(run) for line in lines for run in _runs(_tiles(line), palette) if len(run) >= _SHORTEST_TELLING_RUN)


def _with_header(colorings: list[str], nearest_lines_first: list[str]) -> ShareGrid:
    """A date can look just like a score, so the header is the one with the most signs of being it.

    The signs are a puzzle's number before it, the score that the grid shows, and the star of hard mode.
    """
    own_score = str(len(colorings)) if set(colorings[-1]) == {"G"} else "X"
    grid, most_signs = ShareGrid(colorings), 0
    for line in nearest_lines_first:
        for found in reversed(list(_SCORE.finditer(line))):
            score, limit, star = found.groups()
            if score.isdigit() and int(score) > int(limit):
                continue
            title = _TITLE.search(line[max(0, found.start() - _LONGEST_TITLE) : found.start()])
            signs = bool(title) + (score.upper() == own_score) + bool(star)
            if signs > most_signs:
                puzzle, game = (int(re.sub("[^0-9]", "", title[2])), title[1]) if title else (None, None)
                grid, most_signs = ShareGrid(colorings, bool(star), puzzle, game), signs
    return grid
