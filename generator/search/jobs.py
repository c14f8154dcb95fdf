"""The heavy work, as plain data. Jobs can run in any order, on any thread or machine.

A job's output depends only on the job and the game's words, so it can be cached. The jobs of `prove` are the exception:
how far they get depends on the machine and the memo.
"""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from generator.game.bits import Array
from generator.search.budgets import BEFORE_A_PROOF, EXHAUSTIVE, LONGEST_GAME, RESCUE, SHORTENING, Budget
from generator.search.exhaustive import Checkpoint, raise_bounds
from generator.search.kernels.most_bits import find_most_bits
from generator.search.kernels.recall import IMPOSSIBLE
from generator.search.kernels.tables import ANY_GUESS, NOT_AVOIDED, Tables, make_scratch
from generator.search.kernels.weighted_most_bits import find_weighted_most_bits
from generator.search.positions import Positions
from generator.search.rescue import rescue, rescue_opener
from generator.search.results import CAN_LOSE, Results
from generator.search.steps import Solver, make_memo

_MOST_WORDS_TOGETHER = 1600
_JOB_MEMO_BITS = 18


class Workspace(NamedTuple):
    """What the jobs of one game share, across modes and threads."""

    tables: Tables
    memo: Array


class Job(Protocol):
    @property
    def size(self) -> int:
        """Roughly how long it takes, compared with others of its kind."""

    def run(self, workspace: Workspace) -> tuple[Array, ...]: ...


@dataclass(frozen=True)
class _PositionsJob:
    positions: Positions

    @property
    def size(self) -> int:
        return int(self.positions.sizes.sum())


@dataclass(frozen=True)
class MostBitsJob(_PositionsJob):
    """Gives a MOST_BITS record for each position: its most informative legal guess."""

    known: Array
    """Blank records, or the best among more guesses, which stand wherever they are still legal."""
    hard: bool
    is_avoiding: bool = False

    def run(self, workspace: Workspace) -> tuple[Array, ...]:
        tables, found, among = workspace.tables, self.known.copy(), NOT_AVOIDED if self.is_avoiding else ANY_GUESS
        find = find_weighted_most_bits if len(tables.weights) else find_most_bits
        find(tables, make_scratch(tables), self.positions.boards, self.hard, among, found)
        return (found,)


@dataclass(frozen=True)
class SearchJob(_PositionsJob):
    """Gives the two arrays of `known`, improved by the budget's steps."""

    known: Results
    hard: bool
    limit: int
    budget: Budget

    def run(self, workspace: Workspace) -> tuple[Array, ...]:
        (tables, memo), budget, results = workspace, self.budget, self.known
        if budget.ignores_weights:
            tables = tables._replace(weights=tables.weights[:0])
        # With a shared memo, how far a number of nodes goes would depend on the other jobs.
        if budget.rescue_nodes or any(nodes for _, nodes in budget.steps):
            memo = make_memo(_JOB_MEMO_BITS)
        solver = Solver(tables, memo, self.hard, self.limit, budget.is_avoiding, budget.only_familiar)
        if budget.rescue_nodes:
            results = rescue_opener(solver, self.positions, results, budget.rescue_nodes)
        results = _take_steps(solver, self.positions, results, budget)
        return results.records, results.moves


@dataclass(frozen=True)
class ProofJob(_PositionsJob):
    """Proves equally weighted positions in turn, until all are proven or `seconds` have passed.

    It gives the two arrays of `known`, improved; a bookmark in the first position that is still open; and, as an array
    of one float, the share of that position's work that is done.
    """

    known: Results
    hard: bool
    limit: int
    seconds: float
    bookmark: Array
    """[any, 2] int64: where an earlier job of this algorithm version left the first open position. Empty to begin."""

    def run(self, workspace: Workspace) -> tuple[Array, ...]:
        checkpoint, results = Checkpoint.at(self.bookmark), self.known
        solver = Solver(*workspace, self.hard, self.limit, checkpoint=checkpoint)
        with checkpoint.due_after(self.seconds):
            for at in _groups(self.positions, np.flatnonzero(~results.is_proven)):
                positions, found = self.positions[at], results[at]
                # A total to beat makes the proof quicker. Where there is a bookmark, one was looked for already.
                for step in () if len(checkpoint.facts) else BEFORE_A_PROOF.steps:
                    found = _take_steps(solver, positions, found, Budget((step,)))
                found = solver.improve(positions, found, EXHAUSTIVE)
                proven = np.flatnonzero(found.is_proven)
                found = found.merged(solver.improve(positions[proven], found[proven], SHORTENING), proven)
                results = results.merged(found, at)
                if found.is_proven.all() or not checkpoint.is_due[0]:
                    checkpoint.clear()
                if checkpoint.is_due[0]:
                    break
        bookmark = checkpoint.bookmark if len(checkpoint.facts) else self.bookmark[:0]
        return results.records, results.moves, bookmark, np.array([checkpoint.share_done])


@dataclass(frozen=True)
class BoundJob:
    """Raises lower bounds on equally weighted openers' costs, so that they pass `cost` if they can.

    It gives the bounds, and marks the openers that it searched. Each may take `nodes`, and once they have taken that
    many together, the rest are left.
    """

    openers: Array
    known: Array
    """Their bounds so far."""
    hard: bool
    limit: int
    cost: int
    nodes: int

    @property
    def size(self) -> int:
        return len(self.openers)

    def run(self, workspace: Workspace) -> tuple[Array, ...]:
        bounds, is_searched = self.known.copy(), np.zeros(self.size, bool)
        if len(at := np.flatnonzero(bounds < CAN_LOSE)):
            found, is_searched[at] = self._raised(workspace, at, self.limit, min(self.cost + 1, IMPOSSIBLE))
            bounds[at] = np.maximum(bounds[at], np.where(found < IMPOSSIBLE, found, CAN_LOSE))
        # To come after another that can lose, an opener must also have a higher total. Lifting the limit raises none.
        if len(at := np.flatnonzero((bounds >= CAN_LOSE) & (bounds <= self.cost))):
            budget = min(self.cost + 1 - CAN_LOSE, IMPOSSIBLE)
            found, is_searched[at] = self._raised(workspace, at, LONGEST_GAME, budget)
            bounds[at] = np.maximum(bounds[at], CAN_LOSE + found)
        return bounds, is_searched

    def _raised(self, workspace: Workspace, at: Array, guesses: int, budget: int) -> tuple[Array, Array]:
        bounds, searched = raise_bounds(*workspace, self.hard, self.openers[at], guesses, budget, self.nodes)
        return bounds, np.arange(len(at)) < searched


def _take_steps(solver: Solver, positions: Positions, results: Results, budget: Budget) -> Results:
    for step, nodes in budget.steps:
        if step == RESCUE:
            results = rescue(solver, positions, results, nodes)
        else:
            results = solver.improve(positions, results, step, nodes)
        if not results.is_found.any():
            break  # A later step costs more, and would fare no better.
    return results


def _groups(positions: Positions, at: Array) -> list[Array]:
    """Small positions go together, since each call costs a millisecond. A large one goes alone."""
    sizes = positions.sizes[at].astype(np.int64)
    is_large = sizes > _MOST_WORDS_TOGETHER // 4
    group = np.cumsum(sizes) // _MOST_WORDS_TOGETHER + np.cumsum(is_large | np.roll(is_large, 1))
    return np.split(at, np.flatnonzero(np.diff(group)) + 1) if len(at) else []
