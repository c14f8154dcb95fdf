"""Sets of guesses, a bit each, among those that are legal where a search begins. Each such guess has a *column*.

A coloring shows which of the guess's clues (see Tables) the answer obeys, and no more. So a guess tells some words
apart just if it obeys a clue that only some of them do, and a few rows of bits settle that for every guess at once.
"""

from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.search.kernels import lanes
from generator.search.kernels.jit import as_int64, inlined, inner
from generator.search.kernels.lanes import MASK_BITS, MASKS_A_BLOCK
from generator.search.kernels.position import is_marked, list_marked, mark_legal
from generator.search.kernels.tables import ANY_GUESS, Scratch, Tables, aligned_zeros

COLUMNS, MASKS = range(2)
_COLUMNS_A_NODE = 512


class Sets(NamedTuple):
    shape: Array
    """The COLUMNS in use, and the MASKS of a set, which are whole blocks of lanes."""
    guesses: Array
    """[G] each column's guess."""
    columns: Array
    """[G] each legal guess's column."""
    obeying: Array
    """As in Tables, but one set straight after another."""
    word_clues: Array
    """[A, 2L] the clues that each word of the search obeys."""
    holders: Array
    """A counter a clue, zero between uses."""
    telling: Array
    """Room for a list of clues."""


def make_sets(tables: Tables) -> Sets:
    (answers, guesses), length = tables.by_answer.shape, tables.letters.tiles.shape[1]
    return Sets(
        shape=np.zeros(2, np.int64),
        guesses=np.empty(guesses, np.uint32),
        columns=np.empty(guesses, np.uint32),
        obeying=aligned_zeros((tables.holding.size,), np.uint64),
        word_clues=np.empty((answers, 2 * length), np.uint32),
        holders=np.zeros(len(tables.obeying), np.uint32),
        telling=np.empty(len(tables.obeying) + 1, np.uint32),
    )


@inlined
def set_in(sets: Sets, array: Array, at: int) -> Array:
    """One of the sets that follow each other in `array`."""
    return array[at * sets.shape[MASKS] : (at + 1) * sets.shape[MASKS]]


@inner
def nodes_a_set(sets: Sets) -> int:
    """What reading one costs. It goes by columns, since the size of a block depends on the machine."""
    return as_int64(2 + sets.shape[COLUMNS] // _COLUMNS_A_NODE)


@inner
def mark(members: Array, member: int) -> None:
    members[member // MASK_BITS] |= np.uint64(1) << np.uint64(member % MASK_BITS)


@inner
def next_marked(members: Array, start: int) -> int:
    """The first member from `start` on, or -1."""
    wanted = ~np.uint64(0) << np.uint64(start % MASK_BITS)
    for at in range(start // MASK_BITS, len(members)):
        if members[at] & wanted:
            return as_int64(at * MASK_BITS + lanes.lowest_bit(members[at] & wanted))
        wanted = ~np.uint64(0)
    return -1


@inner
def _list_clues(tiles: Array, clues: Array) -> None:
    """All that one word obeys."""
    for place in range(len(tiles)):
        copies = 0
        for earlier in range(place):
            copies += tiles[earlier] == tiles[place]
        clues[2 * place] = 2 * (tiles[place] * len(tiles) + place)
        clues[2 * place + 1] = 2 * (tiles[place] * len(tiles) + copies) + 1


@inner
def open_sets(tables: Tables, scratch: Scratch, sets: Sets, words: Array, clues: Array, among: int) -> None:
    """Give columns to the guesses that obey `clues`. The set `among` is as it is for these words."""
    tiles, obeying, own = tables.letters.tiles, sets.obeying, sets.telling[: sets.word_clues.shape[1]]
    mark_legal(tables, as_int64(ANY_GUESS), clues, words, scratch.legal)
    count = list_marked(scratch.legal, sets.guesses)
    masks = -(-count // (MASK_BITS * MASKS_A_BLOCK)) * MASKS_A_BLOCK
    sets.shape[COLUMNS], sets.shape[MASKS] = count, masks
    for at in range(len(tables.obeying) * masks):
        obeying[at] = 0
    mark_legal(tables, among, clues, words, scratch.legal)
    for column in range(count):
        guess, at = as_int64(sets.guesses[column]), column // MASK_BITS
        sets.columns[guess], bit = column, np.uint64(1) << np.uint64(column % MASK_BITS)
        _list_clues(tiles[guess], own)
        for clue in own:
            obeying[clue * masks + at] |= bit
        obeying[ANY_GUESS * masks + at] |= bit
        if is_marked(scratch.legal, guess):
            obeying[among * masks + at] |= bit
    for answer in words:
        _list_clues(tiles[tables.answer_guess[answer]], sets.word_clues[answer])


@inner
def mark_obeying(sets: Sets, among: int, clues: Array, marked: Array) -> None:
    obeying = sets.obeying
    for at in range(0, len(marked), MASKS_A_BLOCK):
        found = lanes.load_bytes(obeying, among * len(marked) + at)
        for clue in clues:
            found = lanes.both(found, lanes.load_bytes(obeying, clue * len(marked) + at))
        lanes.store(marked, at, found)


@inner
def keep_telling(sets: Sets, words: Array, kept: Array) -> bool:
    """Keep the guesses that make more than one bucket of the words. Returns whether any are left."""
    obeying, word_clues, holders, telling, count = sets.obeying, sets.word_clues, sets.holders, sets.telling, 0
    for answer in words:
        for clue in word_clues[answer]:
            holders[clue] += 1
    for answer in words:
        for clue in word_clues[answer]:
            telling[np.uint64(count)] = clue
            count, holders[clue] = count + ((holders[clue] > 0) & (holders[clue] < len(words))), 0
    is_any = False
    for at in range(0, len(kept), MASKS_A_BLOCK):
        found = lanes.zeros()
        for clue in telling[:count]:
            found = lanes.either(found, lanes.load_bytes(obeying, clue * len(kept) + at))
        found = lanes.both(found, lanes.load_bytes(kept, at))
        lanes.store(kept, at, found)
        is_any |= lanes.any_set(found)
    return is_any


@inner
def keep_shared(other: Array, kept: Array) -> bool:
    """Returns whether any are left."""
    is_any = False
    for at in range(0, len(kept), MASKS_A_BLOCK):
        found = lanes.both(lanes.load_bytes(other, at), lanes.load_bytes(kept, at))
        lanes.store(kept, at, found)
        is_any |= lanes.any_set(found)
    return is_any
