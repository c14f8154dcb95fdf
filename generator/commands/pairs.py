"""The `pairs` command."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from generator.commands.shared import options
from generator.commands.shared.options import Format
from generator.commands.shared.printing import note, print_json, print_table
from generator.commands.shared.word_flags import WordFlags, with_word_flags
from generator.errors import UserError
from generator.numerals import fixed
from generator.spreadsheet import csv_text

if TYPE_CHECKING:
    from generator.words.lists import WordLists

_MOST_LISTED = 100_000
_BEST_FOUND = "This order is the best found: only the pairs that had a fair chance were searched."


class PairOrder(StrEnum):
    BITS = "bits"
    MEAN = "mean"


def _cells(lists: "WordLists", record: dict[str, Any]) -> list[str]:
    cells = [" ".join(map(lists.language.upper, record["words"])), fixed(record["bits"], 4)]
    cells += [f"{record['buckets']:,}", f"{record['largest']:,}", fixed(record["expected_left"], 2)]
    if "mean" not in record:
        return cells
    if record["mean"] is None:
        return [*cells, "", "", ""]
    return [*cells, fixed(record["mean"], 4), f"{record['total']:,}", str(record["worst"])]


@with_word_flags
def pairs(
    word: Annotated[str | None, Argument(metavar="[WORD]", help="List only the pairs that begin with it.")] = None,
    by: Annotated[PairOrder, Option(help="Most bits first, exactly, or the lowest mean found.")] = PairOrder.BITS,
    top: Annotated[int, Option(min=1, max=_MOST_LISTED, metavar="N", help="How many to list.")] = 20,
    familiar: Annotated[bool, Option("--familiar", help="Only words that are on an answer list.")] = False,
    hard: Annotated[bool, Option("--hard", hidden=True)] = False,
    output: options.FormatOption = Format.TABLE,
    *,
    word_flags: WordFlags,
) -> None:
    """Rank fixed pairs: two words, of which the second is played unless the first wins.

    \b
    Examples:
      wordle-atlas pairs --familiar
      wordle-atlas pairs stare --top 5
      wordle-atlas pairs --by mean --top 100
    """
    from generator.atlas.best_pairs import PairWishes, best_pairs
    from generator.atlas.pair_records import pair_records, plain_rows, with_words

    if hard:
        raise UserError("Hard mode has no fixed pairs, as the second word must use the first one's clues.")
    lists, by_mean = word_flags.lists(), by is PairOrder.MEAN
    table = best_pairs(lists, PairWishes(word, by_mean, top, familiar, is_avoiding=output is Format.TABLE))
    if output is Format.JSON:
        print_json(pair_records(lists, table))
    elif output is Format.CSV:
        print(csv_text(list(table.columns), plain_rows(with_words(lists, table))), end="")
    else:
        print(f"Pairs{' of familiar words' if familiar else ''} by {by}, over {lists.answers.described()}:")
        headings = [
            "Words",
            "Bits",
            "Buckets",
            "Largest",
            "Expected left",
            *(["Mean", "Total", "Worst"] if by_mean else []),
        ]
        print_table(headings, [_cells(lists, record) for record in pair_records(lists, table)])
    if by_mean:
        (print if output is Format.TABLE else note)(_BEST_FOUND)
