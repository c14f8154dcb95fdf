"""What one row of the board leaves: its words, and the guesses that hard mode still allows.

Every legal guess keeps all that was known before it, so the last row alone decides what is legal. Kernels name a
position by that row's guess and coloring. `words` is always an ascending array of answer indexes.
"""

from generator.analysis.bits import Array
from generator.analysis.kernels.jit import as_int64, entry, inner
from generator.analysis.kernels.lanes import MASK_BITS, lowest_bit, mask_equal, without_lowest_bit
from generator.analysis.kernels.tables import Scratch, Tables

ALL_GRAY = 0


@inner
def collect_words(tables: Tables, guess: int, coloring: int, words: Array) -> int:
    """Put the bucket's answers at the start of `words`, and return their number."""
    count, padded = 0, tables.by_guess.shape[1]
    for start in range(0, padded, MASK_BITS):
        found = mask_equal(tables.by_guess, guess * padded + start, coloring)
        while found:
            answer = start + lowest_bit(found)
            found = without_lowest_bit(found)
            if answer < len(tables.answer_guess):
                words[count] = answer
                count += 1
    return count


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
def mark_legal(obeying: Array, clues: Array, legal: Array) -> None:
    for at in range(len(legal)):
        legal[at] = obeying[0, at]
    for clue in clues:
        for at in range(len(legal)):
            legal[at] &= obeying[clue, at]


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
def hash_positions(tables: Tables, scratch: Scratch, positions: Array, hard: bool, hashes: Array) -> None:
    """Give equal hashes to positions with the same words and, in hard mode, the same clues."""
    words = scratch.words
    for at in range(len(positions)):
        guess, coloring = as_int64(positions[at]["guess"]), as_int64(positions[at]["coloring"])
        count = collect_words(tables, guess, coloring, words)
        # One or two words are settled by playing them, which is always legal.
        binding = coloring if hard and count > 2 else ALL_GRAY
        clues = scratch.clues[: collect_clues(tables.letters.tiles, guess, binding, scratch.clues)]
        hashes[at] = hash_position(tables.hashes, len(tables.answer_guess), words[:count], clues)[0]
