"""The figures of a pair of guesses that are both played, and the order of pairs."""

from typing import Any

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.jit import as_int64, entry, inner
from generator.search.kernels.reference import by_reference
from generator.search.kernels.split import Splitter, split
from generator.search.kernels.tables import Tables
from generator.search.kernels.tallies import weight_log_weight

PAIR = np.dtype(
    [
        ("first", "<u4"),
        ("second", "<u4"),
        ("spread", "<i8"),
        ("own_weight", "<i8"),  # Of the two words as answers. Equal weights count as 1.
        ("largest", "<u4"),
        ("buckets", "<u4"),
        ("weighed_sizes", "<i8"),  # Each bucket's words times its weight, summed.
        ("heaviest", "<i8"),  # The weight of each bucket's likeliest word, summed.
    ]
)


def best_first(pairs: Array) -> Array:
    """Most bits, then the likelier to win, then the smaller largest bucket, then the order of the guesses."""
    words = np.sort([pairs["first"], pairs["second"]], axis=0)
    return np.lexsort((words[1], words[0], pairs["largest"], -pairs["own_weight"], pairs["spread"]))


@inner
def is_better(pair: Any, other: Any) -> bool:
    """As `best_first` has it."""
    for field, others in (
        (pair["spread"], other["spread"]),
        (other["own_weight"], pair["own_weight"]),
        (as_int64(pair["largest"]), as_int64(other["largest"])),
        (as_int64(min(pair["first"], pair["second"])), as_int64(min(other["first"], other["second"]))),
        (as_int64(max(pair["first"], pair["second"])), as_int64(max(other["first"], other["second"]))),
    ):
        if field != others:
            return bool(field < others)
    return False


@inner
def spread_of(tables: Tables, weight: int) -> int:
    """Of one bucket."""
    return weight_log_weight(weight) if len(tables.weights) else as_int64(tables.n_log_n[weight])


@inner
def measure(tables: Tables, splitter: Splitter, weights: Array, sums: Array, buckets: Array, pair: Any) -> None:
    """Fill in a PAIR that has its words. `buckets` are the first's, at the splitter's turn 0; `sums` is all zero."""
    sizes, parts, row = splitter.sizes, splitter.parts[0], tables.by_guess[pair["second"]]
    won = len(sums) - 1
    spread = own_weight = largest = count = weighed_sizes = heaviest = 0
    for bucket in buckets:
        words = parts[bucket["start"] : bucket["start"] + bucket["size"]]
        for word in words:
            code = row[word]
            sizes[code], sums[code] = sizes[code] + 1, sums[code] + weights[word]
        own_weight += as_int64(sums[won]) + as_int64(weights[words[0]]) * (bucket["coloring"] == won)
        for word in words:  # They come heaviest first.
            code = row[word]
            size, weight = as_int64(sizes[code]), as_int64(sums[code])
            if size:
                sizes[code], sums[code] = 0, 0
                spread, largest, count = spread + spread_of(tables, weight), max(largest, size), count + 1
                weighed_sizes, heaviest = weighed_sizes + size * weight, heaviest + weights[word]
    pair["spread"], pair["own_weight"], pair["largest"], pair["buckets"] = spread, own_weight, largest, count
    pair["weighed_sizes"], pair["heaviest"] = weighed_sizes, heaviest


@entry
def measure_pairs(
    all_tables: Tables, all_splitter: Splitter, words: Array, weights: Array, sums: Array, pairs: Array
) -> None:
    """Fill in PAIR records that have their words. `words` are all the answers, and `weights` theirs, or ones."""
    tables, splitter, count = by_reference(all_tables), by_reference(all_splitter), 0
    for at in range(len(pairs)):
        if at == 0 or pairs[at]["first"] != pairs[at - 1]["first"]:
            count = split(splitter, as_int64(0), words, as_int64(pairs[at]["first"]), as_int64(1))
        measure(tables, splitter, weights, sums, splitter.buckets[0][:count], pairs[at])
