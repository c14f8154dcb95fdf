"""Every opener, ranked by any one figure."""

from collections.abc import Callable
from typing import get_args

import numpy as np
import pandas as pd

from generator.atlas.fields import RankOrder
from generator.atlas.rankings import split_table
from generator.errors import UserError
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.reach import check_searchable
from generator.words.report import quoted


def ranked(game: Game, by: str, note: Callable[[str], None]) -> pd.DataFrame:
    """Indexed by guess, best first. Only `mean` differs in hard mode, and only a ranking by it has that column."""
    if by not in get_args(RankOrder):
        raise UserError(f"Openers cannot be ranked by {quoted(by)}. Choose one of: {', '.join(get_args(RankOrder))}.")
    if by != "mean":
        return split_table(game.lists, Runner().call("Ranking the openers", lambda: game.openers), by)
    # Loading the search takes half a second.
    from generator.search.openers import OpenerSearch
    from generator.search.solve import cache_for

    check_searchable(game, note, "ranking by bits")
    search = OpenerSearch(game, Runner(cache=cache_for(game, note), is_logged=True))
    positions, results, *_ = search.search(np.arange(len(game.lists.guesses)))
    weight, (openers, totals) = game.weight_of(game.lists.answers.words), search.totals(positions, results)
    table = split_table(game.lists, game.openers).assign(mean=pd.Series((totals + weight) / weight, openers))
    return table.loc[search.best_first(positions, results)]
