"""One step of a budget, applied to results: the bridge between them and the kernels."""

import hashlib
from dataclasses import dataclass
from functools import cache

import numpy as np

from generator.game.bits import Array
from generator.search.budgets import (
    CHECK,
    EXHAUSTIVE,
    LONGEST_GAME,
    LOSS_COST,
    NO_NODE_LIMIT,
    SHORTENING,
    SHORTENING_NODES,
    Step,
    WeightedTurn,
)
from generator.search.exhaustive import Checkpoint, search_exhaustively
from generator.search.kernels.exact.state import GUESS, GUESS_NOT_AVOIDED, LIKELY_GUESS
from generator.search.kernels.recall import IMPOSSIBLE, STAGE, Search
from generator.search.kernels.shortlist import make_estimates
from generator.search.kernels.split import BUCKET, Splitter
from generator.search.kernels.strategies import Games, find_strategies, play_strategies
from generator.search.kernels.tables import ANY_GUESS, NOT_AVOIDED, Scratch, Tables, make_scratch
from generator.search.kernels.weighted_search import HOPELESS
from generator.search.positions import Positions
from generator.search.results import CAN_LOSE, RESULT, Results


def make_memo(bits: int = 20) -> Array:
    """Searches of one game's tables may share it, across modes, steps and threads."""
    return np.zeros((2**bits, 2), np.int64)


def make_splitter(tables: Tables, scratch: Scratch) -> Splitter:
    shape = (LONGEST_GAME + 1, len(tables.answer_guess))
    return Splitter(tables.by_guess, scratch.sizes, scratch.codes, np.empty(shape, np.uint32), np.empty(shape, BUCKET))


@cache
def _make_stages(
    turns: tuple[tuple[int, ...], ...], hard: bool, avoiding_turns: int, only_familiar: bool, left: int, last_turn: int
) -> Array:
    """The first `avoiding_turns` play no avoided word, and `left` guesses remain at the first."""
    stages = np.zeros(last_turn + 1, STAGE)
    for turn in range(len(stages)):
        ahead, avoiding = turns[min(turn, len(turns) - 1) :], max(0, avoiding_turns - turn)
        rules = (left - turn, NOT_AVOIDED if avoiding else ANY_GUESS, only_familiar and turn == 0)
        salt = hashlib.sha256(repr((hard, ahead, rules, avoiding, last_turn - turn)).encode()).digest()[:8]
        stages[turn] = (*rules, int.from_bytes(salt, "little", signed=True), *WeightedTurn(*ahead[0]))
    return stages


def play(tables: Tables, positions: Positions, moves: Array, played: Array) -> Array:
    """RESULT records with what playing the strategies shows."""
    scratch, count, records = make_scratch(tables), len(tables.answer_guess), np.zeros(len(positions), RESULT)
    not_avoided = np.unpackbits(tables.obeying[NOT_AVOIDED].view(np.uint8), bitorder="little")[tables.answer_guess]
    goes_last = (not_avoided == 0) & (len(tables.weights) > 0)
    games = Games(
        tables.answer_guess, goes_last, np.empty((LONGEST_GAME + 1, count), np.int32), np.zeros(count, np.uint8)
    )
    play_strategies(tables, scratch, make_splitter(tables, scratch), games, positions.boards, moves, records, played)
    return records


def replay(tables: Tables, positions: Positions, results: Results) -> Array:
    """[words, turns] the guesses that each word of each position takes, from there on, padded with -1."""
    played = np.full((positions.sizes.sum(), results.records["worst"].max(initial=1)), -1, np.int32)
    play(tables, positions, results.moves, played)
    return played


