"""The guess with the most bits on a list with weights, exactly.

Three bounds rule out nearly every guess, each closer and dearer than the last: its letters, the pairs of words that it
leaves together, and its buckets with rough logarithms. The last two are taken on blocks of guesses (see block.py).

A guess's *excess* is its spread less that of a perfect split. Words come heaviest first.
"""

from typing import Any

import numpy as np

from generator.game.bits import WEIGHT_ONE, Array
from generator.search.kernels import lanes
from generator.search.kernels.block import copy_block, fill_block
from generator.search.kernels.jit import as_int64, entry, inlined, inner
from generator.search.kernels.lanes import LANES, MASK_BITS
from generator.search.kernels.position import binding_row, collect_clues, collect_words, is_marked, mark_legal, unmark
from generator.search.kernels.reference import by_reference
from generator.search.kernels.scores import (
    LETTER_UNITS,
    WORST_SCORE,
    count_marked,
    pick_at_most,
    pick_lowest,
    score_by_letters,
)
from generator.search.kernels.tables import MOST_PAIRED_WEIGHTS, WEIGHED_TOGETHER, Scratch, Tables
from generator.search.kernels.tallies import clear, recalled_spread, tally_buckets, weight_log_weight, weight_of

_FEW_WORDS = 26
"""With no more, the letters rule out too few guesses."""
_FIRST_TRIES = 32
_COLORINGS_A_WORD = 32
"""Going through this many colorings with rough logarithms takes as long as measuring a guess on one word."""
_COPIED_A_FILLED = 5
"""So many blocks of consecutive guesses take as long as one block of chosen guesses."""
_LIGHT_SHARE = 150
"""The bounds leave out the lightest words, as far as they make up one part in so many."""
_BEST_EXCESS_PRICE = 250
_ROUGH_ROUNDING = 256
"""More than rounding can add to a rough spread over its weight, even with ten tiles."""
_UNMEASURED = 2**62


@inner
def _own_weight(tables: Tables, words: Array, guess: int) -> int:
    for answer in words:
        if tables.answer_guess[answer] == guess:
            return as_int64(tables.weights[answer])
    return 0


@inner
def _measure(tables: Tables, scratch: Scratch, words: Array, picks: Array, best: Any) -> None:
    """Update the record `best` from picks[0]. Ties go to the likelier word, the smaller largest bucket, the earlier."""
    tallies, known = scratch.tallies, scratch.known_spreads
    buckets = tally_buckets(tables, picks, as_int64(0), words, tallies, scratch.codes)
    guess, own_weight = as_int64(picks[0]), tallies[-1]["weight"]
    spread = largest = 0
    for code in scratch.codes[:buckets]:
        spread += recalled_spread(known, tallies[code]["weight"])
        largest = max(largest, tallies[code]["size"])
        clear(tallies[code])
    if spread == best["spread"]:
        held = as_int64(best["guess"])
        if (-own_weight, largest, guess) >= (-_own_weight(tables, words, held), as_int64(best["largest"]), held):
            return
    if spread <= best["spread"]:
        best["guess"], best["spread"], best["largest"] = guess, spread, largest


