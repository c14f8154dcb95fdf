"""The hardest answers and the families of look-alikes, for learn/."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.game.modes import Mode
from generator.site.model import Site
from generator.words.lists import AnswerList

_FAMILIES_SHOWN = 8
_ANSWERS_SHOWN = 12
_CROWDED_SHOWN = 5
_SMALLEST_FAMILY = 3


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

    openers: int
    ranked: int
    """How many answers were ranked."""
    usual: float
    """Their mean in normal mode."""
    answers: list[HardAnswer]
    """Longest first in normal mode. The longest in hard mode is among them."""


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


def likely_words(listed: AnswerList) -> set[str]:
    """Those that are at least as likely as the average word. A strategy gives the others long games on purpose."""
    weights = listed.weights or [1] * len(listed.words)
    total = sum(weights)
    return {word for word, weight in zip(listed.words, weights, strict=True) if weight * len(weights) >= total}


def _mean_lengths(strategies: Iterable[Array]) -> list[float]:
    return list(np.mean([np.count_nonzero(games >= 0, axis=1) for games in strategies], axis=0).tolist())


def hardest_of(ranked: Sequence[HardAnswer]) -> list[HardAnswer]:
    ranked = sorted(ranked, key=lambda answer: (-answer.mean, -answer.mean_hard))
    in_hard_mode = max(ranked, key=lambda answer: answer.mean_hard)
    shown = ranked[:_ANSWERS_SHOWN]
    return shown if in_hard_mode in shown else [*shown[:-1], in_hard_mode]


def _hardest(site: Site) -> Hardest | None:
    strategies, listed = site.atlas.strategies, site.lists.answers
    if not strategies.get(Mode.NORMAL):
        return None
    normal, hard = (_mean_lengths(strategies[mode].values()) for mode in (Mode.NORMAL, Mode.HARD))
    words = likely_words(listed) - site.lists.avoided
    ranked = [own for own in map(HardAnswer, listed.words, normal, hard) if own.word in words]
    if len(ranked) < _SMALLEST_FAMILY:
        return None
    return Hardest(len(strategies[Mode.NORMAL]), len(ranked), fmean(own.mean for own in ranked), hardest_of(ranked))


def traps_of(site: Site) -> Traps:
    families = families_of([word for word in site.lists.answers.words if word not in site.lists.avoided])
    look_alikes: Counter[str] = Counter()
    for _, words in families:
        for word in words:
            look_alikes[word] += len(words) - 1
    return Traps(
        families=[family for family in families[:_FAMILIES_SHOWN] if len(family.words) >= _SMALLEST_FAMILY],
        hardest=_hardest(site),
        crowded=[word for word, count in look_alikes.most_common(_CROWDED_SHOWN) if count > 1],
    )
