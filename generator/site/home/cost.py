"""How much the choice of opener matters: a few openers' ranks, and what each costs in guesses."""

from typing import NamedTuple

from generator.site.home.drawing import WIDTH, favorites
from generator.site.model import Site

_VISIBLE = 0.005
"""A smaller cost would read as 0.00."""
_SMALL = 1 / 3
_LONGEST_BAR = WIDTH - 84


class Standing(NamedTuple):
    guess: int
    rank: int
    mean: float
    extra: float
    """Beyond the first row's mean. An opener that ranks low because it can lose may have less."""


class Cost(NamedTuple):
    rows: list[Standing]
    subject: Standing
    """The one that the heading is about."""
    ranked: int
    """The openers that have a mean."""
    scale: float
    """The length of a guess, at which every opener's bar fits."""

    @property
    def is_small(self) -> bool:
        """Whether a rank outside the best tenth comes with a small cost."""
        return self.subject.extra < _SMALL and self.subject.rank > max(3, self.ranked / 10)


def cost_of(site: Site) -> Cost | None:
    """None without a search, or where no opener costs anything."""
    if not site.is_searched:
        return None
    means, ranks = site.rankings.figures["mean"].dropna().to_dict(), site.rankings.ranks["mean"].to_dict()
    order = [guess for guess in site.leaders.tolist() if guess in means]
    if not order:
        return None
    between = [guess for guess in favorites(site) if guess in means] or [order[len(order) // 2], order[len(order) // 4]]
    rows = [
        Standing(guess, int(ranks[guess]), means[guess], means[guess] - means[order[0]])
        for guess in dict.fromkeys([*between, order[-1], order[0]])
    ]
    subject = next((row for row in rows if row.extra >= _VISIBLE), None)
    rows.sort(key=lambda row: order.index(row.guess))
    return subject and Cost(rows, subject, len(means), _LONGEST_BAR / max(means.values()))
