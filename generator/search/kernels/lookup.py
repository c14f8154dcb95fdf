"""Looking up a byte for each of a block of guesses at once.

One shuffle reads from 16 entries, by the low four bits of each id, and gives 0 for a negative id. So a longer table is
kept as *steps*: each run of 16 entries XOR-ed with the run before. The ids are lowered by 16 from one run to the next,
and the steps that an id meets before it turns negative XOR together to its entry.

A coloring's code and the bound on a guess's bits are both sums over the guess's letter patterns. `Planes` lays the
patterns out so that such a sum is a few of these look-ups.
"""

from typing import Any, NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.game.letters import Letters
from generator.search.kernels import lanes
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import CAN_SHUFFLE, SHUFFLED

MOST_IDS = 128
_MOST_ENTRIES = 100 * SHUFFLED
"""With more patterns than this, as a large alphabet has, it is quicker to take one guess at a time."""


class Planes(NamedTuple):
    """In each plane a guess has one pattern or the blank, and a plane has at most MOST_IDS. There may be no planes."""

    ids: Array
    """[planes, G] each guess's pattern, numbered within the plane: the blank, and then the commonest first."""
    first: Array
    """[planes + 1] where each plane's entries begin, at multiples of SHUFFLED."""
    patterns: Array
    """[entries] the pattern that each id stands for."""
    codes: Array
    """[A, entries] as steps, what each adds to a coloring's code against each answer. Empty if codes are not bytes."""


def as_steps(tables: Array) -> Array:
    """Of tables along the last axis, with at most MOST_IDS entries."""
    steps = tables.astype(np.uint8)
    steps[..., SHUFFLED:] ^= tables[..., :-SHUFFLED].astype(np.uint8)
    return steps


def as_byte_steps(table: Array) -> Array:
    """For `look_up_byte`."""
    entries = np.zeros(2 * MOST_IDS, np.uint8)
    entries[: len(table)] = table[: len(entries)]
    return as_steps(entries.reshape(2, MOST_IDS)).ravel()


def make_planes(letters: Letters, codes: Array, padded: int) -> Planes:
    """`codes` are the answers' `pattern_codes`, and `padded` is the length of a row of guesses."""
    ids, patterns = [], []
    for column in letters.patterns.T if CAN_SHUFFLE and len(codes) <= _MOST_ENTRIES else ():
        found, counts = np.unique(column[column > 0], return_counts=True)
        found = found[np.argsort(-counts, kind="stable")]
        for start in range(0, len(found), MOST_IDS - 1):
            own, numbers = found[start : start + MOST_IDS - 1], np.zeros(len(codes), np.uint8)
            numbers[own] = 1 + np.arange(len(own))
            ids.append(np.pad(numbers[column], (0, padded - len(column))))
            patterns.append(np.pad(own, (1, -(1 + len(own)) % SHUFFLED)))
    steps = [as_steps(codes[own].T) for own in patterns if codes.itemsize == 1]
    return Planes(
        np.array(ids, np.uint8).reshape(-1, padded),
        np.cumsum([0, *map(len, patterns)], dtype=np.int64),
        np.concatenate([np.zeros(0, np.uint32), *patterns]),
        np.ascontiguousarray(np.hstack([np.zeros((codes.shape[1], 0), np.uint8), *steps])),
    )


@inner
def look_up(steps: Array, start: int, stop: int, ids: Any) -> Any:
    """Each id's entry in the table whose steps run from the flat index `start`. Ids are under `stop - start`."""
    found = lanes.zeros()
    while start < stop:
        found = lanes.differ(found, lanes.shuffle(steps, start, ids))
        start, ids = start + SHUFFLED, lanes.lowered(ids, SHUFFLED)
    return found


@inner
def look_up_byte(steps: Array, count: int, ids: Any) -> Any:
    """As `look_up`, for ids under `count` in a table made by `as_byte_steps`."""
    upper_ids = lanes.differ(ids, lanes.filled(ids, MOST_IDS))
    return lanes.either(
        look_up(steps, as_int64(0), min(count, MOST_IDS), ids),
        look_up(steps, as_int64(MOST_IDS), min(count, 2 * MOST_IDS), upper_ids),
    )
