"""The `solve` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from generator.commands.shared import options
from generator.commands.shared.options import Format
from generator.commands.shared.printing import note, print_json
from generator.commands.shared.strategies import print_strategy
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.numerals import counted
from generator.spreadsheet import csv_text

_LONGEST_LIMIT = 20


@with_word_flags
def solve(
    words: Annotated[
        list[str], Argument(metavar="WORD [WORD ...]", help="The opener, and any words that always follow it.")
    ],
    hard: options.Hard = False,
    exact: Annotated[bool, Option("--exact", help="Try every guess, and so prove the total.")] = False,
    limit: Annotated[
        int | None, Option(min=1, max=_LONGEST_LIMIT, metavar="N", help="Win every game within N guesses.")
    ] = None,
    tree: Annotated[Path | None, Option(metavar="FILE", help="Write the guesses for each answer, a line each.")] = None,
    output: options.FormatOption = Format.TABLE,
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
    from generator.atlas.openings import NoStrategy
    from generator.atlas.records import opening_record
    from generator.atlas.solve import check_tree_file, solve_opening, solve_within, typed_opening, write_tree

    proving_flag = "--exact" if exact else "--limit" if limit else None
    lists = word_flags.lists("classic") if proving_flag else word_flags.lists()
    if tree:
        check_tree_file(tree, word_flags.files)
    opening = typed_opening(lists, words, hard)
    if proving_flag and (notice := word_flags.classic_notice(f"solve {proving_flag}")):
        note(notice)
    found = (
        solve_within(lists, opening, hard, exact, limit, note)
        if limit
        else solve_opening(lists, opening, hard, exact, note)
    )
    if tree and not isinstance(found, NoStrategy):
        write_tree(tree, lists, found)
    elif tree:
        note(f"There is no strategy to write to {tree}.")

    record = opening_record(lists, opening, found, limit)
    played = " ".join(map(lists.show, opening)) + (" in hard mode" if hard else "")
    over, within = f"over {lists.answers.described()}", f"within {counted(limit or 0, 'guess', 'guesses')}"
    if output is Format.JSON:
        print_json(record)
    elif output is Format.CSV:
        print(csv_text(list(record), [record]), end="")
    elif not isinstance(found, NoStrategy):
        print_strategy(lists, found, f"{played}, always {within}, {over}" if limit else f"{played}, {over}")
    elif found.proven:
        print(f"{played}, {over}: no strategy always wins {within} (proven).")
    else:
        print(f"{played}, {over}: no strategy was found that always wins {within}. --exact settles whether one exists.")
