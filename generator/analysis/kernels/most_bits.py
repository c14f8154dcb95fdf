"""The guess with the most bits, exactly. A cheap bound rules out nearly every guess, and the rest are measured."""

from typing import Any

import numpy as np

from generator.analysis.bits import ONE, Array
from generator.analysis.kernels.jit import as_int64, entry, inner
from generator.analysis.kernels.lanes import LANES
from generator.analysis.kernels.position import binding_row, collect_clues, collect_words, is_marked, mark_legal
from generator.analysis.kernels.scores import (
    LETTER_UNITS,
    WORST_SCORE,
    any_legal,
    count_buckets,
    pick_at_most,
    pick_lowest,
    score_by_letters,
    score_by_pairs,
)
from generator.analysis.kernels.tables import Scratch, Tables

MOST_BITS = np.dtype([("guess", "<u4"), ("spread", "<i8"), ("largest", "<u4"), ("weight", "<u4")])
"""`weight` is the position's: with equal weights, its number of words."""

# Comparing pairs costs n² and the letter bound about n; they break even here.
_MOST_PAIRED_WORDS = 32
_MOST_PAIRED_INSTEAD = 128
# Measuring one guess on one word takes as long as comparing this many bytes of two rows.
_BYTES_A_MEASURE = 600
# The second word in a bucket adds 2 to the spread, and each later one at least 2.75: 8 and 11 quarters.
_SPREAD_WEIGHTS = (5, 3, 2)
_QUARTER = ONE // 4
_FIRST_TRIES = 8


@inner
def _tie_rank(tables: Tables, words: Array, guess: int, largest: int) -> int:
    """Orders guesses of equal bits: a possible answer, then the smaller largest bucket, then the earlier guess."""
    cannot_win = 1
    for answer in words:
        cannot_win &= tables.answer_guess[answer] != guess
    return (cannot_win * (len(words) + 1) + largest) * len(tables.by_guess) + guess


@inner
def _score_to_beat(tables: Tables, count: int, is_paired: bool, best: Any) -> int:
    """The highest score that a guess better than `best` can have."""
    if not is_paired:
        return int(WORST_SCORE - (tables.n_log_n[count] - best["spread"]) // (count * (ONE // LETTER_UNITS)))
    # Possible answers were tried first and the rest come in order, so a tie wins only by its largest bucket.
    return int((best["spread"] - (best["largest"] <= 2)) // _QUARTER)


@inner
def _measure_picks(
    tables: Tables, scratch: Scratch, words: Array, count: int, limit: int, is_paired: bool, best: Any
) -> int:
    """Update the record `best` from the first `count` picks that score at most `limit`, and return the new limit."""
    for at in range(count):
        guess = as_int64(scratch.picks[at])
        if scratch.scores[guess] > limit:
            continue
        buckets = count_buckets(tables.by_guess, scratch.picks[:count], at, words, scratch.sizes, scratch.codes)
        spread = largest = 0
        for code in scratch.codes[:buckets]:
            spread, largest = spread + tables.n_log_n[scratch.sizes[code]], max(largest, scratch.sizes[code])
            scratch.sizes[code] = 0
        if spread < best["spread"] or (
            spread == best["spread"]
            and _tie_rank(tables, words, guess, largest)
            < _tie_rank(tables, words, as_int64(best["guess"]), as_int64(best["largest"]))
        ):
            best["guess"], best["spread"], best["largest"] = guess, spread, largest
            limit = _score_to_beat(tables, len(words), is_paired, best)
    return limit


@inner
def _most_bits_by_pairs(tables: Tables, scratch: Scratch, words: Array, best: Any) -> None:
    best["spread"] = tables.n_log_n[len(words)] + 1
    count = 0
    for answer in words:
        guess = as_int64(tables.answer_guess[answer])
        scratch.picks[count], scratch.scores[guess] = guess, 0
        count += is_marked(scratch.legal, guess)
    limit = _measure_picks(tables, scratch, words, count, WORST_SCORE, True, best)
    for start in range(0, len(scratch.scores), LANES):
        if limit >= 0 and any_legal(scratch.legal, start):
            score_by_pairs(tables.by_answer, words, start, _SPREAD_WEIGHTS, scratch.scores)
            count = pick_at_most(scratch.scores, scratch.legal, start, start + LANES, limit, scratch.picks)
            if count:
                limit = _measure_picks(tables, scratch, words, count, limit, True, best)


@inner
def _most_bits_by_letters(tables: Tables, scratch: Scratch, words: Array, best: Any) -> bool:
    """False if so many guesses pass the bound, as with long words, that comparing pairs would be quicker."""
    best["spread"], size = tables.n_log_n[len(words)] + 1, len(words)
    score_by_letters(tables, scratch, words)
    count = pick_lowest(scratch.scores, scratch.legal, _FIRST_TRIES, 3 * _FIRST_TRIES, WORST_SCORE, scratch.picks)
    limit = _measure_picks(tables, scratch, words, count, WORST_SCORE, False, best)
    count = pick_at_most(scratch.scores, scratch.legal, 0, len(scratch.scores), limit, scratch.picks)
    if size <= _MOST_PAIRED_INSTEAD and count * _BYTES_A_MEASURE > tables.by_answer.strides[0] * size:
        return False
    _measure_picks(tables, scratch, words, count, limit, False, best)
    return True


@entry
def find_most_bits(tables: Tables, scratch: Scratch, boards: Array, hard: bool, among: int, found: Array) -> None:
    """Fill a MOST_BITS record for each board, from the set `among`. One already filled is kept if it is legal."""
    for at in range(len(boards)):
        words = scratch.words[: collect_words(tables, boards[at], scratch.words)]
        guess, coloring = binding_row(boards[at], hard)
        clues = scratch.clues[: collect_clues(tables.letters.tiles, guess, coloring, scratch.clues)]
        mark_legal(tables, among, clues, words, scratch.legal)
        if found[at]["largest"] and is_marked(scratch.legal, as_int64(found[at]["guess"])):
            continue
        found[at]["weight"] = len(words)
        if len(words) <= _MOST_PAIRED_WORDS or not _most_bits_by_letters(tables, scratch, words, found[at]):
            _most_bits_by_pairs(tables, scratch, words, found[at])
