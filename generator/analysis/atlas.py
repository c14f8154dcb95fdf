"""Everything that one build computes beyond the first guess."""

from dataclasses import dataclass

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.breadth import Effort
from generator.analysis.kernels.most_bits import MOST_BITS, find_most_bits
from generator.analysis.kernels.tables import Tables, make_scratch
from generator.analysis.passes import Passes, Searched
from generator.analysis.positions import Positions, distinct, positions_after
from generator.analysis.solver import Solver
from generator.analysis.steps import Steps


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


def compute_atlas(tables: Tables, openers: Array, effort: Effort, limit: int, steps: Steps) -> Atlas:
    """Follow-ups for every coloring of `openers`, in a game of at most `limit` guesses."""
    positions = steps.call("Positions", lambda: positions_after(tables, np.sort(openers)))

    def mode_results(hard: bool, normal: ModeResults | None = None) -> ModeResults:
        unique = steps.call("Positions", lambda: distinct(tables, positions.records, hard))

        def find(at: slice) -> Array:
            known = normal.most_bits[normal.index[unique.originals[at]]] if normal else None
            return most_bits(tables, unique.records[at], hard, known)

        title = f"Most bits, {'hard' if hard else 'normal'}"
        informative = steps.batches(title, len(unique.records), 2048, MOST_BITS, find)
        if effort is Effort.QUICK:
            return ModeResults(unique.places, informative, None)
        solver = Solver(tables, hard, limit - 1, memo_bits=min(23, len(unique.records).bit_length() + 8))
        return ModeResults(unique.places, informative, Passes(solver, positions, unique, effort, steps).run())

    normal = mode_results(hard=False)
    return Atlas(positions, normal, mode_results(hard=True, normal=normal))
