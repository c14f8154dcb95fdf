"""What the home page shows, worked out at build time so that reading it loads no rankings.

templates/home/ draws each finding as inline SVG. A finding that does not apply to the site's lists is None.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, pairwise
from math import ceil, floor, sqrt
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.game.modes import Mode
from generator.site.data.files import best_openers
from generator.site.metrics import Metric
from generator.site.model import Site
from generator.words.current import CURRENT
from generator.words.lists import AnswerList, WordLists

WIDTH, LINE = 360, 18
"""Of every picture, and of a line of text, in the picture's own units. On a phone a unit is about a pixel."""
_FAVORITES = ("adieu", "audio", "stare", "crane")
"""Openers that many people play in the English game. ADIEU, the best known, comes first."""

CLOSE, NEAR = 0.5, 1.0
"""In bits from the best opener. The page's text names both."""
_STEPS = (0.005, 0.01, 0.02, 0.025, 0.05, 0.1, 0.125, 0.25, 0.5)
"""A column's possible widths in bits. Each divides CLOSE, so that a column has one color."""
_FEWEST_COLUMNS, _MOST_COLUMNS, _MOST_TICKS = 24, 44, 6
_RIGHT, _SPAN, _TALLEST = WIDTH - 6, WIDTH - 12, 150
_OWN_LANE = 28
"""Kept free at the top, for the visitor's opener."""
_CHARACTER = 11
"""Generous, so that labels clear each other in any font."""

_ROWS, _UNFOLDED_ROWS = 100, 20
_TABLE_FIELDS = ("mean", "bits", "mean_hard", "expected_left", "two_step_bits", "largest")
"""The ranking's columns are the first four of these that the build has."""


def favorites(site: Site) -> list[int]:
    """Empty for another game, though it may share a word or two with English."""
    lists = site.lists
    found = [lists.index[word] for word in _FAVORITES if word in lists.index and word not in lists.avoided]
    return found if 2 * len(found) > len(_FAVORITES) else []


def _round_numbers(leading: tuple[int, ...], first_power: int = 0) -> Iterator[float]:
    """Without end: for (1, 2, 5) they are 1, 2, 5, 10, 20 and so on."""
    return (digit * 10.0**power for power in count(first_power) for digit in leading)


