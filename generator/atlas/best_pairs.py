"""The best fixed pairs, as the `pairs` command lists them."""

import numpy as np
import pandas as pd

from generator.atlas.pairs import PairSearch
from generator.atlas.quickest_pairs import candidate_count, quickest
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.reach import refuse_oversized
from generator.words.typed import typed_word


def best_pairs(
    game: Game, typed: str | None, by_mean: bool, top: int, familiar: bool, hide_avoided: bool = False
) -> pd.DataFrame:
    """Best first, with the columns of `PairSearch.table`. The `typed` word comes first, and need not be familiar."""
    lists = game.lists
    first = None if typed is None else lists.index[typed_word(lists, typed)]
    refuse_oversized(lists)
    search = PairSearch(game, Runner())
    allowed = np.arange(len(lists.guesses)) < (lists.familiar_count if familiar else len(lists.guesses))
    allowed &= ~(game.avoided & hide_avoided)
    count = candidate_count(top) if by_mean else top
    pairs = search.best(allowed, count).pairs if first is None else search.with_first(first, allowed, count)
    if not by_mean:
        return search.table(pairs)
    return quickest(search, search.likelier_first(pairs) if first is None else pairs, top)
