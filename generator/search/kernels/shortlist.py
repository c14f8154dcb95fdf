"""Which guesses the search tries for a set of words, and in what order.

A guess that splits n words into k buckets cannot total less than its *floor*, 3n - k, or one less if it can win: it
is played n times, and a bucket of c words then takes at least 2c - 1 more. Few words are ranked by every guess's
floor; many, by an estimate for the guesses with the best letters.

A *trial* is one integer that sorts by promise: from the top, an estimate of the guess's total, its floor, the guess.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.search.budgets import GROWTH
from generator.search.kernels import lanes
from generator.search.kernels.block import STEP, fill_block, is_worth_a_block, score_floors, sum_scaled_gains
from generator.search.kernels.counting import count_buckets
from generator.search.kernels.guess_filter import pick_untried, put_first, sift
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import LANES, MASK_BITS
from generator.search.kernels.lookup import as_byte_steps
from generator.search.kernels.scores import pick_lowest, score_by_letters
from generator.search.kernels.tables import Scratch, Tables

FIELD_BITS = 20
FIELD_MASK: int = 2**FIELD_BITS - 1
NO_GUESS = FIELD_MASK
_MOST_COUNTABLE_WORDS = 255
_HIGHEST_ESTIMATE = 2**23 - 1


class Estimates(NamedTuple):
    """How far above its floor a bucket's total tends to be: by_size[n] · by_coloring[code], in 1/256 of a guess.

    The excess grows with the bucket, and with each colored tile, because words that share letters are harder to tell
    apart. This only orders the guesses to try; no total rests on it.
    """

    by_size: Array
    by_coloring: Array
    size_steps: Array
    """For lookup.py, what a word adds to `by_size` by its mates."""
    coloring_steps: Array
    """The same of `by_coloring`, which fits a byte wherever the codes do."""


@cache
def make_estimates(largest: int, length: int, hard: bool) -> Estimates:
    size = np.arange(largest + 1)
    shades = np.arange(3**length)[:, None] // 3 ** np.arange(length) % 3
    by_size = 16 * size * (size - 1) // (size + 64)
    by_coloring = (10.5 * (1 + np.array(GROWTH[hard])[shades] / length).prod(axis=1)).astype(np.int64)
    return Estimates(by_size, by_coloring, as_byte_steps(np.diff(by_size)), as_byte_steps(by_coloring))


@inner
def trial_of(estimate: int, floor: int, guess: int) -> int:
    return (min(estimate, _HIGHEST_ESTIMATE) << FIELD_BITS | floor) << FIELD_BITS | guess


@inner
def guess_of(trial: int) -> int:
    return trial & FIELD_MASK


@inner
def floor_of(trial: int) -> int:
    return trial >> FIELD_BITS & FIELD_MASK


@inner
def _sift_down(heap: Array, slot: int, trial: int) -> None:
    while 2 * slot + 1 < len(heap):
        left = 2 * slot + 1
        child = left + (left + 1 < len(heap) and heap[left + 1] < heap[left])
        if trial < heap[child]:
            break
        heap[slot], slot = heap[child], child
    heap[slot] = trial


@inner
def make_heap(trials: Array) -> None:
    for slot in range(len(trials) // 2 - 1, -1, -1):
        _sift_down(trials, slot, trials[slot])


@inner
def pop_trial(heap: Array) -> int:
    """Take the best trial, leaving a heap that is one shorter. Most are never needed, so they are never sorted."""
    best: int = heap[0]
    if len(heap) > 1:
        _sift_down(heap[:-1], 0, heap[-1])
    return best


@inner
def list_by_floors(tables: Tables, scratch: Scratch, words: Array, wanted: int, highest: int, trials: Array) -> int:
    """The `wanted` best guesses whose floor is at most `highest`, but none past one that is sure to reach its floor.

    Puts them in `trials` and returns their number. The caller has checked that no legal word among `words` splits them
    perfectly. On the way they are kept negated, so that once there are enough a heap has the worst on top.
    """
    least, depth = 2 * len(words) - 1, sift(tables, scratch, words)
    for answer in words:
        put_first(scratch, depth, as_int64(tables.answer_guess[answer]))
    last = trial_of((highest - least + 1) * STEP - 1, highest, NO_GUESS)
    count = level = 0
    while True:
        # Above level 0 no guess can win, so its floor is at least 2n plus its level.
        picked, level = pick_untried(scratch, depth, as_int64(level), max(0, floor_of(last) - least - 1))
        if picked:
            fill_block(tables, scratch, words, scratch.picks[:picked])
            score_floors(scratch, len(words))
        for first in range(0, picked, MASK_BITS):
            found = lanes.mask_at_most(scratch.block_scores, first, last >> 2 * FIELD_BITS)
            while found and first + lanes.lowest_bit(found) < picked:
                lane, found = first + lanes.lowest_bit(found), lanes.without_lowest_bit(found)
                score = as_int64(scratch.block_scores[lane])
                trial = trial_of(score, least + score // STEP, as_int64(scratch.picks[lane]))
                if trial > last:
                    continue
                if count == wanted:
                    _sift_down(trials[:count], as_int64(0), -trial)
                else:
                    trials[count], count = -trial, count + 1
                    make_heap(trials[: count if count == wanted else 0])
                if count == wanted:
                    last = min(last, -trials[0])
                if score % STEP == scratch.block_repeats[lane]:
                    last = min(last, trial)  # It leaves only pairs, and those cost just what the floor counts.
        # What is left of this level comes after the last pick, and its crowding is at least its repeats.
        next_best = trial_of(STEP * (level + 1) + level, least + level + 1, as_int64(scratch.picks[LANES - 1]))
        if picked < LANES or last <= next_best:
            break
    kept = 0
    for at in range(count):
        trials[kept] = trial = -trials[at]
        kept += trial <= last
    return kept


@inner
def _estimated_trial(floor: int, excess: int, guess: int) -> int:
    return trial_of(16 * floor + excess // 16, floor, guess)


@inner
def list_by_letters(
    tables: Tables, scratch: Scratch, estimates: Estimates, words: Array, pool: int, trials: Array
) -> int:
    """The `pool` legal guesses with the best letters, each under its estimated total."""
    score_by_letters(tables, scratch, words)
    picks, listed = scratch.picks[: pick_lowest(scratch, pool, scratch.picks)], 0
    is_countable = len(words) <= _MOST_COUNTABLE_WORDS and scratch.block.itemsize == 1
    while is_countable and is_worth_a_block(len(picks) - listed, len(words)):
        own = picks[listed : listed + LANES]
        fill_block(tables, scratch, words, own)
        sum_scaled_gains(scratch, len(words), estimates.size_steps, estimates.coloring_steps)
        for lane in range(len(own)):
            floor = 2 * len(words) - 1 + scratch.block_scores[lane]
            trials[listed + lane] = _estimated_trial(floor, as_int64(scratch.block_sums[lane]), as_int64(own[lane]))
        listed += len(own)
    sizes, codes, by_size, by_coloring = scratch.sizes, scratch.codes, estimates.by_size, estimates.by_coloring
    for at in range(listed, len(picks)):
        buckets = count_buckets(tables.by_guess, picks, at, words, sizes, codes)
        floor, excess = 3 * len(words) - buckets - sizes[-1], 0  # The last coloring is the win.
        for code in codes[:buckets]:
            excess += by_size[sizes[code]] * by_coloring[code]
            sizes[code] = 0
        trials[at] = _estimated_trial(floor, excess, as_int64(picks[at]))
    return len(picks)
