"""The `rank` verb."""

from collections.abc import Callable

import pandas as pd

from generator.atlas.fields import RankOrder, SplitField
from generator.atlas.rankings import split_table
from generator.errors import UserError
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.reach import long_games_warning, refuse_oversized
from generator.words.lists import WordLists
from generator.words.report import quoted


def ranked(
    lists: WordLists, by: str, hard: bool, note: Callable[[str], None], is_avoiding: bool = False
) -> pd.DataFrame:
    """Indexed by guess, best first. Only `mean` differs in hard mode, and only a ranking by it has that column."""
    if by not in list(RankOrder):
        raise UserError(f"Openers cannot be ranked by {quoted(by)}. Choose one of: {', '.join(RankOrder)}.")
    game = Game(lists)
    if by == RankOrder.MEAN:
        from generator.atlas.ranking import ranked_by_mean  # Loading the search takes half a second.

        refuse_oversized(lists)
        if warning := long_games_warning(game.openers):
            note(f"{warning} It may take very long; ranking by bits is quick.")
        table = ranked_by_mean(lists, hard, note)
    else:
        table = split_table(lists, Runner().call("Ranking the openers", lambda: game.openers), SplitField(by))
    return table.loc[game.showable(table.index.to_numpy())] if is_avoiding else table
