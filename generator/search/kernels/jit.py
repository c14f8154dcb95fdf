"""How kernels are compiled.

Numba's reference counting is off: kernels pass tuples of arrays that threads share, and counting references to them
would cost more than the work. So a kernel cannot allocate, and takes its scratch arrays as arguments.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import overload, register_jitable

from generator.search.kernels.linking import EntryCompiler, InnerCompiler
from generator.search.kernels.machine_code import MachineCode

Function = TypeVar("Function", bound=Callable[..., Any])
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER_OPTIONS = _OPTIONS | {"pipeline_class": InnerCompiler}

as_int64 = cast(Callable[[Any], int], np.int64)
"""Widens an array's entry. Numba keeps narrow types, and would compile a kernel again for each."""


def entry(function: Function) -> Function:
    """A kernel that Python calls. Its machine code is kept on disk."""
    kernel = numba.njit(nogil=True, pipeline_class=EntryCompiler, **_OPTIONS)(function)
    kernel._cache = MachineCode(function)
    return cast(Function, kernel)


def inner(function: Function) -> Function:
    """A kernel that only kernels call."""
    return cast(Function, register_jitable(**_INNER_OPTIONS)(function))


def recursive(function: Function) -> Function:
    """An inner kernel that calls itself. Pass it no literal: each one would compile another copy."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, **_INNER_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """An inner kernel that is pasted into its caller.

    It may call a recursive kernel that calls it, which Numba could not otherwise cache.
    """
    return cast(Function, numba.njit(inline="always", no_cpython_wrapper=True, **_INNER_OPTIONS)(function))


def either(if_none: Function, otherwise: Function) -> Function:
    """One of two inner kernels, by whether the first argument is None. Only that one is compiled.

    With an `if`, Numba would compile both for any other argument.
    """

    def kernel(*_: Any) -> Any:
        raise NotImplementedError("Only kernels can call this.")

    @overload(kernel, jit_options=_INNER_OPTIONS, strict=False)  # type: ignore[untyped-decorator]
    def choose(*kinds: Any) -> Function:
        return if_none if kinds[0] == numba.types.none else otherwise

    return cast(Function, kernel)
