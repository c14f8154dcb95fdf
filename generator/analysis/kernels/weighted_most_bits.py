"""The guess with the most bits on a list with weights, exactly. Two bounds rule out nearly every guess.

A guess's *excess* is its spread less that of a perfect split. Words come heaviest first.
"""

from typing import Any

from generator.analysis.bits import WEIGHT_ONE, Array
from generator.analysis.kernels import lanes
from generator.analysis.kernels.jit import as_int64, entry, inlined, inner
from generator.analysis.kernels.lanes import LANES, MASK_BITS
from generator.analysis.kernels.position import binding_row, collect_clues, collect_words, is_marked, mark_legal
from generator.analysis.kernels.reference import by_reference
from generator.analysis.kernels.scores import (
    LETTER_UNITS,
    WORST_SCORE,
    any_legal,
    count_at_most,
    pick_at_most,
    pick_lowest,
    score_by_letters,
)
from generator.analysis.kernels.tables import MOST_PAIRED_WEIGHTS, Scratch, Tables
from generator.analysis.kernels.tallies import clear, spread_at_least, tally_buckets, weight_log_weight, weight_of

_FEW_WORDS = 20
_FIRST_TRIES = 8
# Past this many words, the heaviest few say too little about the excess.
_MOST_WORDS_FOR_PAIRS = 200
# Measuring one guess on one word takes as long as comparing this many bytes of two rows.
_BYTES_A_MEASURE = 1500
_BEST_EXCESS_SCORE = 250
_LIGHT_SHARE = 250
"""The lightest words count as light until they make up one part in so many."""


@inner
def _own_weight(tables: Tables, words: Array, guess: int) -> int:
    for answer in words:
        if tables.answer_guess[answer] == guess:
            return as_int64(tables.weights[answer])
    return 0


