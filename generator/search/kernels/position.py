"""What the rows of a board leave: the words that fit, and the guesses that may be played.

`rows` is [depth, 2]: a guess and a coloring a row. `words` is always an ascending array of answer indexes.
"""

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.jit import as_int64, entry, inner
from generator.search.kernels.lanes import MASK_BITS, count_bits, lowest_bit, mask_equal, without_lowest_bit
from generator.search.kernels.reference import by_reference
from generator.search.kernels.tables import ANY_GUESS, Scratch, Tables

ALL_GRAY = 0


@inner
def collect_words(tables: Tables, rows: Array, words: Array) -> int:
    """Put the answers that fit every row at the start of `words`, and return their number."""
    count, padded = 0, tables.by_guess.shape[1]
    for start in range(0, padded, MASK_BITS):
        found = ~np.uint64(0)
        for at in range(len(rows)):
            found &= mask_equal(tables.by_guess, as_int64(rows[at, 0]) * padded + start, as_int64(rows[at, 1]))
        while found:
            answer = start + lowest_bit(found)
            found = without_lowest_bit(found)
            if answer < len(tables.answer_guess):
                words[count] = answer
                count += 1
    return count


@inner
def binding_row(rows: Array, hard: bool) -> tuple[int, int]:
    """The row whose clues bind the next guess. A legal guess keeps all that was known, so the last one is enough."""
    if hard and len(rows):
        return as_int64(rows[-1, 0]), as_int64(rows[-1, 1])
    return as_int64(0), as_int64(ALL_GRAY)


@inner
def collect_clues(tiles: Array, guess: int, coloring: int, clues: Array) -> int:
    """Put the row's clues (see Tables) at the start of `clues`, and return their number."""
    count, length, colored_places = 0, tiles.shape[1], 0
    place = length
    while coloring:
        place -= 1
        shade, coloring = coloring % 3, coloring // 3
        if shade:
            letter, copies = tiles[guess, place], 0
            for other in range(place + 1, length):
                copies += (colored_places >> other) & (tiles[guess, other] == letter)
            colored_places |= 1 << place
            clues[count] = 2 * (letter * length + copies) + 1
            clues[count + 1] = 2 * (letter * length + place)
            count += shade
    return count


@inner
def may_be_a_trap(coloring: int, length: int) -> bool:
    """With all but two letters known, as in _IGHT, hard mode leaves little room to tell the words apart."""
    colored = 0
    while coloring:
        colored += coloring % 3 > 0
        coloring //= 3
    return colored >= length - 2


@inner
def list_marked(members: Array, listed: Array) -> int:
    """Put the members of a set, a bit each, at the start of `listed`, and return their number."""
    count = 0
    for at in range(len(members)):
        left = members[at]
        while left:
            listed[count] = at * MASK_BITS + lowest_bit(left)
            left, count = without_lowest_bit(left), count + 1
    return count


@inner
def is_marked(guesses: Array, guess: int) -> bool:
    """Whether a set of guesses, a bit each, holds this one."""
    return bool(as_int64(guesses[guess // MASK_BITS]) >> guess % MASK_BITS & 1)


@inner
def unmark(guesses: Array, guess: int) -> None:
    guesses[guess // MASK_BITS] &= ~(np.uint64(1) << np.uint64(guess % MASK_BITS))


@inner
def keep_side(guesses: Array, boundary: int, is_later: bool) -> int:
    """Unmark the guesses from `boundary` on, or if `is_later` those before it, and return how many are left."""
    left = 0
    for at in range(len(guesses)):
        earlier = min(max(boundary - at * MASK_BITS, 0), MASK_BITS)
        mask = ~np.uint64(0) if earlier == MASK_BITS else (np.uint64(1) << np.uint64(earlier)) - np.uint64(1)
        guesses[at] &= ~mask if is_later else mask
        left += count_bits(guesses[at])
    return left


@inner
def may_play_word(tables: Tables, among: int, words: Array, guess: int) -> bool:
    """Whether a guess that is one of `words` is in the set `among`, or must be played because none of them is."""
    if among == ANY_GUESS or is_marked(tables.obeying[among], guess):
        return True
    in_the_set = 0
    for answer in words:
        in_the_set += is_marked(tables.obeying[among], as_int64(tables.answer_guess[answer]))
    return in_the_set == 0


@inner
def mark_legal(tables: Tables, among: int, clues: Array, words: Array, legal: Array) -> None:
    """Mark the guesses of the set `among` that obey the clues, and any of `words` that must be played."""
    obeying = tables.obeying
    for at in range(len(legal)):
        legal[at] = obeying[among, at]
    for clue in clues:
        for at in range(len(legal)):
            legal[at] &= obeying[clue, at]
    for answer in words[: 0 if among == ANY_GUESS else len(words)]:
        guess = as_int64(tables.answer_guess[answer])
        if may_play_word(tables, among, words, guess):
            legal[guess // MASK_BITS] |= np.uint64(1) << np.uint64(guess % MASK_BITS)


@inner
def hash_position(hashes: Array, answer_count: int, words: Array, clues: Array) -> tuple[int, int]:
    """Two independent 64-bit hashes."""
    first = second = 0
    for answer in words:
        first ^= hashes[answer, 0]
        second ^= hashes[answer, 1]
    for clue in clues:
        first ^= hashes[answer_count + clue, 0]
        second ^= hashes[answer_count + clue, 1]
    return first, second


@entry
def hash_positions(bundle: Tables, scratch: Scratch, boards: Array, hard: bool, hashes: Array) -> None:
    """Give equal hashes to boards that leave the same words and, in hard mode, the same clues."""
    tables = by_reference(bundle)
    for at in range(len(boards)):
        words = scratch.words[: collect_words(tables, boards[at], scratch.words)]
        # One or two words are settled by playing them, which is always legal.
        guess, coloring = binding_row(boards[at], hard and len(words) > 2)
        clues = scratch.clues[: collect_clues(tables.letters.tiles, guess, coloring, scratch.clues)]
        hashes[at] = hash_position(tables.hashes, len(tables.answer_guess), words, clues)[0]
