"""One word file, from its path to its words and its report."""

from dataclasses import dataclass

from generator.numerals import counted
from generator.words.files.choosing import choose, knows, name_uniquely
from generator.words.files.columns import SEPARATORS
from generator.words.files.decoding import without_invisibles
from generator.words.files.read import read_columns
from generator.words.languages import Language
from generator.words.report import EmptyFileError, Note, Reason, by_reason, examples, naming_file, printable
from generator.words.tiles import words_among


@dataclass(frozen=True)
class Reading:
    spellings: dict[str, str]
    """Every word's tiles, in alphabetical order, with its own spelling."""
    dropped: dict[str, int]

    @property
    def length(self) -> int:
        return len(next(iter(self.spellings)))


class WordFile:
    """A file whose lists have been found. Notes wait for a reading, so that a refusal stays one line."""

    def __init__(self, path: str, encoding: str | None) -> None:
        self._path = path
        self._notes: list[str] = []
        with naming_file(self._path):
            self._lists = name_uniquely(read_columns(path, encoding, self._notes.append, "classic, extended or all"))

    def has(self, pick: str) -> bool:
        return knows(self._lists, pick)

    def read(self, pick: str | None, language: Language, length: int | None, report: Note) -> Reading:
        notes = list(self._notes)
        with naming_file(self._path):
            chosen = choose(self._lists, pick, length, notes.append)
            spellings, drops = words_among(chosen.entries, language, length, notes.append)
        dropped = by_reason(chosen.drops + drops)
        counts = {str(reason): len(entries) for reason, entries in dropped.items()}
        reading = Reading(dict(sorted(spellings.items())), counts)

        label = printable(f"{self._path} ({chosen.name})" if pick else self._path)
        kept = counted(len(reading.spellings), "word")
        report(f"{label}: kept {kept} of {reading.length} tiles, dropped {sum(counts.values()):,}.")
        for reason, entries in dropped.items():
            report(f"  {reason} ({len(entries):,}): {examples(entries)}")
        for line in notes + chosen.notes:
            report(line if line.startswith("WARNING") else f"  {line}")
        return reading


def every_word(path: str, encoding: str | None, names: str) -> list[str]:
    """All that could be a word in a file, of any length and from any of its lists. There may be none.

    `names` are the bundled lists that could be given in place of the file.
    """
    with naming_file(path):
        try:
            lists = read_columns(path, encoding, lambda line: None, names)
        except EmptyFileError:
            return []
    # With lengths mixed, a first word can pass for a title or a header, and losing it costs more than keeping those.
    headings = [text for found in lists for reason, text in found.drops if reason in (Reason.TITLE, Reason.HEADER)]
    entries = [entry for found in lists for entry in found.entries]
    return [word for entry in headings + entries for word in SEPARATORS.split(without_invisibles(entry))]
