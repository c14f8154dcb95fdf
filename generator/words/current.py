"""The list `current`: the plausible and the past answers, weighted by the game's history and by how common each is.

docs/method.md gives the model. The arithmetic is in whole numbers under 2**53, so that engine/current-list.js is exact.
"""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from generator.resources import bundled
from generator.words.history import History
from generator.words.lists import MAX_WEIGHT_SUM, AnswerList, WordLists

CURRENT = "current"


class Group(IntEnum):
    USED = 0
    CLASSIC = 1
    EXTENDED = 2
    COMMON = 3


class Kind(NamedTuple):
    """Words of one kind have one weight."""

    group: Group
    parts: int
    """The word's weight beside others of its group."""


PRIOR_SHARES = (110, 660, 210, 20)
"""Each group's share in thousandths, from what the game did in 2026."""
PRIOR_PUZZLES = 30
RECENT_PUZZLES = 60
FULL_GROUP = 200
"""A group of fewer words loses its share in proportion: the last words of a list are the ones passed over."""
PARTS_BY_SIZE = ((35, 4), (60, 3), (70, 1))
"""The largest SCOWL size that gets so many parts."""
PARTS_BY_AGE = ((1461, 16), (730, 4), (0, 1))
"""The fewest days since a word's last puzzle that get so many parts."""
UNDATED_PARTS = 8
SCALE = 2**13
"""Keeps the smallest weight well clear of rounding, and the sum under 2**30."""


def current_list(lists: WordLists, history: History) -> AnswerList:
    unused = unused_kinds(lists)
    used = {word: Kind(Group.USED, parts) for word, parts in _used_parts(history).items() if word in lists.index}
    kinds = unused | used
    words = tuple(filter(kinds.__contains__, lists.guesses))
    weight_of = _weights(Counter(kinds.values()), _shares(history, unused))
    return AnswerList(CURRENT, words, tuple(weight_of[kinds[word]] for word in words), frozenset(used), history.through)


def unused_kinds(lists: WordLists) -> dict[str, Kind]:
    """The plausible answers, each with the kind that it has until it is used."""
    members = {listed.name: listed.words for listed in lists.answer_lists}
    return _unused_kinds(lists.guesses, members["classic"], members["extended"])


@cache
def _unused_kinds(guesses: tuple[str, ...], classic: tuple[str, ...], extended: tuple[str, ...]) -> dict[str, Kind]:
    cells = (bundled("data") / "commonness.csv").read_text("utf-8").replace(",", " ").split()[3:]
    words, sizes, inflected = cells[::3], cells[1::3], cells[2::3]
    size_of = dict(zip(words, sizes, strict=True))
    plain = {word for word, flag in zip(words, inflected, strict=True) if flag == "0"}
    # The past tenses in extended are no likelier than other common words.
    common = plain.union(extended)
    favoured = [word for word in extended if word in plain or word not in size_of]
    parts_of = {size: next(parts for most, parts in PARTS_BY_SIZE if int(size) <= most) for size in set(sizes)}
    allowed, kinds = set(guesses), {}
    for group, members in ((Group.COMMON, common), (Group.EXTENDED, favoured), (Group.CLASSIC, classic)):
        kind_of = {size: Kind(group, parts) for size, parts in (parts_of | {"": 1}).items()}
        kinds.update({word: kind_of[size_of.get(word, "")] for word in members if word in allowed})
    return kinds


def _used_parts(history: History) -> dict[str, int]:
    parts_of = dict.fromkeys(history.undated, UNDATED_PARTS)
    today = history.through or date.min
    for day, word in history.dated:
        parts_of[word] = next(parts for least, parts in PARTS_BY_AGE if (today - day).days >= least)
    return parts_of


def _shares(history: History, unused: Mapping[str, Kind]) -> list[int]:
    """In thousandths of a puzzle: the prior, and the group that each recent answer was in on its day.

    An answer from outside the list counts for the common words, the nearest group.
    """
    groups, seen = [], set()
    for day, word in history.dated:
        is_repeat = word in seen or (history.undated.get(word) or day) < day
        groups.append(Group.USED if is_repeat else unused[word].group if word in unused else Group.COMMON)
        seen.add(word)
    recent = groups[-RECENT_PUZZLES:]
    return [PRIOR_SHARES[group] * PRIOR_PUZZLES + 1000 * recent.count(group) for group in Group]


def _weights(counts: Counter[Kind], shares: list[int]) -> dict[Kind, int]:
    sizes, totals = [0] * len(Group), [0] * len(Group)
    for (group, parts), count in counts.items():
        sizes[group] += count
        totals[group] += count * parts
    weights = {}
    for kind in counts:
        share = SCALE * shares[kind.group] * min(sizes[kind.group], FULL_GROUP)
        weights[kind] = share * kind.parts // (FULL_GROUP * totals[kind.group])
    factor = MAX_WEIGHT_SUM // sum(weights[kind] * count for kind, count in counts.items())
    return {kind: weight * factor for kind, weight in weights.items()}
