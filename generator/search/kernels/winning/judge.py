"""A judge's state, and what it knows of a position without searching: the plain cases, and the memo.

A *verdict* is a guess that wins in time, or LOST, or UNSURE. The first two are facts, and hold for any later search.
"""

from typing import Any, NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.jit import as_int64, inlined, inner
from generator.search.kernels.position import collect_clues, hash_position
from generator.search.kernels.shortlist import Estimates
from generator.search.kernels.split import Splitter
from generator.search.kernels.tables import ANY_GUESS, Scratch, Tables
from generator.search.kernels.winning.risks import Risks
from generator.search.kernels.winning.sets import Sets
from generator.search.kernels.winning.traps import Traps

LOST, UNSURE, UNSEEN = -1, -2, -3
SPENT, ALLOWED = range(2)

SHORTLIST = np.dtype([("width", "i8"), ("pool", "i8")])


class Judge(NamedTuple):
    """All that one thread's search reads and writes. K is one more than the most guesses left, which index its rows."""

    tables: Tables
    scratch: Scratch
    splitter: Splitter
    risks: Risks
    estimates: Estimates
    sets: Sets
    traps: Traps
    hard: bool
    shortlists: Array
    """[K] SHORTLIST records: `width` guesses are tried, out of the `pool` with the best letters."""
    is_exhaustive: bool
    """Whether every other guess is tried after those."""
    untried: Array
    """[K, any] the set of guesses that are neither tried nor ruled out."""
    guesses: Array
    """[K, G]"""
    guess_risks: Array
    """[K, G]"""
    guess_totals: Array
    """[G] estimates, for the position that the search began with."""
    cores: Array
    """[K, A] a family that is judged before the words that it is part of."""
    blame: Array
    """[A] how often each word was in a bucket that a guess failed on, plus one."""
    memo: Array
    """[a power of two, 2] a check and a verdict. What it holds decides how far the nodes go, so it is not shared."""
    opened: Array
    """[1] a hash of the position that `sets` and `traps` are for."""
    doubt: int
    """Stands for UNSURE in the memo. It is below UNSEEN, and differs for each search that uses the memo."""
    nodes: Array
    """Nodes SPENT, and ALLOWED before the search gives up. A node is about one word sorted by one guess."""


class Question(NamedTuple):
    words: Array
    last_guess: int
    last_coloring: int
    """With `last_guess`, the row whose clues bind the next guess. All gray in normal mode."""
    guesses_left: int
    among: int
    """The set that the next guess must be in."""


@inner
def question_in(judge: Judge, guesses_left: int, guess: int, bucket: Any) -> Question:
    """Where a bucket of the split made with `guesses_left` leads."""
    words = judge.splitter.parts[guesses_left][bucket["start"] :][: bucket["size"]]
    return Question(words, guess, bucket["coloring"] * judge.hard, guesses_left - 1, as_int64(ANY_GUESS))


@inlined
def clues_of(judge: Judge, question: Question) -> Array:
    """They last until the next call."""
    clues = judge.scratch.clues
    return clues[: collect_clues(judge.tables.letters.tiles, question.last_guess, question.last_coloring, clues)]


@inner
def memo_key(judge: Judge, question: Question) -> tuple[int, int]:
    tables, salt = judge.tables, 2 * question.guesses_left + question.among
    first, second = hash_position(tables.hashes, len(tables.answer_guess), question.words, clues_of(judge, question))
    return (first + salt) & (len(judge.memo) - 1), second + salt


@inner
def recall(judge: Judge, question: Question) -> int:
    """The verdict if it is plain or remembered, and otherwise UNSEEN."""
    if question.guesses_left < min(2, len(question.words)):
        return LOST
    if len(question.words) <= (question.guesses_left if question.among == ANY_GUESS else 1):
        return as_int64(judge.tables.answer_guess[question.words[0]])  # The words left are always legal.
    slot, check = memo_key(judge, question)
    verdict: int = judge.memo[slot, 1]
    if judge.memo[slot, 0] != check:
        return UNSEEN
    return UNSURE if verdict == judge.doubt else max(verdict, UNSEEN)


@inner
def remember(judge: Judge, question: Question, verdict: int) -> None:
    slot, check = memo_key(judge, question)
    judge.memo[slot, 0], judge.memo[slot, 1] = check, judge.doubt if verdict == UNSURE else verdict
