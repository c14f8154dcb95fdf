"""From the outcomes of an opener's positions to its whole games."""

from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.kernels.outcomes import LENGTHS_COUNTED
from generator.analysis.positions import Positions
from generator.analysis.solver import Solver

_CAN_LOSE, _NOT_SEARCHED = 2**40, 2**41


class Totals(NamedTuple):
    """An entry a guess, counting the opener itself. One that was not searched has a total of 0."""

    total: Array
    worst: Array
    proven: Array
    lengths: Array
    """[guesses, LENGTHS_COUNTED + 1] the answers won with 1, 2, ... guesses; the last takes the rest too."""
    order: Array
    """The lower, the better: by total, with every opener that can lose after every one that cannot."""

    def best_first(self) -> Array:
        return np.argsort(self.order, kind="stable")[: np.count_nonzero(self.total)]


def _is_won(solver: Solver, positions: Array) -> Array:
    return np.asarray(positions["coloring"] == 3 ** solver.tables.letters.tiles.shape[1] - 1)


def totals_of(solver: Solver, positions: Positions, outcomes: Array, index: Array) -> Totals:
    """`index` gives each position's place in `outcomes`."""
    openers, is_won = positions.records["guess"], _is_won(solver, positions.records)
    count = len(positions.first) - 1

    def summed(values: Array) -> Array:
        return np.bincount(openers, values, count).astype(np.int64)

    total = summed(positions.records["size"] + outcomes["total"][index] * ~is_won)
    worst = np.zeros(count, np.uint8)
    np.maximum.at(worst, openers, 1 + outcomes["worst"][index] * ~is_won)
    later = [summed(outcomes["lengths"][:, length][index] * ~is_won) for length in range(LENGTHS_COUNTED)]
    proven = (summed(~outcomes["proven"][index]) == 0) & (total > 0)
    order = total + _CAN_LOSE * (worst > solver.guesses_left + 1) + _NOT_SEARCHED * (total == 0)
    return Totals(total, worst, proven, np.column_stack([summed(is_won), *later]), order)


def whole_games(solver: Solver, positions: Array, outcomes: Array) -> Array:
    """[answers, turns] the game of each answer from one opener's positions, the opener first, padded with -1."""
    is_open = ~_is_won(solver, positions)
    opening = np.full((len(solver.tables.answer_guess), 1), positions["guess"][0], np.int32)
    if not is_open.any():
        return opening
    return np.hstack([opening, solver.replay(positions[is_open], outcomes[is_open])])
