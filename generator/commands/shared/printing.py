"""Results go to stdout, and notes to stderr. Neither treats a user's text as markup."""

import json
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from generator.atlas.fields import Record
from generator.numerals import counted, fixed, percent
from generator.spreadsheet import csv_text
from generator.words.lists import WordLists

if TYPE_CHECKING:
    from generator.atlas.strategy import Strategy

WORDS_SHOWN = 30


def note(line: str) -> None:
    print(line, file=sys.stderr)


def print_data(output: str, rows: Sequence[Record], fields: Iterable[str] = (), as_json: object = None) -> None:
    """The rows as CSV or JSON. Give `fields` if there may be no row, and `as_json` if JSON has another shape."""
    if output == "csv":
        print(csv_text(list(fields) or list(rows[0]), rows), end="")
    else:
        print(json.dumps(rows if as_json is None else as_json, ensure_ascii=False, indent=2, allow_nan=False))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> None:
    """The first `text_columns` columns are set to the left, and the rest, which hold numbers, to the right."""
    from rich.cells import cell_len  # Rich's own tables take seconds over every opener.

    lines = [headings, *rows]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = [cell + gaps[at] if at < text_columns else gaps[at] + cell for at, cell in enumerate(line)]
        print("  ".join(cells).rstrip())


def print_records(lists: WordLists, records: Iterable[Record], fields: Sequence[str]) -> None:
    """A table of these fields, each headed by its name and written as its type suggests."""

    def cell(field: str, value: object) -> str:
        match value:
            case bool():
                return "yes" if value else "no"
            case int():
                return f"{value:,}"
            case float():
                return fixed(value, 2 if field == "expected_left" else 4)
            case list():
                return " ".join(map(lists.language.upper, value))
        return lists.language.upper(str(value or ""))

    headings = ["Can win" if field == "is_answer" else field.replace("_", " ").capitalize() for field in fields]
    print_table(headings, [[cell(field, record[field]) for field in fields] for record in records])


def listed(lists: WordLists, words: Sequence[str], may_name: Sequence[str] = (), most: int = WORDS_SHOWN) -> str:
    """The first of the words, without the avoided ones that are not in `may_name`."""
    named = [lists.show(word) for word in words if word not in lists.avoided or word in may_name][:most]
    if not named:
        return f"{counted(len(words), 'word')}, not shown"
    return " ".join(named) + (f" and {len(words) - len(named):,} more" if len(words) > len(named) else "")


def print_strategy(lists: WordLists, strategy: "Strategy", opening: str, among: str = "") -> None:
    sureness = f"{'proven' if strategy.proven else 'best found'}{among}"
    if strategy.weights:
        print(f"{opening}: {fixed(strategy.mean, 4)} guesses on average{f' ({sureness})' * strategy.proven}.")
        if strategy.risk:
            print(f"The chance of needing more than {lists.limit} guesses is {percent(strategy.risk)}.")
        return
    print(
        f"{opening}: {fixed(strategy.mean, 4)} guesses on average, {strategy.total:,} in all, "
        f"{strategy.worst} at worst ({sureness})."
    )
    if losers := strategy.losers:
        count = counted(len(losers), "word takes", "words take")
        finding = "It can lose" if strategy.has_no_sure_win else "No sure win was found"
        print(f"{finding}. {count} more than {lists.limit} guesses: {listed(lists, losers)}")
