"""The second words that make the best pairs with one first word, exactly.

A pair's bits are the first word's, plus what the second *tells* in each of the first's buckets. Each bucket has a
ceiling on that, and a second word is dropped as soon as its ceilings sum to too little. Bucket by bucket they give way
to the real figure, so most words go after a few buckets. Bits are counted in 1 / LETTER_UNITS, always rounded in the
second word's favour, and what it tells in a bucket is its bits there times the bucket's weight.
"""

from typing import NamedTuple

import numpy as np

from generator.game.bits import ONE, WEIGHT_ONE, Array
from generator.search.kernels import lanes
from generator.search.kernels.jit import as_int64, entry, inner
from generator.search.kernels.pair_figures import is_better, measure, spread_of
from generator.search.kernels.reference import by_reference
from generator.search.kernels.scores import LETTER_UNITS, score_by_letters
from generator.search.kernels.split import Splitter, split
from generator.search.kernels.tables import Scratch, Tables

_STAGE = np.dtype([(name, "i8") for name in ("start", "stop", "unsplit", "saved", "spent")])
"""A bucket's words in the splitter, and its weight·log weight. Reading `spent` words took `saved` off ceilings."""

_MOST_LETTERED = 128
_SORTED_EVERY = 32
_FRACTION_BITS = 10
_LOW_LOGS = (np.log2(1 + np.arange(2**_FRACTION_BITS) / 2**_FRACTION_BITS) * LETTER_UNITS).astype(np.uint16)
"""By the bits after a number's highest, what they add to its log, rounded down."""


class Room(NamedTuple):
    """One thread's working space. The first word's buckets of two words or more are numbered from the largest."""

    words: Array
    """[A] all the answers."""
    weights: Array
    """[A] theirs, or ones."""
    low_spreads: Array
    """[A + 1] n·log n, rounded down. Empty on a list with weights."""
    sums: Array
    """[3**L] a weight a coloring, zero between uses."""
    stages: Array
    """A _STAGE a bucket."""
    order: Array
    """The buckets, in the order in which they are measured."""
    bucket_weights: Array
    entropies: Array
    """Each bucket's."""
    letter_bits: Array
    """[P, _MOST_LETTERED] the entropy of each pattern's tiles in each of the larger buckets."""
    letter_sums: Array
    """[P] what each pattern tells in all of those."""
    ceilings: Array
    """The most bits that the second word in hand can have in each bucket."""
    hopefuls: Array
    """[G] the second words that pass the first test."""
    nodes: Array
    """[1] the work so far. A node is one word sorted by one guess, or as much other work."""


def make_room(tables: Tables) -> Room:
    count, patterns, is_weighted = len(tables.answer_guess), len(tables.letters.pattern_places), len(tables.weights) > 0
    return Room(
        words=np.arange(count, dtype=np.uint32),
        weights=(tables.weights if is_weighted else np.ones(count)).astype(np.uint32),
        low_spreads=tables.n_log_n[: 0 if is_weighted else None] // (ONE // LETTER_UNITS),
        sums=np.zeros(3 ** tables.letters.tiles.shape[1], np.uint32),
        stages=np.zeros(count, _STAGE),
        order=np.zeros(count, np.uint32),
        bucket_weights=np.zeros(count, np.uint32),
        entropies=np.zeros(count, np.uint16),
        letter_bits=np.zeros((patterns, _MOST_LETTERED), np.uint16),
        letter_sums=np.zeros(patterns, np.int64),
        ceilings=np.zeros(count, np.uint16),
        hopefuls=np.zeros(len(tables.by_guess) + 1, np.uint32),
        nodes=np.zeros(1, np.int64),
    )


@inner
def _unit(tables: Tables) -> int:
    """How much of a spread one unit of telling is."""
    return (WEIGHT_ONE if len(tables.weights) else ONE) // LETTER_UNITS


@inner
def _lay_out(tables: Tables, room: Room, parts: Array, buckets: Array) -> tuple[int, int]:
    """Number the buckets that can still be split, and return how many there are and the spread of all."""
    order, weights, unit = room.order, room.weights, _unit(tables)
    for at in range(len(buckets)):
        place = at
        while place and buckets[order[place - 1]]["size"] < buckets[at]["size"]:
            order[place], place = order[place - 1], place - 1
        order[place] = at
    count = spread = 0
    for at in range(len(buckets)):
        bucket, stage, weight, perfect = buckets[order[at]], room.stages[at], 0, 0
        stage["start"], stage["stop"] = bucket["start"], bucket["start"] + bucket["size"]
        for word in parts[stage["start"] : stage["stop"]]:
            weight, perfect = weight + weights[word], perfect + _low_spread(room.low_spreads, as_int64(weights[word]))
        unsplit = spread_of(tables, weight)
        stage["unsplit"], stage["saved"], stage["spent"] = unsplit // unit + 1, 0, 0
        # No word can do more than tell all of a bucket's words apart.
        room.entropies[at] = room.ceilings[at] = (stage["unsplit"] - perfect) // weight + 1
        order[at], room.bucket_weights[at] = at, weight
        count, spread = count + (bucket["size"] > 1), spread + unsplit
    return count, spread


