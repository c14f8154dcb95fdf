"""The arrays that kernels read, and those that they scribble on."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from generator.game.bits import Array, n_log_n
from generator.game.buckets import blocks
from generator.game.letters import Letters, colorings, pattern_codes
from generator.search.kernels.lanes import CACHE_LINE, LANES, MASK_BITS, MASKS_A_BLOCK, SET_MASKS, SHORT_MASK_BITS
from generator.search.kernels.lookup import Planes, make_planes

ANY_GUESS, NOT_AVOIDED = range(2)
"""Sets of guesses. They take the places of two clues that no letter has."""
MOST_PAIRED_WEIGHTS = 40
MOST_BLOCK_WORDS = 512
WEIGHED_TOGETHER = 4
LEVEL_BITS = 6
KNOWN_SPREAD_BITS = 12
TALLY = np.dtype([("size", "i8"), ("weight", "i8"), ("heaviest", "i8"), ("squares", "f8")])
"""A bucket's words, and the sum, the largest and the sum of squares of their weights."""


class Tables(NamedTuple):
    """One game of G guesses, A answers and L tiles. Rows are padded so that whole vectors can be read.

    A *clue* is one demand of hard mode. With letters counted from 1, clue 2·(letter·L + place) asks for the letter in
    that place, and clue 2·(letter·L + n) + 1 for more than n copies of it.
    """

    by_guess: Array
    """[G, A] coloring codes."""
    by_answer: Array
    """[A, G] the same."""
    answer_guess: Array
    """[A] each answer's index among the guesses: the heaviest first, and otherwise ascending."""
    weights: Array
    """[A], or empty where they are equal."""
    obeying: Array
    """[clues, G / 64] for each clue, the set of guesses that obey it, a bit a guess."""
    hashes: Array
    """[A + clues, 2] random numbers. XOR-ed together they name a set of answers and clues."""
    n_log_n: Array
    letters: Letters
    planes: Planes
    holding: Array
    """As `obeying`, padded to whole blocks of lanes."""
    samples: Array
    """[A, MASK_BITS] the codes of some guesses, which show how alike two words are."""
    answer_tiles: Array
    """[A, SHORT_MASK_BITS] their letters, padded with zeros."""
    answer_clues: Array
    """[A, a multiple of SET_MASKS] the clues that each obeys, a bit for each that some answer does."""
    familiar_count: int
    """The familiar guesses come first."""


class Scratch(NamedTuple):
    """One thread's working space for weighing guesses. The counters are zero between uses."""

    words: Array
    """[A] the answers of the position in hand."""
    legal: Array
    """[G / 64] the set of guesses that may be played."""
    scores: Array
    """[G] a rough score a guess, lower being better."""
    picks: Array
    """[G] the guesses chosen by their scores."""
    clues: Array
    sizes: Array
    """[3**L] a counter a coloring."""
    codes: Array
    """[A] the coloring of each word being split."""
    pattern_counts: Array
    """[P] a counter a letter pattern."""
    pattern_bits: Array
    wanted: Array
    """[P] the patterns of one letter that are to be measured."""
    known_spreads: Array
    """[2**KNOWN_SPREAD_BITS, 2] a weight that came up lately, and the spread of a bucket that weighs so much."""
    tallies: Array
    """[3**L] a TALLY a coloring, for a list with weights."""
    bucket_weights: Array
    """[WEIGHED_TOGETHER, 3**L padded] the same, for the weights alone, of a few guesses at once."""
    prices: Array
    """[MOST_PAIRED_WEIGHTS, MOST_PAIRED_WEIGHTS] a score for each two words."""
    kept: Array
    """[G] the scores among which a cut-off is sought."""
    bits_steps: Array
    """[2, entries] the low and the high bytes of `pattern_bits`, as steps for lookup.py."""
    block: Array
    """[A, LANES] the colorings of the guesses that block.py measures."""
    block_ids: Array
    """[planes, LANES] their patterns."""
    block_stops: Array
    """[planes] where the entries that those need end."""
    block_scores: Array
    block_repeats: Array
    block_sums: Array
    untried: Array
    """The set of guesses that guess_filter.py has yet to hand out, padded as `holding` is."""
    levels: Array
    """[LEVEL_BITS, as untried] each guess's level, a row a binary digit."""
    chosen: Array
    """The untried guesses of one level."""
    telling: Array
    """Pair by pair, where the rows of `holding` that tell two words apart begin."""
    telling_ends: Array