class Column(NamedTuple):
    x: float
    squares: int
    color: str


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
    """A histogram of all openers, built of squares. It goes by bits, which a browser can work out for any opener."""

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
    unit = int(next(own for own in _round_numbers((1, 2, 3, 4, 5, 6, 8)) if counts.max() / own <= _TALLEST // pitch))
    close, near = round(CLOSE / step), round(NEAR / step)

    columns, skyline = [], np.zeros(WIDTH)
    for at in np.flatnonzero(counts).tolist():
        x, squares = _RIGHT - (at + 0.5) * pitch, ceil(counts[at] / unit)
        columns.append(Column(x, squares, "green" if at < close else "yellow" if at < near else "gray"))
        skyline[round(x - pitch / 2) : round(x + pitch / 2)] = squares * pitch
    labels = list(_labels(site, bits, origin + scale * bits, skyline))

    lowest = max(0, best - _SPAN / scale)
    tick = next(own for own in _round_numbers((1, 2, 5), -2) if (best - lowest) / own <= _MOST_TICKS)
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


class Cost(NamedTuple):
    """How much the choice of opener matters."""

    means: dict[int, float]
    """Of a few openers, best first."""
    subject: int
    """The opener that the heading is about."""


def cost_of(site: Site) -> Cost | None:
    """None without a search, or where no opener costs anything."""
    means = site.rankings.figures["mean"].dropna().to_dict() if site.is_searched else {}
    order = [guess for guess in site.leaders.tolist() if guess in means]
    if not order:
        return None
    between = [guess for guess in favorites(site) if guess in means] or [order[len(order) // 2], order[len(order) // 4]]
    # A smaller cost would read as 0.00.
    costly = [guess for guess in (*between, order[-1]) if means[guess] - means[order[0]] >= 0.005]
    shown = sorted({order[0], *between, order[-1]}, key=order.index)
    return Cost({guess: means[guess] for guess in shown}, costly[0]) if costly else None


class Chance(NamedTuple):
    tile: str
    """As shown."""
    share: float


def places_of(lists: WordLists) -> tuple[list[list[Chance]], list[Chance]] | None:
    """The likeliest letters in each place, and anywhere. None if the first or last place has no likeliest letter."""
    words = lists.answers.words
    weights = lists.answers.weights or (1,) * len(words)
    total = sum(weights)

    def chances(tiles_of_each: Iterable[Iterable[str]]) -> list[Chance]:
        tally = Counter[str]()
        for tiles, weight in zip(tiles_of_each, weights, strict=True):
            for tile in tiles:
                tally[tile] += weight
        likeliest = sorted(tally, key=lambda tile: (-tally[tile], tile))
        return [Chance(lists.language.upper(tile), tally[tile] / total) for tile in likeliest]

    by_place = list(map(chances, zip(*words, strict=True)))
    if any(len(own) > 1 and own[0].share == own[-1].share for own in (by_place[0], by_place[-1])) or len(words) < 2:
        return None
    return [own[:4] for own in by_place], chances(map(set, words))[:6]


class Split(NamedTuple):
    """Of 100 games, those whose answer is of each kind."""

    unused: int
    used: int
    new: int
    """Neither classic nor used."""


class Today(NamedTuple):
    classic: Split
    current: Split
    unused: int
    """The classic words that have not been the answer."""


def _split(listed: AnswerList, classic: frozenset[str], used: frozenset[str]) -> Split:
    sums = [0, 0, 0]
    for word, weight in zip(listed.words, listed.weights or (1,) * len(listed.words), strict=True):
        sums[1 if word in used else 0 if word in classic else 2] += weight
    wholes, rests = zip(*(divmod(100 * own, sum(sums)) for own in sums), strict=True)
    # The largest remainders round up, so that the three make 100.
    raised = sorted(range(3), key=lambda kind: -rests[kind])[: 100 - sum(wholes)]
    return Split(*(whole + (kind in raised) for kind, whole in enumerate(wholes)))


def today_of(lists: WordLists) -> Today | None:
    """None but in the edition of `current` with a history, and there too once every classic word has been used."""
    classic, current = lists.answer_lists[0], lists.answers
    if current.name != CURRENT or not current.used:
        return None
    words = frozenset(classic.words)
    if not (unused := len(words - current.used)):
        return None
    return Today(_split(classic, words, current.used), _split(current, words, current.used), unused)


def digits_for(metric: Metric, values: Sequence[float]) -> int:
    """The fewest decimals that tell most neighbors apart. static/js/pages/home/ranking.js has the same rule."""
    unequal = [(a, b) for a, b in pairwise(values) if a != b]
    for digits in range(max(0, metric.digits - 2), metric.digits):
        if sum(round(a, digits) != round(b, digits) for a, b in unequal) >= 0.75 * len(unequal):
            return digits
    return metric.digits


def _table_columns(site: Site) -> list[tuple[Metric, float, float]]:
    """Each with the lowest and the highest of its figures in the rows that the page holds."""
    figures, by_field = site.rankings.of(site.leaders[:_ROWS]).figures, {own.field: own for own in site.metrics}
    columns = []
    for metric in [by_field[field] for field in _TABLE_FIELDS if field in by_field][:4]:
        known = figures[metric.field].dropna().tolist() or [0]
        columns.append((metric._replace(digits=digits_for(metric, known[:_UNFOLDED_ROWS])), min(known), max(known)))
    return columns


def home_page(site: Site) -> dict[str, object]:
    best = best_openers(site)
    return {
        "best": best[Mode.NORMAL]["any"],
        "best_hard": best[Mode.HARD]["any"],
        "spread": spread_of(site),
        "cost": cost_of(site),
        "places": places_of(site.lists),
        "today": today_of(site.lists),
        "columns": _table_columns(site),
        "ranked": site.rankings.of(site.leaders[:_ROWS]),
    }
