"""A history file's text with rows added. What was there stays byte for byte, and new rows follow its layout."""

import re
from bisect import insort
from datetime import date
from typing import NamedTuple

from generator.words.files.cells import HEADER_DEPTH, split_rows
from generator.words.files.columns import is_word_heading

_HEADER = b"date,word\n"
_ISO_DATE = r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
_WIDE_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")


class Layout(NamedTuple):
    separator: str = ","
    width: int = 2
    date_at: int = 0
    word_at: int = 1

    @classmethod
    def of(cls, text: str) -> "Layout":
        rows, found = split_rows(re.sub(r"(?m)^#(?![\d,;\t]).*", "", text))
        separator = found or ","
        for row in rows[:HEADER_DEPTH]:
            words = [at for at, cell in enumerate(row) if is_word_heading(cell) and cell.lower() != "guesses"]
            others = [at for at in range(len(row)) if at not in words]
            if words and others and separator != " " and not re.search(r"\d", "".join(row)):
                date_at = next((at for at in others if "date" in row[at].lower()), others[0])
                return cls(separator, len(row), date_at, words[0])
        return cls(separator)

    def row(self, day: str, word: str) -> str:
        cells = [""] * self.width
        cells[self.date_at], cells[self.word_at] = day, word
        return self.separator.join(cells)


class Draft:
    """Rows that look like its own, at the end of the file, are kept in order of date. New ones go among them."""

    def __init__(self, content: bytes, layout: Layout) -> None:
        # Latin-1 passes the bytes of any other encoding through, and the rows are ASCII.
        self._encoding = next((e for e in _WIDE_ENCODINGS if content.startswith("\ufeff".encode(e))), "latin-1")
        self._layout = layout
        text = (content or _HEADER).decode(self._encoding, "surrogatepass")
        self._line_end = next((end for end in ("\r\n", "\n", "\r") if end in text), "\n")
        lines = text.removesuffix(self._line_end).split(self._line_end)
        own_row = re.compile(layout._replace(separator=re.escape(layout.separator)).row(_ISO_DATE, "[A-Za-z]{5}"))
        start = next((at + 1 for at in reversed(range(len(lines))) if not own_row.fullmatch(lines[at])), 0)
        self._head, self._rows = lines[:start], lines[start:]

    def add(self, day: date, word: str) -> None:
        separator, _, date_at, _ = self._layout
        insort(self._rows, self._layout.row(day.isoformat(), word), key=lambda row: row.split(separator)[date_at])

    def content(self) -> bytes:
        return self._line_end.join([*self._head, *self._rows, ""]).encode(self._encoding, "surrogatepass")
