"""Measuring up to LANES chosen guesses side by side, by comparing the colorings of every two words.

Counting a guess's buckets takes several cycles a word, with the wait for its colorings. Comparing takes about n / 128
a word and guess, and wins up to several hundred words. Call a word's *mates* the earlier words in its bucket. A
guess's *repeats* are the words that have a mate: n minus its number of buckets.
"""

from typing import Any

import numpy as np

from generator.game.bits import Array
from generator.search.kernels import lanes
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import CACHE_LINE, CAN_SHUFFLE, LANES
from generator.search.kernels.lookup import look_up, look_up_byte
from generator.search.kernels.tables import MOST_BLOCK_WORDS, Scratch, Tables

STEP = 256
"""What a score rises by for each step of a guess's floor."""
_CYCLES_A_COUNT = 8
_CYCLES_A_ROW = 100
_WORDS_AHEAD = 4
_ENTRIES_A_FETCH = 64
"""Fetching one coloring takes as long as looking through this many entries for a whole block."""


@inner
def is_worth_a_block(guess_count: int, word_count: int) -> bool:
    """For the sums of gains."""
    fits = CAN_SHUFFLE and word_count <= MOST_BLOCK_WORDS
    return fits and min(guess_count, LANES) * _CYCLES_A_COUNT > _CYCLES_A_ROW + word_count


@inner
def _fetch_row(codes: Array, answer: int) -> None:
    for at in range(0, codes.shape[1] + CACHE_LINE - 1, CACHE_LINE):
        lanes.prefetch(codes, answer * codes.shape[1] + at)


@inner
def fill_block(tables: Tables, scratch: Scratch, words: Array, picks: Array) -> None:
    """Put the picks' colorings in `scratch.block`, a row a word. The lanes past them hold anything."""
    block, ids, stops = scratch.block, scratch.block_ids, scratch.block_stops
    all_ids, first, codes, by_answer = tables.planes.ids, tables.planes.first, tables.planes.codes, tables.by_answer
    if codes.size == 0 or len(picks) * _ENTRIES_A_FETCH < codes.shape[1]:
        for at in range(len(words)):
            row, filled = by_answer[words[at]], block[at]
            for lane in range(len(picks)):
                filled[lane] = row[picks[lane]]
        return
    for answer in words[:_WORDS_AHEAD]:
        _fetch_row(codes, answer)
    # Summing the patterns' codes is quicker than fetching the colorings, which are seldom in the processor's cache.
    for plane in range(len(ids)):
        own, every, highest = ids[plane], all_ids[plane], np.uint8(0)
        for lane in range(len(picks)):
            own[lane] = every[picks[lane]]
        for lane in range(len(picks)):  # In a loop of its own, this is vectorised.
            highest = max(highest, own[lane])
        stops[plane] = first[plane] + highest + 1
    for at in range(len(words)):
        _fetch_row(codes, words[min(at + _WORDS_AHEAD, len(words) - 1)])
        start, colorings = words[at] * codes.shape[1], lanes.zeros()
        for plane in range(len(ids)):
            found = look_up(codes, start + first[plane], start + stops[plane], lanes.load(ids, plane * LANES))
            colorings = lanes.add(colorings, found)
        lanes.store(block, at * LANES, colorings)


@inner
def copy_block(tables: Tables, scratch: Scratch, words: Array, start: int, picks: Array) -> None:
    """As `fill_block` for the LANES guesses from `start`, which it puts in `picks`. The next ones are fetched too."""
    block, by_answer = scratch.block, tables.by_answer
    for lane in range(LANES):
        picks[lane] = start + lane
    for at in range(len(words)):
        first = words[at] * by_answer.shape[1] + start
        for ahead in range(LANES, 2 * LANES, CACHE_LINE // by_answer.itemsize):
            lanes.prefetch(by_answer, first + ahead)
        lanes.store(block, at * LANES, lanes.load(by_answer, first))


@inner
def _mates(block: Array, later: int) -> Any:
    """Counts wrap round at 256."""
    own, mates = lanes.load(block, later * LANES), lanes.zeros()
    for earlier in range(later):
        mates = lanes.count_equal(mates, own, lanes.load(block, earlier * LANES))
    return mates


@inner
def _steps_of_floor(scratch: Scratch, count: int, repeats: Any) -> Any:
    """Each floor above 2n - 1: the repeats, and one more for a guess that cannot win."""
    block, wins = scratch.block, lanes.zeros()
    win = lanes.filled(lanes.load(block, 0), len(scratch.sizes) - 1)
    for at in range(count):
        wins = lanes.count_equal(wins, win, lanes.load(block, at * LANES))
    return lanes.add(repeats, lanes.differ(wins, lanes.filled(wins, 1)))


@inner
def score_floors(scratch: Scratch, count: int) -> None:
    """For up to 255 words, into `block_scores`: STEP for each step of the floor above 2n - 1, plus the *crowding*.

    That is the number of pairs that share a bucket, up to 255. The repeats go into `block_repeats`.
    """
    block, repeats, crowding = scratch.block, lanes.zeros(), lanes.zeros()
    for later in range(1, count):
        mates = _mates(block, later)
        repeats, crowding = lanes.add_capped(repeats, mates, 1), lanes.add_capped(crowding, mates, 255)
    lanes.store(scratch.block_repeats, 0, repeats)
    lanes.store_weighted(scratch.block_scores, 0, _steps_of_floor(scratch, count, repeats), STEP, crowding, 1)


@inner
def sum_gains(scratch: Scratch, count: int, gains: Array) -> None:
    """Into `block_sums`, the sum over the words of gains[mates]. The table is made by `as_byte_steps`."""
    block, sums = scratch.block, scratch.block_sums
    sums[:] = 0
    for later in range(1, count):
        gain = look_up_byte(gains, later + 1, _mates(block, later))
        lanes.add_products(sums, 0, gain, lanes.filled(gain, 1))


@inner
def sum_scaled_gains(scratch: Scratch, count: int, gains: Array, scales: Array) -> None:
    """As `sum_gains`, each times scales[coloring], for up to 255 words and codes that are bytes.

    The steps of each floor above 2n - 1 go into `block_scores`.
    """
    block, sums, repeats = scratch.block, scratch.block_sums, lanes.zeros()
    sums[:] = 0
    for later in range(1, count):
        mates = _mates(block, later)
        repeats = lanes.add_capped(repeats, mates, 1)
        scale = look_up_byte(scales, as_int64(len(scratch.sizes)), lanes.load_bytes(block, later * LANES))
        lanes.add_products(sums, 0, look_up_byte(gains, later + 1, mates), scale)
    lanes.store_weighted(scratch.block_scores, 0, _steps_of_floor(scratch, count, repeats), 1, repeats, 0)
