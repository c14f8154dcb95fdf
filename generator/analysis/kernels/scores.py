"""Two quick ways to score every guess against a set of words, and a way to pick the lowest scores."""

import numpy as np

from generator.analysis.bits import ONE, WEIGHT_ONE, Array
from generator.analysis.kernels import lanes
from generator.analysis.kernels.jit import as_int64, inner
from generator.analysis.kernels.lanes import CACHE_LINE, LANES, MASK_BITS
from generator.analysis.kernels.tables import Scratch, Tables
from generator.analysis.kernels.tallies import weight_log_weight
from generator.analysis.letters import SLOT_GROUP, Letters

_PICKS_AHEAD = 3
_GUESSES_AHEAD = 512
WORST_SCORE = 2**16 - 1
LETTER_UNITS = 2**11
"""Units a bit in `score_by_letters`. Ten tiles give under 16 bits, so a sum fits a score."""


@inner
def any_legal(legal: Array, start: int) -> bool:
    """Whether any of the LANES guesses from `start` may be played."""
    found = legal[start // MASK_BITS]
    for later in range(1, LANES // MASK_BITS):
        found |= legal[start // MASK_BITS + later]
    return bool(found)


@inner
def score_by_pairs(by_answer: Array, words: Array, start: int, weights: tuple[int, int, int], scores: Array) -> None:
    """Score the LANES guesses from `start` by comparing the colorings of every two of at most 255 words.

    Call a word's *mates* the earlier words in its bucket. A guess's *repeats* are the words that have a mate: n minus
    its number of buckets. Its *crowding* is the sum of every word's mates, each counted up to a cap, and stops at 255.
    `weights` holds the weight of repeats, the weight of crowding, and that cap.
    """
    stride = by_answer.shape[1]
    repeats, crowding = lanes.zeros(), lanes.zeros()
    for later in range(len(words)):
        # The processor cannot follow this many rows by itself.
        for ahead in range(_GUESSES_AHEAD, _GUESSES_AHEAD + LANES, CACHE_LINE // by_answer.itemsize):
            lanes.prefetch(by_answer, words[later] * stride + start + ahead)
        own = lanes.load(by_answer, words[later] * stride + start)
        mates = lanes.zeros()
        for earlier in range(later):
            mates = lanes.count_equal(mates, own, lanes.load(by_answer, words[earlier] * stride + start))
        repeats = lanes.add_capped(repeats, mates, 1)
        crowding = lanes.add_capped(crowding, mates, weights[2])
    lanes.store_weighted(scores, start, repeats, weights[0], crowding, weights[1])


@inner
def _spread_of(n_log_n: Array, amount: int) -> int:
    """Of one bucket. A list with weights is given an empty table."""
    return as_int64(n_log_n[amount]) if len(n_log_n) else weight_log_weight(amount)


@inner
def _measure_letters(letters: Letters, scratch: Scratch, count: int, n_log_n: Array) -> None:
    """Turn `pattern_counts`, of `count` words or weight, into the entropy of each pattern's tiles, rounded up."""
    sizes, places_held, holders = scratch.sizes, scratch.codes, scratch.picks
    unsplit, unit = _spread_of(n_log_n, count), count * ((ONE if len(n_log_n) else WEIGHT_ONE) // LETTER_UNITS)
    for letter in range(1, len(letters.first_pattern) - 1):
        first, stop = letters.first_pattern[letter], letters.first_pattern[letter + 1]
        kinds, lacking = 0, count
        for pattern in range(first, stop):
            if scratch.pattern_counts[pattern]:
                places_held[kinds], holders[kinds] = letters.pattern_places[pattern], scratch.pattern_counts[pattern]
                kinds, lacking = kinds + 1, lacking - holders[kinds]
                scratch.pattern_counts[pattern] = 0
        spread_of_lacking = _spread_of(n_log_n, lacking)
        for pattern in range(first, stop):
            codes, spread = letters.codes[letters.pattern_places[pattern]], spread_of_lacking
            for kind in range(kinds):
                sizes[codes[places_held[kind]]] += holders[kind]
            for kind in range(kinds):
                size = as_int64(sizes[codes[places_held[kind]]])
                spread += _spread_of(n_log_n, size) if size else 0
                sizes[codes[places_held[kind]]] = 0
            scratch.pattern_bits[pattern] = max(0, unsplit - spread) // unit + 1


@inner
def score_by_letters(tables: Tables, scratch: Scratch, words: Array) -> None:
    """Score each legal guess as WORST_SCORE minus an upper bound on its bits.

    A coloring is the joint outcome of the guess's letters, and a joint entropy is at most the sum of its parts'.
    """
    patterns, pattern_bits = tables.letters.patterns, scratch.pattern_bits
    count, is_weighted = 0, len(tables.weights) > 0
    for answer in words:
        weight = tables.weights[answer] if is_weighted else 1
        count += weight
        for slot in range(patterns.shape[1]):
            scratch.pattern_counts[patterns[tables.answer_guess[answer], slot]] += weight
    _measure_letters(tables.letters, scratch, count, tables.n_log_n[: 0 if is_weighted else len(tables.n_log_n)])
    # A loop of fixed length is unrolled, which makes this three times as fast.
    for first_slot in range(0, patterns.shape[1], SLOT_GROUP):
        for at in range(len(scratch.legal)):
            legal = scratch.legal[at]
            while legal:
                guess = np.uint32(at * MASK_BITS + lanes.lowest_bit(legal))
                legal = lanes.without_lowest_bit(legal)
                score = as_int64(scratch.scores[guess] if first_slot else WORST_SCORE)
                for slot in range(SLOT_GROUP):
                    score -= pattern_bits[patterns[guess, np.uint64(first_slot + slot)]]
                scratch.scores[guess] = score


@inner
def count_at_most(scores: Array, legal: Array, limit: int) -> int:
    count = 0
    for at in range(len(legal)):
        count += lanes.count_bits(lanes.mask_at_most(scores, at * MASK_BITS, limit) & legal[at])
    return count


@inner
def pick_at_most(scores: Array, legal: Array, start: int, stop: int, limit: int, picks: Array) -> int:
    """Put the legal guesses from `start` to `stop` that score at most `limit` in `picks`, and return their number."""
    count = 0
    for first in range(start, stop, MASK_BITS):
        found = lanes.mask_at_most(scores, first, limit) & legal[first // MASK_BITS]
        while found:
            picks[count] = first + lanes.lowest_bit(found)
            found = lanes.without_lowest_bit(found)
            count += 1
    return count


@inner
def pick_lowest(scores: Array, legal: Array, wanted: int, accepted: int, highest: int, picks: Array) -> int:
    """Put the `wanted` legal guesses with the lowest scores in `picks`, or up to `accepted` if that is quicker.

    Returns how many there are. No score is above `highest`, and ties go to the earlier guess. The cut-off is found by
    bisection, which reads 64 scores an instruction.
    """
    low, high, under_low = 0, highest, 0
    count = count_at_most(scores, legal, high)
    while low < high and count > accepted:
        middle = (low + high) >> 1
        found = count_at_most(scores, legal, middle)
        if found < wanted:
            low, under_low = middle + 1, found
        else:
            high, count = middle, found
    if count <= accepted:
        return pick_at_most(scores, legal, 0, len(scores), high, picks)
    count, ties_wanted = 0, wanted - under_low
    for guess in picks[: pick_at_most(scores, legal, 0, len(scores), low, picks)]:
        ties_wanted -= scores[guess] == low
        if scores[guess] < low or ties_wanted >= 0:
            picks[count] = guess
            count += 1
    return count


@inner
def count_buckets(by_guess: Array, picks: Array, at: int, words: Array, sizes: Array, codes: Array) -> int:
    """Count the buckets of picks[at] into `sizes`, list their colorings in `codes`, and return their number.

    The caller clears those sizes. Waiting for memory is most of the cost, so a later pick is fetched meanwhile.
    """
    row, later_row = by_guess[picks[at]], by_guess[picks[min(at + _PICKS_AHEAD, len(picks) - 1)]]
    for slot in range(len(words)):
        lanes.prefetch(later_row, words[slot])
        codes[slot] = row[words[slot]]
    buckets = np.uint64(0)
    for code in codes[: len(words)]:
        codes[buckets] = code
        buckets += np.uint64(sizes[code] == 0)
        sizes[code] += 1
    return as_int64(buckets)
