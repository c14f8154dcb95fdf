"""Trying one guess: its total starts at its floor, and rises as its buckets are looked at, the cheapest way first."""

from typing import Any

import numpy as np

from generator.search.kernels.exact.floors import first_words
from generator.search.kernels.exact.memory import UNKNOWN, name_position, recall, settle
from generator.search.kernels.exact.state import Position, Prover
from generator.search.kernels.exact.vectors import TILE
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import lowest_bit, without_lowest_bit
from generator.search.kernels.position import may_be_a_trap
from generator.search.kernels.recall import IMPOSSIBLE
from generator.search.kernels.shortlist import FIELD_BITS, FIELD_MASK, NO_GUESS, floor_of, guess_of

FEWEST_RECALLED = 5
UNPLACED = -1
_MOST_SETTLED = 9
_LINK_BITS = 16
"""Enough to count the answers, since MOST_TABLE_BYTES refuses a game with over 36,000."""
_SPARE_ROOM = 3
_FIRST_LOOK, _SHARES, _WHOLE = range(3)


@inner
def raise_bound(node: Any, bucket: Any, bound: int, guess: int) -> None:
    gain = max(0, bound - bucket["bound"])
    node["total"], bucket["bound"], bucket["guess"] = node["total"] + gain, bucket["bound"] + gain, guess


@inner
def _list_buckets(prover: Prover, position: Position, node: Any, trial: int) -> None:
    """List the trial's buckets, and raise the node's `total` by what their sizes alone say.

    A coloring's counter holds its latest word above its size, so each word links to the one before it in its bucket.
    """
    words, turn, row = position.words, position.turn, prover.tables.by_guess[guess_of(trial)]
    codes, counters, earlier = prover.splitter.codes, prover.counters[0], prover.earlier[0]
    for at in range(len(words)):
        codes[at] = row[words[at]]
    for at in range(len(words)):
        earlier[at] = counters[codes[at]]
        counters[codes[at]] = at << _LINK_BITS | (as_int64(earlier[at]) + 1) & (2**_LINK_BITS - 1)
    # Given two more guesses, a pair costs just its floor, which the trial's floor holds already.
    buckets, order, count, smallest = prover.buckets[turn], prover.order[turn], 0, min(3, position.guesses_left)
    for start in range(0, len(words), TILE):
        firsts = first_words(earlier, start, len(words))
        while firsts:
            code, firsts = codes[np.uint64(start + lowest_bit(firsts))], without_lowest_bit(firsts)
            order[np.uint64(count)], counters[code] = as_int64(counters[code]) << _LINK_BITS | code, 0
            count += 1
    kept = 0
    for at in range(count):
        order[np.uint64(kept)], kept = order[at], kept + (order[at] >> _LINK_BITS & (2**_LINK_BITS - 1) >= smallest)
    total, least, estimates = floor_of(trial), prover.least[turn], prover.estimates
    for at in range(kept):
        bucket, size = buckets[at], order[at] >> _LINK_BITS & (2**_LINK_BITS - 1)
        bucket["coloring"], bucket["size"] = order[at] & (2**_LINK_BITS - 1), size
        bucket["last"], bucket["start"] = order[at] >> 2 * _LINK_BITS, UNPLACED
        bucket["bound"] = max(2 * size - 1, 3 * size - node["most"], least[size] if node["is_peeled"] else 0)
        bucket["guess"], bucket["most"], total = NO_GUESS, UNKNOWN, total + bucket["bound"] - (2 * size - 1)
        order[at] = (estimates.by_size[size] * estimates.by_coloring[bucket["coloring"]]) << FIELD_BITS | at
    node["trial"], node["total"], node["buckets"], node["sorted"], node["placed"] = trial, total, kept, 0, 0
    node["step"], node["bucket"] = _FIRST_LOOK, -1
    prover.run[0]["work"] += 8 * len(words) + 256


@inner
def hardest(prover: Prover, position: Position, node: Any, rank: int) -> int:
    """The bucket of this rank. They are first asked for in order, and each is sorted only then."""
    order = prover.order[position.turn]
    if rank == node["sorted"]:
        highest = order[rank]
        for at in range(rank + 1, node["buckets"]):
            highest, order[at] = max(highest, order[at]), min(highest, order[at])
        order[rank], node["sorted"] = highest, rank + 1
    return as_int64(order[rank]) & FIELD_MASK


