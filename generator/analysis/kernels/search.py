"""Branch and bound for the lowest total.

The value of a position is the best of a shortlist of guesses that depends on the position and the stage alone: not
on the budget, and not on what was searched before. So the memo only saves time. Threads share it, it may forget, and
the results are the same whatever the order of the work. With every guess on the shortlist, the value is the optimum.
"""

from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.breadth import EVERY_GUESS, PATIENCE
from generator.analysis.kernels.jit import as_int64, inner, recursive
from generator.analysis.kernels.position import ALL_GRAY, collect_clues, hash_position, mark_legal
from generator.analysis.kernels.shortlist import (
    FIELD_BITS,
    FIELD_MASK,
    NO_GUESS,
    Estimates,
    is_listed_by_floor,
    list_trials,
    pop_trial,
)
from generator.analysis.kernels.split import BOUND, BUCKET_FIELDS, COLORING, IS_EXACT, SIZE, START, split
from generator.analysis.kernels.tables import Scratch, Tables

IMPOSSIBLE = 2**30

STAGE = np.dtype([("guesses_left", "i8"), ("width", "i8"), ("pool", "i8"), ("salt", "i8")])
"""How one turn is searched: `width` guesses are tried, out of `pool`. `salt` keeps unlike stages apart in the memo."""

SPENT, ALLOWED = range(2)
_NODES_A_SHORTLIST = 64
_MOST_SETTLED_OFTEN = 12

# A guess's buckets are visited up to four times, cheapest first, until its total reaches the budget:
_TRAPS = 0  # In hard mode, solve the likely traps. A guess that walks into one does not use up the width.
_RECALL = 1  # Take what is plain or remembered, without searching.
_PROBE = 2  # In an exhaustive search, raise each bound to the bucket's lowest floor.
_FINISH = 3


class Search(NamedTuple):
    """One thread's search. Each level of the recursion takes its lists from the front of the two stacks."""

    hard: bool
    stages: Array
    memo: Array
    """[a power of two, 2] a check and an entry."""
    nodes: Array
    """Nodes spent, and the number after which the search gives up. A node is one word sorted by one guess."""
    estimates: Estimates
    word_stack: Array
    number_stack: Array


@inner
def _settle(tables: Tables, sizes: Array, words: Array, guesses_left: int) -> tuple[int, int]:
    """The total and guess where playing a possible answer is plainly best; otherwise a lower bound and NO_GUESS.

    A perfect split by a possible answer totals 2n - 1. Failing that nothing beats 2n, which a split that leaves one
    pair reaches.
    """
    count = len(words)
    if guesses_left < min(count, 2):
        return IMPOSSIBLE, NO_GUESS
    near_perfect = NO_GUESS
    for candidate in words:
        guess, repeats, seen = as_int64(tables.answer_guess[candidate]), 0, 0
        while seen < count and repeats < 2:
            code = tables.by_guess[guess, words[seen]]
            repeats += sizes[code]
            sizes[code] = 1
            seen += 1
        for at in range(seen):
            sizes[tables.by_guess[guess, words[at]]] = 0
        if repeats == 0:
            return 2 * count - 1, guess
        if repeats == 1 and guesses_left > 2:
            near_perfect = min(near_perfect, guess)
    return 2 * count, near_perfect


@inner
def _memo_key(tables: Tables, search: Search, words: Array, clues: Array, turn: int) -> tuple[int, int]:
    first, second = hash_position(tables.hashes, len(tables.answer_guess), words, clues)
    salt = search.stages[turn]["salt"]
    return (first ^ salt) & (len(search.memo) - 1), second ^ salt


@inner
def _recall(memo: Array, slot: int, check: int, floor: int) -> tuple[int, int]:
    """A total and its guess, or a lower bound and NO_GUESS. An entry torn between two threads fails its check."""
    entry = memo[slot, 1]
    if memo[slot, 0] ^ entry != check:
        return floor, NO_GUESS
    return max(floor, entry >> FIELD_BITS), entry & FIELD_MASK


@inner
def _remember(memo: Array, slot: int, check: int, total: int, guess: int) -> None:
    entry = total << FIELD_BITS | guess
    memo[slot, 0], memo[slot, 1] = check ^ entry, entry


@inner
def _may_be_a_trap(coloring: int, length: int) -> bool:
    """With all but two letters known, as in _IGHT, hard mode leaves little room to tell the words apart."""
    colored = 0
    while coloring:
        colored += coloring % 3 > 0
        coloring //= 3
    return colored >= length - 2


@inner
def _put_hardest_first(estimates: Estimates, buckets: Array) -> None:
    """If any bucket cannot be won in time it is most likely this one, and then the others need no search."""
    hardest = highest = 0
    for at in range(0, len(buckets), BUCKET_FIELDS):
        factor = estimates.by_coloring[buckets[at + COLORING]]
        if buckets[at + SIZE] * factor > highest:
            hardest, highest = at, buckets[at + SIZE] * factor
    for field in range(BUCKET_FIELDS if hardest else 0):
        buckets[field], buckets[hardest + field] = buckets[hardest + field], buckets[field]


