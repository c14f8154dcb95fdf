"""Pairs of guesses that are both played: the bridge between PAIR records and their kernels."""

from dataclasses import dataclass

import numpy as np

from generator.game.bits import Array
from generator.search.jobs import Workspace
from generator.search.kernels.pair_figures import PAIR, best_first, measure_pairs
from generator.search.kernels.partners import find_partners, make_room
from generator.search.kernels.tables import make_scratch
from generator.search.steps import make_splitter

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


@dataclass(frozen=True)
class MeasureJob:
    """Gives these PAIR records with their figures."""

    pairs: Array

    @property
    def size(self) -> int:
        return len(self.pairs)

    def run(self, workspace: Workspace) -> tuple[Array, ...]:
        tables, room, pairs = workspace.tables, make_room(workspace.tables), self.pairs.copy()
        measure_pairs(tables, make_splitter(tables, make_scratch(tables)), room.words, room.weights, room.sums, pairs)
        return (pairs,)


@dataclass(frozen=True)
class PartnersJob:
    """Gives the best `count` PAIR records that beat `bar`, of one of the first `first_count` words and a later one.

    With them comes an array of one number: the nodes spent.
    """

    words: Array
    first_count: int
    count: int
    bar: Array

    @property
    def size(self) -> int:
        return self.first_count * len(self.words)

    def run(self, workspace: Workspace) -> tuple[Array, ...]:
        tables, words, bar = workspace.tables, self.words, self.bar
        scratch, room = make_scratch(tables), make_room(tables)
        splitter, found, best = make_splitter(tables, scratch), np.zeros(len(words), PAIR), np.zeros(0, PAIR)
        for at, first in enumerate(words[: self.first_count].tolist()):
            if kept := find_partners(tables, scratch, splitter, room, first, words[at + 1 :], bar, found):
                best = best_of(np.concatenate([best, found[:kept]]), self.count)
                bar = bar_of(best, self.count) if len(best) == self.count else bar
        return best, room.nodes
