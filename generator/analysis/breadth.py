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
STANDARD = Breadth(normal=((18, 200), (6, 60), (4, 8), *_LATE), hard=((20, 120), (6, 30), (4, 12), *_LATE))
WIDE = Breadth(normal=((80, 800), (16, 200), (8, 16), *_LATE), hard=((250, 1500), (16, 100), (6, 20), *_LATE))
RESCUE = Breadth(normal=((100, 1000), (20, 200), (8, 30), *_LATE), hard=((200, 2000), (12, 60), (6, 20), *_LATE))
"""For a position where a narrower search found no way to win within the limit."""
EXHAUSTIVE = Breadth(normal=((EVERY_GUESS, EVERY_GUESS),), hard=((EVERY_GUESS, EVERY_GUESS),))
BREADTHS = (STANDARD, WIDE, RESCUE, EXHAUSTIVE)


class Effort(StrEnum):
    QUICK = "quick"
    STANDARD = "standard"
    THOROUGH = "thorough"
