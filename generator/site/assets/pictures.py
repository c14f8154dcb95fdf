"""The app's icon, and the preview beside a shared link: all openers piled up as tiles, with three of them named.

The font has Latin, Greek and Cyrillic. Other text is left out, so those tiles are blank, as in a shared game.
"""

import re
import unicodedata
from functools import cache
from io import BytesIO
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from ttf_opensans import OPENSANS_BOLD  # Pillow's own font has no accents.

from generator.atlas.fields import HIGHER_IS_BETTER
from generator.game.bits import Array
from generator.resources import bundled
from generator.site.metrics import all_metrics
from generator.site.model import Site

_SIZE, _MARGIN = (1200, 630), 72
_WIDTH = _SIZE[0] - 2 * _MARGIN
_TITLE_MIDDLE, _WORDS_TOP, _PILE_TOP, _PILE_BOTTOM = 88, 164, 316, 556
_MOST_COLUMNS, _FEWEST_COLUMNS = 44, 22
_WORD_WIDTH, _LARGEST_TILE = 320, 64
# A column's color, by the share of the openers that are in better columns.
_SHADES = {0.1: "green", 0.7: "yellow", 1: "gray"}
# Pillow does not smooth the edges of shapes, so pictures are drawn this much larger and then reduced.
_ZOOM = 3


@cache
def _font(size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(OPENSANS_BOLD.path, size, layout_engine=ImageFont.Layout.BASIC)


def can_draw(text: str) -> bool:
    missing_glyph = bytes(_font(20).getmask("\uffff"))
    return all(bytes(_font(20).getmask(character)) != missing_glyph for character in text)


class _Canvas:
    """Colors are named as in 1-colors.css, and are the dark theme's."""

    def __init__(self, width: int, height: int) -> None:
        styles = (bundled("templates") / "static/css/1-colors.css").read_text("utf-8")
        self._colors = dict(re.findall(r"--([\w-]+): (#\w{6})", styles.partition("[data-palette")[0]))
        self._image = Image.new("RGB", (width * _ZOOM, height * _ZOOM), self._colors["paper"])
        self._draw = ImageDraw.Draw(self._image)

    def tile(self, left: float, top: float, width: float, height: float, color: str) -> None:
        corners = [round(_ZOOM * at) for at in (left, top, left + width, top + height)]
        self._draw.rounded_rectangle(corners, _ZOOM * width / 8, self._colors[color])

    def line(self, points: list[tuple[float, float]], color: str) -> None:
        self._draw.line([(_ZOOM * x, _ZOOM * y) for x, y in points], self._colors[color], 8, "curve")

    def text(self, text: str, x: float, y: float, size: float, color: str, room: float, anchor: str = "mm") -> None:
        """Smaller than `size` if it would be wider than `room`."""
        text = "".join(c for c in unicodedata.normalize("NFC", text) if unicodedata.category(c) != "Cf")
        size *= room / max(room, _font(size).getlength(text))
        if can_draw(text) and size >= 8:
            self._draw.text((_ZOOM * x, _ZOOM * y), text, self._colors[color], _font(_ZOOM * size), anchor)

    def png(self) -> bytes:
        file = BytesIO()
        self._image.reduce(_ZOOM).save(file, "PNG")
        return file.getvalue()


@cache
def app_icon(size: int) -> bytes:
    """The four tiles of icon.svg, with the margin that phones need to round an icon off."""
    canvas = _Canvas(size, size)
    for at, shade in enumerate(("gray", "yellow", "green", "green")):
        left, top = (size * (0.22 + 0.3 * step) for step in (at % 2, at // 2))
        canvas.tile(left, top, 0.26 * size, 0.26 * size, shade)
    return canvas.png()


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


def _draw_pile(canvas: _Canvas, pile: Pile) -> Array:
    """Returns [columns, 2] the middle of each column's top."""
    pitch = _WIDTH / len(pile.counts)
    gap, heights = pitch / 8, (_PILE_BOTTOM - _PILE_TOP) * pile.counts / pile.counts.max()
    for column, height in enumerate(heights):
        for below in np.arange(0, height, pitch):
            # The top tile is cut to the count, and a lone opener stays in sight.
            own = np.clip(height - below, 3, pitch - gap)
            left = _MARGIN + column * pitch + gap / 2
            canvas.tile(left, _PILE_BOTTOM - below - own, pitch - gap, own, pile.shade(column))
    return np.column_stack([_MARGIN + (np.arange(len(heights)) + 0.5) * pitch, _PILE_BOTTOM - heights])


def _named_places(site: Site, order: Array) -> list[int]:
    """Of the best, the familiar opener nearest the middle, and the worst; never of an avoided word."""
    places = np.flatnonzero(np.isin(order, site.game.showable(order)))
    is_rare = order[places] >= site.lists.familiar_count
    middling = places[np.lexsort((np.abs(places - len(order) // 2), is_rare))[0]]
    return sorted({int(places[0]), int(middling), int(places[-1])})


def preview_image(site: Site) -> bytes:
    lists, field = site.lists, site.verdict_field
    order = site.rankings.ranks[field].sort_values(kind="stable").index.to_numpy()
    values = site.rankings.figures[field].loc[order].to_numpy(float)
    pile = pile_of(-values if field in HIGHER_IS_BETTER else values)

    canvas, below = _Canvas(*_SIZE), _PILE_BOTTOM + 30
    canvas.text(lists.language.upper(site.full_title), _MARGIN, _TITLE_MIDDLE, 80, "ink", _WIDTH, "lm")
    tops = _draw_pile(canvas, pile)
    label = next(metric.label for metric in all_metrics(site.text) if metric.field == field)
    best, worst = sorted([values.min(), values.max()], reverse=field in HIGHER_IS_BETTER)
    canvas.text(label.upper(), _SIZE[0] / 2, below, 24, "muted", _WIDTH / 2)
    canvas.text(site.text.fixed(best, 2), _MARGIN, below, 28, "muted", _WIDTH / 5, "lm")
    canvas.text(site.text.fixed(worst, 2), _MARGIN + _WIDTH, below, 28, "muted", _WIDTH / 5, "rm")

    places = sorted(_named_places(site, order), key=lambda place: pile.column_of[place])
    words = [[lists.language.upper(tile) for tile in lists.guesses[order[place]]] for place in places]
    has_letters = not lists.right_to_left and all(can_draw(tile) for word in words for tile in word)
    pitch = min(_LARGEST_TILE, _WORD_WIDTH / lists.length)
    side, width = 0.92 * pitch, pitch * (lists.length - 0.08)
    lefts = np.linspace(_MARGIN, _MARGIN + _WIDTH - width, len(places))
    for number, (place, word, left) in enumerate(zip(places, words, lefts, strict=True)):
        column = pile.column_of[place]
        shade, (x, top) = pile.shade(column), tops[column]
        start = x if left < x < left + width else np.clip(x, left + side / 2, left + width - side / 2)
        bend = _PILE_TOP - 56 + 14 * number
        canvas.line([(start, _WORDS_TOP + side + 9), (start, bend), (x, bend), (x, top - 12)], shade)
        for spot, tile in enumerate(word):
            canvas.tile(left + spot * pitch, _WORDS_TOP, side, side, shade)
            middle = left + spot * pitch + side / 2
            canvas.text(tile * has_letters, middle, _WORDS_TOP + side / 2, 0.62 * side, "tile-ink", 0.8 * side)
    return canvas.png()
