"""Text that is not code: lines, separated words, CSV and hunspell dictionaries."""

import csv
import re
from collections import Counter
from collections.abc import Sequence

from generator.words.candidates import SEPARATORS, Candidate, is_letters, is_word_heading, sample, shared_size, size_of
from generator.words.limits import MAX_CELLS, MAX_ENTRIES, MAX_LISTS, MAX_TILES, check_count
from generator.words.report import Drop, Reason
from generator.words.tables import HEADER_DEPTH, Row, read_table

_COMMENT_LINE = re.compile(r"^[ \t]*(?:#|//(?![^\w\s])|```[a-z]*[ \t]*$|---[ \t]*$).*\n?", re.MULTILINE)
_COMMENT_AFTER = re.compile(r'(?: #|\t# | // )[^"\n]*$', re.MULTILINE)
_COMMENTED_ENTRY = re.compile(r"#[^\s#]{1,10}")
_SEPARATOR_LINE = re.compile(r'\A"?sep=(.)"?[ \t]*\n', re.IGNORECASE)
_SECTION = re.compile(r"^(?:([^\W\d][\w ]{0,40}):|\[([^\W\d][\w ]{0,40})\])[ \t]*$", re.MULTILINE)
_AFTER_STEM = re.compile(r"(?:[/\t]| +[a-z]{2}:).*")
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}
_SPACE = " "


def is_one_word_a_line(lines: Sequence[str]) -> bool:
    """Short lines of one length are words, whatever signs they hold, unless all are quoted or cut in two."""
    if len(lines) < 2 or shared_size(lines, 1) is None or size_of(lines[0]) > MAX_TILES:
        return False
    if any(re.search(r"\s|^[^\W\d]{2,}[:|]\d+$", line) for line in lines):
        return False
    return not any(all(mark in line for line in lines) for mark in ",;") and not all(map(_is_quoted, lines))


def _is_quoted(cell: str) -> bool:
    return len(cell) > 1 and _QUOTES.get(cell[0]) == cell[-1]


def read_text(text: str, name: str = "") -> list[Candidate]:
    """`text` has its lines ended by LF."""
    check_count(text.count("\n"), MAX_ENTRIES, "lines")
    comments = [line.strip() for line in _COMMENT_LINE.findall(text)]
    if comments:
        text = _COMMENT_LINE.sub("", text)
    if "#" in text or " // " in text:
        text = "\n".join(_COMMENT_AFTER.sub("", line) if len(line) < 1000 else line for line in text.split("\n"))
    found = [candidate for title, part in _sections(text) for candidate in _read_section(part, title or name)]
    drops: list[Drop] = [(Reason.COMMENT, line) for line in comments if _COMMENTED_ENTRY.fullmatch(line)]
    for candidate in found:
        candidate.drops = drops + candidate.drops
    return found


