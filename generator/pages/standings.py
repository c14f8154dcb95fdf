"""Where all openers fall on an answer list, in a file so small that an opener's verdict needs no rankings."""

import numpy as np

from generator.pages.model import Site
from generator.results.rankings import Rankings

_MOST_BARS = 60


def best_of(site: Site) -> float | None:
    """The best opener's mean on the built list. None unless all have one, and then verdicts go by bits."""
    figures = site.rankings.figures
    return float(figures["mean"].iat[0]) if "mean" in figures and figures["mean"].notna().all() else None


def _round_ranks(count: int) -> list[int]:
    """Those with at most two significant digits."""
    return [rank for rank in range(1, count + 1) if len(str(rank).rstrip("0")) <= 2]


def _standings(rankings: Rankings, best_mean: float | None) -> dict[str, object]:
    field = "bits" if best_mean is None else "mean"
    values = rankings.figures[field].to_numpy(float)
    counts, _ = np.histogram(values, min(_MOST_BARS, 2 * int(np.sqrt(len(values)))))
    bits = np.sort(rankings.figures["bits"].to_numpy(float))[::-1]
    return {
        "field": field,
        "range": [float(values.min()), float(values.max())],
        "counts": counts.tolist(),
        "best": float(bits[0]) if best_mean is None else best_mean,
        "ladder": [[rank, round(float(bits[rank - 1]), 9)] for rank in _round_ranks(len(bits))],
    }


def standings_files(site: Site) -> dict[str, object]:
    """A histogram, and a `ladder` of the bits at each round rank."""
    return {"standings": _standings(site.rankings, best_of(site))}
