"""Strategies found on demand: from one point of a game, or after an opening of one word or more."""

import operator
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.escalation import (
    ESCALATION,
    EXHAUSTIVE,
    LONGEST_GAME,
    MOST_LIVE_WORDS,
    RESCUE_NODES,
    SHORTENING,
)
from generator.analysis.jobs import Allowance, SearchJob, Workshop
from generator.analysis.kernels.strategies import NO_NODE_LIMIT
from generator.analysis.kernels.tables import Tables, make_tables
from generator.analysis.lexicon import Lexicon
from generator.analysis.positions import Positions, position_at, positions_of_opening
from generator.analysis.results import Results
from generator.analysis.solver import replay
from generator.basics.errors import UserError
from generator.game.coloring import Row, encode
from generator.results.guarantees import Guarantor
from generator.running.crew import Threads
from generator.running.prover import Prover
from generator.running.runner import Runner

_MOST_LIVE_CELLS = 250_000_000
"""With weights the search is cheap, and only its table of guesses against words sets a limit."""
_SHORTEN = (SHORTENING, SHORTENING.command_nodes)
_GUARANTEE_NODES = 30_000_000
_LIVE_ALLOWANCES = tuple((step, step.command_nodes) for step in ESCALATION)


@dataclass(frozen=True)
class Strategy:
    games: list[list[str]]
    """For each word left, the guesses that reach it, itself last."""
    proven: bool
    guesses_left: int
    weights: list[int] | None
    """The words', on a list with weights."""
    has_no_sure_win: bool = False
    """Whether it is proven that every strategy can lose."""

    @property
    def word(self) -> str:
        return self.games[0][0]

    @property
    def total(self) -> int:
        return sum(map(len, self.games))

    @property
    def mean(self) -> float:
        return self._average(map(len, self.games))

    @property
    def risk(self) -> float:
        """The chance of passing the limit."""
        return self._average(len(game) > self.guesses_left for game in self.games)

    def _average(self, values: Iterable[int]) -> float:
        weights = self.weights or [1] * len(self.games)
        return sum(map(operator.mul, values, weights)) / sum(weights)

    @property
    def worst(self) -> int:
        return max(map(len, self.games))

    @property
    def losers(self) -> list[str]:
        return [game[-1] for game in self.games if len(game) > self.guesses_left]


class NoStrategy(NamedTuple):
    proven: bool
    """Whether there is none, or only none was found."""


def _strategy(lexicon: Lexicon, played: Array, results: Results, guesses_left: int) -> Strategy:
    games = [[lexicon.lists.guesses[guess] for guess in game if guess >= 0] for game in played.tolist()]
    answers = lexicon.indexes([game[-1] for game in games])
    weights = None if lexicon.weights is None else lexicon.weights[answers].tolist()
    return Strategy(games, bool(results.is_proven.all()), guesses_left, weights, bool(results.has_no_sure_win.any()))


def _games_of_opening(tables: Tables, opening: Array, positions: Positions, results: Results) -> Array:
    """[answers, turns] each answer's game from the results of an opening's open positions, padded with -1."""
    later, turns = replay(tables, positions, results), np.arange(len(opening))
    won = np.where(turns <= turns[np.isin(opening, tables.answer_guess), None], opening, -1)
    going_on = np.hstack([np.broadcast_to(opening, (len(later), len(opening))), later])
    games = np.vstack([np.pad(won, ((0, 0), (0, later.shape[1])), constant_values=-1), going_on]).astype(np.int32)
    return games[np.argsort(games[np.arange(len(games)), (games >= 0).sum(axis=1) - 1])]


def games_of_opener(tables: Tables, positions: Positions, results: Results) -> Array:
    """The same from all of an opener's positions, the won one too."""
    at = np.flatnonzero(positions.last_colorings != 3 ** tables.letters.tiles.shape[1] - 1)
    return _games_of_opening(tables, positions.last_guesses[:1], positions[at], results[at])


def best_strategy(
    lexicon: Lexicon,
    rows: Sequence[Row],
    words_left: Sequence[str],
    hard: bool,
    allowed: Array | None = None,
    shunned: Array | None = None,
) -> Strategy | None:
    """The strategy that wins soonest after `rows`, or None where the position is too big to search.

    `allowed` marks the guesses that it may use, and `shunned` those that it does not begin with unless it must.
    """
    answers = np.sort(lexicon.indexes(words_left))
    most_words = MOST_LIVE_WORDS if lexicon.weights is None else _MOST_LIVE_CELLS // len(lexicon.lists.guesses)
    if len(answers) > most_words or (allowed is not None and not allowed[answers].all()):
        return None
    workshop = Workshop(make_tables(lexicon.letters, answers, allowed, shunned, lexicon.weights))
    position = position_at(workshop.tables, [(lexicon.lists.index[row.guess], encode(row.coloring)) for row in rows])
    job = SearchJob(position, Results.unknown(1), hard, lexicon.lists.limit, _LIVE_ALLOWANCES)
    result = Results(*workshop.do(job))
    if shunned is not None and result.is_found.all() and shunned[result.records["guess"][0]]:
        result = Results(*workshop.do(replace(job, is_avoiding=True))).with_bounds(result.records["bound"])
    if not result.is_found.all():
        return None
    return _strategy(lexicon, replay(workshop.tables, position, result), result, lexicon.lists.limit - len(rows))


