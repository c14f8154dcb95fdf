"""The words of learn/'s examples: well-known ones on the bundled lists, else a list's own that show the same."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from generator.game.buckets import SplitStats
from generator.game.coloring import color
from generator.game.game import Game
from generator.words.lists import WordLists

_MOST_TRIES = 40
_MOST_LETTERS_TRIED = 10_000


class Example(NamedTuple):
    guess: str
    answers: tuple[str, ...]

    def is_in(self, lists: WordLists) -> bool:
        is_shown = lists.avoided.isdisjoint([self.guess, *self.answers])
        is_playable = self.guess in lists.index and set(self.answers) <= set(lists.answers.words)
        return lists.is_bundled and is_shown and is_playable


_REPEAT = Example("odder", ("decoy",))
_LONG_SHOT = Example("radar", ("phone", "cobra", "sling", "night"))
_TRAP = Example("pedal", ("shard", "share", "shark", "sharp"))


def borrowed(lists: WordLists) -> list[str]:
    """The guesses of the well-known examples that are in use."""
    return [example.guess for example in (_REPEAT, _LONG_SHOT, _TRAP) if example.is_in(lists)]


def repeated_letter(lists: WordLists, figures: SplitStats) -> Example:
    """A guess with more copies of a letter than its answer has. Failing that, any guess and answer."""
    if _REPEAT.is_in(lists):
        return _REPEAT
    ranked = lists.showable([lists.guesses[guess] for guess in figures.best_first().tolist()])
    answers = lists.showable(lists.answers.words)
    for guess in islice((word for word in ranked if len(set(word)) < len(word)), _MOST_TRIES):
        letter = max(guess, key=guess.count)
        holders = [word for word in answers if 0 < word.count(letter) < guess.count(letter)]
        if holders:
            # A yellow copy beside a gray one is the case that surprises people.
            yellow = (word for word in holders if (letter, "Y") in zip(guess, color(guess, word), strict=True))
            return Example(guess, (next(yellow, holders[0]),))
    return Example(ranked[0], (next((word for word in answers if word != ranked[0]), ranked[0]),))


def singled_out(example: Example) -> str:
    """The answer of a long shot that has a coloring to itself."""
    colorings = [color(example.guess, answer) for answer in example.answers]
    return example.answers[colorings.index(min(colorings, key=colorings.count))]


def long_shot(lists: WordLists, figures: SplitStats) -> Example | None:
    """A guess, and four answers of which it singles out one and colors the other three alike."""
    if _LONG_SHOT.is_in(lists):
        return _LONG_SHOT
    alike = len(_LONG_SHOT.answers) - 1
    order = figures.best_first()
    able = [lists.guesses[guess] for guess in order[((figures.largest >= alike) & (figures.buckets > 1))[order]]]
    for guess in lists.showable(able)[:_MOST_TRIES]:
        buckets = defaultdict(list)
        for answer in lists.showable(lists.answers.words):
            buckets[color(guess, answer)].append(answer)
        crowd, *others = sorted(buckets.values(), key=len, reverse=True)
        if len(crowd) >= alike and others:
            lucky = next((bucket[0] for bucket in others if bucket[0] != guess), guess)
            return Example(guess, tuple(sorted([lucky, *crowd[:: len(crowd) // alike][:alike]])))
    return None


class Family(NamedTuple):
    """Words that differ in `place` alone, so that none of them tells the others apart."""

    place: int
    words: list[str]


def families_of(words: Sequence[str]) -> list[Family]:
    """Every family of two or more, largest first."""
    found: dict[tuple[int, str], list[str]] = defaultdict(list)
    for place in range(len(words[0]) if words else 0):
        for word in words:
            found[place, word[:place] + word[place + 1 :]].append(word)
    families = [Family(place, sorted(own)) for (place, _), own in found.items() if len(own) > 1]
    return sorted(families, key=lambda family: (-len(family.words), family.words))


def trap(game: Game) -> Example | None:
    """Four look-alike answers, and a guess that cannot win but tells them all apart."""
    if _TRAP.is_in(game.lists):
        return _TRAP
    # Each try colors every guess, and costs more the larger the alphabet is.
    tries = max(1, min(_MOST_TRIES, _MOST_LETTERS_TRIED // len(game.letters.first_pattern)))
    size = len(_TRAP.answers)
    for family in families_of(game.lists.showable(game.lists.answers.words))[:tries]:
        words = family.words[:size]
        probes = np.flatnonzero((game.figures(words).buckets == size) & ~game.avoided)
        if len(probes):
            return Example(game.lists.guesses[probes[0]], tuple(words))
    return None
