"""Branch and bound for the lowest total. Start reading at `lowest_total`, at the end.

The value of a position is the best of a shortlist of guesses that depends on the position and the stage alone: not
on the budget, and not on what was searched before. So the memo only saves time. Threads share it, it may forget, and
the results are the same whatever the order of the work. With every guess on the shortlist, the value is the optimum.
"""

from typing import Any

from generator.analysis.bits import Array
from generator.analysis.escalation import EVERY_GUESS, PATIENCE
from generator.analysis.kernels.jit import inlined, inner, recursive
from generator.analysis.kernels.recall import (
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
from generator.analysis.kernels.shortlist import (
    NO_GUESS,
    Estimates,
    floor_of,
    guess_of,
    is_listed_by_floor,
    list_trials,
    pop_trial,
)
from generator.analysis.kernels.split import split
from generator.analysis.kernels.tables import ANY_GUESS

_NODES_A_SHORTLIST = 64


@inlined
def _shortlist(search: Search, position: Position, wanted: int, highest: int, trials: Array) -> int:
    """Make `trials` a heap of the guesses worth trying, and return its size."""
    search.nodes[SPENT] += _NODES_A_SHORTLIST * len(position.words)
    mark_playable(search, position)
    pool = search.stages[position.turn]["pool"]
    return list_trials(search.tables, search.scratch, search.estimates, position.words, pool, wanted, highest, trials)


@inner
def _most_buckets(stage: Any, trials: Array, count: int) -> int:
    """The most buckets, a win counting as two, that any later guess can make of these words or a part of them.

    It is known only where the shortlist was chosen from every guess.
    """
    if stage["pool"] != EVERY_GUESS or stage["among"] != ANY_GUESS:
        return count + 1
    most = 0
    for trial in trials:
        most = max(most, 3 * count - floor_of(trial))
    return most


@inner
def _raise_bound(bucket: Any, bound: int, guess: int) -> int:
    """Note what was found out about a bucket, and return what that adds to its parent's total."""
    gain: int = max(0, bound - bucket["bound"])
    bucket["bound"], bucket["is_exact"] = bucket["bound"] + gain, guess != NO_GUESS
    return gain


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
def _solve_traps(search: Search, position: Position, guess: int, buckets: Array, room: int) -> tuple[int, bool]:
    """Search the buckets that look like traps. Returns what they add, and whether one cannot be won in time.

    A narrow search ignores `room`: a trapped guess does not use up the width, so that must not depend on the budget.
    """
    stage, length, added = search.stages[position.turn], search.tables.letters.tiles.shape[1], 0
    for bucket in buckets:
        if bucket["size"] >= stage["guesses_left"] and _may_be_a_trap(bucket["coloring"], length):
            if stage["pool"] == EVERY_GUESS and added >= room:
                break
            budget = bucket["bound"] + room - added if stage["pool"] == EVERY_GUESS else IMPOSSIBLE
            total, best = lowest_total(search, position_in(search, position.turn, guess, bucket), budget)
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
def _search_buckets(search: Search, position: Position, guess: int, buckets: Array, room: int, is_probe: bool) -> int:
    """As `_recall_buckets`, by searching. A probe only raises each bound to the lowest floor of any guess."""
    added = 0
    for bucket in buckets:
        if added >= room:
            break
        if not bucket["is_exact"]:
            budget = min(bucket["bound"] + room - added, 2 * bucket["size"] + 1 if is_probe else IMPOSSIBLE)
            total, best = lowest_total(search, position_in(search, position.turn, guess, bucket), budget)
            added += _raise_bound(bucket, total, best)
    return added


@inlined
def _total_after(search: Search, position: Position, trial: int, budget: int, most_buckets: int) -> tuple[int, bool]:
    """The total of playing the trial's guess, or a lower bound that reaches `budget`; and whether it meets a trap.

    The total starts at the guess's floor, and rises as the buckets are looked at, in the cheapest ways first.
    """
    stage, guess, total = search.stages[position.turn], guess_of(trial), floor_of(trial)
    search.nodes[SPENT] += len(position.words)
    # Given two more guesses, a pair costs just its floor, which `total` holds already.
    count = split(search.splitter, position.turn, position.words, guess, min(3, stage["guesses_left"]))
    buckets = search.splitter.buckets[position.turn][:count]
    for bucket in buckets:
        total += _raise_bound(bucket, 3 * bucket["size"] - most_buckets, NO_GUESS)
    if search.hard:
        _put_hardest_first(search.estimates, buckets)
        added, is_trapped = _solve_traps(search, position, guess, buckets, budget - total)
        total += added
        if is_trapped:
            return total, True
    total += _recall_buckets(search, position, guess, buckets, budget - total)
    if stage["pool"] == EVERY_GUESS:
        total += _search_buckets(search, position, guess, buckets, budget - total, True)
    return total + _search_buckets(search, position, guess, buckets, budget - total, False), False


@recursive
def lowest_total(search: Search, position: Position, budget: int) -> tuple[int, int]:
    """The position's total and its guess, or, only if the total is not under `budget`, a lower bound and NO_GUESS.

    Out of nodes, the result is meaningless and is not remembered.
    """
    floor, best_guess = recall(search, position, budget)
    if best_guess != NO_GUESS or floor >= budget:
        return floor, best_guess

    stage, count = search.stages[position.turn], len(position.words)
    # A guess with a higher floor tells nothing, or not enough for the last guess.
    highest = 2 * count if stage["guesses_left"] == 2 else 3 * count - 2
    is_by_floor = is_listed_by_floor(count, stage["pool"])
    wanted = min(stage["pool"], stage["width"] * (1 if is_by_floor and not search.hard else PATIENCE))
    trials = search.trials[position.turn]
    trials = trials[: _shortlist(search, position, wanted, min(highest, budget - 1), trials)]
    most_buckets = _most_buckets(stage, trials, count)
    # The guesses that the budget kept off the list total at least that.
    best, tried = budget if is_by_floor and budget <= highest else IMPOSSIBLE, 0
    for taken in range(min(len(trials), wanted)):
        trial = pop_trial(trials[: len(trials) - taken])
        floor = floor_of(trial)
        if floor >= budget and is_by_floor:
            break
        if floor > highest:
            continue
        total, is_trapped = _total_after(search, position, trial, budget, most_buckets)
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
