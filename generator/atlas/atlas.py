"""All that a build finds beyond the first guess, as DataFrames. Words are indexes among the guesses."""

from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from generator.game.bits import Array
from generator.game.modes import Mode


@dataclass(frozen=True)
class ModeAtlas:
    follow_ups: pd.DataFrame
    """A row a position: `most_bits` and its `bits`; after a search also `best`, and its `total`, `worst`, `proven`
    and `losers`, counted from it on, and whether it is proven to have `no_sure_win`. A won position has a total of 0.

    Its `moves` are kept unless they are the narrow step's, which the browser can find again.
    With weights, `weighted_total` and the weight `lost` take the place of `losers`, `no_sure_win` and `moves`.
    """
    substitutes: pd.DataFrame
    """The rows that name an avoided word, with the best other word and its own figures instead."""
    totals: pd.DataFrame | None = None
    """A row an opener, counting the opener itself: `total`, `mean`, `worst`, `proven` and, with weights, `risk`."""
    lengths: pd.DataFrame | None = None
    """A row an opener: the weight won with 1, 2, ... guesses. The last column takes the longer games too."""
    leaders: Array = field(default_factory=lambda: np.zeros(0, int))
    """The openers that got the wider search."""
    guarantees: pd.DataFrame | None = None
    """A row for each of the best openers: whether it `wins` every game with a guess to spare, and the `extra_total` and
    `extra_mean` that this costs. `proven` is of that cost, or else of there being no such strategy.
    """
    proven_best: tuple[int, ...] = ()
    """The openers that always win, and are proven to rank first."""


@dataclass(frozen=True)
class Atlas:
    positions: pd.DataFrame
    """`opener`, `coloring`, `words_left` and `weight`, in order of the first two. Equal weights count as 1."""
    modes: dict[Mode, ModeAtlas]
    two_step_bits: "pd.Series[float]"
    """By opener."""
    is_weighted: bool

    @property
    def is_searched(self) -> bool:
        return self.modes[Mode.NORMAL].totals is not None

    @property
    def openers(self) -> Array:
        return self.two_step_bits.index.to_numpy()

    def lengths(self, mode: Mode) -> list[list[float]]:
        """For each opener, the answers won with 1, 2, ... guesses, or with weights their chances."""
        table = self.modes[mode].lengths
        if table is None:
            return []
        counts = table.to_numpy()
        return list((counts / counts[0].sum() if self.is_weighted else counts).tolist())

    def of(self, openers: Array) -> "Atlas":
        """The part about some of its openers, ascending, without guarantees."""
        starts, stops = np.searchsorted(self.positions["opener"], np.array([openers, openers + 1], np.int32))
        rows = np.concatenate([np.arange(start, stop) for start, stop in zip(starts, stops, strict=True)])
        # By place, since looking up labels is not safe while other threads do the same.
        places = np.searchsorted(self.openers, openers)
        modes = {
            mode: ModeAtlas(
                own.follow_ups.take(rows),
                own.substitutes[own.substitutes.index.isin(rows)],
                None if own.totals is None else own.totals.take(places),
                None if own.lengths is None else own.lengths.take(places),
                own.leaders,
            )
            for mode, own in self.modes.items()
        }
        return Atlas(self.positions.take(rows), modes, self.two_step_bits.take(places), self.is_weighted)


def totals_by_opener(positions: pd.DataFrame, follow_ups: pd.DataFrame) -> pd.DataFrame:
    own = follow_ups.groupby(positions["opener"])
    answers, weight = positions.loc[positions["opener"] == positions["opener"].iat[0], ["words_left", "weight"]].sum()
    total = own["total"].sum().astype(int) + answers
    totals = pd.DataFrame({"total": total, "mean": total / answers, "worst": own["worst"].max().astype(int) + 1})
    totals["proven"] = own["proven"].all()
    if "lost" in follow_ups:
        totals["mean"], totals["risk"] = (own["weighted_total"].sum() + weight) / weight, own["lost"].sum() / weight
    return totals


def standing(totals: pd.DataFrame, limit: int) -> "pd.Series[float]":
    """The lower, the better: by mean, and with equal weights every opener that can lose after every one that cannot."""
    if "risk" in totals:
        return totals["mean"]
    return totals["total"].where(totals["worst"] <= limit, totals["total"] + totals["total"].max())
