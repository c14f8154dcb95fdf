"""The compiled loops, with compilation left out."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.measure import Figure
from generator.atlas.openings import solve_opening
from generator.game.bits import Array, n_log_n
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.jobs import MostBitsJob
from generator.search.kernels.most_bits import MOST_BITS
from generator.search.positions import distinct, positions_after
from generator.search.solve import run_jobs, tables_of
from generator.words.load import WordOptions, load_word_lists

_SAMPLED_OPENERS = 12
_POSITIONS_A_JOB = 1024


def plain_spreads(table: Array, opener: int) -> list[int]:
    """The baseline: for each coloring, one bincount of every guess's buckets, and the lowest spread among them."""
    offsets, weights, spreads = np.arange(len(table))[:, None] * 243, n_log_n(table.shape[1]), []
    for coloring in np.unique(table[opener]):
        sizes = np.bincount((table[:, table[opener] == coloring] + offsets).ravel(), minlength=243 * len(table))
        spreads.append(int(weights[sizes].reshape(-1, 243).sum(axis=1).min()))
    return spreads


def follow_ups(game: Game, openers: Array) -> Array:
    tables, blank = tables_of(game), np.zeros(_POSITIONS_A_JOB, MOST_BITS)
    unique = distinct(tables, positions_after(tables, openers), hard=False)
    batches = (unique.positions[at : at + _POSITIONS_A_JOB] for at in range(0, len(unique.positions), _POSITIONS_A_JOB))
    outputs = run_jobs(game, [MostBitsJob(own, blank[: len(own)], False) for own in batches], Runner(2), "")
    return np.concatenate([found for [found] in outputs])[unique.places]


def kernels(_: Path) -> Iterator[Figure]:
    game = Game(load_word_lists(WordOptions()))
    count, answers = len(game.lists.guesses), game.indexes(game.lists.answers.words)
    tables = tables_of(game)
    sample = np.sort(np.random.default_rng(0).choice(count, _SAMPLED_OPENERS, replace=False))
    expected = follow_ups(game, sample)["spread"].tolist()

    table, spreads, ends = np.ascontiguousarray(tables.by_guess[:, : len(answers)]), [], [time.perf_counter()]
    # In turns, so that a machine whose speed drifts is fair to both.
    for half, is_first in zip(np.split(sample, 2), [True, False], strict=True):
        spreads += [spread for opener in half for spread in plain_spreads(table, opener)]
        ends.append(time.perf_counter())
        if is_first:
            follow_ups(game, np.arange(count))
            ends.append(time.perf_counter())
    assert spreads == expected
    before, seconds, after = np.diff(ends)
    baseline = (before + after) * count / len(sample)
    yield Figure("Most bits for every position, normal mode", seconds, "s")
    yield Figure(f"  plain NumPy, scaled up from {len(sample)} openers", baseline, "s")
    yield Figure("  against plain NumPy", baseline / seconds, "times", at_least=1000)

    solve_opening(game, ["crane"], print, exact=True)
    for opener, target in [("tarse", 0.7), ("adieu", 1.5), ("audio", 10)]:
        started = time.perf_counter()
        solve_opening(game, [opener], print, exact=True)
        yield Figure(f"solve {opener} --exact, once loaded", time.perf_counter() - started, "s", target)
