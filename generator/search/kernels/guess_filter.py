"""A lower bound on every guess's repeats, from a few pairs of words that are much alike.

Two words share a bucket unless the guess holds a letter that tells them apart, and for words that are alike those
letters are few. So the guesses that tell them apart are a union of a few ready sets, a bit a guess. A guess's *level*
is the number of words that it leaves with one of their closest earlier words. Each such word is a repeat, so the level
is at most the repeats.
"""

from typing import Any

import numpy as np

from generator.game.bits import Array
from generator.search.kernels import lanes
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import LANES, MASK_BITS, MASKS_A_BLOCK, SHORT_MASK_BITS
from generator.search.kernels.tables import LEVEL_BITS, Scratch, Tables

_FEWEST_SIFTED = 2 * LANES
"""Fewer guesses are quicker to measure than to sift."""


@inner
def _closest_two(samples: Array, words: Array, later: int) -> tuple[int, int]:
    """The earlier words that most of the sampled guesses leave with this one. The second word has the first twice."""
    best = second = 0
    for earlier in range(later):
        same = lanes.count_same(samples, words[later] * MASK_BITS, words[earlier] * MASK_BITS)
        key = same << LEVEL_BITS | earlier
        best, second = max(best, key), max(second, min(best, key))
    return best % 2**LEVEL_BITS, second % 2**LEVEL_BITS


@inner
def _add_telling(tables: Tables, answer: int, other: int, telling: Array, count: int) -> int:
    """Append where sets of `holding` begin, and return their new number. Called both ways round, it lists all.

    A coloring shows the greens, and how many copies of each letter are matched. So a guess colors two words alike if
    it has neither's letter in a place where they differ, and no more copies of a letter than both have, unless they
    have as many.
    """
    tiles, length, stride = tables.answer_tiles, tables.letters.tiles.shape[1], tables.holding.shape[1]
    at = np.uint64(count)
    for place in range(length):
        letter = as_int64(tiles[np.uint64(answer), place])
        own_places = lanes.short_mask_equal(tiles, answer * SHORT_MASK_BITS, letter)
        other_places = lanes.short_mask_equal(tiles, other * SHORT_MASK_BITS, letter)
        other_copies, differs = lanes.count_bits(other_places), ~as_int64(other_places) >> place & 1
        # If the other word lacks the letter, the set for its copies holds the set for its place.
        telling[at] = 2 * (letter * length + place) * stride
        at += np.uint64(differs & (other_copies > 0))
        telling[at] = (2 * (letter * length + other_copies) + 1) * stride
        at += np.uint64(differs & (lanes.count_bits(own_places) > other_copies))
    return as_int64(at)


@inner
def _in_any(holding: Array, telling: Array, first: int, stop: int, start: int) -> Any:
    found = lanes.zeros()
    for at in range(first, stop):
        lanes.prefetch(holding, telling[at] + start + MASKS_A_BLOCK)
        found = lanes.either(found, lanes.load_bytes(holding, telling[at] + start))
    return found


@inner
def sift(tables: Tables, scratch: Scratch, words: Array) -> int:
    """Give each legal guess a level and mark it as untried. Returns the bits of a level: 0 if the guesses are few."""
    legal, untried, levels, holding = scratch.legal, scratch.untried, scratch.levels, tables.holding
    telling, ends, legal_count = scratch.telling, scratch.telling_ends, 0
    for at in range(len(legal)):
        untried[at] = legal[at]
        legal_count += lanes.count_bits(legal[at])
    if legal_count <= _FEWEST_SIFTED or len(words) < 2:
        return 0
    count, pairs, stop = min(len(words), 2**LEVEL_BITS), 0, as_int64(0)
    for later in range(1, count):
        for earlier in _closest_two(tables.samples, words, later):
            stop = _add_telling(tables, as_int64(words[later]), as_int64(words[earlier]), telling, stop)
            stop = _add_telling(tables, as_int64(words[earlier]), as_int64(words[later]), telling, stop)
            pairs += 1
            ends[pairs] = stop
    for start in range(0, len(untried), MASKS_A_BLOCK):
        depth = 0
        for later in range(1, count if lanes.any_set(lanes.load_bytes(untried, start)) else 0):
            first, middle, last = ends[2 * later - 2], ends[2 * later - 1], ends[2 * later]
            apart = lanes.both(
                _in_any(holding, telling, first, middle, start), _in_any(holding, telling, middle, last, start)
            )
            # Levels are binary numbers, a row a bit, and this adds one to those of the other guesses.
            carry = lanes.differ(apart, lanes.filled(apart, 255))
            for bit in range(depth):
                old = lanes.load_bytes(levels, bit * len(untried) + start)
                lanes.store(levels, bit * len(untried) + start, lanes.differ(old, carry))
                carry = lanes.both(old, carry)
            if later >> depth:
                lanes.store(levels, depth * len(untried) + start, carry)
                depth += 1
    return int(lanes.highest_bit(count - 1) + 1)


@inner
def put_first(scratch: Scratch, depth: int, guess: int) -> None:
    """Lower a guess's level to 0."""
    for bit in range(depth):
        scratch.levels[bit, guess // MASK_BITS] &= ~(np.uint64(1) << np.uint64(guess % MASK_BITS))


@inner
def pick_untried(scratch: Scratch, depth: int, level: int, highest: int) -> tuple[int, int]:
    """Move up to LANES untried guesses to `scratch.picks`, by level from `level` to `highest`, and then in order.

    Returns their number and the level to go on from. If they are fewer than LANES, none is left.
    """
    untried, levels, chosen, picks, count = scratch.untried, scratch.levels, scratch.chosen, scratch.picks, np.uint64(0)
    while level <= min(highest, (1 << depth) - 1):
        for start in range(0, len(untried), MASKS_A_BLOCK):
            found = lanes.load_bytes(untried, start)
            for bit in range(depth):
                own = lanes.load_bytes(levels, bit * len(untried) + start)
                found = lanes.both(found, lanes.differ(own, lanes.filled(own, (level >> bit & 1) - 1)))
            lanes.store(chosen, start, found)
        for start in range(0, len(chosen), MASK_BITS):
            filled = ~lanes.mask_equal(chosen, start, 0)
            while filled:
                at = np.uint64(start + lanes.lowest_bit(filled))
                filled, guesses = lanes.without_lowest_bit(filled), chosen[at]
                while guesses and count < LANES:
                    picks[count] = as_int64(at) * MASK_BITS + lanes.lowest_bit(guesses)
                    guesses, count = lanes.without_lowest_bit(guesses), count + np.uint64(1)
                untried[at] ^= chosen[at] ^ guesses
                if count == LANES:
                    return as_int64(count), level
        level += 1
    return as_int64(count), level
