"""Reading and writing gettext's .po files.

Babel writes them. Its reader would take a lost quote for part of the text, and drop a second entry for a message
without a word, so the lines are read here.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import unescape, write_po

from generator.errors import UserError
from generator.site.translation.messages import Source
from generator.site.translation.plurals import PluralRule, parsed_rule
from generator.words.decoding import read_bytes
from generator.words.report import printable, shortened

BY_MODEL = "X-Model-Translated"
_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?|)\s*("(?:[^"\\]|\\.)*")')
_CHARSET = re.compile(rb"Content-Type:[^\n]*charset=([\w-]+)", re.IGNORECASE)


@dataclass
class Entry:
    line: int = 0
    texts: dict[str, str] = field(default_factory=dict)
    """By keyword, such as msgid or msgstr[1]."""
    comments: list[str] = field(default_factory=list)
    is_fuzzy: bool = False

    @property
    def source(self) -> Source:
        return tuple(self.texts[keyword] for keyword in ("msgid", "msgid_plural") if keyword in self.texts)

    @property
    def forms(self) -> tuple[str, ...]:
        return tuple(text for keyword, text in sorted(self.texts.items()) if keyword.startswith("msgstr"))

    @property
    def is_usable(self) -> bool:
        return not self.is_fuzzy and all(map(str.strip, self.forms))


@dataclass(frozen=True)
class PoFile:
    path: Path
    header: Entry
    entries: dict[Source, Entry]
    obsolete: dict[Source, Entry]

    @property
    def fields(self) -> dict[str, str]:
        lines = (line.partition(":") for line in "".join(self.header.forms).split("\n"))
        return {name.strip().title(): value.strip() for name, _, value in lines if name.strip()}

    @property
    def is_by_model(self) -> bool:
        return self.fields.get(BY_MODEL, "").lower() == "yes"

    def rule(self, usual: PluralRule) -> PluralRule:
        if (header := self.fields.get("Plural-Forms")) is None:
            return usual
        if (rule := parsed_rule(header)) is None:
            cause = f'Plural-Forms is "{shortened(header, 80)}", which does not give each count a form. Try: {usual}'
            raise refusal(self.path, self.header.line, cause)
        return rule


def refusal(path: Path, line: int, cause: str) -> UserError:
    return UserError(f"{printable(str(path))}, line {line}: {cause}")


def named(source: Source) -> str:
    return f'"{shortened(source[0], 70)}"' if source[0] else "the header"


def _text(path: Path) -> str:
    try:
        data = read_bytes(str(path))
    except UserError as error:
        raise UserError(f"{printable(str(path))}: {error}") from None
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        if declared := _CHARSET.search(data):
            with suppress(LookupError, UnicodeError):
                return data.decode(declared[1].decode())
        line = len((data[: error.start] + b".").splitlines())
        raise refusal(path, line, "this is not UTF-8. Save the file in that encoding.") from None


def _entries(path: Path) -> Iterator[tuple[Entry, bool]]:
    """Each with whether it is obsolete."""
    entry, keyword, was_obsolete = Entry(), "", False
    for number, whole in enumerate(map(str.strip, re.split("\r\n|\r|\n", _text(path))), 1):
        is_obsolete = whole.startswith("#~ ")
        line = whole.removeprefix("#~ ")
        found = _LINE.fullmatch(line)
        if entry.forms and (line.startswith(("#", "msgctxt")) or re.match(r"msgid\b", line)):
            yield entry, was_obsolete
            entry, keyword = Entry(), ""
        if line.startswith("#,"):
            entry.is_fuzzy |= "fuzzy" in line
        elif line == "#" or line.startswith("# "):
            entry.comments.append(line[2:])
        elif found and (found[1] or keyword) and found[1] not in entry.texts:
            keyword, was_obsolete, entry.line = found[1] or keyword, is_obsolete, entry.line or number
            entry.texts[keyword] = entry.texts.get(keyword, "") + unescape(found[2])
        elif line and not line.startswith("#"):
            where = f", in the entry for {named(entry.source)}" if entry.source else ""
            cure = 'An entry is msgid "…" and then msgstr "…", and a quote inside a text is \\".'
            raise refusal(path, number, f"cannot read {shortened(line)}{where}. {cure}")
    if entry.texts:
        yield entry, was_obsolete


def read_po(path: Path) -> PoFile:
    entries: dict[Source, Entry] = {}
    obsolete = {}
    for entry, is_obsolete in _entries(path):
        if "msgid" not in entry.texts:
            raise refusal(path, entry.line, "this entry has no msgid. Put the English text above it.")
        if not entry.forms:
            raise refusal(path, entry.line, f"{named(entry.source)} has no msgstr. Is the file cut short?")
        if is_obsolete:
            obsolete[entry.source] = entry
        elif (first := entries.setdefault(entry.source, entry)) is not entry:
            raise refusal(path, entry.line, f"{named(entry.source)} is also on line {first.line}. Remove one.")
    return PoFile(path, entries.pop(("",), Entry()), entries, obsolete)


def po_bytes(header: Entry, rule: PluralRule, entries: Sequence[Entry], used_in: Mapping[Source, list[str]]) -> bytes:
    """An entry that is used nowhere is written as obsolete. There are no dates or line numbers to churn."""
    catalog = Catalog(charset="utf-8")
    catalog.mime_headers = [("Plural-Forms", f"nplurals={rule.forms}; plural=0;")]
    for entry in entries:
        is_plural = len(entry.source) > 1
        message = Message(
            entry.source if is_plural else entry.source[0],
            entry.forms if is_plural else entry.forms[0],
            [(file, 0) for file in used_in.get(entry.source, ())],
            ["fuzzy"] if entry.is_fuzzy else [],
            user_comments=entry.comments,
        )
        message.flags &= {"fuzzy"}  # Babel's guesses at a format differ by version.
        if entry.source in used_in:
            catalog[message.id] = message
        else:
            catalog.obsolete[entry.source[0]] = message
    file = BytesIO()
    write_po(file, catalog, width=0, omit_header=True, include_lineno=False)
    fields = [line.replace("\\", "\\\\").replace('"', '\\"') for line in header.forms[0].splitlines()]
    lines = [*(f"# {line}".rstrip() for line in header.comments), 'msgid ""', 'msgstr ""']
    return "\n".join([*lines, *(f'"{line}\\n"' for line in fields), "\n"]).encode() + file.getvalue().rstrip() + b"\n"
