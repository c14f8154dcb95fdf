"""Results in a form that can be kept for good: it depends on which words a game has, and not on their order.

A guess is its place in the alphabet, and buckets go in the alphabetical order of their first words.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.game.game import Game
from generator.search.budgets import LONGEST_GAME
from generator.search.kernels.position import hash_positions
from generator.search.kernels.tables import make_scratch
from generator.search.kernels.transcribe import Walk, transcribe
from generator.search.positions import Positions
from generator.search.results import CAN_LOSE, Results
from generator.search.solve import tables_of
from generator.search.steps import make_splitter, play


class Transcript(NamedTuple):
    """Strategies for positions one guess into the game. Each array but the last has an entry a position."""

    openers: Array
    colorings: Array
    totals: Array
    move_counts: Array
    moves: Array

    @classmethod
    def joined(cls, parts: Sequence["Transcript"]) -> "Transcript":
        blank = [np.zeros(0, np.int32)] * len(cls._fields)
        return cls(*map(np.concatenate, zip(blank, *parts, strict=True)))

    def of(self, chosen: Array) -> "Transcript":
        counts, ends = self.move_counts[chosen], np.cumsum(self.move_counts)[chosen]
        places = np.repeat(ends - np.cumsum(counts), counts) + np.arange(counts.sum())
        return Transcript(self.openers[chosen], self.colorings[chosen], self.totals[chosen], counts, self.moves[places])


class Transcriber:
    """Writes and reads the transcripts of one equally weighted game in one mode.

    It replays what it reads, and raises ValueError if a transcript is not what it claims to be.
    """

    def __init__(self, game: Game) -> None:
        self._tables, self._hard, self._limit = tables_of(game), game.hard, game.limit
        guesses = game.lists.guesses
        self._alphabetical = np.array(sorted(range(len(guesses)), key=guesses.__getitem__))
        self.places = np.argsort(self._alphabetical)
        """Each guess's place in the alphabet."""

    def guesses_at(self, places: Array) -> Array:
        if ((places < 0) | (places >= len(self.places))).any():
            raise ValueError
        return np.asarray(self._alphabetical[places])

    def write(self, positions: Positions, results: Results) -> Transcript:
        """A position with no strategy has no moves."""
        counts, found = results.records["move_count"].astype(np.int64), results.is_found
        moves = self._transcribed(positions[found], counts[found], results.moves, is_reading=False)
        openers = self.places[positions.last_guesses]
        return Transcript(openers, positions.last_colorings, results.records["total"], counts, self.places[moves])

    def find(self, transcript: Transcript, positions: Positions) -> tuple[Array, Array]:
        """Which of the positions have an equal in the transcript, and where the first such stands in it."""
        openers, colorings, totals, counts, moves = transcript
        is_whole = len(openers) == len(colorings) == len(totals) == len(counts) and counts.sum() == len(moves)
        is_coloring = (colorings >= 0) & (colorings < 3 ** self._tables.letters.tiles.shape[1])
        if not is_whole or not is_coloring.all() or ((counts < 0) | (counts > len(moves))).any():
            raise ValueError
        boards = np.column_stack([self.guesses_at(openers), colorings]).astype(np.int32).reshape(-1, 1, 2)
        stored, firsts = np.unique(self._hashes(boards), return_index=True)
        wanted = self._hashes(positions.boards)
        at = np.flatnonzero(np.isin(wanted, stored))
        return at, firsts[np.searchsorted(stored, wanted[at])]

    def read(self, transcript: Transcript, positions: Positions) -> Results:
        """The results, with no bounds, of a transcript of these very positions or their equals."""
        counts = transcript.move_counts.astype(np.int64)
        moves = self._transcribed(positions, counts, self.guesses_at(transcript.moves), is_reading=True)
        records = play(self._tables, positions, moves, np.empty((0, 0), np.int32))
        if (records["total"] != transcript.totals).any():
            raise ValueError
        records["cost"] = records["weighted_total"] + CAN_LOSE * (records["worst"] > self._limit - positions.depth)
        records["move_count"] = counts
        return Results(records, moves)

    def _hashes(self, boards: Array) -> Array:
        hashes = np.empty(len(boards), np.int64)
        hash_positions(self._tables, make_scratch(self._tables), np.ascontiguousarray(boards), self._hard, hashes)
        return hashes

    def _transcribed(self, positions: Positions, counts: Array, moves: Array, is_reading: bool) -> Array:
        tables, scratch, moves = self._tables, make_scratch(self._tables), moves.astype(np.uint32)
        turns, answers = LONGEST_GAME + 1, len(tables.answer_guess)
        path, played = np.empty((turns, 3), np.int64), np.empty((turns, answers), np.uint32)
        orders = [np.arange(answers), self.places[tables.answer_guess]]
        ranks = np.array(orders[::-1] if is_reading else orders)
        walk = Walk(self._hard, make_splitter(tables, scratch), path, played)
        if not transcribe(tables, scratch, walk, positions.boards, ranks, counts, moves):
            raise ValueError
        return moves
