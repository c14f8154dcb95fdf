"""From a file's bytes to its text."""

import codecs
import re
from collections.abc import Callable
from pathlib import Path

from generator.errors import UserError
from generator.words.limits import MAX_BYTES
from generator.words.report import examples, quoted

REPLACEMENT = "\N{REPLACEMENT CHARACTER}"
_SAMPLE_SIZE = 65_536
# UTF-32 comes first, because its little-endian mark starts with UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"\x1f\x8b": "a compressed archive",
}
# Escape is left out: text copied from a terminal holds it.
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")
# Marks that editors and web pages leave in text, and that nobody sees or types.
_INVISIBLE = "\0\x1a\xad\u200b\u200c\u200e\u200f\u202a\u202b\u202c\u2060\ufe0f\ufeff"
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_TERMINAL_COLOR = re.compile(r"\x1b\[[0-9;]*m")
_FENCE = re.compile(r"\A\s*```[a-z]* *\n(.*)\n```\s*\Z", re.DOTALL)
_UTF8_READ_AS_WESTERN = re.compile("[ÂÃÐÑ][\x80-\x9f¡-¿]")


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


def decode(data: bytes, encoding: str | None, note: Callable[[str], None]) -> str:
    """Visible text with lines ended by LF. A byte-order mark outranks `encoding`, so one flag can serve two files."""
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise UserError(f"it is {kind}. Save the words as plain text, CSV or .xlsx.")
    marked = next((name for mark, name in _BYTE_ORDER_MARKS.items() if data.startswith(mark)), None)
    if marked:
        text = data.decode(marked, errors="replace")
    elif encoding:
        text = _decode_as(data, encoding, note)
    else:
        text = _unmarked_utf16(data) or _decode_unnamed(data, note)
    _refuse_binary(text)
    _warn_of_damage(text, note)
    text = without_invisibles(_LINE_END.sub("\n", text))
    fenced = _FENCE.match(text)
    return _TERMINAL_COLOR.sub("", fenced[1] if fenced else text)


def without_invisibles(text: str) -> str:
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    return text


def _decode_as(data: bytes, encoding: str, note: Callable[[str], None]) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise UserError(f"it is not {quoted(encoding)} text. Name another --encoding, or leave it out.") from None
    except (LookupError, ValueError):
        raise UserError(f"--encoding {quoted(encoding)} is unknown. Use a name such as utf-8 or cp1251.") from None
    as_utf8 = data.decode(errors="replace")
    if not data.isascii() and REPLACEMENT not in as_utf8 and as_utf8 != text:
        note(f"WARNING: read as {quoted(encoding)}, but it looks like UTF-8. If so, leave out --encoding.")
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    """UTF-16 shows itself by the zero half of each ASCII character, which is always on the same side."""
    sample = data[:_SAMPLE_SIZE]
    for name, zeros, others in (("utf-16-le", sample[1::2], sample[::2]), ("utf-16-be", sample[::2], sample[1::2])):
        if zeros.count(0) > max(4 * others.count(0), len(zeros) / 12):
            text = data.decode(name, errors="replace")
            is_parted = text.isascii() or re.search(r"[\r\n,; \t]", text)
            if is_parted and REPLACEMENT not in text:
                return text
    return None


def _decode_unnamed(data: bytes, note: Callable[[str], None]) -> str:
    text = data.decode(errors="replace")
    _refuse_binary(text)
    bad_bytes = text.count(REPLACEMENT) - data.count(REPLACEMENT.encode())
    if not bad_bytes:
        return text
    good_characters = len(text) - len(text.encode("ascii", errors="ignore")) - bad_bytes
    if good_characters > bad_bytes:
        return text
    text = data.decode("cp1252", errors="replace")
    unusual = _words_around(r"[^\x00-\x7f]", text)
    if not _is_western(" ".join(unusual)):
        raise UserError(
            f"it is not UTF-8, UTF-16 or Windows-1252. Name its encoding, as in --encoding {_likely_encoding(data)}."
        )
    note(f"Not UTF-8, so read as Windows-1252: {examples(unusual)}. If those look wrong, name its --encoding.")
    return text


def _is_western(words: str) -> bool:
    """Whether words with bytes past ASCII make sense as Windows-1252, which decodes nearly anything."""
    unusual = len(re.findall(r"[^\x00-\x7f]", words))
    in_runs = sum(map(len, re.findall(r"[^\x00-\x7f]{3,}", words)))
    signs_in_words = len(re.findall(r"[A-Za-z][£¥¯³¹¼¾¿±¶\ufffd]|[£¥¯³¹¼¾±¶\ufffd][A-Za-z]", words))
    # Turkish ı, ş and ğ come out as ý, þ and ð, which Icelandic never has without its other accents.
    is_turkish = re.search("[ýÝ]", words) and re.search("[þðÞÐ]", words) and not re.search("(?i)[áíóúæ]", words)
    return in_runs <= unusual / 3 and signs_in_words <= unusual / 10 and not is_turkish


def _likely_encoding(data: bytes) -> str:
    from charset_normalizer import from_bytes

    common = ["cp1251", "koi8_r", "cp1250", "cp1253", "cp1254", "cp1255", "cp1256", "cp932", "gb18030", "cp949"]
    best = from_bytes(data[:_SAMPLE_SIZE], cp_isolation=common).best()
    return best.encoding if best else common[0]


def _refuse_binary(text: str) -> None:
    sample = text[:_SAMPLE_SIZE]
    controls = len(_CONTROL.findall(sample))
    if controls > min(max(2, len(sample) / 50), len(sample) / 5):
        raise UserError("it is a binary file, not a word list. Save the words as plain text, CSV, JSON or .xlsx.")


def _words_around(pattern: str, text: str, limit: int = 500) -> list[str]:
    """The first words of `text` in which `pattern` is found."""
    words: list[str] = []
    search, end = re.compile(pattern).search, 0
    while len(words) < limit and (match := search(text, end)):
        before = re.split(r"""[\s,;"']""", text[max(end, match.start() - 20) : match.start()])[-1]
        after = re.split(r"""[\s,;"']""", text[match.end() : match.end() + 20])[0]
        words.append(before + match[0] + after)
        end = match.end() + len(after)
    return words


def _warn_of_damage(text: str, note: Callable[[str], None]) -> None:
    if REPLACEMENT in text:
        note(
            f"WARNING: this file is damaged: U+FFFD stands for lost letters in "
            f"{examples(_words_around(REPLACEMENT, text))}. Such words are dropped; find an undamaged copy."
        )
    if not text.isascii() and (garbled := _words_around(_UTF8_READ_AS_WESTERN.pattern, text)):
        note(f"WARNING: this file looks damaged by a save in the wrong encoding: {examples(garbled)}.")
