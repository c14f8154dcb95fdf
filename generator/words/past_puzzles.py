"""The puzzles in a file of past answers, which a program wrote or a person keeps by hand."""

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from generator.errors import UserError
from generator.words.candidates import is_heading, is_word_heading
from generator.words.cells import HEADER_DEPTH, Row
from generator.words.dates import DAY_FIRST, MONTH_FIRST, MONTH_HEADING, PART_OF_A_DATE, find_date
from generator.words.history import FIRST_PUZZLE, SNAPSHOT_THROUGH, History, puzzle_date, snapshot, spelled
from generator.words.limits import MAX_WORDS, check_count
from generator.words.records import Table
from generator.words.report import examples, quoted

_LONGEST_DATED_LINE = 400
_NUMBER = r"(\d[,.]\d{3}|\d{1,6})(?!\d)"
_MARKED_NUMBER = re.compile(rf"(?:#|\b(?:wordle|puzzle|day|no\.?))[ #]*{_NUMBER}", re.IGNORECASE)
_SCORE = re.compile(r"\b[1-6X]/6\b(?!/)\*?")
_ASIDE = re.compile(r"\([^()]*\)")
_FIELD_END = re.compile(r"[^\w ]|[\d_]")
_WORD = re.compile(r"\b[A-Za-z]{5}\b")
_FORMAT = "Write each line as 2026-02-03,crane."


class _Line(NamedTuple):
    place: str
    words: list[str]
    dates: dict[str, date] | None
    """By the order of day and month."""
    number: int | None
    is_marked: bool
    """Whether the number is called a puzzle's, as in "#1650"."""


def history_in(tables: Sequence[Table], note: Callable[[str], None]) -> History:
    skipped: list[str] = []
    lines: list[_Line] = []
    word_count = 0
    for line in (line for table in tables for line in _lines(table, skipped)):
        lines.append(line)
        check_count(word_count := word_count + len(line.words), MAX_WORDS, "past answers")
    if skipped and not lines:
        raise UserError(f"it holds no answer of five letters, only lines such as {examples(skipped, 1)}. {_FORMAT}")
    if skipped:
        note(f"lines with no answer ({len(skipped):,}): {examples(skipped)}")
    order, are_puzzles = _date_order(lines), _bare_numbers_are_puzzles(lines, note)
    dated: dict[date, str] = {}
    undated: dict[str, date | None] = {}
    for line in lines:
        if line.dates:
            day = line.dates[order]
        elif line.number is not None and (line.is_marked or are_puzzles):
            day = puzzle_date(line.number)
        else:
            undated |= dict.fromkeys(line.words)
            continue
        if dated.setdefault(day, line.words[0]) != line.words[0]:
            raise UserError(f"{line.place} gives a second answer for {day}, after {dated[day].upper()}. Keep one.")
    return History(tuple(sorted(dated.items())), undated)


def _lines(table: Table, skipped: list[str]) -> Iterator[_Line]:
    header: Row = ()
    column, is_first = None, True
    for number, row in enumerate(table.rows, 1):
        if not any(row):
            continue
        text = (table.separator or "\t").join(row).strip()
        is_top, is_first = is_first, False
        if number <= HEADER_DEPTH and _is_header(row, is_top):
            header, column = row, _answer_column(row)
        elif line := _line(number, text, row[column] if column is not None and len(row) == len(header) else None):
            yield line
        else:
            skipped.append(text)


def _is_header(row: Row, is_top: bool) -> bool:
    """GUESS and WORDS could be answers, so a heading of five letters counts only on the first line."""
    named = [cell for cell in row if is_heading(cell) and (len(cell) != 5 or (is_top and is_word_heading(cell)))]
    return bool(named) and not any(character.isdigit() for cell in row for character in cell)


def _answer_column(header: Row) -> int | None:
    columns = [at for at, cell in enumerate(header) if is_word_heading(cell) and cell.lower() != "guesses"]
    return columns[0] if len(columns) == 1 and len(header) > 1 else None


def _line(line_number: int, text: str, answer_cell: str | None) -> _Line | None:
    place = f"line {line_number:,}, {quoted(text)},"
    if MONTH_HEADING.fullmatch(text):
        return None
    dates, rest = find_date(text) if len(text) <= _LONGEST_DATED_LINE else (None, text)
    marked = _MARKED_NUMBER.search(rest)
    rest = _SCORE.sub("\t", rest.replace(marked[0], "\t", 1) if marked else rest)
    part = None if dates is not None else PART_OF_A_DATE.search(rest)
    if part and _WORD.search(without := rest.replace(part[0], "\t", 1)):
        if not marked:
            raise UserError(f"{place} has a date whose year is unclear. {_FORMAT}")
        rest = without
    numbers = [marked[1]] if marked else re.findall(_NUMBER, rest)
    is_placed = dates is not None or bool(marked)
    words = _words(rest if answer_cell is None else answer_cell, is_placed)
    if not words:
        return None
    if is_placed and len(words) > 1:
        raise UserError(f"{place} has several words that could be the answer. {_FORMAT}")
    if dates is not None and not (dates := {order: day for order, day in dates.items() if day >= FIRST_PUZZLE}):
        raise UserError(f"{place} has no real date from {FIRST_PUZZLE} on, when the game began. {_FORMAT}")
    number = int(re.sub(r"\D", "", numbers[0])) if numbers and len(words) == 1 else None
    return _Line(place, words, dates, number, bool(marked))


def _words(text: str, is_one_wanted: bool) -> list[str]:
    """A word in the middle of a title or a remark is no answer, unless its line is dated and has no other."""
    text = _ASIDE.sub("\t", text)
    fields = [field.split() for field in _FIELD_END.split(text)]
    words = [word for field in fields if all(map(_WORD.fullmatch, field)) for word in field]
    if is_one_wanted:
        words = words or _WORD.findall(text)
        words = [word for word in words if word.isupper()] or words
    return [word.lower() for word in words]


def _date_order(lines: Sequence[_Line]) -> str:
    """One order must fit the whole file. A puzzle's number beside a date can tell which."""
    dated = [(line, line.dates) for line in lines if line.dates]
    orders = {DAY_FIRST, MONTH_FIRST}
    for line, dates in dated:
        numbered = {order for order, day in dates.items() if (day - FIRST_PUZZLE).days == line.number}
        orders &= numbered or set(dates)
        if not orders:
            raise UserError(f"{line.place} has its day and month in another order than an earlier line. {_FORMAT}")
    for line, dates in dated:
        if len(days := sorted({dates[order] for order in orders})) > 1:
            raise UserError(f"{line.place} could mean {' or '.join(map(spelled, days))}. {_FORMAT}")
    return min(orders)


def _bare_numbers_are_puzzles(lines: Sequence[_Line], note: Callable[[str], None]) -> bool:
    """They may instead count the lines or the guesses taken, and then they repeat, start at 1 or belie the snapshot."""
    bare = {
        (n, line.words[0]) for line in lines if (n := line.number) is not None and not (line.dates or line.is_marked)
    }
    numbers = {number for number, _ in bare}
    days = [(puzzle_date(number), word) for number, word in bare]
    are_puzzles = (
        len(numbers) == len(bare)
        and (0 in numbers or min(numbers, default=7) > 6)
        and all(word in snapshot().undated for day, word in days if day <= SNAPSHOT_THROUGH)
        and all((day - date.today()).days <= 1 for day, _ in days)
    )
    if not are_puzzles:
        note("Its numbers do not look like the puzzles' own, so they give no dates. If they are, write them as #1650.")
    return are_puzzles
