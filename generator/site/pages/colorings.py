"""The findings of colorings/. One is None if it does not hold for the list, or if it needs a missing search."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from generator.atlas import colorings
from generator.atlas.alternatives import ANSWERS_TRIED, FEWEST_WORDS
from generator.atlas.colorings import average, averages, by_size
from generator.game.bits import Array
from generator.game.coloring import Row, color, decode, encode, words_that_fit
from generator.game.modes import Mode
from generator.site.model import Site

_EXAMPLE_SIZES = (4, 12)
"""Enough words for a trap, and few enough to read."""
_MANY_WORDS = 4
_LEAST_GAIN = 0.005
"""A smaller one would read as 0.00."""
_MIDDLE = {"low": 0.05, "high": 0.95}


def _records(table: pd.DataFrame) -> list[dict[str, float]]:
    return [{str(field): value for field, value in row.items()} for row in table.round(6).to_dict("records")]


def _worth(site: Site, table: pd.DataFrame, good: pd.DataFrame) -> dict[str, object]:
    length, fields = site.lists.length, ["bits", "needed"][: 1 + site.is_searched]
    of_all, of_good = (averages(own, fields, own["coloring"]) for own in (table, good))
    shades = colorings.shades_of(of_all.index, length)
    # Numbered by what they show: 1 for one green alone, 2 for two yellows alone, and 0 for all else.
    sums, colored = shades.sum(axis=1), np.count_nonzero(shades, axis=1)
    alone = averages(of_all, ["bits"], colored * (sums == colorings.GREEN))["bits"]
    cells = {"all": colorings.grid_cells(of_all, length), "good": colorings.grid_cells(of_good, length)}
    return {
        "bits": colorings.worth(of_all, "bits", length),
        "needed": colorings.worth(of_all, "needed", length) if site.is_searched else None,
        "good_bits": colorings.worth(of_good, "bits", length),
        "green_by_tile": colorings.green_bits_by_tile(of_all, length),
        "most_bits": of_all["bits"].max(),
        "one_green": alone.get(1),
        "two_yellows": alone.get(2),
        "cells": {
            name: [[*row[:4], *(float(f"{own:.7g}") for own in row[4:])] for row in rows]
            for name, rows in cells.items()
        },
    }


def _repeats_a_letter(site: Site, openers: "pd.Index[int]") -> Array:
    return np.array([len(set(site.lists.guesses[opener])) < site.lists.length for opener in openers], bool)


def _overlap(site: Site, table: pd.DataFrame) -> dict[str, dict[str, float]] | None:
    """By group of openers, the mean bits of their tiles `alone` and `together`, and the `share` that is told twice."""
    bits = colorings.tile_bits(table, site.lists.length)
    repeats = _repeats_a_letter(site, bits.index)
    groups = {"all": bits, "good": bits.loc[site.good_openers]}
    if repeats.any() and not repeats.all():
        groups |= {"distinct": bits[~repeats], "repeating": bits[repeats]}
    means = {name: own.mean() for name, own in groups.items() if own["together"].max() > 1e-9}
    found = {name: {**own.round(6), "share": max(0, 1 - own["together"] / own["alone"])} for name, own in means.items()}
    return found if "all" in found else None


class Example(NamedTuple):
    """A position, with the guesses that it needs in each mode."""

    row: Row
    chances: dict[str, float]
    """Of its words, likeliest first."""
    needed: float
    needed_hard: float

    @property
    def shared_places(self) -> int:
        return sum(len(set(letters)) == 1 for letters in zip(*self.chances, strict=True))


def _examples(site: Site, good: pd.DataFrame) -> list[Example] | None:
    """The easiest and the hardest position of the size at which those differ most. Neither holds an avoided word."""
    lists, avoided = site.lists, site.lists.avoided.intersection(site.lists.answers.words)
    hidden = [(opener, encode(color(lists.guesses[opener], word))) for opener in site.good_openers for word in avoided]
    is_hidden = pd.MultiIndex.from_frame(good[["opener", "coloring"]]).isin(hidden)
    sizes = good[good["words_left"].between(*_EXAMPLE_SIZES) & ~is_hidden].groupby("words_left")["needed"]
    gaps = sizes.max() - sizes.min()
    if not (gaps >= 0.1).any():
        return None
    examples, needs = [], sizes.get_group(gaps.idxmax())
    for own in good.loc[[needs.idxmin(), needs.idxmax()]].to_dict("records"):
        row = Row(lists.guesses[own["opener"]], decode(own["coloring"], lists.length))
        chances = site.game.chances(words_that_fit(lists.answers.words, [row]))
        examples.append(Example(row, chances, own["needed"], own["needed_hard"]))
    return examples


def _needed(site: Site, table: pd.DataFrame, good: pd.DataFrame) -> dict[str, object] | None:
    table = table[table["coloring"] != site.game.winning_code]
    line = colorings.least_squares(table, "needed", table["bits"].to_numpy()) if len(table) else None
    if line is None:
        return None
    sizes = by_size(table, ["words_left", "needed"]).join(colorings.percentiles_by_size(table, "needed", **_MIDDLE))
    greens = max(1, site.lists.length - 2)
    alike = by_size(table[table["greens"] >= greens], ["words_left", "needed", "needed_hard"])
    # One or two words need the same whatever they look like.
    excess = (alike["needed"] - sizes["needed"])[sizes["fewest"] >= _MANY_WORDS].dropna()
    is_harder = len(excess) > 0 and excess.min() > 0
    return {
        "a_bit": -line[1] if -line[1] >= _LEAST_GAIN else None,
        "is_last_bit_best": len(sizes) > 2 and sizes["needed"].diff().argmax() == 1,
        "sizes": _records(sizes),
        "middle": _MIDDLE["high"] - _MIDDLE["low"],
        "greens": greens,
        "alike": _records(alike) if is_harder else [],
        "examples": _examples(site, good),
    }


class Rule(NamedTuple):
    chance: float
    """The share of games in which it applies."""
    gain: float
    """The mean guesses that it saves in those."""


def _rule(site: Site, positions: pd.DataFrame, gains: "pd.Series[float]") -> Rule | None:
    """For some of the good openers' positions."""
    gain = average(positions.assign(gain=gains), "gain") if len(positions) else 0
    return Rule(positions["chance"].sum() / len(site.good_openers), gain) if gain >= _LEAST_GAIN else None


