"""Where all openers fall, in a file so small that the picture beside an opener's verdict needs no rankings."""

import numpy as np

from generator.site.model import Site

_MOST_BARS = 60


def best_of(site: Site) -> float | None:
    """The best opener's mean. None unless all have one, and then verdicts go by bits."""
    figures = site.rankings.figures
    return float(figures["mean"].iat[0]) if "mean" in figures and figures["mean"].notna().all() else None


def standings_of(site: Site) -> dict[str, object]:
    """A histogram of the figure that verdicts go by."""
    best_mean = best_of(site)
    field = "bits" if best_mean is None else "mean"
    values = site.rankings.figures[field].to_numpy(float)
    counts, _ = np.histogram(values, min(_MOST_BARS, 2 * int(np.sqrt(len(values)))))
    low, high = float(values.min()), float(values.max())
    best = high if best_mean is None else best_mean
    return {"field": field, "range": [low, high], "counts": counts.tolist(), "best": best}
