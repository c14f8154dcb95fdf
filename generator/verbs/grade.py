"""The half of the `review` verb that needs the search: skill and luck in guesses, and the atlas's own game."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from generator.analysis.lexicon import Lexicon
from generator.analysis.version import algorithm_version
from generator.basics.cache_home import cache_home
from generator.game.coloring import Row
from generator.game.modes import Mode
from generator.results.grades import Grade, Grader
from generator.results.outlooks import Openers, is_openable
from generator.running.cache import Cache
from generator.running.runner import Runner
from generator.verbs.plan import MOST_TABLE_BYTES, likely_openers, long_games_warning
from generator.verbs.review import Review
from generator.words.lists import WordLists

_NO_RIVALS = np.zeros(0, np.int64)


class Graded(NamedTuple):
    grades: list[Grade | None]
    atlas_game: list[Row] | None
    """None if the answer is not known, or the search does not reach."""


def _is_in_reach(lists: WordLists) -> bool:
    answers = lists.answers
    if answers.weights is None:
        return is_openable(len(answers.words), len(lists.guesses))
    return 4 * len(answers.words) * len(lists.guesses) <= MOST_TABLE_BYTES


def _studied(
    lexicon: Lexicon, hard: bool, own: str, is_avoiding: bool, note: Callable[[str], None]
) -> tuple[Openers, str | None]:
    """The list's openers, and the one that its site suggests: by mean if a build searches the list, else by bits."""
    lists, answers = lexicon.lists, lexicon.lists.answers
    if not _is_in_reach(lists):
        return Openers(lexicon, hard, _NO_RIVALS, True, Runner()), None
    figures, names = lexicon.figures(answers.words), [listed.name for listed in lists.answer_lists]
    is_aside, by_bits = answers.name != names[0], figures.best_first()
    rivals = _NO_RIVALS
    if not (is_aside and answers.name == names[-1]) and not long_games_warning(figures):
        rivals = by_bits[np.isin(by_bits, likely_openers(lists, figures))]
    # In a folder of their own, reviews never push a build's results out of the cache.
    key = repr((algorithm_version(), lists.guesses, answers.words, answers.weights))
    runner = Runner(cache=Cache(cache_home() / "reviews", key, note) if len(rivals) else None)
    openers = Openers(lexicon, hard, rivals, is_aside, runner)
    ranked = openers.study(own)
    order = lexicon.indexes(ranked) if ranked else by_bits
    return openers, lists.guesses[(lexicon.showable(order) if is_avoiding else order)[0]]


def grade(lists: WordLists, review: Review, is_avoiding: bool, note: Callable[[str], None]) -> Graded:
    rows, hard = [Row(row.guess, row.coloring) for row in review.rows], review.mode is Mode.HARD
    listed = next((own for own in lists.answer_lists if own.name == review.answers.name), review.answers)
    lexicon = Lexicon(lists).over(listed)
    openers, best = _studied(lexicon, hard, rows[0].guess, is_avoiding, note)
    if review.answers.weights != listed.weights:  # The weights of the puzzle's own day, which no build has.
        lexicon = lexicon.over(review.answers)
        openers = Openers(lexicon, hard, _NO_RIVALS, True, Runner())
    grader = Grader(lexicon, hard, is_avoiding, openers, best)
    return Graded(grader.grades(rows), grader.atlas_game(review.answer) if review.answer else None)
