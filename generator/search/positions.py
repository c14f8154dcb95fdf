"""Positions at any depth. An opener's colorings, a fixed opening and a game in progress are all lists of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.game.buckets import blocks, buckets_of
from generator.search.kernels.position import hash_positions
from generator.search.kernels.tables import Tables, make_scratch

CodedRow = tuple[int, int]
"""A guess's index and a coloring's code."""


@dataclass(frozen=True)
class Positions:
    """Each is named by the rows that lead to it, which give its words, its clues and the guesses that it has used."""

    boards: Array
    """[positions, depth, 2] coded rows."""
    sizes: Array
    """The words left in each."""

    def __len__(self) -> int:
        return len(self.sizes)

    def __getitem__(self, chosen: Array | slice) -> "Positions":
        return Positions(np.ascontiguousarray(self.boards[chosen]), self.sizes[chosen])

    @property
    def depth(self) -> int:
        return int(self.boards.shape[1])

    @property
    def last_guesses(self) -> Array:
        return self.boards[:, -1, 0]

    @property
    def last_colorings(self) -> Array:
        return self.boards[:, -1, 1]


class Distinct(NamedTuple):
    positions: Positions
    """One for each set of equal positions."""
    originals: Array
    """Where each of those stands among all the positions."""
    places: Array
    """For every position, which of those it equals."""


def _board(rows: Sequence[CodedRow]) -> Array:
    return np.array(rows, np.int32).reshape(1, len(rows), 2)


def words_after(tables: Tables, rows: Sequence[CodedRow]) -> Array:
    words = np.arange(len(tables.answer_guess))
    for guess, coloring in rows:
        words = words[tables.by_guess[guess, words] == coloring]
    return words


def position_at(tables: Tables, rows: Sequence[CodedRow]) -> Positions:
    """The one position after these rows, which some answer must fit."""
    return Positions(_board(rows), np.array([len(words_after(tables, rows))], np.int32))


def positions_after(tables: Tables, guesses: Array, rows: Sequence[CodedRow] = ()) -> Positions:
    """Every position that each of `guesses` can lead to when it follows `rows`, guess by guess, in coloring order."""
    words = words_after(tables, rows)
    columns = words if rows else slice(len(words))  # A slice is several times as quick.
    last_rows, sizes = [], []
    for block in blocks(len(guesses), len(words)):
        buckets = buckets_of(tables.by_guess[guesses[block]][:, columns])
        last_rows.append(np.column_stack([np.repeat(guesses[block], np.diff(buckets.first)), buckets.coloring]))
        sizes.append(buckets.size)
    last = np.concatenate(last_rows, dtype=np.int32)[:, None]
    boards = np.concatenate([_board(rows).repeat(len(last), axis=0), last], axis=1)
    return Positions(boards, np.concatenate(sizes, dtype=np.int32))


def positions_of_opening(tables: Tables, guesses: Sequence[int] | Array) -> Positions:
    """The open positions after these guesses, each of which is played unless an earlier one has won."""
    words, guesses = np.arange(len(tables.answer_guess)), np.asarray(guesses)
    words = words[~np.isin(tables.answer_guess, guesses)]
    rows, groups = tables.by_guess[guesses][:, words], np.zeros(len(words), np.int64)
    for row in rows:  # Numbering the groups afresh keeps the keys small, however many guesses there are.
        _, firsts, groups, sizes = np.unique(groups << 16 | row, True, True, True)
    colorings = rows[:, firsts].T
    boards = np.stack([np.broadcast_to(guesses, colorings.shape), colorings], axis=2, dtype=np.int32)
    return Positions(boards, sizes.astype(np.int32))


def positions_needing_moves(tables: Tables, positions: Positions, guesses: Array) -> tuple[Positions, Array]:
    """The buckets of each position's guess that have moves of their own, in their order (see kernels/strategies.py).

    With them comes the place of the position that each belongs to.
    """
    last_rows, sizes = [], []
    for board, guess in zip(positions.boards, guesses, strict=True):
        colorings = tables.by_guess[guess, words_after(tables, board.tolist())]
        colorings, firsts, counts = np.unique(colorings, return_index=True, return_counts=True)
        order = np.argsort(firsts)
        order = order[counts[order] > 2]
        last_rows.append(np.column_stack([np.full(len(order), guess), colorings[order]]))
        sizes.append(counts[order])
    owners = np.repeat(np.arange(len(positions)), [len(own) for own in sizes])
    boards = np.concatenate([positions.boards[owners], np.concatenate(last_rows, dtype=np.int32)[:, None]], axis=1)
    return Positions(boards, np.concatenate(sizes, dtype=np.int32)), owners


def distinct(tables: Tables, positions: Positions, hard: bool) -> Distinct:
    """Positions are told apart by a 64-bit hash: among a million, a clash has a chance of 1 in 30 million."""
    hashes = np.empty(len(positions), np.int64)
    hash_positions(tables, make_scratch(tables), positions.boards, hard, hashes)
    _, earliest, index = np.unique(hashes, return_index=True, return_inverse=True)
    # Neighbouring openers share letters, so in their order the memo is hit more often.
    order = np.argsort(earliest)
    return Distinct(positions[earliest[order]], earliest[order], np.argsort(order).astype(np.uint32)[index])
