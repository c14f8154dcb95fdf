"""Compiling the kernels in another process, beside the steps that come before their need.

In a thread the compiler would hold Python's global lock against the jobs, and its 350 MB would never be given back.
"""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

from generator.runtime.processes import in_background
from generator.search.kernels.machine_code import MachineCode, can_be_kept, is_any_kept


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
