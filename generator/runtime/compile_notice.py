"""The line that explains the wait while kernels compile. Commands ask for it, and the Python API does not."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

COMPILING = "Compiling the search for this computer. Later runs will skip this wait."
COMPILING_EACH_RUN = "Compiling the search. To keep it, set NUMBA_CACHE_DIR to a writable folder."

_listeners: list[Callable[[str], None]] = []


@contextmanager
def noting_compilation(note: Callable[[str], None]) -> Iterator[None]:
    """`note` gets one line if this block compiles, however many kernels that takes."""
    _listeners.append(note)
    try:
        yield
    finally:
        _listeners.clear()


def note_compilation(can_be_kept: bool) -> None:
    try:
        note = _listeners.pop()  # One atomic step, so that two threads cannot both get it.
    except IndexError:
        return
    note(COMPILING if can_be_kept else COMPILING_EACH_RUN)
