"""What a proofs file holds for one mode: proofs, where unfinished ones were left, and openers' estimates and bounds."""

import hashlib
from collections.abc import Mapping

import numpy as np

from generator.game.bits import Array
from generator.game.game import Game
from generator.proofs.proof_queue import Pause
from generator.proofs.proofs_file import Section, StoredProofs
from generator.proofs.transcripts import Transcriber, Transcript
from generator.search.positions import Positions
from generator.search.results import CAN_LOSE, Results
from generator.search.version import algorithm_version

_PROOFS, _PAUSE, _ESTIMATES, _BOUNDS = "proofs", "pause", "estimates", "bounds"
_MILLION = 1e6


class Proofs:
    """Reads what a file held, and adds to that file."""

    def __init__(self, stored: StoredProofs, game: Game) -> None:
        self._file, self._mode = stored.file, game.mode
        self._sections = [section for section in stored.sections if section.mode == game.mode]
        self._transcriber = Transcriber(game)
        # A bookmark holds only for the same search, and the same order of the words.
        self._tag = hashlib.sha256("\n".join([algorithm_version(), *stored.file.guesses]).encode()).hexdigest()[:16]
        self._replaceable = {section for section in self._of_kind(_PAUSE) if section.tag != self._tag}
        """The pauses that are of no use, or that this run has taken over. Its next save replaces them."""
        self._unsaved_proofs: list[Transcript] = []
        self._unsaved_rows: dict[str, list[Array]] = {}
        """Of the sections that have a row an opener, by kind."""

    def _of_kind(self, kind: str) -> list[Section]:
        return [section for section in self._sections if section.kind == kind]

    def results(self, positions: Positions) -> Results:
        """Proven where the file has the position, and otherwise unknown."""
        with self._file.checking():
            transcript = Transcript.joined([Transcript(*section.columns()) for section in self._of_kind(_PROOFS)])
            at, places = self._transcriber.find(transcript, positions)
            found = self._transcriber.read(transcript.of(places), positions[at])
        records = Results.unknown(len(positions)).records
        records[at] = found.with_bounds(found.records["cost"]).records
        return Results(records, found.moves)

    def pauses(self, positions: Positions) -> dict[int, Pause]:
        """By index among `positions`."""
        sections, pauses = [section for section in self._of_kind(_PAUSE) if section.tag == self._tag], {}
        with self._file.checking():
            transcript = Transcript.joined([Transcript(*section.columns()[:-2]) for section in sections])
            for at, place in zip(*self._transcriber.find(transcript, positions), strict=True):
                *_, moves, bookmark, (bound, share, seconds) = sections[place].columns()
                own, position = transcript.of(np.array([place])), positions[at : at + 1]
                known = (self._transcriber.read(own, position) if len(moves) else Results.unknown(1)).with_bounds(bound)
                pauses[int(at)] = Pause(known, bookmark.reshape(-1, 2), share / _MILLION, seconds / _MILLION)
                self._replaceable.add(sections[place])
        return pauses

    def estimates(self) -> Array:
        """[guesses, 2] the total and the worst case of a strategy once found for each opener, or zeros."""
        estimates = np.zeros((len(self._file.guesses), 2), np.int64)
        with self._file.checking():
            for openers, *figures in map(Section.columns, self._of_kind(_ESTIMATES)):
                estimates[self._transcriber.guesses_at(openers)] = np.column_stack(figures)
        return estimates

    def bounds(self) -> Array:
        """For each opener a cost that it cannot beat, or 0."""
        bounds = np.zeros(len(self._file.guesses), np.int64)
        with self._file.checking():
            for openers, can_lose, totals in map(Section.columns, self._of_kind(_BOUNDS)):
                np.maximum.at(bounds, self._transcriber.guesses_at(openers), totals + CAN_LOSE * (can_lose > 0))
        return bounds

    def add(self, positions: Positions, results: Results) -> None:
        """Only proven results."""
        self._unsaved_proofs.append(self._transcriber.write(positions, results))

    def add_estimates(self, openers: Array, estimates: Array) -> None:
        self._add_rows(_ESTIMATES, openers, estimates)

    def add_bounds(self, openers: Array, bounds: Array) -> None:
        self._add_rows(_BOUNDS, openers, *np.divmod(bounds, CAN_LOSE))

    def _add_rows(self, kind: str, openers: Array, *columns: Array) -> None:
        if len(openers):
            rows = np.column_stack([self._transcriber.places[openers], *columns])
            self._unsaved_rows.setdefault(kind, []).append(rows)

    def save(self, positions: Positions, pauses: Mapping[int, Pause]) -> None:
        """`pauses`, by index among `positions`, take the place of those that were read or saved before."""
        paused = {self._pause_section(positions[at : at + 1], pause) for at, pause in pauses.items()}
        added, dropped = list(paused - self._replaceable), self._replaceable - paused
        if self._unsaved_proofs:
            added.append(Section.of(_PROOFS, self._mode, Transcript.joined(self._unsaved_proofs)))
        for kind, rows in self._unsaved_rows.items():
            added.append(Section.of(kind, self._mode, list(np.concatenate(rows).T)))
        if added or dropped:
            self._file.change(added, dropped)
        self._replaceable, self._unsaved_proofs, self._unsaved_rows = paused, [], {}

    def _pause_section(self, position: Positions, pause: Pause) -> Section:
        figures = [pause.known.records["bound"][0], round(pause.share * _MILLION), round(pause.seconds * _MILLION)]
        columns = [*self._transcriber.write(position, pause.known), pause.bookmark.ravel(), np.array(figures)]
        return Section.of(_PAUSE, self._mode, columns, self._tag)
