"""From text to rows of cells, whatever the cells mean."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from generator.words.files.columns import has_space, is_letters, is_word_heading, sample, shared_size, size_of
from generator.words.limits import MAX_CELLS, MAX_TILES, check_count

Row = Sequence[str]

SPACE = " "
HEADER_DEPTH = 12
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[ \t]*\n', re.IGNORECASE)
_OTHER_COMMA = re.compile("[،؛۔、。，；：｜／､﹐﹑・·•‧՝։፡፣፤።၊।\N{GREEK QUESTION MARK}\N{GREEK ANO TELEIA}]")
# The line must hold a letter, since the same signs are tiles in equations.
_FIRST_CELL_ENDED = re.compile(rf"(?=.*[^\W\d])\s*[^\s,;|]+ *{_OTHER_COMMA.pattern}")
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}


def split_rows(text: str) -> tuple[list[Row], str | None]:
    """A row of stripped cells for each line, blank ones too, and the separator that was found."""
    text = _with_plain_commas(text)
    declared = _SEPARATOR_LINE.match(text)
    lines = text[declared.end() if declared else 0 :].split("\n")
    filled = list(filter(str.strip, lines))
    judged = [line.strip(" ")[:2000] for line in sample(filled)]
    # The sample may miss the top, where a title or a header would be.
    if is_one_word_a_line(judged) and shared_size([line.strip() for line in filled[:HEADER_DEPTH]], 1):
        return [(line.strip(),) for line in lines], None
    separator = declared[1] if declared else _separator(judged)
    check_count(text.count(separator or ","), MAX_CELLS, "cells")
    rows = _split(lines, separator)
    return [tuple(map(_unquoted, row)) for row in rows] if any(q in text for q in _QUOTES) else rows, separator


def _with_plain_commas(text: str) -> str:
    """Other scripts have separators of their own. A few, or any in a later cell, are only punctuation in prose."""
    lines = [] if text.isascii() else sample(list(filter(str.strip, text.split("\n"))))
    count = sum(len(_OTHER_COMMA.findall(line)) for line in lines if _FIRST_CELL_ENDED.match(line[:200]))
    return _OTHER_COMMA.sub(",", text) if count and count >= len(lines) / 2 else text


def is_one_word_a_line(lines: Sequence[str]) -> bool:
    """Short lines of one length are words, whatever signs they hold, unless all are quoted or cut in two."""
    if len(lines) < 2 or shared_size(lines, 1) is None or size_of(lines[0]) > MAX_TILES:
        return False
    if any(re.search(r"\s|^[^\W\d]{2,}[:|]\d+$", line) for line in lines):
        return False
    return not any(all(mark in line for line in lines) for mark in ",;") and any(_unquoted(own) == own for own in lines)


def _separator(lines: Sequence[str]) -> str | None:
    """The separator that most lines hold. One that gives rows of equal width wins over a comma in prose."""
    unquoted = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    # In "crane 0,5" the comma belongs to the number.
    marks = [found[1] for line in lines if (found := re.fullmatch(r"[^\W\d]+([ :=]) *[\d.]+,\d+", line))]
    if marks and sum("," in line for line in lines) == len(marks):
        return marks[0]
    merits = {}
    for separator in "\t;,|":
        counts = Counter(line.count(separator) for line in unquoted if separator in line)
        if counts and (
            counts.total() >= len(lines) / 2
            or (separator in unquoted[0] and any(map(is_word_heading, lines[0].split(separator))))
        ):
            merits[separator] = max(counts.values())
    if merits:
        return max(merits, key=merits.__getitem__)
    for mark in ":=":
        firsts = [line.partition(mark)[0].strip() for line in unquoted if mark in line.rstrip(mark)]
        if sum(len(first) > 1 and is_letters(first) for first in firsts) > len(lines) / 2:
            return mark
    # Titles hold spaces too, so the end of a short file says more than its start.
    spaced = list(map(has_space, lines))
    is_spaced = sum(spaced) > len(lines) / 2 and (any(spaced[len(lines) // 2 :]) or len(lines[0].split()) > 4)
    return SPACE if is_spaced else None


def _split(lines: Sequence[str], separator: str | None) -> list[Row]:
    if separator is None:
        return [(line.strip(),) for line in lines]
    if separator == SPACE:
        return [line.split() for line in lines]
    try:
        ended = (line.rstrip(" ") + "\n" for line in lines)
        reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
        return [tuple(map(str.strip, row)) for row in reader]
    except (csv.Error, ValueError):
        # A stray quote must not swallow the rows after it.
        return [tuple(map(str.strip, line.split(separator))) for line in lines]


def _unquoted(cell: str) -> str:
    is_quoted = len(cell) > 1 and _QUOTES.get(cell[0]) == cell[-1]
    return cell[1:-1].replace('""', '"').strip() if is_quoted else cell
