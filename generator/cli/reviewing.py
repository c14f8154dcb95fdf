"""The `review` command."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from generator.basics.errors import UserError
from generator.basics.spreadsheet import csv_text
from generator.cli import options
from generator.cli.options import Format
from generator.cli.printing import note, print_json
from generator.cli.review_tables import print_bits, print_grades
from generator.cli.word_flags import WordFlags, with_word_flags
from generator.game.modes import Mode

if TYPE_CHECKING:
    from generator.verbs.grade import Graded
    from generator.verbs.review import Review
    from generator.words.lists import WordLists


def _what_is_known(lists: "WordLists", review: "Review") -> str:
    """Which past answers a review on `current` uses."""
    if review.day:
        return f"This review uses the past answers from before {review.day}."
    todays = "With no date, this is reviewed as today's game."
    if not lists.history or review.answer is None or review.answer not in review.answers.used:
        return todays
    dates = " or ".join(f"--date {day}" for day in lists.history.days_of(review.answer)) or "its --date"
    return f"{todays} {lists.show(review.answer)} has been the answer before. If it was that puzzle, give {dates}."


def _row_records(lists: "WordLists", review: "Review", graded: "Graded") -> list[dict[str, object]]:
    from generator.results.grades import Grade
    from generator.results.records import review_record

    return [
        review_record(lists, row)
        | (grade._asdict() | {"advised": lists.spell(grade.advised)} if grade else dict.fromkeys(Grade._fields))
        | {"remaining": list(map(lists.spell, words)), "ignored": [":".join(map(str, clue)) for clue in clues]}
        for row, grade, words, clues in zip(review.rows, graded.grades, review.words_left, review.ignored, strict=True)
    ]


def _game_record(lists: "WordLists", review: "Review", graded: "Graded") -> dict[str, object]:
    from generator.results.grades import Score, score

    total, game = score(graded.grades), graded.atlas_game
    return (
        {"outcome": review.outcome(lists.limit), "guesses": len(review.rows)}
        | (total._asdict() if total else dict.fromkeys(Score._fields))
        | {"atlas": [{"guess": lists.spell(row.guess), "coloring": row.coloring} for row in game] if game else None}
    )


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
    """Tell how a game went: its skill and luck in guesses, and each tile in bits.

    \b
    Examples:
      wordle-atlas review salon posts boost morse horse worse
      wordle-atlas review crane doubt --answer mould --hard
      wordle-atlas review slate corny piano --grid shared.txt
      wordle-atlas review slate truck --answers current --date 2025-12-12
    """
    from generator.verbs.review import read_grid, review, typed_date

    if answer is not None and grid:
        raise UserError("--answer and --grid both give the colors. Give one of them.")
    day = None if date is None else typed_date(date)
    lists = word_flags.lists()
    colors = read_grid(grid, lists.length) if grid else played[-1] if answer is None else answer
    found = review(lists, played, colors, hard, output is Format.TABLE, day)
    answers = found.answers
    if answers.name == "current":
        note(_what_is_known(lists, found))
    elif date is not None:
        note("--date changes nothing here. It chooses the past answers for --answers current.")
    if answers.name != lists.answers.name:
        note(f"The answer is not among {lists.answers.described()}, so this review uses {answers.described()}.")

    from generator.verbs.grade import grade  # Only now, so that a mistake is told before the search loads.

    graded = grade(lists, found, note)
    records = _row_records(lists, found, graded)
    if output is Format.JSON:
        print_json({"answers": answers.name, "rows": records, "game": _game_record(lists, found, graded)})
    elif output is Format.CSV:
        print(csv_text(list(records[0]), records), end="")
    else:
        print(f"Over {answers.described()}{', in hard mode' if found.mode is Mode.HARD else ''}:")
        print_grades(lists, found, graded)
        print_bits(lists, found.rows)
