"""How kernels are compiled.

Numba's reference counting is off: kernels pass tuples of arrays that threads share, and counting references to them
would cost more than the work. So a kernel cannot allocate, and takes its scratch arrays as arguments.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from generator.analysis.version import algorithm_version

Function = TypeVar("Function", bound=Callable[..., Any])
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}

# Numba notices a change to a cached function's own file, but not to the files of the functions that it calls.
_home = os.environ.get("NUMBA_CACHE_DIR") or Path(__file__).with_name("__pycache__")
numba.config.CACHE_DIR = str(Path(_home, algorithm_version()))

as_int64 = cast(Callable[[Any], int], np.int64)
"""Widens an array's entry. Numba keeps narrow types, and would compile a kernel again for each."""


def entry(function: Function) -> Function:
    """A kernel that Python calls. Its machine code is kept on disk."""
    return cast(Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))


def inner(function: Function) -> Function:
    """A kernel that only kernels call."""
    return cast(Function, register_jitable(**_OPTIONS)(function))


def recursive(function: Function) -> Function:
    """An inner kernel that calls itself. Pass it no literal: each one would compile another copy."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))
