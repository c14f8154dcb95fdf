"""The search for the fewest guesses, as Python sees it: outcomes that each wider search may improve."""

import hashlib

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.breadth import BREADTHS, EXHAUSTIVE, RESCUE, STANDARD, WIDE, Breadth
from generator.analysis.kernels.outcomes import NO_NODE_LIMIT, OUTCOME, Games, search_positions
from generator.analysis.kernels.search import IMPOSSIBLE, STAGE, Search
from generator.analysis.kernels.shortlist import make_estimates
from generator.analysis.kernels.split import BUCKET_FIELDS
from generator.analysis.kernels.tables import Tables, make_scratch

LONGEST_GAME = 100
"""What "no limit" comes to."""
_MOST_WIDE_OVERRUN = 4


def blank_outcomes(count: int) -> Array:
    outcomes = np.zeros(count, OUTCOME)
    outcomes["total"], outcomes["worst"] = IMPOSSIBLE, LONGEST_GAME + 1
    return outcomes


def is_found(outcomes: Array) -> Array:
    return np.asarray(outcomes["total"] < IMPOSSIBLE)


def _stages(breadth: Breadth, hard: bool, guesses_left: int) -> Array:
    turns = breadth.turns(hard)
    stages = np.zeros(guesses_left + 1, STAGE)
    for turn in range(len(stages)):
        ahead = turns[min(turn, len(turns) - 1) :]
        salt = hashlib.sha256(repr((ahead, guesses_left - turn)).encode()).digest()[:8]
        stages[turn] = (guesses_left - turn, *ahead[0], int.from_bytes(salt, "little", signed=True))
    return stages


class Solver:
    """Searches positions that have `guesses_left` guesses to go. Threads may share one.

    Positions are records with a `guess`, a `coloring` and a `size`.
    """

    def __init__(self, tables: Tables, hard: bool, guesses_left: int, memo_bits: int = 20) -> None:
        self.tables, self.hard, self.guesses_left = tables, hard, max(0, guesses_left)
        self._memo = np.zeros((2**memo_bits, 2), np.int64)
        self._estimates = make_estimates(len(tables.answer_guess), tables.letters.tiles.shape[1], hard)

    def solve(self, positions: Array, breadth: Breadth = STANDARD, nodes: int = NO_NODE_LIMIT) -> Array:
        """An outcome for each position: within the limit where that is found, and otherwise without one."""
        return self.improve(positions, blank_outcomes(len(positions)), breadth, nodes)

    def improve(self, positions: Array, outcomes: Array, breadth: Breadth, nodes: int = NO_NODE_LIMIT) -> Array:
        """The outcomes, bettered where a search of this breadth can. Each search of a position gets `nodes`."""
        outcomes = outcomes.copy()
        is_open = ~outcomes["proven"]
        finished = self._attempt(positions, outcomes, is_open, breadth, True, nodes)
        is_open &= self.can_lose(outcomes)
        if breadth is WIDE:  # Its cost multiplies with every turn.
            is_open &= outcomes["worst"] <= self.guesses_left + _MOST_WIDE_OVERRUN
        finished &= self._attempt(positions, outcomes, is_open, breadth, False, nodes)
        # Every search rules out 2n - 1 before it settles for 2n.
        outcomes["proven"] |= (outcomes["total"] <= 2 * positions["size"]) & ~self.can_lose(outcomes)
        outcomes["proven"] |= positions["size"] <= 2
        if breadth is EXHAUSTIVE:
            outcomes["proven"] |= finished
        outcomes["proven"] &= is_found(outcomes)
        return outcomes

    def rescue(self, positions: Array, outcomes: Array, nodes: int = NO_NODE_LIMIT) -> Array:
        """The outcomes, after a harder try to win within the limit where they can lose."""
        outcomes = outcomes.copy()
        self._attempt(positions, outcomes, self.can_lose(outcomes) & ~outcomes["proven"], RESCUE, True, nodes)
        return outcomes

    def can_lose(self, outcomes: Array) -> Array:
        return np.asarray(outcomes["worst"] > self.guesses_left)

    def replay(self, positions: Array, outcomes: Array) -> Array:
        """[answers, turns] each answer's guesses under its position's outcome, padded with -1."""
        turns = int(outcomes["worst"].max())
        games = self._games()
        for recipe in np.unique(outcomes["recipe"]):
            chosen = outcomes["recipe"] == recipe
            breadth, is_limited = divmod(int(recipe), 2)
            budgets = outcomes["total"][chosen] + 1
            self._search(positions[chosen], budgets, BREADTHS[breadth], bool(is_limited), NO_NODE_LIMIT, games)
        return np.where(np.arange(turns) < games.lengths[:, None], games.played[:turns].T, -1)

    def _attempt(
        self, positions: Array, outcomes: Array, chosen: Array, breadth: Breadth, is_limited: bool, nodes: int
    ) -> Array:
        """Improve the chosen outcomes in place. The result is False where the nodes ran out."""
        finished = np.ones(len(positions), bool)
        if chosen.any():
            # Any strategy within the limit beats one that can lose.
            budgets = np.where(self.can_lose(outcomes) & is_limited, IMPOSSIBLE, outcomes["total"])[chosen]
            found, finished[chosen] = self._search(positions[chosen], budgets, breadth, is_limited, nodes)
            outcomes[np.flatnonzero(chosen)[is_found(found)]] = found[is_found(found)]
        return finished

    def _games(self) -> Games:
        count = len(self.tables.answer_guess)
        return Games(
            pending=np.empty((count, 5), np.int64),
            played=np.empty((LONGEST_GAME + 1, count), np.int32),
            lengths=np.zeros(count, np.uint8),
        )

    def _search(
        self,
        positions: Array,
        budgets: Array,
        breadth: Breadth,
        is_limited: bool,
        nodes: int,
        games: Games | None = None,
    ) -> tuple[Array, Array]:
        stages = _stages(breadth, self.hard, self.guesses_left if is_limited else LONGEST_GAME)
        answers, guesses = self.tables.by_answer.shape
        word_stack = np.empty(len(stages) * answers, np.uint32)
        number_stack = np.empty(len(stages) * (guesses + BUCKET_FIELDS * answers), np.int64)
        search = Search(self.hard, stages, self._memo, np.zeros(2, np.int64), self._estimates, word_stack, number_stack)
        rows = np.column_stack([positions["guess"], positions["coloring"], budgets]).astype(np.int64)
        found, finished = blank_outcomes(len(rows)), np.zeros(len(rows), bool)
        found["recipe"] = 2 * BREADTHS.index(breadth) + is_limited
        scratch = make_scratch(self.tables)
        search_positions(
            self.tables, scratch, search, games or self._games(), rows, nodes, self.guesses_left, found, finished
        )
        return found, finished
