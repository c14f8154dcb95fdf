"""Pairs of guesses that are both played: the bridge between PAIR records and their kernels."""

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.pair_figures import PAIR, best_first, measure_pairs
from generator.search.kernels.partners import find_partners, make_room
from generator.search.kernels.tables import Tables, make_scratch
from generator.search.solver import make_splitter

_ANY_SPREAD = 2**62


def pairs_of(firsts: Array | int, seconds: Array) -> Array:
    """PAIR records that have only their words."""
    pairs = np.zeros(len(seconds), PAIR)
    pairs["first"], pairs["second"] = firsts, seconds
    return pairs


def best_of(pairs: Array, count: int) -> Array:
    return np.asarray(pairs[best_first(pairs)[:count]])


def bar_of(best: Array, count: int) -> Array:
    """One record: what a pair must beat to join the `best`, which are in order, if `count` are wanted."""
    if len(best) >= count:
        return best[count - 1 : count]
    bar = np.zeros(1, PAIR)
    bar["spread"] = _ANY_SPREAD
    return bar


def measured(tables: Tables, pairs: Array) -> Array:
    room, pairs = make_room(tables), pairs.copy()
    measure_pairs(tables, make_splitter(tables, make_scratch(tables)), room.words, room.weights, room.sums, pairs)
    return pairs


def best_partnered(tables: Tables, words: Array, first_count: int, count: int, bar: Array) -> tuple[Array, Array]:
    """The output of a PartnersJob."""
    scratch, room = make_scratch(tables), make_room(tables)
    splitter, found, best = make_splitter(tables, scratch), np.zeros(len(words), PAIR), np.zeros(0, PAIR)
    for at, first in enumerate(words[:first_count].tolist()):
        if kept := find_partners(tables, scratch, splitter, room, first, words[at + 1 :], bar, found):
            best = best_of(np.concatenate([best, found[:kept]]), count)
            bar = bar_of(best, count) if len(best) == count else bar
    return best, room.nodes
