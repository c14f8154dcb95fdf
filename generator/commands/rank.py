"""The `rank` command."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from generator.atlas.fields import RankOrder
from generator.commands.shared import options
from generator.commands.shared.options import Format
from generator.commands.shared.printing import note, print_json, print_table
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.numerals import fixed
from generator.spreadsheet import csv_text

if TYPE_CHECKING:
    from generator.words.lists import WordLists


def print_figures(lists: "WordLists", records: Sequence[Mapping[Any, Any]]) -> None:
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


@with_word_flags
def rank(
    by: Annotated[
        RankOrder, Option(metavar="FIELD", help=f"Best first by one of: {', '.join(RankOrder)}.")
    ] = RankOrder.BITS,
    hard: options.Hard = False,
    top: options.Top = 20,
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
    from generator.atlas.rank import ranked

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
        print_figures(lists, records)
