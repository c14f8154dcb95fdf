"""A file of past answers: which columns hold the answers, their dates or numbers, and whether each was used."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from generator.errors import UserError
from generator.words.files.columns import Column, is_heading, mentions_words, tables_among
from generator.words.files.dates import ORDERS, find_date, readings
from generator.words.files.log import is_answer
from generator.words.files.read import read_columns
from generator.words.history import FIRST_PUZZLE, SNAPSHOT_THROUGH, History, puzzle_date, snapshot, spelled
from generator.words.limits import MAX_WORDS, check_count
from generator.words.report import EmptyFileError, Note, examples, naming_file, quoted

_FORMAT = "Write each line as 2026-02-03,crane."
_FIRST_ANSWER = "cigar"
_YEAR_OF_SECOND_ANSWERS = 2022
"""On a few days of that year, players got one of two answers."""
_ANSWER_HEADING = re.compile(r"answer|solu[tcç]|lösung|resp[ou]|réponse|secret|target", re.IGNORECASE)
_GUESS_HEADING = re.compile(r"guess|open|start|first|attempt|\btry|hint|\bmy\b", re.IGNORECASE)
_USED_HEADING = re.compile(r"(?i)(?:is |was |already |times |last )?(?:used|benutzt|usad[ao]|utilisé)(?: on| yet)?\W*")
_YES = re.compile(r"true|y|yes|x|[✓✔✅☑]|used|past|wahr|ja|s[ií]m?|oui|vrai|[1-9]\d?(?:\.0)?", re.IGNORECASE)
_NO = re.compile(r"|false|n|no|[-✗❌]|unused|never|falsch|nein|não|non|faux|0(?:\.0)?", re.IGNORECASE)
_PUZZLE_NUMBER = re.compile(r"((?:[a-z]+\.?)?)[ #]*(\d[,.]\d{3}|\d{1,4})[ab]?\.?", re.IGNORECASE)


class Roles(NamedTuple):
    answer: Column
    day: Column | None
    number: Column | None
    used: Column | None

    def described(self) -> str:
        named = zip(("answers", "dates", "puzzle numbers", "whether each was used"), self, strict=True)
        return ", ".join(f"{role} from {column.label}" for role, column in named if column)


def read_history(
    path: str, encoding: str | None = None, note: Note = lambda _: None, name_columns: Note = lambda _: None
) -> History:
    """What the file alone holds, which may be nothing. `note` is told of whatever was left out."""
    with naming_file(path):
        try:
            columns = read_columns(path, encoding, note, may_be_log=True)
        except EmptyFileError:
            return History()
        found = [roles for table in tables_among(columns) if (roles := _roles(table))]
        texts = (text for column in columns for text in column.entries if not readings(text) and not is_heading(text))
        if not found and (text := next(texts, None)):
            raise UserError(f"it holds no answer of five letters, only text such as {quoted(text)}. {_FORMAT}")
        # Several tables are one history if they are dated, as with a sheet for each year.
        chosen = [roles for roles in found if roles.day or roles.number] or found
        if len(chosen) > 1 and not (chosen[0].day or chosen[0].number):
            names = examples([roles.answer.name for roles in chosen])
            raise UserError(f"it holds several lists of words, {names}. Keep only the past answers.")
        if others := [roles.answer.name for roles in found if roles not in chosen and len(roles.answer.entries) > 9]:
            note(f"lists with no dates, so left out: {examples(others)}")
        for roles in chosen:
            name_columns(f"Read {roles.described()}.")
        return _history([puzzle for roles in chosen for puzzle in _puzzles(roles, note)], note)


def _word(cell: str) -> str:
    """The cell's answer without its quotes, emphasis or remark, or nothing."""
    word = re.sub(r"\(.*\)$", "", cell[:200]).strip(" *_`\"'").lower()
    return word if is_answer(word) else ""


