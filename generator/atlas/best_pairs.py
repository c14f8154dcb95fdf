"""The `pairs` verb."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from generator.atlas.pairs import PairSearch
from generator.atlas.quickest_pairs import candidate_count, quickest
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.reach import refuse_oversized
from generator.words.lists import WordLists
from generator.words.typed import typed_word


class PairWishes(NamedTuple):
    first: str | None
    """As typed. It is played first, and need not be familiar."""
    by_mean: bool
    top: int
    familiar: bool
    is_avoiding: bool


def best_pairs(lists: WordLists, wishes: PairWishes) -> pd.DataFrame:
    """Best first, with the columns of `PairSearch.table`, and by mean those of `games` too."""
    first = None if wishes.first is None else lists.index[typed_word(lists, wishes.first)]
    refuse_oversized(lists)
    game = Game(lists)
    search = PairSearch.of(game, game.figures(lists.answers.words), Runner())
    allowed = np.arange(len(lists.guesses)) < (lists.familiar_count if wishes.familiar else len(lists.guesses))
    allowed &= ~(game.avoided & wishes.is_avoiding)
    count = candidate_count(wishes.top) if wishes.by_mean else wishes.top
    pairs = search.best(allowed, count).pairs if first is None else search.with_first(first, allowed, count)
    if not wishes.by_mean:
        return search.table(pairs)
    return quickest(search, search.likelier_first(pairs) if first is None else pairs, wishes.top)
