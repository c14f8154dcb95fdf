"""Entropy in fixed point, so that equal entropies are equal integers here and in the browser.

A guess that splits n words into buckets has log2 n - sum(c·log2 c) / n bits. That sum is the guess's *spread*:
the lower, the better. Each log2 c is the sum of its primes' rounded logs, so identities such as
4·log2 4 = 4 · (2·log2 2) hold exactly. With ONE = 2**32, every spread of up to 100,000 words fits a double.
"""

import math
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
ONE = 2**32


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


def bits_of(spread: Array, words: Array | int) -> Array:
    """The entropy of splits of `words` words with these spreads."""
    whole = n_log_n(int(np.max(words, initial=1)))[words]
    return np.asarray((whole - spread) / (np.asarray(words, np.float64) * ONE))
