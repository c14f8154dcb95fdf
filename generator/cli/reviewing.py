"""The `review` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from generator.basics.errors import UserError
from generator.basics.numerals import fixed, percent
from generator.basics.spreadsheet import csv_text
from generator.cli import options
from generator.cli.options import Format
from generator.cli.printing import note, print_json, print_table
from generator.cli.word_flags import WordFlags, with_word_flags
from generator.game.modes import Mode

if TYPE_CHECKING:
    from generator.analysis.review import RowReview
    from generator.words.lists import WordLists

_NO_DATE = (
    "With no date, this review uses all the past answers that it knows, less the latest puzzle of its own answer if "
    "there was one. Give --date to use only what came before."
)


def _print_review(lists: "WordLists", reviews: Sequence["RowReview"]) -> None:
    print_table(
        ["Guess", "Coloring", "Before", "After", "Bits", "Expected", "Best then", "Skill", "Luck", "Would do worse"],
        [
            [
                *(lists.show(row.guess), row.coloring, f"{row.before:,}", f"{row.after:,}"),
                *(fixed(row.bits, 3), fixed(row.expected_bits, 3)),
                *(f"{lists.show(row.best_guess)} {fixed(row.best_bits, 3)}", percent(row.skill)),
                *(f"{row.luck:+.3f}", percent(row.share_worse)),
            ]
            for row in reviews
        ],
        text_columns=2,
    )
    print(f"\n{fixed(sum(row.bits for row in reviews), 3)} bits in all. A bit, or shannon, halves the words left.\n")
    tiles = [
        [
            lists.show(row.guess),
            *(" ".join(fixed(bits, 3) for bits in way) for way in (row.tile_bits, row.tile_bits_in_order)),
        ]
        for row in reviews
    ]
    print_table(["Guess", "Each tile at face value", "Each tile after those on its left"], tiles, text_columns=3)


@with_word_flags
def review(
    played: Annotated[list[str], Argument(metavar="GUESS ...", help="The guesses, in order.")],
    answer: Annotated[str | None, Option(metavar="WORD", help="The answer. Default: the last guess.")] = None,
    grid: Annotated[Path | None, Option(metavar="FILE", help="The game's share grid; - reads it from stdin.")] = None,
    date: Annotated[
        str | None,
        Option(metavar="YYYY-MM-DD", help="The puzzle's date, for --answers current. Default: from the grid's number."),
    ] = None,
    hard: options.Hard = False,
    output: options.FormatOption = Format.TABLE,
    *,
    word_flags: WordFlags,
) -> None:
    """Measure a finished game in bits: its skill, its luck, and each tile.

    \b
    Examples:
      wordle-atlas review salon posts boost morse horse worse
      wordle-atlas review crane doubt --answer mould --hard
      wordle-atlas review slate corny piano --grid shared.txt
      wordle-atlas review slate truck --answers current --date 2025-12-12
    """
    from generator.results.records import review_record
    from generator.verbs.review import read_grid, review, typed_date

    if answer is not None and grid:
        raise UserError("--answer and --grid both give the colors. Give one of them.")
    day = None if date is None else typed_date(date)
    lists = word_flags.lists()
    colors = read_grid(grid, lists.length) if grid else played[-1] if answer is None else answer
    answers, mode, rows, day = review(lists, played, colors, hard, output is Format.TABLE, day)
    if answers.name == "current":
        note(f"This review uses only the past answers known to have come before {day}." if day else _NO_DATE)
    elif date is not None:
        note("--date changes nothing here. It chooses the past answers for --answers current.")
    if answers.name != lists.answers.name:
        note(f"The answer is not among {lists.answers.described()}, so this review uses {answers.described()}.")
    records = [review_record(lists, row) for row in rows]
    if output is Format.JSON:
        print_json({"answers": answers.name, "rows": records})
    elif output is Format.CSV:
        print(csv_text(list(records[0]), records), end="")
    else:
        print(f"Over {answers.described()}{', in hard mode' if mode is Mode.HARD else ''}:")
        _print_review(lists, rows)
