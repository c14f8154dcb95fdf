"""Which guesses the search tries for a set of words, and in what order.

A guess that splits n words into k buckets cannot total less than its *floor*, 3n - k, or one less if it can win: it
is played n times, and a bucket of c words then takes at least 2c - 1 more.

A *trial* is one integer that sorts by promise: from the top, an estimate of the guess's total, its floor, the guess.
"""

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.breadth import EVERY_GUESS
from generator.analysis.kernels.jit import inner
from generator.analysis.kernels.lanes import LANES, MASK_BITS, lowest_bit, mask_at_most
from generator.analysis.kernels.scores import (
    WORST_SCORE,
    any_legal,
    count_at_most,
    pick_lowest,
    score_by_letters,
    score_by_pairs,
    weigh_buckets,
)
from generator.analysis.kernels.tables import Scratch, Tables

FIELD_BITS = 20
FIELD_MASK = 2**FIELD_BITS - 1
ESTIMATE_UNITS = 16
_MOST_PAIRED_WORDS = 28
_MOST_COUNTABLE_WORDS = 255
# A score is 256 for each step of the floor above 2n - 1, plus the pairs of words that share a bucket.
_STEP = 256
_FLOOR_WEIGHTS = (_STEP, 1, 255)


def estimated_totals(largest: int) -> Array:
    """What a bucket of each size tends to cost, in sixteenths: its floor, and more the bigger it is."""
    size = np.arange(largest + 1)
    return np.maximum(0, ESTIMATE_UNITS * (2 * size - 1) + ESTIMATE_UNITS * size * (size - 1) // (size + 64))


@inner
def _trial(estimate: int, floor: int, guess: int) -> int:
    return (estimate << FIELD_BITS | floor) << FIELD_BITS | guess


@inner
def _sort(trials: Array) -> None:
    """Shell's sort: NumPy's would allocate."""
    gap = len(trials)
    while gap > 1:
        gap = 1 if gap < 16 else gap * 3 // 8
        for at in range(gap, len(trials)):
            trial, slot = trials[at], at
            while slot >= gap and trials[slot - gap] > trial:
                trials[slot] = trials[slot - gap]
                slot -= gap
            trials[slot] = trial


@inner
def _list_by_pairs(tables: Tables, scratch: Scratch, words: Array, pool: int, budget: int, trials: Array) -> int:
    scores, legal, lowest_floor = scratch.scores, scratch.legal, 2 * len(words)
    for start in range(0, len(scores), LANES):
        if any_legal(legal, start):
            score_by_pairs(tables.by_answer, words, start, _FLOOR_WEIGHTS, scores)
            for at in range(start, start + LANES, MASK_BITS):
                perfect = mask_at_most(scores, at, 0) & legal[at // MASK_BITS]
                if perfect:
                    trials[0] = _trial(0, lowest_floor, at + lowest_bit(perfect))
                    return 1
    for answer in words:
        scores[tables.answer_guess[answer]] -= _STEP
    # Guesses whose floor reaches the budget are no use, save one that shows how far off they are.
    useful = count_at_most(scores, legal, max(0, min(WORST_SCORE, (budget - lowest_floor) * _STEP - 1)))
    count = pick_lowest(scores, legal, min(pool, useful + 1), scratch.picks)
    for at in range(count):
        guess = np.int64(scratch.picks[at])
        trials[at] = _trial(np.int64(scores[guess]), lowest_floor + scores[guess] // _STEP, guess)
    return count


@inner
def _list_by_letters(tables: Tables, scratch: Scratch, estimates: Array, words: Array, pool: int, trials: Array) -> int:
    score_by_letters(tables, scratch, words)
    count = pick_lowest(scratch.scores, scratch.legal, pool, scratch.picks)
    next_word = 0
    for at in range(count):
        guess = np.int64(scratch.picks[at])
        while next_word < len(words) - 1 and tables.answer_guess[words[next_word]] < guess:
            next_word += 1
        can_win = tables.answer_guess[words[next_word]] == guess
        following = np.int64(scratch.picks[min(at + 1, count - 1)])
        estimate, buckets, _ = weigh_buckets(
            tables.by_guess, guess, following, words, estimates, scratch.sizes, scratch.codes
        )
        trials[at] = _trial(estimate - can_win * ESTIMATE_UNITS, 3 * len(words) - buckets - can_win, guess)
    return count


@inner
def is_listed_by_floor(count: int, pool: int) -> bool:
    """Few words are ranked by every guess's floor; many, by an estimate for the guesses with the best letters."""
    return count <= (_MOST_COUNTABLE_WORDS if pool == EVERY_GUESS else _MOST_PAIRED_WORDS)


@inner
def list_trials(
    tables: Tables, scratch: Scratch, estimates: Array, words: Array, pool: int, budget: int, trials: Array
) -> int:
    """Put at most `pool` of the guesses in `scratch.legal` in `trials`, best first, and return their number.

    The caller has checked that no word among `words` splits them perfectly, or all but one pair of them. `budget`
    only cuts off the end of the list, so what the search finds does not depend on it.
    """
    if is_listed_by_floor(len(words), pool):
        count = _list_by_pairs(tables, scratch, words, pool, budget, trials)
    else:
        count = _list_by_letters(tables, scratch, estimates, words, pool, trials)
    _sort(trials[:count])
    return count
