"""Every opener's figures and ranks over one answer list."""

from dataclasses import dataclass

import numpy as np

from generator.analysis.atlas import Atlas
from generator.analysis.bits import Array, bits_of, shared_ranks
from generator.analysis.buckets import SplitStats
from generator.analysis.lexicon import FIGURE_FIELDS
from generator.basics.spreadsheet import csv_text
from generator.pages.metrics import METRICS, Metric
from generator.words.lists import WordLists


@dataclass(frozen=True)
class Rankings:
    columns: dict[str, Array]
    """By CSV field, an entry a guess."""
    known: dict[str, Array]
    """For the fields that need follow-ups, which guesses have them."""
    ranks: dict[str, Array]
    order: Array
    """The guesses, best first by the first metric."""

    @property
    def metrics(self) -> list[Metric]:
        return [metric for metric in METRICS if metric.field in self.columns]

    def values(self, field: str) -> list[float | None]:
        values = self.columns[field].astype(object)
        if field in self.known:
            values[~self.known[field]] = None
        return list(values)

    def csv(self, lists: WordLists) -> str:
        columns: dict[str, list[str] | list[float | None]] = {"word": list(map(lists.spell, lists.guesses))}
        columns |= {field: self.values(field) for field in self.columns}
        rows = ({field: values[guess] for field, values in columns.items()} for guess in self.order.tolist())
        text = csv_text(list(columns), rows)
        # Without the mark, Excel reads accents as mojibake.
        return text if text.isascii() else "\ufeff" + text

    def for_browser(self) -> dict[str, list[float | None]]:
        """Decimals enough to keep unequal values apart, so that the browser's ranks are the same."""
        digits = {metric.field: 12 if "bits" in metric.field else 6 for metric in self.metrics}
        digits |= {field: 0 for field in self.columns if field.startswith("proven")}
        return {
            field: [None if value is None else round(value, places) for value in self.values(field)]
            for field, places in digits.items()
        }


def rankings_of(figures: SplitStats, answer_count: int, atlas: Atlas | None) -> Rankings:
    """`atlas` is given for the list that it was computed on."""
    columns = {field: getattr(figures, field) for field in FIGURE_FIELDS}
    keys, known = {"bits": figures.spread}, {}
    if atlas:
        spread = np.zeros(len(figures.spread), np.int64)
        np.add.at(spread, atlas.positions.records["guess"], atlas.normal.most_bits["spread"][atlas.normal.index])
        columns["two_step_bits"], keys["two_step_bits"] = bits_of(spread, answer_count), spread
        for ending, mode in atlas.modes.items():
            if mode.searched:
                total, worst, proven, _, keys["mean" + ending] = mode.searched.totals
                fields = {"total": total, "mean": total / answer_count, "worst": worst.astype(int), "proven": proven}
                columns |= {field + ending: values for field, values in fields.items()}
        known = {field: np.diff(atlas.positions.first) > 0 for field in columns if field not in FIGURE_FIELDS}

    ranks = {}
    for metric in METRICS:
        if metric.field in columns:
            key = keys.get(metric.field, columns[metric.field] * (-1 if metric.higher_is_better else 1))
            ranks[metric.field] = shared_ranks(np.where(known.get(metric.field, True), key, key.max() + 1))
    by_bits = figures.best_first()
    order = by_bits[np.argsort(next(iter(ranks.values()))[by_bits], kind="stable")]
    return Rankings(columns, known, ranks, order)
