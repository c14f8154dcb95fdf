"""Which lists are too much for the search. It goes by counts alone, so that every machine decides alike."""

from generator.analysis.lexicon import Lexicon

_MOST_WORDS, _MOST_COLORINGS, _MOST_WEIGHTED_COLORINGS = 4000, 60_000_000, 600_000_000


def is_openable(lexicon: Lexicon) -> bool:
    """Whether one opener can be searched while someone waits. A game with few guesses may have more answers."""
    answers = len(lexicon.lists.answers.words)
    colorings = answers * len(lexicon.lists.guesses)
    if lexicon.weights is not None:
        return colorings <= _MOST_WEIGHTED_COLORINGS
    return answers <= _MOST_WORDS or colorings <= _MOST_COLORINGS


def are_openers_searched(lexicon: Lexicon) -> bool:
    return is_openable(lexicon) and not long_games_warning(lexicon.openers)
