"""The `next` command."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from generator.atlas.fields import SPLIT_FIELDS, strategy_figures
from generator.commands.shared.compiling import compiling_on_two_cores
from generator.commands.shared.options import Format, Hard, Top
from generator.commands.shared.printing import WORDS_SHOWN, listed, print_data, print_records, print_strategy
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.errors import UserError
from generator.game.modes import Mode
from generator.numerals import percent
from generator.words.lists import WordLists

if TYPE_CHECKING:
    from generator.atlas.next_guess import NextGuess

_CHANCES_SHOWN, _OTHERS_SHOWN = 12, 8


@with_word_flags
def next(
    rows: Annotated[
        list[str], Argument(metavar="GUESS COLORING ...", help="The game so far. B is gray, Y yellow and G green.")
    ],
    hard: Hard = False,
    strict: Annotated[bool, Option("--strict", help="Suggest only words that fit every clue so far.")] = False,
    familiar: Annotated[bool, Option("--familiar", help="Suggest only familiar words.")] = False,
    top: Top = 10,
    output: Format = "table",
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
    from generator.atlas.next_guess import next_guess
    from generator.game.board import typed_rows

    if hard and strict:
        raise UserError("--hard and --strict are two different modes. Give one of them.")
    game = word_flags.game().in_mode(Mode.STRICT) if strict else word_flags.game(hard)
    lists, board = game.lists, typed_rows(game.lists, rows)
    needs_no_search = strict or set(board[-1].coloring) == {"G"}
    with nullcontext() if needs_no_search else compiling_on_two_cores(game):
        advice = next_guess(game, board, familiar, top, hide_avoided=output == "table")
    if output != "table":
        _print_data(output, lists, advice)
    elif advice.word is None:
        print(f"Solved: {lists.show(board[-1].guess)}.")
    else:
        _print_advice(lists, advice, advice.word, familiar)


def _print_data(output: str, lists: WordLists, advice: "NextGuess") -> None:
    advised, best = advice.word and lists.spell(advice.word), advice.best
    whole = {
        "remaining": list(map(lists.spell, advice.chances)),
        "also_possible": list(map(lists.spell, advice.also_possible)),
        "suggestions": advice.suggestions,
        "best": best and {"word": advised} | strategy_figures(best, bool(best.weights)),
        "chances": {lists.spell(word): chance for word, chance in advice.chances.items()},
        "advised": advised,
        "answers": advice.answers.name,
    }
    in_each_row = {"advised": advised, "advised_mean": best and best.mean}
    print_data(output, [row | in_each_row for row in advice.suggestions], ["word", *SPLIT_FIELDS, *in_each_row], whole)


def _with_chances(lists: WordLists, words: Sequence[str], chances: Mapping[str, float]) -> str:
    named = [
        f"{lists.show(word)} {percent(chances[word])}{' (used)' if word in lists.answers.used else ''}"
        for word in words[:_CHANCES_SHOWN]
    ]
    return ", ".join(named) + (f" and {len(chances) - len(named):,} more" if len(chances) > len(named) else "")


def _print_advice(lists: WordLists, advice: "NextGuess", word: str, familiar: bool) -> None:
    play = f"Play {lists.show(word)}"
    if advice.best:
        is_narrowed = familiar and lists.familiar_count < len(lists.guesses) and not advice.answers.weights
        print_strategy(lists, advice.best, play, " among familiar words" * is_narrowed)
    else:
        print(f"{play}, which has the most bits. This position is not searched for the fewest guesses.")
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
    print_records(lists, advice.suggestions, ["word", *SPLIT_FIELDS])
