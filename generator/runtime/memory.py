"""Handing freed memory back to the system."""

import ctypes
import gc
import sys


def release_freed_memory() -> None:
    """Call it between large steps. glibc keeps what threads have freed, and a step's large tables cannot reuse that."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
