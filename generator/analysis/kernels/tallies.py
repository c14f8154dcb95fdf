"""Weighing the buckets of a guess, on a list with weights."""

from typing import Any

import numpy as np

from generator.analysis import bits
from generator.analysis.bits import WEIGHT_ONE, Array
from generator.analysis.kernels import lanes
from generator.analysis.kernels.jit import as_int64, inner
from generator.analysis.kernels.tables import Tables

_PICKS_AHEAD = 3
_LOW_LOGS = (np.log2(1 + np.arange(256) / 256) * WEIGHT_ONE).astype(np.int32) - 1
"""By the eight bits after a number's highest, what they add to its log, rounded down."""
_scaled_log = inner(bits.scaled_log)


@inner
def weight_log_weight(weight: int) -> int:
    """As in bits.py, for one weight."""
    exponent = lanes.highest_bit(weight | 1)
    return int(_scaled_log(float(weight), float(exponent), float(1 << exponent)))


@inner
def weight_of(weights: Array, words: Array) -> int:
    weight = 0
    for answer in words:
        weight += weights[answer]
    return weight


@inner
def tally_buckets(tables: Tables, picks: Array, at: int, words: Array, tallies: Array, codes: Array) -> int:
    """Fill a TALLY for each bucket of picks[at], list their colorings in `codes`, and return their number.

    The caller clears those. Waiting for memory is most of the cost, so a later pick is fetched meanwhile.
    """
    row, later_row = tables.by_guess[picks[at]], tables.by_guess[picks[min(at + _PICKS_AHEAD, len(picks) - 1)]]
    weights, count = tables.weights, np.uint64(0)
    for at in range(len(words)):
        lanes.prefetch(later_row, as_int64(words[at]))
        codes[at] = row[words[at]]
    # No branch, since whether a word opens a bucket cannot be foreseen.
    for at in range(len(words)):
        code, weight = codes[at], weights[words[at]]
        tally = tallies[code]
        codes[count] = code
        count += np.uint64(tally["size"] == 0)
        tally["size"], tally["weight"] = tally["size"] + 1, tally["weight"] + weight
        tally["heaviest"], tally["squares"] = (
            max(tally["heaviest"], weight),
            tally["squares"] + float(weight) * float(weight),
        )
    return as_int64(count)


@inner
def clear(tally: Any) -> None:
    tally["size"], tally["weight"], tally["heaviest"], tally["squares"] = 0, 0, 0, 0.0


@inner
def spread_at_least(tables: Tables, picks: Array, at: int, words: Array, sums: Array, codes: Array) -> int:
    """Within 0.006 bits of the spread of picks[at], and several times as quick. `sums` is zero between uses."""
    row, later_row = tables.by_guess[picks[at]], tables.by_guess[picks[min(at + _PICKS_AHEAD, len(picks) - 1)]]
    weights, count, spread = tables.weights, np.uint64(0), 0
    for at in range(len(words)):
        lanes.prefetch(later_row, as_int64(words[at]))
        codes[at] = row[words[at]]
    for at in range(len(words)):
        code = codes[at]
        codes[count] = code
        count += np.uint64(sums[code] == 0)
        sums[code] += weights[words[at]]
    for code in codes[:count]:
        weight, sums[code] = as_int64(sums[code]), 0
        exponent = lanes.highest_bit(weight)
        spread += weight * (exponent * WEIGHT_ONE + _LOW_LOGS[np.uint8(weight << 8 >> exponent)])
    return spread
