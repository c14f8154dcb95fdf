"""Showing that openers cannot come under a budget, without finding their totals.

The start of the game is a position like any other, and each opener is a trial there. But the budget never falls, and
every trial's bound is kept.
"""

from generator.game.bits import Array
from generator.search.kernels.exact.buckets import open_trial
from generator.search.kernels.exact.floors import survey
from generator.search.kernels.exact.grid import add_grid, mark_legal
from generator.search.kernels.exact.search import search_buckets
from generator.search.kernels.exact.sieve import sift
from generator.search.kernels.exact.state import Position, Prover
from generator.search.kernels.exact.strategies import NO_LIMIT
from generator.search.kernels.jit import as_int64, entry
from generator.search.kernels.position import ALL_GRAY
from generator.search.kernels.recall import IMPOSSIBLE
from generator.search.kernels.reference import by_reference
from generator.search.kernels.shortlist import trial_of


@entry
def bound_openers(
    bundle: Prover, openers: Array, floors: Array, guesses: int, budget: int, work: int, bounds: Array
) -> int:
    """Raise each opener's bound from its floor until it reaches the budget, or is its total, or has taken `work`.

    It stops early once the openers together have taken that much. Returns how many of the first were searched.
    The others' bounds are true too.
    """
    prover, zero = by_reference(bundle), as_int64(0)
    run, node, words = prover.run[0], prover.nodes[0], prover.words
    for at in range(len(words)):
        words[at] = at
    start = Position(words[0:], zero, as_int64(ALL_GRAY), zero, guesses, zero)
    run["allowed"] = run["grace"] = NO_LIMIT
    mark_legal(prover, start)
    node["grid"] = add_grid(prover, start)
    start = Position(words[0:], zero, as_int64(ALL_GRAY), zero, guesses, node["grid"])
    survey(prover, start, node, node["grid"] > 0)

    node["budget"], node["trials"] = budget, len(openers) * (budget < IMPOSSIBLE)
    for at in range(len(openers)):
        prover.trials[0, at] = trial_of(zero, floors[at], openers[at])
    sift(prover, start, node)

    searched, run["work"] = 0, 0
    for at in range(len(openers)):
        # All that the sieve found counts, even past the budget, so that the bound may do for a higher one too.
        node["budget"] = IMPOSSIBLE
        open_trial(prover, start, node, trial_of(zero, floors[at], openers[at]))
        if run["work"] <= work or at == 0:
            node["budget"], run["allowed"], run["is_stopped"] = budget, run["work"] + work, False
            search_buckets(prover, start, node)
            searched += 1
        bounds[at] = min(node["total"], IMPOSSIBLE)
    return searched
