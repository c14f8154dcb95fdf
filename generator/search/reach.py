"""Which lists are too much for the search. It goes by counts alone, so that every machine decides alike."""

from collections.abc import Callable

import numpy as np

from generator.errors import UserError
from generator.game.buckets import SplitStats
from generator.game.game import Game
from generator.words.lists import WordLists

_MOST_WORDS, _MOST_COLORINGS, _MOST_TABLED_COLORINGS = 4000, 60_000_000, 600_000_000
MOST_TABLE_BYTES = 2_500_000_000
MOST_SEARCH_MINUTES = 45
MOST_TURNS = 4.5
_MOST_WORST_TURNS = 9
"""Turns to reach one word, if each guess did as well as the best opener does: on average, and at worst."""
_FEW_ANSWERS = 12
"""So few are searched in moments, however long their games."""


def refuse_oversized(lists: WordLists) -> None:
    """The coloring of every guess against every answer is kept in memory, twice."""
    guesses, answers = len(lists.guesses), len(lists.answers.words)
    needed = 2 * guesses * answers * (1 if lists.length <= 5 else 2)
    if needed > MOST_TABLE_BYTES:
        raise UserError(
            f"{guesses:,} guesses against {answers:,} answers need a table of {needed / 1e9:.1f} GB, past the limit "
            f"of {MOST_TABLE_BYTES / 1e9} GB. Give a shorter list to --answers, and the long one to --guesses."
        )


def long_games_warning(figures: SplitStats) -> str | None:
    """The search's work multiplies with each turn, so even a short list can take hours if its games are long."""
    answers = np.count_nonzero(figures.is_answer)
    is_long_on_average = np.log2(answers) > MOST_TURNS * figures.bits.max()
    is_long_at_worst = np.log2(answers) > _MOST_WORST_TURNS * np.log2(answers / figures.largest.min())
    if (answers > _FEW_ANSWERS and is_long_on_average) or (answers > 4 * _FEW_ANSWERS and is_long_at_worst):
        return "These words say so little about each other that games run far past the limit, and the search with them."
    return None


def check_searchable(game: Game, note: Callable[[str], None], quick_way: str) -> None:
    """Refuse a game too big for memory, and warn of one whose search may never end."""
    refuse_oversized(game.lists)
    if warning := long_games_warning(game.openers):
        note(f"{warning} It may take very long; {quick_way} is quick.")


def search_obstacle(lists: WordLists, figures: SplitStats) -> str | None:
    """Why the standard search would take too long on two cores, if it would.

    Each answer is searched once an opener, against every guess. The more words an opener leaves, and the less the
    best guess tells, the more turns deep that goes, and each turn multiplies the work.
    """
    answers, guesses, best_bits = len(lists.answers.words), len(lists.guesses), figures.bits.max()
    if warning := long_games_warning(figures):
        return warning
    turns = np.log2(figures.expected_left) / max(1.0, best_bits)
    minutes = answers * (guesses + 5000) * (6 ** np.minimum(turns, 4)).sum() / 6e11 + figures.buckets.sum() / 1e6
    if lists.answers.weights:  # That search does not branch much, so its time grows with the words alone.
        minutes = answers * (guesses + 5000) * guesses / 4e11
    if minutes > MOST_SEARCH_MINUTES:
        return f"The search for the fewest guesses could take {minutes / 60:.1f} hours or more on 2 cores."
    return None


def is_openable(game: Game) -> bool:
    """Whether a review searches an opener that no build has. A game with few guesses may have more answers."""
    answers = len(game.lists.answers.words)
    colorings = answers * len(game.lists.guesses)
    if game.is_weighted:
        return colorings <= _MOST_TABLED_COLORINGS
    return answers <= _MOST_WORDS or colorings <= _MOST_COLORINGS


def are_openers_searched(game: Game) -> bool:
    """Whether a default build would search them."""
    lists = game.lists
    return len(lists.answers.words) * len(lists.guesses) <= _MOST_TABLED_COLORINGS and not search_obstacle(
        lists, game.openers
    )
