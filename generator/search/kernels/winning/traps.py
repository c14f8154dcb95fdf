"""What a search learns from its losses.

A *trap* is some words and some clues, such that no guesses that obey the clues win all the words in time. More words or
more clues cannot help, so one turn earlier it rules out every guess that keeps those words together and shows those
clues. Each loss is cut down to a small trap, since a smaller one rules out more guesses, in more positions.
"""

from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.jit import as_int64, inlined, inner
from generator.search.kernels.lanes import MASK_BITS, SET_MASKS, count_bits, differ_within
from generator.search.kernels.position import is_marked, list_marked
from generator.search.kernels.tables import ANY_GUESS, Tables
from generator.search.kernels.winning.sets import (
    Sets,
    keep_shared,
    keep_telling,
    mark,
    mark_obeying,
    next_marked,
    nodes_a_set,
    set_in,
)

_NODES_A_PAIR = 30


class Traps(NamedTuple):
    """Those of one search. K is one more than the most guesses left, which index the rows."""

    room: int
    """For traps in a row. A new one takes the place of the oldest."""
    counts: Array
    """[K] how many have been found."""
    members: Array
    """[K, any] the traps' sets of words, by their places in `words`. After them comes the set *in hand*."""
    spared: Array
    """[K, any] the sets of guesses that they do not rule out."""
    within: Array
    """[K, room] the traps among the words of the open position that has one more guess left."""
    within_counts: Array
    words: Array
    """[A] the search's words."""
    places: Array
    """[A] each one's place among them."""
    masks: Array
    """[1] those of a set of words."""
    core: Array
    """[A] the words of the trap being made."""
    pair: Array
    spare: Array
    """Room for two sets of guesses."""


