"""How long computations are cut up, so that the caller can run them on threads, show progress and keep the results."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

import numpy as np

from generator.analysis.bits import Array

Item = TypeVar("Item")
Result = TypeVar("Result")


class Steps(Protocol):
    def call(self, title: str, work: Callable[[], Result]) -> Result:
        """Do one piece of work that is too quick to be worth keeping."""

    def map(
        self, title: str, work: Callable[[Item], Result], items: Sequence[Item], weights: Sequence[int] | None = None
    ) -> list[Result]:
        """Do `work` on every item. `weights` are the items' shares of the whole."""

    def batches(
        self,
        title: str,
        count: int,
        size: int,
        record: np.dtype[Any],
        work: Callable[[slice], Array],
        variant: str = "",
    ) -> Array:
        """`count` records, made `size` at a time in any order.

        Within one game and plan, `title` and `variant` name them.
        """
