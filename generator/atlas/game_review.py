"""The `review` verb: from what was typed and pasted to a reviewed game."""

import re
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from generator.atlas.review import RowReview, review_game
from generator.errors import UserError
from generator.game.board import guesses_that_fit
from generator.game.coloring import Row, color, words_that_fit
from generator.game.game import Game
from generator.game.ignored_clues import Clue, ignored_clues
from generator.game.modes import Mode
from generator.game.notation import ShareGrid, parse_share_grid
from generator.numerals import counted
from generator.words.current import CURRENT, current_list
from generator.words.dates import find_date
from generator.words.history import FIRST_PUZZLE, puzzle_date
from generator.words.lists import AnswerList, WordLists
from generator.words.report import quoted
from generator.words.typed import typed_word

_MOST_GRID_BYTES = 100_000


class Review(NamedTuple):
    answers: AnswerList
    """The chosen list if it has the answer, and otherwise the narrowest that does."""
    advised_on: AnswerList
    """The chosen list as it stood on the puzzle's day."""
    mode: Mode
    rows: list[RowReview]
    day: date | None
    """The puzzle's, if it was given or the grid tells it."""
    answer: str | None
    words_left: list[list[str]]
    """After each row, likeliest first."""
    ignored: list[list[Clue]]

    def outcome(self, limit: int) -> str:
        if set(self.rows[-1].coloring) == {"G"} and len(self.rows) <= limit:
            return "won"
        return "unfinished" if len(self.rows) < limit else "lost"


def read_grid(path: Path, length: int) -> ShareGrid:
    """The path - stands for the standard input."""
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            data = file.read(_MOST_GRID_BYTES)
    except OSError as error:
        raise UserError(
            f"Could not read the grid in {path}: {error.strerror}. Give a file, or - to paste it."
        ) from None
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    return parse_share_grid(data.decode(encoding, errors="replace"), length)


def typed_date(text: str) -> date:
    days = set((find_date(text)[0] or {}).values())
    if len(days) != 1 or min(days) < FIRST_PUZZLE:
        fault = "could be day first or month first" if len(days) > 1 else f"is not a date from {FIRST_PUZZLE} on"
        raise UserError(f"The date {quoted(text)} {fault}. Write it as YYYY-MM-DD.")
    return days.pop()


def _grid_date(grid: ShareGrid) -> date | None:
    """Other games count their own puzzles."""
    is_wordle = re.search("(^|[^a-z])wordle$", grid.game or "wordle", re.IGNORECASE)
    return puzzle_date(grid.puzzle) if is_wordle and grid.puzzle is not None else None


def review(
    lists: WordLists,
    typed: Sequence[str],
    colors: ShareGrid | str,
    hard: bool,
    is_avoiding: bool = False,
    day: date | None = None,
    familiar: bool = False,
) -> Review:
    """`colors` is the game's grid, or its answer as typed."""
    words = [typed_word(lists, word) for word in typed]
    if isinstance(colors, str):
        secret = typed_word(lists, colors)
        colorings = [color(word, secret) for word in words]
    else:
        secret, colorings, hard = None, colors.colorings, hard or bool(colors.hard)
        day = day or _grid_date(colors)
        if len(colorings) != len(words):
            counts = f"{counted(len(colorings), 'row')} for {counted(len(words), 'guess', 'guesses')}"
            raise UserError(f"The grid has {counts}. Give one guess a row, the last included.")
    rows, mode = list(map(Row, words, colorings)), Mode.HARD if hard else Mode.NORMAL
    fitting = guesses_that_fit(lists, rows, hard)
    possible = {secret} if secret else set(fitting)
    others = lists.playable_lists[1:]
    chosen = lists.answers
    # A game with no date is today's, and is played on the list as it is. So is a puzzle after the history's end,
    # unless the list already has its answer.
    if chosen.name == CURRENT and lists.history and day and (day <= (chosen.through or day) or possible & chosen.used):
        chosen = current_list(lists, lists.history.before(day))
    advised_on, chosen = chosen, next(listed for listed in (chosen, *others) if possible.intersection(listed.words))
    game, turns = Game(lists).over(chosen), range(len(rows))
    return Review(
        chosen,
        advised_on,
        mode,
        review_game(game, rows, mode, is_avoiding, familiar),
        day,
        answer=words[-1] if set(colorings[-1]) == {"G"} else secret,
        words_left=[list(game.chances(words_that_fit(chosen.words, rows[: turn + 1]))) for turn in turns],
        ignored=[ignored_clues(words[turn], rows[:turn]) for turn in turns],
    )
