"""The ranking's first rows. static/js/pages/home/columns.js has the same rules, for every other view of it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from generator.site.metrics import Metric
from generator.site.model import Site

_ROWS, _ROWS_AT_FIRST = 100, 20
_USUAL, _MOST_COLUMNS = ("mean", "bits", "mean_hard", "expected_left", "two_step_bits", "largest"), 4
_TOLD_APART = 0.75
_SHORTEST_BAR = 8


class Cell(NamedTuple):
    text: str
    bar: int
    """In hundredths of the longest."""
    can_lose: bool
    is_proven: bool


class Ranked(NamedTuple):
    guess: int
    rank: int | None
    can_win: bool
    cells: list[Cell]


class Ranking(NamedTuple):
    metrics: list[Metric]
    rows: list[Ranked]
    marks_answers: bool
    """False where every word can win, so that a mark would say nothing."""


def digits_for(metric: Metric, values: Sequence[float | None]) -> int:
    """The fewest decimals that tell most neighbors apart."""
    unequal = [pair for pair in pairwise(value for value in values if value is not None) if pair[0] != pair[1]]
    for digits in range(max(0, metric.digits - 2), metric.digits):
        if sum(round(a, digits) != round(b, digits) for a, b in unequal) >= _TOLD_APART * len(unequal):
            return digits
    return metric.digits


def _column(site: Site, metric: Metric, records: list[dict[str, Any]]) -> list[Cell]:
    values = [record[metric.field] for record in records]
    known = [value for value in values if value is not None] or [0]
    low, high = min(known), max(known)
    metric = metric._replace(digits=digits_for(metric, values[:_ROWS_AT_FIRST]))

    def cell(value: float | None, record: dict[str, Any]) -> Cell:
        if value is None:
            return Cell(metric.shown(value, site.text), 0, False, False)
        bar = round(_SHORTEST_BAR + (100 - _SHORTEST_BAR) * ((value - low) / (high - low) if high > low else 1))
        is_flagged = metric.field.startswith("mean") and not site.lists.answers.weights
        worst, is_proven = (is_flagged and record[metric.field.replace("mean", name)] for name in ("worst", "proven"))
        return Cell(metric.shown(value, site.text), bar, worst > site.lists.limit, is_proven)

    return list(map(cell, values, records))


def ranking_of(site: Site) -> Ranking:
    leaders, by_field = site.leaders[:_ROWS].tolist(), {metric.field: metric for metric in site.metrics}
    metrics = [by_field[field] for field in _USUAL if field in by_field][:_MOST_COLUMNS]
    rankings = site.rankings.of(leaders)
    records = [rankings.figures_of[guess] for guess in leaders]
    columns = [_column(site, metric, records) for metric in metrics]
    can_win = site.figures.is_answer
    rows = [
        Ranked(guess, rankings.ranks_of[guess][metrics[0].field], bool(can_win[guess]), cells)
        for guess, *cells in zip(leaders, *columns, strict=True)
    ]
    return Ranking(metrics, rows, not can_win.all())
