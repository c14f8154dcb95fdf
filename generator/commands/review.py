"""The `review` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from generator.commands.shared import options
from generator.commands.shared.options import Format
from generator.commands.shared.printing import note, print_json
from generator.commands.shared.review_tables import print_bits, print_grades
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.errors import UserError
from generator.game.modes import Mode
from generator.spreadsheet import csv_text

if TYPE_CHECKING:
    from generator.atlas.game_review import Review
    from generator.words.lists import WordLists


def _what_is_known(lists: "WordLists", review: "Review") -> str | None:
    """Which past answers a review on `current` uses, where that may surprise."""
    if review.day:
        return f"This review uses the past answers from before {review.day}."
    if not lists.history or review.answer is None or review.answer not in review.answers.used:
        return None
    dates = " or ".join(f"--date {day}" for day in lists.history.days_of(review.answer)) or "its --date"
    earlier = f"{lists.show(review.answer)} has been the answer before."
    return f"{earlier} This review takes it for a repeat; if it was that earlier puzzle, give {dates}."


@with_word_flags
def review(
    played: Annotated[list[str], Argument(metavar="GUESS ...", help="The guesses, in order.")],
    answer: Annotated[str | None, Option(metavar="WORD", help="The answer. Default: the last guess.")] = None,
    grid: Annotated[Path | None, Option(metavar="FILE", help="The game's share grid; - reads it from stdin.")] = None,
    date: Annotated[
        str | None,
        Option(metavar="YYYY-MM-DD", help="The puzzle's date. Default: from the grid's number, or else today."),
    ] = None,
    hard: options.Hard = False,
    familiar: Annotated[bool, Option("--familiar", help="Compare each guess with familiar words only.")] = False,
    output: options.FormatOption = Format.TABLE,
    *,
    word_flags: WordFlags,
) -> None:
    """Tell how a game went: what your choices cost, what luck saved, and what each tile told you.

    \b
    Examples:
      wordle-atlas review salon posts boost morse horse worse
      wordle-atlas review crane doubt --answer mould --hard
      wordle-atlas review slate corny piano --grid shared.txt
      wordle-atlas review slate truck --date 2025-12-12
    """
    from generator.atlas.game_review import read_grid, review, typed_date

    if answer is not None and grid:
        raise UserError("--answer and --grid both give the colors. Give one of them.")
    day = None if date is None else typed_date(date)
    lists = word_flags.lists()
    colors = read_grid(grid, lists.length) if grid else played[-1] if answer is None else answer
    found = review(lists, played, colors, hard, output is Format.TABLE, day, familiar)
    answers = found.answers
    if answers.name == "current" and (known := _what_is_known(lists, found)):
        note(known)
    elif date is not None and lists.answers.name != "current":
        note("--date changes nothing here, because only the list current depends on past answers.")
    if answers.name != lists.answers.name:
        note(f"The answer is not among {lists.answers.described()}, so words and bits count {answers.described()}.")

    # Only now, so that a mistake is told before the search loads.
    from generator.atlas.graded import grade
    from generator.atlas.review_records import game_record, row_records

    graded = grade(lists, found, note, familiar)
    records = row_records(lists, found, graded)
    if output is Format.JSON:
        print_json({"answers": answers.name, "rows": records, "game": game_record(lists, found, graded)})
    elif output is Format.CSV:
        print(csv_text(list(records[0]), records), end="")
    else:
        switches = ", in hard mode" * (found.mode is Mode.HARD) + ", with familiar words only" * familiar
        print(f"Over {answers.described()}{switches}:")
        print_grades(lists, found, graded)
        print_bits(lists, found.rows)
