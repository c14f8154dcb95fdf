"""The hardest answers and the families of look-alikes, for learn/."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.game.modes import Mode
from generator.pages.model import Site
from generator.words.lists import AnswerList

_FAMILIES_SHOWN = 8
_ANSWERS_SHOWN = 12
_CROWDED_SHOWN = 5
_SMALLEST_FAMILY = 3
_LONG_SHOTS_CHANCE = 0.01
"""As in static/js/engine/weights.js."""


class Family(NamedTuple):
    """Words that differ in `place` alone."""

    place: int
    words: list[str]


class HardAnswer(NamedTuple):
    word: str
    mean: float
    mean_hard: float


class Hardest(NamedTuple):
    """By the length of their games in the strategies of so many leading openers."""

    listed: AnswerList
    openers: int
    usual: float
    answers: list[HardAnswer]


class Traps(NamedTuple):
    families: list[Family]
    hardest: Hardest | None
    crowded: list[str]
    """The answers with the most look-alikes, which stand in for the hardest where no strategies are kept."""


def families_of(words: Sequence[str]) -> list[Family]:
    """Every family of two or more, largest first."""
    found: dict[tuple[int, str], list[str]] = defaultdict(list)
    for place in range(len(words[0]) if words else 0):
        for word in words:
            found[place, word[:place] + word[place + 1 :]].append(word)
    families = [Family(place, sorted(own)) for (place, _), own in found.items() if len(own) > 1]
    return sorted(families, key=lambda family: (-len(family.words), family.words))


def likely_words(listed: AnswerList) -> list[str]:
    """Without the long shots. Equally likely words stay together."""
    if listed.weights is None:
        return list(listed.words)
    lightest_first = np.sort(listed.weights)
    least = lightest_first[np.searchsorted(lightest_first.cumsum(), _LONG_SHOTS_CHANCE * sum(listed.weights), "right")]
    return [word for word, weight in zip(listed.words, listed.weights, strict=True) if weight >= least]


def _mean_lengths(strategies: Iterable[Array]) -> list[float]:
    return list(np.mean([np.count_nonzero(games >= 0, axis=1) for games in strategies], axis=0).tolist())


def _hardest(site: Site, listed: AnswerList) -> Hardest | None:
    strategies = site.atlas.strategies if listed == site.lists.answers else {}
    if not strategies.get(Mode.NORMAL):
        return None
    normal, hard = (_mean_lengths(strategies[mode].values()) for mode in (Mode.NORMAL, Mode.HARD))
    answers = [own for own in map(HardAnswer, listed.words, normal, hard) if own.word not in site.lists.avoided]
    answers.sort(key=lambda answer: (-answer.mean, -answer.mean_hard))
    if len(answers) < _SMALLEST_FAMILY:
        return None
    return Hardest(listed, len(strategies[Mode.NORMAL]), sum(normal) / len(normal), answers[:_ANSWERS_SHOWN])


def traps_of(site: Site, listed: AnswerList) -> Traps:
    """A list without strategies of its own shows the hardest answers of the first list that has them."""
    families = families_of([word for word in likely_words(listed) if word not in site.lists.avoided])
    look_alikes: Counter[str] = Counter()
    for _, words in families:
        for word in words:
            look_alikes[word] += len(words) - 1
    searched = (_hardest(site, own) for own in (listed, site.lists.answers, *site.lists.answer_lists))
    return Traps(
        families=[family for family in families[:_FAMILIES_SHOWN] if len(family.words) >= _SMALLEST_FAMILY],
        hardest=next(filter(None, searched), None),
        crowded=[word for word, count in look_alikes.most_common(_CROWDED_SHOWN) if count > 1],
    )