def _sections(text: str) -> list[tuple[str, str]]:
    """The parts under headings such as `answers:` or `[guesses]`, where a file opens with one and has several."""
    if not _SECTION.match(text.lstrip()) or is_one_word_a_line(sample(text.split())):
        return [("", text)]
    _, *parts = _SECTION.split(text)
    check_count(len(parts) // 3, MAX_LISTS, "lists")
    if len(parts) < 6:
        return [("", text)]
    return [(parts[at] or parts[at + 1], parts[at + 2]) for at in range(0, len(parts), 3)]


def _read_section(text: str, name: str) -> list[Candidate]:
    declared = _SEPARATOR_LINE.match(text)
    lines = text[declared.end() if declared else 0 :].split("\n")
    filled = list(filter(str.strip, lines))
    if not filled:
        return []
    judged = [line.strip(" ")[:2000] for line in sample(filled)]
    if dictionary := _read_hunspell(filled, name):
        return [dictionary]
    if is_one_word_a_line(judged) and shared_size([line.strip() for line in filled[:HEADER_DEPTH]], 1):
        return read_table([(line.strip(),) for line in lines], name)
    separator = declared[1] if declared else _separator(judged)
    check_count(text.count(separator or ","), MAX_CELLS, "cells")
    rows = _split(lines, separator, is_quoted=any(quote in text for quote in _QUOTES))
    return read_table(_regroup(rows, separator, judged), name)


def _read_hunspell(lines: Sequence[str], name: str) -> Candidate | None:
    """A count, then a stem a line, with its affix flags after a slash. The affixes are not applied."""
    has_count = lines[0].strip().isdecimal() and len(lines) > 1
    judged = [line[:200] for line in sample(lines[has_count:])]
    flagged = sum(is_letters(line.partition("/")[0]) for line in judged if "/" in line)
    stems = sum(is_letters(_AFTER_STEM.sub("", line).strip()) for line in judged)
    if stems <= len(judged) / 2 or not (has_count or flagged > max(1, len(judged) / 3)):
        return None
    # Hunspell's own comments start with a tab.
    entries = filter(str.strip, _AFTER_STEM.sub("", "\n".join(lines[has_count:])).split("\n"))
    return Candidate(name, list(entries), [(Reason.COUNT_LINE, lines[0].strip())] if has_count else [])


def _separator(lines: Sequence[str]) -> str | None:
    """The separator that most lines hold. One that gives rows of equal width wins over a comma in prose."""
    unquoted = [re.sub(r'"[^"]*"', "x", line) for line in lines]
    merits = {}
    for separator in "\t;,|":
        counts = Counter(line.count(separator) for line in unquoted if separator in line)
        is_in_header = separator in unquoted[0] and any(map(is_word_heading, lines[0].split(separator)))
        if is_in_header or counts.total() >= len(lines) / 2:
            merits[separator] = max(counts.values())
    if merits:
        return max(merits, key=merits.__getitem__)
    for separator in ":=":
        pairs = [line.split(separator) for line in unquoted if separator in line.rstrip(separator)]
        if sum(len(pair[0].strip()) > 1 and is_letters(pair[0].strip()) for pair in pairs) > len(lines) / 2:
            return separator
    # Titles hold spaces too, so the end of a short file says more than its start.
    spaced = [len(line.split()) > 1 for line in lines]
    is_spaced = sum(spaced) > len(lines) / 2 and (any(spaced[len(lines) // 2 :]) or len(lines[0].split()) > 4)
    return _SPACE if is_spaced else None


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"').strip() if _is_quoted(cell) else cell


def _split(lines: Sequence[str], separator: str | None, is_quoted: bool) -> list[Row]:
    rows: list[Row]
    if separator is None:
        rows = [(line.strip(),) for line in lines]
    elif separator == _SPACE:
        rows = [line.split() for line in lines]
    else:
        try:
            ended = (line.rstrip(" ") + "\n" for line in lines)
            reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
            rows = [tuple(map(str.strip, row)) for row in reader]
        except (csv.Error, ValueError):
            # A stray quote must not swallow the rows after it.
            rows = [tuple(map(str.strip, line.split(separator))) for line in lines]
    return [tuple(map(_unquoted, row)) for row in rows] if is_quoted else rows


def _pieces(text: str) -> list[str]:
    bare = (piece.strip("\"'") if is_letters(piece.strip("\"'")) else piece for piece in SEPARATORS.split(text))
    return list(filter(None, bare))


def _regroup(rows: list[Row], separator: str | None, judged: Sequence[str]) -> list[Row]:
    """Mend the rows that one separator cuts wrongly: titles cut at their spaces, and words parted in several ways."""
    size = shared_size([piece for line in judged[len(judged) > 2 :] for piece in _pieces(line)], 0.85)

    def is_all_words(pieces: Row) -> bool:
        return bool(pieces) and all(size_of(piece) == size for piece in pieces)

    filled = [at for at, row in enumerate(rows[: 10 * HEADER_DEPTH]) if any(row)]
    widths = [len(_pieces(" ".join(rows[at])[:2000])) for at in filled]
    if separator == _SPACE:
        regular_width = widths[-1] if len(widths) > 2 and len(set(widths[len(widths) // 2 :])) == 1 else None
        for at, width in zip(filled[:HEADER_DEPTH], widths[:-1], strict=False):
            if is_all_words(rows[at]) or width == regular_width or not (size or regular_width):
                break
            rows[at] = (" ".join(rows[at]),)
    if size is None:
        return rows
    # Above one word a line, "Daily words" is a title, though both its words have five letters.
    has_title = len(widths) > 2 and set(widths[1:]) == {1} and separator is None
    title_at = filled[0] if has_title and not re.search("[,;\t]", rows[filled[0]][0]) else None
    for at, row in enumerate(rows):
        if row and len(max(row, key=len)) > size and at != title_at and is_all_words(pieces := _pieces(" ".join(row))):
            rows[at] = pieces
    return rows