def _roles(table: Sequence[Column]) -> Roles | None:
    for column in table:
        column.entries = list(filter(None, column.cells))  # In JSON, they would lack true, false and fractions.
    filled = [column for column in table if column.entries]
    flags = [own for own in filled if all(_YES.fullmatch(cell) or _NO.fullmatch(cell) for cell in own.cells)]
    if not (answer := _answer_column([own for own in filled if own not in flags or mentions_words(own.heading)])):
        return None
    others = [column for column in filled if column is not answer]
    dated = [column for column in others if _are_dates(column)]
    named = [column for column in dated if re.search("(?i)dat|day", column.heading)] or dated
    if len({tuple(cell[:10] for cell in column.cells) for column in named}) > 1:
        raise UserError(f"it has several columns of dates, {examples([own.name for own in named])}. Keep one.")
    number = next((column for column in others if column not in dated and _are_puzzle_numbers(column, answer)), None)
    used = next((own for own in others if _USED_HEADING.fullmatch(own.spaced_heading)), None)
    for at, cell in enumerate(used.cells if used else ()):
        if used and not (_YES.fullmatch(cell) or _NO.fullmatch(cell) or readings(cell)):
            raise UserError(f"{used.place(at)} has {quoted(cell)} in {used.label}. Write yes or no.")
    for column in others if not (named or number or used) else ():
        kinds = {cell.lower() for cell in column.cells}
        are_numbers = kinds != {"0", "1"} and all(re.search(r"\d|^x?$", kind) for kind in kinds) and kinds != {"", "x"}
        if not are_numbers and 1 < len(kinds) <= (2 if column in flags else min(3, len(column.cells) / 2)):
            raise UserError(
                f"{column.label} sorts the words into {examples(sorted(kinds))}, so not all may be past answers. "
                'Head a column of yes and no "used", or keep only the past answers.'
            )
    return Roles(answer, named[0] if named else None, number, used)


def _answer_column(columns: Sequence[Column]) -> Column | None:
    wordy = [own for own in columns if 2 * sum(map(bool, map(_word, own.entries))) >= len(own.entries)]
    wordy = [column for column in wordy if column.heading != "remark"]
    possible = [column for column in wordy if not _GUESS_HEADING.search(column.spaced_heading)]
    named = [column for column in possible if _ANSWER_HEADING.search(column.heading)]
    named = named or [column for column in possible if mentions_words(column.heading)] or possible
    if rival := next((column for column in wordy if column.heading == "another word"), None):
        place = rival.place(rival.cells.index(rival.entries[0]))
        raise UserError(f"{place} has several words that could be the answer. {_FORMAT}")
    # A word that comes day after day is someone's opener.
    is_opener = len(possible) > 1 and len(set(named[0].entries)) <= len(named[0].entries) / 2
    if wordy and (len(named) != 1 or is_opener):
        names = examples([column.name for column in wordy])
        raise UserError(f'it is unclear whether the answers are in the column {names}. Head theirs "answer".')
    return named[0] if named else None


def _are_dates(column: Column) -> bool:
    """Or are meant to be, so that one that cannot be read is refused."""
    cells = [cell for cell in column.entries[:50] if not _NO.fullmatch(cell)]
    dates = [cell for cell in cells if readings(cell) is not None or re.fullmatch(r"\d\d?[/-](?!6$)\d\d?", cell)]
    is_named = re.search(r"(?i)\b(?:date|datum|data|fecha|дата)\b", column.spaced_heading)
    return bool(is_named) or (2 * len(dates) > len(cells) and max(map(len, cells)) <= 40)


def _number(cell: str) -> int | None:
    return int(re.sub(r"\D", "", found[2])) if (found := _PUZZLE_NUMBER.fullmatch(cell)) else None


def _are_puzzle_numbers(column: Column, answer: Column) -> bool:
    """They may instead count lines, guesses or a player's own days. Then they repeat, start at 1, or fit no puzzles."""
    pairs = {(_number(cell), _word(word)) for cell, word in zip(column.cells, answer.cells, strict=True) if cell}
    days = [(puzzle_date(number), word) for number, word in pairs if number is not None and word]
    if not days or 2 * len(days) <= len(pairs):
        return False
    if all("wordle" in f"{column.heading} {cell}".lower() for cell in column.entries):
        return True
    doubled = [day for day, count in Counter(day for day, _ in days).items() if count > 1]
    strangers = sum(word not in snapshot().undated for day, word in days if day <= SNAPSHOT_THROUGH)
    is_own_count = re.search(r"(?i)\b(?:day|game|id|index|streak)\b", f"{column.spaced_heading} {column.entries[0]}")
    return (
        all(day.year == _YEAR_OF_SECOND_ANSWERS for day in doubled)
        and (min(days) == (FIRST_PUZZLE, _FIRST_ANSWER) or min(days)[0] > puzzle_date(6))
        and (max(days)[0] > SNAPSHOT_THROUGH or min(days)[0] == FIRST_PUZZLE or not is_own_count)
        and strangers <= len(doubled) + len(days) / 100
        and sum(day > date.today() for day, _ in days) <= len(days) / 2
    )


