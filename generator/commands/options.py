"""Options that several commands share."""

from enum import StrEnum
from typing import Annotated

from typer import Option


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


FormatOption = Annotated[Format, Option("--format", help="How to print the result.")]
Hard = Annotated[bool, Option("--hard", help="Hard mode: keep greens in place and use every yellow.")]
