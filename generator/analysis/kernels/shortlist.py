"""Which guesses the search tries for a set of words, and in what order.

A guess that splits n words into k buckets cannot total less than its *floor*, 3n - k, or one less if it can win: it
is played n times, and a bucket of c words then takes at least 2c - 1 more.

A *trial* is one integer that sorts by promise: from the top, an estimate of the guess's total, its floor, the guess.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.escalation import EVERY_GUESS, GROWTH, MOST_PAIRED_WORDS
from generator.analysis.kernels.jit import as_int64, inner
from generator.analysis.kernels.lanes import LANES
from generator.analysis.kernels.scores import (
    WORST_SCORE,
    any_legal,
    count_at_most,
    count_buckets,
    pick_at_most,
    pick_lowest,
    score_by_letters,
    score_by_pairs,
)
from generator.analysis.kernels.tables import Scratch, Tables

FIELD_BITS = 20
FIELD_MASK: int = 2**FIELD_BITS - 1
NO_GUESS = FIELD_MASK
_FEW_GUESSES_A_WORD = 20
_SPARE_TRIALS = 64
_MOST_COUNTABLE_WORDS = 255
_HIGHEST_ESTIMATE = 2**23 - 1
# A score is 256 for each step of the floor above 2n - 1, plus the pairs of words that share a bucket.
_STEP = 256
_FLOOR_WEIGHTS = (_STEP, 1, 255)


class Estimates(NamedTuple):
    """How far above its floor a bucket's total tends to be: by_size[n] · by_coloring[code], in 1/256 of a guess.

    The excess grows with the bucket, and with each colored tile, because words that share letters are harder to tell
    apart. This only orders the guesses to try; no total rests on it.
    """

    by_size: Array
    by_coloring: Array


@cache
def make_estimates(largest: int, length: int, hard: bool) -> Estimates:
    size = np.arange(largest + 1)
    shades = np.arange(3**length)[:, None] // 3 ** np.arange(length) % 3
    by_coloring = 10.5 * (1 + np.array(GROWTH[hard])[shades] / length).prod(axis=1)
    return Estimates(16 * size * (size - 1) // (size + 64), by_coloring.astype(np.int64))


@inner
def _trial(estimate: int, floor: int, guess: int) -> int:
    return (estimate << FIELD_BITS | floor) << FIELD_BITS | guess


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
def _score_one_by_one(tables: Tables, scratch: Scratch, words: Array) -> int:
    """As `_score_side_by_side`, for when hard mode leaves few guesses."""
    sizes = scratch.sizes
    for guess in scratch.picks[
        : pick_at_most(scratch.scores, scratch.legal, 0, len(scratch.scores), WORST_SCORE, scratch.picks)
    ]:
        repeats = crowding = 0
        for answer in words:
            mates = sizes[tables.by_answer[answer, guess]]
            repeats, crowding = repeats + (mates > 0), crowding + mates
            sizes[tables.by_answer[answer, guess]] = mates + 1
        for answer in words:
            sizes[tables.by_answer[answer, guess]] = 0
        if repeats == 0:
            return as_int64(guess)
        scratch.scores[guess] = _STEP * repeats + min(crowding, 255)
    return NO_GUESS


@inner
def _score_side_by_side(tables: Tables, scratch: Scratch, words: Array) -> int:
    """Score the legal guesses by their floors. The first that splits the words perfectly ends it, and is returned."""
    for start in range(0, len(scratch.scores), LANES):
        if any_legal(scratch.legal, start):
            score_by_pairs(tables.by_answer, words, start, _FLOOR_WEIGHTS, scratch.scores)
            if pick_at_most(scratch.scores, scratch.legal, start, start + LANES, 0, scratch.picks):
                return as_int64(scratch.picks[0])
    return NO_GUESS


@inner
def _list_by_floors(tables: Tables, scratch: Scratch, words: Array, pool: int, budget: int, trials: Array) -> int:
    scores, legal, lowest_floor = scratch.scores, scratch.legal, 2 * len(words)
    if count_at_most(scores, legal, WORST_SCORE) < _FEW_GUESSES_A_WORD * len(words):
        perfect = _score_one_by_one(tables, scratch, words)
    else:
        perfect = _score_side_by_side(tables, scratch, words)
    if perfect != NO_GUESS:
        trials[0] = _trial(0, lowest_floor, perfect)
        return 1
    for answer in words:
        scores[tables.answer_guess[answer]] -= _STEP
    # Guesses whose floor reaches the budget are no use, save one that shows how far off they are.
    useful = count_at_most(scores, legal, max(0, min(WORST_SCORE, (budget - lowest_floor) * _STEP - 1)))
    wanted = min(pool, useful + 1)
    count = pick_lowest(scores, legal, wanted, wanted + _SPARE_TRIALS, len(words) * _STEP, scratch.picks)
    for at in range(count):
        guess = as_int64(scratch.picks[at])
        trials[at] = _trial(as_int64(scores[guess]), lowest_floor + scores[guess] // _STEP, guess)
    return count


@inner
def _list_by_letters(
    tables: Tables, scratch: Scratch, estimates: Estimates, words: Array, pool: int, trials: Array
) -> int:
    score_by_letters(tables, scratch, words)
    count = pick_lowest(scratch.scores, scratch.legal, pool, pool, WORST_SCORE, scratch.picks)
    for at in range(count):
        guess = as_int64(scratch.picks[at])
        buckets = count_buckets(tables.by_guess, scratch.picks[:count], at, words, scratch.sizes, scratch.codes)
        floor, excess = 3 * len(words) - buckets - scratch.sizes[-1], 0  # The last coloring is the win.
        for code in scratch.codes[:buckets]:
            excess += estimates.by_size[scratch.sizes[code]] * estimates.by_coloring[code]
            scratch.sizes[code] = 0
        trials[at] = _trial(min(16 * floor + excess // 16, _HIGHEST_ESTIMATE), floor, guess)
    return count


@inner
def is_listed_by_floor(count: int, pool: int) -> bool:
    """Few words are ranked by every guess's floor; many, by an estimate for the guesses with the best letters."""
    return count <= (_MOST_COUNTABLE_WORDS if pool == EVERY_GUESS else MOST_PAIRED_WORDS)


@inner
def list_trials(
    tables: Tables, scratch: Scratch, estimates: Estimates, words: Array, pool: int, budget: int, trials: Array
) -> int:
    """Make `trials` a heap that begins with the best `pool` guesses in `scratch.legal`, and return its size.

    The caller has checked that no legal word among `words` splits them perfectly, or all but one pair of them. `budget`
    only cuts off the end of the list, so what the search finds does not depend on it.
    """
    if is_listed_by_floor(len(words), pool):
        count = _list_by_floors(tables, scratch, words, pool, budget, trials)
    else:
        count = _list_by_letters(tables, scratch, estimates, words, pool, trials)
    make_heap(trials[:count])
    return count
