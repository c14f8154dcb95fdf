"""How a position is searched, harder and harder. Builds, commands and the browser all follow these steps in order.

A step leaves a proven result alone. Otherwise it looks for a lower total within the limit of guesses, and where the
result can still lose, for a lower total with no limit. Callers differ only in how much they spend on each step.
"""

from enum import StrEnum
from typing import NamedTuple

EVERY_GUESS = 2**20 - 1
LONGEST_GAME = 100
"""What "no limit" comes to."""

Turn = tuple[int, int]
"""The guesses tried at a turn, and the size of the pool that they are chosen from."""

LOSS_COST = 100
"""On a list with weights, a game that is not won within the limit costs this many more guesses."""


class WeightedTurn(NamedTuple):
    """How one turn is searched on a list with weights, in either mode."""

    width: int
    pool: int
    """The guesses that are weighed: this many for their letters, and half as many of the likeliest words."""
    scanned: int = EVERY_GUESS
    """The pool comes from so many of the legal guesses, the most familiar."""
    margin: int = 0
    """A guess is tried if its estimate is within this of the best so far, in 1/256 of a guess."""
    slack: int = 0
    """A gain in cost that is not worth looking for. A whole list weighs between 2**30 and 2**31."""


class Step(NamedTuple):
    name: str
    normal: tuple[Turn, ...]
    """The turns from a position on, in normal mode. The last entry serves every later turn."""
    hard: tuple[Turn, ...]
    weighted: tuple[WeightedTurn, ...]
    """Empty if the step is not for lists with weights."""
    command_nodes: int
    """What `next` may spend on it. A node is one word sorted by one guess."""
    browser_nodes: int
    """The browser counts all its work in nodes, the making of shortlists too: see engine/shortlist.js."""
    only_if_losing: bool = False
    """Whether it is only for results that can lose."""
    most_overrun: int = LONGEST_GAME + 1
    """It searches with no limit only where the result passes the limit by at most this many guesses."""

    def turns(self, hard: bool) -> tuple[Turn, ...]:
        return self.hard if hard else self.normal

    @property
    def is_exhaustive(self) -> bool:
        """Only such a step can prove a total."""
        return self.normal[-1][0] == EVERY_GUESS


# Late turns are narrow, or a list whose games run long would take exponential time.
_LATE = ((2, 8), (1, 4), (1, 1))
_NARROW_HARD = ((6, 50), (4, 12), *_LATE)

NARROW = Step(
    "narrow",
    normal=((12, 300), (8, 60), (4, 8), *_LATE),
    hard=((10, 300), *_NARROW_HARD),
    weighted=(
        WeightedTurn(1, 48, slack=2**16),
        WeightedTurn(1, 12, 3200, slack=2**16),
        WeightedTurn(1, 4, 3200, slack=2**16),
    ),
    command_nodes=80_000_000,
    browser_nodes=150_000_000,
)
RESCUE = Step(
    "rescue",
    normal=((100, 1000), (20, 200), (8, 30), *_LATE),
    hard=((150, 2000), *_NARROW_HARD),
    weighted=(),
    command_nodes=80_000_000,
    browser_nodes=30_000_000,
    only_if_losing=True,
    most_overrun=0,
)
"""In Python, rescue.py takes this step, and uses these widths on small positions that it knows can be won."""
WIDE = Step(
    "wide",
    normal=((120, 1500), (30, 400), (8, 16), *_LATE),
    hard=((80, 2000), (60, 2000), (20, 200), *_LATE),
    weighted=(
        WeightedTurn(12, 300, margin=8),
        WeightedTurn(2, 40, slack=2**12),
        WeightedTurn(1, 12, 3200, slack=2**12),
    ),
    command_nodes=80_000_000,
    browser_nodes=60_000_000,
    most_overrun=4,  # Its cost multiplies with every turn.
)
EXHAUSTIVE = Step(
    "exhaustive",
    normal=((EVERY_GUESS, EVERY_GUESS),),
    hard=((EVERY_GUESS, EVERY_GUESS),),
    weighted=(WeightedTurn(EVERY_GUESS, EVERY_GUESS),),
    command_nodes=12_000_000,
    browser_nodes=30_000_000,
)
ESCALATION = (NARROW, RESCUE, WIDE, EXHAUSTIVE)

QUICK_PROOF = EXHAUSTIVE._replace(name="quick proof", weighted=())
"""On a list where proving is quicker than widening, a build does it first."""
SHORTENING = EXHAUSTIVE._replace(name="shortening", weighted=(), command_nodes=10_000_000)
"""A brief look for the same total with a shorter worst case. It follows the search of a whole opener, proven or not."""

SAFE_TURNS = (((8, 20), (10, 60), (16, 300)), ((20, 60), (24, 400), (100, 1500)), ((8, 20), (10, 60), (1500, 1500)))
"""RESCUE's shortlists of safe guesses. Each has a Turn for 3, 4, and 5 or more guesses left.

They are narrow, wide, and wide at the start alone: a position's only winning guess may be far down the list.
"""
RESCUE_NODES = (30_000_000, 150_000_000)
"""What RESCUE may spend on a position: at a first try, and at a second."""

GROWTH = {False: (0, 1.2, 1.7), True: (0, 2.5, 4)}
"""By hard mode, then gray, yellow, green: a tile multiplies a bucket's estimated excess by 1 + growth / length."""
PATIENCE = 8
"""Guesses that walk into a trap do not use up the width, but the search stops after this many widths of them."""
WEIGHTED_PATIENCE = 3
MOST_LIVE_WORDS = 1200
"""Past this many equally likely words, advice made on demand falls back on bits."""
MOST_PAIRED_WORDS = 26
"""Up to this many words, a narrow search ranks every guess by its floor."""


class Effort(StrEnum):
    QUICK = "quick"
    STANDARD = "standard"
    THOROUGH = "thorough"
