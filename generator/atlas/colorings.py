"""What colorings tell, over all the positions that openers leave. In every average a position counts by its chance."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
import pandas as pd

from generator.atlas.atlas import Atlas
from generator.atlas.fields import in_mode
from generator.game.bits import Array
from generator.game.coloring import COLORS
from generator.game.game import Game

YELLOW, GREEN = COLORS.index("Y"), COLORS.index("G")
_GOOD_OPENERS = 50


def good_openers(game: Game, atlas: Atlas, best_first: Array) -> Array:
    """The best that pages may name. On a short list they are the best tenth."""
    studied = game.showable(best_first[np.isin(best_first, atlas.openers)])
    return studied[: min(_GOOD_OPENERS, ceil(len(best_first) / 10))]


def shades_of(colorings: "Array | pd.Index[int]", length: int) -> Array:
    """[colorings, tiles] from their codes. A shade is its place in COLORS."""
    return np.asarray(np.asarray(colorings)[:, None] // 3 ** np.arange(length)[::-1] % 3)


def outcomes(atlas: Atlas, length: int) -> pd.DataFrame:
    """The atlas's positions, each with its `chance` and `greens`, and the `bits` that its coloring tells.

    After a search they also have the guesses still `needed` and `needed_hard`, which are 0 where the opener has won.
    """
    table = atlas.positions.drop(columns="weight")
    weight = atlas.positions["weight"].to_numpy(float)
    table["chance"] = weight / (weight.sum() / len(atlas.openers))
    table["bits"] = -np.log2(table["chance"])
    table["greens"] = (shades_of(np.arange(3**length), length) == GREEN).sum(axis=1, dtype=np.int8)[table["coloring"]]
    for mode, own in atlas.modes.items() if atlas.is_searched else ():
        table[in_mode("needed", mode)] = own.follow_ups["weighted_total" if atlas.is_weighted else "total"] / weight
    return table


def averages(table: pd.DataFrame, fields: Sequence[str], groups: "Array | pd.Series[int]") -> pd.DataFrame:
    """By group, which is a small whole number: the summed `chance`, and the mean of each field."""
    chances = np.bincount(groups, table["chance"])
    found = np.flatnonzero(chances)
    means = {field: np.bincount(groups, table["chance"] * table[field])[found] / chances[found] for field in fields}
    return pd.DataFrame({"chance": chances[found], **means}, found)


def average(table: pd.DataFrame, field: str) -> float:
    return float(np.average(table[field], weights=table["chance"]))


def least_squares(table: pd.DataFrame, field: str, causes: Array) -> Array | None:
    """A constant, and then a slope for each column of `causes`. None if the rows cannot tell those apart."""
    root = np.sqrt(table["chance"].to_numpy())
    terms = np.column_stack([np.ones(len(table)), causes]) * root[:, None]
    fitted, _, rank, _ = np.linalg.lstsq(terms, table[field].to_numpy() * root, rcond=1e-9)
    return fitted if rank == terms.shape[1] else None


class Worth(NamedTuple):
    """The straight line that fits a figure best: its value for all gray, and what each colored tile adds."""

    all_gray: float
    green: float
    yellow: float


def worth(by_coloring: pd.DataFrame, field: str, length: int) -> Worth | None:
    shades = shades_of(by_coloring.index, length)
    fitted = least_squares(by_coloring, field, np.column_stack([(shades == own).sum(1) for own in (GREEN, YELLOW)]))
    return None if fitted is None else Worth(*fitted.tolist())


def green_bits_by_tile(by_coloring: pd.DataFrame, length: int) -> list[float] | None:
    """What a green adds in each place, when each tile's green and yellow have slopes of their own."""
    shades = shades_of(by_coloring.index, length)
    fitted = least_squares(by_coloring, "bits", np.hstack([shades == GREEN, shades == YELLOW]))
    return None if fitted is None else list(fitted[1 : 1 + length].tolist())


def grid_cells(by_coloring: pd.DataFrame, length: int) -> list[list[float]]:
    """Rows of a tile, its shade, the greens and the yellows, and then the columns of `by_coloring` for those."""
    shades, fields, rows = shades_of(by_coloring.index, length), by_coloring.columns.drop("chance").tolist(), []
    counts, shape = [(shades == own).sum(axis=1) for own in (GREEN, YELLOW)], (3, length + 1, length + 1)
    for tile in range(length):
        cells = averages(by_coloring, fields, np.ravel_multi_index((shades[:, tile], *counts), shape))
        names = np.column_stack(np.unravel_index(cells.index, shape)).tolist()
        rows += [[tile, *name, *figures] for name, figures in zip(names, cells.to_numpy().tolist(), strict=True)]
    return rows


def tile_bits(table: pd.DataFrame, length: int) -> pd.DataFrame:
    """By opener: the entropies of its tiles' shades, summed as `alone`, and the entropy of them all `together`."""
    openers, colorings, chance = (table[field].to_numpy() for field in ("opener", "coloring", "chance"))
    alone = np.zeros(openers.max() + 1)
    for shades in shades_of(np.arange(3**length), length).T:
        chances = np.bincount(3 * openers + shades[colorings], chance, 3 * len(alone)).reshape(-1, 3)
        alone -= (chances * np.log2(np.where(chances > 0, chances, 1))).sum(axis=1)
    together = averages(table, ["bits"], openers)["bits"]
    return pd.DataFrame({"alone": alone[together.index], "together": together})


def by_size(table: pd.DataFrame, fields: Sequence[str]) -> pd.DataFrame:
    """The averages with 1, 2 to 3, 4 to 7, ... words left, and the `fewest` and the `most` words of each group."""
    means, sizes = averages(table, fields, size_groups(table)), table["words_left"].to_numpy()
    starts = 2 ** (means.index.to_numpy() - 1)
    fewest, most = np.maximum(starts, sizes.min(initial=2**30)), np.minimum(2 * starts - 1, sizes.max(initial=0))
    return means.assign(fewest=fewest, most=most)


def size_groups(table: pd.DataFrame) -> Array:
    return np.asarray(np.frexp(table["words_left"].to_numpy())[1])


def percentiles_by_size(table: pd.DataFrame, field: str, **shares: float) -> pd.DataFrame:
    """For each of those groups, the lowest value that is not passed in each share of its games."""

    def percentiles(own: pd.DataFrame) -> Array:
        return np.asarray(np.quantile(own[field], [*shares.values()], weights=own["chance"], method="inverted_cdf"))

    found = {group: percentiles(own) for group, own in table[[field, "chance"]].groupby(size_groups(table))}
    return pd.DataFrame(list(found.values()), list(found), list(shares))
