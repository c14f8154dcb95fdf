"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

Format = Annotated[Literal["table", "csv", "json"], Option("--format", help="How to print the result.")]
Hard = Annotated[bool, Option("--hard", help="Hard mode: keep greens in place and use every yellow.")]
Top = Annotated[int, Option(min=0, metavar="N", help="How many to list; 0 is all.")]
Jobs = Annotated[int | None, Option(min=1, metavar="N", help="Cores to use. Default: all.")]
SiteFolder = Annotated[Path, Option("--dir", metavar="FOLDER", help="The built site; `out` in atlas.toml sets it too.")]
