"""Which of a build's positions that can lose get the step RESCUE, and in what order.

An opener always wins only if all its positions do. So they are taken smallest first, where a loss is quickest to
prove, and the opener is dropped at the first that fails.
"""

from collections.abc import Callable

import numpy as np
import pandas as pd

from generator.analysis.bits import Array
from generator.analysis.escalation import RESCUE_NODES
from generator.analysis.results import Results

_OPENERS_A_SECOND_TRY = 200
"""Of so many in reach, one gets it. The first try leaves few in doubt."""
_OPENERS_A_LAST_TRY, _LAST_NODES = 10, 2_000_000


def averted(
    losing: pd.DataFrame, results: Results, reach: int, search: Callable[[Array, Results, int], Results]
) -> Results:
    """The results, improved by `search(places, their results, nodes)` for the best `reach` openers.

    `losing` has a row for each opener's position that can lose: the `opener`, its `total`, and the position's `size`
    and `place` among the results.
    """
    losing = losing.sort_values(["total", "opener", "size", "place"])
    places, openers = losing["place"].to_numpy(), losing["opener"].to_numpy()
    spent = np.zeros(len(results), np.int64)

    def best_of(rows: Array, count: int) -> Array:
        return rows & np.isin(openers, pd.unique(openers[rows])[:count])

    def improved(rows: Array, nodes: int) -> Results:
        at = pd.unique(places[rows])
        spent[at] = nodes
        return results.merged(search(at, results[at], nodes), at)

    for nodes, count in zip(RESCUE_NODES, (reach, reach // _OPENERS_A_SECOND_TRY), strict=True):
        rows = best_of(results.can_lose[places] & ~np.isin(openers, openers[results.has_no_sure_win[places]]), count)
        while rows.any():
            smallest = np.flatnonzero(rows)[~pd.Index(openers[rows]).duplicated()]
            results = improved(smallest, nodes)
            rows &= results.can_lose[places] & ~np.isin(openers, openers[(results.can_lose & (spent == nodes))[places]])
    # The openers that were dropped can still lose on fewer words.
    untried = results.can_lose & ~results.has_no_sure_win & (spent == 0)
    return improved(best_of(untried[places], reach // _OPENERS_A_LAST_TRY), _LAST_NODES)
