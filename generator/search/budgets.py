"""The steps of the search, and the budgets made of them. Builds, commands and the browser all go by this file.

With equal weights, a step leaves a proven result alone. Otherwise it looks for a lower total within the limit of
guesses, and where the result can still lose, for a lower total with no limit. With weights, a step's result takes the
place of the one before.
"""

from enum import StrEnum
from typing import NamedTuple

EVERY_GUESS = 2**20 - 1
NO_NODE_LIMIT = 2**62
LONGEST_GAME = 100
"""What "no limit" comes to."""

Turn = tuple[int, int]
"""The guesses tried at a turn, and the size of the pool that they are chosen from."""

LOSS_COST = 100
"""On a list with weights, a game that is not won within the limit costs this many more guesses."""


FAMILIAR_GAIN = 100
"""On a list with weights, an unfamiliar word is played only if it saves a guess once in so many games."""


class WeightedTurn(NamedTuple):
    """How one turn is searched on a list with weights: first among the familiar words, and then among the others."""

    width: int
    pool: int
    """The guesses that are weighed: this many for their letters, and half as many of the likeliest words."""
    patience: int = 1
    """Guesses that walk into a trap do not use up the width, but no more than so many are tried."""
    rare_excess: int = 0
    """A rare probe is looked for only if the best so far is this far above a probe's floor, in 1/256 of a guess."""
    margin: int = 0
    """A guess is tried if its estimate is within this of the best so far, in 1/256 of a guess."""


class Step(NamedTuple):
    name: str
    normal: tuple[Turn, ...]
    """The turns from a position on, in normal mode. The last entry serves every later turn."""
    hard: tuple[Turn, ...]
    weighted: tuple[WeightedTurn, ...] = ()
    """Empty if the step is not for lists with weights."""
    most_words: tuple[int, int] = (EVERY_GUESS, EVERY_GUESS)
    """It passes over larger positions: with equal weights, and with weights."""
    only_if_losing: bool = False
    """Whether it is only for results that can lose."""
    most_overrun: int = LONGEST_GAME + 1
    """It searches with no limit only where the result passes the limit by at most this many guesses."""
    only_if_decided: bool = False
    """Whether it passes over results that can lose, unless that is proven."""

    def turns(self, hard: bool) -> tuple[Turn, ...]:
        return self.hard if hard else self.normal

    @property
    def is_exhaustive(self) -> bool:
        """Only such a step can prove a total."""
        return self.normal[-1][0] == EVERY_GUESS


Allowance = tuple[Step, int | None]
"""A step, and the nodes that it may spend on each search of a position. A node is one word sorted by one guess."""

# Late turns are narrow, or a list whose games run long would take exponential time.
_LATE = ((2, 8), (1, 4), (1, 1))
_NARROW_HARD = ((6, 50), (4, 12), *_LATE)
_EVERY_TURN = ((EVERY_GUESS, EVERY_GUESS),)

NARROW = Step(
    "narrow",
    normal=((12, 300), (8, 60), (4, 8), *_LATE),
    hard=((10, 300), *_NARROW_HARD),
    weighted=(WeightedTurn(1, 24, 2, 32), WeightedTurn(1, 8, 2, 256), WeightedTurn(1, 4, 1, 256)),
)
SAFER = Step(
    "safer",
    normal=((100, 1000), (20, 200), (8, 30), *_LATE),
    hard=((150, 2000), *_NARROW_HARD),
    only_if_losing=True,
    most_overrun=0,
)
WIDE = Step(
    "wide",
    normal=((120, 1500), (30, 400), (8, 16), *_LATE),
    hard=((80, 2000), (60, 2000), (20, 200), *_LATE),
    weighted=(WeightedTurn(8, 160, 12, margin=8), WeightedTurn(2, 24, 3, 64), WeightedTurn(1, 8, 2, 256)),
    most_overrun=4,  # Its cost multiplies with every turn.
)
RESCUE = SAFER._replace(name="rescue")
"""Asks only whether a position can be won in time: see rescue.py."""
EXHAUSTIVE = Step("exhaustive", _EVERY_TURN, _EVERY_TURN, (WeightedTurn(EVERY_GUESS, EVERY_GUESS, EVERY_GUESS),))
CHECK = Step("check", _EVERY_TURN, _EVERY_TURN)
"""An exhaustive search that only finds out whether a result is the best. The browser could not find its strategies."""
SHORTENING = Step("shortening", _EVERY_TURN, _EVERY_TURN)
"""A look for the same total with a shorter worst case."""
SHORTENING_NODES = 10_000_000

