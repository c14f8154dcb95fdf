"""The strategy for an opener or a fixed opening."""

from collections.abc import Callable, Sequence

from generator.atlas.advisor import Advisor
from generator.atlas.openings import NoStrategy, guaranteed_strategy, opening_strategy
from generator.atlas.strategy import Strategy
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.reach import check_searchable


def solve_opening(
    game: Game, opening: Sequence[str], note: Callable[[str], None], exact: bool = False, limit: int | None = None
) -> Strategy | NoStrategy:
    """With a `limit`, the best strategy that always wins within it, if one is found."""
    check_searchable(game, note, "`rank` goes by bits, and")
    if limit:
        return guaranteed_strategy(game, opening, game.hard, exact, Runner(is_logged=exact), limit)
    if exact or len(opening) > 1:
        return opening_strategy(game, opening, game.hard, exact, Runner(is_logged=exact))
    return Advisor(game, game.hard).opener(opening[0])
