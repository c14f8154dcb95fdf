"""Weighing the buckets of a guess, on a list with weights."""

from typing import Any

import numpy as np

from generator.game import bits
from generator.game.bits import Array
from generator.search.kernels import lanes
from generator.search.kernels.counting import SEEN, drop_seen, fetch_colorings
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.tables import KNOWN_SPREAD_BITS, Tables

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
"""A multiplier that scatters numbers evenly."""
_scaled_log = inner(bits.scaled_log)


@inner
def weight_log_weight(weight: int) -> int:
    """As in bits.py, for one weight."""
    exponent = lanes.highest_bit(weight | 1)
    return int(_scaled_log(float(weight), float(exponent), float(1 << exponent)))


@inner
def recalled_spread(known: Array, weight: int) -> int:
    """As `weight_log_weight`, by way of `Scratch.known_spreads`. Most sums of weights come up again and again."""
    slot = np.uint64(weight) * _GOLDEN >> np.uint64(64 - KNOWN_SPREAD_BITS)
    if known[slot, 0] != weight:
        known[slot, 0], known[slot, 1] = weight, weight_log_weight(weight)
    return as_int64(known[slot, 1])


@inner
def weight_of(weights: Array, words: Array) -> int:
    weight = 0
    for answer in words:
        weight += weights[answer]
    return weight


@inner
def tally_buckets(tables: Tables, picks: Array, at: int, words: Array, tallies: Array, codes: Array) -> int:
    """Fill a TALLY for each bucket of picks[at], list their colorings in `codes`, and return their number.

    The caller clears those.
    """
    fetch_colorings(tables.by_guess, picks, at, words, codes)
    weights = tables.weights
    for slot in range(len(words)):
        code, weight = codes[slot], weights[words[slot]]
        tally = tallies[code]
        codes[slot] = code | SEEN * (tally["size"] > 0)
        tally["size"], tally["weight"] = tally["size"] + 1, tally["weight"] + weight
        tally["heaviest"] = max(tally["heaviest"], weight)
        tally["squares"] += float(weight) * float(weight)
    return drop_seen(codes, len(words))


@inner
def clear(tally: Any) -> None:
    tally["size"], tally["weight"], tally["heaviest"], tally["squares"] = 0, 0, 0, 0.0
