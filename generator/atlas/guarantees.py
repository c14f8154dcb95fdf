"""Strategies that win every game within the limit, or the finding that there is none.

Whether a limit can be kept does not depend on weights, so that is always settled as if they were equal.
"""

import numpy as np
import pandas as pd

from generator.game.bits import Array
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.budgets import BUILD_GUARANTEE, NARROW_PASS, RESCUE, Allowance, Budget, GuaranteeBudget
from generator.search.positions import Positions, positions_needing_moves
from generator.search.results import Results
from generator.search.solve import solve, workspace_of
from generator.search.steps import Solver

_SIZES_IN_TURN = (12, 40, 120, 400, np.inf)
"""A loss is quickest to prove on few words, and one loss spares the search of the opener's larger positions."""
_WORDS_A_JOB = 400


def find_sure_wins(
    game: Game, positions: Positions, budget: GuaranteeBudget, known: Results, owners: Array, runner: Runner, title: str
) -> tuple[Results, Array]:
    """Results that always win in time, and marks where it is proven that none does.

    `known` may be for a looser limit. An owner, such as an opener, gets results for all its late positions or for none.
    """
    at = np.flatnonzero(~_is_in_time(game, positions, known))
    late, own = positions[at], owners[at]

    def improved(found: Results, chosen: Array, steps: tuple[Allowance, ...]) -> Results:
        unweighted = Budget(steps, words_a_job=_WORDS_A_JOB, ignores_weights=True)
        return found.merged(solve(game, late[chosen], unweighted, found[chosen], runner, title), chosen)

    # A bound for a looser limit holds for this one too, but one with weights says nothing of plain totals.
    found = Results.unknown(len(at)).with_bounds(0 if game.is_weighted else known.records["bound"][at])
    is_failed = found.has_no_sure_win
    for most in _SIZES_IN_TURN:
        chosen = np.flatnonzero((late.sizes <= most) & found.can_lose & ~np.isin(own, own[is_failed]))
        found = improved(found, chosen, ((RESCUE, budget.rescue_nodes),))
        is_failed[chosen] = found.can_lose[chosen]
    won = np.flatnonzero(~np.isin(own, own[is_failed]))
    found = improved(found, won, budget.lowering)
    safe = found[won]
    if game.is_weighted:
        safe = _cheaper_by_weight(game, late[won], budget, safe, known[at[won]], runner, title)
    is_refuted = np.isin(np.arange(len(positions)), at[found.has_no_sure_win])
    return known.replaced(at, Results.unknown(len(at)).replaced(won, safe)), is_refuted


def _is_in_time(game: Game, positions: Positions, results: Results) -> Array:
    return np.asarray(results.is_found & (results.records["worst"] <= game.limit - positions.depth))


def _cheaper_by_weight(
    game: Game,
    positions: Positions,
    budget: GuaranteeBudget,
    safe: Results,
    quickest: Results,
    runner: Runner,
    title: str,
) -> Results:
    """The cheaper of two strategies: the `safe` one, and the `quickest` one's guess with its buckets made safe."""
    solver = Solver(*workspace_of(game), game.hard, game.limit)
    results = solver.results_of(positions, safe.moves, safe.records["move_count"])
    at = np.flatnonzero(quickest.is_found & (positions.depth + 2 < game.limit))
    if not len(at):
        return results
    guesses = quickest.records["guess"][at]
    later, owners = positions_needing_moves(solver.tables, positions[at], guesses)
    known, narrow = solve(game, later, NARROW_PASS, None, runner, title), budget._replace(lowering=NARROW_PASS.steps)
    buckets, _ = find_sure_wins(game, later, narrow, known, owners, runner, title)
    mixed = solver.beginning_with(positions[at], guesses, buckets, owners)
    is_in_time = _is_in_time(game, positions, mixed)
    return results.merged(mixed[np.flatnonzero(is_in_time)], at[is_in_time])


def guarantees_of_openers(game: Game, positions: Positions, known: Results, runner: Runner) -> pd.DataFrame:
    """`ModeAtlas.guarantees`, from some openers' open positions and their results. The answers are equally likely."""
    tighter, openers, title = game.with_limit(game.limit - 1), positions.last_guesses, f"Guarantees, {game.mode}"
    results, is_refuted = find_sure_wins(tighter, positions, BUILD_GUARANTEE, known, openers, runner, title)
    flags = {"wins": results.is_found, "is_lowest": results.is_proven & known.is_proven, "is_refuted": is_refuted}
    extras = {"extra": results.records["total"].astype(int) - known.records["total"]}
    own = pd.DataFrame(flags | extras).groupby(openers)
    wins, extra, answers = own["wins"].all(), own["extra"].sum(), len(game.lists.answers.words)
    proven = own["is_lowest"].all().where(wins, own["is_refuted"].any())
    return pd.DataFrame({"wins": wins, "proven": proven, "extra_total": extra, "extra_mean": extra / answers})
