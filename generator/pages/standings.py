"""Where all openers fall on an answer list, in a file so small that an opener's verdict needs no rankings."""

import numpy as np

from generator.pages.model import Site
from generator.results.rankings import Rankings

_MOST_BARS = 60


def verdict_field(site: Site, list_name: str) -> str:
    """The figure that places an opener: its mean on the built list, if all have one, and otherwise its bits."""
    figures = site.rankings.figures
    has_means = list_name == site.lists.answers.name and "mean" in figures and figures["mean"].notna().all()
    return "mean" if has_means else "bits"


def best_figure(rankings: Rankings, field: str) -> float:
    return float(rankings.figures[field].iat[int(rankings.ranks[field].to_numpy(int).argmin())])


def _round_ranks(count: int) -> list[int]:
    """Those with at most two significant digits."""
    return [rank for rank in range(1, count + 1) if len(str(rank).rstrip("0")) <= 2]


def _standings(rankings: Rankings, field: str) -> dict[str, object]:
    values = rankings.figures[field].to_numpy(float)
    counts, edges = np.histogram(values, min(_MOST_BARS, 2 * int(np.sqrt(len(values)))))
    bits = np.sort(rankings.figures["bits"].to_numpy(float))[::-1]
    return {
        "field": field,
        "range": edges[[0, -1]].tolist(),
        "counts": counts.tolist(),
        "best": best_figure(rankings, field),
        "ladder": [[rank, round(float(bits[rank - 1]), 9)] for rank in _round_ranks(len(bits))],
    }


def standings_files(site: Site) -> dict[str, object]:
    """A file a list, with a histogram, and a `ladder` of the bits at each round rank."""
    return {
        f"standings-{name}": _standings(rankings, verdict_field(site, name))
        for name, rankings in site.rankings_by_list.items()
    }
