"""Reading one .po file, and checking its translations.

polib reads and writes the files. Babel's reader drops X-Model-Translated, and pads a plural that lacks a form.
"""

import re
from contextlib import suppress
from pathlib import Path

import polib

from generator.errors import UserError
from generator.site.translation.locales import PluralRule, parsed_rule
from generator.site.translation.messages import Source, fault_in, site_messages
from generator.words.report import printable, shortened

_TEXT = r'(?:[ \t]*+"(?:[^"\\\n]|\\.)*+"[ \t]*+\n\s*+)+'
_ENTRY = rf"(?:msgctxt{_TEXT})?msgid{_TEXT}(?:msgid_plural{_TEXT})?(?:msgstr{_TEXT}|(?:msgstr\[\d\]{_TEXT})+)"
# Both libraries would take a lost quote for part of the text, and pass over an entry that has lost a line.
_WHOLE_ENTRIES = re.compile(rf"\s*(?:#.*\s+|{_ENTRY})*")
# polib wants a space after a keyword, and after the # of a comment.
_LACKS_A_SPACE = re.compile(r'^(msg\S*?(?=")|#(?=[^ ,:.|~]|~$))', re.MULTILINE)


def source_of(entry: polib.POEntry) -> Source:
    return (entry.msgid, entry.msgid_plural) if entry.msgid_plural else (entry.msgid,)


def forms_of(entry: polib.POEntry) -> tuple[str, ...]:
    return tuple(form for _, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)


def is_usable(entry: polib.POEntry) -> bool:
    return not entry.obsolete and not entry.fuzzy and all(map(str.strip, forms_of(entry)))


def named(entry: polib.POEntry) -> str:
    return f'"{shortened(entry.msgid, 70)}"'


def _refusal(path: Path, line: int | None, cause: str) -> UserError:
    return UserError(f"{printable(str(path))}, line {line or 1}: {cause}")


def _decoded(path: Path) -> str:
    data = path.read_bytes()
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        with suppress(UnicodeError):
            return data.decode(polib.detect_encoding(str(path)))  # The charset in the header.
        line = len((data[: error.start] + b".").splitlines())
        raise _refusal(path, line, "this is not UTF-8. Save the file in that encoding.") from None


def read_po(path: Path) -> polib.POFile:
    try:
        text = "\n".join([*_decoded(path).splitlines(), ""])
        if rest := _WHOLE_ENTRIES.sub("", text, count=1):
            start = shortened(rest.partition("\n")[0], 70)
            cure = 'An entry is msgid "…" and then msgstr "…", and a quote inside a text is \\".'
            raise _refusal(path, text.count("\n") - rest.count("\n") + 1, f"cannot read the entry at {start}. {cure}")
        file = polib.pofile(_LACKS_A_SPACE.sub(r"\1 ", text), encoding="utf-8", wrapwidth=0)
    except OSError as error:
        raise UserError(f"{printable(str(path))} cannot be read: {error.strerror or error}.") from None
    seen: dict[Source, polib.POEntry] = {}
    for entry in file:
        if not entry.obsolete and (first := seen.setdefault(source_of(entry), entry)) is not entry:
            raise _refusal(path, entry.linenum, f"{named(entry)} is also on line {first.linenum or 1}. Remove one.")
    return file


def rule_in(path: Path, file: polib.POFile, usual: PluralRule) -> PluralRule:
    header = file.metadata.get("Plural-Forms", str(usual))
    if (rule := parsed_rule(header)) is None:
        cause = f'Plural-Forms is "{shortened(header, 80)}", which does not give each count a form. Try: {usual}'
        raise _refusal(path, 1, cause)
    return rule


def translations_in(path: Path, file: polib.POFile, rule: PluralRule) -> dict[Source, tuple[str, ...]]:
    """Its usable translations of the site's messages. A faulty one is refused."""
    entries = {source_of(entry): entry for entry in file if source_of(entry) in site_messages() and is_usable(entry)}
    for source, entry in entries.items():
        numbers = list(range(rule.forms)) if entry.msgid_plural else []
        if sorted(entry.msgstr_plural) != numbers:
            forms = "".join(f"msgstr[{number}], " for number in numbers)
            needs = f"{forms}one for each form in Plural-Forms" if forms else "msgstr alone"
            raise _refusal(path, entry.linenum, f"{named(entry)} needs {needs}.")
        for number, form in enumerate(forms_of(entry)):
            # Only a form for one or two numbers can spell its number out.
            lacks_count = "{count}" in entry.msgid_plural and "{count}" not in form and rule.is_for_many(number)
            if fault := fault_in(form, source) or ("lacks {count}" if lacks_count else None):
                raise _refusal(path, entry.linenum, f"the translation of {named(entry)} {printable(fault)}.")
    return {source: forms_of(entry) for source, entry in entries.items()}