def _rounded_up(count: int, step: int) -> int:
    return -(-count // step) * step


def aligned_zeros(shape: tuple[int, ...], dtype: DTypeLike) -> Array:
    """A vector that straddles two cache lines takes twice as long to read."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    raw = np.zeros(size + CACHE_LINE, np.uint8)
    skip = -raw.ctypes.data % CACHE_LINE
    return raw[skip : skip + size].view(dtype).reshape(shape)


def clues_obeyed(tiles: Array) -> Array:
    """[words, 2L]"""
    length, tiles = tiles.shape[1], tiles.astype(np.int64)
    earlier_copies = np.tril(tiles[:, :, None] == tiles[:, None, :], -1).sum(axis=2)
    return np.hstack([2 * (tiles * length + np.arange(length)), 2 * (tiles * length + earlier_copies) + 1])


def _mark(sets: Array, rows: Array, members: Array) -> None:
    np.bitwise_or.at(sets, (rows, members // MASK_BITS), np.uint64(1) << (members % MASK_BITS).astype(np.uint64))


def _guesses_obeying(letters: Letters, allowed: Array, avoided: Array, padded: int) -> Array:
    length = letters.tiles.shape[1]
    obeying = np.zeros((2 * length * (len(letters.first_pattern) - 1), padded // MASK_BITS), np.uint64)
    guesses = np.flatnonzero(allowed)
    _mark(obeying, np.array(ANY_GUESS), guesses)
    _mark(obeying, np.array(NOT_AVOIDED), guesses[~avoided[guesses]])
    _mark(obeying, clues_obeyed(letters.tiles[guesses]), guesses[:, None])
    return obeying


def _answer_clues(tiles: Array) -> Array:
    kinds, numbers = np.unique(clues_obeyed(tiles), return_inverse=True)
    sets = aligned_zeros((len(tiles), _rounded_up(len(kinds), SET_MASKS * MASK_BITS) // MASK_BITS), np.uint64)
    _mark(sets, np.arange(len(tiles))[:, None], numbers.reshape(len(tiles), -1))
    return sets


def make_tables(
    letters: Letters,
    answers: Array,
    allowed: Array | None = None,
    avoided: Array | None = None,
    weights: Array | None = None,
    familiar_count: int | None = None,
) -> Tables:
    """`answers` are ascending indexes of guesses. The other arrays have an entry a guess.

    `allowed` marks the guesses that may be played, answers included, and `avoided` those that advice shuns.
    """
    guess_count, answer_count = len(letters.tiles), len(answers)
    answers = answers if weights is None else answers[np.argsort(-weights[answers], kind="stable")]
    weights = np.zeros(0, np.int64) if weights is None else weights[answers]
    codes = pattern_codes(letters, answers)
    by_guess = aligned_zeros((guess_count, _rounded_up(answer_count, MASK_BITS)), codes.dtype)
    by_answer = aligned_zeros((answer_count, _rounded_up(guess_count, LANES)), codes.dtype)
    for block in blocks(guess_count, answer_count):
        rows = colorings(letters.patterns[block], codes)
        by_guess[block, :answer_count] = rows
        by_answer[:, block] = rows.T
    allowed = np.ones(guess_count, bool) if allowed is None else allowed
    obeying = _guesses_obeying(
        letters, allowed, np.zeros_like(allowed) if avoided is None else avoided, by_answer.shape[1]
    )
    hashes = np.random.PCG64(0).random_raw((answer_count + len(obeying), 2)).view(np.int64)
    holding = aligned_zeros((len(obeying), _rounded_up(obeying.shape[1], MASKS_A_BLOCK)), obeying.dtype)
    holding[:, : obeying.shape[1]] = obeying
    samples = aligned_zeros((answer_count, MASK_BITS), codes.dtype)
    samples[:] = by_answer[:, np.arange(MASK_BITS) * guess_count // MASK_BITS]
    answer_tiles = aligned_zeros((answer_count, SHORT_MASK_BITS), letters.tiles.dtype)
    answer_tiles[:, : letters.tiles.shape[1]] = letters.tiles[answers]
    planes = make_planes(letters, codes, by_answer.shape[1])
    return Tables(
        by_guess,
        by_answer,
        answers.astype(np.uint32),
        weights,
        obeying,
        hashes,
        n_log_n(answer_count),
        letters,
        planes,
        holding,
        samples,
        answer_tiles,
        _answer_clues(letters.tiles[answers]),
        guess_count if familiar_count is None else familiar_count,
    )


def make_scratch(tables: Tables) -> Scratch:
    answers, guesses = tables.by_answer.shape
    length, patterns = tables.letters.tiles.shape[1], len(tables.letters.pattern_places)
    masks, weighed_colorings = tables.holding.shape[1], 3**length if len(tables.weights) else 0
    return Scratch(
        words=np.zeros(answers, np.uint32),
        legal=np.zeros(guesses // MASK_BITS, np.uint64),
        scores=aligned_zeros((1, guesses), np.uint16)[0],
        picks=np.zeros(guesses + 1, np.uint32),
        clues=np.zeros(2 * length, np.uint32),
        sizes=np.zeros(3**length, np.uint32),
        codes=np.zeros(answers + MASK_BITS, np.uint16),
        pattern_counts=np.zeros(patterns, np.uint32),
        pattern_bits=np.zeros(patterns, np.uint16),
        wanted=np.zeros(patterns, np.uint32),
        known_spreads=np.zeros((2**KNOWN_SPREAD_BITS, 2), np.int64),
        tallies=np.zeros(weighed_colorings, TALLY),
        bucket_weights=aligned_zeros((WEIGHED_TOGETHER, _rounded_up(weighed_colorings, MASK_BITS)), np.int32),
        prices=np.zeros((MOST_PAIRED_WEIGHTS, MOST_PAIRED_WEIGHTS), np.uint8),
        kept=np.zeros(guesses, np.uint16),
        bits_steps=np.zeros((2, len(tables.planes.patterns)), np.uint8),
        block=aligned_zeros((answers, LANES), tables.by_answer.dtype),
        block_ids=aligned_zeros((len(tables.planes.ids), LANES), tables.planes.ids.dtype),
        block_stops=np.zeros(len(tables.planes.ids), np.int64),
        block_scores=np.zeros(LANES, np.uint16),
        block_repeats=np.zeros(LANES, np.uint8),
        block_sums=aligned_zeros((1, LANES), np.uint32)[0],
        untried=aligned_zeros((1, masks), tables.holding.dtype)[0],
        levels=aligned_zeros((LEVEL_BITS, masks), tables.holding.dtype),
        chosen=aligned_zeros((1, _rounded_up(masks, MASK_BITS)), tables.holding.dtype)[0],
        telling=np.zeros(8 * length << LEVEL_BITS, np.uint32),
        telling_ends=np.zeros(2 << LEVEL_BITS, np.uint32),
    )
