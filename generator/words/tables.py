"""Rows of cells, from text or from a sheet: find the title, the header and the columns of words."""

import math
import re
from collections.abc import Sequence
from itertools import chain, pairwise, zip_longest

from generator.words.candidates import (
    Candidate,
    Content,
    dotted,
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

Row = Sequence[str]

HEADER_DEPTH = 12
_DATA, _POSSIBLE, _LIKELY, _SURE = range(4)
_ROWS_JUDGED = 60
_MAX_COLUMNS = 200
_NO_VALUE = {"n/a", "na", "nan", "null", "none", "-", "–", "—", "?", "inf", "#n/a"}
_FORMULA_GUARD = re.compile(r"'[=+\-@]")


def read_table(rows: Sequence[Row], name: str = "") -> list[Candidate]:
    """Cells come stripped. Blank rows near the top are wanted, because one often follows a title."""
    first_stands_alone = next((not any(after) for row, after in pairwise(rows) if any(row)), False)
    rows = [row for row in rows if any(row)]
    if not rows or (len(rows) == 1 and _is_bare_header(_filled(rows[0]))):
        return []
    header_at = _header_position(rows, first_stands_alone)
    title_count = _title_count(rows, first_stands_alone) if header_at is None else header_at
    header = () if header_at is None else rows[header_at]
    body = rows[title_count + bool(header) :]
    drops: list[Drop] = [(Reason.TITLE, _line(row)) for row in rows[:title_count]]
    if header:
        drops.append((Reason.HEADER, _line(header)))
    if _ends_in_total(body):
        drops.append((Reason.TOTAL, _line(body[-1])))
        body = body[:-1]

    found = _lists(body, header, name)
    notes = _doubts(header, body)
    for candidate in found:
        candidate.drops, candidate.notes = drops, notes
    return found


def _filled(row: Row) -> list[str]:
    return [cell for cell in row if cell]


def _is_bare_header(cells: Row) -> bool:
    return 1 < len(cells) < 10 and any(map(is_word_heading, cells)) and shared_size(cells, 0.6) is None


def _line(row: Row) -> str:
    return ", ".join(_filled(row))


def _column(rows: Sequence[Row], at: int) -> list[str]:
    return [row[at] for row in rows if at < len(row) and row[at]]


def _case(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


def _differs_in_case(cell: str, column: Sequence[str]) -> bool:
    cases = {_case(entry) for entry in column if is_letters(entry)}
    return len(cases) == 1 and _case(cell) not in cases


def _differs_in_size(cell: str, column: Sequence[str]) -> bool:
    return shared_size(column) not in (None, size_of(cell))


def _is_sorted(column: Sequence[str]) -> bool:
    lowered = [cell.lower() for cell in column]
    return lowered == sorted(lowered)


def _breaks_order(cell: str, column: Sequence[str]) -> bool:
    return len(column) >= 5 and _is_sorted(column) and cell.lower() > column[0].lower()


def _heads_numbers(cell: str, column: Sequence[str]) -> bool:
    is_label = not is_number(cell) and cell.lower() not in _NO_VALUE and any(map(str.isalpha, cell[:40]))
    return is_label and sum(map(is_number, column)) > 0.6 * len(column)


def _heads_lone_column(cell: str, column: Sequence[str]) -> bool:
    if not column:
        return False
    looks_different = _differs_in_case(cell, column) or _differs_in_size(cell, column)
    if is_word_heading(cell):
        # WORDS is a word where WORLD follows it.
        in_its_place = _is_sorted([cell, *column]) and cell[:2] == column[0][:2]
        return looks_different or not in_its_place
    if is_heading(cell):
        stands_out = looks_different and (len(column) > 2 or cell.istitle())
        return stands_out or _breaks_order(cell, column) or not any(map(is_letters, column))
    if not is_letters(cell):
        return mentions_words(cell)
    return _heads_numbers(cell, column) or (_differs_in_case(cell, column) and _breaks_order(cell, column))


def _header_evidence(row: Row, below: Sequence[Row]) -> int:
    """How sure it is that `row` is a header, from `_DATA` up to `_SURE`."""
    cells = [(cell, _column(below, at)) for at, cell in enumerate(row[:_MAX_COLUMNS]) if cell]
    if len(cells) == 1:
        cell, column = cells[0]
        heads_words = is_word_heading(cell) and any(len(_filled(other)) > 1 for other in below)
        is_lone = all(len(_filled(other)) == 1 for other in below[1:])
        return _POSSIBLE if (heads_words or is_lone) and _heads_lone_column(cell, column) else _DATA
    if not any(column for _, column in cells):
        return _DATA
    over_numbers = any(_heads_numbers(cell, column) for cell, column in cells)
    if not over_numbers and any(is_number(cell) for cell, _ in cells):
        return _DATA
    even = [(cell, column) for cell, column in cells if len(column) > 1 and shared_size(column)]
    tests = (_differs_in_size, _differs_in_case, _breaks_order)
    odd = sum(any(test(cell, column) for test in tests) for cell, column in even)
    names = [cell for cell, _ in cells if mentions_words(cell) and (is_heading(cell) or not is_letters(cell))]
    if names and (over_numbers or all(is_heading(cell) for cell, _ in cells)):
        return _SURE
    if any(is_word_heading(name) and (odd or name == cells[0][0] or len(even) < len(cells)) for name in names):
        return _LIKELY
    all_headings = all(is_heading(cell) for cell, _ in cells)
    return _POSSIBLE if over_numbers or all_headings or (odd >= 2 and odd > len(even) / 2) else _DATA


def _looks_like_data(row: Row, below: Sequence[Row]) -> bool:
    for at, cell in enumerate(row[:_MAX_COLUMNS]):
        column = _column(below, at)
        is_token = len(cell) > 1 and not has_space(cell) and not is_number(cell) and not cell.endswith(":")
        if is_token and column and not _differs_in_size(cell, column) and not _differs_in_case(cell, column):
            return True
    return False


def _header_position(rows: Sequence[Row], first_stands_alone: bool) -> int | None:
    """The row with the best claim. Under something that may be data, only a sure header counts."""
    best, position, under_data = _POSSIBLE, None, False
    for at, row in enumerate(rows[: min(HEADER_DEPTH, len(rows) - 1)]):
        below = rows[at + 1 : at + _ROWS_JUDGED]
        evidence = _header_evidence(row, below)
        if evidence >= (_SURE if under_data else best):
            best, position = evidence, at
        elif not (at == 0 and first_stands_alone and is_word_heading(_filled(below[0])[0])):
            under_data = under_data or position is not None or _looks_like_data(row, below[1:] or below)
        if best == _SURE:
            break
        under_data = under_data or (position == at and is_word_heading(_line(row)))
    return position


def _title_count(rows: Sequence[Row], first_stands_alone: bool) -> int:
    for at, row in enumerate(rows[: min(HEADER_DEPTH, len(rows) - 1)]):
        cell, *others = _filled(row)
        is_set_apart = at == 0 and first_stands_alone and not _looks_like_data(row, rows[1:_ROWS_JUDGED])
        if others or not (has_space(cell) or is_set_apart):
            return at
    return min(HEADER_DEPTH, len(rows) - 1)


def _ends_in_total(body: Sequence[Row]) -> bool:
    """TOTAL is a word too, unless it is written unlike the others or stands beside their sum."""
    if len(body) < 3:
        return False
    *above, last = body
    label = _filled(last)[0]
    if label.lower().rstrip(":") not in ("total", "totals", "sum", "grand total"):
        return False
    if len(_filled(last)) > 1 and _differs_in_case(label, _column(sample(above), last.index(label))):
        return True
    for at, cell in enumerate(last[:_MAX_COLUMNS]):
        try:
            if math.isclose(float(cell), sum(map(float, _column(above, at))), rel_tol=1e-6) and float(cell):
                return True
        except ValueError:
            continue
    return False


def _doubts(header: Row, body: Sequence[Row]) -> list[str]:
    """Say so where the first row could be read either way."""
    first, *others = _filled(header or body[0])
    words = [cell for row in body[:_ROWS_JUDGED] for cell in row if cell]
    if others or _differs_in_size(first, words) or not is_letters(first):
        return []
    if header:
        return [f"Took {quoted(first)} for a header. If it is a word, add it again further down."]
    if is_heading(first):
        return [f"Took {quoted(first)} for a word. If it is a header, put # before it."]
    return []


def _lists(body: Sequence[Row], header: Row, name: str) -> list[Candidate]:
    width = max(map(len, body))
    if width > _MAX_COLUMNS or (len(body) == 1 and not header):
        return [Candidate(name, list(filter(None, chain.from_iterable(body))))]
    check_count(width * len(body), MAX_CELLS, "cells")
    columns = []
    cells_by_column = zip_longest(*body, fillvalue="") if width > 1 else [chain.from_iterable(body)]
    for at, cells in enumerate(cells_by_column):
        heading = header[at] if at < len(header) else ""
        entries = list(filter(None, cells))
        if header and any(_FORMULA_GUARD.match(entry) for entry in entries if entry[0] == "'"):
            entries = [entry[1:] if _FORMULA_GUARD.match(entry) else entry for entry in entries]
        aliases = (str(at + 1), chr(ord("a") + at)) if at < 26 else (str(at + 1),)
        if entries:
            columns.append(Candidate(dotted(name, heading or str(at + 1)), entries, aliases=aliases))
    if len(columns) > 1 and len(_filled(header)) < 2 and _is_grid(columns) and not _has_short_column(body, columns):
        for column in columns:
            column.is_aside = True
        # Columns of one height may be separate lists; ragged ones are only lines of words.
        are_columns = len(body) > 1 and len(columns[-1].entries) == len(body)
        whole = Candidate(name, list(filter(None, chain.from_iterable(body))))
        return [whole, *columns] if are_columns else [whole]
    favour_word_columns(columns)
    return columns


def _has_short_column(body: Sequence[Row], columns: Sequence[Candidate]) -> bool:
    """Rows padded with empty cells come from lists set side by side, where a grid lacks only its last cells."""
    heights = [len(column.entries) for column in columns]
    return len(set(map(len, body))) == 1 and 1 < min(heights) < max(heights) - 1


def _is_grid(columns: Sequence[Candidate]) -> bool:
    """Whether unnamed columns are all one list, written several words to a line."""
    tall = [column for column in columns if len(column.entries) > 1]
    contents = {column.content for column in tall}
    is_even = shared_size([entry for column in columns for entry in sample(column.entries)]) is not None
    if contents == {Content.DIGITS}:
        return is_even
    if min(contents, default=Content.LETTERS) < Content.SYMBOLS:
        return False
    return is_even or (len(contents) <= 1 and not any(column.size and len(column.entries) > 2 for column in tall))
