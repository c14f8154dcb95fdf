"""How widely the search looks. The browser's search reads these figures too."""

from enum import StrEnum
from typing import NamedTuple

EVERY_GUESS = 2**20 - 1

Turn = tuple[int, int]
"""The guesses tried at a turn, and the size of the pool that they are chosen from."""


class Breadth(NamedTuple):
    """The turns from a position on, in each mode. The last entry serves every later turn."""

    normal: tuple[Turn, ...]
    hard: tuple[Turn, ...]

    def turns(self, hard: bool) -> tuple[Turn, ...]:
        return self.hard if hard else self.normal


# Late turns are narrow, or a list whose games run long would take exponential time.
_LATE = ((2, 8), (1, 4), (1, 1))
_STANDARD_HARD = ((6, 50), (4, 12), *_LATE)
STANDARD = Breadth(normal=((12, 300), (8, 60), (4, 8), *_LATE), hard=((10, 300), *_STANDARD_HARD))
WIDE = Breadth(normal=((120, 1500), (30, 400), (8, 16), *_LATE), hard=((80, 2000), (60, 2000), (20, 200), *_LATE))
RESCUE = Breadth(normal=((100, 1000), (20, 200), (8, 30), *_LATE), hard=((150, 2000), *_STANDARD_HARD))
"""For a position where a narrower search found no way to win within the limit."""
EXHAUSTIVE = Breadth(normal=((EVERY_GUESS, EVERY_GUESS),), hard=((EVERY_GUESS, EVERY_GUESS),))
BREADTHS = (STANDARD, WIDE, RESCUE, EXHAUSTIVE)

GROWTH = {False: (0, 1.2, 1.7), True: (0, 2.5, 4)}
"""By hard mode, then gray, yellow, green: a tile multiplies a bucket's estimated excess by 1 + growth / length."""
PATIENCE = 8
"""Guesses that walk into a trap do not use up the width, but the search stops after this many widths of them."""
MOST_LIVE_WORDS = 1200
"""Past this many words left, advice made on demand falls back on bits."""
MOST_PAIRED_WORDS = 26
"""Up to this many words, a narrow search ranks every guess by its floor."""


class Effort(StrEnum):
    QUICK = "quick"
    STANDARD = "standard"
    THOROUGH = "thorough"
