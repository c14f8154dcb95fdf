"""Checking strategies that come from outside, and writing them down for another order of the answers.

A strategy's moves go bucket by bucket in the order of their first words, so they depend on the answers' order.
"""

from typing import NamedTuple

from generator.game.bits import Array
from generator.search.kernels.jit import as_int64, entry, inner
from generator.search.kernels.position import binding_row, collect_clues, collect_words, is_marked
from generator.search.kernels.split import Splitter, split
from generator.search.kernels.tables import Scratch, Tables


class Walk(NamedTuple):
    hard: bool
    splitter: Splitter
    path: Array
    """[turns, 3] a guess, the next of its buckets, and their count."""
    played: Array
    """[turns, A] the guess that each answer meets at each turn."""


@inner
def _sort(words: Array, ranks: Array) -> None:
    """By insertion, since the two orders mostly agree."""
    for end in range(1, len(words)):
        word, at = words[end], end
        while at and ranks[words[at - 1]] > ranks[word]:
            words[at] = words[at - 1]
            at -= 1
        words[at] = word


@inner
def _walk(tables: Tables, clues: Array, walk: Walk, board: Array, words: Array, moves: Array, is_writing: bool) -> bool:
    """Read `moves` into `walk.played`, or write them from it. Tell whether they are exactly one legal strategy."""
    last_guess, last_coloring = binding_row(board, walk.hard)
    path, turn, count = walk.path, as_int64(0), 0
    # The last two words take two more turns.
    while count < len(moves) and turn + 2 < len(path):
        if is_writing:
            moves[count] = walk.played[turn, words[0]]
        guess, count = as_int64(moves[count]), count + 1
        for clue in clues[: collect_clues(tables.letters.tiles, last_guess, last_coloring, clues)]:
            if not is_marked(tables.obeying[clue], guess):
                return False
        for answer in words:
            walk.played[turn, answer] = guess
        path[turn, 0], path[turn, 1] = guess, 0
        path[turn, 2] = split(walk.splitter, turn, words, guess, as_int64(3))
        while turn >= 0 and path[turn, 1] == path[turn, 2]:
            turn -= 1
        if turn < 0:
            return count == len(moves)
        bucket = walk.splitter.buckets[turn][path[turn, 1]]
        path[turn, 1] += 1
        last_guess, last_coloring = path[turn, 0], bucket["coloring"] * walk.hard
        words, turn = walk.splitter.parts[turn][bucket["start"] :][: bucket["size"]], turn + 1
    return False


@entry
def transcribe(
    tables: Tables, scratch: Scratch, walk: Walk, boards: Array, ranks: Array, counts: Array, moves: Array
) -> bool:
    """Rewrite each board's `counts` moves in place, from the answers' order `ranks[0]` to `ranks[1]`.

    Every move must be a guess's index, and no board empty. Stops with False at moves that are no legal strategy.
    """
    start = 0
    for at in range(len(boards)):
        words = scratch.words[: collect_words(tables, boards[at], scratch.words)]
        for side in range(2):
            _sort(words, ranks[side])
            if not _walk(tables, scratch.clues, walk, boards[at], words, moves[start:][: counts[at]], side == 1):
                return False
        start += counts[at]
    return True
