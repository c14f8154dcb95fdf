"""The strategy after an opening: one word or more, each played whatever its colors unless the game is won."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from generator.atlas.advisor import Advisor
from generator.atlas.guarantees import find_sure_wins
from generator.atlas.strategy import Strategy, strategy_of_opening
from generator.game.game import Game
from generator.proofs.proof_queue import prove_positions
from generator.runtime.runner import Runner
from generator.search.budgets import EXACT, EXACT_GUARANTEE, GUARANTEE, LIVE
from generator.search.positions import Positions, positions_of_opening
from generator.search.reach import check_searchable
from generator.search.results import Results
from generator.search.solve import solve, tables_of


class NoStrategy(NamedTuple):
    proven: bool
    """Whether there is none, or only none was found."""


def solve_opening(
    game: Game, opening: Sequence[str], note: Callable[[str], None], exact: bool = False, limit: int | None = None
) -> Strategy | NoStrategy:
    """With a `limit`, the best strategy that always wins within it, if one is found."""
    check_searchable(game, note, "`rank` goes by bits, and")
    if not exact and not limit and len(opening) == 1:
        return Advisor(game).opener(opening[0])
    if limit and not set(opening[limit:]).isdisjoint(game.lists.answers.words):
        return NoStrategy(proven=True)
    game = game.without_avoided() if exact else game
    game, runner = game.with_limit(limit or game.limit), Runner(is_logged=exact)
    positions = positions_of_opening(tables_of(game), game.indexes(opening))
    positions = positions[np.argsort(-positions.sizes, kind="stable")]  # So that no thread is left with a big one.
    if not limit:
        return strategy_of_opening(game, opening, positions, _search(game, positions, exact, runner).all_found())

    known = _search(game, positions, exact, runner) if game.is_weighted else Results.unknown(len(positions))
    is_for_proof = exact and not game.is_weighted
    budget = EXACT_GUARANTEE if exact else GUARANTEE
    budget = budget._replace(lowering=()) if is_for_proof else budget
    owners = np.zeros(len(positions), int)
    results, is_refuted = find_sure_wins(game, positions, budget, known, owners, runner, f"Winning in {limit}")
    if not results.is_found.all():
        return NoStrategy(proven=bool(is_refuted.any()))
    if is_for_proof:
        results = _search(game, positions, exact, runner)
    return strategy_of_opening(game, opening, positions, results)


def _search(game: Game, positions: Positions, exact: bool, runner: Runner) -> Results:
    if exact and not game.is_weighted:
        return prove_positions(game, positions, runner)
    return solve(game, positions, EXACT if exact else LIVE, runner=runner, title="Proving" if exact else "Searching")
