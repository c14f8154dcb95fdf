"""The `solve` command."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.atlas.fields import strategy_figures
from generator.commands.shared.compiling import compiling_on_two_cores
from generator.commands.shared.options import Format, Hard
from generator.commands.shared.printing import (
    note,
    print_data,
    print_strategy,
)
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.errors import UserError
from generator.numerals import counted
from generator.spreadsheet import csv_lines
from generator.words.lists import WordLists

_LONGEST_LIMIT = 20


@with_word_flags
def solve(
    words: Annotated[
        list[str], Argument(metavar="WORD [WORD ...]", help="The opener, and any words that always follow it.")
    ],
    hard: Hard = False,
    exact: Annotated[bool, Option("--exact", help="Try every guess, and so prove the total.")] = False,
    limit: Annotated[
        int | None, Option(min=1, max=_LONGEST_LIMIT, metavar="N", help="Win every game within N guesses.")
    ] = None,
    tree: Annotated[Path | None, Option(metavar="FILE", help="Write the guesses for each answer, a line each.")] = None,
    output: Format = "table",
    *,
    word_flags: WordFlags,
) -> None:
    """Find how many guesses an opener or a fixed opening takes on average.

    --exact and --limit are meant for equally likely answers, so their default list is classic.

    \b
    Examples:
      wordle-atlas solve tarse --exact
      wordle-atlas solve salet --hard --tree salet.txt
      wordle-atlas solve stare cloud
      wordle-atlas solve crane --limit 5
    """
    from generator.atlas.openings import NoStrategy, solve_opening

    proving_flag = "--exact" if exact else "--limit" if limit else None
    game = word_flags.game(hard, "classic" if proving_flag else "current")
    lists = game.lists
    if tree:
        _check_tree_file(tree, word_flags.files)
    opening = _typed_opening(lists, words)
    if hard and len(opening) > 1:
        raise UserError("Hard mode has no fixed openings, as each guess must use the clues so far. Give one word.")
    if proving_flag and (notice := word_flags.classic_notice(f"solve {proving_flag}")):
        note(notice)
    with compiling_on_two_cores(game):
        found = solve_opening(game, opening, note, exact, limit)
    if tree and not isinstance(found, NoStrategy):
        try:
            tree.write_bytes(csv_lines(map(lists.spell, guesses) for guesses in found.games).encode())
        except OSError as error:
            raise UserError(f"Could not write {tree}: {error.strerror}. Give --tree another file.") from None
    elif tree:
        note(f"There is no strategy to write to {tree}.")

    if output != "table":
        record = {"word": lists.spell(opening[0])} | strategy_figures(found, bool(lists.answers.weights))
        record |= {"words": list(map(lists.spell, opening))} if len(opening) > 1 else {}
        record |= {"limit": limit} if limit else {}
        return print_data(output, [record], as_json=record)
    played = " ".join(map(lists.show, opening)) + " in hard mode" * hard
    over, within = f"over {lists.answers.described()}", f"within {counted(limit or 0, 'guess', 'guesses')}"
    if not isinstance(found, NoStrategy):
        print_strategy(lists, found, f"{played}, always {within}, {over}" if limit else f"{played}, {over}")
    elif found.proven:
        print(f"{played}, {over}: no strategy always wins {within} (proven).")
    else:
        print(f"{played}, {over}: no strategy was found that always wins {within}. --exact settles whether one exists.")


def _typed_opening(lists: WordLists, typed: Sequence[str]) -> list[str]:
    from generator.game.board import typed_word

    """Several words may come in one argument, between spaces or commas."""
    opening: list[str] = []
    for text in typed:
        parts = [] if lists.language.fold(text.strip()) in lists.index else text.replace(",", " ").split()
        opening += (typed_word(lists, part) for part in parts or [text])
    if repeated := next((word for word in opening if opening.count(word) > 1), None):
        raise UserError(f"{lists.show(repeated)} is given twice. The words of an opening must differ.")
    if len(opening) > lists.limit:
        raise UserError(f"An opening of {len(opening)} words is longer than a game of {lists.limit} guesses.")
    return opening


def _check_tree_file(path: Path, word_files: Sequence[str | None]) -> None:
    """Refuse before the search what would fail, or do harm, after it."""
    if any(name and os.path.realpath(name) == os.path.realpath(path) for name in word_files):
        raise UserError(f"--tree {path} would overwrite the word list. Name another file.")
    if os.path.isdir(path) or not os.path.isdir(path.parent):  # noqa: PTH112 (pathlib raises on a long name)
        raise UserError(f"--tree {path} cannot be written. Name a file in a folder that exists.")
