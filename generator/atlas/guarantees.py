"""Strategies that win every game within a limit, or the finding that there is none.

Whether a limit can be kept does not depend on weights, so that is always settled as if they were equal.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.runtime.runner import Runner
from generator.search.budgets import NARROW, RESCUE, RESCUE_NODES, Allowance
from generator.search.jobs import SearchJob, Workshop
from generator.search.positions import Positions, positions_needing_moves
from generator.search.results import Results
from generator.search.solver import Solver, make_memo

_SIZES_IN_TURN = (12, 40, 120, 400, np.inf)
"""A loss is quickest to prove on few words, and one loss spares the search of the opener's larger positions."""
_WORDS_A_JOB = 400


class Secured(NamedTuple):
    """Of each of some positions."""

    results: Results
    """Nothing is found where it cannot be won in time, or where another of the same owner cannot."""
    is_refuted: Array
    """Whether it is proven that it cannot."""


@dataclass(frozen=True)
class Guarantor:
    workshop: Workshop
    runner: Runner
    title: str
    hard: bool
    limit: int
    allowances: tuple[Allowance, ...]
    """What is spent on lowering a total, once a position is known to be won in time."""
    nodes: int = RESCUE_NODES
    """What is spent on finding out whether it is."""

    def secured(self, positions: Positions, known: Results, owners: Array) -> Secured:
        """`known` may be for a looser limit. An owner, such as an opener, needs all its positions or none."""
        at = np.flatnonzero(~self._is_in_time(positions, known))
        late, own = positions[at], owners[at]
        # A bound for a looser limit holds for this one too, but one with weights says nothing of plain totals.
        found = Results.unknown(len(at)).with_bounds(0 if self._is_weighted else known.records["bound"][at])
        is_failed = found.has_no_sure_win
        for most in _SIZES_IN_TURN:
            chosen = np.flatnonzero((late.sizes <= most) & found.can_lose & ~np.isin(own, own[is_failed]))
            found = self._improved(self._unweighted, late, found, chosen, ((RESCUE, self.nodes),))
            is_failed[chosen] = found.can_lose[chosen]
        won = np.flatnonzero(~np.isin(own, own[is_failed]))
        found = self._improved(self._unweighted, late, found, won, self.allowances)
        safe = self._weighed(late[won], found[won], known[at[won]]) if self._is_weighted else found[won]
        is_refuted = np.isin(np.arange(len(positions)), at[found.has_no_sure_win])
        return Secured(known.replaced(at, Results.unknown(len(at)).replaced(won, safe)), is_refuted)

    def _is_in_time(self, positions: Positions, results: Results) -> Array:
        return np.asarray(results.is_found & (results.records["worst"] <= self.limit - positions.depth))

    @property
    def _is_weighted(self) -> bool:
        return len(self.workshop.tables.weights) > 0

    @cached_property
    def _unweighted(self) -> Workshop:
        tables = self.workshop.tables
        return Workshop(tables._replace(weights=tables.weights[:0])) if self._is_weighted else self.workshop

    def _improved(
        self, workshop: Workshop, positions: Positions, known: Results, at: Array, allowances: tuple[Allowance, ...]
    ) -> Results:
        if not len(at) or not allowances:
            return known
        batches = np.split(at, np.flatnonzero(np.diff(np.cumsum(positions.sizes[at]) // _WORDS_A_JOB)) + 1)
        jobs = [SearchJob(positions[batch], known[batch], self.hard, self.limit, allowances) for batch in batches]
        outputs = self.runner.do_jobs(self.title, workshop, jobs)
        return known.merged(Results.joined([Results(*output) for output in outputs]), at)

    def _weighed(self, positions: Positions, safe: Results, quickest: Results) -> Results:
        """The cheaper of two strategies: the `safe` one, and the `quickest` one's guess with its buckets secured."""
        solver = Solver(self.workshop.tables, make_memo(1), self.hard, self.limit)
        results = solver.results_of(positions, safe.moves, safe.records["move_count"])
        at = np.flatnonzero(quickest.is_found & (positions.depth + 2 < self.limit))
        if not len(at):
            return results
        guesses = quickest.records["guess"][at]
        later, owners = positions_needing_moves(self.workshop.tables, positions[at], guesses)
        known = self._improved(
            self.workshop, later, Results.unknown(len(later)), np.arange(len(later)), ((NARROW, None),)
        )
        buckets = replace(self, allowances=((NARROW, None),)).secured(later, known, owners).results
        mixed = solver.beginning_with(positions[at], guesses, buckets, owners)
        is_in_time = self._is_in_time(positions, mixed)
        return results.merged(mixed[np.flatnonzero(is_in_time)], at[is_in_time])
