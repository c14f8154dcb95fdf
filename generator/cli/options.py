"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated

from typer import Option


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
Pick = Annotated[str | None, Option(metavar="KEY", help="The list or column to read, in a file that holds several.")]
Hard = Annotated[bool, Option("--hard", help="Hard mode: keep greens in place and use every yellow.")]
