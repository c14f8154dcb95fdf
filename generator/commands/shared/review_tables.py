"""A reviewed game, for people to read."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from generator.commands.shared.printing import print_table
from generator.commands.shared.strategies import listed
from generator.game.ignored_clues import Clue
from generator.numerals import counted, fixed, percent

if TYPE_CHECKING:
    from generator.atlas.game_review import Review
    from generator.atlas.graded import Graded
    from generator.atlas.grades import Grade, Score
    from generator.atlas.review import RowReview
    from generator.words.lists import WordLists

_OUTCOMES = {"won": "Won in {}.", "lost": "Lost after {}.", "unfinished": "Not finished after {}."}


def _signed(guesses: float) -> str:
    return f"{guesses:+.2f}" if round(guesses, 2) else "0.00"


def _clue_text(lists: "WordLists", clue: Clue) -> str:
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


def _grade_cells(lists: "WordLists", grade: "Grade | None") -> list[str]:
    if not grade:
        return ["-"] * 5
    means = (fixed(grade.needed, 2), fixed(grade.expected_guesses, 2))
    return [lists.show(grade.advised), *means, fixed(grade.cost, 2), _signed(grade.luck_guesses)]


def print_grades(lists: "WordLists", review: "Review", graded: "Graded") -> None:
    from generator.atlas.grades import as_shown, score

    grades = [grade and as_shown(grade) for grade in graded.grades]
    print(_OUTCOMES[review.outcome(lists.limit)].format(counted(len(grades), "guess", "guesses")))
    ungraded = grades.count(None)
    if total := score(grades):
        _print_score(total, len(grades), ungraded)
    if ungraded:
        print(f"Up to guess {ungraded}, too many words were left to search, so those rows count towards par.")
    if game := graded.atlas_game:
        print(f"The atlas takes {len(game)}: {' '.join(lists.show(row.guess) for row in game)}")
    print()
    print_table(
        ["Guess", "Coloring", "Left", "Advised", "Its mean", "Your mean", "Cost", "Luck"],
        [
            [lists.show(row.guess), row.coloring, f"{row.after:,}", *_grade_cells(lists, grade)]
            for row, grade in zip(review.rows, grades, strict=True)
        ],
        text_columns=2,
    )
    print()
    for row, grade, words, clues in zip(review.rows, grades, review.words_left, review.ignored, strict=True):
        word = lists.show(row.guess)
        if clues:
            print(f"{word} ignored that {', '.join(_clue_text(lists, clue) for clue in clues)}.")
        if grade and grade.risks_losing:
            print(f"{word} was likelier than {lists.show(grade.advised)} to go past {lists.limit} guesses.")
        if set(row.coloring) != {"G"}:
            print(f"{word} left {listed(lists, words, lists.showable(words))}")
    print()


def print_bits(lists: "WordLists", reviews: Sequence["RowReview"]) -> None:
    print_table(
        ["Guess", "Before", "After", "Bits", "Expected", "Most bits", "Would do worse"],
        [
            [
                *(lists.show(row.guess), f"{row.before:,}", f"{row.after:,}"),
                *(fixed(row.bits, 3), fixed(row.expected_bits, 3)),
                *(f"{lists.show(row.best_guess)} {fixed(row.best_bits, 3)}", percent(row.share_worse)),
            ]
            for row in reviews
        ],
    )
    print(f"\n{fixed(sum(row.bits for row in reviews), 3)} bits in all. Each bit doubles the chance of the answer.\n")
    tiles = [
        [
            lists.show(row.guess),
            *(" ".join(fixed(bits, 3) for bits in way) for way in (row.tile_bits, row.tile_bits_in_order)),
        ]
        for row in reviews
    ]
    print_table(["Guess", "Each tile at face value", "Each tile after those on its left"], tiles, text_columns=3)