LIVE_WIDE = WIDE._replace(most_words=(60, 800))
"""As wide a search as a phone can finish."""
SMALL_WIDE = WIDE._replace(most_words=(0, 20))
"""With weights, every opener's small positions get this: the narrow step misjudges them most, and they cost little."""
BROWSER_STEPS, BROWSER_NODES = (NARROW, SAFER, LIVE_WIDE), 400_000_000
"""The browser counts all its work in nodes, the making of shortlists too: see engine/search.js."""
SAFE_TURNS = (((8, 20), (10, 60), (16, 300)), ((20, 60), (24, 400), (1500, 1500)))
"""RESCUE's shortlists of safe guesses, narrow and wide. Each has a Turn for 3, 4, and 5 or more guesses left.

A position's only winning guess may be far down the list.
"""
RESCUE_NODES, BRIEF_RESCUE_NODES = 50_000_000, 1_000_000
"""What RESCUE may spend on a position of an opener: while the opener may still always win, and after that."""

GROWTH = {False: (0, 1.2, 1.7), True: (0, 2.5, 4)}
"""By hard mode, then gray, yellow, green: a tile multiplies a bucket's estimated excess by 1 + growth / length."""
PATIENCE = 8
"""Guesses that walk into a trap do not use up the width, but the search stops after this many widths of them."""
MOST_LIVE_WORDS = 1200
"""Past this many equally likely words, advice made on demand falls back on bits."""
MOST_PAIRED_WORDS = 26
"""Up to this many words, a narrow search ranks every guess by its floor."""


class Budget(NamedTuple):
    """What `solve` spends on each position."""

    steps: tuple[Allowance, ...]
    positions_a_job: int | None = None
    """The positions of one job share a memo, so where nodes are limited, this can affect the results."""
    words_a_job: int | None = None
    """The same, counted in words."""
    rescue_nodes: int | None = None
    """With this, a job is one opener's positions, and those that can lose are rescued before the steps."""
    is_avoiding: bool = False
    """With equal weights, whether the next guess must not be an avoided word."""
    only_familiar: bool = False
    """With weights, whether the next guess must be a familiar word."""
    ignores_weights: bool = False


NARROW_PASS = Budget(((NARROW, None),))
"""For sheets, and for the estimates that order the proofs."""
FIRST_PASS = Budget(((NARROW, None), (SMALL_WIDE, None)))
"""For every position of every opener."""
SUBSTITUTES = Budget(((NARROW, None), (SAFER, 30_000_000), (RESCUE, 30_000_000)), 256, is_avoiding=True)
"""For an opener's position whose best guess is an avoided word."""
LIVE = Budget(
    (
        (NARROW, 80_000_000),
        (SAFER, 80_000_000),
        (CHECK, 3_000_000),
        (LIVE_WIDE, 80_000_000),
        (RESCUE, 80_000_000),  # Last, so that it changes only what the browser leaves able to lose.
    ),
    positions_a_job=1,
)
"""For a position that is not part of an opener's strategy. The nodes only stop lists whose games run long."""
AFTER_PAIRS = LIVE._replace(positions_a_job=1024)
EXACT = Budget(((EXHAUSTIVE, None),), positions_a_job=1)
BEFORE_A_PROOF = Budget(((NARROW, 20_000_000), (RESCUE, 30_000_000)))


class GuaranteeBudget(NamedTuple):
    rescue_nodes: int
    """For finding out whether a position can be won in time."""
    lowering: tuple[Allowance, ...]
    """For lowering its total after that."""


# Few guesses keep a tight limit, so the wide search misses more than usual, and a proof is quick.
GUARANTEE = GuaranteeBudget(RESCUE_NODES, ((NARROW, None), (WIDE, None), (EXHAUSTIVE, 30_000_000), (SHORTENING, None)))
EXACT_GUARANTEE = GUARANTEE._replace(rescue_nodes=NO_NODE_LIMIT)
BUILD_GUARANTEE = GuaranteeBudget(10_000_000, ((NARROW, 10_000_000), (EXHAUSTIVE, 10_000_000)))


class Effort(StrEnum):
    QUICK = "quick"
    STANDARD = "standard"
    THOROUGH = "thorough"


class LeaderBudget(NamedTuple):
    """What the best openers' positions get after the first pass."""

    leaders: int
    """About how many openers lead, besides the popular ones."""
    equal: tuple[Allowance, ...]
    """The steps with equal weights."""
    weighted: tuple[Allowance, ...] = ((LIVE_WIDE, None),)
    rescue_nodes: int = RESCUE_NODES
    """The other openers get these too."""

    def among_traps(self) -> "LeaderBudget":
        """Where most good openers can lose, a search mostly fails on many words, or where RESCUE has failed."""
        return self._replace(equal=((EXHAUSTIVE._replace(most_words=(100, 0), only_if_decided=True), 5_000_000),))


def _proving(nodes: int) -> tuple[Allowance, ...]:
    return ((EXHAUSTIVE, nodes), (SHORTENING, 5_000_000), (WIDE, 80_000_000))


STANDARD = LeaderBudget(390, _proving(5_000_000))
THOROUGH = LeaderBudget(3000, _proving(30_000_000), rescue_nodes=5 * RESCUE_NODES)
