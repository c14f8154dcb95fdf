"""The exhaustive search, on a fixed sample of positions of all sizes."""

import string
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.measure import Figure, compile_kernels, run
from generator.atlas.fields import BUILT_MODES
from generator.game.game import Game
from generator.search.budgets import EXACT, NARROW_PASS
from generator.search.positions import distinct, positions_after
from generator.search.solve import solve, tables_of
from generator.words.load import WordOptions, load_word_lists

_BANDS = ((3, 20, 2000), (21, 60, 400), (61, 150, 60), (151, 300, 15), (301, 700, 5), (701, 2309, 2))
"""The fewest and the most words left, and how many such positions are drawn."""


def search(scratch: Path) -> Iterator[Figure]:
    compile_kernels(scratch)
    classic, chance = Game(load_word_lists(WordOptions(answers="classic"))), np.random.default_rng(1)
    every = positions_after(tables_of(classic), np.arange(len(classic.lists.guesses)))
    solve(classic, every[:1], EXACT)  # Loads the kernels.
    for game in map(classic.in_mode, BUILT_MODES):
        positions = distinct(tables_of(game), every, game.hard).positions
        for fewest, most, count in _BANDS:
            fitting = np.flatnonzero((positions.sizes >= fewest) & (positions.sizes <= most))
            drawn = positions[np.sort(chance.choice(fitting, count, replace=False))]
            narrow, started = solve(game, drawn, NARROW_PASS), time.process_time()
            solve(game, drawn, EXACT._replace(positions_a_job=count), narrow)
            milliseconds = 1000 * (time.process_time() - started) / count
            yield Figure(f"Proving a position of {fewest} to {most} words, {game.mode}", milliseconds, "ms")

    (scratch / "ight.txt").write_text("\n".join(f"{letter}ight" for letter in string.ascii_lowercase))
    for guesses, flags in product(("ight.txt", "all"), ((), ("--hard",))):
        cost = run(scratch, "solve", "light", "--exact", "--answers", "ight.txt", "--guesses", guesses, *flags)
        yield Figure(
            " ".join(["solve light --exact on AIGHT to ZIGHT, guesses", guesses, *flags]), cost.seconds, "s", 10
        )
