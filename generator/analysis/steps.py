"""How long computations are cut up, so that the caller can run them on threads, show progress and keep the results."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

import numpy as np

from generator.analysis.bits import Array

Result = TypeVar("Result")


class Steps(Protocol):
    def call(self, title: str, work: Callable[[], Result]) -> Result:
        """Do one piece of work that is too quick to be worth keeping."""

    def batches(
        self, title: str, count: int, size: int, record: np.dtype[Any], work: Callable[[slice], Array]
    ) -> Array:
        """`count` records, made `size` at a time and in any order. Within one game and plan, `title` names them."""
