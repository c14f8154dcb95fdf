"""One step ahead: how each guess splits a set of words, and the figures of that split. NumPy alone, so no compiling."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array, bits_of, n_log_n, weight_log_weight
from generator.game.letters import Letters, colorings, pattern_codes

_CELLS_A_BLOCK = 2**20


class Buckets(NamedTuple):
    """Every bucket of some guesses, guess by guess, in the order of the colorings' codes."""

    first: Array
    """[guesses + 1] where each guess's buckets begin."""
    coloring: Array
    size: Array
    weight: Array


class SplitStats(NamedTuple):
    """An entry a guess."""

    spread: Array
    bits: Array
    buckets: Array
    largest: Array
    singletons: Array
    expected_left: Array
    own_weight: Array
    """0 for a guess that cannot win, and with equal weights 1 for any other."""

    @property
    def is_answer(self) -> Array:
        return np.asarray(self.own_weight > 0)

    def best_first(self) -> Array:
        """Most bits, then the likelier answer, then the smaller largest bucket, then the order of the guesses."""
        return np.lexsort((self.largest, -self.own_weight, self.spread))


def buckets_of(rows: Array, weights: Array | None = None) -> Buckets:
    """The buckets in a table of coloring codes, [guesses, answers]. Without `weights` each answer weighs 1."""
    colorings = int(rows.max()) + 1
    if colorings <= rows.shape[1]:  # A counter for each coloring is then quicker than sorting.
        # One pass adds up both: the size above the weight, in a double that holds them exactly.
        both = None if weights is None else weights + 2.0**32
        counts = np.concatenate([np.bincount(row, both, colorings) for row in rows]).astype(np.int64, copy=False)
        filled = np.flatnonzero(counts > 0)
        first, sums = np.searchsorted(filled, colorings * np.arange(len(rows) + 1)), counts[filled]
        return Buckets(first, filled % colorings, sums if weights is None else sums >> 32, sums & 2**32 - 1)
    if weights is None:
        ordered = np.sort(rows.astype(np.uint16), axis=1)
    else:
        # Each weight is sorted along with its code, in the low half of one number.
        weighed = np.sort(rows.astype(np.int64) << 32 | weights, axis=1)
        ordered = weighed >> 32
    begins = np.ones(ordered.shape, bool)
    np.not_equal(ordered[:, 1:], ordered[:, :-1], out=begins[:, 1:])
    starts = np.flatnonzero(begins)
    first = np.searchsorted(starts, np.arange(len(rows) + 1) * rows.shape[1])
    sizes = np.diff(starts, append=rows.size)
    totals = sizes if weights is None else np.add.reduceat(weighed.ravel(), starts) & 2**32 - 1
    return Buckets(first, ordered.ravel()[starts], sizes, totals)


def blocks(rows: int, columns: int) -> Iterator[slice]:
    """Runs of a table's rows that fit the processor's cache."""
    step = max(1, _CELLS_A_BLOCK // columns)
    return (slice(start, min(start + step, rows)) for start in range(0, rows, step))


def figures_of(letters: Letters, answers: Array, weights: Array | None = None) -> SplitStats:
    """Every guess's figures when `answers`, given as indexes of guesses, are left."""
    codes, parts = pattern_codes(letters, answers), []
    for block in blocks(len(letters.patterns), len(answers)):
        first, _, size, weight = buckets_of(colorings(letters.patterns[block], codes), weights)
        spread = n_log_n(len(answers))[size] if weights is None else weight_log_weight(weight)
        sums = [np.add.reduceat(term, first[:-1]) for term in (spread, size == 1, size * weight)]
        parts.append([*sums, np.diff(first), np.maximum.reduceat(size, first[:-1])])
    spread, singletons, weighed_sizes, buckets, largest = np.concatenate(parts, axis=1)
    own_weight = np.zeros(len(spread), np.int64)
    own_weight[answers] = 1 if weights is None else weights
    total = int(own_weight.sum())
    bits = bits_of(spread, total, weights is not None)
    return SplitStats(spread, bits, buckets, largest, singletons, weighed_sizes / total, own_weight)
