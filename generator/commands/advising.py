"""The commands that say what to play: `rank` and `next`."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from generator.atlas.fields import RankOrder, SplitField
from generator.commands import options
from generator.commands.options import Format
from generator.commands.printing import note, print_json, print_table
from generator.commands.strategies import WORDS_SHOWN, listed, print_strategy
from generator.commands.word_flags import WordFlags, with_word_flags
from generator.errors import UserError
from generator.game.modes import Mode
from generator.numerals import fixed, percent
from generator.spreadsheet import csv_text

if TYPE_CHECKING:
    from generator.verbs.advise import Advice
    from generator.words.lists import WordLists

_CHANCES_SHOWN, _OTHERS_SHOWN = 12, 8
Top = Annotated[int, Option(min=0, metavar="N", help="How many to list; 0 is all.")]


def _print_figures(lists: "WordLists", records: Sequence[Mapping[Any, Any]]) -> None:
    has_means = any("mean" in record for record in records)
    rows = [
        [lists.language.upper(record["word"])]
        + ([fixed(record["mean"], 4)] if has_means else [])
        + [fixed(record["bits"], 4), *(f"{record[field]:,}" for field in ("buckets", "largest", "singletons"))]
        + [fixed(record["expected_left"], 2), "yes" if record["is_answer"] else "no"]
        for record in records
    ]
    figures = ["Bits", "Buckets", "Largest", "Singletons", "Expected left", "Can win"]
    print_table(["Word", *["Mean"] * has_means, *figures], rows)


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
    _print_figures(lists, advice.suggestions)


@with_word_flags
def rank(
    by: Annotated[
        RankOrder, Option(metavar="FIELD", help=f"Best first by one of: {', '.join(RankOrder)}.")
    ] = RankOrder.BITS,
    hard: options.Hard = False,
    top: Top = 20,
    output: options.FormatOption = Format.TABLE,
    *,
    word_flags: WordFlags,
) -> None:
    """Rank the openers by how they split the answers, or by mean guesses as the site does.

    --by mean searches every opener. That takes minutes, unless a build or an earlier run has cached the results.

    \b
    Examples:
      wordle-atlas rank --top 5
      wordle-atlas rank --by mean --hard
      wordle-atlas rank --by largest --answers classic
      wordle-atlas rank --top 0 --format csv
    """
    from generator.verbs.rank import ranked

    lists, by_mean = word_flags.lists(), by is RankOrder.MEAN
    if hard and not by_mean:
        note("--hard changes only the ranking --by mean. An opener splits the answers alike in both modes.")
    table = ranked(lists, by, hard, note, is_avoiding=output is Format.TABLE)
    records: list[dict[Any, Any]] = table.iloc[: top or None].to_dict("records")
    if output is Format.JSON:
        print_json(records)
    elif output is Format.CSV:
        print(csv_text(list(table.columns), records), end="")
    else:
        order = f"mean guesses{' in hard mode' * hard}" if by_mean else by.replace("_", " ")
        print(f"Openers by {order}, over {lists.answers.described()}:")
        _print_figures(lists, records)


@with_word_flags
def next_guess(
    rows: Annotated[
        list[str], Argument(metavar="GUESS COLORING ...", help="The game so far. B is gray, Y yellow and G green.")
    ],
    hard: options.Hard = False,
    strict: Annotated[bool, Option("--strict", help="Suggest only words that fit every clue so far.")] = False,
    familiar: Annotated[bool, Option("--familiar", help="Suggest only familiar words.")] = False,
    top: Top = 10,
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

    from generator.atlas.records import strategy_record
    from generator.verbs.advise import Wishes, advise
    from generator.verbs.board import typed_rows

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
