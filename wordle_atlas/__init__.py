"""Wordle Atlas as pandas DataFrames: load a built site, or compute a ranking or a strategy.

Bad input, such as an unknown word or a damaged file, raises a ValueError of one line.
"""

import warnings as _warnings

import pandas as _pd

from wordle_atlas._errors import as_value_errors as _as_value_errors
from wordle_atlas._site import load
from wordle_atlas._words import Name as _Name
from wordle_atlas._words import word_lists as _word_lists

__all__ = ["load", "rank", "strategy"]


@_as_value_errors()
def rank(answers: _Name = "current", history: _Name | None = None) -> _pd.DataFrame:
    """A row for each allowed opener, most bits first.

    `answers` is "classic", "extended", "current", "all", or a word file. The columns are `word`, `bits`, `buckets`,
    `largest`, `singletons`, `expected_left` and `is_answer`.
    """
    from generator.verbs.rank import ranked

    return ranked(_word_lists(answers, history)).reset_index(drop=True)


@_as_value_errors()
def strategy(
    opener: str, hard: bool = False, answers: _Name = "current", history: _Name | None = None
) -> _pd.DataFrame:
    """The strategy that `wordle-atlas solve` finds for an opener, as a row for each answer.

    The columns are `answer`, `length`, and `guesses`: a list from the opener to the answer. The lengths sum to the
    opener's total.
    """
    from generator.verbs.solve import solve_opening
    from generator.words.typed import typed_word

    lists = _word_lists(answers, history)
    found = solve_opening(lists, [typed_word(lists, opener)], hard, False, _warnings.warn)
    games = [list(map(lists.spell, game)) for game in found.games]
    return _pd.DataFrame({"answer": [game[-1] for game in games], "length": list(map(len, games)), "guesses": games})
