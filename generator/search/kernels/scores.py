"""A quick score for every guess against a set of words, from its letters, and ways to pick the lowest scores."""

import numpy as np

from generator.game.bits import ONE, WEIGHT_ONE, Array
from generator.game.letters import SLOT_GROUP, Letters
from generator.search.kernels import lanes
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import LANES, MASK_BITS, SHUFFLED
from generator.search.kernels.lookup import Planes, look_up
from generator.search.kernels.tables import Scratch, Tables
from generator.search.kernels.tallies import recalled_spread

_PILES_A_PICK = 3
_ENTRIES_A_SUM = 32
"""Summing one guess's patterns takes as long as looking through this many entries for 64 guesses."""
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
def _spread_of(n_log_n: Array, known: Array, amount: int) -> int:
    """Of one bucket. A list with weights is given an empty table."""
    return as_int64(n_log_n[np.uint64(amount)]) if len(n_log_n) else recalled_spread(known, amount)


@inner
def _mark_wanted(patterns: Array, scratch: Scratch, legal_count: int) -> None:
    """Mark with a 1 in `pattern_bits` the patterns of the legal guesses; or all, if those are many or none."""
    legal, pattern_bits, is_few = scratch.legal, scratch.pattern_bits, 0 < 2 * legal_count < len(scratch.pattern_bits)
    for pattern in range(len(pattern_bits)):
        pattern_bits[pattern] = not is_few
    for at in range(len(legal) if is_few else 0):
        guesses = legal[at]
        while guesses:
            for pattern in patterns[np.uint64(at * MASK_BITS + lanes.lowest_bit(guesses))]:
                pattern_bits[pattern] = 1
            guesses = lanes.without_lowest_bit(guesses)
    pattern_bits[0] = 0


