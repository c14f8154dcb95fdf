"""Past answers written a line at a time, with no header: "Sat, Dec 13, 2025: march (hard)" or "Wordle #1,638 MARCH".

No one separator cuts such lines, so they are cut at the date and the puzzle's number.
"""

import re
from collections.abc import Sequence

from generator.words.files.cells import HEADER_DEPTH, Row
from generator.words.files.columns import SEPARATORS, Column, is_heading, is_number, is_word_heading
from generator.words.files.dates import find_date, month_number

_HEADINGS = ("date", "number", "answer", "another word", "remark")
_NUMBER = r"(?:\d[,.]\d{3}|\d{1,6})(?!\d)[ab]?(?![^\W\d])"
_LABELLED_NUMBER = re.compile(rf"(?:#|\b(?:wordle|puzzle|game|day|no\.?))[ #]*{_NUMBER}", re.IGNORECASE)
_REMARK = re.compile(r"\((?!#?\d)[^()]*\)|\b[1-6X]/6\b(?!/)\*?")
_LABELS = re.compile(
    r"(?:[\W_]*\b(?:wordle|answer|solution|word|date|for|the|of|is|was|on|today.s|today(?=\W+\w)|yesterday"
    r"|(?:mon|tues?|wed(?:nes)?|thur?|thursday|fri|sat(?:ur)?|sun)(?:day)?)\b)*[\W_]*",
    re.IGNORECASE,
)
_MONTH_HEADING = re.compile(r"\W*(\w+)[, ]+20\d\d\W*")
_LONGEST_DATED_LINE = 400


def has_header(rows: Sequence[Row]) -> bool:
    """Whether a row near the top names the columns of all that follow."""
    filled = [row for row in rows if any(row)]
    for at, row in enumerate(filled[:HEADER_DEPTH]):
        names = [cell for cell in row if cell]
        is_data = all(map(is_answer, names)) or any(is_number(cell) or find_date(cell) for cell in names)
        if (len(names) > 1 or not row[0]) and any(map(is_heading, names)) and not is_data:
            return not any(any(later[len(row) :]) or _is_uncut_answer(later) for later in filled[at + 1 :])
    return False


def _is_uncut_answer(row: Row) -> bool:
    return len(row) == 1 and not row[0].startswith("Total") and any(is_answer(own[2]) for own in _rows(row[0]))


def is_answer(text: str) -> bool:
    return len(text) == 5 and text.isascii() and text.isalpha()


def read_log(lines: Sequence[str], name: str = "") -> list[Column]:
    """A line's text is kept whole as its answer unless it begins with one, so that nothing in it is passed over."""
    numbered = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    top = numbered[0][1][:200] if numbered else ""
    has_title = any(map(is_word_heading, SEPARATORS.split(top)[:6])) and not re.search(r"\d", top)
    rows = [(number, row) for number, line in numbered[has_title:] for row in _rows(line)]
    numbers = [number for number, _ in rows]
    columns = ([row[at] for _, row in rows] for at in range(len(_HEADINGS)))
    return [Column.of(name, heading, cells, numbers) for heading, cells in zip(_HEADINGS, columns, strict=True)]


def _rows(line: str) -> list[Row]:
    if (heading := _MONTH_HEADING.fullmatch(line)) and month_number(heading[1]):
        return []
    day = number = ""
    if len(line) <= _LONGEST_DATED_LINE:
        day, line = _cut(line, find_date(line))
        number, line = _cut(line, _LABELLED_NUMBER.search(line))
        line = _REMARK.sub("\t", line)
        if not day and (partial := find_date(line, is_partial=True)):
            rest = _cut(line, partial)[1]
            # MARCH can be the answer too. A puzzle's number needs no date beside it.
            if re.search(r"[^\W\d]", rest):
                day, line = "" if number else partial[0], rest
        if not number:
            number, line = _cut(line, re.search(_NUMBER, line))
    labels = _LABELS.match(line)
    text = line[labels.end() if labels else 0 :].strip()
    first, *others = re.findall(r"[^\W\d_]+", text) or [""]
    words = [word for word in others if is_answer(word) and (len(others) > 1 or word.lower() != "false")]
    if is_answer(first) and not day and not number and words == others:
        return [("", "", word, "", "") for word in (first, *others)]
    rest = text.removeprefix(first)
    if not is_answer(first) or (not day and not number and re.match(r" \w", rest)):
        return [(day, number, text, "", "")]
    # In a remark, a word counts only if it is written as the answer is, or stands out more.
    rivals = [word for word in words if word.isupper() or (not first.isupper() and word.islower() >= first.islower())]
    return [(day, number, first, rivals[0] if rivals else "", rest.strip(" \t,;:|*_`\"'-–—."))]


def _cut(line: str, found: re.Match[str] | None) -> tuple[str, str]:
    """What was found, and the line without it."""
    return (found[0], f"{line[: found.start()]}\t{line[found.end() :]}") if found else ("", line)
