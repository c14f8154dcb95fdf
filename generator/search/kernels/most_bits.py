"""The guess with the most bits, exactly. A cheap bound rules out nearly every guess, and the rest are measured."""

from typing import Any

import numpy as np

from generator.game.bits import ONE, Array, n_log_n
from generator.search.kernels.block import fill_block, is_worth_a_block, sum_gains
from generator.search.kernels.counting import count_buckets
from generator.search.kernels.guess_filter import pick_untried, sift
from generator.search.kernels.jit import as_int64, entry, inner
from generator.search.kernels.lanes import LANES
from generator.search.kernels.lookup import as_byte_steps
from generator.search.kernels.position import binding_row, collect_clues, collect_words, is_marked, mark_legal, unmark
from generator.search.kernels.reference import by_reference
from generator.search.kernels.scores import LETTER_UNITS, WORST_SCORE, pick_at_most, pick_lowest, score_by_letters
from generator.search.kernels.tables import Scratch, Tables

MOST_BITS = np.dtype([("guess", "<u4"), ("spread", "<i8"), ("largest", "<u4"), ("weight", "<u4")])
"""`weight` is the position's: with equal weights, its number of words."""

_MOST_SIFTED_WORDS = 30
"""With more, too many repeats come from pairs that guess_filter.py does not look at, and the letters bound better."""
_FIRST_TRIES = 16
_MOST_WORDS_FOR_A_FIRST_BLOCK = 300
_UNIT = ONE // 16
_GAINS = as_byte_steps(np.diff(n_log_n(256)) // _UNIT)
"""What a word adds to the spread, by its mates, rounded down. It rises, so a count that wrapped round gives less."""


@inner
def _tie_rank(tables: Tables, words: Array, guess: int, largest: int) -> int:
    """Orders guesses of equal bits: a possible answer, then the smaller largest bucket, then the earlier guess."""
    cannot_win = 1
    for answer in words:
        cannot_win &= tables.answer_guess[answer] != guess
    return (cannot_win * (len(words) + 1) + largest) * len(tables.by_guess) + guess


@inner
def _may_beat(tables: Tables, words: Array, guess: int, spread: int, largest: int, best: Any) -> bool:
    """Whether a guess with these figures is better than `best`; or, given lower bounds, whether it may be."""
    if spread != best["spread"]:
        return bool(spread < best["spread"])
    held = _tie_rank(tables, words, as_int64(best["guess"]), as_int64(best["largest"]))
    return _tie_rank(tables, words, guess, largest) < held


@inner
def _measure(tables: Tables, scratch: Scratch, words: Array, picks: Array, at: int, best: Any) -> None:
    """Update the record `best` from picks[at]."""
    sizes, codes, spreads, guess = scratch.sizes, scratch.codes, tables.n_log_n, as_int64(picks[at])
    spread = largest = 0
    for code in codes[: count_buckets(tables.by_guess, picks, at, words, sizes, codes)]:
        spread, largest = spread + spreads[sizes[code]], max(largest, sizes[code])
        sizes[code] = 0
    if _may_beat(tables, words, guess, spread, largest, best):
        best["guess"], best["spread"], best["largest"] = guess, spread, largest


@inner
def _measure_picks(tables: Tables, scratch: Scratch, words: Array, picks: Array, best: Any) -> None:
    """Update the record `best`. A block gives each a lower bound, and the lowest are measured first."""
    sums = scratch.block_sums
    while is_worth_a_block(len(picks), len(words)):
        own, picks = picks[:LANES], picks[LANES:]
        fill_block(tables, scratch, words, own)
        sum_gains(scratch, len(words), _GAINS)
        lowest = sums[0]
        for lane in range(len(own)):
            lowest = min(lowest, sums[lane])
        for is_lowest in (True, False):
            for lane in range(len(own) if lowest * _UNIT <= best["spread"] else 0):
                guess, least = as_int64(own[lane]), sums[lane] * _UNIT
                is_due = (sums[lane] == lowest) == is_lowest
                if is_due and _may_beat(tables, words, guess, least, 1 + (least > 0), best):
                    _measure(tables, scratch, words, own[lane : lane + 1], as_int64(0), best)
    for at in range(len(picks)):
        _measure(tables, scratch, words, picks, at, best)


@inner
def _most_bits_by_filter(tables: Tables, scratch: Scratch, words: Array, best: Any) -> None:
    """Each repeat adds at least 2 to the spread, so only the lowest levels need measuring."""
    picks, count, level = scratch.picks, 0, as_int64(0)
    for answer in words:
        picks[count] = guess = as_int64(tables.answer_guess[answer])
        count += is_marked(scratch.legal, guess)
        unmark(scratch.legal, guess)
    _measure_picks(tables, scratch, words, picks[:count], best)
    if best["spread"] == 0:
        return
    depth = sift(tables, scratch, words)
    while True:
        count, level = pick_untried(scratch, depth, level, best["spread"] // (2 * ONE))
        _measure_picks(tables, scratch, words, picks[:count], best)
        # What is left of this level comes after the last pick, and has a pair unless the level is 0.
        after = as_int64(picks[LANES - 1])
        if count < LANES or not _may_beat(tables, words, after, 2 * ONE * level, 1 + (level > 0), best):
            return


@inner
def _most_bits_by_letters(tables: Tables, scratch: Scratch, words: Array, best: Any) -> None:
    """The guesses with the best letters give a spread to beat, and the letters rule out most others."""
    picks, size = scratch.picks, len(words)
    score_by_letters(tables, scratch, words)
    count = pick_lowest(scratch, LANES if size <= _MOST_WORDS_FOR_A_FIRST_BLOCK else _FIRST_TRIES, picks)
    _measure_picks(tables, scratch, words, picks[:count], best)
    for guess in picks[:count]:
        unmark(scratch.legal, as_int64(guess))
    limit = WORST_SCORE - (tables.n_log_n[size] - best["spread"]) // (size * (ONE // LETTER_UNITS))
    count = pick_at_most(scratch.scores, scratch.legal, as_int64(0), len(scratch.scores), limit, picks)
    _measure_picks(tables, scratch, words, picks[:count], best)


@entry
def find_most_bits(
    all_tables: Tables, all_scratch: Scratch, boards: Array, hard: bool, among: int, found: Array
) -> None:
    """Fill a MOST_BITS record for each board, from the set `among`. One already filled is kept if it is legal."""
    tables, scratch = by_reference(all_tables), by_reference(all_scratch)
    for at in range(len(boards)):
        words = scratch.words[: collect_words(tables, boards[at], scratch.words)]
        guess, coloring = binding_row(boards[at], hard)
        clues = scratch.clues[: collect_clues(tables.letters.tiles, guess, coloring, scratch.clues)]
        mark_legal(tables, among, clues, words, scratch.legal)
        if found[at]["largest"] and is_marked(scratch.legal, as_int64(found[at]["guess"])):
            continue
        found[at]["weight"], found[at]["spread"] = len(words), tables.n_log_n[len(words)] + 1
        if len(words) <= _MOST_SIFTED_WORDS:
            _most_bits_by_filter(tables, scratch, words, found[at])
        else:
            _most_bits_by_letters(tables, scratch, words, found[at])
