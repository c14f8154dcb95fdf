"""The step RESCUE: a strategy that always wins for positions whose result can lose, or the proof that there is none."""

from dataclasses import replace

import numpy as np

from generator.game.bits import Array
from generator.search.budgets import BRIEF_RESCUE_NODES, NARROW, RESCUE_NODES, SAFER
from generator.search.kernels.tables import ANY_GUESS, NOT_AVOIDED
from generator.search.kernels.winning.judge import LOST
from generator.search.positions import Positions, positions_needing_moves
from generator.search.results import CAN_LOSE, Results
from generator.search.solver import Solver
from generator.search.verdicts import Verdicts

_WITHIN_THE_LIMIT = NARROW._replace(most_overrun=0)
_MOST_WIDENED_WORDS, _WIDENED_SHARE = 60, 16


def _beginning_with(solver: Solver, judge: Verdicts, positions: Positions, guesses: Array, nodes: int) -> Results:
    """Strategies that always win, from guesses that are known to allow it.

    A bucket gets the narrow search's strategy where that wins, for its low total, and otherwise the judge's guess.
    """
    if not len(positions):
        return Results.unknown(0)
    later, owners = positions_needing_moves(solver.tables, positions, guesses)
    found = solver.improve(later, Results.unknown(len(later)), _WITHIN_THE_LIMIT, nodes)
    at = np.flatnonzero(found.can_lose)
    safe = judge.on(later[at], nodes)
    at, safe = at[safe >= 0], judge.sooner(later[at[safe >= 0]], safe[safe >= 0], nodes)
    found = found.replaced(at, _beginning_with(solver, judge, later[at], safe, nodes))
    # The judge may have forgotten a bucket, and then run out of nodes on it.
    return solver.beginning_with(positions, guesses, found, owners)


def rescue(solver: Solver, positions: Positions, results: Results, nodes: int | None) -> Results:
    """The results, bettered where they can lose. Each search of a position may spend `nodes`."""
    at = np.flatnonzero(results.can_lose & ~results.has_no_sure_win)
    if len(solver.tables.weights) or not len(at):
        return results
    nodes, judge = nodes or RESCUE_NODES, Verdicts(solver.tables, solver.hard, solver.limit)
    among = NOT_AVOIDED if solver.is_avoiding else ANY_GUESS
    verdicts = judge.on(positions[at], nodes, among)
    lost, won = at[verdicts == LOST], at[verdicts >= 0]
    results = results.merged(Results.unknown(len(lost)).with_bounds(CAN_LOSE), lost)
    small = won[positions.sizes[won] <= _MOST_WIDENED_WORDS]
    results = results.merged(solver.improve(positions[small], results[small], SAFER, nodes // _WIDENED_SHARE), small)
    guesses = judge.sooner(positions[won], verdicts[verdicts >= 0], nodes, among)
    found = _beginning_with(replace(solver, is_avoiding=False), judge, positions[won], guesses, nodes)
    return results.merged(found, won)


def rescue_opener(solver: Solver, positions: Positions, results: Results, nodes: int) -> Results:
    """An opener always wins only if all its positions do, and a loss is quickest to prove on few words.

    So they go smallest first. After one that is not won, the rest get a brief try, which loses fewer words.
    """
    waiting = np.flatnonzero(results.can_lose & ~results.has_no_sure_win)
    waiting = waiting[np.argsort(positions.sizes[waiting], kind="stable")]
    may_win = not results.has_no_sure_win.any()
    while len(waiting):
        at, waiting = np.split(waiting, [1 if may_win else len(waiting)])
        found = rescue(solver, positions[at], results[at], nodes if may_win else BRIEF_RESCUE_NODES)
        results, may_win = results.merged(found, at), not found.can_lose.any()
    return results
