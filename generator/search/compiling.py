"""Compiling the kernels in another process, beside the steps that come before their need.

In a thread the compiler would hold Python's global lock against the jobs, and its 350 MB would never be given back.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache, partial

import numpy as np

from generator.game.letters import take_apart
from generator.runtime.compile_notice import note_compilation
from generator.runtime.processes import in_background
from generator.search.budgets import EXACT, EXHAUSTIVE, NARROW, RESCUE, Budget
from generator.search.jobs import MostBitsJob, SearchJob, Workspace
from generator.search.kernels.exact.strategies import find_best_strategies
from generator.search.kernels.machine_code import MachineCode, can_be_kept, is_any_kept
from generator.search.kernels.most_bits import MOST_BITS
from generator.search.kernels.tables import make_tables
from generator.search.pairs import MeasureJob, PartnersJob, bar_of, pairs_of
from generator.search.positions import distinct, positions_after
from generator.search.results import Results
from generator.search.steps import make_memo


@contextmanager
def compiling_in_background(compile_all: Callable[[], None], only: str | None = None) -> Iterator[None]:
    """In this block a missing kernel is awaited from `compile_all`, and compiled here only if that ends without it.

    The process starts when any kernel is missed, or at once if none is kept. With `only`, just the kernel of that name
    is awaited, and the start always waits for a miss, since the block may need no kernel at all.
    """
    with ExitStack() as stack:

        @cache
        def started() -> Callable[[], bool]:
            return stack.enter_context(in_background(compile_all)) if can_be_kept() else lambda: False

        def is_coming(kernel: str) -> bool:
            is_working = started()
            return only in (None, kernel) and is_working()

        if not only and not is_any_kept():
            note_compilation(can_be_kept())
            started()
        stack.callback(setattr, MachineCode, "is_coming", MachineCode.is_coming)
        MachineCode.is_coming = is_coming
        yield


def compiling_exhaustive_search(length: int) -> AbstractContextManager[None]:
    """If this block has to compile, another process compiles the exhaustive search meanwhile."""
    return compiling_in_background(partial(_compile_exhaustive_search, length), only=find_best_strategies.__name__)


def _compile_exhaustive_search(length: int) -> None:
    first = np.arange(1)
    tables = make_tables(take_apart(["a" * length]), first)
    job = SearchJob(positions_after(tables, first), Results.unknown(1), False, 2, EXACT)
    job.run(Workspace(tables, make_memo(1)))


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
