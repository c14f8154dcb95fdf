"""The `sheet` command."""

from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from generator.commands.shared import options
from generator.commands.shared.options import Format
from generator.commands.shared.printing import note, print_json, print_table
from generator.commands.shared.strategies import print_strategy
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.numerals import counted, percent
from generator.spreadsheet import csv_text

if TYPE_CHECKING:
    from generator.atlas.sheets.written import WrittenSheet
    from generator.words.lists import WordLists

_ANY_WORD = "any word that fits"


def _record(lists: "WordLists", written: "WrittenSheet") -> dict[str, Any]:
    strategy = written.strategy
    return {
        "opener": lists.spell(written.opener),
        "rules": [rule._asdict() | {"word": lists.spell(rule.word)} for rule in written.rules],
        "follow_ups": {coloring: word and lists.spell(word) for coloring, word in written.follow_ups.items()},
        **{field: getattr(strategy, field) for field in ("total", "mean", "worst", "risk")},
        "games": [list(map(lists.spell, game)) for game in strategy.games],
    }


def _print_sheet(lists: "WordLists", written: "WrittenSheet", hard: bool) -> None:
    rules, is_table = written.rules, written.is_table
    rows = [
        [rule.colorings[0] if is_table else rule.when, lists.show(rule.word), percent(rule.share)] for rule in rules
    ]
    if written.unserved_share:
        rows.append(["otherwise", _ANY_WORD, percent(written.unserved_share)])
    played = lists.show(written.opener) + (" in hard mode" if hard else "")
    print(f"After {played}:" if is_table else f"After {played}, the first line that applies:")
    print_table(["Coloring" if is_table else "When", "Play", "Games"], rows, text_columns=2)
    learned = "The whole table" if is_table else counted(len(rules), "rule") if rules else _ANY_WORD.capitalize()
    print_strategy(lists, written.strategy, f"{learned}, over {lists.answers.described()}")
    print("From the third guess on, play is the best that a quick search finds.")
    if written.unserved_share:
        print(f"For {_ANY_WORD}, the middle one by bits is counted.")


@with_word_flags
def sheet(
    word: Annotated[str, Argument(metavar="WORD", help="The opener.")],
    rules: Annotated[
        int | None, Option(min=1, metavar="N", help="At most N rules. Default: the whole table, a word a coloring.")
    ] = None,
    hard: options.Hard = False,
    familiar: Annotated[bool, Option("--familiar", help="Give only words that are on an answer list.")] = False,
    output: options.FormatOption = Format.TABLE,
    *,
    word_flags: WordFlags,
) -> None:
    """Find a few rules to learn for the second guess, and the mean guesses that they take.

    \b
    Examples:
      wordle-atlas sheet stare --rules 5 --familiar
      wordle-atlas sheet crane --rules 10 --hard
      wordle-atlas sheet slate --format csv
    """
    from generator.atlas.sheets.written import write_sheet

    lists = word_flags.lists()
    written = write_sheet(lists, word, rules, hard, familiar, note)
    if output is Format.JSON:
        print_json(_record(lists, written))
    elif output is Format.CSV:
        rows = [{"coloring": own, "word": word} for own, word in _record(lists, written)["follow_ups"].items()]
        print(csv_text(["coloring", "word"], rows), end="")
    else:
        _print_sheet(lists, written, hard)
