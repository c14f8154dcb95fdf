"""A game's word lists, with the one-step figures for any point in it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.buckets import SplitStats, figures_of
from generator.analysis.letters import Letters, take_apart
from generator.game.coloring import Row
from generator.game.modes import Mode, is_legal
from generator.words.lists import WordLists

FIGURE_FIELDS = ("bits", "buckets", "largest", "singletons", "expected_left", "is_answer")


class Lexicon:
    def __init__(self, lists: WordLists) -> None:
        self.lists = lists

    @cached_property
    def letters(self) -> Letters:
        return take_apart(self.lists.guesses)

    def indexes(self, words: Sequence[str]) -> Array:
        return np.array([self.lists.index[word] for word in words], np.int64)

    def figures(self, words_left: Sequence[str]) -> SplitStats:
        return figures_of(self.letters, self.indexes(words_left))

    def legal(self, rows: Sequence[Row], mode: Mode) -> Array:
        """Marks the guesses that the mode allows after these rows."""
        return np.array([is_legal(guess, rows, mode) for guess in self.lists.guesses])

    def familiar(self, words_left: Sequence[str]) -> Array:
        """Marks the familiar guesses; and the words left if none of them is, or the game could never be won."""
        marks = np.arange(len(self.lists.guesses)) < self.lists.familiar_count
        left = self.indexes(words_left)
        marks[left] |= not marks[left].any()
        return marks

    def records(self, figures: SplitStats, guesses: Array) -> list[dict[str, object]]:
        """The guesses and their figures, as JSON and CSV give them."""
        columns = {"word": [self.lists.spell(self.lists.guesses[guess]) for guess in guesses]}
        columns |= {field: getattr(figures, field)[guesses].tolist() for field in FIGURE_FIELDS}
        return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]
