"""The calls that compute. Each imports what it needs when it runs, so that `load` does without the search."""

import datetime
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import pandas as pd

from generator.atlas.fields import SPLIT_FIELDS
from generator.errors import UserError
from generator.game.board import typed_word
from generator.game.game import Game
from generator.game.modes import Mode
from generator.runtime.settings_file import read_settings
from generator.words.current import CURRENT
from generator.words.load import WordOptions, load_word_lists, with_defaults
from generator.words.report import quoted

Name = str | os.PathLike[str]


def _game(answers: Name, history: Name | None, hard: bool) -> Game:
    options = WordOptions(os.fspath(answers), history=None if history is None else os.fspath(history))
    if options.answers == CURRENT and history is None:
        # The same history as the site's. The other keys of atlas.toml do not apply here.
        settings = {key: value for key, value in read_settings().items() if isinstance(value, str)}
        options = replace(options, history=settings.get("history"), encoding=settings.get("encoding"))
    return Game(load_word_lists(with_defaults(options)), Mode.HARD if hard else Mode.NORMAL)


@contextmanager
def _as_value_errors() -> Iterator[None]:
    """Callers catch the built-in error, since the generator's own is no part of the interface."""
    try:
        yield
    except UserError as error:
        raise ValueError(str(error)) from None


@_as_value_errors()
def rank(answers: Name = "current", history: Name | None = None, by: str = "bits", hard: bool = False) -> pd.DataFrame:
    """A row for each allowed opener, best first `by` any column.

    The columns are `word`, `bits`, `buckets`, `largest`, `singletons`, `expected_left` and `is_answer`. `by="mean"`
    adds `mean`, and ranks as the site does, in hard mode if `hard`. That takes minutes, unless a build has cached it.
    """
    from generator.atlas.rankings import ranked

    return ranked(_game(answers, history, hard), by, warnings.warn).reset_index(drop=True)


@_as_value_errors()
def strategy(opener: str, hard: bool = False, answers: Name = "current", history: Name | None = None) -> pd.DataFrame:
    """The strategy that `wordle-atlas solve` finds for an opener, as a row for each answer.

    The columns are `answer`, `length`, `guesses` (a list from the opener to the answer) and the answer's `chance`.
    """
    from generator.atlas.openings import solve_opening
    from generator.atlas.strategy import Strategy

    game = _game(answers, history, hard)
    found = solve_opening(game, [typed_word(game.lists, opener)], warnings.warn)
    assert isinstance(found, Strategy)  # Only a limit can leave none.
    spell, chances = game.lists.spell, game.chances(game.lists.answers.words)
    rows = [(spell(words[-1]), len(words), list(map(spell, words)), chances[words[-1]]) for words in found.games]
    return pd.DataFrame(rows, columns=["answer", "length", "guesses", "chance"])


def _guess_and_coloring(row: str, length: int) -> tuple[str, str]:
    """A game of symbols may have dots in its words."""
    at = length if row[length : length + 1] == "." else row.find(".")
    if at < 0:
        raise UserError(f"The row {quoted(row)} has no coloring. Write a guess, a dot and its colors: slate.BBBBY.")
    return row[:at], row[at + 1 :]


@_as_value_errors()
def advise(
    *rows: str, hard: bool = False, familiar: bool = False, answers: Name = "current", history: Name | None = None
) -> pd.DataFrame:
    """What to play after rows such as "slate.BBBBY": the advised word first, then every other legal guess by bits.

    The columns are those of `rank`, and `mean`: the guesses still needed, which only the advised word has. A game that
    is won has no rows. `attrs["answers"]` names the list used, which is a wider one if no listed word fits.
    """
    from generator.atlas.next_guess import next_guess
    from generator.game.board import typed_rows

    if not rows:
        raise UserError('Give the rows so far, such as "slate.BBBBY". For an opener, call rank(by="mean").')
    game = _game(answers, history, hard)
    lists = game.lists
    board = typed_rows(lists, [part for row in rows for part in _guess_and_coloring(row, lists.length)])
    advice = next_guess(game, board, familiar)
    advised = advice.word and lists.spell(advice.word)
    records = sorted(advice.suggestions, key=lambda record: record["word"] != advised)
    table = pd.DataFrame(records, columns=["word", *SPLIT_FIELDS])
    table["mean"] = pd.Series([advice.best.mean] if advice.best else [], dtype=float)
    table.attrs["answers"] = advice.answers.name
    return table


@_as_value_errors()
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
    from generator.atlas.review import grade, review, review_record, typed_date

    if not guesses:
        raise UserError("Give the guesses to review, in order.")
    day = None if date is None else typed_date(date if isinstance(date, str) else f"{date:%Y-%m-%d}")
    found = review(_game(answers, history, hard), guesses, guesses[-1] if answer is None else answer, day, familiar)
    record = review_record(found, grade(found, warnings.warn, familiar))
    table = pd.DataFrame(record.pop("rows"))
    table.attrs = record
    return table
