"""The `solve` verb."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from generator.atlas.advisor import Advisor
from generator.atlas.openings import NoStrategy, guaranteed_strategy, opening_strategy
from generator.atlas.strategy import Strategy
from generator.errors import UserError
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.reach import long_games_warning, refuse_oversized
from generator.spreadsheet import csv_lines
from generator.words.lists import WordLists
from generator.words.typed import typed_word


def _words_in(lists: WordLists, text: str) -> list[str]:
    """Several may come in one argument, between spaces or commas."""
    is_one_word = lists.language.fold(text.strip()) in lists.index
    return [text] if is_one_word else text.replace(",", " ").split() or [text]


def typed_opening(lists: WordLists, typed: Sequence[str], hard: bool) -> list[str]:
    opening = [typed_word(lists, word) for text in typed for word in _words_in(lists, text)]
    if hard and len(opening) > 1:
        raise UserError("Hard mode has no fixed openings, as each guess must use the clues so far. Give one word.")
    if repeated := next((word for word in opening if opening.count(word) > 1), None):
        raise UserError(f"{lists.show(repeated)} is given twice. The words of an opening must differ.")
    if len(opening) > lists.limit:
        raise UserError(f"An opening of {len(opening)} words is longer than a game of {lists.limit} guesses.")
    return opening


def _prepared(lists: WordLists, note: Callable[[str], None]) -> Game:
    refuse_oversized(lists)
    game = Game(lists)
    if warning := long_games_warning(game.openers):
        note(f"{warning} It may take very long; `rank` goes by bits, and is quick.")
    return game


def solve_opening(
    lists: WordLists, opening: Sequence[str], hard: bool, exact: bool, note: Callable[[str], None]
) -> Strategy:
    game = _prepared(lists, note)
    if exact or len(opening) > 1:
        return opening_strategy(game, opening, hard, exact, Runner(is_logged=exact))
    return Advisor(game, hard).opener(opening[0])


def solve_within(
    lists: WordLists, opening: Sequence[str], hard: bool, exact: bool, limit: int, note: Callable[[str], None]
) -> Strategy | NoStrategy:
    return guaranteed_strategy(_prepared(lists, note), opening, hard, exact, Runner(is_logged=exact), limit)


def check_tree_file(path: Path, word_files: Iterable[str | None]) -> None:
    """Refuse before the search what would fail, or do harm, after it."""
    if any(name and os.path.realpath(name) == os.path.realpath(path) for name in word_files):
        raise UserError(f"--tree {path} would overwrite the word list. Name another file.")
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (pathlib raises on a long name)
        raise UserError(f"--tree {path} cannot be written. Name a file in a folder that exists.")


def write_tree(path: Path, lists: WordLists, strategy: Strategy) -> None:
    try:
        path.write_bytes(csv_lines(map(lists.spell, game) for game in strategy.games).encode())
    except OSError as error:
        raise UserError(f"Could not write {path}: {error.strerror}. Give --tree another file.") from None
