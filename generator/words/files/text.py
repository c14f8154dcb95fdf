"""The lists in text that is not code: lines, separated words, CSV and hunspell dictionaries."""

import re
from collections.abc import Sequence
from statistics import mode

from generator.errors import UserError
from generator.words.files.cells import HEADER_DEPTH, SPACE, Row, is_one_word_a_line, split_rows
from generator.words.files.columns import SEPARATORS, Column, is_letters, mentions_words, sample, shared_size, size_of
from generator.words.files.log import has_header, read_log
from generator.words.files.tables import read_table
from generator.words.limits import MAX_ENTRIES, MAX_LISTS, check_count
from generator.words.report import Drop, Reason, quoted

_NUMBER_SIGN = re.compile(r"(?<![^\s,;(])#(?=\d+[^\d\n])|(?<=\w )# (?=\d+[^\d\n])")
_NOT_DATA = r"//(?![^\w\s])|```[a-z]*[ \t]*$|\|? ?:?---[-:| \t]*$"
_COMMENT_LINE = re.compile(rf"^[ \t]*(?:#(?![,;]\w|\t\w+(?:\t|$))|{_NOT_DATA}).*", re.MULTILINE)
_LOG_COMMENT = re.compile(rf"(?:^[ \t]*(?:#(?! ?\d|[,;\t])|{_NOT_DATA})|(?<=[a-zA-Z]) +# (?!\d)).*", re.MULTILINE)
_COMMENT_AFTER = re.compile(r'(?: #|\t# | // )[^"\n]*$', re.MULTILINE)
_COMMENTED_ENTRY = re.compile(r"#[^\s#]{1,10}")
_SECTION = re.compile(r"^(?:([^\W\d][\w ]{0,40}):|\[([^\W\d][\w ]{0,40})\])[ \t]*$", re.MULTILINE)
_UNTICKED, _UNUSED = r"(?im)^[-*] \[ \]", r"|^[#* ]*(?:not (?:yet )?used|unused|remaining)\b[^,;\t\n]*$"
_AFTER_STEM = re.compile(r"(?:[/\t]| +[a-z]{2}:).*")


def read_text(text: str, name: str = "", may_be_log: bool = False) -> list[Column]:
    """`text` has its lines ended by LF."""
    check_count(text.count("\n"), MAX_ENTRIES, "lines")
    if mark := re.search(_UNTICKED + (_UNUSED if may_be_log else ""), text):
        raise UserError(f"some of its words are marked {quoted(mark[0].strip())}. Keep only the words that count.")
    text = re.sub(r"(?m)^[-*] \[[xX]\]", "-", text)
    if may_be_log:
        text = _LOG_COMMENT.sub("", text)
        rows, separator = split_rows(text)
        is_table = separator != SPACE and has_header(rows)
        return read_table(rows, name, separator) if is_table else read_log(text.split("\n"), name)
    # On most lines, as in "Wordle #1: CIGAR", the sign numbers them and starts no comment.
    if "#" in text and len(_NUMBER_SIGN.findall(text)) > len(re.findall(r"\S.*", text)) / 2:
        text = _NUMBER_SIGN.sub("", text)
    comments = map(str.strip, _COMMENT_LINE.findall(text))
    drops: list[Drop] = [(Reason.COMMENT, line) for line in comments if _COMMENTED_ENTRY.fullmatch(line)]
    text = _COMMENT_LINE.sub("", text)
    if "#" in text or " // " in text:
        text = "\n".join(_COMMENT_AFTER.sub("", line) if len(line) < 1000 else line for line in text.split("\n"))
    found = []
    for title, part in _sections(text):
        if stems := _read_hunspell(part, title or name):
            found += stems
        else:
            rows, separator = split_rows(part)
            found += read_table(_regroup(rows, separator), title or name, separator)
    for column in found:
        column.drops = drops + column.drops
    return found


def _sections(text: str) -> list[tuple[str, str]]:
    """The parts under headings such as `answers:` or `[guesses]`, where a file opens with one and has several."""
    _, *parts = _SECTION.split(text) if _SECTION.match(text.lstrip()) else [text]
    if len(parts) < 6 or is_one_word_a_line(sample(text.split())):
        return [("", text)]
    check_count(len(parts) // 3, MAX_LISTS, "lists")
    return [(parts[at] or parts[at + 1], parts[at + 2]) for at in range(0, len(parts), 3)]


def _read_hunspell(text: str, name: str) -> list[Column]:
    """A count, then a stem a line, with its affix flags after a slash. The affixes are not applied."""
    lines = list(filter(str.strip, text.split("\n")))
    has_count = len(lines) > 1 and lines[0].strip().isdecimal()
    judged = [line[:200] for line in sample(lines[has_count:])]
    flagged = sum(is_letters(line.partition("/")[0]) for line in judged if "/" in line)
    stems = sum(is_letters(_AFTER_STEM.sub("", line).strip()) for line in judged)
    if stems <= len(judged) / 2 or not (has_count or flagged > max(1, len(judged) / 3)):
        return []
    # Hunspell's own comments start with a tab.
    entries = filter(str.strip, _AFTER_STEM.sub("", "\n".join(lines[has_count:])).split("\n"))
    return [Column(name, list(entries), [(Reason.COUNT_LINE, lines[0].strip())] if has_count else [])]


def _pieces(row: Row) -> list[str]:
    pieces = SEPARATORS.split(" ".join(row))
    return list(filter(None, (piece.strip("\"'") if is_letters(piece.strip("\"'")) else piece for piece in pieces)))


def _regroup(rows: list[Row], separator: str | None) -> list[Row]:
    """Mend the rows that one separator cuts wrongly: titles cut at their spaces, and words parted in several ways."""
    filled = [at for at, row in enumerate(rows) if any(row)]
    lower = [_pieces(rows[at][:400]) for at in sample(filled[1 + (len(filled) > 2) :] or filled)]
    size = shared_size([piece for pieces in lower for piece in pieces], 0.85)
    start = 0
    for place, at in enumerate(filled[: min(HEADER_DEPTH, len(filled) - 1)], 1):
        widths = [len(rows[later]) for later in filled[place : place + HEADER_DEPTH]]
        words = " ".join(rows[at]).split()
        if separator == SPACE:
            is_title = _is_title(words, size, is_misfit=len(words) != mode(widths))
        else:
            # A line of words alone, over lines parted in another way, is a title even if they have the right length.
            is_phrase = len(words) > 1 and not any(rows[at][1:]) and all(map(is_letters, words))
            is_title = is_phrase and (len(widths) > 1 or words[0].istitle())
        if not is_title:
            break
        rows[at], start = (" ".join(words),), at + 1
    for at, row in enumerate(rows[start:], start):
        if size and set(map(len, row)) - {0, size} and set(map(size_of, pieces := _pieces(row))) == {size}:
            rows[at] = pieces
    return rows


def _is_title(words: Sequence[str], size: int | None, is_misfit: bool) -> bool:
    """Whether a line is prose, above lines parted by spaces. Nearly all their pieces have `size`, if it is given."""
    names, is_sentence = sum(map(mentions_words, words)), words[0].istitle() and words[-1].islower()
    if size is None:
        return is_misfit and names > 0
    if shared_size(_pieces(words), 0.7) == size:
        return is_sentence and names > 0
    # As a header, "My word list" would make one column of a grid the whole list.
    return is_misfit or is_sentence or (names == 1 and (len(words) > 2 or words[-1].lower() == "list"))
