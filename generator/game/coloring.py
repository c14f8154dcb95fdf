"""The game's reply to a guess, written with B for gray, Y for yellow and G for green."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

COLORS = "BYG"


class Row(NamedTuple):
    """One line of the board."""

    guess: str
    coloring: str


def color(guess: str, answer: str) -> str:
    """Greens first; then, left to right, a tile is yellow while the answer has an unmatched copy of its letter.

    ODDER against DECOY is YYBYB: the first D takes the only D.
    """
    unmatched = Counter(wanted for letter, wanted in zip(guess, answer, strict=True) if letter != wanted)
    coloring = ""
    for letter, wanted in zip(guess, answer, strict=True):
        if letter == wanted:
            coloring += "G"
        elif unmatched[letter]:
            unmatched[letter] -= 1
            coloring += "Y"
        else:
            coloring += "B"
    return coloring


def words_that_fit(words: Iterable[str], rows: Iterable[Row]) -> list[str]:
    """The words that would have given every row its coloring."""
    left = list(words)
    for guess, coloring in rows:
        left = [word for word in left if color(guess, word) == coloring]
    return left


def can_occur(row: Row) -> bool:
    """Whether any string of letters, word or not, gives this guess this coloring."""
    open_tiles = [(letter, shade) for letter, shade in zip(*row, strict=True) if shade != "G"]
    if any(shade == "Y" and (letter, "B") in open_tiles[:at] for at, (letter, shade) in enumerate(open_tiles)):
        return False
    # The yellows of a letter need as many open places that the guess fills with another letter.
    yellows = Counter(letter for letter, shade in open_tiles if shade == "Y")
    return all(count <= sum(other != letter for other, _ in open_tiles) for letter, count in yellows.items())


def encode(coloring: str) -> int:
    """The coloring as a number in base three, first tile first: BBBYG is 5."""
    return int(coloring.translate(str.maketrans(COLORS, "012")), 3)


def decode(code: int, length: int) -> str:
    return "".join(COLORS[code // 3**place % 3] for place in reversed(range(length)))
