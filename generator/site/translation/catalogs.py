"""A locale's catalogs: the shipped .po file, with the keeper's own over it. Builds read them, and `messages` renews."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import polib

from generator.errors import UserError
from generator.numerals import counted
from generator.resources import bundled
from generator.site.translation.locales import conventions_of, known_locale, normal_code, usual_rule, with_parents
from generator.site.translation.messages import Source, site_messages
from generator.site.translation.po_files import forms_of, is_usable, named, read_po, rule_in, source_of, translations_in
from generator.site.translation.translator import ENGLISH, Translator
from generator.words.report import printable, quoted

_BY_MODEL = "X-Model-Translated"
_ADVICE = """The text of a Wordle Atlas site. Write each msgstr; an empty or fuzzy one stays English.
Keep every {place} and <tag>...</tag> as it is spelled, in any order."""


def typed_code(text: str) -> str:
    if (code := normal_code(text.removesuffix(".po"))) is None:
        raise UserError(f"The locale {quoted(text)} is not a language's code. Write one such as pt, pt-BR or he.")
    return code


def _catalogs_in(folder: Path) -> dict[str, Path]:
    """By their codes."""
    found: dict[str, Path] = {}
    for path in sorted(folder.glob("*.[pP][oO]")):
        if (code := normal_code(path.stem)) and (first := found.setdefault(code, path)) != path:
            raise UserError(f"{first} and {path} are both for {code}. Keep one.")
    return found


def shipped_catalogs() -> dict[str, Path]:
    return _catalogs_in(bundled("locales"))


def _files_for(code: str, folder: Path) -> dict[Path, polib.POFile]:
    """Each goes over those before it."""
    both = (shipped_catalogs(), _catalogs_in(folder))
    return {paths[name]: read_po(paths[name]) for paths in both for name in with_parents(code) if name in paths}


def _merged(code: str, files: dict[Path, polib.POFile]) -> Translator:
    """With the last file's plural rule. A file that states none has the rule of the one before it."""
    text = Translator(code, conventions_of(code), rule=usual_rule(code))
    by_model: set[Source] = set()
    for path, file in files.items():
        rule = rule_in(path, file, text.rule)
        matches, own = rule.matching_forms(text.rule), translations_in(path, file, rule)
        earlier = {
            source: tuple(forms[at] for at in matches) if len(source) > 1 else forms
            for source, forms in text.translations.items()
        }
        by_model = by_model | own.keys() if file.metadata.get(_BY_MODEL, "").lower() == "yes" else by_model - own.keys()
        text = replace(text, translations=earlier | own, rule=rule, is_by_model=bool(by_model))
    return text


def translator_for(locale: str | None, language: str | None, folder: Path, note: Callable[[str], None]) -> Translator:
    """`folder` holds the keeper's files. With no `locale`, it is the words' `language` if that has a catalog."""
    code = typed_code(locale) if locale is not None else normal_code(language or "") or "en"
    files, is_english = _files_for(code, folder), with_parents(code)[0] == "en"
    for stray in sorted({*folder.glob("*.[pP][oO]"), *folder.glob("*.[pP][oO].txt")} - files.keys()):
        note(f"{printable(stray.name)} is not used: the site's locale is {code}, whose file is {code}.po.")
    if not files and not is_english:
        start = f"`wordle-atlas messages {code}` writes {code}.po, to translate"
        if locale is not None:
            shipped = ", ".join(["en", *shipped_catalogs()])
            raise UserError(f"There is no catalog for the locale {code}. Choose from {shipped}; or {start}.")
        note(f"There is no catalog for {code}, so the site is in English. {start}.")
    if not files and (locale is None or code == "en"):
        return ENGLISH

    text, messages = _merged(code, files), site_messages()
    if not is_english:
        missing, cure = len(messages) - len(text.translations), f" `wordle-atlas messages {code}` lists them."
        note(
            f"The site is in {code}, from {printable(' and '.join(map(str, files)))}: {missing:,} of its "
            f"{len(messages):,} messages {'falls' if missing == 1 else 'fall'} back on English.{cure * bool(missing)}"
        )
    for path, file in files.items():
        if unused := [entry for entry in file if source_of(entry) not in messages and is_usable(entry)]:
            note(
                f"{printable(str(path))} has {counted(len(unused), 'message')} that the site does not use, "
                f"such as {named(unused[0])} on line {unused[0].linenum or 1}. A msgid must match the English exactly."
            )
    if known_locale(code) is None:
        note(f"Nothing is known of how {code} writes numbers, dates and lists, so they are as in English.")
    return text


class Renewed(NamedTuple):
    path: Path
    messages: int
    missing: int


def _new_entry(source: Source, text: Translator) -> polib.POEntry:
    forms = text.translations.get(source, ("",) * text.rule.forms)
    if len(source) == 1:
        return polib.POEntry(msgid=source[0], msgstr=forms[0])
    return polib.POEntry(msgid=source[0], msgid_plural=source[1], msgstr_plural=dict(enumerate(forms)))


def renew(code: str, folder: Path) -> Renewed:
    """The file keeps all that it has, and gains the other messages, with the shipped translation if there is one."""
    path, files = _catalogs_in(folder).get(code, folder / f"{code}.po"), _files_for(code, folder)
    text, messages, file = _merged(code, files), site_messages(), files.get(path, polib.POFile(wrapwidth=0))
    # Of two entries for one message, the live one comes last and wins.
    written = (entry for entry in file if any(forms_of(entry)) or entry.tcomment)
    kept = {source_of(entry): entry for entry in sorted(written, key=lambda entry: not entry.obsolete)}
    file[:] = [kept.pop(source) if source in kept else _new_entry(source, text) for source in messages]
    # A shipped catalog's old translations are in the project's history.
    if folder.resolve() != bundled("locales").resolve():
        file += kept.values()
    for entry in file:
        entry.obsolete = source_of(entry) not in messages
        entry.occurrences = [(name, "") for name in messages.get(source_of(entry), ())]
    file.header = file.header or _ADVICE
    file.metadata = {"Language": code.replace("-", "_"), **file.metadata, "Plural-Forms": str(text.rule)}
    file.metadata |= {"MIME-Version": "1.0", "Content-Type": "text/plain; charset=UTF-8"}
    file.metadata |= {"Content-Transfer-Encoding": "8bit"} | ({_BY_MODEL: "yes"} if text.is_by_model else {})
    partial = path.resolve().with_name(f".{path.name}.part")
    try:
        partial.write_bytes(str(file).encode())
        partial.replace(path.resolve())
    except OSError as error:
        raise UserError(f"Could not write {path}: {error.strerror}.") from None
    return Renewed(path, len(messages), len(messages) - sum(map(is_usable, file)))
