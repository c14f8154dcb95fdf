"""The `next` and `solve` verbs. The search is imported only when it is used, since loading it takes half a second."""

import csv
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.analysis.lexicon import Lexicon
from generator.basics.errors import UserError
from generator.game.coloring import Row
from generator.game.modes import Mode
from generator.running.runner import Runner
from generator.words.lists import WordLists

if TYPE_CHECKING:
    from generator.analysis.play import Play


class Advice(NamedTuple):
    remaining: list[str]
    also_possible: list[str]
    is_won: bool
    suggestions: list[dict[str, object]]
    best: "Play | None"


def advise(
    lists: WordLists,
    rows: Sequence[Row],
    fitting: Sequence[str],
    mode: Mode,
    familiar: bool,
    top: int,
    is_searched: bool,
) -> Advice:
    """`fitting` is every guess that fits the rows. A `top` of 0 suggests every legal guess."""
    answers = set(lists.answers.words)
    remaining = [word for word in fitting if word in answers]
    others = [word for word in fitting if word not in answers]
    is_won = set(rows[-1].coloring) == {"G"}
    if is_won or not remaining:
        return Advice(remaining, others, is_won, [], None)

    game = Lexicon(lists)
    allowed = game.familiar(remaining) if familiar else game.legal(rows, Mode.NORMAL)
    figures = game.figures(remaining)
    order = figures.best_first()
    suggested = order[(allowed & game.legal(rows, mode))[order]][: top or None]
    best = None
    if is_searched and mode is not Mode.STRICT:
        from generator.analysis.play import best_play

        best = Runner().call("Searching", lambda: best_play(game, rows, remaining, mode is Mode.HARD, allowed))
    return Advice(remaining, others, is_won, game.records(figures, suggested), best)


def solve_word(lists: WordLists, opener: str, hard: bool, exact: bool) -> tuple["Play", list[list[str]]]:
    from generator.analysis.play import solve_opener

    return solve_opener(Lexicon(lists), opener, hard, exact, Runner(is_logged=exact))


def check_tree_file(path: Path, word_files: Iterable[str | None]) -> None:
    """Refuse before the search what would fail, or do harm, after it."""
    if any(name and os.path.realpath(name) == os.path.realpath(path) for name in word_files):
        raise UserError(f"--tree {path} would overwrite the word list. Name another file.")
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (pathlib raises on a long name)
        raise UserError(f"--tree {path} cannot be written. Name a file in a folder that exists.")


def write_tree(path: Path, lists: WordLists, games: Sequence[Sequence[str]]) -> None:
    try:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(map(lists.spell, guesses) for guesses in games)
    except OSError as error:
        raise UserError(f"Could not write {path}: {error.strerror}. Give --tree another file.") from None
