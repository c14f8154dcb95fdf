"""Versions taken from the source, so that nobody has to remember to raise them."""

import hashlib
from functools import cache
from pathlib import Path

_KERNELS = ("search/kernels/**/*.py", "search/budgets.py", "game/bits.py", "game/letters.py")


@cache
def _digest(*patterns: str) -> str:
    paths = (path for pattern in patterns for path in sorted(Path(__file__).parents[1].glob(pattern)))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:16]


def kernel_version() -> str:
    """Of all that is compiled, including the constants that the kernels import."""
    return _digest(*_KERNELS)


def algorithm_version() -> str:
    """Of all that a job's output can depend on."""
    return _digest("search/**/*.py", "game/*.py")