@inner
def _measure_letters(letters: Letters, scratch: Scratch, count: int, n_log_n: Array) -> None:
    """Turn `pattern_counts`, of `count` words or weight, into the entropy of each marked pattern, rounded up."""
    sizes, places_held, holders, wanted = scratch.sizes, scratch.codes, scratch.picks, scratch.wanted
    counts, pattern_bits, known = scratch.pattern_counts, scratch.pattern_bits, scratch.known_spreads
    first_pattern, pattern_places, letter_codes = letters.first_pattern, letters.pattern_places, letters.codes
    unsplit, unit = _spread_of(n_log_n, known, count), count * ((ONE if len(n_log_n) else WEIGHT_ONE) // LETTER_UNITS)
    for letter in range(1, len(first_pattern) - 1):
        kinds, due, lacking = np.uint64(0), np.uint64(0), count
        for pattern in range(first_pattern[letter], first_pattern[letter + 1]):
            places_held[kinds], holders[kinds], wanted[due] = pattern_places[pattern], counts[pattern], pattern
            kinds, lacking = kinds + np.uint64(counts[pattern] > 0), lacking - counts[pattern]
            counts[pattern], due = 0, due + pattern_bits[pattern]
        spread_of_lacking = _spread_of(n_log_n, known, lacking)
        for pattern in wanted[: due if kinds else np.uint64(0)]:
            codes, spread = letter_codes[pattern_places[pattern]], spread_of_lacking
            for kind in range(kinds):
                sizes[codes[places_held[kind]]] += holders[kind]
            for kind in range(kinds):
                code = codes[places_held[kind]]
                spread += _spread_of(n_log_n, known, as_int64(sizes[code]))
                sizes[code] = 0
            # Below 2**53 this is the whole numbers' quotient, and quicker.
            pattern_bits[pattern] = int(max(0, unsplit - spread) / unit) + 1


@inner
def _sum_side_by_side(planes: Planes, scratch: Scratch) -> None:
    ids, first, patterns = planes.ids, planes.first, planes.patterns
    legal, scores, steps, pattern_bits = scratch.legal, scratch.scores, scratch.bits_steps, scratch.pattern_bits
    for plane in range(len(ids)):
        for at in range(first[plane], first[plane + 1]):
            step = pattern_bits[patterns[at]] ^ (
                pattern_bits[patterns[at - SHUFFLED]] if at >= first[plane] + SHUFFLED else 0
            )
            steps[0, at], steps[1, at] = step, step >> 8
    for start in range(0, len(scores), LANES):
        if any_legal(legal, start):
            lanes.store(scores, start, lanes.filled(lanes.load(scores, start), WORST_SCORE))
            for plane in range(len(ids)):
                own, begin, end = lanes.load(ids, plane * len(scores) + start), first[plane], first[plane + 1]
                low, high = (
                    look_up(steps, begin, end, own),
                    look_up(steps, len(patterns) + begin, len(patterns) + end, own),
                )
                lanes.subtract_joined(scores, start, low, high)


@inner
def _sum_one_by_one(patterns: Array, scratch: Scratch) -> None:
    legal, scores, pattern_bits = scratch.legal, scratch.scores, scratch.pattern_bits
    # A loop of fixed length is unrolled, which makes this three times as fast.
    for first_slot in range(0, patterns.shape[1], SLOT_GROUP):
        for at in range(len(legal)):
            guesses = legal[at]
            while guesses:
                guess = np.uint32(at * MASK_BITS + lanes.lowest_bit(guesses))
                guesses = lanes.without_lowest_bit(guesses)
                score = as_int64(scores[guess] if first_slot else WORST_SCORE)
                for slot in range(SLOT_GROUP):
                    score -= pattern_bits[patterns[guess, np.uint64(first_slot + slot)]]
                scores[guess] = score


@inner
def score_by_letters(tables: Tables, scratch: Scratch, words: Array) -> None:
    """Score each legal guess as WORST_SCORE minus an upper bound on its bits.

    A coloring is the joint outcome of the guess's letters, and a joint entropy is at most the sum of its parts'.
    """
    patterns, counts, weights, legal = tables.letters.patterns, scratch.pattern_counts, tables.weights, scratch.legal
    count, is_weighted = 0, len(weights) > 0
    for answer in words:
        weight, guess = weights[answer] if is_weighted else 1, tables.answer_guess[answer]
        count += weight
        for slot in range(patterns.shape[1]):
            counts[patterns[guess, slot]] += weight
    legal_count = masks_in_use = 0
    for at in range(len(legal)):
        legal_count, masks_in_use = legal_count + lanes.count_bits(legal[at]), masks_in_use + (legal[at] != 0)
    _mark_wanted(patterns, scratch, legal_count)
    _measure_letters(tables.letters, scratch, count, tables.n_log_n[: 0 if is_weighted else len(tables.n_log_n)])
    if 0 < masks_in_use * len(tables.planes.patterns) < legal_count * _ENTRIES_A_SUM:
        _sum_side_by_side(tables.planes, scratch)
    else:
        _sum_one_by_one(patterns, scratch)


@inner
def count_marked(guesses: Array) -> int:
    count = 0
    for at in range(len(guesses)):
        count += lanes.count_bits(guesses[at])
    return count


@inner
def pick_at_most(scores: Array, legal: Array, start: int, stop: int, limit: int, picks: Array) -> int:
    """Put the legal guesses from `start` to `stop` that score at most `limit` in `picks`, and return their number."""
    count = 0
    for first in range(start, stop, MASK_BITS):
        found = legal[first // MASK_BITS]
        if found:
            found &= lanes.mask_at_most(scores, first, limit)
        while found:
            picks[count] = first + lanes.lowest_bit(found)
            found = lanes.without_lowest_bit(found)
            count += 1
    return count


@inner
def _cut_off(kept: Array, count: int, wanted: int) -> tuple[int, int]:
    """The lowest score that `wanted` of the first `count` reach, or else WORST_SCORE; and how many are under it."""
    kept[count : count + -count % MASK_BITS] = WORST_SCORE
    low, high, under_low = 0, WORST_SCORE, 0
    while low < high:
        middle, found = (low + high) >> 1, 0
        for start in range(0, count, MASK_BITS):
            found += lanes.count_bits(lanes.mask_at_most(kept, start, middle))
        if found < wanted:
            low, under_low = middle + 1, found
        else:
            high = middle
    return low, under_low


@inner
def pick_lowest(scratch: Scratch, wanted: int, picks: Array) -> int:
    """Put the `wanted` legal guesses with the lowest scores in `picks`, in order, and return their number.

    Ties go to the earlier guess. The scores are first dealt into piles, a few times as many as are wanted. A score that
    the best of `wanted` piles reach is enough, and few other guesses reach it.
    """
    scores, legal, kept = scratch.scores, scratch.legal, scratch.kept
    piles, pile = min(len(legal), _PILES_A_PICK * wanted // MASK_BITS + 1) * MASK_BITS, 0
    kept[:piles] = WORST_SCORE
    for at in range(len(legal)):
        if legal[at]:
            lanes.keep_lower(kept, pile, scores, at * MASK_BITS, legal[at])
            pile = 0 if pile + MASK_BITS == piles else pile + MASK_BITS
    count = pick_at_most(scores, legal, as_int64(0), len(scores), _cut_off(kept, piles, wanted)[0], picks)
    if count <= wanted:
        return count
    for at in range(count):
        kept[at] = scores[picks[at]]
    cut_off, under = _cut_off(kept, count, wanted)
    taken, ties_wanted = np.uint64(0), wanted - under
    for at in range(count):
        picks[taken] = picks[at]
        ties_wanted -= kept[at] == cut_off
        taken += np.uint64((kept[at] < cut_off) | ((kept[at] == cut_off) & (ties_wanted >= 0)))
    return wanted
