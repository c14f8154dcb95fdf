"""Branch and bound for the lowest total. Start reading at `lowest_total`, at the end.

The value of a position is the best of a shortlist of guesses that depends on the position and the stage alone: not
on the budget, and not on what was searched before. So the memo only saves time. Threads share it, it may forget, and
the results are the same whatever the order of the work.
"""

from typing import Any

from generator.game.bits import Array
from generator.search.budgets import MOST_PAIRED_WORDS, PATIENCE
from generator.search.kernels.jit import as_int64, inlined, inner, recursive
from generator.search.kernels.position import may_be_a_trap
from generator.search.kernels.recall import (
    ALLOWED,
    IMPOSSIBLE,
    SPENT,
    Position,
    Search,
    mark_playable,
    position_in,
    recall,
    remember,
)
from generator.search.kernels.shortlist import (
    NO_GUESS,
    Estimates,
    floor_of,
    guess_of,
    list_by_floors,
    list_by_letters,
    make_heap,
    pop_trial,
)
from generator.search.kernels.split import split

_NODES_A_SHORTLIST = 64


@inner
def _raise_bound(bucket: Any, bound: int, guess: int) -> int:
    """Note what was found out about a bucket, and return what that adds to its parent's total."""
    gain: int = max(0, bound - bucket["bound"])
    bucket["bound"], bucket["is_exact"] = bucket["bound"] + gain, guess != NO_GUESS
    return gain


@inner
def _put_hardest_first(estimates: Estimates, buckets: Array) -> None:
    """If any bucket cannot be won in time it is most likely this one, and then the others need no search."""
    hardest = highest = 0
    for at in range(len(buckets)):
        difficulty = buckets[at]["size"] * estimates.by_coloring[buckets[at]["coloring"]]
        if difficulty > highest:
            hardest, highest = at, difficulty
    if hardest:
        one, other = buckets[0], buckets[hardest]
        one["coloring"], other["coloring"] = other["coloring"], one["coloring"]
        one["start"], other["start"] = other["start"], one["start"]
        one["size"], other["size"] = other["size"], one["size"]
        one["bound"], other["bound"] = other["bound"], one["bound"]


@inlined
def _solve_traps(search: Search, position: Position, guess: int, buckets: Array) -> tuple[int, bool]:
    """Search the buckets that look like traps. Returns what they add, and whether one cannot be won in time.

    There is no budget: a trapped guess does not use up the width, so that must not depend on one.
    """
    stage, length, added = search.stages[position.turn], search.tables.letters.tiles.shape[1], 0
    for bucket in buckets:
        if bucket["size"] >= stage["guesses_left"] and may_be_a_trap(bucket["coloring"], length):
            total, best = lowest_total(search, position_in(search, position.turn, guess, bucket), as_int64(IMPOSSIBLE))
            added += _raise_bound(bucket, total, best)
            if total == IMPOSSIBLE:
                return added, True
    return added, False


@inner
def _recall_buckets(search: Search, position: Position, guess: int, buckets: Array, room: int) -> int:
    """Take what is plain or remembered of each bucket. Returns what that adds, and stops once it fills `room`."""
    added = 0
    for bucket in buckets:
        if added >= room:
            break
        if not bucket["is_exact"]:
            total, best = recall(search, position_in(search, position.turn, guess, bucket), bucket["bound"] - 1)
            added += _raise_bound(bucket, total, best)
    return added


@inlined
def _total_after(search: Search, position: Position, trial: int, budget: int) -> tuple[int, bool]:
    """The total of playing the trial's guess, or a lower bound that reaches `budget`; and whether it meets a trap.

    The total starts at the guess's floor, and rises as the buckets are looked at, in the cheapest ways first.
    """
    stage, guess, total = search.stages[position.turn], guess_of(trial), floor_of(trial)
    search.nodes[SPENT] += len(position.words)
    # Given two more guesses, a pair costs just its floor, which `total` holds already.
    count = split(search.splitter, position.turn, position.words, guess, min(3, stage["guesses_left"]))
    buckets = search.splitter.buckets[position.turn][:count]
    if search.hard:
        _put_hardest_first(search.estimates, buckets)
        added, is_trapped = _solve_traps(search, position, guess, buckets)
        total += added
        if is_trapped:
            return total, True
    total += _recall_buckets(search, position, guess, buckets, budget - total)
    for bucket in buckets:
        if total < budget and not bucket["is_exact"]:
            room = min(bucket["bound"] + budget - total, IMPOSSIBLE)
            found, best = lowest_total(search, position_in(search, position.turn, guess, bucket), room)
            total += _raise_bound(bucket, found, best)
    return total, False


@recursive
def lowest_total(search: Search, position: Position, budget: int) -> tuple[int, int]:
    """The position's total and its guess, or, only if the total is not under `budget`, a lower bound and NO_GUESS.

    Out of nodes, the result is meaningless and is not remembered.
    """
    floor, best_guess = recall(search, position, budget)
    if best_guess != NO_GUESS or floor >= budget:
        return floor, best_guess

    stage, words, trials = search.stages[position.turn], position.words, search.trials[position.turn]
    # A guess with a higher floor tells nothing, or not enough for the last guess.
    highest = 2 * len(words) if stage["guesses_left"] == 2 else 3 * len(words) - 2
    is_by_floor = len(words) <= MOST_PAIRED_WORDS
    wanted = min(stage["pool"], stage["width"] * (1 if is_by_floor and not search.hard else PATIENCE))
    search.nodes[SPENT] += _NODES_A_SHORTLIST * len(words)
    mark_playable(search, position)
    if is_by_floor:
        listed = list_by_floors(search.tables, search.scratch, words, wanted, min(highest, budget - 1), trials)
    else:
        listed = list_by_letters(search.tables, search.scratch, search.estimates, words, stage["pool"], trials)
    make_heap(trials[:listed])

    # The guesses that the budget kept off the list total at least that.
    best, tried = budget if is_by_floor and budget <= highest else IMPOSSIBLE, 0
    for taken in range(min(listed, wanted)):
        trial = pop_trial(trials[: listed - taken])
        if is_by_floor and floor_of(trial) >= budget:
            break
        if floor_of(trial) > highest:
            continue
        total, is_trapped = _total_after(search, position, trial, budget)
        if search.nodes[SPENT] > search.nodes[ALLOWED]:
            return IMPOSSIBLE, NO_GUESS
        best = min(best, total)
        if total < budget:
            best_guess, budget = guess_of(trial), total
        tried += not is_trapped
        if tried == stage["width"]:
            break
    remember(search, position, best, best_guess)
    return best, best_guess
