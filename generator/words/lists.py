"""The words of one game, as the rest of the program sees them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from generator.words.history import History, spelled
from generator.words.languages import Language

GUESS_LIMIT = 6
MAX_WEIGHT_SUM = 2**31 - 1


@dataclass(frozen=True)
class AnswerList:
    """Words that can be the secret, in the order of the guesses."""

    name: str
    words: tuple[str, ...]
    weights: tuple[int, ...] | None = None
    """A whole number of at least 1 for each word, with a sum between 2**30 and 2**31. None if all are equal."""
    used: frozenset[str] = frozenset()
    """The words that have been answers, on a list made from a history."""
    through: date | None = None
    """The last day of that history."""

    def described(self) -> str:
        """A phrase that names the list beside a number: "the 2,309 classic answers"."""
        count = len(self.words)
        if self.name == "current":
            if self.through is None:
                return f"the {count:,} words weighted {'by' if self.used else 'without'} past answers"
            return f"the {count:,} words weighted by past answers to {spelled(self.through)}"
        weighted = "weighted " if self.weights else ""
        if self.name in ("all", "guesses"):
            return f"all {count:,} {weighted or 'allowed '}words"
        kind = weighted if self.name == "answers" else f"{weighted}{self.name} "
        return f"the {count:,} {kind}answers" if count > 1 else "the answer list"


@dataclass(frozen=True)
class WordLists:
    """Words are strings of tiles. `guesses` runs from the most familiar tier to the least, each tier in
    alphabetical order, so that a guess's index is the last tie-break everywhere."""

    guesses: tuple[str, ...]
    familiar_count: int
    answers: AnswerList
    answer_lists: tuple[AnswerList, ...]
    """Every list that goes with these guesses, narrowest first. It holds `answers`, and its last has every guess."""
    language: Language = field(default_factory=Language)
    spellings: Mapping[str, str] = field(default_factory=dict)
    """A word's own lower-case spelling, where that differs from its tiles."""
    is_bundled: bool = False
    """Whether any bundled English list is in use, and so needs its credit."""
    has_own_words: bool = False
    """Whether any words come from the owner's files."""
    right_to_left: bool = False
    avoided: frozenset[str] = frozenset()
    """The guesses that are shown only when typed, or when no other word is left: slurs and obscenities."""
    history: History | None = None
    """The past answers behind `current`, where that list is offered."""
    limit: int = GUESS_LIMIT
    """How many guesses the game allows."""

    @cached_property
    def has_letters(self) -> bool:
        """False for a game of equations, say, whose tiles are mostly other symbols."""
        tiles = "".join(self.guesses)
        return 2 * sum(map(str.isalpha, tiles)) > len(tiles)

    @property
    def playable_lists(self) -> tuple[AnswerList, ...]:
        """The chosen list, then those that advice falls back on and that solve/ offers. The last has every guess."""
        if self.answers == self.answer_lists[-1]:
            return (self.answers,)
        return self.answers, *(own for own in self.answer_lists[1:] if own != self.answers and own.weights is None)

    @property
    def board_list(self) -> AnswerList:
        """The answers on several boards, all equally likely. Those games do not share Wordle's past answers."""
        listed = self.answer_lists[0] if self.answers.name == "current" else self.answers
        return AnswerList(listed.name, listed.words)

    @property
    def length(self) -> int:
        return len(self.guesses[0])

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.guesses)}

    def showable(self, words: Sequence[str]) -> list[str]:
        """The words without the avoided ones, unless there are no others."""
        return [word for word in words if word not in self.avoided] or list(words)

    def spell(self, word: str) -> str:
        """The word as JSON and CSV give it."""
        return self.spellings.get(word, word)

    def show(self, word: str) -> str:
        """The word as pages and messages give it."""
        return self.language.upper(self.spell(word))
