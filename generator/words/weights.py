"""An answer list's weights, from a file of words and numbers."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from generator.errors import UserError
from generator.numerals import counted
from generator.words.files.columns import Column, is_heading, tables_among
from generator.words.files.read import read_columns
from generator.words.lists import MAX_WEIGHT_SUM, AnswerList, WordLists
from generator.words.report import Note, examples, naming_file, printable, quoted

_FORMAT = "Write each line as crane,12.5."
_WEIGHT_HEADING = re.compile(
    r"weight|freq|fréq|frec|count|occur|prob|chance|share|percent|%|million|gewicht|häufig|anzahl|peso|poids|вес|частот",
    re.IGNORECASE,
)
_OTHER_HEADING = re.compile(
    r"\b(?:rank\w*|rang\w*|platz|posi\w+|order|index|id|no|nr|line|row|day|date|year|length|zipf|\w*klasse|log\w*)\b|#",
    re.IGNORECASE,
)
"""Numbers that say nothing of a word's chance, or are not in proportion to it."""


def _number_form(point: str, thousands: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?:[{thousands} '’_\xa0\u202f]\d{{3}}){{1,9}}"
    return re.compile(
        rf"([-+−]?)(?=[{point}]?\d)({grouped}|\d{{0,40}})(?:[{point}](\d{{0,40}}))?(?:[eE]([-+]?\d{{1,3}}))?\s?(%?)"
    )


_FORMS = {".": _number_form(".", ","), ",": _number_form(",", ".")}
"""By their decimal mark."""


def weighted_answers(lists: WordLists, path: str, encoding: str | None, report: Note) -> AnswerList:
    answers, notes = lists.answers, list[str]()
    with naming_file(path):
        given = _read(read_columns(path, encoding, notes.append), lists, notes.append)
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


def _read(columns: Sequence[Column], lists: WordLists, note: Note) -> dict[str, Fraction]:
    fold, answers = lists.language.fold, set(lists.answers.words)
    matches = {column: sum(fold(cell[:100]) in answers for cell in column.entries) for column in columns}
    if not any(matches.values()):
        raise UserError(
            f"none of its words is an answer. {_FORMAT} To make them the answers, give it to --answers too."
        )
    words = max(matches, key=matches.__getitem__)
    weights = _weight_column(next(table for table in tables_among(columns) if words in table), words)
    note(f"Read words from {words.label}, and weights from {weights.label}.")
    form = _form_of(weights.cells, weights.separator)
    rows = [(words.place(at), *cells) for at, cells in enumerate(zip(words.cells, weights.cells, strict=True))]
    # A first row whose weight is no number looks like a header.
    if words.row_numbers and fold(words.heading) in answers and not is_heading(words.heading):
        rows.insert(0, (f"row {words.row_numbers[0] - 1}", words.heading, weights.heading))

    given: dict[str, Fraction] = {}
    others, repeated = [], []
    for place, written, cell in rows:
        if (word := fold(written)) not in answers:
            others += [written] if written and word not in lists.avoided else []
        elif cell:
            found = form.fullmatch(cell)
            if not found or _value(found) < 0:
                fault = "negative" if found else "not a number"
                raise UserError(
                    f"in {place}, the weight of {quoted(written)} is {quoted(cell)}, which is {fault}. "
                    "Give a number from 0 up."
                )
            repeated += [written] if word in given else []
            given[word] = given.get(word, 0) + _value(found)
    for rule, own in (("not answers, so left out", others), ("given again, so added up", repeated)):
        if own:
            note(f"{rule} ({len(own):,}): {examples(own)}")
    return given


def _weight_column(table: Sequence[Column], words: Column) -> Column:
    numeric = [column for column in table if column is not words and any(map(_is_number, column.cells))]
    named = [column for column in numeric if _WEIGHT_HEADING.search(column.heading)]
    others = [
        column
        for column in numeric
        if _OTHER_HEADING.search(column.spaced_heading)
        or (column not in named and _counts_rows(column, is_first=table.index(column) < table.index(words)))
    ]
    possible = [column for column in numeric if column not in others]
    named = [column for column in named if column in possible]
    # A number past the header's end is the tail of one that a comma cut in two.
    if len(named) == 1 and not possible[-1].heading.isdecimal():
        return named[0]
    if not possible:
        cause = f": {others[0].label} holds ranks, logarithms or the like" if others else " beside the words"
        cure = 'If they are counts or chances, head it "weight".' if others else _FORMAT
        raise UserError(f"it has no column of weights{cause}. {cure}")
    if len(possible) > 1:
        raise UserError(
            f"it has several numbers for a word, in the columns {examples([column.name for column in possible])}. "
            'Head one column "weight", and put quotes around a number that has a comma.'
        )
    return possible[0]


def _is_number(cell: str) -> bool:
    return any(form.fullmatch(cell.rstrip(")")) for form in _FORMS.values())


def _counts_rows(column: Column, is_first: bool) -> bool:
    """Whether its numbers run 1, 2, 3, or are ranks. After the words, a few of those may well be weights."""
    if not all(re.fullmatch(r"\d{1,9}[.)]?", cell) for cell in column.cells):
        return False
    numbers = [int(cell.rstrip(".)")) for cell in column.cells]
    run = list(range(min(numbers), min(numbers) + len(numbers)))
    are_ranks = sorted(numbers) == run and run[0] <= 1 and numbers != run[::-1]
    return column.cells[0][-1] in ".)" or ((numbers == run or are_ranks) and len(numbers) >= (2 if is_first else 4))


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
