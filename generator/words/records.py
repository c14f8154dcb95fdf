"""A file whose rows pair a word with something else, such as a date or a number."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from generator.errors import UserError
from generator.words.cells import Row, split_rows
from generator.words.decoding import decode, read_bytes
from generator.words.limits import MAX_CELLS, MAX_ENTRIES, check_count, too_deep
from generator.words.workbook import ZIP_SIGNATURE, read_workbook

_JSON_START = re.compile(r'\s*[\[{]\s*["\[\]{}]')
_COMMENT = re.compile(r"(?m)^[ \t]*(?:#(?! ?\d|[,;\t])|//).*")


class Table(NamedTuple):
    rows: list[Row]
    separator: str | None = None
    """What parted the cells, if they were lines of text."""


def read_tables(path: str, encoding: str | None, note: Callable[[str], None]) -> list[Table]:
    """One table, or one for each sheet of a workbook. In text and sheets, a row's place is its line's."""
    data = read_bytes(path)
    if data.startswith(ZIP_SIGNATURE):
        return [_sheet_table(rows) for rows in read_workbook(data).values()]
    text = decode(data, encoding, note)
    if text.lstrip().startswith("<"):
        raise UserError("it is a web page or XML. Download the raw file, or save it as CSV.")
    return [_json_table(text) if _JSON_START.match(text) else _text_table(text)]


def _text_table(text: str) -> Table:
    check_count(text.count("\n"), MAX_ENTRIES, "lines")
    return Table(*split_rows(_COMMENT.sub("", text))) if text.strip() else Table([])


def _sheet_table(rows: list[Row]) -> Table:
    # A CSV file opened with the wrong separator leaves each of its lines in one cell.
    is_one_column = not any(any(row[1:]) for row in rows)
    return _text_table("\n".join("".join(row) for row in rows)) if is_one_column else Table(rows)


def _json_table(text: str) -> Table:
    """An object is read as a tuple of pairs, which keeps a key that comes twice, and a number as its text."""
    check_count(text.count(","), MAX_CELLS, "cells")
    try:
        value = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise UserError(f"it is not valid JSON at line {error.lineno}. Mend it, or save it as CSV.") from None
    except RecursionError:
        raise too_deep() from None
    while isinstance(value, tuple) and len(inner := [v for _, v in value if isinstance(v, list | tuple)]) == 1:
        value = inner[0]
    check_count(len(value), MAX_ENTRIES, "entries")
    if isinstance(value, list) and value and all(isinstance(item, tuple) for item in value):
        keys = list(dict.fromkeys(key for item in value for key, _ in item))
        check_count(len(keys) * len(value), MAX_CELLS, "cells")
        value = [keys, *([item.get(key) for key in keys] for item in map(dict, value))]
    return Table([tuple(map(_cell, item if isinstance(item, list | tuple) else [item])) for item in value])


def _cell(value: Any) -> str:
    return "" if value is None else "…" if isinstance(value, list | tuple) else str(value).strip()
