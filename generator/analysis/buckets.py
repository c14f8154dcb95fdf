"""One step ahead: how each guess splits a set of words, and the figures of that split. NumPy alone, so no compiling."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array, bits_of, n_log_n
from generator.analysis.letters import Letters, colorings, pattern_codes

_CELLS_A_BLOCK = 2**20


class Buckets(NamedTuple):
    """Every bucket of some guesses, guess by guess, in the order of the colorings' codes."""

    first: Array
    """[guesses + 1] where each guess's buckets begin."""
    coloring: Array
    size: Array


class SplitStats(NamedTuple):
    """An entry a guess."""

    spread: Array
    bits: Array
    buckets: Array
    largest: Array
    singletons: Array
    expected_left: Array
    is_answer: Array

    def best_first(self) -> Array:
        """Most bits, then a possible answer, then the smaller largest bucket, then the order of the guesses."""
        return np.lexsort((self.largest, ~self.is_answer, self.spread))


def buckets_of(rows: Array) -> Buckets:
    """The buckets in a table of coloring codes, [guesses, answers]."""
    ordered = np.sort(rows.astype(np.uint16), axis=1)
    begins = np.ones(ordered.shape, bool)
    np.not_equal(ordered[:, 1:], ordered[:, :-1], out=begins[:, 1:])
    starts = np.flatnonzero(begins)
    first = np.searchsorted(starts, np.arange(len(rows) + 1) * rows.shape[1])
    return Buckets(first, ordered.ravel()[starts], np.diff(starts, append=rows.size))


def blocks(rows: int, columns: int) -> Iterator[slice]:
    """Runs of a table's rows that fit the processor's cache."""
    step = max(1, _CELLS_A_BLOCK // columns)
    return (slice(start, min(start + step, rows)) for start in range(0, rows, step))


def figures_of(letters: Letters, answers: Array) -> SplitStats:
    """Every guess's figures when `answers`, given as indexes of guesses, are left."""
    count, codes = len(answers), pattern_codes(letters, answers)
    parts = []
    for block in blocks(len(letters.patterns), count):
        first, _, size = buckets_of(colorings(letters.patterns[block], codes))
        sums = [np.add.reduceat(term, first[:-1]) for term in (n_log_n(count)[size], size == 1, size * size)]
        parts.append([*sums, np.diff(first), np.maximum.reduceat(size, first[:-1])])
    spread, singletons, squares, buckets, largest = np.concatenate(parts, axis=1)
    is_answer = np.isin(np.arange(len(spread)), answers)
    return SplitStats(spread, bits_of(spread, count), buckets, largest, singletons, squares / count, is_answer)
