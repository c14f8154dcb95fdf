"""Whether equally weighted positions can be won within the limit: the bridge to kernels/winning/."""

from itertools import count

import numpy as np

from generator.game.bits import Array
from generator.search.budgets import LONGEST_GAME, SAFE_TURNS
from generator.search.kernels.shortlist import make_estimates
from generator.search.kernels.split import BUCKET, Splitter
from generator.search.kernels.tables import ANY_GUESS, Tables, make_scratch
from generator.search.kernels.winning.judge import SHORTLIST, UNSEEN, UNSURE, Judge
from generator.search.kernels.winning.risks import make_risks
from generator.search.kernels.winning.search import judge_positions
from generator.search.positions import Positions

_PASSES = ((0, False, 1), (0, True, 16), (1, False, 1), (2, False, 3), (0, True, 1))
"""Which of SAFE_TURNS a pass takes, whether it is exhaustive, and what the nodes are divided by for it."""
_SOONER_SHARE = 4


class Verdicts:
    """One thread's judge. What it has found out saves it nodes later, so each job needs its own."""

    def __init__(self, tables: Tables, hard: bool, limit: int, memo_bits: int = 19) -> None:
        self._limit, self._doubts = limit, count(UNSEEN - 1, -1)
        scratch, (answers, guesses) = make_scratch(tables), tables.by_answer.shape
        rows = min(limit, LONGEST_GAME) + 1
        parts, buckets = np.empty((rows, answers), np.uint32), np.empty((rows, answers), BUCKET)
        self._judge = Judge(
            tables,
            scratch,
            Splitter(tables.by_guess, scratch.sizes, scratch.codes, parts, buckets),
            make_risks(tables, hard),
            make_estimates(answers, tables.letters.tiles.shape[1], hard),
            hard,
            shortlists=np.zeros(rows, SHORTLIST),
            is_exhaustive=False,
            guesses=np.empty((rows, guesses), np.uint32),
            guess_risks=np.empty((rows, guesses)),
            guess_totals=np.empty(guesses, np.int64),
            cores=np.empty((rows, answers), np.uint32),
            blame=np.ones(answers, np.int64),
            memo=np.zeros((2**memo_bits, 2), np.int64),
            doubt=0,
            nodes=np.zeros(2, np.int64),
        )

    def on(self, positions: Positions, nodes: int, among: int = ANY_GUESS) -> Array:
        """For each position a guess in the set `among` that wins in time, or LOST, or UNSURE for lack of `nodes`."""
        verdicts, left = np.full(len(positions), UNSURE, np.int64), np.full(len(positions), nodes, np.int64)
        for breadth, is_exhaustive, share in _PASSES:
            at = np.flatnonzero((verdicts == UNSURE) & (left > 0))
            allowed = np.minimum(left[at], nodes // share)
            verdicts[at], spent = self._pass(positions[at], verdicts[at], allowed, among, breadth, is_exhaustive)
            left[at] -= spent
        return verdicts

    def sooner(self, positions: Positions, guesses: Array, nodes: int, among: int = ANY_GUESS) -> Array:
        """For guesses that win in time, others that do so too and should have lower totals, or else the same."""
        allowed = np.full(len(positions), nodes // _SOONER_SHARE, np.int64)
        return self._pass(positions, guesses, allowed, among, 0, False)[0]

    def _pass(
        self, positions: Positions, known: Array, nodes: Array, among: int, breadth: int, is_exhaustive: bool
    ) -> tuple[Array, Array]:
        """The verdicts, and the nodes that each took."""
        judge = self._judge._replace(is_exhaustive=is_exhaustive, doubt=next(self._doubts))
        turns = SAFE_TURNS[breadth]
        for guesses_left in range(3, len(judge.shortlists)):
            judge.shortlists[guesses_left] = turns[min(guesses_left - 3, len(turns) - 1)]
        guesses_left = min(max(0, self._limit - positions.depth), LONGEST_GAME)
        verdicts, left = known.copy(), nodes.copy()
        judge_positions(judge, positions.boards, guesses_left, among, left, verdicts)
        return verdicts, nodes - left
