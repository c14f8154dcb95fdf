"""Trying one guess: its total starts at its floor, and rises as its buckets are looked at, the cheapest way first."""

from typing import Any

from generator.analysis.kernels.exact.memory import UNKNOWN, name_position, recall, settle
from generator.analysis.kernels.exact.state import Position, Prover
from generator.analysis.kernels.jit import inner
from generator.analysis.kernels.recall import IMPOSSIBLE
from generator.analysis.kernels.shortlist import NO_GUESS, floor_of, guess_of
from generator.analysis.kernels.split import split

MOST_PAIRED = 64
"""Up to this many words, floors are first found by comparing pairs."""
_MOST_SETTLED = 10
FEWEST_RECALLED = 5
_TRAPS, _PROBES, _SHARES, _WHOLE = range(4)


@inner
def raise_bound(node: Any, bucket: Any, known: Any, bound: int, guess: int) -> None:
    gain = max(0, bound - bucket["bound"])
    node["total"], bucket["bound"] = node["total"] + gain, bucket["bound"] + gain
    bucket["is_exact"], known["guess"] = guess != NO_GUESS, guess


@inner
def open_trial(prover: Prover, position: Position, node: Any, trial: int) -> None:
    """Split the words, and raise the node's `total` by what is known without searching, until it reaches the budget.

    If it stays under, `order` lists the open buckets, the hardest first.
    """
    turn, guess, left = position.turn, guess_of(trial), position.guesses_left - 1
    # Given two more guesses, a pair costs just its floor, which the trial's floor holds already.
    count = split(prover.splitter, turn, position.words, guess, min(3, position.guesses_left))
    buckets, knowns, parts = prover.splitter.buckets[turn], prover.known[turn], prover.splitter.parts[turn]
    node["trial"], node["total"], node["buckets"], node["step"], node["bucket"] = trial, floor_of(trial), 0, _TRAPS, -1
    prover.run[0]["work"] += 16 * len(position.words)
    for at in range(count):
        size = buckets[at]["size"]
        least = max(3 * size - node["most"], prover.least[turn, size] if node["is_peeled"] else 0)
        raise_bound(node, buckets[at], knowns[at], least, NO_GUESS)
        knowns[at]["most"] = UNKNOWN
    for at in range(count if node["total"] < node["budget"] else 0):
        if buckets[at]["size"] >= FEWEST_RECALLED:
            words = parts[buckets[at]["start"] :][: buckets[at]["size"]]
            name_position(prover, words, guess, buckets[at]["coloring"], knowns[at])
    for at in range(count):
        bucket, known = buckets[at], knowns[at]
        if node["total"] >= node["budget"]:
            return
        if bucket["size"] >= FEWEST_RECALLED:
            total, best, known["most"] = recall(prover.memo, known, bucket["size"], left)
            raise_bound(node, bucket, known, total, best)
    for at in range(count):
        bucket, known = buckets[at], knowns[at]
        if node["total"] >= node["budget"]:
            return
        if bucket["size"] <= _MOST_SETTLED and known["most"] == UNKNOWN and not bucket["is_exact"]:
            words = parts[bucket["start"] :][: bucket["size"]]
            total, best = settle(prover.tables, prover.splitter.sizes, words, left)
            raise_bound(node, bucket, known, total, best)
        if not bucket["is_exact"]:
            excess = prover.estimates.by_size[bucket["size"]] * prover.estimates.by_coloring[bucket["coloring"]]
            known["excess"], place = excess, node["buckets"]
            while place and knowns[knowns[place - 1]["order"]]["excess"] < excess:
                knowns[place]["order"], place = knowns[place - 1]["order"], place - 1
            knowns[place]["order"], node["buckets"] = at, node["buckets"] + 1


@inner
def _may_be_a_trap(coloring: int, length: int) -> bool:
    """With all but two letters known, as in _IGHT, hard mode leaves little room to tell the words apart."""
    colored = 0
    while coloring:
        colored += coloring % 3 > 0
        coloring //= 3
    return colored >= length - 2


@inner
def next_bucket(prover: Prover, position: Position, node: Any) -> tuple[int, int]:
    """The bucket to search next, and its budget; or -1 once the trial's total is exact or reaches the node's budget."""
    buckets, knowns = prover.splitter.buckets[position.turn], prover.known[position.turn]
    while node["total"] < node["budget"] and node["step"] <= _WHOLE:
        node["bucket"] += 1
        if node["bucket"] >= node["buckets"]:
            node["step"], node["bucket"] = node["step"] + 1, -1
            continue
        at = knowns[node["bucket"]]["order"]
        bucket, size = buckets[at], buckets[at]["size"]
        if bucket["is_exact"]:
            continue
        whole = min(IMPOSSIBLE, bucket["bound"] + node["budget"] - node["total"])
        if node["budget"] == IMPOSSIBLE:
            whole = IMPOSSIBLE
        if node["step"] == _TRAPS:
            length = prover.tables.letters.tiles.shape[1]
            if prover.hard and size >= position.guesses_left and _may_be_a_trap(bucket["coloring"], length):
                return at, whole
        elif node["step"] == _PROBES:
            # A budget so low only raises the bound to the lowest floor of any guess.
            if knowns[at]["most"] == UNKNOWN and size <= MOST_PAIRED and whole < IMPOSSIBLE:
                return at, bucket["bound"] + 1 + (bucket["bound"] < 2 * size and whole > 2 * size)
        elif node["step"] == _WHOLE:
            return at, whole
    return -1, 0