def make_traps(tables: Tables, rows: int, room: int) -> Traps:
    answers, masks = len(tables.answer_guess), tables.holding.shape[1]
    return Traps(
        room,
        counts=np.zeros(rows, np.int64),
        members=np.empty((rows, (room + 1) * (answers // MASK_BITS + SET_MASKS)), np.uint64),
        spared=np.empty((rows, room * masks), np.uint64),
        within=np.empty((rows, room), np.int64),
        within_counts=np.zeros(rows, np.int64),
        words=np.empty(answers, np.uint32),
        places=np.empty(answers, np.uint32),
        masks=np.zeros(1, np.int64),
        core=np.empty(answers, np.uint32),
        pair=np.empty(2, np.uint32),
        spare=np.empty(2 * masks, np.uint64),
    )


@inner
def forget_traps(traps: Traps, words: Array) -> None:
    """Begin a search of these words."""
    traps.masks[0] = -(-len(words) // (MASK_BITS * SET_MASKS)) * SET_MASKS
    for left in range(len(traps.counts)):
        traps.counts[left] = 0
    for place in range(len(words)):
        traps.words[place], traps.places[words[place]] = words[place], place


@inlined
def _members_of(traps: Traps, left: int, trap: int) -> Array:
    return traps.members[left, trap * traps.masks[0] : (trap + 1) * traps.masks[0]]


@inner
def _mark_words(traps: Traps, words: Array, members: Array) -> None:
    for at in range(len(members)):
        members[at] = 0
    for answer in words:
        mark(members, as_int64(traps.places[answer]))


@inner
def _is_part(members: Array, masks: int, trap: int, whole: int) -> bool:
    for at in range(0, masks, SET_MASKS):
        if differ_within(members, whole * masks + at, trap * masks + at, trap * masks + at):
            return False
    return True


@inner
def rule_out(sets: Sets, traps: Traps, words: Array, left: int, kept: Array) -> int:
    """Drop the guesses that lead to a known trap of `left` guesses among the words. Returns the nodes spent."""
    members, masks, within, spared = traps.members[left], traps.masks[0], traps.within[left], traps.spared[left]
    _mark_words(traps, words, _members_of(traps, left, traps.room))
    count, known, room = 0, min(traps.counts[left], traps.room), traps.room
    for trap in range(known):
        if _is_part(members, masks, trap, room):
            within[count], count = trap, count + 1
            keep_shared(set_in(sets, spared, trap), kept)
    traps.within_counts[left] = count
    return as_int64(known // 2 + count * nodes_a_set(sets))


@inner
def rule_out_newest(sets: Sets, traps: Traps, left: int, kept: Array) -> None:
    """After `rule_out`, for a trap that was found among the same words."""
    trap = (traps.counts[left] - 1) % traps.room
    keep_shared(set_in(sets, traps.spared[left], trap), kept)
    if traps.within_counts[left] < traps.room:
        traps.within[left, traps.within_counts[left]] = trap
        traps.within_counts[left] += 1


@inner
def add_trap(sets: Sets, traps: Traps, words: Array, clues: Array, left: int) -> int:
    """Returns the nodes spent."""
    trap = traps.counts[left] % traps.room
    traps.counts[left] += 1
    _mark_words(traps, words, _members_of(traps, left, trap))
    spared, showing = set_in(sets, traps.spared[left], trap), set_in(sets, traps.spare, as_int64(1))
    mark_obeying(sets, as_int64(ANY_GUESS), clues, showing)
    mark_obeying(sets, as_int64(ANY_GUESS), clues, spared)
    keep_telling(sets, words, spared)
    for at in range(len(spared)):
        spared[at] |= ~showing[at]
    return (_NODES_A_PAIR // 2 + 2 * nodes_a_set(sets)) * (len(words) + len(clues))


@inner
def _add_with_fewest_clues(sets: Sets, traps: Traps, words: Array, clues: Array, left: int, escapes: Array) -> int:
    """The trap keeps enough of the clues to forbid all the `escapes`. Those of places go first, as the rarest."""
    legal, count = set_in(sets, traps.spare, as_int64(1)), len(clues)
    for parity in range(2):
        for at in range(count - 1, -1, -1):
            if clues[at] % 2 == parity:
                clues[at], clues[count - 1] = clues[count - 1], clues[at]
                mark_obeying(sets, as_int64(ANY_GUESS), clues[: count - 1], legal)
                count -= not keep_shared(escapes, legal)
    return len(clues) ** 2 * nodes_a_set(sets) // 2 + add_trap(sets, traps, words, clues[:count], left)


@inner
def _keep_perfect(sets: Sets, pair: Array, words: Array, kept: Array) -> int:
    """Keep the guesses that give each word its own bucket. Returns the place of the word that leaves none, if any."""
    for later in range(1, len(words)):
        for earlier in range(later):
            pair[0], pair[1] = words[earlier], words[later]
            if not keep_telling(sets, pair, kept):
                return later
    return len(words)


@inner
def tell_apart(sets: Sets, traps: Traps, words: Array, clues: Array, among: int) -> tuple[int, int]:
    """The first guess that gives each word its own bucket, or else -1 and a new trap; and the nodes spent."""
    kept, core = set_in(sets, traps.spare, as_int64(0)), traps.core
    a_pair = _NODES_A_PAIR + 6 * nodes_a_set(sets)
    mark_obeying(sets, among, clues, kept)
    last = _keep_perfect(sets, traps.pair, words, kept)
    nodes = a_pair * last * (last + 1) // 2
    if last == len(words):
        return as_int64(sets.guesses[next_marked(kept, as_int64(0))]), nodes
    for at in range(last + 1):
        core[at] = words[at]
    # The word that left no guess is needed. With it in front, some of the others may not be.
    needed = 0
    while needed < last > 2:
        core[needed], core[last] = core[last], core[needed]
        mark_obeying(sets, among, clues, kept)
        needed, last = needed + 1, _keep_perfect(sets, traps.pair, core[: last + 1], kept)
        nodes += a_pair * last * (last + 1) // 2
    mark_obeying(sets, as_int64(ANY_GUESS), clues[:0], kept)
    _keep_perfect(sets, traps.pair, core[: last + 1], kept)
    nodes += a_pair * last * (last + 1) // 2
    return -1, nodes + _add_with_fewest_clues(sets, traps, core[: last + 1], clues, as_int64(2), kept)


@inner
def _cheapest_against(sets: Sets, traps: Traps, left: int, column: int) -> int:
    """Of the traps that rule out a guess, the one that adds fewest words to those in hand; or -1."""
    cheapest, fewest, in_hand = -1, len(traps.words) + 1, _members_of(traps, left, traps.room)
    for trap in traps.within[left, : traps.within_counts[left]]:
        if not is_marked(set_in(sets, traps.spared[left], trap), column):
            members, added = _members_of(traps, left, trap), 0
            for at in range(len(members)):
                added += count_bits(members[at] & ~in_hand[at])
            if added < fewest:
                cheapest, fewest = trap, added
    return cheapest


@inner
def explain_loss(sets: Sets, traps: Traps, words: Array, clues: Array, left: int) -> int:
    """Add a trap for words whose every guess is ruled out: those of enough traps to do that. Returns the nodes spent.

    A guess that keeps all of them together gains nothing, and so needs no trap.
    """
    later, kept = left - 1, set_in(sets, traps.spare, as_int64(0))
    in_hand, nodes = _members_of(traps, later, traps.room), 0
    _mark_words(traps, words[:0], in_hand)
    mark_obeying(sets, as_int64(ANY_GUESS), clues, kept)
    is_open = keep_telling(sets, words, kept)
    while is_open:
        trap = _cheapest_against(sets, traps, later, next_marked(kept, as_int64(0)))
        if trap < 0:  # It has been forgotten.
            return nodes + add_trap(sets, traps, words, clues, left)
        for at in range(len(in_hand)):
            in_hand[at] |= _members_of(traps, later, trap)[at]
        is_open = keep_shared(set_in(sets, traps.spared[later], trap), kept)
        nodes += 2 * traps.within_counts[later] + nodes_a_set(sets)
    core = traps.core[: list_marked(in_hand, traps.core)]
    for at in range(len(core)):
        core[at] = traps.words[core[at]]
    mark_obeying(sets, as_int64(ANY_GUESS), clues[:0], kept)
    keep_telling(sets, core, kept)
    for trap in traps.within[later, : traps.within_counts[later]]:
        if _is_part(traps.members[later], traps.masks[0], trap, traps.room):
            keep_shared(set_in(sets, traps.spared[later], trap), kept)
    return nodes + _add_with_fewest_clues(sets, traps, core, clues, left, kept)
