"""The findings of answers/, and the figures that its scripts load."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
import pandas as pd

from generator.site.model import Site
from generator.site.pages.learn_examples import Family, families_of
from generator.words.lists import WordLists

_MODES = ["mean", "mean_hard"]
_HARDEST_SHOWN, _TRAPS_SHOWN = 12, 8
_SMALLEST_TRAP = 3
_CLEAR = 2
"""A difference is a finding if it is more than this many standard errors."""
_LEAST_EFFECT = 0.02
_FEWEST_PUZZLES = 30
_MOST_LEFT_OUT = 0.01
"""The puzzles that a list lacks are its unusual words, and come late, so a larger share of them could hide a trend."""


class Cause(NamedTuple):
    answers: int
    extra: list[float] | None
    """How many more guesses its answers take than the rest, in each mode. None without a search."""


class Trend(NamedTuple):
    """The least-squares line through the puzzles' means."""

    rise: float
    """From the first puzzle to the last."""
    error: float

    @property
    def is_clear(self) -> bool:
        return abs(self.rise) > max(_CLEAR * self.error, _LEAST_EFFECT)


def _means(site: Site) -> pd.DataFrame | None:
    """By word, hardest first."""
    if not site.hardness:
        return None
    table = site.hardness.table
    return table[_MODES].set_axis([site.lists.guesses[guess] for guess in table.index])


def _traps(words: Sequence[str]) -> list[Family]:
    return [family for family in families_of(words) if len(family.words) >= _SMALLEST_TRAP]


def rare_letters(words: Sequence[str]) -> list[str]:
    """Those in fewer than half as many words as the average letter is, rarest first."""
    holders = Counter(letter for word in words for letter in set(word))
    rare = [letter for letter, count in holders.items() if 2 * count * len(holders) < holders.total()]
    return sorted(rare, key=lambda letter: (holders[letter], letter))


def causes_of(lists: WordLists, means: pd.DataFrame | None) -> dict[str, Cause]:
    """Those that make a clear difference in either mode. Without `means`, all that any answer has."""
    words = lists.answers.words
    traps, rare = _traps(words), set(rare_letters(words))
    having = {
        "trap": {word for trap in traps for word in trap.words},
        "large_trap": {word for trap in traps if len(trap.words) >= lists.limit for word in trap.words},
        "repeat": {word for word in words if len(set(word)) < len(word)},
        "rare": {word for word in words if not rare.isdisjoint(word)},
    }
    if means is None or having["large_trap"] == having["trap"]:
        del having["large_trap"]
    if means is None:
        return {name: Cause(len(own), None) for name, own in having.items() if own}
    causes = {}
    for name, own in having.items():
        inside, outside = means[means.index.isin(own)], means[~means.index.isin(own)]
        extra, error = inside.mean() - outside.mean(), (inside.sem() ** 2 + outside.sem() ** 2) ** 0.5
        if ((extra > _CLEAR * error) & (extra > _LEAST_EFFECT)).any():  # A group of under two words has no error.
            causes[name] = Cause(len(own), extra.tolist())
    return causes


def hardest_of(means: pd.DataFrame) -> pd.DataFrame:
    """The first few. The hardest in hard mode is among them."""
    shown = dict.fromkeys([*means.index[: _HARDEST_SHOWN - 1], means["mean_hard"].idxmax(), *means.index])
    return means.loc[list(shown)[:_HARDEST_SHOWN]]


def trend_of(days: Sequence[date], means: Sequence[float]) -> Trend:
    elapsed = np.array([(day - days[0]) / (days[-1] - days[0]) for day in days])
    (rise, _), covariance = np.polyfit(elapsed, means, 1, cov=True)
    return Trend(float(rise), float(np.sqrt(covariance[0, 0])))


def _puzzles(lists: WordLists) -> list[tuple[date, str]]:
    answers = set(lists.answers.words)
    return [(day, word) for day, word in lists.history.dated if word in answers] if lists.history else []


def _timeline(lists: WordLists, means: pd.DataFrame) -> dict[str, object] | None:
    if not lists.history or len(puzzles := _puzzles(lists)) < 2:
        return None
    days, played = [day for day, _ in puzzles], means.loc[[word for _, word in puzzles]]
    left_out, by_year = len(lists.history.dated) - len(days), played.groupby(np.array([day.year for day in days]))
    is_incomplete = left_out > _MOST_LEFT_OUT * len(lists.history.dated)
    is_telling = len(days) >= _FEWEST_PUZZLES and not is_incomplete
    return {
        "days": days,
        "mean": played["mean"].mean(),
        "left_out": left_out,
        "is_incomplete": is_incomplete,
        "trend": trend_of(days, played["mean"].tolist()) if is_telling else None,
        "years": list(by_year.mean().assign(puzzles=by_year.size()).itertuples()),
    }


def answers_page(site: Site) -> dict[str, object]:
    lists, means = site.lists, _means(site)
    traps = [trap for trap in _traps(lists.answers.words) if not lists.avoided.issuperset(trap.words)]
    shown = lists.showable(lists.answers.words if means is None else means.index.tolist())
    # A word in a trap has the most to show.
    trapped = {word for trap in traps[:_TRAPS_SHOWN] for word in trap.words}
    page = {
        "example": lists.index[next((word for word in shown if word in trapped), shown[0])],
        "traps": traps[:_TRAPS_SHOWN],
        "rare": rare_letters(lists.answers.words),
        "causes": causes_of(lists, means),
    }
    if means is None:
        return page | {"usual": None, "hardest": None, "timeline": None}
    hardest = list(hardest_of(means.loc[shown]).itertuples(name=None)) if len(shown) > 2 else None
    return page | {
        "usual": means.mean().tolist(),
        "hardest": hardest,
        "is_hardest_avoided": (means.max() > means.loc[shown].max()).any(),
        "timeline": _timeline(lists, means),
    }


def answers_data(site: Site) -> dict[str, object]:
    """static/js/pages/answers/data.js describes it."""
    lists, means = site.lists, _means(site)
    return {
        "means": None if means is None else means.loc[list(lists.answers.words)].to_numpy().T.tolist(),
        "causes": {name: cause.extra for name, cause in causes_of(lists, means).items()},
        "rare": rare_letters(lists.answers.words),
        "puzzles": [(day.isoformat(), lists.index[word]) for day, word in _puzzles(lists)],
    }
