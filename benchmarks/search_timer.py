"""Times the exhaustive search of whichever release is on the path. search.py runs it as a script, once for each.

Its argument is a JSON file that lists `[is hard mode, [[opener, coloring, size], ...]]`. For each entry it prints the
processor time and the totals. The narrow search, which gives the totals to beat, and compiling are left out.
"""

import json
import sys
import time
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from generator.game.letters import take_apart
from generator.search.kernels.tables import make_tables
from generator.words.load import WordOptions, load_word_lists

Proof = Callable[[], Any]
_MEMO_BITS = 22


def _module(name: str) -> Any:
    return import_module(f"generator.search.{name}")


def _first_release(tables: Any, hard: bool, rows: list[list[int]]) -> Proof:
    positions = np.array([tuple(row) for row in rows], _module("positions").POSITION)
    solver = _module("solver").Solver(tables, hard, 5, _MEMO_BITS)
    narrow = solver.solve(positions)
    return lambda: solver.improve(positions, narrow, _module("breadth").EXHAUSTIVE)


def _this_release(tables: Any, hard: bool, rows: list[list[int]]) -> Proof:
    numbers, steps = np.array(rows, np.int32), _module("budgets")
    positions = _module("positions").Positions(numbers[:, None, :2].copy(), numbers[:, 2].copy())
    solver = _module("solver").Solver(tables, _module("solver").make_memo(_MEMO_BITS), hard, 6)
    solver.memo.fill(0)  # As the first release's narrow search has touched its memo.
    narrow = solver.improve(positions, _module("results").Results.unknown(len(rows)), steps.NARROW)
    return lambda: solver.improve(positions, narrow, steps.EXHAUSTIVE).records


def main() -> None:
    lists = load_word_lists(WordOptions())
    tables = make_tables(take_apart(lists.guesses), np.array([lists.index[word] for word in lists.answers.words]))
    prepared = _first_release if find_spec("generator.search.breadth") else _this_release
    samples, timings = json.loads(Path(sys.argv[1]).read_text()), []
    prepared(tables, *samples[0])()  # Compiles.
    for hard, rows in samples:
        prove, started = prepared(tables, hard, rows), time.thread_time()
        totals = prove()["total"].tolist()
        timings.append((time.thread_time() - started, totals))
    print(json.dumps(timings))


if __name__ == "__main__":
    main()
