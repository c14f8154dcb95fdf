"""The fixed pairs with the lowest means, as far as they can be found.

Only a search tells a pair's mean. So the pairs with the most bits are searched in the order of a forecast, which is
fitted to those searched so far, until no other has a chance.
"""

import numpy as np
import pandas as pd

from generator.atlas.pairs import PairSearch
from generator.game.bits import Array

_FEWEST_CANDIDATES, _CANDIDATES_A_PAIR = 30_000, 20
_WAVE = 400
_MARGIN = 4
"""In standard errors of the forecast."""


def candidate_count(count: int) -> int:
    return max(_FEWEST_CANDIDATES, _CANDIDATES_A_PAIR * count)


def _lowest_means(search: PairSearch, pairs: Array) -> Array:
    """Of each bucket, one word is won with the third guess at best, and the others with the fourth."""
    own = search.figures.own_weight
    return np.asarray(4 - (pairs["heaviest"] + 2 * own[pairs["first"]] + own[pairs["second"]]) / search.weight)


def quickest(search: PairSearch, candidates: Array, count: int) -> pd.DataFrame:
    """The best `count` found among the candidates, with the columns of `table` and of `games`."""
    table, floors = search.table(candidates), _lowest_means(search, candidates)
    clues = np.column_stack([np.ones(len(table)), floors, table["bits"], table["expected_left"]])
    found, hopeful = [search.games(candidates[:0])], np.argsort(floors, kind="stable")
    while len(at := hopeful[: max(_WAVE, count)]):
        found.append(search.games(candidates[at]).set_axis(at))
        games = pd.concat(found[1:])
        means = games["mean"].dropna().astype(float)
        if means.empty:
            break
        forecasts = clues @ np.linalg.lstsq(clues[means.index], means)[0]
        to_beat = means.nsmallest(count).max() if len(means) >= count else np.inf
        error = (means - forecasts[means.index]).std(ddof=0)
        is_hopeful = (floors < to_beat) & (forecasts - _MARGIN * error < to_beat) & ~table.index.isin(games.index)
        hopeful = np.flatnonzero(is_hopeful)[np.argsort(forecasts[is_hopeful], kind="stable")]
    searched = table.join(pd.concat(found[1:] or found), how="inner").sort_index()
    return searched.sort_values("mean", kind="stable").head(count).reset_index(drop=True)
