"""Sorting a set of words into the buckets of one guess."""

from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.jit import inner

BUCKET = np.dtype([("coloring", "i8"), ("start", "i8"), ("size", "i8"), ("bound", "i8"), ("is_exact", "i8")])
"""`bound` is a lower bound on the bucket's total, and the total itself once `is_exact`."""


class Splitter(NamedTuple):
    """Room for one split at each turn of a game, so that a bucket can be split while its siblings wait."""

    by_guess: Array
    sizes: Array
    """[3**L] a counter a coloring, zero between uses."""
    codes: Array
    """[A] the coloring of each word being split."""
    parts: Array
    """[turns, A] the words, bucket by bucket."""
    buckets: Array
    """[turns, A] BUCKET records."""


@inner
def split(splitter: Splitter, turn: int, words: Array, guess: int, smallest: int) -> int:
    """List the guess's buckets of at least `smallest` words under `turn`, and return their number.

    Buckets come in the order of their first words, and words keep their order within a bucket.
    """
    sizes, codes, row = splitter.sizes, splitter.codes, splitter.by_guess[guess]
    parts, buckets = splitter.parts[turn], splitter.buckets[turn]
    for at in range(len(words)):
        codes[at] = row[words[at]]
    for at in range(len(words)):
        sizes[codes[at]] += 1
    count = placed = 0
    for at in range(len(words)):
        size = sizes[codes[at]]
        if smallest <= size <= len(words):
            bucket = buckets[count]
            bucket["coloring"], bucket["start"], bucket["size"] = codes[at], placed, size
            bucket["bound"], bucket["is_exact"] = 2 * size - 1, False
            # From here on the counter is a place in `parts`, set apart by being larger than any size.
            size = len(words) + 1 + placed
            count, placed = count + 1, placed + bucket["size"]
        if size > len(words):
            parts[size - len(words) - 1] = words[at]
            sizes[codes[at]] = size + 1
    for at in range(len(words)):
        sizes[codes[at]] = 0
    return count
