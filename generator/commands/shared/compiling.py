"""Shortening the first run of the commands that search a few positions."""

from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.game.game import Game


def compiling_on_two_cores(game: "Game") -> AbstractContextManager[None]:
    """With equal weights the exhaustive search comes last, and takes as long to compile as all before it."""
    from generator.runtime.runner import count_cores

    if game.is_weighted or count_cores() < 2:
        return nullcontext()
    from generator.search.compiling import compiling_exhaustive_search

    return compiling_exhaustive_search(game.lists.length)
