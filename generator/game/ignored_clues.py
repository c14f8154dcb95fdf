"""What the earlier rows had shown, and a guess went against. Hard mode forbids only the first two kinds."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from generator.game.coloring import Row


class Clue(NamedTuple):
    kind: Literal["at", "at_least", "not_at", "at_most"]
    tile: str
    number: int
    """A place, counted from 1, or a number of copies."""


def _broken(guess: str, row: Row) -> Iterator[Clue]:
    for place, (tile, shade) in enumerate(zip(*row, strict=True)):
        shades = [shade for other, shade in zip(*row, strict=True) if other == tile]
        copies = len(shades) - shades.count("B")
        if shade == "G" and guess[place] != tile:
            yield Clue("at", tile, place + 1)
        if guess.count(tile) < copies:
            yield Clue("at_least", tile, copies)
        if shade != "G" and copies and guess[place] == tile:
            yield Clue("not_at", tile, place + 1)
        if shade == "B" and guess.count(tile) > copies:
            yield Clue("at_most", tile, copies)


def ignored_clues(guess: str, rows: Sequence[Row]) -> list[Clue]:
    """Empty just if the guess fits every row. A count that another clue implies is left out."""
    clues = list(dict.fromkeys(clue for row in rows for clue in _broken(guess, row)))

    def is_implied(clue: Clue) -> bool:
        return clue.kind == "at_least" and any(
            other.tile == clue.tile
            and (other.number > clue.number if other.kind == clue.kind else other.kind == "at" and clue.number == 1)
            for other in clues
        )

    return [clue for clue in clues if not is_implied(clue)]
