"""The `rank` verb."""

import pandas as pd

from generator.analysis.lexicon import Lexicon
from generator.results.fields import SplitField
from generator.results.rankings import split_table
from generator.running.runner import Runner
from generator.words.lists import WordLists


def ranked(lists: WordLists, by: SplitField = SplitField.BITS, is_avoiding: bool = False) -> pd.DataFrame:
    lexicon = Lexicon(lists)
    table = split_table(lists, Runner().call("Ranking the openers", lambda: lexicon.figures(lists.answers.words)), by)
    return table.loc[lexicon.showable(table.index.to_numpy())] if is_avoiding else table