class _Puzzle(NamedTuple):
    place: str
    word: str
    day: date | None


def _puzzles(roles: Roles, note: Note) -> list[_Puzzle]:
    answer = roles.answer
    check_count(len(answer.cells), MAX_WORDS, "past answers")
    days, numbers = (column.cells if column else [""] * len(answer.cells) for column in (roles.day, roles.number))
    rows = [at for at in range(len(answer.cells)) if not roles.used or not _NO.fullmatch(roles.used.cells[at])]
    skipped = [at for at in rows if answer.cells[at] and not _word(answer.cells[at])]
    for at in skipped:
        if (days[at] or numbers[at]) and any(map(is_answer, re.findall(r"\w+", answer.cells[at]))):
            raise UserError(f"{answer.place(at)} has more than an answer: {quoted(answer.cells[at])}. {_FORMAT}")
    for rule, own in (("rows with no answer", skipped), ("not used", sorted({*range(len(days))} - {*rows}))):
        if own:
            note(f"{rule} ({len(own):,}): {examples([answer.cells[at] for at in own])}")
    rows = [at for at in rows if _word(answer.cells[at])]
    by_number = {at: puzzle_date(number) for at in rows if (number := _number(numbers[at])) is not None}
    by_date = _dates(roles.day, [at for at in rows if days[at]], by_number) if roles.day else {}
    return [_Puzzle(answer.place(at), _word(answer.cells[at]), by_date.get(at) or by_number.get(at)) for at in rows]


def _dates(column: Column, rows: Sequence[int], by_number: dict[int, date]) -> dict[int, date]:
    """One order of day, month and year must fit the whole column. A puzzle's number beside a date can tell which."""
    orders, read = set(ORDERS), {}
    for at in rows:
        place, dates = f"{column.place(at)}, {quoted(column.cells[at])},", readings(column.cells[at])
        if dates is None and at in by_number:
            continue
        if dates is None:
            cause = "has a date whose year is unclear" if find_date(column.cells[at] + " .x", True) else "has no date"
            raise UserError(f"{place} {cause}. {_FORMAT}")
        read[at] = {order: day for order, day in dates.items() if day >= FIRST_PUZZLE}
        if not read[at]:
            raise UserError(f"{place} has no real date from {FIRST_PUZZLE} on, when the game began. {_FORMAT}")
        orders &= {order for order, day in read[at].items() if day == by_number.get(at)} or set(read[at])
        if not orders:
            raise UserError(f"{place} has its day and month in another order than an earlier row. {_FORMAT}")
    columns = {order: [dates[order] for dates in read.values()] for order in orders if read}
    # In the wrong order, days that follow each other come out years apart, or in the future.
    sound = {
        order
        for order, days in columns.items()
        if (max(days) - min(days)).days <= 100 * (len(days) - 1) and sorted(days)[len(days) // 2] <= date.today()
    }
    orders = sound or orders
    for at, dates in read.items():
        if len(days := sorted({dates[order] for order in orders})) > 1:
            meanings = " or ".join(map(spelled, days))
            raise UserError(f"{column.place(at)}, {quoted(column.cells[at])}, could mean {meanings}. {_FORMAT}")
    return {at: dates[min(orders)] for at, dates in read.items()}


def _history(puzzles: Sequence[_Puzzle], note: Note) -> History:
    dated: dict[date, str] = {}
    undated: dict[str, date | None] = {}
    future = []
    for at, (place, word, day) in enumerate(puzzles):
        if day is None:
            undated.setdefault(word, None)
        elif day > date.today():
            future.append(f"{place} ({day})")
        elif _is_stray(day, puzzles[max(0, at - 1) : at + 2]):
            note(f"The date in {place}, {day}, is a year or more from those around it, so it is not used.")
            undated.setdefault(word, None)
        elif dated.setdefault(day, word) != word:
            if day.year != _YEAR_OF_SECOND_ANSWERS or day in undated.values():
                raise UserError(f"{place} gives a second answer for {day}, after {dated[day].upper()}. Keep one.")
            undated[word] = day
    if future:
        note(f"dated in the future, so left out ({len(future):,}): {examples(future)}")
    return History(tuple(sorted(dated.items())), undated)


def _is_stray(day: date, around: Sequence[_Puzzle]) -> bool:
    """Whether a day between two others two days apart has a mistyped year."""
    days = [puzzle.day for puzzle in around if puzzle.day]
    return len(days) == 3 and abs((days[2] - days[0]).days) == 2 and abs((day - days[0]).days) > 360
