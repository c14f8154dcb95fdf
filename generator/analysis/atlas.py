"""Everything that one build computes beyond the first guess."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.breadth import EXHAUSTIVE, WIDE, Effort
from generator.analysis.kernels.most_bits import MOST_BITS, find_most_bits
from generator.analysis.kernels.outcomes import OUTCOME
from generator.analysis.kernels.tables import Tables, make_scratch
from generator.analysis.positions import Distinct, Positions, distinct, positions_after
from generator.analysis.solver import Solver, is_found
from generator.analysis.steps import Steps
from generator.analysis.totals import Totals, totals_of, whole_games
from generator.errors import UserError

STRATEGIES_KEPT = 100
_PROOF_NODES = 30_000_000


class _Rounds(NamedTuple):
    """How much each further search takes on: positions that can lose, then leading openers."""

    rescued: int
    widened: int
    proven: int


_ROUNDS = {Effort.STANDARD: _Rounds(6000, 200, 10), Effort.THOROUGH: _Rounds(60_000, 3000, 200)}


@dataclass(frozen=True)
class Searched:
    outcomes: Array
    """An OUTCOME for each distinct position."""
    totals: Totals
    strategies: dict[int, Array]
    """For each leading opener, [answers, turns] every game that it plays, padded with -1."""


@dataclass(frozen=True)
class ModeResults:
    index: Array
    """For every position, its place among the distinct ones."""
    most_bits: Array
    """A MOST_BITS record for each distinct position."""
    searched: Searched | None


@dataclass(frozen=True)
class Atlas:
    positions: Positions
    normal: ModeResults
    hard: ModeResults

    @property
    def modes(self) -> dict[str, ModeResults]:
        """By the ending that marks the mode in a field's name."""
        return {"": self.normal, "_hard": self.hard}


def most_bits(tables: Tables, positions: Array, hard: bool, known: Array | None = None) -> Array:
    """The most informative legal guess in each position. `known` may hold normal mode's results, to save work."""
    results = np.zeros(len(positions), MOST_BITS) if known is None else known.copy()
    find_most_bits(tables, make_scratch(tables), positions, hard, results)
    return results


class _ModeSearch:
    """Every position narrowly; then harder where that can lose, wider for the leaders, and in full for the best."""

    def __init__(
        self,
        tables: Tables,
        positions: Positions,
        unique: Distinct,
        hard: bool,
        limit: int,
        effort: Effort,
        steps: Steps,
    ):
        self._positions, self._unique, self._effort, self._steps = positions, unique, effort, steps
        self._solver = Solver(tables, hard, limit - 1, memo_bits=min(23, len(unique.records).bit_length() + 8))
        self._mode = "hard" if hard else "normal"

    def run(self) -> Searched:
        rounds, records, solver = _ROUNDS[self._effort], self._unique.records, self._solver
        title = f"Fewest guesses, {self._mode}"
        outcomes = self._steps.batches(title, len(records), 1024, OUTCOME, lambda at: solver.solve(records[at]))
        if not is_found(outcomes).all():
            raise UserError("These words say too little about each other to be searched. Use --effort quick.")
        self._improve("Averting losses", outcomes, self._losing(outcomes)[: rounds.rescued], solver.rescue)
        self._improve(
            "Widening", outcomes, self._leading(outcomes, rounds.widened), partial(solver.improve, breadth=WIDE)
        )
        self._improve("Proving", outcomes, self._leading(outcomes, rounds.proven), self._prove)
        totals = self._totals(outcomes)
        return Searched(outcomes, totals, self._strategies(outcomes, totals))

    def _totals(self, outcomes: Array) -> Totals:
        return totals_of(self._solver, self._positions, outcomes, self._unique.places)

    def _losing(self, outcomes: Array) -> Array:
        """The distinct positions that can lose, those of the openers with the lowest totals first."""
        losing = np.flatnonzero(self._solver.can_lose(outcomes)[self._unique.places])
        totals = self._totals(outcomes).total[self._positions.records["guess"][losing]]
        in_order = self._unique.places[losing[np.argsort(totals, kind="stable")]]
        return np.array(list(dict.fromkeys(in_order.tolist())), np.int64)

    def _leading(self, outcomes: Array, count: int) -> Array:
        """The distinct positions of the best `count` openers that are still unproven."""
        leaders = self._totals(outcomes).best_first()[:count]
        chosen = np.unique(self._unique.places[np.isin(self._positions.records["guess"], leaders)])
        return np.asarray(chosen[~outcomes["proven"][chosen]])

    def _prove(self, records: Array, outcomes: Array) -> Array:
        # A shared memo would make the nodes spent, and so what gets proven, depend on the other threads.
        alone = Solver(self._solver.tables, self._solver.hard, self._solver.guesses_left)
        return alone.improve(records, outcomes, EXHAUSTIVE, _PROOF_NODES)

    def _improve(self, title: str, outcomes: Array, chosen: Array, improve: Callable[[Array, Array], Array]) -> None:
        records, before = self._unique.records[chosen], outcomes[chosen]
        outcomes[chosen] = self._steps.batches(
            f"{title}, {self._mode}",
            len(chosen),
            32,
            OUTCOME,
            lambda at: improve(records[at], before[at]),
            self._effort,
        )

    def _strategies(self, outcomes: Array, totals: Totals) -> dict[int, Array]:
        leaders = totals.best_first()[:STRATEGIES_KEPT]
        shape = (len(self._solver.tables.answer_guess), int(totals.worst[leaders].max()))
        record = np.dtype([("games", "<i4", shape)])

        def replay(at: slice) -> Array:
            own = self._positions.of(leaders[at.start])
            games = whole_games(self._solver, self._positions.records[own], outcomes[self._unique.places[own]])
            padded = np.pad(games, [(0, 0), (0, shape[1] - games.shape[1])], constant_values=-1)
            return np.array([(padded,)], record)

        kept = self._steps.batches(f"Strategies, {self._mode}", len(leaders), 1, record, replay, self._effort)
        return dict(zip(leaders.tolist(), kept["games"], strict=True))


def _mode_results(
    tables: Tables, positions: Positions, normal: ModeResults | None, effort: Effort, limit: int, steps: Steps
) -> ModeResults:
    """Hard mode's results if `normal` is given, and otherwise normal mode's."""
    hard, known = normal is not None, None
    unique = steps.call("Positions", lambda: distinct(tables, positions.records, hard))
    if normal:
        known = np.empty(len(unique.records), np.uint32)
        known[unique.places] = normal.index

    def find(at: slice) -> Array:
        return most_bits(
            tables, unique.records[at], hard, normal.most_bits[known[at]] if normal and known is not None else None
        )

    informative = steps.batches(
        f"Most bits, {'hard' if hard else 'normal'}", len(unique.records), 8192, MOST_BITS, find
    )
    if effort is Effort.QUICK:
        return ModeResults(unique.places, informative, None)
    searched = _ModeSearch(tables, positions, unique, hard, limit, effort, steps).run()
    return ModeResults(unique.places, informative, searched)


def compute_atlas(tables: Tables, openers: Array, effort: Effort, limit: int, steps: Steps) -> Atlas:
    """Follow-ups for every coloring of `openers`, in a game of at most `limit` guesses."""
    positions = steps.call("Positions", lambda: positions_after(tables, np.sort(openers)))
    normal = _mode_results(tables, positions, None, effort, limit, steps)
    return Atlas(positions, normal, _mode_results(tables, positions, normal, effort, limit, steps))
