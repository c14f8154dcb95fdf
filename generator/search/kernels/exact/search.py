"""Branch and bound over every guess. rounds.py says which guess is next, and buckets.py which of its buckets.

Each open position has a NODE record. Its `floor` is a lower bound on its total; `budget` is the total to beat, which
falls as better guesses are found; and `lowest` is the least that any guess so far might total.
"""

from typing import Any

from generator.search.kernels.exact.bookmarks import note_fact, note_stop
from generator.search.kernels.exact.buckets import next_bucket, raise_bound
from generator.search.kernels.exact.memory import UNKNOWN, entry_of, name_position, position_in, recall, settle, write
from generator.search.kernels.exact.rounds import BEGUN, SURVEYED, next_trial
from generator.search.kernels.exact.state import GUESS, GUESS_NOT_AVOIDED, TOTAL, Position, Prover, must_stop
from generator.search.kernels.jit import as_int64, inlined, inner, recursive
from generator.search.kernels.recall import IMPOSSIBLE
from generator.search.kernels.shortlist import NO_GUESS, guess_of


@inner
def _begin(prover: Prover, position: Position, node: Any, budget: int, aim: int) -> bool:
    """Set the node up. False if its `floor` and `guess` are the answer already."""
    count, left = len(position.words), position.guesses_left
    name_position(prover, position.words, position.last_guess, position.last_coloring, node)
    node["floor"], node["guess"] = settle(prover.tables, position.words, left)
    if aim == GUESS_NOT_AVOIDED and count > 1:
        node["guess"] = NO_GUESS
    if node["guess"] != NO_GUESS or node["floor"] >= budget:
        return False
    total, guess, _ = recall(prover.memo, node, count, left)
    node["floor"] = max(node["floor"], total)
    # A bookmark's guesses are taken as they are: finding them again could take as long as it first did.
    if guess != NO_GUESS and (aim == TOTAL or (aim == GUESS and prover.run[0]["is_resumed"])):
        node["guess"] = guess
        return False
    # With two guesses left, the first must split the words perfectly.
    node["budget"], node["lowest"] = min(budget, 2 * count + 1) if left == 2 else budget, IMPOSSIBLE
    node["began"], node["grid"], node["most"], node["is_peeled"] = prover.run[0]["work"], position.grid, UNKNOWN, False
    node["round"], node["trials"], node["taken"], node["unsifted"], node["rivals"] = BEGUN, 0, 0, 0, 0
    return bool(node["floor"] < budget)


@inner
def _finish(prover: Prover, position: Position, node: Any, aim: int) -> int:
    total = as_int64(min(IMPOSSIBLE, max(node["floor"], node["lowest"])))
    if position.guesses_left == 2 and total > 2 * len(position.words):
        total = IMPOSSIBLE
    if aim <= GUESS:
        entry = entry_of(total, node["guess"], position.guesses_left, node["most"])
        write(prover.memo, node["slot"], node["check"], entry)
        if prover.run[0]["work"] - node["began"] > prover.tuning.dear_work:
            note_fact(prover, node["slot"], node["check"], entry)
    return total


@inlined
def search_buckets(prover: Prover, position: Position, node: Any) -> None:
    """Raise the open trial's `total` until it is exact or reaches the node's budget, or the search must stop."""
    while not must_stop(prover):
        at, budget = next_bucket(prover, position, node)
        if at < 0:
            break
        bucket = prover.buckets[position.turn, at]
        later = position_in(prover, position, node["grid"], guess_of(node["trial"]), bucket)
        total, best = lowest_total(prover, later, budget, as_int64(TOTAL))
        if not prover.run[0]["is_stopped"]:
            raise_bound(node, bucket, total, best)


@recursive
def lowest_total(prover: Prover, position: Position, budget: int, aim: int) -> tuple[int, int]:
    """The position's total and its guess, or, only if the total is not under `budget`, a lower bound and NO_GUESS.

    Once the run `is_stopped`, the result is meaningless and is not remembered.
    """
    node, run = prover.nodes[position.turn], prover.run[0]
    if not _begin(prover, position, node, budget, aim):
        return node["floor"], node["guess"]
    while next_trial(prover, position, node, aim):
        facts_before = run["facts"]
        search_buckets(prover, position, node)
        if must_stop(prover):
            note_stop(prover, position, node, node["round"] >= SURVEYED and aim <= GUESS)
            return IMPOSSIBLE, NO_GUESS
        node["lowest"] = min(node["lowest"], node["total"])
        if node["total"] < node["budget"]:
            node["budget"], node["guess"] = node["total"], guess_of(node["trial"])
        elif node["round"] >= SURVEYED:
            run["facts"] = facts_before  # The cursor will pass this trial, and the strategy will not need it.
    return _finish(prover, position, node, aim), node["guess"]
