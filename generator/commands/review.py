"""The `review` command."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from generator.commands.shared.compiling import compiling_on_two_cores
from generator.commands.shared.options import Format, Hard
from generator.commands.shared.printing import (
    listed,
    note,
    print_data,
    print_table,
)
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.errors import UserError
from generator.game.ignored_clues import Clue
from generator.game.shares import Share, checked, parse_shares
from generator.numerals import counted, fixed, percent
from generator.words.lists import WordLists
from generator.words.report import printable

if TYPE_CHECKING:
    from generator.atlas.grades import Grade, Score
    from generator.atlas.review import Graded, Review
    from generator.atlas.review_bits import RowReview

_MOST_GRID_BYTES = 1_000_000
_MOST_NAMED_GAMES = 12
_OUTCOMES = {"won": "Won in {}.", "lost": "Lost after {}.", "unfinished": "Not finished after {}."}


@with_word_flags
def review(
    played: Annotated[
        list[str] | None, Argument(metavar="GUESS ...", help="The guesses, in order, unless the share text has them.")
    ] = None,
    answer: Annotated[str | None, Option(metavar="WORD", help="The answer. Default: the last guess.")] = None,
    grid: Annotated[Path | None, Option(metavar="FILE", help="The game's share text; - reads it from stdin.")] = None,
    number: Annotated[
        int | None, Option("--game", metavar="N", min=1, help="Which game, if the share text holds several.")
    ] = None,
    date: Annotated[
        str | None,
        Option(metavar="YYYY-MM-DD", help="The puzzle's date. Default: from the grid's number, or else today."),
    ] = None,
    hard: Hard = False,
    familiar: Annotated[bool, Option("--familiar", help="Compare each guess with familiar words only.")] = False,
    output: Format = "table",
    *,
    word_flags: WordFlags,
) -> None:
    """Tell how a game went: what your choices cost, what luck saved, and what each tile told you.

    \b
    Examples:
      wordle-atlas review salon posts boost morse horse worse
      wordle-atlas review crane doubt --answer mould --hard
      wordle-atlas review slate corny piano --grid shared.txt
      wordle-atlas review --grid chat.txt --game 2
      wordle-atlas review slate truck --date 2025-12-12
    """
    from generator.atlas.review import grade, review, review_record, typed_date

    played = played or []
    if not grid and (number or not played):
        raise UserError("--game needs --grid." if number else "Give the guesses in order, or share text with --grid.")
    day = None if date is None else typed_date(date)
    game = word_flags.game(hard)
    lists = game.lists
    colors: Share | str
    if grid:
        # A game that was played on past the limit is still one game.
        shares = parse_shares(_read_text(grid), lists, max(lists.limit, len(played)))
        colors = checked(_chosen(shares, number, lists.limit), lists.length)
    else:
        colors = played[-1] if answer is None else answer
    found = review(game, played, colors, day, familiar, hide_avoided=output == "table", answer=answer)
    if not played:
        note(f"The share gives the guesses {' '.join(lists.show(row.guess) for row in found.rows)}.")
    answers = found.answers
    if answers.name == "current" and found.day:
        note(f"This review uses the past answers from before {found.day}.")
    elif answers.name == "current" and lists.history and found.answer and found.answer in answers.used:
        dates = " or ".join(f"--date {day}" for day in lists.history.days_of(found.answer)) or "its --date"
        earlier = f"{lists.show(found.answer)} has been the answer before."
        note(f"{earlier} This review takes it for a repeat; if it was that earlier puzzle, give {dates}.")
    elif day and lists.answers.name != "current":
        note("--date changes nothing here, because only the list current depends on past answers.")
    if answers.name != lists.answers.name:
        note(f"The answer is not among {lists.answers.described()}, so words and bits count {answers.described()}.")

    with compiling_on_two_cores(game):
        graded = grade(found, note, familiar)
    if output != "table":
        record = review_record(found, graded)
        return print_data(output, record["rows"], as_json=record)
    print(f"Over {answers.described()}{', in hard mode' * found.game.hard}{', with familiar words only' * familiar}:")
    _print_grades(lists, found, graded)
    _print_bits(lists, found.rows)


def _read_text(path: Path) -> str:
    """The path - stands for the standard input."""
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            data = file.read(_MOST_GRID_BYTES + 1)
    except OSError as error:
        raise UserError(
            f"Could not read the grid in {path}: {error.strerror}. Give a file, or - to paste it."
        ) from None
    if len(data) > _MOST_GRID_BYTES:
        raise UserError("The share text is over 1 MB. Give only the part that has the game.")
    encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"
    return data.decode(encoding, errors="replace")


def _described(share: Share, limit: int) -> str:
    rows = len(share.colorings)
    score = rows if set(share.colorings[-1]) == {"G"} else "X" if rows >= limit else "?"
    puzzle = "" if share.puzzle is None else f"{share.game or 'puzzle'} {share.puzzle:,}"
    return printable(", ".join(filter(None, [share.player, puzzle, f"{score}/{limit}"])))


def _chosen(shares: list[Share], number: int | None, limit: int) -> Share:
    if number and number <= len(shares):
        return shares[number - 1]
    if not number and len(shares) == 1:
        return shares[0]
    names = [f"({at}) {_described(share, limit)}" for at, share in enumerate(shares, 1)]
    if len(names) > _MOST_NAMED_GAMES:
        names[1 : 1 - _MOST_NAMED_GAMES] = ["..."]
    games = f"{counted(len(shares), 'game')}: {'; '.join(names)}"
    raise UserError(f"The text holds {games}. Choose one by its number, as in --game {len(shares)}.")


def _clue_text(lists: WordLists, clue: Clue) -> str:
    tile = lists.language.upper(clue.tile)
    return {
        "at": f"tile {clue.number} is {tile}",
        "not_at": f"tile {clue.number} is not {tile}",
        "at_least": f"the answer has {tile}" + f" at least {clue.number} times" * (clue.number > 1),
        "at_most": f"the answer has only {clue.number} {tile}" if clue.number else f"the answer has no {tile}",
    }[clue.kind]


def _print_score(total: "Score", count: int, ungraded: int) -> None:
    choices = f"From guess {ungraded + 1} on, your choices" if ungraded else "Your choices"
    luck = f"saved {abs(total.luck):.2f}" if total.luck > -0.005 else f"cost {-total.luck:.2f}"
    print(f"{choices} cost {total.cost:.2f} guesses, compared with the best play. Luck {luck}.")
    for_luck = f"{'-' if total.luck > -0.005 else '+'} {abs(total.luck):.2f} for luck"
    to_come = f" + {total.still_needed:.2f} still needed" if total.still_needed else ""
    print(f"Par {total.par:.2f} + {total.cost:.2f} for choices {for_luck} = {count} played{to_come}.")


def _grade_cells(lists: WordLists, grade: "Grade | None") -> list[str]:
    if not grade:
        return ["-"] * 5
    means = (fixed(grade.needed, 2), fixed(grade.expected_guesses, 2))
    luck = f"{grade.luck_guesses:+.2f}" if grade.luck_guesses else "0.00"
    return [lists.show(grade.advised), *means, fixed(grade.cost, 2), luck]


def _print_grades(lists: WordLists, review: "Review", graded: "Graded") -> None:
    from generator.atlas.grades import as_shown, score

    grades = [grade and as_shown(grade) for grade in graded.grades]
    print(_OUTCOMES[review.outcome].format(counted(len(grades), "guess", "guesses")))
    ungraded = grades.count(None)
    if total := score(grades):
        _print_score(total, len(grades), ungraded)
    if ungraded:
        print(f"Up to guess {ungraded}, too many words were left to search, so those rows count towards par.")
    if game := graded.atlas_game:
        print(f"The atlas takes {len(game)}: {' '.join(lists.show(row.guess) for row in game)}")
    print()
    rows = [
        [lists.show(row.guess), row.coloring, f"{row.after:,}", *_grade_cells(lists, grade)]
        for row, grade in zip(review.rows, grades, strict=True)
    ]
    print_table(["Guess", "Coloring", "Left", "Advised", "Its mean", "Your mean", "Cost", "Luck"], rows, text_columns=2)
    print()
    for row, grade, words, clues in zip(review.rows, grades, review.words_left, review.ignored, strict=True):
        word = lists.show(row.guess)
        is_worse = grade and (grade.cost > 0 or grade.risks_losing)
        if grade and is_worse:
            print(f"A better guess was {lists.show(grade.advised)}, in place of {word}.")
        # A good probe goes against clues on purpose, and a guess with no grade may be one, unless it tells nothing.
        if clues and (is_worse or row.expected_bits < 1e-9):
            print(f"{word} ignored that {', '.join(_clue_text(lists, clue) for clue in clues)}.")
        if grade and grade.risks_losing:
            print(f"{word} was likelier than {lists.show(grade.advised)} to go past {lists.limit} guesses.")
        if set(row.coloring) != {"G"}:
            print(f"{word} left {listed(lists, words, lists.showable(words))}")
    print()


def _print_bits(lists: WordLists, reviews: Sequence["RowReview"]) -> None:
    rows, tiles = [], []
    for row in reviews:
        word, best = lists.show(row.guess), f"{lists.show(row.best_guess)} {fixed(row.best_bits, 3)}"
        gained, expected = fixed(row.bits, 3), fixed(row.expected_bits, 3)
        rows.append([word, f"{row.before:,}", f"{row.after:,}", gained, expected, best, percent(row.share_worse)])
        ways = (row.tile_bits, row.tile_bits_in_order)
        tiles.append([word, *(" ".join(fixed(bits, 3) for bits in way) for way in ways)])
    print_table(["Guess", "Before", "After", "Bits", "Expected", "Most bits", "Would do worse"], rows)
    print(f"\n{fixed(sum(row.bits for row in reviews), 3)} bits in all. Each bit doubles the chance of the answer.\n")
    print_table(["Guess", "Each tile at face value", "Each tile after those on its left"], tiles, text_columns=3)
