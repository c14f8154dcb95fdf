"""The calls that compute. Each imports its verb when it runs, so that `load` does without the search."""

import datetime
import warnings

import pandas as pd

from generator.atlas.fields import SplitField
from generator.errors import UserError
from generator.game.modes import Mode
from generator.words.report import quoted
from generator.words.typed import typed_word
from wordle_atlas._errors import as_value_errors
from wordle_atlas._words import Name, word_lists


@as_value_errors()
def rank(answers: Name = "current", history: Name | None = None, by: str = "bits", hard: bool = False) -> pd.DataFrame:
    """A row for each allowed opener, best first `by` any column.

    The columns are `word`, `bits`, `buckets`, `largest`, `singletons`, `expected_left` and `is_answer`. `by="mean"`
    adds `mean`, and ranks as the site does, in hard mode if `hard`. That takes minutes, unless a build has cached it.
    """
    from generator.atlas.rank import ranked

    return ranked(word_lists(answers, history), by, hard, warnings.warn).reset_index(drop=True)


@as_value_errors()
def strategy(opener: str, hard: bool = False, answers: Name = "current", history: Name | None = None) -> pd.DataFrame:
    """The strategy that `wordle-atlas solve` finds for an opener, as a row for each answer.

    The columns are `answer`, `length`, `guesses` (a list from the opener to the answer) and the answer's `chance`.
    """
    from generator.atlas.solve import solve_opening
    from generator.game.game import Game

    lists = word_lists(answers, history)
    found = solve_opening(lists, [typed_word(lists, opener)], hard, False, warnings.warn)
    chances = Game(lists).chances(lists.answers.words)
    rows = [(lists.spell(game[-1]), len(game), list(map(lists.spell, game)), chances[game[-1]]) for game in found.games]
    return pd.DataFrame(rows, columns=["answer", "length", "guesses", "chance"])


def _guess_and_coloring(row: str, length: int) -> tuple[str, str]:
    """A game of symbols may have dots in its words."""
    at = length if row[length : length + 1] == "." else row.find(".")
    if at < 0:
        raise UserError(f"The row {quoted(row)} has no coloring. Write a guess, a dot and its colors: slate.BBBBY.")
    return row[:at], row[at + 1 :]


@as_value_errors()
def advise(
    *rows: str, hard: bool = False, familiar: bool = False, answers: Name = "current", history: Name | None = None
) -> pd.DataFrame:
    """What to play after rows such as "slate.BBBBY": the advised word first, then every other legal guess by bits.

    The columns are those of `rank`, and `mean`: the guesses still needed, which only the advised word has. A game that
    is won has no rows. `attrs["answers"]` names the list used, which is a wider one if no listed word fits.
    """
    from generator.atlas.next_guess import Wishes, advise
    from generator.game.board import typed_rows

    if not rows:
        raise UserError('Give the rows so far, such as "slate.BBBBY". For an opener, call rank(by="mean").')
    lists = word_lists(answers, history)
    board = typed_rows(lists, [part for row in rows for part in _guess_and_coloring(row, lists.length)])
    advice = advise(lists, board, Wishes(Mode.HARD if hard else Mode.NORMAL, familiar, top=0, is_avoiding=False))
    advised = advice.word and lists.spell(advice.word)
    records = sorted(advice.suggestions, key=lambda record: record["word"] != advised)
    table = pd.DataFrame(records, columns=[field.value for field in SplitField])
    table["mean"] = pd.Series([advice.best.mean] if advice.best else [], dtype=float)
    table.attrs["answers"] = advice.answers.name
    return table


@as_value_errors()
def review(
    *guesses: str,
    answer: str | None = None,
    hard: bool = False,
    familiar: bool = False,
    answers: Name = "current",
    history: Name | None = None,
    date: str | datetime.date | None = None,
) -> pd.DataFrame:
    """A row for each guess, with the fields of `wordle-atlas review`. The answer is the last guess, unless given.

    With the puzzle's `date`, only the past answers from before it count. `attrs["game"]` has the whole game's figures,
    and `attrs["answers"]` names the list used.
    """
    from generator.atlas.game_review import review, typed_date
    from generator.atlas.graded import grade
    from generator.atlas.review_records import game_record, row_records

    if not guesses:
        raise UserError("Give the guesses to review, in order.")
    day = None if date is None else typed_date(date if isinstance(date, str) else f"{date:%Y-%m-%d}")
    lists = word_lists(answers, history)
    found = review(lists, guesses, guesses[-1] if answer is None else answer, hard, day=day, familiar=familiar)
    graded = grade(lists, found, warnings.warn, familiar)
    table = pd.DataFrame(row_records(lists, found, graded))
    table.attrs = {"answers": found.answers.name, "game": game_record(lists, found, graded)}
    return table
