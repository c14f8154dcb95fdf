"""What the pages of the leading openers say of winning every game with a guess to spare."""

from collections import defaultdict
from typing import NamedTuple

from generator.game.modes import Mode
from generator.pages.model import Site


class Guarantee(NamedTuple):
    """See `ModeAtlas.guarantees`."""

    mode: Mode
    wins: bool
    proven: bool
    extra_total: int | None
    """None with weights, where only the mean tells the cost."""
    extra_mean: float


Guarantees = dict[str, list[Guarantee]]
"""An opener's, by the name of the answer list."""


def guarantees_by_opener(site: Site) -> dict[int, Guarantees]:
    found: dict[int, Guarantees] = defaultdict(dict)
    for name, atlas in site.atlases.items():
        for mode, own in atlas.modes.items():
            if own.guarantees is None:
                continue
            for opener, wins, proven, total, mean in own.guarantees.itertuples(name=None):
                guarantee = Guarantee(mode, wins, proven, None if atlas.is_weighted else total, mean)
                found[opener].setdefault(name, []).append(guarantee)
    return dict(found)
