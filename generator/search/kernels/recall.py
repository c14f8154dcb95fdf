"""A search's state, and what it knows of a position without searching: the plain cases, and the memo."""

from typing import Any, NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.search.budgets import WeightedTurn
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import SET_MASKS, differ_within
from generator.search.kernels.position import ALL_GRAY, collect_clues, hash_position, mark_legal, may_play_word
from generator.search.kernels.shortlist import FIELD_BITS, FIELD_MASK, NO_GUESS, Estimates
from generator.search.kernels.split import Splitter
from generator.search.kernels.tables import Scratch, Tables

IMPOSSIBLE = 2**30
_MOST_SETTLED_OFTEN = 12

STAGE = np.dtype([(name, "i8") for name in ("guesses_left", "among", "only_familiar", "salt", *WeightedTurn._fields)])
"""How one turn is searched: `width` guesses are tried, out of the best `pool` in the set `among`.

`salt` keeps unlike stages apart in the memo. `only_familiar` and the fields after `pool` are for lists with weights.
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
    """[turns, G + 1] each turn's shortlist."""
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
def position_in(search: Search, turn: int, guess: int, bucket: Any) -> Position:
    """Where a bucket of the split made at `turn` leads."""
    words = search.splitter.parts[turn][bucket["start"] :][: bucket["size"]]
    return Position(words, guess, bucket["coloring"] if search.hard else ALL_GRAY, turn + 1)


@inner
def mark_playable(search: Search, position: Position) -> None:
    """Into `scratch.legal`."""
    tables, scratch, among = search.tables, search.scratch, search.stages[position.turn]["among"]
    clue_count = collect_clues(tables.letters.tiles, position.last_guess, position.last_coloring, scratch.clues)
    mark_legal(tables, among, scratch.clues[:clue_count], position.words, scratch.legal)


@inner
def _tells_apart(clues: Array, guess: int, one: int, other: int) -> bool:
    """Of three answers. A coloring shows which of the guess's clues the answer obeys, and no more.

    Looking the colorings up would mostly be a wait for memory.
    """
    width = clues.shape[1]
    is_told = differ_within(clues, one * width, other * width, guess * width)
    for at in range(SET_MASKS, width, SET_MASKS):
        is_told |= differ_within(clues, one * width + at, other * width + at, guess * width + at)
    return bool(is_told)


@inner
def _settle(tables: Tables, words: Array, guesses_left: int, among: int) -> tuple[int, int]:
    """The total and guess where playing a possible answer is plainly best; otherwise a lower bound and NO_GUESS.

    A perfect split by a possible answer totals 2n - 1. Failing that nothing beats 2n, which a split that leaves one
    pair reaches.
    """
    count = len(words)
    if guesses_left < min(count, 2):
        return IMPOSSIBLE, NO_GUESS
    near_perfect, clues = NO_GUESS, tables.answer_clues
    for candidate in words:
        pairs, later = 0, 1
        while later < count and pairs < 2:
            for earlier in words[:later]:
                pairs += not _tells_apart(clues, candidate, earlier, words[later])
            later += 1
        guess = as_int64(tables.answer_guess[candidate])
        if pairs < 2 and may_play_word(tables, among, words, guess):
            if pairs == 0:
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
def remembered(search: Search, position: Position, otherwise: int) -> tuple[int, int]:
    """An entry torn between two threads fails its check, as another position's does."""
    slot, check = _memo_key(search, position)
    entry = search.memo[slot, 1]
    return (entry >> FIELD_BITS, entry & FIELD_MASK) if search.memo[slot, 0] ^ entry == check else (otherwise, NO_GUESS)


@inner
def recall(search: Search, position: Position, budget: int) -> tuple[int, int]:
    """The position's total and guess if they are plain or remembered; otherwise a lower bound and NO_GUESS."""
    stage, words = search.stages[position.turn], position.words
    floor = 2 * len(words) - 1
    if len(words) <= _MOST_SETTLED_OFTEN or budget > floor:
        floor, guess = _settle(search.tables, words, stage["guesses_left"], stage["among"])
        if guess != NO_GUESS:
            return floor, guess
    total, guess = remembered(search, position, floor)
    return max(floor, total), guess


@inner
def remember(search: Search, position: Position, total: int, guess: int) -> None:
    slot, check = _memo_key(search, position)
    entry = total << FIELD_BITS | guess
    search.memo[slot, 0], search.memo[slot, 1] = check ^ entry, entry
