"""The exhaustive search against the first release's, on a fixed sample of positions of all sizes."""

import json
import os
import string
import subprocess
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.measure import FIRST_RELEASE, Figure, compile_kernels, run, source_of
from generator.game.game import Game
from generator.search.kernels.tables import make_tables
from generator.search.positions import distinct, positions_after
from generator.words.load import WordOptions, load_word_lists

_BANDS = ((3, 20, 2000), (21, 60, 400), (61, 150, 60), (151, 300, 15), (301, 700, 5), (701, 2309, 2))
"""The fewest and the most words left, and how many such positions are drawn."""


def _samples() -> list[tuple[bool, list[list[int]]]]:
    game, samples = Game(load_word_lists(WordOptions())), []
    tables = make_tables(game.letters, game.indexes(game.lists.answers.words))
    every, chance = positions_after(tables, np.arange(len(game.lists.guesses))), np.random.default_rng(1)
    for hard in (False, True):
        positions = distinct(tables, every, hard).positions
        for fewest, most, count in _BANDS:
            fitting = np.flatnonzero((positions.sizes >= fewest) & (positions.sizes <= most))
            drawn = positions[np.sort(chance.choice(fitting, count, replace=False))]
            samples.append((hard, np.column_stack([drawn.boards[:, 0], drawn.sizes]).tolist()))
    return samples


def _timings(scratch: Path, release: str | None) -> Any:
    command = [sys.executable, "-P", str(Path(__file__).with_name("search_timer.py")), "samples.json"]
    environment = os.environ | {"PYTHONPATH": str(source_of(scratch, release))}
    return json.loads(subprocess.run(command, cwd=scratch, env=environment, stdout=subprocess.PIPE, check=True).stdout)


def search(scratch: Path) -> Iterator[Figure]:
    (scratch / "samples.json").write_text(json.dumps(_samples()))
    released, own = _timings(scratch, FIRST_RELEASE), _timings(scratch, None)
    seconds = np.array([[each[0] for each in timings] for timings in (released, own)]).reshape(2, 2, len(_BANDS))
    for mode, before, now in zip(("normal", "hard"), *seconds, strict=True):
        yield Figure(
            f"The exhaustive search against {FIRST_RELEASE}, {mode}", before.sum() / now.sum(), "times", None, 4
        )
        for (fewest, most, count), ratio, own_seconds in zip(_BANDS, before / now, now, strict=True):
            yield Figure(f"  {fewest} to {most} words, {1000 * own_seconds / count:.2f} ms each", ratio, "times")
    differing = sum(np.not_equal(one[1], other[1]).sum() for one, other in zip(released, own, strict=True))
    yield Figure("Totals that differ", differing, "", 0)

    compile_kernels(scratch)
    (scratch / "ight.txt").write_text("\n".join(f"{letter}ight" for letter in string.ascii_lowercase))
    for guesses, flags in product(("ight.txt", "all"), ((), ("--hard",))):
        cost = run(scratch, "solve", "light", "--exact", "--answers", "ight.txt", "--guesses", guesses, *flags)
        yield Figure(
            " ".join(["solve light --exact on AIGHT to ZIGHT, guesses", guesses, *flags]), cost.seconds, "s", 10
        )
