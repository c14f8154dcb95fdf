"""The rows of the openers' tables: over a million of them, and nearly all of the site's bytes.

Jinja would take most of a rebuild's time over them, so they are put together from ready strings, a column at a time.
Optional end tags are left out. static/js/ui/coloring-table.js reads them back, and so knows this layout:

    <tr id=BBBBY data-f=63,29/63,29/459,5,1/470,5,1><th>BBBBY<td>164<td>7.1%<td>3.82<td>DINER <i>2.80</i>...

The follow-up cells are the quickest to win in normal and in hard mode, if there was a search, and then the most
informative in each. `data-f` has the buckets and largest bucket of the two informative ones; then the total, worst,
proven flag and first losing words of the two quickest.
"""

from collections.abc import Callable
from math import log2

import numpy as np
from markupsafe import Markup, escape

from generator.analysis.bits import Array, bits_of
from generator.basics.numerals import HALF, percent
from generator.game.coloring import GUESS_LIMIT, decode
from generator.pages.model import Site


def _strings(count: int, text: Callable[[int], str]) -> Array:
    return np.array(list(map(text, range(count))), object)


def _hundredths(values: Array) -> Array:
    return np.asarray(values * 100 + HALF).astype(np.int64)


def losers_of(outcome: Array) -> tuple[Array, int]:
    """The first answers that a follow-up's strategy does not reach in time, and how many there are in all."""
    count = int(outcome["lengths"][GUESS_LIMIT - 1 :].sum())
    return outcome["losers"][:count], count


class ColoringRows:
    def __init__(self, site: Site) -> None:
        self._atlas, length, count = site.atlas, site.lists.length, len(site.lists.answers.words)
        self._answers = site.game.indexes(site.lists.answers.words)
        self._win = 3**length - 1
        totals = [int(mode.searched.outcomes["total"].max()) for mode in self._atlas.modes.values() if mode.searched]
        self._number = _strings(max([count, *totals]) + 1, str)
        self._after_comma, self._after_slash = "," + self._number, "/" + self._number
        self._figure = _strings(10_001, lambda hundredths: f"{hundredths / 100:.2f}</i>")
        self._word = _strings(len(site.shown), lambda guess: f"<td>{escape(site.shown[guess])} <i>")
        self._coloring = _strings(3**length, lambda code: decode(code, length))
        self._row_start, self._heading = "\n<tr id=" + self._coloring + " data-f=", "><th>" + self._coloring

        def size_cells(size: int) -> str:
            return f"<td>{size:,}<td>{escape(percent(size / count))}<td>{log2(count / max(size, 1)):.2f}"

        self._size_cells = _strings(count + 1, size_cells)

    def of(self, openers: Array) -> list[Markup]:
        """Each opener's rows, largest bucket first."""
        positions = self._atlas.positions
        chosen = [np.arange(positions.first[opener], positions.first[opener + 1]) for opener in openers]
        chosen = [own[np.argsort(-positions.records["size"][own].astype(int), kind="stable")] for own in chosen]
        pieces = self._pieces(np.concatenate(chosen))
        rows = np.split(pieces, np.cumsum([len(own) for own in chosen[:-1]], dtype=int))
        return [Markup("".join(own.ravel().tolist())) for own in rows]

    def _pieces(self, chosen: Array) -> Array:
        """[rows, pieces] the strings of each row."""
        records = self._atlas.positions.records[chosen]
        size, coloring = records["size"], records["coloring"]
        informative_data: list[Array] = []
        informative, quickest_data, quickest = [], [], []
        for mode in self._atlas.modes.values():
            best = mode.most_bits[mode.index[chosen]]
            opening = self._after_slash if informative_data else self._number
            informative_data += [opening[best["buckets"]], self._after_comma[best["largest"]]]
            informative += [self._word[best["guess"]], self._figure[_hundredths(bits_of(best["spread"], size))]]
            if mode.searched:
                outcomes = mode.searched.outcomes[mode.index[chosen]]
                quickest_data += [self._after_slash[outcomes["total"]], self._outcome_data(outcomes)]
                figures = self._figure[_hundredths(outcomes["total"] / size)]
                figures[outcomes["worst"] >= GUESS_LIMIT] += "<b>!</b>"
                quickest += [self._word[outcomes["guess"]], figures]
        cells = np.column_stack(quickest + informative)
        cells[coloring == self._win] = ["<td>Solved", ""] * (cells.shape[1] // 2)
        start = [self._row_start[coloring], *informative_data, *quickest_data]
        return np.column_stack([*start, self._heading[coloring], self._size_cells[size], cells])

    def _outcome_data(self, outcomes: Array) -> Array:
        endings = _strings(2 * int(outcomes["worst"].max()) + 2, lambda both: f",{both // 2},{both % 2}")
        data: Array = endings[2 * outcomes["worst"].astype(int) + outcomes["proven"]]
        for at in np.flatnonzero(outcomes["worst"] >= GUESS_LIMIT):
            data[at] += "".join(f",{guess}" for guess in self._answers[losers_of(outcomes[at])[0]])
        return data
