"""Making room for a search, since its kernels cannot allocate. Most of this memory is never touched."""

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.exact.state import (
    CLAIM,
    GRID,
    MOST_GRIDS,
    NODE,
    PART,
    RUN,
    SURVEYED_AT_ONCE,
    TURNS,
    WANT,
    Grids,
    Keys,
    Prover,
    Sieve,
    Tuning,
)
from generator.search.kernels.exact.vectors import BATCH_WORDS, GROUP, PLANES, TILE
from generator.search.kernels.shortlist import make_estimates
from generator.search.kernels.split import BUCKET, Splitter
from generator.search.kernels.tables import Tables, aligned_zeros, clues_obeyed

_MARKED_LETTERS = 20
_MOST_CLAIMS = 2**15
_MOST_CLAIMED_WORDS = 2**21
_MOST_FACTS = 2**15


def _make_grids(tables: Tables, largest: int, hard: bool) -> Grids:
    answers, guesses = tables.by_answer.shape
    room = len(tables.by_guess) + TILE  # The padding of `guesses` differs by processor, and must not steer the search.
    most_classes = min(largest, 3 ** tables.letters.tiles.shape[1]) + GROUP
    obeying = tables.obeying[: None if hard else 2]
    obeyed = clues_obeyed(tables.letters.tiles[: None if hard else 0]).astype(np.uint32)
    grids = Grids(
        records=np.zeros(MOST_GRIDS, GRID),
        whole=tables.by_answer.reshape(-1),
        cells=aligned_zeros((3 * largest * room,), tables.by_answer.dtype),
        guesses=np.empty((MOST_GRIDS, guesses), np.uint32),
        row_starts=np.empty((MOST_GRIDS, answers), np.uint32),
        own_columns=np.empty((MOST_GRIDS, answers), np.uint32),
        obeying=np.empty((MOST_GRIDS, *obeying.shape), np.uint64),
        obeyed=np.pad(obeyed, [(0, 0), (0, -obeyed.shape[1] % GROUP)]),
        classes=np.empty(3 * most_classes * room, np.uint16),
        class_starts=np.empty((MOST_GRIDS, guesses + 1), np.int64),
    )
    grids.records["columns"][0], grids.obeying[0] = len(tables.by_guess), obeying
    grids.guesses[0], grids.own_columns[0] = np.arange(guesses), tables.answer_guess
    grids.row_starts[0] = np.arange(answers) * guesses
    return grids


def _letter_marks(tiles: Array) -> Array:
    commonest = np.argsort(-np.bincount(tiles.ravel()), kind="stable")[:_MARKED_LETTERS]
    marks = np.zeros(tiles.max() + 1, np.int64)
    marks[commonest] = 4 ** (_MARKED_LETTERS - 1 - np.arange(len(commonest)))
    return np.asarray(np.bitwise_or.reduce(marks[tiles], axis=1))


def _make_sieve(tables: Tables, largest: int) -> Sieve:
    def bits(*shape: int) -> Array:
        return aligned_zeros((*shape, BATCH_WORDS), np.uint64)

    return Sieve(
        holders=bits(largest),
        met=bits(GROUP, 3 ** tables.letters.tiles.shape[1] + 1),
        demanding=bits(len(tables.obeying)),
        demands=bits(PLANES),
        most=bits(PLANES),
        rows=np.empty(largest, np.uint32),
        codes=np.empty((largest + 1, GROUP), tables.by_answer.dtype),
        wants=np.empty(_MOST_CLAIMS, WANT),
        want_of=np.zeros(2 * _MOST_CLAIMS, np.uint16),
        pool=np.empty(_MOST_CLAIMED_WORDS, np.uint16),
        queue=np.empty(_MOST_CLAIMS, np.int64),
        letter_marks=_letter_marks(tables.letters.tiles[tables.answer_guess]),
        claims=np.empty(_MOST_CLAIMS, CLAIM),
        bounds=np.empty(tables.by_answer.shape[1], np.int64),
        usual_most=np.arange(largest + 1) // 2,
    )


def _make_keys(tables: Tables) -> Keys:
    length, patterns = tables.letters.tiles.shape[1], len(tables.letters.pattern_places)
    shades = np.arange(3**length)[:, None] // 3 ** np.arange(length) % 3
    guesses = tables.by_answer.shape[1]
    return Keys(
        shown=(shades == 2) @ (1 << np.arange(length)) + ((shades > 0).sum(axis=1) << length),
        holders=np.zeros(patterns, np.uint32),
        kinds=np.empty(patterns + 1, np.uint32),
        of_patterns=np.zeros(patterns, np.int64),
        of_columns=np.empty(guesses, np.int64),
        table=np.zeros((4 << len(tables.by_guess).bit_length(), 2), np.int64),
    )


def make_prover(tables: Tables, memo: Array, hard: bool, largest: int, is_due: Array, tuning: Tuning) -> Prover:
    """For positions of at most `largest` words."""
    answers, guesses = tables.by_answer.shape
    length = tables.letters.tiles.shape[1]
    splitter = Splitter(
        tables.by_guess,
        sizes=np.zeros(3**length, np.uint32),
        codes=np.empty(largest + 1, np.uint16),
        parts=np.empty((TURNS, largest), np.uint32),
        buckets=np.empty((TURNS, largest), BUCKET),
    )
    return Prover(
        tables,
        splitter,
        make_estimates(answers, length, hard),
        tuning,
        hard,
        memo,
        run=np.zeros(1, RUN),
        is_due=is_due,
        facts=np.empty((_MOST_FACTS, 3), np.int64),
        grids=_make_grids(tables, largest, hard),
        sieve=_make_sieve(tables, largest),
        keys=_make_keys(tables),
        nodes=np.zeros(TURNS, NODE),
        buckets=np.empty((TURNS, largest), PART),
        order=np.empty((TURNS, largest), np.int64),
        counters=np.zeros((SURVEYED_AT_ONCE, 3**length), np.uint32),
        earlier=np.empty((SURVEYED_AT_ONCE, largest + TILE), np.uint32),
        trials=np.empty((TURNS, guesses), np.int64),
        unsifted=np.empty((TURNS, guesses), np.int64),
        legal=np.empty((TURNS, guesses // TILE), np.uint64),
        repeats=np.empty((TURNS, guesses), np.uint8),
        crowding=np.empty((TURNS, guesses), np.uint8),
        least=np.empty((TURNS, largest + 1), np.int64),
        starts=np.empty(largest, np.uint32),
        columns=np.empty((2, guesses + SURVEYED_AT_ONCE), np.uint32),
        words=np.empty(answers, np.uint32),
        clues=np.empty(2 * length + 2, np.uint32),
    )
