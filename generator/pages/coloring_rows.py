"""The rows of the openers' tables: over a million of them, and nearly all of the site's bytes.

Jinja would take most of a rebuild's time over them, so they are put together from ready strings, a column at a time.
Optional end tags are left out:

    <tr id=BBBBY><th>BBBBY<td>164<td>7.1%<td>3.82<td>DINER <i>2.80</i>...

The follow-up cells are the quickest to win in normal and in hard mode, if there was a search, and then the most
informative in each. Those have no bits beside them where one word is left, since there is nothing more to learn.
"""

from collections.abc import Callable
from functools import cache, partial
from math import log2

import numpy as np
from markupsafe import Markup, escape

from generator.analysis.bits import Array
from generator.analysis.escalation import LONGEST_GAME
from generator.basics.numerals import HALF
from generator.game.coloring import decode
from generator.results.atlas import Atlas, ModeAtlas
from generator.translating.translator import Translator
from generator.words.lists import WordLists


def _strings(count: int, string: Callable[[int], str]) -> Array:
    return np.array(list(map(string, range(count))), object)


def _advised(own: ModeAtlas, substituted: Array, field: str) -> Array:
    """A column of the follow-ups as pages give them: with the substitutes, which belong at these places."""
    column = own.follow_ups[field].to_numpy(copy=True)
    if len(substituted):
        column[substituted] = own.substitutes[field].to_numpy()
    return column


class ColoringRows:
    def __init__(self, lists: WordLists, text: Translator) -> None:
        count = len(lists.answers.words)
        self._limit = lists.limit
        self._solved = f"<td>{escape(text.gettext('Solved'))}"
        self._figure = _strings(100 * LONGEST_GAME + 1, lambda hundredths: f" <i>{text.fixed(hundredths / 100, 2)}</i>")
        self._word = _strings(len(lists.guesses), lambda guess: f"<td>{escape(lists.show(lists.guesses[guess]))}")
        self._start = _strings(3**lists.length, lambda code: "\n<tr id={0}><th>{0}".format(decode(code, lists.length)))

        self._size_cell = _strings(count + 1, lambda size: f"<td>{text.fixed(size)}")
        list_weight = sum(lists.answers.weights or [count])

        @cache
        def chance_cells(weight: int) -> str:
            return f"<td>{escape(text.percent(weight / list_weight))}<td>{text.fixed(log2(list_weight / weight), 2)}"

        self._chance_cells = np.frompyfunc(chance_cells, 1, 1)

    def of(self, atlas: Atlas) -> list[Markup]:
        """The rows of each of its openers, likeliest first."""
        opener, coloring, size, weight = atlas.positions.to_numpy().T
        quickest, informative = [], []
        for own in atlas.modes.values():
            advised = partial(_advised, own, own.follow_ups.index.get_indexer(own.substitutes.index))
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
        pieces = pieces[np.lexsort((-weight, opener))]
        return [Markup("".join(own.ravel().tolist())) for own in np.split(pieces, np.flatnonzero(np.diff(opener)) + 1)]

    def _figures(self, values: Array) -> Array:
        return np.asarray(self._figure[(values * 100 + HALF).astype(np.int64)])
