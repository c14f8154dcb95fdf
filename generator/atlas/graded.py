"""The half of the `review` verb that needs the search: skill and luck in guesses, and the atlas's own game."""

from collections.abc import Callable
from typing import NamedTuple

from generator.atlas.advisor import Advisor, best_opener
from generator.atlas.game_review import Review
from generator.atlas.grades import Grade, Grader
from generator.game.coloring import Row
from generator.game.game import Game
from generator.game.modes import Mode
from generator.search.reach import is_openable
from generator.words.lists import WordLists


class Graded(NamedTuple):
    grades: list[Grade | None]
    atlas_game: list[Row] | None
    """None if the answer is not known, or the search does not reach."""


def grade(lists: WordLists, review: Review, note: Callable[[str], None], familiar: bool = False) -> Graded:
    """Each guess is graded against the advice of its moment, which moves to a wider list only once no word is left."""
    rows, hard = [Row(row.guess, row.coloring) for row in review.rows], review.mode is Mode.HARD
    chosen, has_edition = Game(lists), review.advised_on == lists.answers
    game = chosen if has_edition else chosen.over(review.advised_on)
    advisor = Advisor(game, hard, familiar, has_edition)
    is_in_reach = advisor.has_strategies or is_openable(game)
    grader = Grader(advisor, best_opener(chosen, hard, familiar, note) if is_in_reach else None)
    return Graded(grader.grades(rows), grader.atlas_game(review.answer) if review.answer else None)
