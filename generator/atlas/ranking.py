"""Every opener's mean, as a site has it."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pandas as pd

from generator.atlas.advisor import Advisor
from generator.atlas.rankings import split_table
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.budgets import STANDARD_BUDGET
from generator.search.caching import cache_for
from generator.words.lists import WordLists


def ranked_by_mean(lists: WordLists, hard: bool, note: Callable[[str], None]) -> pd.DataFrame:
    """The one-step figures and `mean`, indexed by guess, best first. It shares its cached work with builds."""
    game = Game(lists)
    search = Advisor(game, hard, runner=Runner(cache=cache_for(lists, note), is_logged=True)).search
    search = replace(search, budget=STANDARD_BUDGET)
    positions, searched = search.search(np.arange(len(lists.guesses)))
    weight, (openers, totals) = game.weight_of(lists.answers.words), search.totals(positions, searched.results)
    table = split_table(lists, game.openers).assign(mean=pd.Series((totals + weight) / weight, openers))
    return table.loc[search.best_first(positions, searched.results)]
