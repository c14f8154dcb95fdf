"""From a file to its columns. Its content decides its shape, and its extension plays no part."""

import re

from generator.errors import UserError
from generator.words.files.cells import Row, is_one_word_a_line
from generator.words.files.columns import Column, sample
from generator.words.files.decoding import decode, read_bytes
from generator.words.files.log import has_header, read_log
from generator.words.files.source_code import parse_code
from generator.words.files.structures import find_lists
from generator.words.files.tables import read_table
from generator.words.files.text import read_text
from generator.words.files.workbook import ZIP_SIGNATURE, read_workbook
from generator.words.report import EmptyFileError, Note

_LEADING_COMMENTS = re.compile(r"(?:\s++|(?://|#)[^\n]*+|/\*.*?\*/)*+", re.DOTALL)
_DATA_START = re.compile(r"""[\[{]\s*(?:["'`\[\]{}]|/[/*]|-?\d+\s*[,\]]|[\w$]+\s*:)""")
_STATEMENT = re.compile(
    r"""(?:^[ \t]*+|[;{}>])(?:export\ +)?(?:const|let|var)\ +[\w$]+\ *[=:;,]
      | ^[ \t]*+(?:export\ +(?:default\s*[\[{("'`]|default\ +[\w.]+[\ (]|=|\{)|module\.exports\b)
      | ^[ \t]*+[\w$][\w$.:\[\]<>\ ]{0,80}=\s*(?:new\ +)?[\w.]*[\[{(]+\s*(?:["'`\[{]|//|\#|\w+\s*:)
      | ^[ \t]*+[\w$.]{1,80}\ *=\ *(?:\"\"\"|`|["'][^"'\n]*+["']\.split\()
      | (?:return|[=(:])\s*\[\s*["'][^"'\n]{1,30}["']\s*,""",
    re.VERBOSE | re.MULTILINE,
)
_MARKUP = re.compile(r"<(?:!doctype|html|table|\?xml)|\{\\rtf", re.IGNORECASE)
_BARE_ARRAY = re.compile(r"(?:\w++ *[:=] *)?\[([^\[\],]*+,[^\[\]]*+)\]\s*")
_JUDGED_SIZE = 200_000


def read_columns(
    path: str, encoding: str | None, note: Note, names: str = "", may_be_log: bool = False
) -> list[Column]:
    """`names` are the bundled lists that could be given instead. `may_be_log` is for past answers: see log.py."""
    data = read_bytes(path, names)
    if data.startswith(ZIP_SIGNATURE):
        return [found for title, rows in read_workbook(data).items() for found in _read_sheet(rows, title, may_be_log)]
    text = decode(data, encoding, note)
    if not text or text.isspace():
        raise EmptyFileError("it is empty. Put the words in it, one a line.")
    comments = _LEADING_COMMENTS.match(text)
    content = text[comments.end() if comments else 0 :]
    if _is_code(content[:_JUDGED_SIZE]):
        return find_lists(parse_code(content))
    if _MARKUP.match(content):
        raise UserError("it is a web page, XML or rich text. Download the raw file, or save it as plain text or CSV.")
    bare = _BARE_ARRAY.fullmatch(content)
    return read_text(bare[1] if bare else text, "", may_be_log)


def _read_sheet(rows: list[Row], title: str, may_be_log: bool) -> list[Column]:
    rows = [() if next(filter(None, row), "").startswith("# ") else row for row in rows]
    judged = [list(filter(None, row)) for row in sample(rows) if any(row)]
    # A CSV file opened with the wrong separator leaves each of its lines in one cell.
    if judged and all(len(row) == 1 and (";" in row[0] or row[0].count(",") > row[0].count(", ")) for row in judged):
        return read_text("\n".join("".join(row) for row in rows), title, may_be_log)
    if may_be_log and not has_header(rows):
        return read_log(["\t".join(row) for row in rows], title)
    return read_table(rows, title)


def _is_code(start: str) -> bool:
    if is_one_word_a_line(start.split("\n", 100)[:-1]):
        return False
    if _DATA_START.match(start):
        return True
    # Every statement has one of these, and most lists have none, which spares them the slower search.
    return any(sign in start for sign in "[{(\"'`") and bool(_STATEMENT.search(re.sub(r"(?m)^#.*", "", start)))
