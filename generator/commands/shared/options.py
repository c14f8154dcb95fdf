"""Options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


FormatOption = Annotated[Format, Option("--format", help="How to print the result.")]
Hard = Annotated[bool, Option("--hard", help="Hard mode: keep greens in place and use every yellow.")]
Top = Annotated[int, Option(min=0, metavar="N", help="How many to list; 0 is all.")]
SiteFolder = Annotated[Path, Option("--dir", metavar="FOLDER", help="The built site; `out` in atlas.toml sets it too.")]
