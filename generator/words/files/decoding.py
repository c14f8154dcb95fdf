"""From a file's bytes to its text."""

import re
from pathlib import Path

from generator.errors import UserError
from generator.words.limits import MAX_BYTES
from generator.words.report import Note, examples, quoted

REPLACEMENT = "\N{REPLACEMENT CHARACTER}"
# These would read a list of equations, such as "+12-3=9" or "~{", as escapes for other letters.
_NEVER_DETECTED = ("utf-7", "hz")
# Marks that editors and web pages leave in text, and that nobody sees or types.
_INVISIBLE = dict.fromkeys(map(ord, "\0\x1a\xad\u200b\u200c\u200e\u200f\u202a\u202b\u202c\u2060\ufe0f\ufeff"))
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_TERMINAL_COLOR = re.compile(r"\x1b\[[0-9;]*m")
_FENCE = re.compile(r"\A\s*```[a-z]* *\n(.*)\n```\s*\Z", re.DOTALL)
_DAMAGE = f"{REPLACEMENT}|[ÂÃÐÑ][\x80-\x9f¡-¿]"
"""Lost letters, or UTF-8 that was once saved as if it were Western."""


def read_bytes(path: str, names: str = "") -> bytes:
    """`names` are the bundled lists that could be given in place of a file."""
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        other_cure = f", or name a list: {names}" if names else ""
        raise UserError(f"there is no such file. Check the path{other_cure}.") from None
    except IsADirectoryError:
        raise UserError("it is a folder. Name the file inside it.") from None
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UserError(f"it cannot be read ({cause}). Check the path and its permissions.") from None
    if len(data) > MAX_BYTES:
        raise UserError(f"it is larger than the limit of {MAX_BYTES // 10**6} MB. Save the words alone, one a line.")
    return data


def decode(data: bytes, encoding: str | None, note: Note) -> str:
    """Visible text with lines ended by LF. A byte-order mark outranks `encoding`, so one flag can serve two files."""
    import chardet  # It takes 50 ms, which a command without files is spared.

    found = chardet.detect(data, max_bytes=MAX_BYTES, exclude_encodings=_NEVER_DETECTED)
    name = encoding if encoding and found["confidence"] < 1 else found["encoding"]
    if name is None:
        raise UserError("it is a binary file, not text. Save the words as plain text, CSV, JSON or .xlsx.")
    try:
        b"?".decode(encoding or name, "replace")
    except (LookupError, ValueError):
        raise UserError(f"--encoding {quoted(encoding or '')} is unknown. Use a name such as cp1251.") from None
    text = without_invisibles(_LINE_END.sub("\n", data.decode(name, "replace")))
    if damaged := _words_with(_DAMAGE, text):
        note(f"WARNING: it is damaged, or is not {name}: {examples(damaged)}. Check its --encoding.")
    elif not name.lower().startswith("utf") and (unusual := _words_with(r"[^\0-\x7f]", text)):
        note(f"Read as {name}: {examples(unusual)}. If those look wrong, name another --encoding.")
    fenced = _FENCE.match(text)
    return _TERMINAL_COLOR.sub("", fenced[1] if fenced else text)


def without_invisibles(text: str) -> str:
    return text.translate(_INVISIBLE)


def _words_with(pattern: str, text: str) -> list[str]:
    """A few, from where `pattern` is first found."""
    first = None if text.isascii() else re.search(pattern, text)
    near = text[max(0, first.start() - 30) :][:5000] if first else ""
    return [word for word in re.split(r"""[\s,;"']""", near) if re.search(pattern, word)]
