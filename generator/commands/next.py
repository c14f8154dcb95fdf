"""The `next` command."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from generator.atlas.fields import SplitField
from generator.commands.rank import print_figures
from generator.commands.shared import options
from generator.commands.shared.options import Format
from generator.commands.shared.printing import print_json
from generator.commands.shared.strategies import WORDS_SHOWN, listed, print_strategy
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.errors import UserError
from generator.game.modes import Mode
from generator.numerals import percent
from generator.spreadsheet import csv_text

if TYPE_CHECKING:
    from generator.atlas.next_guess import Advice
    from generator.words.lists import WordLists

_CHANCES_SHOWN, _OTHERS_SHOWN = 12, 8


def _with_chances(lists: "WordLists", words: Sequence[str], chances: Mapping[str, float]) -> str:
    named = [
        f"{lists.show(word)} {percent(chances[word])}{' (used)' if word in lists.answers.used else ''}"
        for word in words[:_CHANCES_SHOWN]
    ]
    return ", ".join(named) + (f" and {len(chances) - len(named):,} more" if len(chances) > len(named) else "")


def _print_advice(lists: "WordLists", advice: "Advice", word: str, familiar: bool) -> None:
    if advice.best:
        is_narrowed = familiar and lists.familiar_count < len(lists.guesses) and not advice.answers.weights
        print_strategy(lists, advice.best, f"Play {lists.show(word)}", " among familiar words" * is_narrowed)
    else:
        print(
            f"Play {lists.show(word)}, which has the most bits. This position is not searched for the fewest guesses."
        )
    remaining = list(advice.chances)
    may_name = lists.showable(remaining or advice.also_possible)
    left = f"{len(remaining):,} left of {lists.answers.described()}"
    if not remaining:
        print(f"None is left of {lists.answers.described()}, so this advice is for {advice.answers.described()}.")
    elif lists.answers.weights:
        print(f"{left}: {_with_chances(lists, may_name, advice.chances)}")
    else:
        print(f"{left}: {listed(lists, remaining, may_name)}")
    if advice.also_possible:
        others = listed(lists, advice.also_possible, may_name, _OTHERS_SHOWN if remaining else WORDS_SHOWN)
        print(f"Other allowed words that fit: {others}")
    print("\nThe guesses that tell the most:")
    print_figures(lists, advice.suggestions)


@with_word_flags
def next(
    rows: Annotated[
        list[str], Argument(metavar="GUESS COLORING ...", help="The game so far. B is gray, Y yellow and G green.")
    ],
    hard: options.Hard = False,
    strict: Annotated[bool, Option("--strict", help="Suggest only words that fit every clue so far.")] = False,
    familiar: Annotated[bool, Option("--familiar", help="Suggest only familiar words.")] = False,
    top: options.Top = 10,
    output: options.FormatOption = Format.TABLE,
    *,
    word_flags: WordFlags,
) -> None:
    """Say what to play next. A coloring may be typed as BBYGB, bbygb, 00120, ..YG. or squares.

    \b
    Examples:
      wordle-atlas next slate BBBBY
      wordle-atlas next slate BBBBY diner BYBGB --hard
      wordle-atlas next crane ..... --familiar --format json
    """

    from generator.atlas.next_guess import Wishes, advise
    from generator.atlas.records import strategy_record
    from generator.game.board import typed_rows

    if hard and strict:
        raise UserError("--hard and --strict are two different modes. Give one of them.")
    mode = Mode.HARD if hard else Mode.STRICT if strict else Mode.NORMAL
    lists = word_flags.lists()
    board = typed_rows(lists, rows)
    advice = advise(lists, board, Wishes(mode, familiar, top, is_avoiding=output is Format.TABLE))
    advised = advice.word and lists.spell(advice.word)
    if output is Format.JSON:
        words = {"remaining": list(advice.chances), "also_possible": advice.also_possible}
        spelled = {name: list(map(lists.spell, listed)) for name, listed in words.items()}
        best = advice.best and strategy_record(lists, advice.best)
        chances = {lists.spell(word): chance for word, chance in advice.chances.items()}
        found = {"suggestions": advice.suggestions, "best": best, "chances": chances}
        print_json(spelled | found | {"advised": advised, "answers": advice.answers.name})
    elif output is Format.CSV:
        own = {"advised": advised, "advised_mean": advice.best and advice.best.mean}
        print(csv_text([*SplitField, *own], [record | own for record in advice.suggestions]), end="")
    elif advice.word is None:
        print(f"Solved: {lists.show(board[-1].guess)}.")
    else:
        _print_advice(lists, advice, advice.word, familiar)
