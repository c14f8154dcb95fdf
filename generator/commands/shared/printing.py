"""Results go to stdout; notes go to stderr. Neither treats a user's text as markup."""

import json
import sys
from collections.abc import Iterable, Sequence


def note(line: str) -> None:
    print(line, file=sys.stderr)


def print_json(result: object) -> None:
    print(json.dumps(result, ensure_ascii=False, indent=2, allow_nan=False))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 1) -> None:
    """The first `text_columns` columns are set to the left, and the rest, which hold numbers, to the right."""
    # Rich's own tables take seconds over every opener.
    from rich.cells import cell_len

    lines = [headings, *rows]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)]
        cells = [cell + gaps[at] if at < text_columns else gaps[at] + cell for at, cell in enumerate(line)]
        print("  ".join(cells).rstrip())
