"""How today's game differs from the classic one: where its answer is likely to come from."""

from typing import NamedTuple

from generator.words.current import CURRENT
from generator.words.lists import AnswerList, WordLists


class Split(NamedTuple):
    """Of 100 games, those whose answer is of each kind."""

    unused: int
    used: int
    new: int
    """Neither classic nor used."""


class Today(NamedTuple):
    classic: Split
    current: Split
    unused: int
    """The classic words that have not been the answer."""


def _split(listed: AnswerList, classic: frozenset[str], used: frozenset[str]) -> Split:
    sums = [0, 0, 0]
    for word, weight in zip(listed.words, listed.weights or (1,) * len(listed.words), strict=True):
        sums[1 if word in used else 0 if word in classic else 2] += weight
    wholes, rests = zip(*(divmod(100 * own, sum(sums)) for own in sums), strict=True)
    # The largest remainders round up, so that the three make 100.
    raised = sorted(range(3), key=lambda kind: -rests[kind])[: 100 - sum(wholes)]
    return Split(*(whole + (kind in raised) for kind, whole in enumerate(wholes)))


def today_of(lists: WordLists) -> Today | None:
    """None but in the edition of `current` with a history, and there too once every classic word has been used."""
    classic, current = lists.answer_lists[0], lists.answers
    if current.name != CURRENT or not current.used:
        return None
    words = frozenset(classic.words)
    if not (unused := len(words - current.used)):
        return None
    return Today(_split(classic, words, current.used), _split(current, words, current.used), unused)