def _choices(site: Site, tried: pd.DataFrame) -> dict[str, object]:
    """What a second guess with the most bits costs, and what one that cannot win saves."""
    follow_ups, games = site.atlas.modes[Mode.NORMAL].follow_ups.loc[tried.index], len(site.good_openers)
    tried = tried.assign(
        probe_wins=tried["best_answer"] > 0,
        differs=follow_ups["best"] != follow_ups["most_bits"],
        slower=tried["most_bits"] > 0,
    )
    sizes = by_size(tried, ["best_answer", "probe_wins", "most_bits", "slower"])
    a_game = {field: float(tried["chance"] @ tried[field]) / games for field in ("best_answer", "most_bits")}
    return {
        "sizes": _records(sizes),
        "a_game": a_game,
        **{field: average(tried, field) for field in ("probe_wins", "differs", "slower")},
        "fewest_words": FEWEST_WORDS,
        "answers_tried": ANSWERS_TRIED,
    }


def _rules(site: Site, good: pd.DataFrame, tried: pd.DataFrame) -> dict[str, object] | None:
    means = site.rankings.figures["mean"].dropna().astype(float)
    repeats = _repeats_a_letter(site, means.index)
    opener_gain = means[repeats].mean() - means[~repeats].mean()
    few, many = good[good["words_left"].between(2, _MANY_WORDS - 1)], tried[tried["words_left"] >= _MANY_WORDS]
    # The sizes, from the smallest up, at which the best of the words left beats the most bits.
    sizes = by_size(many, ["most_bits", "best_answer"])
    most_words = max(sizes["most"][(sizes["most_bits"] > sizes["best_answer"]).cummin()], default=0)
    few_enough, more = tried[tried["words_left"] <= most_words], many[many["words_left"] > most_words]
    # A probe is advised from the first of the larger sizes at which it is best in most games with a green.
    with_green = more[more["greens"] > 0]
    sizes = by_size(with_green.assign(probe_wins=with_green["best_answer"] > 0), ["probe_wins"])
    probe_words = min(sizes["fewest"][sizes["probe_wins"] > 0.5], default=np.inf)
    probed = with_green[with_green["words_left"] >= probe_words]
    rules = {
        "opener": Rule(1, opener_gain) if opener_gain >= _LEAST_GAIN else None,
        "bits": _rule(site, more, more["middling"] - more["most_bits"]),
        "likely": _rule(site, few_enough, few_enough["most_bits"] - few_enough["best_answer"]),
        "probe": _rule(site, probed, probed["best_answer"]),
        # A guess that cannot win takes two guesses at least.
        "few": _rule(site, few, 2 - few["needed"]),
    }
    words = {"probe_words": probe_words, "likely_words": most_words, "bits_words": max(_MANY_WORDS, most_words + 1)}
    return {**rules, **words} if any(rules.values()) else None


def colorings_page(site: Site) -> dict[str, object]:
    table = colorings.outcomes(site.atlas, site.lists.length)
    good = table[table["opener"].isin(site.good_openers)]
    page = {"positions": len(table), "worth": _worth(site, table, good), "overlap": _overlap(site, table)}
    if site.alternatives is None:
        return page | dict.fromkeys(["needed", "choices", "rules"])
    tried = good.join(site.alternatives, how="inner")
    choices = _choices(site, tried) if len(tried) else None
    return page | {"needed": _needed(site, table, good), "choices": choices, "rules": _rules(site, good, tried)}
