"""The step RESCUE: a strategy that always wins for positions whose result can lose, or the proof that there is none."""

from dataclasses import replace
from itertools import count

import numpy as np

from generator.game.bits import Array
from generator.search.budgets import BRIEF_RESCUE_NODES, LONGEST_GAME, NARROW, RESCUE_NODES, SAFE_TURNS, SAFER
from generator.search.kernels.shortlist import make_estimates
from generator.search.kernels.split import BUCKET, Splitter
from generator.search.kernels.tables import ANY_GUESS, NOT_AVOIDED, Tables, make_scratch
from generator.search.kernels.winning.judge import LOST, SHORTLIST, UNSEEN, UNSURE, Judge
from generator.search.kernels.winning.risks import make_risks
from generator.search.kernels.winning.search import judge_positions
from generator.search.kernels.winning.sets import make_sets
from generator.search.kernels.winning.traps import make_traps
from generator.search.positions import Positions, positions_needing_moves
from generator.search.results import CAN_LOSE, Results
from generator.search.steps import Solver

_WITHIN_THE_LIMIT = NARROW._replace(most_overrun=0)
_MOST_WIDENED_WORDS, _WIDENED_SHARE = 60, 16
_PASSES = ((0, False, 1), (0, True, 8), (1, False, 2), (0, True, 1))
"""Which of SAFE_TURNS a pass takes, whether it is exhaustive, and what the nodes are divided by for it."""
_SOONER_SHARE = 4
_BRIEF_NODES_A_GUESS = 200
"""With many guesses, each turn costs more, so a brief try gets more than BRIEF_RESCUE_NODES."""
_FEW_WORDS, _FEW_LOST_WORDS = 100, 8


class Verdicts:
    """Judges whether positions can be won in time, through kernels/winning/.

    What it has found out saves it nodes later, so each job needs its own.
    """

    def __init__(self, tables: Tables, hard: bool, limit: int, memo_bits: int = 17, trap_room: int = 2048) -> None:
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
            make_sets(tables),
            make_traps(tables, rows, trap_room),
            hard,
            shortlists=np.zeros(rows, SHORTLIST),
            is_exhaustive=False,
            untried=np.empty((rows, tables.holding.shape[1]), np.uint64),
            guesses=np.empty((rows, guesses), np.uint32),
            guess_risks=np.empty((rows, guesses)),
            guess_totals=np.empty(guesses, np.int64),
            cores=np.empty((rows, answers), np.uint32),
            blame=np.ones(answers, np.int64),
            memo=np.zeros((2**memo_bits, 2), np.int64),
            opened=np.zeros(1, np.int64),
            doubt=0,
            nodes=np.zeros(2, np.int64),
        )

    def on(self, positions: Positions, nodes: int, among: int = ANY_GUESS) -> Array:
        """For each position a guess in the set `among` that wins in time, or LOST, or UNSURE for lack of `nodes`."""
        verdicts, left = np.full(len(positions), UNSURE, np.int64), np.full(len(positions), nodes, np.int64)
        for breadth, is_exhaustive, share in _PASSES:
            at = np.flatnonzero((verdicts == UNSURE) & (left > 0))
            if not len(at):
                break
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


def _beginning_with(solver: Solver, judge: Verdicts, positions: Positions, guesses: Array, nodes: int) -> Results:
    """Strategies that always win, from guesses that are known to allow it.

    A bucket gets the narrow search's strategy where that wins, for its low total, and otherwise the judge's guess.
    """
    later, owners = positions_needing_moves(solver.tables, positions, guesses)
    found = solver.improve(later, Results.unknown(len(later)), _WITHIN_THE_LIMIT, nodes)
    at = np.flatnonzero(found.can_lose)
    safe = judge.on(later[at], nodes)
    if len(at := at[safe >= 0]):
        safe = judge.sooner(later[at], safe[safe >= 0], nodes)
        found = found.replaced(at, _beginning_with(solver, judge, later[at], safe, nodes))
    # The judge may have forgotten a bucket, and then run out of nodes on it.
    return solver.beginning_with(positions, guesses, found, owners)


def rescue(solver: Solver, positions: Positions, results: Results, nodes: int | None) -> Results:
    """The results, bettered where they can lose. Each search of a position may spend `nodes`."""
    if len(solver.tables.weights) or not results.is_undecided.any():
        return results
    judge = Verdicts(solver.tables, solver.hard, solver.limit)
    return _rescue(solver, judge, positions, results, nodes or RESCUE_NODES)


def _rescue(solver: Solver, judge: Verdicts, positions: Positions, results: Results, nodes: int) -> Results:
    at = np.flatnonzero(results.is_undecided)
    among = NOT_AVOIDED if solver.is_avoiding else ANY_GUESS
    verdicts = judge.on(positions[at], nodes, among)
    lost, won = at[verdicts == LOST], at[verdicts >= 0]
    results = results.merged(Results.unknown(len(lost)).with_bounds(CAN_LOSE), lost)
    if not len(won):
        return results
    small = won[positions.sizes[won] <= _MOST_WIDENED_WORDS]
    results = results.merged(solver.improve(positions[small], results[small], SAFER, nodes // _WIDENED_SHARE), small)
    guesses = judge.sooner(positions[won], verdicts[verdicts >= 0], nodes, among)
    found = _beginning_with(replace(solver, is_avoiding=False), judge, positions[won], guesses, nodes)
    return results.merged(found, won)


def rescue_opener(solver: Solver, positions: Positions, results: Results, nodes: int) -> Results:
    """An opener always wins only if all its positions do, and a loss is quickest to prove on few words.

    So they go smallest first. After one that is not won, the rest get a brief try, which loses fewer words. It is not
    spent on a large position that loses many words, since it seldom decides one.
    """
    waiting = np.flatnonzero(results.is_undecided)
    if not len(waiting):
        return results
    judge = Verdicts(solver.tables, solver.hard, solver.limit)
    waiting = waiting[np.argsort(positions.sizes[waiting], kind="stable")]
    may_win = not results.has_no_sure_win.any()
    while may_win and len(waiting):
        at, waiting = np.split(waiting, [1])
        found = _rescue(solver, judge, positions[at], results[at], nodes)
        results, may_win = results.merged(found, at), not found.can_lose.any()
    lost_words = results.records["lengths"][waiting, solver.limit - positions.depth :].sum(axis=1)
    at = waiting[(positions.sizes[waiting] <= _FEW_WORDS) | (lost_words <= _FEW_LOST_WORDS)]
    brief = max(BRIEF_RESCUE_NODES, _BRIEF_NODES_A_GUESS * len(solver.tables.by_guess))
    return results.merged(_rescue(solver, judge, positions[at], results[at], brief), at)
