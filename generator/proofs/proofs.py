"""What a proofs file holds for one mode: proofs, the places where unfinished ones were left, and openers' estimates."""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import numpy as np

from generator.game.bits import Array
from generator.game.modes import Mode
from generator.proofs.proofs_file import Section, StoredProofs
from generator.proofs.prover import Pause
from generator.proofs.transcripts import Scribe, Transcript, Unsound
from generator.search.kernels.tables import Tables
from generator.search.positions import Positions
from generator.search.results import Results
from generator.search.version import algorithm_version

_PROOFS, _PAUSE, _ESTIMATES = "proofs", "pause", "estimates"
_MILLION = 1e6


class Proofs:
    """Reads what a file held, and adds to that file."""

    def __init__(self, stored: StoredProofs, tables: Tables, mode: Mode) -> None:
        self._file, self._mode, guesses = stored.file, mode, stored.file.guesses
        self.limit = stored.file.limit
        self._sections = [section for section in stored.sections if section.mode == mode]
        self._scribe = Scribe(tables, guesses, mode is Mode.HARD, self.limit)
        # A bookmark speaks of the search's insides, and of words by their indexes.
        self._tag = hashlib.sha256("\n".join([algorithm_version(), *guesses]).encode()).hexdigest()[:16]
        self._stale = {section for section in self._of_kind(_PAUSE) if section.tag != self._tag}
        self._saved_pauses: dict[int, tuple[Pause, Section]] = {}
        self._unsaved_proofs: list[Transcript] = []
        self._unsaved_estimates: list[Array] = []

    def _of_kind(self, kind: str) -> list[Section]:
        return [section for section in self._sections if section.kind == kind]

    @contextmanager
    def _checking(self) -> Iterator[None]:
        try:
            yield
        except (Unsound, ValueError, TypeError):
            raise self._file.damaged() from None

    def results(self, positions: Positions) -> Results:
        """Proven where the file has the position, and otherwise unknown."""
        with self._checking():
            transcript = Transcript.joined([Transcript(*section.columns()) for section in self._of_kind(_PROOFS)])
            at, places = self._scribe.find(transcript, positions)
            found = self._scribe.read(transcript.of(places), positions[at])
        records = Results.unknown(len(positions)).records
        records[at] = found.records
        records["bound"][at] = found.records["cost"]
        return Results(records, found.moves)

    def pauses(self, positions: Positions) -> dict[int, Pause]:
        """Of two in one position, the one that got further."""
        sections = [section for section in self._of_kind(_PAUSE) if section.tag == self._tag]
        with self._checking():
            columns = [section.columns() for section in sections]
            stored = sorted(zip(columns, sections, strict=True), key=lambda pair: -int(pair[0][-1][1:2].sum()))
            transcript = Transcript.joined([Transcript(*own[:-2]) for own, _ in stored])
            if len(transcript.openers) != len(stored):
                raise Unsound
            for at, place in zip(*self._scribe.find(transcript, positions), strict=True):
                (*own, bookmark, (bound, share, seconds)), section = stored[place]
                known = Results.unknown(1)
                if len(own[-1]):
                    known = self._scribe.read(Transcript(*own), positions[at : at + 1])
                pause = Pause(known.with_bounds(bound), bookmark.reshape(-1, 2), share / _MILLION, seconds / _MILLION)
                self._saved_pauses[int(at)] = pause, section
        return {at: pause for at, (pause, _) in self._saved_pauses.items()}

    def estimates(self) -> Array:
        """[any, 3] an opener, and the total and the worst case of a strategy once found for it."""
        with self._checking():
            parts = [np.column_stack(section.columns()) for section in self._of_kind(_ESTIMATES)]
            rows = np.concatenate([np.zeros((0, 3), np.int64), *parts])
            return np.column_stack([self._scribe.guesses_at(rows[:, 0]), rows[:, 1:]])

    def add(self, positions: Positions, results: Results) -> None:
        """Only proven results."""
        self._unsaved_proofs.append(self._scribe.write(positions, results))

    def add_estimates(self, rows: Array) -> None:
        self._unsaved_estimates.append(np.column_stack([self._scribe.places[rows[:, 0]], rows[:, 1:]]))

    def save(self, positions: Positions, pauses: Mapping[int, Pause]) -> None:
        """`pauses`, by index among `positions`, take the place of those that were read or saved before."""
        added = []
        if self._unsaved_proofs:
            added.append(Section.of(_PROOFS, self._mode, Transcript.joined(self._unsaved_proofs)))
        if self._unsaved_estimates:
            added.append(Section.of(_ESTIMATES, self._mode, list(np.concatenate(self._unsaved_estimates).T)))
        kept = {at: saved for at, saved in self._saved_pauses.items() if pauses.get(at) is saved[0]}
        new = {at: (pauses[at], self._packed(positions[at : at + 1], pauses[at])) for at in pauses.keys() - kept.keys()}
        added += [section for _, section in new.values()]
        dropped = self._stale | {section for at, (_, section) in self._saved_pauses.items() if at not in kept}
        if added or dropped:
            self._file.change(added, dropped)
        self._stale, self._saved_pauses, self._unsaved_proofs, self._unsaved_estimates = set(), kept | new, [], []

    def _packed(self, position: Positions, pause: Pause) -> Section:
        if pause.known.is_found.all():
            transcript = self._scribe.write(position, pause.known)
        else:
            zero = np.zeros(1, np.int64)
            transcript = Transcript(
                self._scribe.places[position.last_guesses], position.last_colorings, zero, zero, zero[:0]
            )
        figures = [pause.known.records["bound"][0], round(pause.share * _MILLION), round(pause.seconds * _MILLION)]
        return Section.of(_PAUSE, self._mode, [*transcript, pause.bookmark.ravel(), np.array(figures)], self._tag)