@inner
def _price_pairs(weights: Array, words: Array, excess: int, prices: Array) -> None:
    """What each two words add to the excess by sharing a bucket, rounded down, where `excess` costs 250."""
    for later in range(len(words)):
        own, priced, price = weights[words[later]], 0, 0
        for earlier in range(later):
            other = weights[words[earlier]]
            if other != priced:
                added = weight_log_weight(own + other) - weight_log_weight(own) - weight_log_weight(other)
                priced, price = other, min(255, added * _BEST_EXCESS_PRICE // excess)
            prices[later, earlier] = price


@inner
def _choose_by_pairs(scratch: Scratch, picks: Array, paired: int, limit: int) -> int:
    """Put in `scratch.kept` the legal lanes whose first `paired` words cost at most `limit`, and return their number.

    w·log w is convex, so a word adds at least as much to its bucket as it would to any one earlier word in it.
    """
    block, prices, chosen, count = scratch.block, scratch.prices, scratch.kept, 0
    total = lanes.filled(lanes.zeros(), 254 - limit)  # So a lane is full once it passes the limit.
    for later in range(1, paired):
        own, added = lanes.load(block, later * LANES), lanes.zeros()
        for earlier in range(later):
            price = as_int64(prices[np.uint64(later), np.uint64(earlier)])
            added = lanes.raise_where_equal(added, own, lanes.load(block, earlier * LANES), price)
        total = lanes.add_capped(total, added, 255)
        if not lanes.any_set(lanes.differ(total, lanes.filled(total, 255))):
            return 0
    lanes.store_weighted(scratch.block_scores, 0, total, 1, total, 0)
    for first in range(0, len(picks), MASK_BITS):
        found = lanes.mask_at_most(scratch.block_scores, first, 254)
        while found and first + lanes.lowest_bit(found) < len(picks):
            chosen[count] = lane = first + lanes.lowest_bit(found)
            found, count = lanes.without_lowest_bit(found), count + is_marked(scratch.legal, as_int64(picks[lane]))
    return count


@inner
def _weigh_roughly(weights: Array, scratch: Scratch, words: Array, count: int, weight: int) -> None:
    """Into `block_sums`, for the first `count` lanes in `scratch.kept`, a lower bound on the spread over `weight`.

    Four guesses are counted together, so that no sum waits for the one before.
    """
    block, chosen, sums = scratch.block, scratch.kept, scratch.bucket_weights
    chosen[count : count + WEIGHED_TOGETHER] = 0
    for first in range(0, count, WEIGHED_TOGETHER):
        together = chosen[first], chosen[first + 1], chosen[first + 2], chosen[first + 3]
        for at in range(len(words)):
            row, own = block[np.uint64(at)], weights[words[np.uint64(at)]]
            for slot, lane in enumerate(together):
                sums[slot, row[lane]] += own
        for slot in range(WEIGHED_TOGETHER):
            spread = lanes.drain_rough_spread(sums, slot * sums.shape[1], sums.shape[1])
            scratch.block_sums[first + slot] = max(0, int(spread * WEIGHT_ONE / weight) - _ROUGH_ROUNDING)


@inlined
def _heavy_words(weights: Array, words: Array, weight: int) -> tuple[int, int, int]:
    """How many words are not light, the least that the light ones add to a spread, and a perfect split's spread."""
    heavy, spare = len(words), weight // _LIGHT_SHARE if len(words) > _FEW_WORDS else 0
    light_spread = perfect = held = term = 0
    for answer in words[::-1]:
        if weights[answer] != held:
            held, term = weights[answer], weight_log_weight(weights[answer])
        perfect, spare = perfect + term, spare - held
        if spare >= 0:
            heavy, light_spread = heavy - 1, perfect
    return heavy, light_spread, perfect


@inner
def _measure_picks(tables: Tables, scratch: Scratch, words: Array, count: int, best: Any) -> None:
    """Update the record `best` from the first `count` of `scratch.picks`, or from every guess if it counts them all."""
    weight, bounds, priced_for, paired, limit = as_int64(best["weight"]), scratch.block_sums, 0, 0, 0
    heavy, light_spread, perfect = _heavy_words(tables.weights, words, weight)
    for start in range(0, count, LANES):
        # Few words were all measured first, and the other guesses come in order, so no later one wins a tie.
        if best["spread"] == perfect and len(words) <= _FEW_WORDS:
            break
        picks = scratch.picks[start : min(start + LANES, count)]
        if count == len(scratch.scores):
            copy_block(tables, scratch, words[:heavy], start, picks)
        else:
            fill_block(tables, scratch, words[:heavy], picks)
        if best["spread"] < _UNMEASURED:
            # Each term of a spread is rounded, and its series cut short, which this allows for.
            excess, paired = best["spread"] - perfect + 4 * len(words) + (weight >> 20), min(heavy, MOST_PAIRED_WEIGHTS)
            if not priced_for or 3 * excess < priced_for:
                priced_for = excess
                _price_pairs(tables.weights, words[:paired], excess, scratch.prices)
            limit = excess * _BEST_EXCESS_PRICE // priced_for
        chosen = _choose_by_pairs(scratch, picks, as_int64(paired), as_int64(limit))
        bounds[:chosen] = 0
        if chosen and len(scratch.tallies) <= _COLORINGS_A_WORD * len(words):
            _weigh_roughly(tables.weights, scratch, words[:heavy], chosen, weight)
        lowest = bounds[0]
        for at in range(chosen):
            lowest = min(lowest, bounds[at])
        for is_lowest in (True, False):
            for at in range(chosen):
                if (bounds[at] == lowest) == is_lowest and bounds[at] * weight + light_spread <= best["spread"]:
                    _measure(tables, scratch, words, picks[scratch.kept[at] :][:1], best)


@inlined
def _first_picks(tables: Tables, scratch: Scratch, words: Array) -> int:
    """Pick guesses that give a spread to beat: few words themselves, or else the best by letters."""
    if len(words) > _FEW_WORDS:
        score_by_letters(tables, scratch, words)
        return pick_lowest(scratch, as_int64(_FIRST_TRIES), scratch.picks)
    for at in range(len(words)):
        scratch.picks[at] = tables.answer_guess[words[at]]
    return len(words)


@inlined
def _later_picks(scratch: Scratch, words: Array, best: Any) -> int:
    """Pick the legal guesses whose letters may match the best. If most are legal for few words, just count all."""
    scores, weight, limit = scratch.scores, as_int64(best["weight"]), WORST_SCORE
    if len(words) > _FEW_WORDS:
        limit -= max(0, weight_log_weight(weight) - best["spread"]) // (weight * (WEIGHT_ONE // LETTER_UNITS))
    elif count_marked(scratch.legal) * _COPIED_A_FILLED > len(scores):
        return len(scores)
    return pick_at_most(scores, scratch.legal, as_int64(0), len(scores), limit, scratch.picks)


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
        best["weight"], best["spread"] = weight_of(tables.weights, words), _UNMEASURED
        count = _first_picks(tables, scratch, words)
        _measure_picks(tables, scratch, words, count, best)
        for pick in scratch.picks[:count]:
            unmark(scratch.legal, as_int64(pick))
        _measure_picks(tables, scratch, words, _later_picks(scratch, words, best), best)