@inner
def _measure_letters(tables: Tables, scratch: Scratch, room: Room, parts: Array, count: int) -> int:
    """Fill `letter_bits` for the buckets that are big enough to need them, and return their number."""
    letter_bits, letter_sums, pattern_bits = room.letter_bits, room.letter_sums, scratch.pattern_bits
    letter_sums[:] = 0
    for at in range(min(count, _MOST_LETTERED)):
        stage, weight = room.stages[at], as_int64(room.bucket_weights[at])
        if stage["stop"] - stage["start"] <= 2 * tables.letters.tiles.shape[1]:
            return at
        score_by_letters(tables, scratch, parts[stage["start"] : stage["stop"]])  # With no legal guess to score.
        for pattern in range(len(pattern_bits)):
            letter_bits[pattern, at] = pattern_bits[pattern]
            letter_sums[pattern] += weight * pattern_bits[pattern]
    return min(count, _MOST_LETTERED)


@inner
def _set_ceilings(room: Room, patterns: Array, lettered: int) -> int:
    """For a second word with these patterns. Return the most that it can tell in the `lettered` largest buckets.

    A coloring is the joint outcome of the word's letters, and a joint entropy is at most the sum of its parts'.
    """
    ceilings, entropies, weights, most = room.ceilings, room.entropies, room.bucket_weights, 0
    ceilings[:lettered] = 0
    for pattern in patterns:
        bits = room.letter_bits[pattern]
        for at in range(lettered):
            ceilings[at] += bits[at]
    for at in range(lettered):
        ceilings[at] = min(ceilings[at], entropies[at])
        most += as_int64(ceilings[at]) * as_int64(weights[at])
    return most


@inner
def _low_spread(low_spreads: Array, weight: int) -> int:
    """weight·log weight, rounded down."""
    if len(low_spreads):
        return as_int64(low_spreads[np.uint64(weight)])
    exponent = lanes.highest_bit(weight | 1)
    fraction = np.uint64(weight << _FRACTION_BITS >> exponent & 2**_FRACTION_BITS - 1)
    return weight * as_int64(exponent * LETTER_UNITS + as_int64(_LOW_LOGS[fraction]))


@inner
def _keeps_up(room: Room, parts: Array, row: Array, count: int, lead: int) -> bool:
    """Whether the second word with this row of colorings falls short of its ceilings by no more than `lead`."""
    stages, sums, weights, low_spreads = room.stages, room.sums, room.weights, room.low_spreads
    for at in room.order[:count]:
        stage = stages[at]
        words, saved = parts[stage["start"] : stage["stop"]], as_int64(room.ceilings[at]) * room.bucket_weights[at]
        for word in words:
            sums[row[word]] += weights[word]
        for word in words:
            code = row[word]
            saved, sums[code] = saved + _low_spread(low_spreads, as_int64(sums[code])), 0
        saved = max(0, saved - stage["unsplit"])
        stage["saved"], stage["spent"], lead = stage["saved"] + saved, stage["spent"] + len(words), lead - saved
        room.nodes[0] += len(words)
        if lead < 0:
            return False
    return True


@inner
def _sort_stages(stages: Array, order: Array) -> None:
    """Put first the buckets that have saved the most for each word read. Only the speed depends on this."""
    for at in range(len(order)):
        own, place = order[at], at
        while place and (
            float(stages[order[place - 1]]["saved"]) * stages[own]["spent"]
            < float(stages[own]["saved"]) * stages[order[place - 1]]["spent"]
        ):
            order[place], place = order[place - 1], place - 1
        order[place] = own


@entry
def find_partners(
    all_tables: Tables,
    all_scratch: Scratch,
    all_splitter: Splitter,
    all_room: Room,
    first: int,
    seconds: Array,
    bar: Array,
    found: Array,
) -> int:
    """Put in `found` each pair of `first` and one of `seconds` that is better than bar[0], and return their number."""
    tables, scratch = by_reference(all_tables), by_reference(all_scratch)
    splitter, room = by_reference(all_splitter), by_reference(all_room)
    buckets, parts = (
        splitter.buckets[0][: split(splitter, as_int64(0), room.words, first, as_int64(1))],
        splitter.parts[0],
    )
    count, spread = _lay_out(tables, room, parts, buckets)
    lettered = _measure_letters(tables, scratch, room, parts, count)
    # Each term of a spread is rounded, which the number of words allows for.
    needed = (spread - bar[0]["spread"]) // _unit(tables) - len(room.words)
    for at in range(lettered, count):
        needed -= as_int64(room.entropies[at]) * room.bucket_weights[at]

    patterns, letter_sums, hopefuls, hopeful_count = tables.letters.patterns, room.letter_sums, room.hopefuls, 0
    for second in seconds:
        most = 0
        for pattern in patterns[second]:
            most += letter_sums[pattern]
        hopefuls[hopeful_count] = second
        hopeful_count += most >= needed

    room.nodes[0] += len(seconds) + lettered * (len(letter_sums) + hopeful_count)
    tried = kept = 0
    for second in hopefuls[:hopeful_count]:
        lead = _set_ceilings(room, patterns[second], lettered) - needed
        if lead < 0:
            continue
        tried += 1
        if tried % _SORTED_EVERY == 0:
            _sort_stages(room.stages, room.order[:count])
        if _keeps_up(room, parts, tables.by_guess[second], count, lead):
            found[kept]["first"], found[kept]["second"] = first, second
            measure(tables, splitter, room.weights, room.sums, buckets, found[kept])
            room.nodes[0] += len(room.words)
            kept += is_better(found[kept], bar[0])
    return kept
