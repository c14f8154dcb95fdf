"""Sorting a set of words into the buckets of one guess."""

from generator.analysis.bits import Array
from generator.analysis.kernels.jit import inner
from generator.analysis.kernels.tables import Scratch

# A bucket is these five numbers in a row. BOUND is a lower bound on its total.
COLORING, START, SIZE, BOUND, IS_EXACT, BUCKET_FIELDS = range(6)


@inner
def split(row: Array, scratch: Scratch, words: Array, smallest: int, parts: Array, buckets: Array) -> int:
    """Sort `words` into `parts` by their colorings in `row`, keeping their order within a bucket.

    Lists the buckets of at least `smallest` words in `buckets`, and returns how many numbers that took.
    """
    sizes, codes = scratch.sizes, scratch.codes
    for at in range(len(words)):
        codes[at] = row[words[at]]
    for at in range(len(words)):
        sizes[codes[at]] += 1
    used = placed = 0
    for at in range(len(words)):
        size = sizes[codes[at]]
        if smallest <= size <= len(words):
            buckets[used + COLORING], buckets[used + START], buckets[used + SIZE] = codes[at], placed, size
            buckets[used + BOUND], buckets[used + IS_EXACT] = 2 * size - 1, False
            # From here on the counter is a place in `parts`, set apart by being larger than any size.
            size = len(words) + 1 + placed
            used, placed = used + BUCKET_FIELDS, placed + buckets[used + SIZE]
        if size > len(words):
            parts[size - len(words) - 1] = words[at]
            sizes[codes[at]] = size + 1
    for at in range(len(words)):
        sizes[codes[at]] = 0
    return used
