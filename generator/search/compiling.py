"""Compiling the kernels in another process, beside the steps that come before their need.

In a thread the compiler would hold Python's global lock against the jobs, and its 350 MB would never be given back.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache

import numpy as np

from generator.game.letters import take_apart
from generator.runtime.processes import in_background
from generator.search.budgets import EXHAUSTIVE, NARROW, RESCUE, Budget
from generator.search.jobs import MostBitsJob, SearchJob, Workspace
from generator.search.kernels.machine_code import MachineCode, can_be_kept, is_any_kept
from generator.search.kernels.most_bits import MOST_BITS
from generator.search.kernels.tables import make_tables
from generator.search.pairs import MeasureJob, PartnersJob, bar_of, pairs_of
from generator.search.positions import distinct, positions_after
from generator.search.results import Results
from generator.search.steps import make_memo


@contextmanager
def compiling_in_background(compile_all: Callable[[], None]) -> Iterator[None]:
    """In this block a missing kernel is awaited from `compile_all`, and compiled here only if that ends without it.

    The process starts at once if no kernel is kept, and otherwise only when one is missed.
    """
    with ExitStack() as stack:

        @cache
        def started() -> Callable[[], bool]:
            return stack.enter_context(in_background(compile_all)) if can_be_kept() else lambda: False

        if not is_any_kept():
            started()
        stack.callback(setattr, MachineCode, "is_coming", MachineCode.is_coming)
        MachineCode.is_coming = lambda: started()()
        yield


def compile_kernels(length: int, is_searched: bool, weightings: Sequence[bool]) -> None:
    """Runs each kind of job on a game of one word, with or without weights, in the order that a build needs them."""
    letters, first = take_apart(["a" * length]), np.arange(1)
    for is_weighted in weightings:
        tables = make_tables(letters, first, weights=np.ones(1, np.int64) if is_weighted else None)
        workspace = Workspace(tables, make_memo(1))
        positions = distinct(tables, positions_after(tables, first), False).positions
        MostBitsJob(positions, np.zeros(1, MOST_BITS), False).run(workspace)
        for step in (NARROW, EXHAUSTIVE, RESCUE) if is_searched else ():
            SearchJob(positions, Results.unknown(1), False, 2, Budget(((step, None),))).run(workspace)
    [pairs] = MeasureJob(pairs_of(0, first)).run(workspace)
    PartnersJob(pairs["first"].copy(), 1, 1, bar_of(pairs, 1)).run(workspace)
