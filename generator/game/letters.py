"""Words taken apart into letter patterns.

A pattern is a letter and the places that it holds in a word: ODDER is {O: 1, D: 2 and 3, E: 4, R: 5}. The colors of
a letter's tiles depend on that letter's places in the guess and in the answer, and on nothing else. So a coloring's
code is a sum over the guess's patterns, and English has only 364 of them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array

SLOT_GROUP = 5


class Letters(NamedTuple):
    """G words of L tiles hold P patterns, sorted by letter. Pattern 0 is blank: it pads words that repeat a letter."""

    tiles: Array
    """[G, L] each tile's letter, counted from 1."""
    patterns: Array
    """[G, L rounded up to a multiple of SLOT_GROUP] each word's patterns."""
    pattern_places: Array
    """[P] which set of places, as an index into `codes`. Set 0 is empty."""
    first_pattern: Array
    """[letters + 2] where each letter's patterns begin."""
    codes: Array
    """[places in the guess, places in the answer] what one letter adds to a coloring's code."""


def _letter_codes(place_sets: Array, length: int) -> Array:
    guess, answer = place_sets[:, None], place_sets[None, :]
    unmatched = np.bitwise_count(answer & ~guess).astype(np.int64)
    codes = np.zeros_like(unmatched)
    for place in range(length):
        green = (guess & answer) >> place & 1
        yellow = (guess & ~answer) >> place & 1 & (unmatched > 0)
        unmatched -= yellow
        codes = codes * 3 + 2 * green + yellow
    return codes.astype(np.uint8 if 3**length <= 256 else np.uint16)


def take_apart(words: Sequence[str]) -> Letters:
    length = len(words[0])
    code_points = np.frombuffer("".join(words).encode("utf-32-le"), "<u4").reshape(-1, length)
    alphabet, tiles = np.unique(code_points, return_inverse=True)
    tiles = tiles.reshape(-1, length) + 1
    places = (tiles[:, :, None] == tiles[:, None, :]) @ (1 << np.arange(length))
    is_repeat = places & ((1 << np.arange(length)) - 1) != 0
    keys = np.where(is_repeat, 0, tiles << length | places)
    keys = np.pad(keys, [(0, 0), (0, -length % SLOT_GROUP)])
    distinct = np.union1d([0], keys)
    place_sets, pattern_places = np.unique(distinct & ((1 << length) - 1), return_inverse=True)
    return Letters(
        tiles=tiles.astype(np.uint32),
        patterns=np.searchsorted(distinct, keys).astype(np.uint32),
        pattern_places=pattern_places.astype(np.uint32),
        first_pattern=np.searchsorted(distinct >> length, np.arange(len(alphabet) + 2)).astype(np.uint32),
        codes=_letter_codes(place_sets, length),
    )


def pattern_codes(letters: Letters, answers: Array) -> Array:
    """[P, answers] what each pattern of a guess adds to its coloring's code against each answer."""
    codes = np.zeros((len(letters.pattern_places), len(answers)), letters.codes.dtype)
    patterns = letters.patterns[answers]
    for first, stop in zip(letters.first_pattern[1:-1], letters.first_pattern[2:], strict=True):
        holders, slots = np.nonzero((patterns >= first) & (patterns < stop))
        answer_places = letters.pattern_places[patterns[holders, slots]]
        codes[first:stop, holders] = letters.codes[letters.pattern_places[first:stop, None], answer_places]
    return codes


def colorings(patterns: Array, codes: Array) -> Array:
    """[guesses, answers] the coloring codes of the guesses with these `patterns`, given `pattern_codes`."""
    rows: Array = codes[patterns[:, 0]]
    for slot in range(1, patterns.shape[1]):
        rows += codes[patterns[:, slot]]
    return rows
