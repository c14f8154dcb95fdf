"""Options that several commands share."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from generator.cli.printing import note

if TYPE_CHECKING:
    from generator.words.lists import WordLists


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


FormatOption = Annotated[Format, Option("--format", help="How to print the result.")]
Answers = Annotated[
    str | None,
    Option(metavar="NAME|FILE", help="The possible answers: classic (the default), extended, all, or your own file."),
]
Guesses = Annotated[
    str | None,
    Option(metavar="NAME|FILE", help="The allowed guesses. Default: all; with an answers file, that file's words."),
]
Length = Annotated[int | None, Option(metavar="N", help="Keep the words of N tiles, in a file of mixed lengths.")]
LanguageCode = Annotated[
    str | None, Option("--language", metavar="CODE", help="Follow a language's Wordle custom, such as pt or es.")
]
Encoding = Annotated[str | None, Option(metavar="NAME", help="A word file's encoding, such as cp1251.")]
Pick = Annotated[
    str | None,
    Option(
        metavar="KEY",
        help="The list or column to read, in a file that holds several. A,B: answers, then guesses. A+B: both.",
    ),
]
Hard = Annotated[bool, Option("--hard", help="Hard mode: keep greens in place and use every yellow.")]


def word_lists(*flags: Any, is_tabled: bool = False) -> "WordLists":
    """The lists that the word flags name, given in the order of WordOptions.

    `is_tabled` is for commands that color every guess against every answer.
    """
    from generator.words.load import WordOptions, load_word_lists

    lines: list[str] = []
    lists = load_word_lists(WordOptions(*flags), lines.append)
    if is_tabled:
        from generator.verbs.plan import refuse_oversized

        refuse_oversized(lists)
    for line in lines:
        note(line)
    return lists
