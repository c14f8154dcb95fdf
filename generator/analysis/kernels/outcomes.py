"""Searching positions, and playing every word through the strategy found to see how it ends."""

from typing import Any, NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.kernels.jit import entry, inner
from generator.analysis.kernels.position import collect_words
from generator.analysis.kernels.search import ALLOWED, IMPOSSIBLE, SPENT, Search, lowest_total
from generator.analysis.kernels.shortlist import NO_GUESS
from generator.analysis.kernels.split import BUCKET_FIELDS, COLORING, SIZE, START, split
from generator.analysis.kernels.tables import Scratch, Tables

LENGTHS_COUNTED = 9
LOSERS_NAMED = 8
NO_NODE_LIMIT = 2**62

OUTCOME = np.dtype(
    [
        ("guess", "<u4"),
        ("total", "<u4"),
        ("worst", "u1"),
        ("proven", "?"),
        ("recipe", "u1"),  # Which search found it, so that it can be found again.
        ("lengths", "<u4", LENGTHS_COUNTED),  # The words won with 1, 2, ... guesses; the last takes the rest too.
        ("losers", "<u4", LOSERS_NAMED),  # The first answers that take too long.
    ]
)
"""A position's strategy. Guesses are counted from the position on."""


class Games(NamedTuple):
    """Each of A answers' game under the strategy last played out."""

    pending: Array
    """[A, 5] positions yet to play: start and size in `scratch.words`, the last guess, its coloring, the turn."""
    played: Array
    """[turns, A] the guesses."""
    lengths: Array
    """[A]"""


@inner
def _push(pending: Array, at: int, position: tuple[int, int, int, int, int]) -> None:
    for field in range(len(position)):
        pending[at, field] = position[field]


@inner
def _record(games: Games, words: Array, guesses_left: int, outcome: Any) -> None:
    outcome["lengths"][:] = 0
    outcome["losers"][:] = 0
    total = worst = losers = 0
    for answer in words:
        length = games.lengths[answer]
        total, worst = total + length, max(worst, length)
        outcome["lengths"][min(length, LENGTHS_COUNTED) - 1] += 1
        if length > guesses_left and losers < LOSERS_NAMED:
            outcome["losers"][losers] = answer
            losers += 1
    outcome["guess"], outcome["total"], outcome["worst"] = games.played[0, words[0]], total, worst


@entry
def search_positions(
    tables: Tables,
    scratch: Scratch,
    search: Search,
    games: Games,
    positions: Array,
    nodes: int,
    guesses_left: int,
    outcomes: Array,
    finished: Array,
) -> None:
    """For each row (guess, coloring, budget) of `positions`, fill the outcome if a strategy under the budget is found.

    `finished` tells where the search ended within `nodes`. A word loses if it takes more than `guesses_left`.
    """
    pending, parts, buckets = games.pending, search.word_stack[:], search.number_stack[:]
    for at in range(len(positions)):
        count, budget = collect_words(tables, positions[at, 0], positions[at, 1], scratch.words), positions[at, 2]
        search.nodes[SPENT], search.nodes[ALLOWED] = 0, nodes
        _push(pending, 0, (0, count, positions[at, 0], positions[at, 1], 0))
        waiting, is_found = 1, True
        while waiting:
            waiting -= 1
            start, size, last_guess, coloring, turn = pending[waiting]
            words = scratch.words[start:][:size]
            total, guess = lowest_total(
                tables, scratch, search, words, last_guess, coloring, turn, budget, parts, buckets
            )
            if turn == 0:
                finished[at], is_found = search.nodes[SPENT] <= nodes, guess != NO_GUESS and total < budget
                search.nodes[ALLOWED], budget = NO_NODE_LIMIT, IMPOSSIBLE
                if not is_found:
                    break
            for bucket in range(0, split(tables.by_guess[guess], scratch, words, 1, parts, buckets), BUCKET_FIELDS):
                first, part_size = buckets[bucket + START], buckets[bucket + SIZE]
                if part_size > 1:
                    _push(pending, waiting, (start + first, part_size, guess, buckets[bucket + COLORING], turn + 1))
                    waiting += 1
                else:
                    answer = parts[first]
                    games.played[turn + 1, answer] = tables.answer_guess[answer]
                    games.lengths[answer] = turn + 1 + (tables.answer_guess[answer] != guess)
            for slot in range(size):
                words[slot] = parts[slot]
                games.played[turn, parts[slot]] = guess
        if is_found:
            _record(games, scratch.words[:count], guesses_left, outcomes[at])
