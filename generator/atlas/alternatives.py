"""What other second guesses would cost, in normal mode: each is played, and the search goes on from there."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from generator.atlas.atlas import Atlas
from generator.game.bits import Array
from generator.game.buckets import blocks, buckets_of
from generator.game.game import Game
from generator.game.modes import Mode
from generator.runtime.runner import Runner
from generator.search.budgets import FIRST_PASS
from generator.search.positions import Positions
from generator.search.solve import solve, tables_of

FEWEST_WORDS = 3
"""With fewer words left there is nothing to weigh up."""
ANSWERS_TRIED = 8
"""Trying every word left takes twenty times as long, and saves under 0.001 guesses a game on the bundled lists."""
_BITS_A_WIN = 3
"""In choosing the words to try, a sure win counts as this many bits."""


class _Trials(NamedTuple):
    """The guesses that are tried in one position, and the positions that they lead to."""

    columns: Array
    """The places among the guesses of the best found, the most bits, the middling answer and each promising one."""
    boards: Array
    sizes: Array
    weights: Array
    owners: Array
    """Which of the guesses leads to each."""


def _trials(game: Game, opener: int, coloring: int, best: int, most_bits: int) -> _Trials:
    tables = tables_of(game)
    words = np.flatnonzero(tables.by_guess[opener, : len(tables.answer_guess)] == coloring)
    answers, weights = tables.answer_guess[words], tables.weights[words] if game.is_weighted else None
    chances = np.full(len(words), 1 / len(words)) if weights is None else weights / weights.sum()
    promise = _BITS_A_WIN * chances
    for block in blocks(len(words), len(words)):
        buckets = buckets_of(tables.by_guess[answers[block]][:, words], weights)
        shares = buckets.weight / (len(words) if weights is None else weights.sum())
        promise[block] -= np.add.reduceat(shares * np.log2(shares), buckets.first[:-1])
    # Rounded, so that every machine breaks ties alike.
    ranked = answers[np.lexsort((answers, -promise.round(9)))]
    wanted = [best, most_bits, ranked[len(ranked) // 2], *np.resize(ranked, ANSWERS_TRIED)]
    guesses, columns = np.unique(wanted, return_inverse=True)

    buckets = buckets_of(tables.by_guess[guesses][:, words], weights)
    is_open = buckets.coloring != game.winning_code
    owners = np.repeat(np.arange(len(guesses)), np.diff(buckets.first))[is_open]
    boards = np.empty((len(owners), 2, 2), np.int32)
    boards[:, 0], boards[:, 1, 0], boards[:, 1, 1] = (opener, coloring), guesses[owners], buckets.coloring[is_open]
    return _Trials(columns, boards, buckets.size[is_open].astype(np.int32), buckets.weight[is_open], owners)


def cost_of_alternatives(game: Game, atlas: Atlas, openers: Array, runner: Runner) -> pd.DataFrame:
    """A row for each position of these openers that has a few words, under its label in the atlas.

    Each column holds the mean guesses that a second guess adds to those of the best found: the one with the
    `most_bits`, the `middling` one of the words left, and the `best_answer` among them. The best found is played in
    the same way as the others, so that its wider search in the build does not count against them.
    """
    positions = atlas.positions[atlas.positions["opener"].isin(openers)]
    positions = positions[positions["words_left"] >= FEWEST_WORDS].join(atlas.modes[Mode.NORMAL].follow_ups)
    rows, title = positions[["opener", "coloring", "best", "most_bits"]].to_numpy(), "Other second guesses"
    if not len(rows):
        return pd.DataFrame([], positions.index, ["most_bits", "middling", "best_answer"], float)
    trials = runner.call(title, lambda: [_trials(game, *row) for row in rows.tolist()])
    starts = np.cumsum([0, *(own.columns.max() + 1 for own in trials)])
    owners = np.concatenate([own.owners + start for own, start in zip(trials, starts, strict=False)])
    boards, sizes = np.concatenate([own.boards for own in trials]), np.concatenate([own.sizes for own in trials])

    # Most of them have one word, which takes one more guess.
    totals, at = np.concatenate([own.weights for own in trials], dtype=float), np.flatnonzero(sizes > 1)
    results = solve(game, Positions(boards[at], sizes[at]), FIRST_PASS, runner=runner, title=title)
    totals[at] = np.where(results.is_found, results.records["weighted_total"], np.nan)
    totals = np.bincount(owners, totals)[np.array([own.columns for own in trials]) + starts[:-1, None]]
    # As in a review, a guess that looks quicker than the best found counts as equal to it.
    costs = np.maximum(0, totals[:, 1:] - totals[:, :1]) / positions[["weight"]].to_numpy()
    columns = {"most_bits": costs[:, 0], "middling": costs[:, 1], "best_answer": costs[:, 2:].min(axis=1)}
    return pd.DataFrame(columns, positions.index).dropna()
