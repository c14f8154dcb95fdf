"""What the findings' pictures share. templates/home/ draws them, and static/css/7-home.css styles them."""

from collections.abc import Iterator
from itertools import count

from generator.site.model import Site

WIDTH = 360
"""Of every picture, in its own units. On a phone a unit is about a pixel."""
LINE = 18
"""The height of a line of text."""

_FAVORITES = ("adieu", "audio", "stare", "crane")
"""Openers that many people play in the English game. ADIEU, the best known, comes first."""


def favorites(site: Site) -> list[int]:
    """Empty for another game, though it may share a word or two with English."""
    lists = site.lists
    found = [lists.index[word] for word in _FAVORITES if word in lists.index and word not in lists.avoided]
    return found if 2 * len(found) > len(_FAVORITES) else []


def round_numbers(leading: tuple[int, ...], first_power: int = 0) -> Iterator[float]:
    """Without end: for (1, 2, 5) they are 1, 2, 5, 10, 20 and so on."""
    return (digit * 10.0**power for power in count(first_power) for digit in leading)
