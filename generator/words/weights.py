"""An answer list's weights, from a file of words and numbers."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

from generator.errors import UserError
from generator.words.candidates import is_heading
from generator.words.cells import Row
from generator.words.errors import naming_file
from generator.words.lists import MAX_WEIGHT_SUM, AnswerList, WordLists
from generator.words.records import Table, read_tables
from generator.words.report import counted, examples, printable, quoted

_FORMAT = "Write each line as crane,12.5."
_WEIGHT_HEADING = re.compile(
    r"weight|freq|fréq|frec|count|occur|prob|chance|share|percent|%|gewicht|häufig|anzahl|peso|poids|вес|частот", re.I
)
_RANK_HEADING = re.compile(r"rank|rang|index|id|no\.?|#|day|date", re.IGNORECASE)
_WORD_THEN_DIGITS = re.compile(r"([^\W\d]+)[ :=]+([-+]?[\d.]+)")


def _number_form(point: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{thousands} '’_\xa0\u202f]\d{{3}}){{1,9}}"
    return re.compile(
        rf"([-+−]?)(?=[{point}]?\d)({grouped}|\d{{0,40}})(?:[{point}](\d{{0,40}}))?(?:[eE]([-+]?\d{{1,3}}))?\s?(%?)"
    )


_FORMS = {".": _number_form(".", ","), ",": _number_form(",", ".")}
"""By their decimal mark."""


def weighted_answers(lists: WordLists, path: str, encoding: str | None, report: Callable[[str], None]) -> AnswerList:
    answers, notes = lists.answers, list[str]()
    with naming_file(path):
        given = _read(read_tables(path, encoding, notes.append), lists, notes.append)
        if not any(given.values()):
            raise UserError(f"it gives no answer a weight above zero. {_FORMAT}")
    least = min(filter(None, given.values()))
    for rule, words in (
        ("not in the file, so given its smallest weight", [word for word in answers.words if word not in given]),
        ("zero, so kept with next to no chance", [word for word, weight in given.items() if not weight]),
    ):
        if words:
            notes.append(f"{rule} ({len(words):,}): {examples(list(map(lists.spell, lists.showable(words))))}")
    weights = whole_weights([given.get(word, least) for word in answers.words])
    if weights is None:
        notes.append("All the weights are equal, so they change nothing.")
    report(f"{printable(path)}: weights for {len(given):,} of {counted(len(answers.words), 'answer')}.")
    for line in notes:
        report(f"  {line}")
    return replace(answers, weights=weights)


def whole_weights(weights: Sequence[Fraction]) -> tuple[int, ...] | None:
    """As AnswerList wants them. Their ratios are exact if whole numbers of that size can hold them; zero becomes 1."""
    denominator = math.lcm(*(weight.denominator for weight in weights))
    whole = [weight.numerator * (denominator // weight.denominator) for weight in weights]
    common, total = math.gcd(*whole), sum(whole)
    room = MAX_WEIGHT_SUM - len(whole)
    target = room - room % (total // common)
    if target <= 2**30:
        target = room
    scaled = tuple(max(1, weight * target // total) for weight in whole)
    return scaled if len(set(scaled)) > 1 else None


def _read(tables: Sequence[Table], lists: WordLists, note: Callable[[str], None]) -> dict[str, Fraction]:
    fold, answers = lists.language.fold, set(lists.answers.words)
    tables = [_mended(table) for table in tables]
    matches = Counter(
        (sheet, column)
        for sheet, table in enumerate(tables)
        for row in table.rows
        for column, cell in enumerate(row)
        if fold(cell[:100]) in answers
    )
    if not matches:
        raise UserError(
            f"none of its words is an answer. {_FORMAT} To make them the answers, give it to --answers too."
        )
    (sheet, words_at), _ = matches.most_common(1)[0]
    rows, separator = tables[sheet]
    start = next((at for at, row in enumerate(rows) if _cell(row, words_at) and _number_columns(row, words_at)), 0)
    while start and fold(word := _cell(rows[start - 1], words_at)) in answers and not is_heading(word):
        start -= 1
    header = next((row for row in reversed(rows[:start]) if any(row)), ())
    numbers_at = _weight_column(header, rows[start:], words_at, separator)
    form = _form_of([_cell(row, numbers_at) for row in rows[start:]], separator)

    given: dict[str, Fraction] = {}
    others, repeated = [], []
    for number, row in enumerate(rows[start:], start + 1):
        written, cell = _cell(row, words_at), _cell(row, numbers_at)
        if (word := fold(written)) not in answers:
            others += [written] if written and word not in lists.avoided else []
        elif cell:
            found = form.fullmatch(cell)
            if not found or _value(found) < 0:
                fault = "negative" if found else "not a number"
                raise UserError(
                    f"in row {number:,}, the weight of {quoted(written)} is {quoted(cell)}, which is {fault}. "
                    "Give a number from 0 up."
                )
            repeated += [written] if word in given else []
            given[word] = given.get(word, 0) + _value(found)
    for rule, words in (("not answers, so left out", others), ("given again, so added up", repeated)):
        if words:
            note(f"{rule} ({len(words):,}): {examples(words)}")
    return given


def _mended(table: Table) -> Table:
    """In "crane 0,5" the comma belongs to the number."""
    found = [_WORD_THEN_DIGITS.fullmatch(_cell(row, 0)) if table.separator == "," else None for row in table.rows]
    if sum(map(bool, found)) <= sum(map(any, table.rows)) / 2:
        return table
    pairs = zip(found, table.rows, strict=True)
    return Table([(cut[1], ",".join([cut[2], *row[1:]])) if cut else row for cut, row in pairs], " ")


def _cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def _number_columns(row: Row, words_at: int) -> list[int]:
    return [at for at, cell in enumerate(row) if at != words_at and any(f.fullmatch(cell) for f in _FORMS.values())]


def _weight_column(header: Row, rows: Sequence[Row], words_at: int, separator: str | None) -> int:
    rows = [row for row in rows if _cell(row, words_at)]
    columns = sorted({at for row in rows for at in _number_columns(row, words_at)})
    named = [at for at in columns if _WEIGHT_HEADING.search(_cell(header, at))]
    # A number past the header's end is the tail of one that a comma cut in two.
    if len(named) == 1 and columns[-1] < len(header):
        return named[0]
    columns = [at for at in columns if not (_cell(header, at) and _RANK_HEADING.fullmatch(header[at]))]
    if len(columns) > 1 and columns[0] < words_at and _counts_rows([_cell(row, columns[0]) for row in rows]):
        del columns[0]
    if not columns:
        raise UserError(f"it has no column of weights beside the words. {_FORMAT}")
    if len(columns) > 1:
        row = max(rows, key=lambda row: len(_number_columns(row, words_at)))
        raise UserError(
            f"it has several numbers for a word, as in {quoted((separator or ', ').join(row))}. "
            'Head one column "weight", and put quotes around a number that has a comma.'
        )
    return columns[0]


def _counts_rows(cells: Sequence[str]) -> bool:
    return any(all(cell.rstrip(".") == str(at) for at, cell in enumerate(cells, first)) for first in (0, 1))


def _form_of(cells: Sequence[str], separator: str | None) -> re.Pattern[str]:
    """One decimal mark must fit the whole file, and if both do, they must give the same ratios."""
    only = {
        mark: next((cell for cell in cells if form.fullmatch(cell) and not _FORMS[other].fullmatch(cell)), None)
        for (mark, form), other in zip(_FORMS.items(), ",.", strict=True)
    }
    if only["."] and only[","]:
        raise UserError(f"it mixes decimal marks, as in {quoted(only['.'])} and {quoted(only[','])}. Use one of them.")
    if only["."] or only[","]:
        return _FORMS["." if only["."] else ","]
    numbers = [cell for cell in cells if _FORMS["."].fullmatch(cell) and cell.strip("0")]
    marked = [cell for cell in numbers if "." in cell or "," in cell]
    # JSON, workbooks and comma-separated files write a decimal point.
    is_settled = separator in (None, ",") and not any("," in cell for cell in marked)
    if not is_settled and len({("." in cell, "," in cell) for cell in numbers}) > 1:
        raise UserError(
            f"{quoted(marked[0])} could have a decimal mark or a thousands separator. "
            "Save the numbers without thousands separators, or with four decimals."
        )
    return _FORMS["."]


def _value(found: re.Match[str]) -> Fraction:
    sign, whole, decimals, exponent, percent = found.groups("")
    digits = int(re.sub(r"\D", "", whole) + decimals) * (1 if sign in ("", "+") else -1)
    return digits * Fraction(10) ** (int(exponent or 0) - len(decimals) - 2 * len(percent))
