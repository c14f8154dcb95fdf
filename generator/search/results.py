"""What is known of each of some positions: a strategy, what it costs, and a cost that no strategy can beat.

A strategy's *cost* is its total, plus CAN_LOSE if it can pass the limit of guesses, so any that always wins beats any
that does not. On a list with weights it is the weighted total, plus LOSS_COST times the weight that is lost.

A result is proven when its cost meets its bound. Results merge by keeping the better of each, so work
can be stopped, resumed, shared out and combined in any order.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from generator.errors import UserError
from generator.game.bits import Array
from generator.search.budgets import LONGEST_GAME

CAN_LOSE = 2**60
NOT_FOUND = 2**61
LENGTHS_COUNTED = 9

RESULT = np.dtype(
    [
        ("cost", "<i8"),
        ("bound", "<i8"),
        ("weighted_total", "<i8"),  # Each word's guesses times its weight. Equal weights count as 1.
        ("guess", "<u4"),
        ("total", "<u4"),
        ("worst", "<u4"),
        ("move_count", "<u4"),
        ("lengths", "<u4", LENGTHS_COUNTED),  # The weight won with 1, 2, ... guesses; the last takes the rest too.
    ]
)
"""Guesses are counted from the position on."""


@dataclass(frozen=True)
class Results:
    records: Array
    """A RESULT a position."""
    moves: Array
    """Their strategies, one after another, as kernels/strategies.py writes them."""

    @classmethod
    def unknown(cls, count: int) -> "Results":
        records = np.zeros(count, RESULT)
        records["cost"] = NOT_FOUND
        return cls(records, np.zeros(0, np.uint32))

    @classmethod
    def joined(cls, parts: Sequence["Results"]) -> "Results":
        parts = [cls.unknown(0), *parts]
        return cls(np.concatenate([part.records for part in parts]), np.concatenate([part.moves for part in parts]))

    def __len__(self) -> int:
        return len(self.records)

    def __getitem__(self, chosen: Array | slice) -> "Results":
        records = np.ascontiguousarray(self.records[chosen])
        counts = records["move_count"].astype(np.int64)
        places = np.repeat(self._move_ends[chosen] - np.cumsum(counts), counts)
        places += np.arange(len(places), dtype=np.uint32)
        return Results(records, self.moves[places])

    @cached_property
    def _move_ends(self) -> Array:
        return np.cumsum(self.records["move_count"], dtype=np.int64)

    @property
    def is_found(self) -> Array:
        return np.asarray(self.records["cost"] < NOT_FOUND)

    @property
    def can_lose(self) -> Array:
        """True too where nothing is found, and never otherwise on a list with weights, where a loss has a price."""
        return np.asarray(self.records["cost"] >= CAN_LOSE)

    @property
    def has_no_sure_win(self) -> Array:
        """Whether it is proven that every strategy can lose."""
        return np.asarray(self.records["bound"] >= CAN_LOSE)

    @property
    def is_undecided(self) -> Array:
        """Whether it can lose, with no proof that every strategy can."""
        return np.asarray(self.can_lose & ~self.has_no_sure_win)

    @property
    def is_proven(self) -> Array:
        return np.asarray(self.records["cost"] == self.records["bound"])

    def all_found(self) -> "Results":
        """These results, if every position has one."""
        if not self.is_found.all():
            raise UserError(
                f"These words say so little about each other that no strategy ends within {LONGEST_GAME} guesses. "
                "Use `rank`, or build with --effort quick, which go by bits."
            )
        return self

    def with_bounds(self, bounds: Array | int) -> "Results":
        records = self.records.copy()
        records["bound"] = bounds
        return Results(records, self.moves)

    def replaced(self, at: Array, other: "Results") -> "Results":
        """By masks, since a build's indexes of every move would take several times the memory of the moves."""
        records, is_new = self.records.copy(), np.zeros(len(self), bool)
        records[at], is_new[at] = other.records, True
        is_new_move = np.repeat(is_new, records["move_count"])
        moves = np.empty(len(is_new_move), self.moves.dtype)
        moves[~is_new_move] = self.moves[np.repeat(~is_new, self.records["move_count"])]
        moves[is_new_move] = other[np.argsort(at)].moves
        return Results(records, moves)

    def merged(self, other: "Results", at: Array | None = None) -> "Results":
        """The lower cost and the higher bound of each. `other` is for the positions `at`, or else for all.

        Of two equal costs the shorter worst case stays, and otherwise this one.
        """
        at = np.arange(len(self)) if at is None else at
        own, new = self.records[at], other.records
        is_better = (new["cost"] < own["cost"]) | ((new["cost"] == own["cost"]) & (new["worst"] < own["worst"]))
        merged = self.replaced(at[is_better], other[is_better])
        merged.records["bound"][at] = np.maximum(own["bound"], new["bound"])
        return merged
