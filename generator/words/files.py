"""One word file, from its path to its words and its report."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from generator.basics.errors import UserError
from generator.words.choosing import choose, knows, name_uniquely
from generator.words.decoding import read_bytes
from generator.words.languages import Language
from generator.words.report import by_reason, counted, examples, printable
from generator.words.shapes import find_candidates
from generator.words.tiles import sift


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
        self._label = printable(path) or '""'
        self._notes: list[str] = []
        with self._named_errors():
            self._lists = name_uniquely(find_candidates(read_bytes(path), encoding, self._notes.append))

    def has(self, pick: str) -> bool:
        return knows(self._lists, pick)

    def read(self, pick: str | None, language: Language, length: int | None, report: Callable[[str], None]) -> Reading:
        notes = list(self._notes)
        with self._named_errors():
            chosen = choose(self._lists, pick, length, notes.append)
            sifted = sift(chosen.entries, language, length, notes.append)
        dropped = by_reason(chosen.drops + sifted.drops)
        counts = {str(reason): len(entries) for reason, entries in dropped.items()}
        reading = Reading(dict(sorted(sifted.spellings.items())), counts)

        label = f"{self._label} ({printable(chosen.name)})" if pick else self._label
        kept = counted(len(reading.spellings), "word")
        report(f"{label}: kept {kept} of {reading.length} tiles, dropped {sum(counts.values()):,}.")
        for reason, entries in dropped.items():
            report(f"  {reason} ({len(entries):,}): {examples(entries)}")
        for line in notes + chosen.notes:
            report(line if line.startswith("WARNING") else f"  {line}")
        return reading

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            raise UserError(f"{self._label}: {error}") from None
