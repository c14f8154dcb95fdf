"""From a locale's code to its translator: the shipped catalog, with the keeper's own file over it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from generator.errors import UserError
from generator.numerals import counted
from generator.resources import bundled
from generator.site.translation.conventions import conventions_of, known_locale, narrowing
from generator.site.translation.extraction import site_messages
from generator.site.translation.messages import Source, fault_in
from generator.site.translation.plurals import PluralRule, usual_rule
from generator.site.translation.po_files import PoFile, named, read_po, refusal
from generator.site.translation.translator import ENGLISH, Translator
from generator.words.report import printable, quoted

Note = Callable[[str], None]
_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE | re.ASCII)


def normal_code(text: str) -> str | None:
    """As HTML writes it: pt-BR for pt_br. None if it is no locale's code."""
    if not (found := _CODE.fullmatch(text.strip())):
        return None
    language, script, region = found.groups("")
    return "-".join(filter(None, [language.lower(), script.title(), region.upper()]))


def typed_code(text: str) -> str:
    if (code := normal_code(text.removesuffix(".po"))) is None:
        raise UserError(f"The locale {quoted(text)} is not a language's code. Write one such as pt, pt-BR or he.")
    return code


def catalogs_in(folder: Path) -> dict[str, Path]:
    """By their codes."""
    found: dict[str, Path] = {}
    for path in sorted(folder.glob("*.[pP][oO]")):
        if (code := normal_code(path.stem)) and (first := found.setdefault(code, path)) != path:
            raise UserError(f"{first} and {path} are both for {code}. Keep one.")
    return found


def shipped_catalogs() -> dict[str, Path]:
    return catalogs_in(bundled("locales"))


def files_for(code: str, folder: Path) -> list[Path]:
    """Each goes over those before it."""
    return [own[name] for own in (shipped_catalogs(), catalogs_in(folder)) for name in narrowing(code) if name in own]


def _lost_count(form: str, source: Source, rule: PluralRule, at: int) -> str | None:
    """Only a form for one or two numbers can spell its number out."""
    is_lost = len(source) > 1 and "{count}" in source[1] and "{count}" not in form
    return "lacks {count}" if is_lost and rule.is_for_many(at) else None


def _checked(file: PoFile, rule: PluralRule) -> Iterator[tuple[Source, tuple[str, ...]]]:
    """Its usable translations of the site's messages."""
    for source, entry in file.entries.items():
        if source not in site_messages() or not entry.is_usable:
            continue
        keywords = [f"msgstr[{form}]" for form in range(rule.forms)] if len(source) > 1 else ["msgstr"]
        if sorted(keyword for keyword in entry.texts if keyword.startswith("msgstr")) != keywords:
            reason = ", one for each form in Plural-Forms" if len(source) > 1 else " alone"
            raise refusal(file.path, entry.line, f"{named(source)} needs {', '.join(keywords)}{reason}.")
        for at, form in enumerate(entry.forms):
            if fault := fault_in(form, source) or _lost_count(form, source, rule, at):
                raise refusal(file.path, entry.line, f"the translation of {named(source)} {printable(fault)}.")
        yield source, entry.forms


def merged(code: str, files: list[PoFile]) -> Translator:
    """With the last file's plural rule. A file that states none has the rule of the one before it."""
    text = Translator(code, conventions_of(code), rule=usual_rule(code))
    by_model: set[Source] = set()
    for file in files:
        rule = file.rule(text.rule)
        sources, own = rule.sources_in(text.rule), dict(_checked(file, rule))
        earlier = {
            source: tuple(forms[at] for at in sources) if len(source) > 1 else forms
            for source, forms in text.translations.items()
        }
        by_model = by_model | own.keys() if file.is_by_model else by_model - own.keys()
        text = replace(text, translations=earlier | own, rule=rule, is_by_model=bool(by_model))
    return text


def _report(text: Translator, files: list[PoFile], note: Note) -> None:
    messages, names = site_messages(), " and ".join(printable(str(file.path)) for file in files)
    is_english = narrowing(text.code)[0] == "en"
    if files and not is_english:
        missing, cure = len(messages) - len(text.translations), f"`wordle-atlas messages {text.code}` lists them."
        note(
            f"The site is in {text.code}, from {names}: {missing:,} of its {len(messages):,} messages "
            f"{'falls' if missing == 1 else 'fall'} back on English.{f' {cure}' if missing else ''}"
        )
    for file in files:
        if unused := [own for source, own in file.entries.items() if source not in messages and own.is_usable]:
            note(
                f"{printable(str(file.path))} has {counted(len(unused), 'message')} that the site does not use, "
                f"such as {named(unused[0].source)} on line {unused[0].line}. A msgid must match the English exactly."
            )
    if known_locale(text.code) is None:
        note(f"Nothing is known of how {text.code} writes numbers, dates and lists, so they are as in English.")


def translator_for(locale: str | None, language: str | None, folder: Path, note: Note) -> Translator:
    """`folder` holds the keeper's files. With no `locale`, it is the words' `language` if that has a catalog."""
    code = typed_code(locale) if locale is not None else normal_code(language or "") or "en"
    paths, is_english = files_for(code, folder), narrowing(code)[0] == "en"
    for stray in sorted({*folder.glob("*.[pP][oO]"), *folder.glob("*.[pP][oO].txt")} - {*paths}):
        note(f"{printable(stray.name)} is not used: the site's locale is {code}, whose file is {code}.po.")
    if not paths and not is_english:
        start = f"`wordle-atlas messages {code}` writes {code}.po, to translate"
        if locale is not None:
            shipped = ", ".join(["en", *shipped_catalogs()])
            raise UserError(f"There is no catalog for the locale {code}. Choose from {shipped}; or {start}.")
        note(f"There is no catalog for {code}, so the site is in English. {start}.")
    if not paths and (locale is None or code == "en"):
        return ENGLISH
    files = list(map(read_po, paths))
    text = merged(code, files)
    _report(text, files, note)
    return text
