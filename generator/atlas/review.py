"""From a game as it was typed or pasted to its review: the bits of each row, and its grades in guesses."""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from generator.atlas.advisor import Advisor, best_opener
from generator.atlas.fields import Record
from generator.atlas.grades import Grade, Grader, Score, score
from generator.atlas.review_bits import RowReview, review_game
from generator.errors import UserError
from generator.game.board import guesses_that_fit, typed_word
from generator.game.coloring import Row, color, words_that_fit
from generator.game.game import Game
from generator.game.ignored_clues import Clue, ignored_clues
from generator.game.modes import Mode
from generator.game.shares import Share
from generator.numerals import counted
from generator.search.reach import is_openable
from generator.words.current import CURRENT, current_list
from generator.words.files.dates import readings
from generator.words.history import FIRST_PUZZLE, puzzle_date
from generator.words.lists import AnswerList, WordLists
from generator.words.report import quoted

_FIRST_TIME_ZONE = timedelta(hours=14)


class Review(NamedTuple):
    game: Game
    """As chosen, but in hard mode if the grid says so."""
    advised_on: AnswerList
    """The chosen list as it stood on the puzzle's day."""
    answers: AnswerList
    """That list if it has the answer, and otherwise the narrowest list that does."""
    rows: list[RowReview]
    answer: str | None
    day: date | None
    """The puzzle's, if it was given or the grid tells it."""
    words_left: list[list[str]]
    """After each row, likeliest first."""
    ignored: list[list[Clue]]

    @property
    def outcome(self) -> str:
        if set(self.rows[-1].coloring) == {"G"} and len(self.rows) <= self.game.limit:
            return "won"
        return "unfinished" if len(self.rows) < self.game.limit else "lost"


class Graded(NamedTuple):
    grades: list[Grade | None]
    atlas_game: list[Row] | None
    """The game of following the advice. None if the answer is not known, or the search does not reach."""


def typed_date(text: str) -> date:
    days = {day for day in (readings(text) or {}).values() if day >= FIRST_PUZZLE}
    if len(days) != 1:
        fault = "could be read in more than one order" if len(days) > 1 else f"is not a date from {FIRST_PUZZLE} on"
        raise UserError(f"The date {quoted(text)} {fault}. Write it as YYYY-MM-DD.")
    if (day := days.pop()) > date.today():
        raise UserError(f"The date {day} is in the future. Give the day of the puzzle, or leave the date out.")
    return day


def _share_date(share: Share, lists: WordLists) -> date | None:
    """Other games count their own puzzles."""
    if share.puzzle is None or not re.search("(^|[^a-z])wordle$", share.game or "wordle", re.IGNORECASE):
        return None
    # It may come from a friend whose day is ahead.
    latest = max(date.today() + timedelta(1), (datetime.now(UTC) + _FIRST_TIME_ZONE).date())
    if (day := puzzle_date(share.puzzle)) > latest and lists.history:
        raise UserError(f"Puzzle {share.puzzle:,} is in the future, on {day}. Check its number, or give --date.")
    return day


def _shared_words(share: Share, answer: str | None) -> list[str]:
    if not share.words:
        raise UserError("A grid has only colors, so the words are needed too. Give the guesses, in order.")
    if len(share.words) < len(share.colorings) and answer is None:
        raise UserError("The share leaves out the winning word. Give it with --answer.")
    return [*share.words, answer or ""][: len(share.colorings)]


def review(
    game: Game,
    typed: Sequence[str],
    colors: Share | str,
    day: date | None = None,
    familiar: bool = False,
    hide_avoided: bool = False,
    answer: str | None = None,
) -> Review:
    """All that needs no search. `colors` is the game's answer as typed, or its share, which an `answer` may go with."""
    if not typed and isinstance(colors, Share):
        typed = _shared_words(colors, answer)
    lists, words = game.lists, [typed_word(game.lists, word) for word in typed]
    if isinstance(colors, str):
        answer = typed_word(lists, colors)
        colorings = [color(word, answer) for word in words]
    else:
        answer = None if answer is None else typed_word(lists, answer)
        colorings, day = colors.colorings, day or _share_date(colors, lists)
        game = game.in_mode(Mode.HARD) if colors.hard else game
        if len(colorings) != len(words):
            counts = f"{counted(len(colorings), 'row')} for {counted(len(words), 'guess', 'guesses')}"
            raise UserError(f"The grid has {counts}. Give one guess a row, the last included.")
    rows = list(map(Row, words, colorings))
    fitting = guesses_that_fit(game, rows)
    if answer and answer not in fitting:
        raise UserError(f"{lists.show(answer)} would not give that grid. Check --answer, or leave it out.")
    possible, chosen = {answer} if answer else set(fitting), lists.answers
    # A game with no date is today's, and is played on the list as it is. So is a puzzle after the history's end,
    # unless the list already has its answer.
    if chosen.name == CURRENT and lists.history and day and (day <= (chosen.through or day) or possible & chosen.used):
        chosen = current_list(lists, lists.history.before(day))
    answers = next(listed for listed in (chosen, *lists.playable_lists[1:]) if possible.intersection(listed.words))
    played, turns = game.over(answers), range(len(rows))
    reviews = review_game(played, rows, hide_avoided, familiar)
    answer = words[-1] if set(colorings[-1]) == {"G"} else answer
    words_left = [list(played.chances(words_that_fit(answers.words, rows[: turn + 1]))) for turn in turns]
    ignored = [ignored_clues(words[turn], rows[:turn]) for turn in turns]
    return Review(game, chosen, answers, reviews, answer, day, words_left, ignored)


def grade(review: Review, note: Callable[[str], None], familiar: bool = False) -> Graded:
    """Each guess is graded against the advice of its moment, which moves to a wider list only once no word is left."""
    chosen, has_edition = review.game, review.advised_on == review.game.lists.answers
    advisor = Advisor(chosen if has_edition else chosen.over(review.advised_on), familiar, has_edition)
    is_in_reach = advisor.has_strategies or is_openable(advisor.game)
    grader = Grader(advisor, best_opener(chosen, familiar, note) if is_in_reach else None)
    grades = grader.grades([Row(row.guess, row.coloring) for row in review.rows])
    return Graded(grades, grader.atlas_game(review.answer) if review.answer else None)


def review_record(review: Review, graded: Graded) -> Record:
    """The whole review, as JSON gives it."""
    spell, total = review.game.lists.spell, score(graded.grades)
    rows = [
        row._asdict()
        | {"guess": spell(row.guess), "best_guess": spell(row.best_guess)}
        | (grade._asdict() | {"advised": spell(grade.advised)} if grade else dict.fromkeys(Grade._fields))
        | {"remaining": list(map(spell, words)), "ignored": [":".join(map(str, clue)) for clue in clues]}
        for row, grade, words, clues in zip(review.rows, graded.grades, review.words_left, review.ignored, strict=True)
    ]
    game: Record = {"outcome": review.outcome, "guesses": len(rows)}
    game |= total._asdict() if total else dict.fromkeys(Score._fields)
    game["atlas"] = [{"guess": spell(guess), "coloring": colors} for guess, colors in graded.atlas_game or ()] or None
    return {"answers": review.answers.name, "rows": rows, "game": game}
