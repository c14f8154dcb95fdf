"""What is known of a position without searching it: the plain cases, and the memo.

A memo entry holds a total, the guess that reaches it, the guesses that were left, and the *most* buckets that any guess
makes of the words, a win counting as two. With no guess, the total is a lower bound. Fewer guesses left never lower a
total, so it is a bound for those too. Only finished work is stored, and every entry is true whoever reads it.
"""

from typing import Any

from generator.game.bits import Array
from generator.search.kernels.exact.state import Position, Prover
from generator.search.kernels.exact.vectors import MOST_RECENT, no_colorings, see
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import prefetch
from generator.search.kernels.position import ALL_GRAY, collect_clues
from generator.search.kernels.recall import IMPOSSIBLE
from generator.search.kernels.shortlist import FIELD_BITS, FIELD_MASK, NO_GUESS
from generator.search.kernels.tables import Tables

UNKNOWN = 2**9 - 1
"""In place of the most buckets."""
ANY_LIMIT = 2**7 - 1
_TOTAL_BITS = 24
_TOO_HIGH = 2**_TOTAL_BITS - 1
SALTS = (0x3C6EF372FE94F82B, 0x510E527FADE682D1)
"""By hard mode. They keep the modes, and the other searches, apart in one memo."""


@inner
def settle(tables: Tables, words: Array, guesses_left: int) -> tuple[int, int]:
    """The total and guess where playing a possible answer is plainly best; otherwise a lower bound and NO_GUESS.

    A perfect split by a possible answer totals 2n - 1. Failing that nothing beats 2n, which a split that leaves one
    pair reaches. More words than can be compared at once are left open.
    """
    count = len(words)
    if guesses_left < min(count, 2):
        return IMPOSSIBLE, NO_GUESS
    if count > MOST_RECENT:
        return 2 * count - 1, NO_GUESS
    near_perfect = NO_GUESS
    for candidate in words:
        guess, repeats, recent = as_int64(tables.answer_guess[candidate]), 0, no_colorings()
        row = tables.by_guess[guess]
        for answer in words:
            recent, was_seen = see(recent, row[answer])
            repeats += was_seen
        if repeats == 0:
            return 2 * count - 1, guess
        if repeats == 1 and guesses_left > 2:
            near_perfect = min(near_perfect, guess)
    return 2 * count, near_perfect


@inner
def name_position(prover: Prover, words: Array, guess: int, coloring: int, key: Any) -> None:
    """Set the record's `slot` and `check` to two independent hashes of the words and clues, and send for the entry."""
    hashes, first, second = prover.tables.hashes, SALTS[int(prover.hard)], SALTS[int(prover.hard)]
    for answer in words:
        first, second = first ^ hashes[answer, 0], second ^ hashes[answer, 1]
    if prover.hard:
        of_clues = hashes[len(prover.tables.answer_guess) :]
        for clue in prover.clues[: collect_clues(prover.tables.letters.tiles, guess, coloring, prover.clues)]:
            first, second = first ^ of_clues[clue, 0], second ^ of_clues[clue, 1]
    key["slot"], key["check"] = first, second
    prefetch(prover.memo, 2 * (first & (len(prover.memo) - 1)))


@inner
def position_in(prover: Prover, position: Position, grid: int, guess: int, bucket: Any) -> Position:
    """Where a bucket of the split made at this position leads."""
    words = prover.splitter.parts[position.turn][bucket["start"] :][: bucket["size"]]
    coloring = bucket["coloring"] if prover.hard else ALL_GRAY
    return Position(words, guess, coloring, position.turn + 1, position.guesses_left - 1, grid)


@inner
def packed(total: int, guess: int, rest: int) -> int:
    return (rest << FIELD_BITS | guess) << _TOTAL_BITS | min(total, _TOO_HIGH)


@inner
def entry_of(total: int, guess: int, guesses_left: int, most: int) -> int:
    return packed(total, guess, guesses_left * (UNKNOWN + 1) + min(most, UNKNOWN))


@inner
def read(memo: Array, slot: int, check: int) -> tuple[int, int, int]:
    """What was `packed`, with a total of 0 if nothing was. An entry torn between two threads fails its check."""
    entry = memo[slot & (len(memo) - 1), 1]
    if memo[slot & (len(memo) - 1), 0] ^ entry != check:
        return 0, NO_GUESS, UNKNOWN
    total = entry & _TOO_HIGH
    return (
        IMPOSSIBLE if total == _TOO_HIGH else total,
        entry >> _TOTAL_BITS & FIELD_MASK,
        entry >> _TOTAL_BITS + FIELD_BITS,
    )


@inner
def write(memo: Array, slot: int, check: int, entry: int) -> None:
    memo[slot & (len(memo) - 1), 0], memo[slot & (len(memo) - 1), 1] = check ^ entry, entry


@inner
def recall(memo: Array, key: Any, count: int, guesses_left: int) -> tuple[int, int, int]:
    """A lower bound for `count` words; the guess, if that is their total; and their most buckets, or UNKNOWN."""
    total, guess, rest = read(memo, key["slot"], key["check"])
    left_then, most = rest // (UNKNOWN + 1), rest % (UNKNOWN + 1)
    floor = 0 if most == UNKNOWN else 3 * count - most
    return max(floor, total if left_then >= guesses_left else 0), guess if left_then == guesses_left else NO_GUESS, most
