"""What the pages of the leading openers say of winning every game with a guess to spare."""

from collections import defaultdict
from math import floor, log10
from typing import NamedTuple

from generator.game.modes import Mode
from generator.site.model import Site


class Guarantee(NamedTuple):
    """See `ModeAtlas.guarantees`."""

    mode: Mode
    wins: bool
    proven: bool
    quickest_total: int
    """Of the strategy that takes no such care."""
    extra_total: int
    extra_mean: float

    @property
    def digits(self) -> int:
        """The decimals that show two digits of `extra_mean`, which must be above 0."""
        return 1 - min(-1, floor(log10(self.extra_mean)))


def guarantees_by_opener(site: Site) -> dict[int, list[Guarantee]]:
    found: dict[int, list[Guarantee]] = defaultdict(list)
    for mode, own in site.atlas.modes.items():
        if own.guarantees is None or own.totals is None:
            continue
        for opener, wins, proven, *extra, total in own.guarantees.join(own.totals["total"]).itertuples(name=None):
            found[opener].append(Guarantee(mode, wins, proven, total, *extra))
    return dict(found)
