"""How many guesses each answer takes, averaged over the strategies of many good openers.

A strategy leaves unlikely words for last, and breaks ties by the order of the words. Neither is a word's fault, so
here all answers have equal chances, and tied words share their guesses.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

import numpy as np
import pandas as pd

from generator.atlas.fields import BUILT_MODES, in_mode
from generator.game.bits import Array
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.budgets import NARROW_PASS
from generator.search.kernels.tables import Tables
from generator.search.positions import positions_after
from generator.search.solve import solve, tables_of
from generator.search.steps import replay

MOST_OPENERS = 100
_GUESSES_AN_OPENER = 10
"""On a short list, only the best tenth of the guesses count as good openers."""
_MOST_SHARING = 64
"""Larger positions seldom have a tie, and looking for one takes time by the square of their size."""
_BUDGET = NARROW_PASS._replace(ignores_weights=True)  # The flag keeps these results apart in a weighted list's cache.


class Hardness(NamedTuple):
    openers: Array
    table: pd.DataFrame
    """`word`, `mean` and `mean_hard` of every answer, indexed by guess, hardest first."""


def _positions_by_turn(tables: Tables, games: Array, answers: Array, sizes: Array) -> Iterator[tuple[Array, Array]]:
    """For each turn, the games that reach it, position by position, and the sizes of those positions."""
    going = np.arange(len(games))
    for turn in range(games.shape[1]):
        yield going, sizes
        keys = np.repeat(np.arange(len(sizes)), sizes) << 16 | tables.by_guess[games[going, turn], answers[going]]
        is_open = games[going, turn] != tables.answer_guess[answers[going]]
        going, keys = going[is_open], keys[is_open]
        going, sizes = going[np.argsort(keys, kind="stable")], np.unique(keys, return_counts=True)[1]


def shared_guesses(tables: Tables, games: Array, sizes: Array) -> Array:
    """Each answer's guesses, summed over `games`, which `replay` gave for positions of these sizes.

    Where a strategy guesses one of the words left, any other that splits them into as many buckets could have had its
    turn. So all those get the average of their guesses, from the last turn back. The total stays the same.
    """
    lengths = (games >= 0).sum(axis=1)
    words, shares = games[np.arange(len(games)), lengths - 1], lengths.astype(float)
    answers = np.searchsorted(tables.answer_guess, words)
    for turn, (going, counts) in reversed(list(enumerate(_positions_by_turn(tables, games, answers, sizes)))):
        starts = np.cumsum(counts) - counts
        for count in np.unique(counts[(counts > 1) & (counts <= _MOST_SHARING)]):
            own = going[starts[counts == count, None] + np.arange(count)]
            own = own[(lengths[own] == turn + 1).any(axis=1)]
            colorings = np.sort(tables.by_guess[words[own][:, :, None], answers[own][:, None, :]])
            splits = np.count_nonzero(np.diff(colorings), axis=2)
            is_tied = splits == splits[lengths[own] == turn + 1][:, None]
            shares[own] = np.where(is_tied, shares[own].mean(axis=1, where=is_tied, keepdims=True), shares[own])
    return np.bincount(answers, shares, len(tables.answer_guess))


def hardness_of(game: Game, runner: Runner) -> Hardness:
    """The one source of these figures, for the page, the download and the command."""
    game = game.over(replace(game.lists.answers, weights=None))
    by_bits = game.showable(runner.call("Hardest answers", lambda: game.openers.best_first()))
    # Openers that tie with the last count too, or the alphabet would choose between them.
    spreads = game.openers.spread[by_bits]
    openers = by_bits[spreads <= spreads[ceil(len(by_bits) / _GUESSES_AN_OPENER) - 1]][:MOST_OPENERS]
    tables = runner.call("Hardest answers", lambda: tables_of(game))
    positions = positions_after(tables, np.sort(openers))
    positions = positions[positions.last_colorings != game.winning_code]
    answers = tables.answer_guess.astype(int)
    table = pd.DataFrame({"word": [game.lists.spell(game.lists.guesses[answer]) for answer in answers]}, answers)
    for mode in BUILT_MODES:
        results = solve(game.in_mode(mode), positions, _BUDGET, None, runner, f"Hardest answers, {mode}").all_found()
        later = shared_guesses(tables, replay(tables, positions, results), positions.sizes)
        # Rounded, so that words which tie are not told apart by the order of a sum.
        table[in_mode("mean", mode)] = (1 + later / len(openers)).round(4)
    return Hardness(openers, table.sort_values(["mean", "mean_hard"], ascending=False, kind="stable"))
