"""The `solve` verb."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from generator.analysis.lexicon import Lexicon
from generator.basics.errors import UserError
from generator.basics.spreadsheet import csv_lines
from generator.results.strategy import Strategy, opener_strategy
from generator.running.runner import Runner
from generator.verbs.plan import long_games_warning, refuse_oversized
from generator.words.lists import WordLists
from generator.words.typed import typed_word


def solve_opener(lists: WordLists, typed: str, hard: bool, exact: bool, note: Callable[[str], None]) -> Strategy:
    lexicon, opener = Lexicon(lists), typed_word(lists, typed)
    refuse_oversized(lists)
    if warning := long_games_warning(lexicon.figures(lists.answers.words)):
        note(f"{warning} It may take very long; `rank` goes by bits, and is quick.")
    return opener_strategy(lexicon, opener, hard, exact, Runner(is_logged=exact))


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
