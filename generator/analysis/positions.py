"""The positions after an opener. Many hold the same words, and each of those is worked out once."""

from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.buckets import blocks, buckets_of
from generator.analysis.kernels.position import hash_positions
from generator.analysis.kernels.tables import Tables, make_scratch

POSITION = np.dtype([("guess", "<u4"), ("coloring", "<u2"), ("size", "<u4")])


class Positions(NamedTuple):
    records: Array
    """POSITION records, opener by opener."""
    first: Array
    """[guesses + 1] where each opener's records begin. An opener that is left out has none."""

    def of(self, opener: int) -> slice:
        return slice(self.first[opener], self.first[opener + 1])


class Distinct(NamedTuple):
    records: Array
    """One POSITION for each set of equal ones."""
    originals: Array
    """Where each of those stands among all the positions."""
    places: Array
    """For every position, which of those it equals."""


def positions_after(tables: Tables, openers: Array) -> Positions:
    """`openers` are ascending."""
    answer_count, parts = len(tables.answer_guess), []
    for block in blocks(len(openers), answer_count):
        buckets = buckets_of(tables.by_guess[openers[block], :answer_count])
        part = np.empty(len(buckets.size), POSITION)
        part["guess"] = np.repeat(openers[block], np.diff(buckets.first))
        part["coloring"], part["size"] = buckets.coloring, buckets.size
        parts.append(part)
    records = np.concatenate(parts)
    return Positions(records, np.searchsorted(records["guess"], np.arange(len(tables.by_guess) + 1)))


def distinct(tables: Tables, positions: Array, hard: bool) -> Distinct:
    """Positions are told apart by a 64-bit hash: among a million, a clash has a chance of 1 in 30 million."""
    hashes = np.empty(len(positions), np.int64)
    hash_positions(tables, make_scratch(tables), positions, hard, hashes)
    _, earliest, index = np.unique(hashes, return_index=True, return_inverse=True)
    # Neighbouring openers share letters, so in their order the memo is hit more often.
    order = np.argsort(earliest)
    return Distinct(positions[earliest[order]], earliest[order], np.argsort(order).astype(np.uint32)[index])
