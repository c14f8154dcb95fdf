"""The build's search of one mode, in passes that each look harder at fewer positions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.breadth import EXHAUSTIVE, WIDE, Effort
from generator.analysis.kernels.outcomes import OUTCOME
from generator.analysis.positions import Distinct, Positions
from generator.analysis.solver import Solver, is_found
from generator.analysis.steps import Steps
from generator.analysis.totals import Totals, totals_of, whole_games
from generator.basics.errors import UserError

_STRATEGIES_KEPT = 100
_PROOF_NODES = 30_000_000


class _Reach(NamedTuple):
    """How much each later pass takes on: positions that can lose, then leading openers."""

    rescued: int
    widened: int
    proven: int


_REACH = {Effort.STANDARD: _Reach(4000, 200, 10), Effort.THOROUGH: _Reach(60_000, 3000, 200)}


class Searched(NamedTuple):
    outcomes: Array
    """An OUTCOME for each distinct position."""
    totals: Totals
    strategies: dict[int, Array]
    """For each leading opener, [answers, turns] every game that it plays, padded with -1."""


@dataclass(frozen=True)
class Passes:
    solver: Solver
    positions: Positions
    unique: Distinct
    effort: Effort
    steps: Steps

    def run(self) -> Searched:
        reach, records, solver = _REACH[self.effort], self.unique.records, self.solver
        title = self._titled("Fewest guesses")
        outcomes = self.steps.batches(title, len(records), 1024, OUTCOME, lambda at: solver.solve(records[at]))
        if not is_found(outcomes).all():
            raise UserError("These words say too little about each other to be searched. Use --effort quick.")
        widen = partial(solver.improve, breadth=WIDE)
        self._improve("Averting losses", outcomes, self._losing(outcomes)[: reach.rescued], solver.rescue)
        self._improve("Widening", outcomes, self._leading(outcomes, reach.widened), widen)
        self._improve("Proving", outcomes, self._leading(outcomes, reach.proven), self._prove)
        totals = self._totals(outcomes)
        return Searched(outcomes, totals, self._strategies(outcomes, totals))

    def _titled(self, step: str) -> str:
        return f"{step}, {'hard' if self.solver.hard else 'normal'}"

    def _totals(self, outcomes: Array) -> Totals:
        return totals_of(self.solver, self.positions, outcomes, self.unique.places)

    def _losing(self, outcomes: Array) -> Array:
        """The distinct positions that can lose, those of the openers with the lowest totals first."""
        losing = np.flatnonzero(self.solver.can_lose(outcomes)[self.unique.places])
        totals = self._totals(outcomes).total[self.positions.records["guess"][losing]]
        in_order = self.unique.places[losing[np.argsort(totals, kind="stable")]]
        return np.array(list(dict.fromkeys(in_order.tolist())), np.int64)

    def _leading(self, outcomes: Array, count: int) -> Array:
        """The distinct positions of the best `count` openers that are still unproven."""
        leaders = self._totals(outcomes).best_first()[:count]
        chosen = np.unique(self.unique.places[np.isin(self.positions.records["guess"], leaders)])
        return np.asarray(chosen[~outcomes["proven"][chosen]])

    def _prove(self, records: Array, outcomes: Array) -> Array:
        # A shared memo would make the nodes spent, and so what gets proven, depend on the other threads.
        alone = Solver(self.solver.tables, self.solver.hard, self.solver.guesses_left)
        return alone.improve(records, outcomes, EXHAUSTIVE, _PROOF_NODES)

    def _improve(self, step: str, outcomes: Array, chosen: Array, improve: Callable[[Array, Array], Array]) -> None:
        def work(at: slice) -> Array:
            return improve(self.unique.records[chosen[at]], outcomes[chosen[at]])

        outcomes[chosen] = self.steps.batches(self._titled(step), len(chosen), 32, OUTCOME, work, self.effort)

    def _strategies(self, outcomes: Array, totals: Totals) -> dict[int, Array]:
        leaders = totals.best_first()[:_STRATEGIES_KEPT]
        shape = (len(self.solver.tables.answer_guess), int(totals.worst[leaders].max()))
        record = np.dtype([("games", "<i4", shape)])

        def replay(at: slice) -> Array:
            own = self.positions.of(leaders[at.start])
            games = whole_games(self.solver, self.positions.records[own], outcomes[self.unique.places[own]])
            padded = np.pad(games, [(0, 0), (0, shape[1] - games.shape[1])], constant_values=-1)
            return np.array([(padded,)], record)

        kept = self.steps.batches(self._titled("Strategies"), len(leaders), 1, record, replay, self.effort)
        return dict(zip(leaders.tolist(), kept["games"], strict=True))
