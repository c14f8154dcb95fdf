"""What is known of a position without searching it: the plain cases, and the memo."""

from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.kernels.jit import as_int64, inner
from generator.analysis.kernels.position import collect_clues, hash_position, may_play_word
from generator.analysis.kernels.shortlist import FIELD_BITS, FIELD_MASK, NO_GUESS, Estimates
from generator.analysis.kernels.split import Splitter
from generator.analysis.kernels.tables import Scratch, Tables

IMPOSSIBLE = 2**30
_MOST_SETTLED_OFTEN = 12

STAGE = np.dtype([("guesses_left", "i8"), ("width", "i8"), ("pool", "i8"), ("among", "i8"), ("salt", "i8")])
"""How one turn is searched: `width` guesses are tried, out of the best `pool` in the set `among`.

`salt` keeps unlike stages apart in the memo.
"""

SPENT, ALLOWED = range(2)


class Search(NamedTuple):
    """All that one thread's search reads and writes."""

    tables: Tables
    scratch: Scratch
    splitter: Splitter
    estimates: Estimates
    hard: bool
    stages: Array
    """[turns] STAGE records."""
    trials: Array
    """[turns, G] each turn's shortlist."""
    memo: Array
    """[a power of two, 2] a check and an entry."""
    nodes: Array
    """Nodes SPENT, and ALLOWED before the search gives up. A node is one word sorted by one guess."""


class Position(NamedTuple):
    words: Array
    last_guess: int
    last_coloring: int
    """With `last_guess`, the row whose clues bind the next guess. All gray in normal mode."""
    turn: int
    """Counted from where the search began. Its stage has the guesses left."""


@inner
def _settle(tables: Tables, sizes: Array, words: Array, guesses_left: int, among: int) -> tuple[int, int]:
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
        if repeats < 2 and may_play_word(tables, among, words, guess):
            if repeats == 0:
                return 2 * count - 1, guess
            if guesses_left > 2:
                near_perfect = min(near_perfect, guess)
    return 2 * count, near_perfect


@inner
def _memo_key(search: Search, position: Position) -> tuple[int, int]:
    tables, clues, salt = search.tables, search.scratch.clues, search.stages[position.turn]["salt"]
    clue_count = collect_clues(tables.letters.tiles, position.last_guess, position.last_coloring, clues)
    first, second = hash_position(tables.hashes, len(tables.answer_guess), position.words, clues[:clue_count])
    return (first ^ salt) & (len(search.memo) - 1), second ^ salt


@inner
def recall(search: Search, position: Position, budget: int) -> tuple[int, int]:
    """The position's total and guess if they are plain or remembered; otherwise a lower bound and NO_GUESS."""
    stage, words = search.stages[position.turn], position.words
    floor = 2 * len(words) - 1
    if len(words) <= _MOST_SETTLED_OFTEN or budget > floor:
        floor, guess = _settle(search.tables, search.scratch.sizes, words, stage["guesses_left"], stage["among"])
        if guess != NO_GUESS:
            return floor, guess
    slot, check = _memo_key(search, position)
    entry = search.memo[slot, 1]
    # An entry torn between two threads fails this check too.
    if search.memo[slot, 0] ^ entry != check:
        return floor, NO_GUESS
    return max(floor, entry >> FIELD_BITS), entry & FIELD_MASK


@inner
def remember(search: Search, position: Position, total: int, guess: int) -> None:
    slot, check = _memo_key(search, position)
    entry = total << FIELD_BITS | guess
    search.memo[slot, 0], search.memo[slot, 1] = check ^ entry, entry
