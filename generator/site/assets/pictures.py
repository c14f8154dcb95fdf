"""The picture beside a shared link: all openers piled up as tiles, with the best, a middling one and the worst named.

Text that lettering.py cannot draw is left out, so the tiles of another script are blank, as in a shared game.
"""

import re
from typing import NamedTuple

import numpy as np

from generator.atlas.fields import HIGHER_IS_BETTER
from generator.game.bits import Array
from generator.resources import bundled
from generator.site.assets.canvas import Canvas
from generator.site.assets.lettering import HEIGHT, lettered
from generator.site.metrics import all_metrics
from generator.site.model import Site

SIZE = (1200, 630)
_MARGIN = 72
_WIDTH = SIZE[0] - 2 * _MARGIN
_TITLE_MIDDLE, _WORDS_TOP, _PILE_TOP, _PILE_BOTTOM = 88, 164, 316, 556
_MOST_COLUMNS, _FEWEST_COLUMNS = 44, 22
_WORD_WIDTH, _LARGEST_TILE = 320, 64
_SMALLEST_TEXT = 12
# A column's color, by the share of the openers that are in better columns.
_SHADES = {0.1: "green", 0.7: "yellow", 1: "gray"}


class Pile(NamedTuple):
    """A histogram of the openers, the best first."""

    counts: Array
    column_of: Array
    """By place in the order."""

    def shade(self, column: int) -> str:
        share = self.counts[:column].sum() / self.counts.sum()
        return next(name for most, name in _SHADES.items() if share <= most)


def pile_of(values: Array) -> Pile:
    """Of figures for which lower is better."""
    columns = int(np.clip(2 * np.sqrt(len(values)), _FEWEST_COLUMNS, _MOST_COLUMNS))
    spread = np.ptp(values)
    shares = (values - values.min()) / spread if spread > 1e-9 else np.full(len(values), 0.5)
    column_of = np.minimum(columns * shares, columns - 1).astype(int)
    return Pile(np.bincount(column_of, minlength=columns), column_of)


def dark_colors() -> dict[str, str]:
    styles = (bundled("templates") / "static" / "css" / "1-colors.css").read_text("utf-8")
    return dict(re.findall(r"--([\w-]+): (#\w{6})", styles.partition("[data-palette")[0]))


def _write(
    canvas: Canvas, text: str, at: tuple[float, float], size: float, color: str, room: float, anchor: float = 0.5
) -> None:
    """Capitals `size` high, or as fit the `room`. `anchor` is the share of the text that lies left of `at`."""
    if not (lettering := lettered(text)):
        return
    scale = min(size / HEIGHT, room / max(lettering.width, 1))
    if scale * HEIGHT < min(size, _SMALLEST_TEXT) * 0.8:
        return
    corner = np.array(at) - scale * np.array([anchor * lettering.width, HEIGHT / 2])
    for stroke in lettering.strokes:
        canvas.line(corner + scale * stroke, 1.8 * scale, color)


def _draw_pile(canvas: Canvas, pile: Pile, colors: dict[str, str]) -> Array:
    """Returns [columns, 2] the middle of each column's top."""
    pitch = _WIDTH / len(pile.counts)
    gap, heights = pitch / 8, (_PILE_BOTTOM - _PILE_TOP) * pile.counts / pile.counts.max()
    for column, height in enumerate(heights):
        for below in np.arange(0, height, pitch):
            # The top tile is cut to the count, and a lone opener stays in sight.
            own = np.clip(height - below, 3, pitch - gap)
            left, top = _MARGIN + column * pitch + gap / 2, _PILE_BOTTOM - below - own
            canvas.box(left, top, pitch - gap, own, gap, colors[pile.shade(column)])
    return np.column_stack([_MARGIN + (np.arange(len(heights)) + 0.5) * pitch, _PILE_BOTTOM - heights])


def _named_places(site: Site, order: Array) -> list[int]:
    """Of the best, the familiar opener nearest the middle, and the worst; never of an avoided word."""
    places = np.flatnonzero(np.isin(order, site.game.showable(order)))
    is_rare = order[places] >= site.lists.familiar_count
    middling = places[np.lexsort((np.abs(places - len(order) // 2), is_rare))[0]]
    return sorted({int(places[0]), int(middling), int(places[-1])})


def preview_image(site: Site) -> bytes:
    lists, colors = site.lists, dark_colors()
    field = "bits" if site.best_mean is None else "mean"
    order = site.rankings.ranks[field].sort_values(kind="stable").index.to_numpy()
    values = site.rankings.figures[field].loc[order].to_numpy(float)
    pile = pile_of(-values if field in HIGHER_IS_BETTER else values)

    canvas = Canvas(*SIZE, colors["paper"])
    _write(
        canvas, lists.language.upper(site.full_title), (_MARGIN + 4, _TITLE_MIDDLE), 54, colors["ink"], _WIDTH - 8, 0
    )
    tops = _draw_pile(canvas, pile, colors)
    label = next(metric.label for metric in all_metrics(site.text) if metric.field == field)
    _write(canvas, label.upper(), (SIZE[0] / 2, _PILE_BOTTOM + 30), 15, colors["muted"], _WIDTH / 2)
    for anchor, end in enumerate(sorted([values.min(), values.max()], reverse=field in HIGHER_IS_BETTER)):
        at = (_MARGIN + 3 + anchor * (_WIDTH - 6), _PILE_BOTTOM + 30)
        _write(canvas, site.text.fixed(end, 2), at, 18, colors["muted"], _WIDTH / 5, anchor)

    places = sorted(_named_places(site, order), key=lambda place: pile.column_of[place])
    words = [[lists.language.upper(tile) for tile in lists.guesses[order[place]]] for place in places]
    is_lettered = not lists.right_to_left and all(lettered(tile) for word in words for tile in word)
    pitch = min(_LARGEST_TILE, _WORD_WIDTH / lists.length)
    side, width = 0.92 * pitch, pitch * (lists.length - 0.08)
    lefts = np.linspace(_MARGIN, _MARGIN + _WIDTH - width, len(places))
    for number, (place, word, left) in enumerate(zip(places, words, lefts, strict=True)):
        column = pile.column_of[place]
        color, (x, top) = colors[pile.shade(column)], tops[column]
        start = x if left < x < left + width else np.clip(x, left + side / 2, left + width - side / 2)
        bend = _PILE_TOP - 56 + 14 * number
        canvas.line(np.array([[start, _WORDS_TOP + side + 9], [start, bend], [x, bend], [x, top - 12]]), 2.5, color)
        for spot, tile in enumerate(word):
            canvas.box(left + spot * pitch, _WORDS_TOP, side, side, side / 8, color)
            middle = (left + spot * pitch + side / 2, _WORDS_TOP + side / 2)
            _write(canvas, tile if is_lettered else "", middle, 0.42 * side, colors["tile-ink"], 0.7 * side)
    return canvas.png()
