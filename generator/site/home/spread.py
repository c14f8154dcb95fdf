"""Where all openers fall: a histogram of their bits, built of squares.

It goes by bits since every opener of every build has them, and a browser can work out the visitor's own.
"""

from collections.abc import Iterator
from math import ceil, floor, sqrt
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.site.home.drawing import LINE, WIDTH, favorites, round_numbers
from generator.site.model import Site

CLOSE, NEAR = 0.5, 1.0
"""In bits from the best opener. The page's text names both."""
_STEPS = (0.005, 0.01, 0.02, 0.025, 0.05, 0.1, 0.125, 0.25, 0.5)
"""A column's possible widths in bits. Each divides CLOSE, so that a column has one shade."""
_FEWEST_COLUMNS, _MOST_COLUMNS, _MOST_TICKS = 24, 44, 6
_RIGHT, _SPAN, _TALLEST = WIDTH - 6, WIDTH - 12, 150
_OWN_LANE = 28
"""Kept free at the top, for the visitor's opener."""
_CHARACTER = 11
"""Generous, so that labels clear each other in any font."""


class Column(NamedTuple):
    x: float
    squares: int
    shade: str


class Label(NamedTuple):
    guess: int
    bits: float
    x: float
    foot: float
    """The height of its column, where its stem starts."""
    height: float
    is_before: bool
    """Whether the text is to the left of the stem."""


class Spread(NamedTuple):
    close: int
    near: int
    """Within NEAR, but not CLOSE."""
    middle: float
    unit: int
    """The openers that a square stands for. A column's last may be partly filled."""
    pitch: float
    columns: list[Column]
    labels: list[Label]
    has_favorites: bool
    ticks: list[tuple[float, float]]
    """Bits, and where they are."""
    tick_digits: int
    origin: float
    scale: float
    """So many bits are at `origin` + `scale` * bits."""
    floor: float
    percentiles: list[int]
    """In thousandths of a bit. An opener above the nth beats at least n in 100."""


def _named(site: Site, bits: Array) -> list[int]:
    order = site.game.showable(site.figures.best_first()).tolist()
    between = favorites(site) or [order[len(order) // 4], order[len(order) // 2]]
    return sorted({order[0], *between, order[-1]}, key=lambda guess: (bits[guess], guess))


def _labels(site: Site, bits: Array, xs: Array, skyline: Array) -> Iterator[Label]:
    """From left to right, each as low as the columns and the labels before it allow. `skyline` has a height a unit."""
    feet = skyline.copy()
    for guess in _named(site, bits):
        x, width = float(xs[guess]), _CHARACTER * (site.lists.length + 4)
        is_before = x > width
        under = slice(int(x - width), int(x) + 2) if is_before else slice(max(0, int(x) - 1), int(x + width))
        skyline[under] = height = float(skyline[under].max()) + LINE
        yield Label(guess, float(bits[guess]), x, float(feet[ceil(x) - 1]), height, is_before)


def _percentiles(bits: Array) -> list[int]:
    places = [ceil(len(bits) * share / 100) - 1 for share in range(1, 100)]
    return [floor(1000 * value + 1e-3) + 1 for value in np.sort(bits)[places]]


def spread_of(site: Site) -> Spread | None:
    """None where the openers are all alike."""
    bits = site.figures.bits
    best, gaps = float(bits.max()), bits.max() - bits
    if gaps.max() < _STEPS[1]:
        return None
    most_columns = min(_MOST_COLUMNS, max(_FEWEST_COLUMNS, sqrt(len(bits))))
    step = next((step for step in _STEPS if gaps.max() / step < most_columns), CLOSE)
    counts = np.bincount((gaps / step + 1e-9).astype(int))
    pitch = _SPAN / max(len(counts), _FEWEST_COLUMNS)
    scale, origin = pitch / step, _RIGHT - best * pitch / step
    unit = int(next(own for own in round_numbers((1, 2, 3, 4, 5, 6, 8)) if counts.max() / own <= _TALLEST // pitch))
    close, near = round(CLOSE / step), round(NEAR / step)

    columns, skyline = [], np.zeros(WIDTH)
    for at in np.flatnonzero(counts).tolist():
        x, squares = _RIGHT - (at + 0.5) * pitch, ceil(counts[at] / unit)
        columns.append(Column(x, squares, "G" if at < close else "Y" if at < near else "B"))
        skyline[round(x - pitch / 2) : round(x + pitch / 2)] = squares * pitch
    labels = list(_labels(site, bits, origin + scale * bits, skyline))

    lowest = max(0, best - _SPAN / scale)
    tick = next(own for own in round_numbers((1, 2, 5), -2) if (best - lowest) / own <= _MOST_TICKS)
    ticks = [number * tick for number in range(ceil(lowest / tick), floor(best / tick) + 1)]
    return Spread(
        close=int(counts[:close].sum()),
        near=int(counts[close:near].sum()),
        middle=float(np.median(bits)),
        unit=unit,
        pitch=pitch,
        columns=columns,
        labels=labels,
        has_favorites=bool(favorites(site)),
        ticks=[(value, origin + scale * value) for value in ticks],
        tick_digits=(tick < 1) + (tick < 0.1),
        origin=origin,
        scale=scale,
        floor=_OWN_LANE + ceil(skyline.max()),
        percentiles=_percentiles(bits),
    )
