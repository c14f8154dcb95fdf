"""From rows of cells to columns, without the title, the header and any row of totals."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, pairwise, zip_longest
from statistics import mode

from generator.words.files.cells import HEADER_DEPTH, Row
from generator.words.files.columns import (
    Column,
    Content,
    as_secondary,
    favour_word_columns,
    has_space,
    is_heading,
    is_letters,
    is_number,
    is_word_heading,
    mentions_words,
    sample,
    shared_size,
    size_of,
)
from generator.words.limits import MAX_CELLS, check_count
from generator.words.report import Drop, Reason, quoted

_ROWS_JUDGED = 60
_MAX_COLUMNS = 200
_NO_VALUE = {"n/a", "na", "nan", "null", "none", "inf", "#n/a"}
_FORMULA_GUARD = re.compile(r"^'(?=[=+\-@])")


def read_table(rows: Sequence[Row], name: str = "", separator: str | None = None) -> list[Column]:
    """Cells come stripped. Blank rows near the top are wanted, because one often follows a title."""
    # The first row stands alone if a blank row or a wider one follows it.
    first_stands_alone = next((len(_filled(after)) != 1 for row, after in pairwise(rows) if any(row)), False)
    numbers = [number for number, row in enumerate(rows, 1) if any(row)]
    rows = [row for row in rows if any(row)]
    if not rows or (len(rows) == 1 and _is_bare_header(_filled(rows[0]))):
        return []
    title_count, header = _top(rows, first_stands_alone)
    body = rows[title_count + bool(header) :]
    drops: list[Drop] = [(Reason.TITLE, ", ".join(_filled(row))) for row in rows[:title_count]]
    if header:
        drops.append((Reason.HEADER, ", ".join(_filled(header))))
    if _ends_in_total(body):
        drops.append((Reason.TOTAL, ", ".join(_filled(body.pop()))))
    found, notes = _columns(body, header, name, numbers[title_count + bool(header) :]), _doubts(header, body)
    for column in found:
        column.drops, column.notes, column.separator = drops, notes, separator
    return found


def _filled(row: Row) -> list[str]:
    return [cell for cell in row if cell]


def _column(rows: Sequence[Row], at: int) -> list[str]:
    return [row[at] for row in rows if at < len(row) and row[at]]


def _is_bare_header(cells: Row) -> bool:
    return 1 < len(cells) < 10 and any(is_word_heading(c) and size_of(c) != shared_size(cells, 0.6) for c in cells)


def _differs_in_case(cell: str, column: Sequence[str]) -> bool:
    cases = {(entry.islower(), entry.isupper()) for entry in column if is_letters(entry)}
    return len(cases) == 1 and (cell.islower(), cell.isupper()) not in cases


def _looks_different(cell: str, column: Sequence[str]) -> bool:
    return shared_size(column) not in (None, size_of(cell)) or _differs_in_case(cell, column)


def _breaks_order(cell: str, column: Sequence[str]) -> bool:
    return len(column) >= 5 and column == sorted(column, key=str.lower) and cell.lower() > column[0].lower()


def _heads_numbers(cell: str, column: Sequence[str]) -> bool:
    is_label = not is_number(cell) and cell.lower() not in _NO_VALUE and any(map(str.isalpha, cell[:40]))
    return is_label and sum(map(is_number, column)) > 0.6 * len(column)


def _top(rows: Sequence[Row], first_stands_alone: bool) -> tuple[int, Row]:
    """The count of titles, and any header below them. Once the data may have begun, only a sure header counts."""
    title_count, has_begun = 0, False
    header: Row = ()
    for at, row in enumerate(rows[: min(HEADER_DEPTH, len(rows) - 1)]):
        below = rows[at + 1 : at + _ROWS_JUDGED]
        cells = [(cell, _column(below, place)) for place, cell in enumerate(row[:_MAX_COLUMNS]) if cell]
        texts = _filled(row)
        is_header = _is_header(cells, is_column=all(len(_filled(other)) == 1 for other in below[1:]))
        names_words = any(mentions_words(cell) and (is_heading(cell) or not is_letters(cell)) for cell in texts)
        is_sure = all(map(is_heading, texts)) or any(_heads_numbers(*pair) for pair in cells)
        if is_header and len(cells) > 1 and names_words and is_sure:
            return at, row
        if has_begun:
            continue
        is_data = any(_is_like_its_column(cell, column[1:] or column) for cell, column in cells)
        is_set_apart = at == 0 and first_stands_alone and (not is_data or is_word_heading(_filled(below[0])[0]))
        is_prose = has_space(texts[0]) and (len(texts) == 1 or (not is_data and len(row) < len(below[0])))
        if is_header:
            title_count, header, has_begun = at, row, any(map(is_word_heading, texts))
        elif at == title_count and (is_prose or (len(texts) == 1 and is_set_apart)):
            title_count += 1
        else:
            has_begun = is_data or bool(header)
    return title_count, header


def _is_like_its_column(cell: str, column: Sequence[str]) -> bool:
    is_token = len(cell) > 1 and not has_space(cell) and not is_number(cell) and not cell.endswith(":")
    return is_token and bool(column) and not _looks_different(cell, column)


def _is_header(cells: Sequence[tuple[str, list[str]]], is_column: bool) -> bool:
    """`cells` pairs each filled cell of a row with the column under it."""
    if not any(column for _, column in cells):
        return False
    if len(cells) == 1:
        return (is_column or is_word_heading(cells[0][0])) and _heads_lone_column(*cells[0])
    if any(_heads_numbers(*pair) for pair in cells) or all(is_heading(cell) for cell, _ in cells):
        return True
    if any(is_number(cell) for cell, _ in cells):
        return False
    even = [(cell, column) for cell, column in cells if len(column) > 1 and shared_size(column)]
    odd = sum(_looks_different(*pair) or _breaks_order(*pair) for pair in even)
    if any(is_word_heading(cell) for cell, _ in cells):
        return odd > 0 or len(even) < len(cells) or is_word_heading(cells[0][0])
    return odd >= 2 and odd > len(even) / 2


def _heads_lone_column(cell: str, column: Sequence[str]) -> bool:
    is_in_order = [cell, *column] == sorted([cell, *column], key=str.lower)
    if is_word_heading(cell):
        # WORDS is a word where WORLD follows it.
        return _looks_different(cell, column) or not (is_in_order and cell[:2] == column[0][:2])
    if is_heading(cell):
        stands_out = _looks_different(cell, column) and (len(column) > 2 or cell.istitle())
        return stands_out or _breaks_order(cell, column) or not any(map(is_letters, column))
    if not is_letters(cell):
        return mentions_words(cell)
    return _heads_numbers(cell, column) or (len(column) > 1 and _differs_in_case(cell, column) and not is_in_order)


def _ends_in_total(body: Sequence[Row]) -> bool:
    """TOTAL is a word too, unless it is written unlike the others or stands beside their sum."""
    label, *others = _filled(body[-1])
    if len(body) < 3 or not others or label.lower().rstrip(":") not in ("total", "totals", "sum", "grand total"):
        return False
    for at, cell in enumerate(body[-1][:_MAX_COLUMNS]):
        with suppress(ValueError):
            if float(cell) and math.isclose(float(cell), sum(map(float, _column(body[:-1], at))), rel_tol=1e-6):
                return True
    return _differs_in_case(label, _column(sample(body[:-1]), body[-1].index(label)))


def _doubts(header: Row, body: Sequence[Row]) -> list[str]:
    """Say so where the first row could be read either way."""
    first, *others = _filled(header or body[0])
    size = shared_size([cell for row in body[:_ROWS_JUDGED] for cell in row if cell])
    if others or size not in (None, size_of(first)) or not is_letters(first):
        return []
    if header:
        return [f"Took {quoted(first)} for a header. If it is a word, add it again further down."]
    return [f"Took {quoted(first)} for a word. If it is a header, put # before it."] if is_heading(first) else []


def _columns(body: Sequence[Row], header: Row, name: str, numbers: Sequence[int]) -> list[Column]:
    width = max(map(len, body))
    whole = Column(name, list(filter(None, chain.from_iterable(body))))
    if width > _MAX_COLUMNS:
        return [whole]
    check_count(width * len(body), MAX_CELLS, "cells")
    columns = []
    for at, cells in enumerate(zip_longest(*body, fillvalue="") if width > 1 else [chain.from_iterable(body)]):
        heading = header[at] if at < len(header) else ""
        aliases = (str(at + 1), chr(ord("a") + at)) if at < 26 else (str(at + 1),)
        cells = [_FORMULA_GUARD.sub("", cell) if header and cell[:1] == "'" else cell for cell in cells]
        if any(cells):
            columns.append(Column.of(name, heading or str(at + 1), cells, numbers))
            columns[-1].aliases = aliases
    if len(body) == 1 and not header and not any(map(is_number, whole.entries)):
        return [whole]
    # A header too short for a grid is its title, unless it starts with the name of a word column.
    names = _filled(header)
    are_named = len(names) > 1 and (
        len(names) >= mode(len(_filled(row)) for row in sample(body)) or is_word_heading(names[0])
    )
    is_one_row_of_numbers = len(body) == 1 and all(map(is_number, whole.entries))
    if len(columns) < 2 or are_named or not (is_one_row_of_numbers or _is_grid(body, columns)):
        favour_word_columns(columns)
        return columns
    # Columns of one height may be separate lists; ragged ones are only lines of words.
    return [whole, *as_secondary(columns)] if len(columns[-1].entries) == len(body) > 1 else [whole]


def _is_grid(body: Sequence[Row], columns: Sequence[Column]) -> bool:
    """Whether unnamed columns are all one list, written several words to a line."""
    # Rows padded with empty cells come from lists set side by side, where a grid lacks only its last cells.
    heights = [len(column.entries) for column in columns]
    if len(set(map(len, body))) == 1 and 1 < min(heights) < max(heights) - 1:
        return False
    tall = [column for column in columns if len(column.entries) > 1]
    contents = {column.content for column in tall}
    is_even = shared_size([entry for column in columns for entry in sample(column.entries)]) is not None
    if min(contents, default=Content.LETTERS) < Content.SYMBOLS:
        return is_even and contents == {Content.DIGITS}
    return is_even or (len(contents) <= 1 and not any(column.size and len(column.entries) > 2 for column in tall))
