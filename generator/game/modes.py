"""Which guesses the game accepts after earlier rows, and how many a game may allow."""

from collections import Counter
from collections.abc import Callable, Iterable
from enum import StrEnum

from generator.game.coloring import Row, color

MIN_GUESSES = 3
MAX_GUESSES = 9
"""A result counts the games of each length up to this, and the longer ones together."""


class Mode(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"


def broken_hard_rule(guess: str, rows: Iterable[Row], upper: Callable[[str], str] = str.upper) -> str | None:
    """The first rule of hard mode that `guess` breaks, in words.

    Greens stay in place, and each letter appears at least as often as it was green or yellow. Gray letters, and a
    yellow in the same place, stay legal.
    """
    for row in rows:
        tiles = list(zip(*row, strict=True))
        for place, (letter, shade) in enumerate(tiles):
            if shade == "G" and guess[place] != letter:
                return f"tile {place + 1} must be {upper(letter)}"
        for letter, count in Counter(letter for letter, shade in tiles if shade != "B").items():
            if guess.count(letter) < count:
                return f"it must contain {upper(letter)}" + (f" {count} times" if count > 1 else "")
    return None


def is_legal(guess: str, rows: Iterable[Row], mode: Mode) -> bool:
    """Strict mode is not the game's own: there a guess has to fit every clue so far."""
    if mode is Mode.STRICT:
        return all(color(row.guess, guess) == row.coloring for row in rows)
    return mode is Mode.NORMAL or broken_hard_rule(guess, rows) is None
