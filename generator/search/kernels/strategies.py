"""Writing down the strategy that a search found, and playing every word through it.

A strategy is its *moves*: the first guess, then the moves of each of its buckets of three or more words, in the
order of their first words. Smaller buckets need none, since their words are played in turn.
"""

from typing import Any, NamedTuple

from generator.game.bits import Array
from generator.search.budgets import NO_NODE_LIMIT
from generator.search.kernels.jit import as_int64, either, entry, inlined, inner, recursive
from generator.search.kernels.position import binding_row, collect_words
from generator.search.kernels.recall import ALLOWED, IMPOSSIBLE, SPENT, Position, Search, position_in
from generator.search.kernels.reference import by_reference
from generator.search.kernels.search import lowest_total
from generator.search.kernels.shortlist import NO_GUESS
from generator.search.kernels.split import Splitter, split
from generator.search.kernels.tables import Scratch, Tables
from generator.search.kernels.tallies import weight_of
from generator.search.kernels.weighted_search import lowest_cost


class Games(NamedTuple):
    """Each of A answers' game under the strategy last played."""

    answer_guess: Array
    goes_last: Array
    """[A] whether it is played second of two words, however likely it is."""
    played: Array
    """[turns, A] the guesses."""
    lengths: Array
    """[A]"""


def _best_with_equal_weights(weights: Array | None, search: Search, position: Position, budget: int) -> tuple[int, int]:
    return lowest_total(search, position, budget)


def _best_with_weights(weights: Array | None, search: Search, position: Position, budget: int) -> tuple[int, int]:
    return lowest_cost(search, position)


_best = either(_best_with_equal_weights, _best_with_weights)


@inlined
def _write_moves(
    search: Search, weights: Array | None, start: Position, first_guess: int, path: Array, moves: Array
) -> int:
    """Walk the strategy, and return the number of its moves. `path` holds a guess, a bucket and their count a turn."""
    position, guess, count = start, first_guess, 0
    while True:
        moves[count], count, turn = guess, count + 1, position.turn
        path[turn, 0], path[turn, 1] = guess, 0
        path[turn, 2] = split(search.splitter, turn, position.words, guess, as_int64(3))
        while turn >= 0 and path[turn, 1] == path[turn, 2]:
            turn -= 1
        if turn < 0:
            return count
        position = position_in(search, turn, path[turn, 0], search.splitter.buckets[turn][path[turn, 1]])
        path[turn, 1] += 1
        guess = _best(weights, search, position, as_int64(IMPOSSIBLE))[1]


@entry
def find_strategies(
    bundle: Search,
    weights: Array | None,
    boards: Array,
    budgets: Array,
    nodes: int,
    path: Array,
    moves: Array,
    counts: Array,
    finished: Array,
) -> None:
    """For each board, append to `moves` a strategy under its budget, if one is found, and count those moves.

    `finished` tells where the search ended within `nodes`. A strategy has no more moves than words.
    """
    search, written = by_reference(bundle), 0
    for at in range(len(boards)):
        words = search.scratch.words[: collect_words(search.tables, boards[at], search.scratch.words)]
        last_guess, last_coloring = binding_row(boards[at], search.hard)
        position = Position(words, last_guess, last_coloring, as_int64(0))
        search.nodes[SPENT], search.nodes[ALLOWED] = 0, nodes
        total, guess = _best(weights, search, position, budgets[at])
        finished[at] = search.nodes[SPENT] <= nodes
        if guess != NO_GUESS and total < budgets[at]:
            search.nodes[ALLOWED] = NO_NODE_LIMIT
            counts[at] = _write_moves(search, weights, position, guess, path, moves[written:])
            written += counts[at]


@recursive
def _play(splitter: Splitter, games: Games, words: Array, turn: int, moves: Array, read: int) -> int:
    """Play the strategy that begins at moves[read], and return where it ends."""
    guess = as_int64(moves[read])
    read += 1
    for answer in words:
        games.played[turn, answer], games.lengths[answer] = guess, turn + 1
    for bucket in splitter.buckets[turn][: split(splitter, turn, words, guess, as_int64(1))]:
        part = splitter.parts[turn][bucket["start"] :][: bucket["size"]]
        if len(part) > 2:
            read = _play(splitter, games, part, turn + 1, moves, read)
        elif games.answer_guess[part[0]] != guess:
            if games.goes_last[part[0]] > games.goes_last[part[-1]]:
                part[0], part[1] = part[1], part[0]
            for place in range(len(part)):
                games.lengths[part[place]] += place + 1
                for earlier in range(place + 1):
                    games.played[turn + 1 + earlier, part[place]] = games.answer_guess[part[earlier]]
    return read


@inner
def _count_lengths(games: Games, weights: Array, words: Array, result: Any) -> None:
    if len(weights):  # At best the heaviest word is won at once, and all the rest next.
        result["bound"] = 2 * weight_of(weights, words) - weights[words[0]]
    for answer in words:
        length, weight = as_int64(games.lengths[answer]), weights[answer] if len(weights) else 1
        result["total"], result["worst"] = result["total"] + length, max(result["worst"], length)
        result["weighted_total"] += weight * length
        result["lengths"][min(length, len(result["lengths"])) - 1] += weight


@entry
def play_strategies(
    tables: Tables,
    scratch: Scratch,
    splitter: Splitter,
    games: Games,
    boards: Array,
    moves: Array,
    results: Array,
    played: Array,
) -> None:
    """Play each board's strategy, and count its totals, `worst` and `lengths` into blank results.

    `played`, unless it is empty, gets each game's guesses: a line a word, board by board.
    """
    splitter_at, games_at = by_reference(splitter), by_reference(games)
    read, line = as_int64(0), 0
    for at in range(len(boards)):
        words = scratch.words[: collect_words(by_reference(tables), boards[at], scratch.words)]
        results[at]["guess"] = moves[read]
        read = _play(splitter_at, games_at, words, as_int64(0), moves, read)
        _count_lengths(games, tables.weights, words, results[at])
        for answer in words[: len(played)]:
            for turn in range(games.lengths[answer]):
                played[line, turn] = games.played[turn, answer]
            line += 1
