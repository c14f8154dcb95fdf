"""What a rule may ask about an opener's colors: only what can be said in a breath."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array

# A kind has a mark for each tile that it names: a shade, or C for either color. After "=", all other tiles are gray.
# Simpler kinds come first, and so win ties.
_NAMING = {
    "": "otherwise",
    "=": "no colors",
    "C": "{} colored",
    "B": "{} gray",
    "G": "{} green",
    "Y": "{} yellow",
    "=Y": "{} yellow, the rest gray",
    "=G": "{} green, the rest gray",
    "=C": "only {} colored",
    "CC": "{} and {} both colored",
    "BB": "{} and {} both gray",
    "GG": "{} and {} both green",
    "YY": "{} and {} both yellow",
    "GY": "{} green and {} yellow",
    "CB": "{} colored and {} gray",
    "GB": "{} green and {} gray",
    "YB": "{} yellow and {} gray",
    "=YY": "{} and {} yellow, the rest gray",
    "=GY": "{} green and {} yellow, the rest gray",
    "=GG": "{} and {} green, the rest gray",
    "=CC": "only {} and {} colored",
    "CCC": "{}, {} and {} all colored",
    "BBB": "{}, {} and {} all gray",
    "=YYY": "{}, {} and {} yellow, the rest gray",
}
_COUNTING = {"G0": "no greens", "G+": "{} or more greens", "C+": "{} or more tiles colored"}
_COUNTS = [("G0", 0), ("G+", 2), ("G+", 3), ("C+", 2), ("C+", 3), ("C+", 4)]
_SHADES = {"B": "B", "Y": "Y", "G": "G", "C": "YG"}


class Condition(NamedTuple):
    kind: str
    places: tuple[int, ...] = ()
    """The tile of each mark, counted from 0."""
    least: int = 0
    """For a kind that counts tiles."""

    def holds(self, shades: Array) -> Array:
        """Marks the colorings that meet it, given as [colorings, tiles] of B, Y and G."""
        if self.kind in _COUNTING:
            counts = np.isin(shades, list(_SHADES[self.kind[0]])).sum(axis=1)
            return np.asarray(counts >= self.least if self.least else counts == 0)
        wanted = dict.fromkeys(range(shades.shape[1]) if self.kind.startswith("=") else (), "B")
        wanted.update(zip(self.places, self.kind.lstrip("="), strict=True))
        is_met = np.ones(len(shades), bool)
        for place, mark in wanted.items():
            is_met &= shades[:, place] != "B" if mark == "C" else shades[:, place] == mark
        return is_met

    def in_words(self, tiles: Sequence[str]) -> str:
        if self.kind in _COUNTING:
            return _COUNTING[self.kind].format(self.least)
        return _NAMING[self.kind].format(*(_named(tiles, place) for place in self.places))


def _named(tiles: Sequence[str], place: int) -> str:
    return tiles[place] if tiles.count(tiles[place]) == 1 else f"{tiles[place]} (tile {place + 1})"


def coloring_in_words(tiles: Sequence[str], coloring: str) -> str:
    names = {"Y": "yellow", "G": "green"}
    parts = [f"{_named(tiles, place)} {names[shade]}" for place, shade in enumerate(coloring) if shade in names]
    return ", ".join([*parts, "the rest gray"] if "B" in coloring else parts) if parts else _NAMING["="]


def _every_condition(length: int) -> Iterator[Condition]:
    for kind in _NAMING:
        marks = kind.lstrip("=")
        for places in permutations(range(length), len(marks)):
            if all(marks[at - 1] != marks[at] or places[at - 1] < places[at] for at in range(1, len(marks))):
                yield Condition(kind, places)
    yield from (Condition(kind, least=least) for kind, least in _COUNTS)


def conditions_for(colorings: Sequence[str], length: int) -> tuple[list[Condition], Array]:
    """Those that pick out different colorings, "otherwise" first, and [conditions, colorings] which each picks."""
    shades = np.array([list(coloring) for coloring in colorings], str).reshape(-1, length)
    distinct: dict[bytes, tuple[Condition, Array]] = {}
    for condition in _every_condition(length):
        is_met = condition.holds(shades)
        if is_met.any() or not condition.kind:
            distinct.setdefault(is_met.tobytes(), (condition, is_met))
    conditions, masks = zip(*distinct.values(), strict=True)
    return list(conditions), np.array(masks)