@inner
def _raise_bounds(buckets: Array, most_buckets: int) -> int:
    """No guess splits a part into more buckets than the best splits the whole. Returns what that adds to the floor."""
    added = 0
    for at in range(0, len(buckets), BUCKET_FIELDS):
        gain = max(0, 3 * buckets[at + SIZE] - most_buckets - buckets[at + BOUND])
        buckets[at + BOUND] += gain
        added += gain
    return added


@recursive
def lowest_total(
    tables: Tables,
    scratch: Scratch,
    search: Search,
    words: Array,
    last_guess: int,
    last_coloring: int,
    turn: int,
    budget: int,
    parts: Array,
    numbers: Array,
) -> tuple[int, int]:
    """The position's total and its guess, or, only if the total is not under `budget`, a lower bound and NO_GUESS.

    `parts` and `numbers` are the free ends of the stacks. Out of nodes, the result is meaningless and not remembered.
    """
    stage, count, length = search.stages[turn], len(words), tables.letters.tiles.shape[1]
    floor, best_guess = 2 * count - 1, NO_GUESS
    if count <= _MOST_SETTLED_OFTEN or budget > floor:
        floor, best_guess = _settle(tables, scratch.sizes, words, stage["guesses_left"])
        if best_guess != NO_GUESS:
            return floor, best_guess
    binding = last_coloring if search.hard else ALL_GRAY
    clues = scratch.clues[: collect_clues(tables.letters.tiles, last_guess, binding, scratch.clues)]
    slot, check = _memo_key(tables, search, words, clues, turn)
    floor, best_guess = _recall(search.memo, slot, check, floor)
    if best_guess != NO_GUESS or floor >= budget:
        return floor, best_guess

    search.nodes[SPENT] += _NODES_A_SHORTLIST * count
    mark_legal(tables.obeying, clues, scratch.legal)
    trials = numbers[: list_trials(tables, scratch, search.estimates, words, stage["pool"], budget, numbers)]
    buckets = numbers[len(trials) :]
    best, tried, later_guesses = IMPOSSIBLE, 0, stage["guesses_left"] - 1
    is_exhaustive = stage["pool"] == EVERY_GUESS
    most_buckets = 0
    for trial in trials:
        most_buckets = max(most_buckets, 3 * count - (trial >> FIELD_BITS & FIELD_MASK))
    for taken in range(min(len(trials), stage["pool"], PATIENCE * stage["width"])):
        trial = pop_trial(trials[: len(trials) - taken])
        guess, total = trial & FIELD_MASK, trial >> FIELD_BITS & FIELD_MASK
        if total >= budget and is_listed_by_floor(count, stage["pool"]):
            best = min(best, total)
            break
        if total == 3 * count - 1 or (later_guesses == 1 and total > 2 * count):
            continue  # It tells nothing, or not enough for the last guess.
        search.nodes[SPENT] += count
        # Given two more guesses, a pair costs just its floor, which `total` holds already.
        used = split(tables.by_guess[guess], scratch, words, min(3, later_guesses + 1), parts, buckets)

        if is_exhaustive:
            total += _raise_bounds(buckets[:used], most_buckets)
        if search.hard:
            _put_hardest_first(search.estimates, buckets[:used])

        is_trapped = False
        for phase in range(_TRAPS if search.hard else _RECALL, _FINISH + 1):
            for at in range(0, used, BUCKET_FIELDS):
                coloring, size, bound = buckets[at + COLORING], buckets[at + SIZE], buckets[at + BOUND]
                room = budget - total + bound
                if phase == _TRAPS and not (size > later_guesses and _may_be_a_trap(coloring, length)):
                    continue
                if phase == _TRAPS and not is_exhaustive:
                    room = IMPOSSIBLE
                elif total >= budget or (phase == _PROBE and not is_exhaustive):
                    break
                elif buckets[at + IS_EXACT]:
                    continue
                elif phase == _RECALL:
                    room = 0
                elif phase == _PROBE:
                    room = min(room, 2 * size + 1)
                part = parts[buckets[at + START] :][:size]
                found, found_guess = lowest_total(
                    tables, scratch, search, part, guess, coloring, turn + 1, room, parts[count:], buckets[used:]
                )
                buckets[at + BOUND], buckets[at + IS_EXACT] = max(found, bound), found_guess != NO_GUESS
                total += max(found, bound) - bound
                if phase == _TRAPS and found == IMPOSSIBLE:
                    is_trapped = True
                    break

        if search.nodes[SPENT] > search.nodes[ALLOWED]:
            return IMPOSSIBLE, NO_GUESS
        best = min(best, total)
        if total < budget:
            best_guess, budget = guess, total
        tried += not is_trapped
        if tried == stage["width"]:
            break
    _remember(search.memo, slot, check, best, best_guess)
    return best, best_guess
