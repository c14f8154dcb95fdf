"""Which letters pay in which places: the likeliest in each, and the likeliest anywhere."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from generator.words.lists import WordLists

_MOST_A_PLACE, _MOST_ANYWHERE = 4, 6


class Chance(NamedTuple):
    tile: str
    """As shown."""
    share: float


class Places(NamedTuple):
    by_place: list[list[Chance]]
    anywhere: list[Chance]


def places_of(lists: WordLists) -> Places | None:
    """None where no letter is likelier than another in the first place or in the last, as the heading would claim."""
    words = lists.answers.words
    weights = lists.answers.weights or (1,) * len(words)
    total = sum(weights)

    def chances(tiles_of_each: Iterable[Iterable[str]]) -> list[Chance]:
        tally = Counter[str]()
        for tiles, weight in zip(tiles_of_each, weights, strict=True):
            for tile in tiles:
                tally[tile] += weight
        likeliest = sorted(tally, key=lambda tile: (-tally[tile], tile))
        return [Chance(lists.language.upper(tile), tally[tile] / total) for tile in likeliest]

    by_place = list(map(chances, zip(*words, strict=True)))
    if any(len(own) > 1 and own[0].share == own[-1].share for own in (by_place[0], by_place[-1])) or len(words) < 2:
        return None
    return Places([own[:_MOST_A_PLACE] for own in by_place], chances(map(set, words))[:_MOST_ANYWHERE])
