"""Counting the buckets of one guess at a time."""

import numpy as np

from generator.game.bits import Array
from generator.search.kernels import lanes
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import MASK_BITS

_PICKS_AHEAD = 3
SEEN = 2**16 - 1
"""Takes the place of a coloring that an earlier word had."""


@inner
def fetch_colorings(by_guess: Array, picks: Array, at: int, words: Array, codes: Array) -> None:
    """Of picks[at], into `codes`. Waiting for memory is most of the cost, so a later pick is fetched meanwhile."""
    row, later_row = by_guess[picks[at]], by_guess[picks[min(at + _PICKS_AHEAD, len(picks) - 1)]]
    for slot in range(len(words)):
        lanes.prefetch(later_row, as_int64(words[slot]))
        codes[slot] = row[words[slot]]


@inner
def drop_seen(codes: Array, count: int) -> int:
    """Close up the first `count` codes, and return how many are left.

    This is a pass of its own because a store whose address waits for a counter holds up every later load.
    """
    kept = np.uint64(0)
    for start in range(0, count, MASK_BITS):
        unseen = ~lanes.mask_equal(codes, start, SEEN) & ~np.uint64(0) >> np.uint64(max(0, start + MASK_BITS - count))
        while unseen:
            codes[kept] = codes[np.uint64(start + lanes.lowest_bit(unseen))]
            kept, unseen = kept + np.uint64(1), lanes.without_lowest_bit(unseen)
    return as_int64(kept)


@inner
def count_buckets(by_guess: Array, picks: Array, at: int, words: Array, sizes: Array, codes: Array) -> int:
    """Count the buckets of picks[at] into `sizes`, list their colorings in `codes`, and return their number.

    The caller clears those sizes.
    """
    fetch_colorings(by_guess, picks, at, words, codes)
    for slot in range(len(words)):
        code = codes[slot]
        size = sizes[code]
        sizes[code], codes[slot] = size + 1, code | SEEN * (size > 0)
    return drop_seen(codes, len(words))
