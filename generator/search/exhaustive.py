"""The bridge to the exhaustive search's kernels, and the means to stop such a search and take it up again."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np

from generator.game.bits import Array
from generator.game.buckets import buckets_of
from generator.search.kernels.exact.allocation import make_prover
from generator.search.kernels.exact.openers import bound_openers
from generator.search.kernels.exact.state import TURNS, Prover, Tuning
from generator.search.kernels.exact.strategies import NO_LIMIT, find_best_strategies
from generator.search.kernels.tables import Tables
from generator.search.positions import Positions

TUNING = Tuning()
_WORK_A_NODE = 128
_MOST_FACTS_KEPT = 40_000


@dataclass
class Checkpoint:
    """Where an exhaustive search stopped when its time ran out. Stored as a bookmark, it lets a later one go on."""

    facts: Array
    """[any, 3] as `Prover.facts`, the newest last. They are true of any search, so they can do no harm."""
    rivals: int = 0
    """The guesses that the sieve left to try when the open position was first looked at."""
    waiting: int = 0
    """Those of them that are still to be tried."""
    is_stopped: bool = False
    is_due: Array = field(default_factory=lambda: np.zeros(1, np.int64))

    @classmethod
    def at(cls, bookmark: Array) -> "Checkpoint":
        if not len(bookmark):
            return cls(np.zeros((0, 3), np.int64))
        numbers = bookmark.ravel()
        return cls(numbers[2 : 2 + (len(numbers) - 2) // 3 * 3].reshape(-1, 3).copy(), *numbers[:2].tolist())

    @property
    def bookmark(self) -> Array:
        numbers = np.concatenate([[self.rivals, self.waiting], self.facts.ravel()])
        return np.pad(numbers, (0, len(numbers) % 2)).reshape(-1, 2)

    @property
    def share_done(self) -> float:
        return 1 - self.waiting / self.rivals if self.rivals else 0.0

    @contextmanager
    def due_after(self, seconds: float) -> Iterator[None]:
        timer = threading.Timer(min(seconds, threading.TIMEOUT_MAX), self.is_due.fill, [1])
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def clear(self) -> None:
        """The open position is proven."""
        self.facts, self.rivals, self.waiting = self.facts[:0], 0, 0

    def note(self, prover: Prover) -> None:
        facts = np.concatenate([self.facts, prover.facts[: prover.run["facts"][0]]])[::-1]
        newest = np.sort(np.unique(facts[:, 1], return_index=True)[1])[:_MOST_FACTS_KEPT]
        self.facts = np.ascontiguousarray(facts[newest][::-1])
        first, self.is_stopped = prover.nodes[0], True
        if first["rivals"]:
            waiting = int(first["trials"] + first["unsifted"]) + 1
            self.rivals, self.waiting = max(self.rivals, int(first["rivals"]), waiting), waiting


def search_exhaustively(
    tables: Tables,
    memo: Array,
    hard: bool,
    positions: Positions,
    budgets: Array,
    guesses_left: Array,
    aim: int,
    nodes: int | None,
    checkpoint: Checkpoint | None,
) -> tuple[Array, Array, Array]:
    """The moves of the best strategies under the budgets, their number a position, and where the search ended."""
    checkpoint = checkpoint or Checkpoint.at(np.zeros(0))
    prover = make_prover(tables, memo, hard, int(positions.sizes.max()), checkpoint.is_due, TUNING)
    moves, path = np.empty(positions.sizes.sum(), np.uint32), np.empty((TURNS, 3), np.int64)
    counts, finished = np.zeros(len(positions), np.int64), np.zeros(len(positions), bool)
    work = nodes * _WORK_A_NODE if nodes else NO_LIMIT
    find_best_strategies(
        prover, positions.boards, budgets, guesses_left, aim, work, checkpoint.facts, path, moves, counts, finished
    )
    if prover.run["is_stopped"][0]:
        checkpoint.note(prover)
    return moves, counts, finished


def raise_bounds(
    tables: Tables, memo: Array, hard: bool, openers: Array, guesses: int, budget: int, nodes: int
) -> tuple[Array, int]:
    """Lower bounds on the openers' totals within so many guesses, and how many were searched: see `bound_openers`."""
    answers = len(tables.answer_guess)
    prover = make_prover(tables, memo, hard, answers, np.zeros(1, np.int64), TUNING)
    buckets = np.diff(buckets_of(tables.by_guess[openers, :answers]).first)
    floors, bounds = 3 * answers - buckets - np.isin(openers, tables.answer_guess), np.empty(len(openers), np.int64)
    searched = bound_openers(prover, openers.astype(np.int64), floors, guesses, budget, nodes * _WORK_A_NODE, bounds)
    return bounds, searched
