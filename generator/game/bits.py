"""Entropy in fixed point, so that equal entropies are equal integers here and in the browser.

A guess that splits n words into buckets has log2 n - sum(c·log2 c) / n bits. That sum is the guess's *spread*:
the lower, the better. Each log2 c is the sum of its primes' rounded logs, so identities such as
4·log2 4 = 4 · (2·log2 2) hold exactly. With ONE = 2**32, every spread of up to 100,000 words fits a double.

On a list with weights, n and c are sums of weights, below 2**31, and the unit is 1 / WEIGHT_ONE. No table reaches so
far, and libraries' logarithms differ in their last digit, so those logs come from a series in plain arithmetic.
"""

import math
from functools import cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
ONE = 2**32
WEIGHT_ONE = 2**16
Number = TypeVar("Number", float, Array)


@cache
def n_log_n(largest: int) -> Array:
    """n·log2 n in units of 1 / ONE, for n from 0 to `largest`."""
    logs = np.zeros(largest + 1, np.int64)
    for prime in range(2, largest + 1):
        if logs[prime] == 0:
            log, power = round(math.log2(prime) * ONE), prime
            while power <= largest:
                logs[power::power] += log
                power *= prime
    return logs * np.arange(largest + 1)


def scaled_log(weight: Number, exponent: Number, power: Number) -> Number:
    """weight·log2 weight in units of 1 / WEIGHT_ONE, plus a half. `power` is 2**exponent, at most `weight`."""
    centre = power * 1.4142135623730951
    ratio = (weight - centre) / (weight + centre)
    square = ratio * ratio
    series = ((((square / 13.0 + 1 / 11) * square + 1 / 9) * square + 1 / 7) * square + 1 / 5) * square + 1 / 3
    log = exponent + 0.5 + 2.8853900817779268 * ratio * (series * square + 1.0)  # The factor is 2 / ln 2.
    return weight * log * 65536.0 + 0.5


def weight_log_weight(weights: Array) -> Array:
    exponents = np.frexp(weights | 1)[1] - 1
    return scaled_log(weights.astype(float), exponents.astype(float), np.ldexp(1.0, exponents)).astype(np.int64)


def bits_of(spread: Array, words: Array | int, is_weighted: bool = False) -> Array:
    """The entropy of splits with these spreads, of so many words or so much weight."""
    words = np.asarray(words, np.int64)
    unsplit = weight_log_weight(words) if is_weighted else n_log_n(int(words.max(initial=1)))[words]
    return np.asarray((unsplit - spread) / (words.astype(float) * (WEIGHT_ONE if is_weighted else ONE)))