@inner
def _heavy_words(tables: Tables, words: Array, weight: int) -> tuple[int, int]:
    """How many words are not light, and the least that the light ones add to any spread.

    Joining two buckets never lowers the spread, and the light words spread at least as much as if they were shared
    out evenly over all colorings.
    """
    heavy, light_weight, colorings = len(words), 0, 3 ** tables.letters.tiles.shape[1]
    while light_weight + tables.weights[words[heavy - 1]] < weight // _LIGHT_SHARE:
        heavy, light_weight = heavy - 1, light_weight + tables.weights[words[heavy - 1]]
    return heavy, colorings * (weight_log_weight(light_weight // colorings) - 4)


@inner
def _measure_picks(tables: Tables, scratch: Scratch, words: Array, count: int, best: Any) -> None:
    """Update the record `best`. Ties go to the likelier word, then the smaller largest bucket, then the earlier."""
    picks, tallies = scratch.picks[:count], scratch.tallies
    heavy, light_spread = _heavy_words(tables, words, as_int64(best["weight"])) if count else (0, 0)
    for at in range(count):
        if (
            light_spread + spread_at_least(tables, picks, at, words[:heavy], scratch.sizes, scratch.codes)
            > best["spread"]
        ):
            continue
        buckets = tally_buckets(tables, picks, at, words, tallies, scratch.codes)
        guess, own_weight = as_int64(picks[at]), tallies[-1]["weight"]
        spread = largest = 0
        for code in scratch.codes[:buckets]:
            spread, largest = spread + weight_log_weight(tallies[code]["weight"]), max(largest, tallies[code]["size"])
            clear(tallies[code])
        if spread == best["spread"]:
            held = as_int64(best["guess"])
            if (-own_weight, largest, guess) >= (-_own_weight(tables, words, held), as_int64(best["largest"]), held):
                continue
        if spread <= best["spread"]:
            best["guess"], best["spread"], best["largest"] = guess, spread, largest


@inlined
def _rule_out_by_letters(tables: Tables, scratch: Scratch, words: Array, best: Any) -> int:
    """Unmark in `scratch.legal` the guesses whose letters cannot match the best, and return how many are left."""
    score_by_letters(tables, scratch, words)
    count = pick_lowest(scratch, as_int64(2 * _FIRST_TRIES), scratch.picks)
    _measure_picks(tables, scratch, words, count, best)
    weight = as_int64(best["weight"])
    limit = WORST_SCORE - max(0, weight_log_weight(weight) - best["spread"]) // (weight * (WEIGHT_ONE // LETTER_UNITS))
    for at in range(len(scratch.legal)):
        scratch.legal[at] &= lanes.mask_at_most(scratch.scores, at * MASK_BITS, limit)
    return count_at_most(scratch.scores, scratch.legal, limit)


@inner
def _price_pairs(weights: Array, words: Array, excess: int, prices: Array) -> None:
    """What each two words add to the excess by sharing a bucket, rounded down, where `excess` scores 250."""
    for later in range(len(words)):
        for earlier in range(later):
            one, other = weights[words[earlier]], weights[words[later]]
            added = weight_log_weight(one + other) - weight_log_weight(one) - weight_log_weight(other)
            prices[later, earlier] = min(255, max(0, added) * _BEST_EXCESS_SCORE // excess)


@inner
def _pick_by_pairs(by_answer: Array, scratch: Scratch, words: Array, start: int, limit: int) -> int:
    """Pick those of the LANES guesses from `start` whose excess may score at most `limit`, and return their number.

    w·log w is convex, so a word adds at least as much to its bucket as it would to any one earlier word in it.
    """
    stride, total, count = by_answer.shape[1], lanes.zeros(), 0
    for later in range(len(words)):
        for ahead in range(LANES, 2 * LANES, lanes.CACHE_LINE // by_answer.itemsize):
            lanes.prefetch(by_answer, words[later] * stride + start + ahead)
        own, added = lanes.load(by_answer, words[later] * stride + start), lanes.zeros()
        for earlier in range(later):
            other = lanes.load(by_answer, words[earlier] * stride + start)
            added = lanes.raise_where_equal(added, own, other, as_int64(scratch.prices[later, earlier]))
        total = lanes.add_capped(total, added, 255)
        if later == len(words) - 1 or (later > _FIRST_TRIES and later % 3 == 0):
            lanes.store_weighted(scratch.scores, start, total, 1, total, 0)
            count = pick_at_most(scratch.scores, scratch.legal, start, start + LANES, limit, scratch.picks)
            if count == 0:
                break
    return count


@inlined
def _measure_by_pairs(tables: Tables, scratch: Scratch, words: Array, best: Any) -> None:
    """Measure the legal guesses whose excess, judged by the heaviest words, may be as low as the best's."""
    perfect, priced_for = 0, 0
    for answer in words:
        perfect += weight_log_weight(tables.weights[answer])
    for start in range(0, len(scratch.scores), LANES):
        # With few words all were measured first, and the other guesses come in order, so no later one wins a tie.
        if best["spread"] == perfect and len(words) <= _FEW_WORDS:
            break
        # Each term of a spread is rounded, which this allows for.
        excess = best["spread"] - perfect + 4 * len(words)
        if any_legal(scratch.legal, start):
            if not priced_for or 3 * excess < priced_for:
                priced_for = excess
                _price_pairs(tables.weights, words[:MOST_PAIRED_WEIGHTS], excess, scratch.prices)
            limit = excess * _BEST_EXCESS_SCORE // priced_for
            count = _pick_by_pairs(tables.by_answer, scratch, words[:MOST_PAIRED_WEIGHTS], start, limit)
            _measure_picks(tables, scratch, words, count, best)


@entry
def find_weighted_most_bits(
    all_tables: Tables, all_scratch: Scratch, boards: Array, hard: bool, among: int, found: Array
) -> None:
    """As `find_most_bits`."""
    tables, scratch = by_reference(all_tables), by_reference(all_scratch)
    for at in range(len(boards)):
        words, best = scratch.words[: collect_words(tables, boards[at], scratch.words)], found[at]
        guess, coloring = binding_row(boards[at], hard)
        clues = scratch.clues[: collect_clues(tables.letters.tiles, guess, coloring, scratch.clues)]
        mark_legal(tables, among, clues, words, scratch.legal)
        if best["largest"] and is_marked(scratch.legal, as_int64(best["guess"])):
            continue
        best["weight"], best["spread"], count = weight_of(tables.weights, words), 2**62, 0
        for answer in words[: _FEW_WORDS if len(words) <= _FEW_WORDS else _FIRST_TRIES]:
            scratch.picks[count] = tables.answer_guess[answer]
            count += is_marked(scratch.legal, as_int64(scratch.picks[count]))
        _measure_picks(tables, scratch, words, count, best)
        if len(words) > _FEW_WORDS:
            paired = min(len(words), MOST_PAIRED_WEIGHTS)
            left = _rule_out_by_letters(tables, scratch, words, best)
            is_pairing_slower = left * len(words) * _BYTES_A_MEASURE < tables.by_answer.strides[0] * paired * paired
            if is_pairing_slower or len(words) > _MOST_WORDS_FOR_PAIRS:
                count = pick_at_most(
                    scratch.scores, scratch.legal, as_int64(0), len(scratch.scores), WORST_SCORE, scratch.picks
                )
                _measure_picks(tables, scratch, words, count, best)
                continue
        _measure_by_pairs(tables, scratch, words, best)