@inner
def _place(prover: Prover, position: Position, node: Any, bucket: Any) -> None:
    """Put a bucket's words in the turn's `parts`. Settle a small one, and send for the memo's entry of a larger."""
    words, earlier = prover.splitter.parts[position.turn][node["placed"] :][: bucket["size"]], prover.earlier[0]
    bucket["start"], node["placed"], link = node["placed"], node["placed"] + len(words), np.uint32(bucket["last"])
    for at in range(len(words)):
        words[at], link = position.words[link], np.uint32(earlier[link] >> _LINK_BITS)
    if len(words) <= _MOST_SETTLED:
        total, guess = settle(prover.tables, words, position.guesses_left - 1)
        raise_bound(node, bucket, total, guess)
    if len(words) >= FEWEST_RECALLED and bucket["guess"] == NO_GUESS:
        name_position(prover, words, guess_of(node["trial"]), bucket["coloring"], bucket)


@inner
def open_trial(prover: Prover, position: Position, node: Any, trial: int) -> None:
    """Split the words, and raise the node's `total` by what is plain or remembered, until it reaches the budget."""
    _list_buckets(prover, position, node, trial)
    buckets = prover.buckets[position.turn][: node["buckets"]]
    for is_small in (True, False):
        for bucket in buckets:
            if node["total"] < node["budget"] and (bucket["size"] <= _MOST_SETTLED) == is_small:
                _place(prover, position, node, bucket)
    for bucket in buckets:
        if node["total"] < node["budget"] and bucket["size"] >= FEWEST_RECALLED and bucket["guess"] == NO_GUESS:
            total, guess, bucket["most"] = recall(prover.memo, bucket, bucket["size"], position.guesses_left - 1)
            raise_bound(node, bucket, total, guess)


@inner
def _share(prover: Prover, position: Position, rank: int, room: int) -> int:
    """This bucket's part of the room, by estimated excess, if the harder ones that are open make up the rest."""
    order, buckets, excess = prover.order[position.turn], prover.buckets[position.turn], 1
    for harder in order[: rank + 1]:
        excess += (harder >> FIELD_BITS) * (buckets[harder & FIELD_MASK]["guess"] == NO_GUESS)
    return min(room, _SPARE_ROOM + room * as_int64(order[rank] >> FIELD_BITS) // excess)


@inner
def next_bucket(prover: Prover, position: Position, node: Any) -> tuple[int, int]:
    """The bucket to search next, and its budget; or -1 once the trial's total is exact or reaches the node's budget.

    The further a budget is below a bucket's total, the quicker it fails. So with a total to beat, each bucket first
    gives its floor, then its share of the room that is left, and only then its whole total. With none, only a bucket
    that cannot be won in time rules a guess out, so the likely traps go first. Any budgets give the same outcome.
    """
    is_bounded, length = node["budget"] < IMPOSSIBLE, prover.tables.letters.tiles.shape[1]
    while node["total"] < node["budget"] and node["step"] <= _WHOLE:
        node["bucket"] += 1
        if node["bucket"] >= node["buckets"]:
            node["step"], node["bucket"] = node["step"] + 1, -1
            continue
        rank = node["bucket"] if node["step"] == _FIRST_LOOK or not is_bounded else node["buckets"] - 1 - node["bucket"]
        at = hardest(prover, position, node, rank)
        bucket, room = prover.buckets[position.turn, at], node["budget"] - node["total"]
        size, bound = bucket["size"], bucket["bound"]
        if bucket["guess"] != NO_GUESS:
            continue
        if not is_bounded:
            is_trap = prover.hard and size >= position.guesses_left and may_be_a_trap(bucket["coloring"], length)
            if is_trap or node["step"] == _WHOLE:
                return at, IMPOSSIBLE
        elif node["step"] != _FIRST_LOOK:
            return at, bound + (_share(prover, position, rank, room) if node["step"] == _SHARES else room)
        elif bucket["most"] == UNKNOWN and size <= prover.tuning.most_paired:
            return at, min(bound + room, max(bound, 2 * size) + 1)
    return -1, 0