@dataclass(frozen=True)
class _OpeningSearch:
    """By the steps of the escalation that come before the exhaustive one, or if `exact` by a proof."""

    lexicon: Lexicon
    opening: Sequence[str]
    hard: bool
    exact: bool
    runner: Runner
    limit: int

    @cached_property
    def workshop(self) -> Workshop:
        answers = self.lexicon.indexes(self.lexicon.lists.answers.words)
        return Workshop(make_tables(self.lexicon.letters, answers, weights=self.lexicon.weights), memo_bits=22)

    @cached_property
    def positions(self) -> Positions:
        positions = positions_of_opening(self.workshop.tables, self.lexicon.indexes(self.opening))
        return positions[np.argsort(-positions.sizes, kind="stable")]  # So that no thread is left with a big one.

    @property
    def steps(self) -> tuple[Allowance, ...]:
        """The prover, which tells the time left, takes the exhaustive step where it can."""
        is_exhaustive = self.exact and self.lexicon.weights is not None
        return tuple((step, None) for step in ESCALATION if is_exhaustive or not step.is_exhaustive)

    def _proven(self) -> Results:
        positions, results = self.positions, Results.unknown(len(self.positions))
        with self.runner.metered("Proving") as meter, closing(Threads(self.workshop, self.runner.jobs)) as crew:
            prover = Prover(crew, positions, self.hard, self.limit)
            for at, proven in prover.prove(np.arange(len(positions))):
                results = results.merged(proven, at)
                meter(lambda: prover.outlook(np.ones(len(positions), bool)))
        return results

    def results(self) -> Results:
        if self.exact and self.lexicon.weights is None:
            return self._proven()
        jobs = [
            SearchJob(self.positions[at], Results.unknown(1), self.hard, self.limit, (*self.steps, _SHORTEN))
            for at in np.arange(len(self.positions))[:, None]
        ]
        outputs = self.runner.do_jobs("Proving" if self.exact else "Searching", self.workshop, jobs)
        return Results.joined([Results(*output) for output in outputs])

    def strategy(self, results: Results) -> Strategy:
        games = _games_of_opening(self.workshop.tables, self.lexicon.indexes(self.opening), self.positions, results)
        return _strategy(self.lexicon, games, results, self.limit)


def opener_strategy(
    lexicon: Lexicon, opener: str, hard: bool, exact: bool, runner: Runner, partners: Sequence[str] = ()
) -> Strategy:
    """Each of `partners` follows the opener whatever its coloring, unless the game is won."""
    search = _OpeningSearch(lexicon, [opener, *partners], hard, exact, runner, lexicon.lists.limit)
    results = search.results()
    if not results.is_found.all():
        raise UserError(f"No strategy ends within {LONGEST_GAME} guesses. Use `rank`, which goes by bits.")
    return search.strategy(results)


def guaranteed_strategy(
    lexicon: Lexicon, opening: Sequence[str], hard: bool, exact: bool, runner: Runner, limit: int
) -> Strategy | NoStrategy:
    """The best strategy that wins every game within `limit` guesses."""
    if not set(opening[limit:]).isdisjoint(lexicon.lists.answers.words):
        return NoStrategy(proven=True)
    search, is_weighted = _OpeningSearch(lexicon, opening, hard, exact, runner, limit), lexicon.weights is not None
    is_for_prover, positions = exact and not is_weighted, search.positions
    known = search.results() if is_weighted else Results.unknown(len(positions))
    # Few guesses keep a tight limit, so the wide search misses more than usual, and a proof is quick.
    allowances = () if is_for_prover else (*search.steps, (EXHAUSTIVE, _GUARANTEE_NODES), _SHORTEN)
    nodes = NO_NODE_LIMIT if exact else RESCUE_NODES[-1]
    guarantor = Guarantor(search.workshop, runner, f"Winning in {limit}", hard, limit, allowances, nodes)
    results, is_refuted = guarantor.secured(positions, known, np.zeros(len(positions), int))
    if not results.is_found.all():
        return NoStrategy(proven=bool(is_refuted.any()))
    return search.strategy(search.results() if is_for_prover else results)
