"""What an opener's page says above its table."""

from typing import NamedTuple

import numpy as np

from generator.analysis.atlas import ModeResults
from generator.game.coloring import GUESS_LIMIT, decode
from generator.pages.coloring_rows import losers_of
from generator.pages.metrics import Metric
from generator.pages.model import Site

_LOSERS_SHOWN = 24


class Figure(NamedTuple):
    metric: Metric
    value: str
    rank: int
    caveat: str
    """What follows the meaning of a mean: how sure it is, and why it may rank low."""


class ModeSummary(NamedTuple):
    name: str
    total: int
    proven: bool
    lengths: list[int]
    """The answers won with 1, 2, ... guesses."""
    losers: list[tuple[str, str]]
    """Some of the words that take too long, each with its coloring."""
    loser_count: int

    @property
    def usual_length(self) -> int:
        return self.lengths.index(max(self.lengths)) + 1


def _caveat(site: Site, field: str, guess: int) -> str:
    if not field.startswith("mean"):
        return ""
    worst, proven = (site.rankings.columns[field.replace("mean", name)][guess] for name in ("worst", "proven"))
    sureness = " Proven." if proven else " Best found."
    return sureness + (" It can lose, so it ranks after all that cannot." if worst > GUESS_LIMIT else "")


def figures_of_opener(site: Site, guess: int) -> dict[str, Figure]:
    columns, ranks = site.rankings.columns, site.rankings.ranks
    return {
        metric.field: Figure(
            metric,
            metric.shown(float(columns[metric.field][guess])),
            int(ranks[metric.field][guess]),
            _caveat(site, metric.field, guess),
        )
        for metric in site.rankings.metrics
    }


def _losers(site: Site, mode: ModeResults, guess: int) -> list[tuple[str, str]]:
    assert mode.searched
    own = site.atlas.positions.of(guess)
    outcomes, colorings = mode.searched.outcomes[mode.index[own]], site.atlas.positions.records["coloring"][own]
    return [
        (site.lists.show(site.lists.answers.words[answer]), decode(int(colorings[at]), site.lists.length))
        for at in np.flatnonzero(outcomes["worst"] >= GUESS_LIMIT)[:_LOSERS_SHOWN]
        for answer in losers_of(outcomes[at])[0]
    ][:_LOSERS_SHOWN]


def mode_summaries(site: Site, guess: int) -> list[ModeSummary]:
    """Normal and hard mode, with game lengths on one scale. Empty without a search."""
    modes = {"normal": site.atlas.normal, "hard": site.atlas.hard}
    totals = {name: mode.searched.totals for name, mode in modes.items() if mode.searched}
    longest = max([GUESS_LIMIT, *(int(own.worst[guess]) for own in totals.values())])
    summaries = []
    for name, own in totals.items():
        lengths = own.lengths[guess].tolist()
        loser_count = sum(lengths[GUESS_LIMIT:])
        losers = _losers(site, modes[name], guess) if loser_count else []
        summaries.append(
            ModeSummary(name, int(own.total[guess]), bool(own.proven[guess]), lengths[:longest], losers, loser_count)
        )
    return summaries
