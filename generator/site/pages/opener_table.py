"""The rows of the openers' tables: up to a million or more of them, and most of the site's bytes.

Jinja would take most of a rebuild's time over them, so they are put together from ready strings, a column at a time.
Optional end tags are left out:

    <tr id=BBBBY><th>BBBBY<td>164<td>7.1%<td>3.82<td>DINER <i>2.80</i>...

The follow-up cells are the quickest to win in normal and in hard mode, if there was a search, and then the most
informative in each. Those have no bits beside them where one word is left, since there is nothing more to learn.
static/js/pages/opener/table.js makes the rows that a page leaves out.
"""

from collections.abc import Callable
from functools import cache, partial
from math import log2
from typing import NamedTuple

import numpy as np
from markupsafe import Markup, escape

from generator.atlas.atlas import Atlas, ModeAtlas
from generator.game.bits import Array
from generator.game.coloring import decode
from generator.game.popular import popular_openers
from generator.numerals import HALF
from generator.search.budgets import LONGEST_GAME
from generator.site.translation.translator import Translator
from generator.words.lists import WordLists

MOST_ROWS = 1_400_000
"""An edition with more rows than this shortens its tables."""
SHORT_TABLE, WHOLE_TABLES = 28, 300


class Table(NamedTuple):
    rows: Markup
    length: int
    share: float
    """The chance of getting one of their colorings."""


def static_rows(lists: WordLists, buckets: Array, paged: Array) -> Array:
    """By guess, how many rows its page holds. `buckets` is by guess too, and `paged` runs from the best opener."""
    counts = np.zeros_like(buckets)
    counts[paged] = buckets[paged]
    if counts.sum() > MOST_ROWS:
        short = np.setdiff1d(paged[WHOLE_TABLES:], popular_openers(lists))
        counts[short] = np.minimum(counts[short], SHORT_TABLE)
    return counts


def rows_at_most(buckets: Array) -> Array:
    """About how many rows the pages of the first 1, 2, ... of these openers hold. It errs on the high side."""
    shortened = np.concatenate([buckets[:WHOLE_TABLES], np.minimum(buckets[WHOLE_TABLES:], SHORT_TABLE)])
    return np.asarray(np.maximum(np.minimum(buckets.cumsum(), MOST_ROWS), shortened.cumsum()))


def _strings(count: int, string: Callable[[int], str]) -> Array:
    return np.array(list(map(string, range(count))), object)


def _advised(own: ModeAtlas, substituted: Array, kept: Array, field: str) -> Array:
    """Part of a column of the follow-ups as pages give them: with the substitutes, which belong at these places."""
    column = own.follow_ups[field].to_numpy(copy=True)
    if len(substituted):
        column[substituted] = own.substitutes[field].to_numpy()
    return np.asarray(column[kept])


class ColoringRows:
    def __init__(self, lists: WordLists, text: Translator) -> None:
        count = len(lists.answers.words)
        self._limit = lists.limit
        self._solved = "<td>" + str(text.html("Solved"))
        self._figure = _strings(100 * LONGEST_GAME + 1, lambda hundredths: f" <i>{text.fixed(hundredths / 100, 2)}</i>")
        self._word = _strings(len(lists.guesses), lambda guess: f"<td>{escape(lists.show(lists.guesses[guess]))}")
        self._start = _strings(3**lists.length, lambda code: "\n<tr id={0}><th>{0}".format(decode(code, lists.length)))

        self._size_cell = _strings(count + 1, lambda size: f"<td>{text.fixed(size)}")
        self._list_weight = list_weight = sum(lists.answers.weights or [count])

        @cache
        def chance_cells(weight: int) -> str:
            return f"<td>{escape(text.percent(weight / list_weight))}<td>{text.fixed(log2(list_weight / weight), 2)}"

        self._chance_cells = np.frompyfunc(chance_cells, 1, 1)

    def of(self, atlas: Atlas, counts: Array) -> list[Table]:
        """For each of its openers, so many of the likeliest rows."""
        positions = atlas.positions.to_numpy()
        opener, weight = positions[:, 0], positions[:, 3]
        starts = np.searchsorted(opener, atlas.openers)
        firsts = np.concatenate([np.arange(start, start + count) for start, count in zip(starts, counts, strict=True)])
        kept = np.lexsort((-weight, opener))[firsts]
        _, coloring, size, weight = positions[kept].T
        quickest, informative = [], []
        for own in atlas.modes.values():
            advised = partial(_advised, own, own.follow_ups.index.get_indexer(own.substitutes.index), kept)
            bits = self._figures(advised("bits"))
            bits[size == 1] = ""
            informative += [self._word[advised("most_bits")], bits]
            if atlas.is_searched:
                means = self._figures(advised("weighted_total" if atlas.is_weighted else "total") / weight)
                if not atlas.is_weighted:
                    means[advised("worst") >= self._limit] += "<b>!</b>"
                quickest += [self._word[advised("best")], means]
        cells = np.column_stack(quickest + informative)
        cells[coloring == len(self._start) - 1] = [self._solved, ""] * (cells.shape[1] // 2)
        pieces = np.column_stack([self._start[coloring], self._size_cell[size], self._chance_cells(weight), cells])
        ends = counts.cumsum()[:-1]
        return [
            Table(Markup("".join(own.ravel().tolist())), len(own), int(weights.sum()) / self._list_weight)
            for own, weights in zip(np.split(pieces, ends), np.split(weight, ends), strict=True)
        ]

    def _figures(self, values: Array) -> Array:
        return np.asarray(self._figure[(values * 100 + HALF).astype(np.int64)])
