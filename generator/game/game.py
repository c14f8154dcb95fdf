"""One game: its words, their weights, its mode and its limit, with the one-step figures for any point in it."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from generator.game.bits import Array
from generator.game.buckets import SplitStats, figures_of
from generator.game.coloring import Row, encode, words_that_fit
from generator.game.letters import Letters, take_apart
from generator.game.modes import Mode, is_legal
from generator.words.lists import AnswerList, WordLists


@dataclass(eq=False)
class Game:
    lists: WordLists
    mode: Mode = Mode.NORMAL
    allowed: Array | None = None
    """Marks the guesses that the search may play, if not all."""
    limit: int = field(init=False)
    """How many guesses the game allows."""
    search_data: dict[str, Any] = field(default_factory=dict, init=False)
    """The large tables that the search keeps for these words. Copies in another mode or limit share them."""

    def __post_init__(self) -> None:
        self.limit = self.lists.limit

    @property
    def hard(self) -> bool:
        return self.mode is Mode.HARD

    @property
    def is_weighted(self) -> bool:
        return self.lists.answers.weights is not None

    @property
    def winning_code(self) -> int:
        return encode("G" * self.lists.length)

    def in_mode(self, mode: Mode) -> "Game":
        other = copy(self)
        other.mode = mode
        return other

    def with_limit(self, limit: int) -> "Game":
        other = copy(self)
        other.limit = limit
        return other

    def without_avoided(self) -> "Game":
        """The same game with no word avoided, since the lowest total of all may need one."""
        return Game(replace(self.lists, avoided=frozenset()), self.mode)

    @cached_property
    def letters(self) -> Letters:
        return take_apart(self.lists.guesses)

    def over(self, listed: AnswerList, allowed: Array | None = None) -> "Game":
        """The same game with another answer list."""
        other = Game(replace(self.lists, answers=listed), self.mode, allowed)
        other.letters, other.limit = self.letters, self.limit
        return other

    def narrowed(self, words: Sequence[str], allowed: Array | None = None) -> "Game":
        """The same game with only these answers, whose tables are much quicker to make."""
        weights = None if self.weights is None else tuple(self.weights[self.indexes(words)].tolist())
        return self.over(replace(self.lists.answers, words=tuple(words), weights=weights), allowed)

    @cached_property
    def weights(self) -> Array | None:
        """Each guess's weight as an answer, or None where the answers are equally likely."""
        answers = self.lists.answers
        if answers.weights is None:
            return None
        weights = np.zeros(len(self.lists.guesses), np.int64)
        weights[self.indexes(answers.words)] = answers.weights
        return weights

    def chances(self, words_left: Sequence[str]) -> dict[str, float]:
        """Likeliest first."""
        weights = [1] * len(words_left) if self.weights is None else self.weights[self.indexes(words_left)].tolist()
        total, pairs = sum(weights), sorted(zip(words_left, weights, strict=True), key=lambda pair: -pair[1])
        return {word: weight / total for word, weight in pairs}

    def weight_of(self, words: Sequence[str]) -> int:
        return len(words) if self.weights is None else int(self.weights[self.indexes(words)].sum())

    @cached_property
    def avoided(self) -> Array:
        """Marks the guesses that are not shown unasked."""
        return np.isin(np.arange(len(self.lists.guesses)), self.indexes(list(self.lists.avoided)))

    def showable(self, guesses: Array) -> Array:
        """The guesses without the avoided ones, unless there are no others."""
        kept: Array = guesses[~self.avoided[guesses]]
        return kept if len(kept) else guesses

    def indexes(self, words: Sequence[str]) -> Array:
        return np.array([self.lists.index[word] for word in words], np.int64)

    def coded(self, rows: Sequence[Row]) -> list[tuple[int, int]]:
        return [(self.lists.index[row.guess], encode(row.coloring)) for row in rows]

    def figures(self, words_left: Sequence[str]) -> SplitStats:
        left = self.indexes(words_left)
        return figures_of(self.letters, left, None if self.weights is None else self.weights[left])

    @cached_property
    def openers(self) -> SplitStats:
        """Every guess's figures as an opener."""
        return self.figures(self.lists.answers.words)

    def legal(self, rows: Sequence[Row]) -> Array:
        """Marks the guesses that the mode allows after these rows."""
        return np.array([is_legal(guess, rows, self.mode) for guess in self.lists.guesses])

    def familiar(self, words_left: Sequence[str]) -> Array:
        """With the words left, if none of those that may be advised is familiar."""
        advisable = self.lists.showable(words_left)
        return self._sparing(np.arange(len(self.lists.guesses)) < self.lists.familiar_count, advisable)

    def falling_back(self, rows: Sequence[Row]) -> "Game":
        """This game if a listed word fits the rows, and otherwise that of the first wider list with one."""
        listed = next(own for own in self.lists.playable_lists if words_that_fit(own.words, rows))
        return self if listed is self.lists.answers else self.over(listed)

    def advisable(self, words_left: Sequence[str]) -> Array:
        return self._sparing(~self.avoided, words_left)

    def _sparing(self, marks: Array, words_left: Sequence[str]) -> Array:
        """Marks the words left too if none of them is marked, or the game could never be won."""
        left = self.indexes(words_left)
        marks[left] |= not marks[left].any()
        return marks
