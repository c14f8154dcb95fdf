"""The `prove` command."""

import math
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from generator.commands.shared import options
from generator.commands.shared.options import Format
from generator.commands.shared.printing import note, print_json, print_table
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.errors import UserError
from generator.numerals import counted, fixed
from generator.spreadsheet import csv_text

if TYPE_CHECKING:
    from generator.words.lists import WordLists

_FIELDS = ("word", "total", "mean", "worst", "proven")
_ROWS_SHOWN = 20
_CLOSING_SECONDS = 1.0
"""Kept back from --minutes, for the last save."""


def _print_leaders(lists: "WordLists", rows: list[dict[Any, Any]], top: int) -> None:
    named = set(lists.showable([row["word"] for row in rows]))
    cells = [
        [
            lists.show(row["word"]),
            f"{row['total']:,}",
            fixed(row["mean"], 4),
            f"{row['worst']}{'!' if row['worst'] > lists.limit else ''}",
            "yes" if row["proven"] else "no",
        ]
        for row in rows
        if row["word"] in named
    ]
    if cells:
        print_table(["Word", "Total", "Mean", "Worst", "Proven"], cells[: top or _ROWS_SHOWN])


@with_word_flags
def prove(
    top: Annotated[int, Option(min=0, metavar="N", help="Prove only the best N openers; 0 is all.")] = 0,
    hard: options.Hard = False,
    minutes: Annotated[
        float | None, Option(min=0, metavar="M", help="Stop after so many minutes. 0 only lists what is known.")
    ] = None,
    proofs: Annotated[Path, Option(metavar="FILE", help="The file to add to.")] = Path("atlas.proofs"),
    jobs: Annotated[int | None, Option(min=1, metavar="N", help="Cores to use. Default: all.")] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Do the work on this Dask cluster, in place of threads.")
    ] = None,
    output: options.FormatOption = Format.TABLE,
    *,
    word_flags: WordFlags,
) -> None:
    """Prove the fewest guesses for each opener, best first, and keep the proofs for `build --proofs`.

    Proofs need equally likely answers, so the default list is classic.
    Stop it at any time; the next run goes on from there.

    \b
    Examples:
      wordle-atlas prove --top 10
      wordle-atlas prove --hard --minutes 30
      wordle-atlas prove --scheduler tcp://127.0.0.1:8786
    """
    if minutes is not None and math.isnan(minutes):
        raise UserError("--minutes must be a number, such as 30.")
    deadline = math.inf if minutes is None else time.monotonic() + 60 * minutes - _CLOSING_SECONDS
    lists = word_flags.lists("classic")
    from generator.proofs.run import ProveOptions, prove_openers

    asked_for = ProveOptions(proofs, top, hard, deadline, jobs, scheduler, word_flags.classic_notice("prove"))
    figures, is_done = prove_openers(lists, asked_for, note)
    rows = figures.assign(word=[lists.guesses[guess] for guess in figures.index])[list(_FIELDS)].to_dict("records")
    records: list[dict[Any, Any]] = [row | {"word": lists.spell(row["word"])} for row in rows]
    proven, asked = int(figures["proven"].sum()), min(top or len(lists.guesses), len(lists.guesses))
    which = f"the best {counted(asked, 'opener')}" if asked < len(lists.guesses) else counted(asked, "opener")
    summary = f"Proven in {proofs}: {proven:,} of {which}, in {'hard' if hard else 'normal'} mode."
    summary += "" if is_done else " Run it again to go on."
    if output is Format.TABLE:
        print(f"Openers by total guesses, over {lists.answers.described()}:")
        _print_leaders(lists, rows, top)
        print(summary)
        return
    if output is Format.JSON:
        print_json(records)
    else:
        print(csv_text(_FIELDS, records), end="")
    note(summary)
