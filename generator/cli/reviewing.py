"""The `review` command."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from generator.basics.errors import UserError
from generator.basics.numerals import counted, fixed, percent
from generator.basics.spreadsheet import csv_text
from generator.cli import options
from generator.cli.options import Format
from generator.cli.printing import note, print_json, print_table
from generator.game.coloring import Row, color
from generator.game.modes import Mode
from generator.game.notation import ShareGrid, parse_share_grid

if TYPE_CHECKING:
    from generator.analysis.review import RowReview
    from generator.words.lists import WordLists

_MOST_GRID_BYTES = 100_000


def _read_grid(path: Path, length: int) -> ShareGrid:
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            data = file.read(_MOST_GRID_BYTES)
    except OSError as error:
        raise UserError(
            f"Could not read the grid in {path}: {error.strerror}. Give a file, or - to paste it."
        ) from None
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    return parse_share_grid(data.decode(encoding, errors="replace"), length)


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


def review(
    played: Annotated[list[str], Argument(metavar="GUESS ...", help="The guesses, in order.")],
    answer: Annotated[str | None, Option(metavar="WORD", help="The answer. Default: the last guess.")] = None,
    grid: Annotated[Path | None, Option(metavar="FILE", help="The game's share grid; - reads it from stdin.")] = None,
    hard: options.Hard = False,
    output: options.FormatOption = Format.TABLE,
    answers: options.Answers = None,
    guesses: options.Guesses = None,
    length: options.Length = None,
    language: options.LanguageCode = None,
    encoding: options.Encoding = None,
    pick: options.Pick = None,
) -> None:
    """Measure a finished game in bits: its skill, its luck, and each tile.

    \b
    Examples:
      wordle-atlas review salon posts boost morse horse worse
      wordle-atlas review crane doubt --answer mould --hard
      wordle-atlas review slate corny piano --grid shared.txt
    """
    from generator.analysis.lexicon import Lexicon
    from generator.analysis.review import RowReview, review_game
    from generator.cli.board import guesses_that_fit
    from generator.words.typed import typed_word

    if answer is not None and grid:
        raise UserError("--answer and --grid both give the colors. Give one of them.")
    lists = options.word_lists(answers, guesses, length, language, encoding, pick, is_tabled=True)
    words = [typed_word(lists, word) for word in played]
    secret = None
    if grid:
        colorings, is_starred, *_ = _read_grid(grid, lists.length)
        hard = hard or bool(is_starred)
        if len(colorings) != len(words):
            counts = f"{counted(len(colorings), 'row')} for {counted(len(words), 'guess', 'guesses')}"
            raise UserError(f"The grid has {counts}. Give one guess a row, the last included.")
    else:
        secret = words[-1] if answer is None else typed_word(lists, answer)
        colorings = [color(word, secret) for word in words]
    rows = list(map(Row, words, colorings))

    fitting = set(guesses_that_fit(lists, rows, hard))
    possible = {secret} if secret else fitting
    chosen = next(listed for listed in (lists.answers, *lists.answer_lists) if possible.intersection(listed.words))
    if chosen is not lists.answers:
        note(f"The answer is not among {lists.answers.described()}, so this review uses {chosen.described()}.")
    reviews = review_game(Lexicon(lists), rows, chosen.words, Mode.HARD if hard else Mode.NORMAL)

    records = [
        row._asdict() | {"guess": lists.spell(row.guess), "best_guess": lists.spell(row.best_guess)} for row in reviews
    ]
    if output is Format.JSON:
        print_json({"answers": chosen.name, "rows": records})
    elif output is Format.CSV:
        print(csv_text(RowReview._fields, records), end="")
    else:
        print(f"Over {chosen.described()}{', in hard mode' if hard else ''}:")
        _print_review(lists, reviews)
