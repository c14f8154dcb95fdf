"""Which lists are too much for the search. It goes by counts alone, so that every machine decides alike."""

import numpy as np

from generator.analysis.buckets import SplitStats
from generator.analysis.lexicon import Lexicon

_MOST_WORDS, _MOST_COLORINGS, _MOST_WEIGHTED_COLORINGS = 4000, 60_000_000, 600_000_000
MOST_TURNS = 4.5
_MOST_WORST_TURNS = 9
"""Turns to reach one word, if each guess did as well as the best opener does: on average, and at worst."""
_FEW_ANSWERS = 12
"""So few are searched in moments, however long their games."""


def long_games_warning(figures: SplitStats) -> str | None:
    """The search's work multiplies with each turn, so even a short list can take hours if its games are long."""
    answers = np.count_nonzero(figures.is_answer)
    is_long_on_average = np.log2(answers) > MOST_TURNS * figures.bits.max()
    is_long_at_worst = np.log2(answers) > _MOST_WORST_TURNS * np.log2(answers / figures.largest.min())
    if (answers > _FEW_ANSWERS and is_long_on_average) or (answers > 4 * _FEW_ANSWERS and is_long_at_worst):
        return "These words say so little about each other that games run far past the limit, and the search with them."
    return None


def is_openable(lexicon: Lexicon) -> bool:
    """Whether one opener can be searched while someone waits. A game with few guesses may have more answers."""
    answers = len(lexicon.lists.answers.words)
    colorings = answers * len(lexicon.lists.guesses)
    if lexicon.weights is not None:
        return colorings <= _MOST_WEIGHTED_COLORINGS
    return answers <= _MOST_WORDS or colorings <= _MOST_COLORINGS


def are_openers_searched(lexicon: Lexicon) -> bool:
    return is_openable(lexicon) and not long_games_warning(lexicon.openers)
