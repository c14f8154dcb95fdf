"""The guarantees of a build's leading openers, as a table."""

import pandas as pd

from generator.atlas.guarantees import Guarantor
from generator.runtime.runner import Runner
from generator.search.budgets import EXHAUSTIVE, NARROW
from generator.search.jobs import Workshop
from generator.search.positions import Positions
from generator.search.results import Results

_BUILD_NODES = 10_000_000
_BUILD_ALLOWANCES = ((NARROW, _BUILD_NODES), (EXHAUSTIVE, _BUILD_NODES))


def openers_guarantees(
    workshop: Workshop, runner: Runner, title: str, hard: bool, limit: int, positions: Positions, known: Results
) -> pd.DataFrame:
    """What a build spends on its leaders, given their open positions and results. See `ModeAtlas.guarantees`."""
    guarantor = Guarantor(workshop, runner, title, hard, limit, _BUILD_ALLOWANCES, _BUILD_NODES)
    results, is_refuted = guarantor.secured(positions, known, positions.last_guesses)
    extra = {field: results.records[field].astype(int) - known.records[field] for field in ("total", "weighted_total")}
    flags = {"wins": results.is_found, "is_lowest": results.is_proven & known.is_proven, "is_refuted": is_refuted}
    own = pd.DataFrame(extra | flags).groupby(positions.last_guesses)
    wins, tables = own["wins"].all(), workshop.tables
    extra_mean = own["weighted_total"].sum() / (tables.weights.sum() or len(tables.answer_guess))
    proven = own["is_lowest"].all().where(wins, own["is_refuted"].any())
    return pd.DataFrame({"wins": wins, "proven": proven, "extra_total": own["total"].sum(), "extra_mean": extra_mean})
