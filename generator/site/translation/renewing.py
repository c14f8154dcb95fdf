"""Starting a catalog, or bringing one up to date with the site's messages."""

import os
from pathlib import Path
from typing import NamedTuple

from generator.errors import UserError
from generator.site.translation.catalogs import catalogs_in, files_for, merged, shipped_catalogs
from generator.site.translation.extraction import site_messages
from generator.site.translation.messages import Source
from generator.site.translation.po_files import BY_MODEL, Entry, PoFile, po_bytes, read_po

_ADVICE = [
    "The text of a Wordle Atlas site. Write each msgstr; an empty or fuzzy one stays English.",
    "Keep every {place} and <tag>...</tag> as it is spelled, in any order.",
]


class Renewed(NamedTuple):
    path: Path
    messages: int
    missing: int


def _entry(source: Source, forms: tuple[str, ...]) -> Entry:
    texts = dict(zip(("msgid", "msgid_plural"), source, strict=False))
    keywords = [f"msgstr[{form}]" for form in range(len(forms))] if len(source) > 1 else ["msgstr"]
    return Entry(texts=texts | dict(zip(keywords, forms, strict=True)))


def _save(path: Path, content: bytes) -> None:
    target = Path(os.path.realpath(path))
    aside = target.with_name(f".{target.name}.part")
    try:
        aside.write_bytes(content)
        aside.replace(target)
    except OSError as error:
        raise UserError(f"Could not write {path}: {error.strerror}.") from None


def renew(code: str, folder: Path) -> Renewed:
    """The file keeps all that it has, and gains the other messages, with the shipped translation if there is one."""
    path = catalogs_in(folder).get(code, folder / f"{code}.po")
    own = read_po(path) if path.exists() else PoFile(path, Entry(comments=_ADVICE), {}, {})
    beneath = [read_po(file) for file in files_for(code, folder) if file.resolve() != path.resolve()]
    text, messages = merged(code, [*beneath, own]), site_messages()
    kept = {
        source: entry for source, entry in (own.obsolete | own.entries).items() if any(entry.forms) or entry.comments
    }

    def entry_for(source: Source) -> Entry:
        empty = ("",) * (text.rule.forms if len(source) > 1 else 1)
        return kept.get(source) or _entry(source, text.translations.get(source, empty))

    entries = list(map(entry_for, messages))
    missing = sum(not entry.is_usable for entry in entries)
    # A shipped catalog's old translations are in the project's history.
    if path.resolve() not in map(Path.resolve, shipped_catalogs().values()):
        entries += [entry for source, entry in kept.items() if source not in messages]
    fields = {"Language": code.replace("-", "_"), **own.fields, "Mime-Version": "1.0"}
    fields |= {"Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit"}
    fields |= {"Plural-Forms": str(text.rule)} | ({BY_MODEL: "yes"} if text.is_by_model else {})
    lines = "\n".join(f"{name}: {value}" for name, value in fields.items()).replace("Mime-", "MIME-")
    _save(path, po_bytes(Entry(texts={"msgstr": lines}, comments=own.header.comments), text.rule, entries, messages))
    return Renewed(path, len(messages), missing)