@dataclass(frozen=True)
class Solver:
    tables: Tables
    memo: Array
    hard: bool
    limit: int
    """The guesses of a whole game."""
    is_avoiding: bool = False
    """With equal weights, whether the next guess must not be an avoided word. Bounds then hold only among such."""
    only_familiar: bool = False
    """With weights, whether the next guess must be a familiar word."""
    checkpoint: Checkpoint | None = None
    """It limits the exhaustive search's time, and keeps its place."""

    def improve(self, positions: Positions, results: Results, step: Step, nodes: int | None = None) -> Results:
        """The results, bettered where this step can. Each search of a position may spend `nodes`."""
        if self._is_weighted:
            return self._weigh(positions, results, step, nodes) if step.weighted else results
        if step == SHORTENING:
            return self._shorten(positions, results, nodes or SHORTENING_NODES)
        if step == CHECK:
            bounds = self.improve(positions, results, EXHAUSTIVE, nodes).records["bound"]
            return results.with_bounds(bounds)
        is_open = ~results.is_proven & (results.can_lose | (not step.only_if_losing))
        is_open &= (positions.sizes <= step.most_words[0]) & ~(results.is_undecided & step.only_if_decided)
        may_win = ~results.has_no_sure_win
        results = self._attempt(positions, results, np.flatnonzero(is_open & may_win), step, True, nodes)
        if self.checkpoint and self.checkpoint.is_stopped:
            return results
        overrun = results.records["worst"].astype(np.int64) - self._guesses_left(positions)
        is_open &= results.can_lose & (np.where(results.is_found, overrun, LONGEST_GAME + 1) <= step.most_overrun)
        return self._attempt(positions, results, np.flatnonzero(is_open), step, False, nodes)

    def _shorten(self, positions: Positions, results: Results, nodes: int) -> Results:
        """A total over 2n needs three guesses, and at 2n a guess that can win is preferred."""
        at = np.arange(len(results))
        while len(at := at[results.records["worst"][at] > 3]):
            known, own = results.records[at], positions[at]
            budgets, guesses_left = known["total"].astype(np.int64) + 1, known["worst"].astype(np.int64) - 1
            moves, counts, _ = search_exhaustively(
                self.tables, self.memo, self.hard, own, budgets, guesses_left, LIKELY_GUESS, nodes, None
            )
            results, at = results.merged(self.results_of(own, moves, counts), at), at[counts > 0]
        return results

    @property
    def _is_weighted(self) -> bool:
        return len(self.tables.weights) > 0

    def _weigh(self, positions: Positions, results: Results, step: Step, nodes: int | None) -> Results:
        """No turn plays an avoided word, but in an exhaustive search, whose cost is the lowest of all."""
        at = np.flatnonzero(~results.is_proven & (positions.sizes <= step.most_words[1]))
        avoiding_turns, guesses_left = 0 if step.is_exhaustive else LONGEST_GAME, self._guesses_left(positions)
        stages = _make_stages(step.weighted, self.hard, avoiding_turns, self.only_familiar, guesses_left, LONGEST_GAME)
        found, _ = self._search(positions[at], np.full(len(at), HOPELESS), stages, nodes or NO_NODE_LIMIT)
        if step.is_exhaustive:
            found = found.with_bounds(found.records["cost"])
        return results.replaced(at[found.is_found], found[found.is_found])

    def _guesses_left(self, positions: Positions) -> int:
        return max(0, self.limit - positions.depth)

    def _attempt(
        self, positions: Positions, results: Results, at: Array, step: Step, is_limited: bool, nodes: int | None
    ) -> Results:
        """One search, with or without the limit, of the positions `at`."""
        if not len(at):
            return results
        known, positions = results.records[at], positions[at]
        budgets = np.minimum(known["cost"] - (0 if is_limited else CAN_LOSE), IMPOSSIBLE)
        guesses_left = self._guesses_left(positions) if is_limited else LONGEST_GAME
        if step.is_exhaustive:
            found, finished = self._search_all(positions, budgets, guesses_left, nodes)
        else:
            stages = _make_stages(step.turns(self.hard), self.hard, self.is_avoiding, False, guesses_left, guesses_left)
            found, finished = self._search(positions, budgets, stages, nodes or NO_NODE_LIMIT)
        totals, sizes = found.records["total"].astype(np.int64), positions.sizes

        # Every search rules out 2n - 1 before it settles for more, and one or two words leave no choice.
        bounds = np.where(sizes <= 2, found.records["cost"] * found.is_found, np.minimum(totals, 2 * sizes))
        if step.is_exhaustive:
            lowest = np.where(found.is_found, totals, budgets)
            if is_limited:
                lowest[lowest == IMPOSSIBLE] = CAN_LOSE
            else:
                lowest += CAN_LOSE * (known["bound"] >= CAN_LOSE)
            bounds = np.maximum(bounds, lowest * finished)
        return results.merged(found.with_bounds(bounds), at)

    def _search_all(
        self, positions: Positions, budgets: Array, guesses_left: int, nodes: int | None
    ) -> tuple[Results, Array]:
        aim, limits = GUESS_NOT_AVOIDED if self.is_avoiding else GUESS, np.full(len(positions), guesses_left, np.int64)
        moves, counts, finished = search_exhaustively(
            self.tables, self.memo, self.hard, positions, budgets, limits, aim, nodes, self.checkpoint
        )
        return self.results_of(positions, moves, counts), finished

    def _search(self, positions: Positions, budgets: Array, stages: Array, nodes: int) -> tuple[Results, Array]:
        """The strategies found under the budgets, with no bounds; and where the nodes were enough."""
        tables, scratch = self.tables, make_scratch(self.tables)
        search = Search(
            tables,
            scratch,
            make_splitter(tables, scratch),
            make_estimates(len(tables.answer_guess), tables.letters.tiles.shape[1], self.hard),
            self.hard,
            stages,
            trials=np.empty((len(stages), tables.by_answer.shape[1] + 1), np.int64),
            memo=self.memo,
            nodes=np.zeros(2, np.int64),
        )
        moves = np.empty(positions.sizes.sum(), np.uint32)
        move_counts, finished = np.zeros(len(positions), np.int64), np.zeros(len(positions), bool)
        path = np.empty((len(stages), 3), np.int64)
        weights = tables.weights if self._is_weighted else None
        find_strategies(search, weights, positions.boards, budgets, nodes, path, moves, move_counts, finished)
        return self.results_of(positions, moves, move_counts), finished

    def beginning_with(self, positions: Positions, guesses: Array, buckets: Results, owners: Array) -> Results:
        """From a guess a position, and the results of its `positions_needing_moves`. None where one can lose."""
        owns = [buckets[np.flatnonzero(owners == at)] for at in range(len(positions))]
        moves = [
            own.moves[:0] if own.can_lose.any() else np.insert(own.moves, 0, guess)
            for own, guess in zip(owns, guesses, strict=True)
        ]
        return self.results_of(positions, np.concatenate(moves), np.array([len(own) for own in moves]))

    def results_of(self, positions: Positions, moves: Array, move_counts: Array) -> Results:
        """The results of the positions that have moves."""
        found = play(self.tables, positions[move_counts > 0], moves, np.empty((0, 0), np.int32))
        lost = found["lengths"][:, self._guesses_left(positions) :].sum(axis=1, dtype=np.int64)
        can_lose = found["worst"] > self._guesses_left(positions)
        found["cost"] = found["weighted_total"] + (LOSS_COST * lost if self._is_weighted else CAN_LOSE * can_lose)
        records = Results.unknown(len(positions)).records
        records[move_counts > 0] = found
        records["move_count"] = move_counts
        return Results(records, moves[: move_counts.sum()])
