"""Strategies found on demand: from one point of a game, or for one opener."""

import operator
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.escalation import ESCALATION, LONGEST_GAME, MOST_LIVE_WORDS, SHORTENING
from generator.analysis.jobs import SearchJob, Workshop
from generator.analysis.kernels.tables import Tables, make_tables
from generator.analysis.lexicon import Lexicon
from generator.analysis.positions import Positions, position_at, positions_after
from generator.analysis.results import Results
from generator.analysis.solver import replay
from generator.basics.errors import UserError
from generator.game.coloring import GUESS_LIMIT, Row, encode
from generator.running.crew import Threads
from generator.running.prover import Prover
from generator.running.runner import Runner

_MOST_LIVE_CELLS = 250_000_000
"""With weights the search is cheap, and only its table of guesses against words sets a limit."""
_LIVE_ALLOWANCES = tuple((step, step.command_nodes) for step in ESCALATION)


@dataclass(frozen=True)
class Strategy:
    games: list[list[str]]
    """For each word left, the guesses that reach it, itself last."""
    proven: bool
    guesses_left: int
    weights: list[int] | None
    """The words', on a list with weights."""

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


def _strategy(lexicon: Lexicon, played: Array, results: Results, guesses_left: int) -> Strategy:
    games = [[lexicon.lists.guesses[guess] for guess in game if guess >= 0] for game in played.tolist()]
    answers = lexicon.indexes([game[-1] for game in games])
    weights = None if lexicon.weights is None else lexicon.weights[answers].tolist()
    return Strategy(games, bool(results.is_proven.all()), guesses_left, weights)


def games_of_opener(tables: Tables, positions: Positions, results: Results) -> Array:
    """[answers, turns] each answer's game from the results of an opener's positions, padded with -1."""
    opener, later = positions.last_guesses[0], replay(tables, positions, results)
    later[later == opener] = -1  # The opener has won already.
    games = np.column_stack([np.full(len(later), opener), later])
    return games[np.argsort(games[np.arange(len(games)), (games >= 0).sum(axis=1) - 1])]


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
    job = SearchJob(position, Results.unknown(1), hard, GUESS_LIMIT, _LIVE_ALLOWANCES)
    result = Results(*workshop.do(job))
    if shunned is not None and result.is_found.all() and shunned[result.records["guess"][0]]:
        result = Results(*workshop.do(replace(job, is_avoiding=True))).with_bounds(result.records["bound"])
    if not result.is_found.all():
        return None
    return _strategy(lexicon, replay(workshop.tables, position, result), result, GUESS_LIMIT - len(rows))


def _proven(workshop: Workshop, positions: Positions, hard: bool, limit: int, runner: Runner) -> Results:
    results = Results.unknown(len(positions))
    with runner.metered("Proving") as meter, closing(Threads(workshop, runner.jobs)) as crew:
        prover = Prover(crew, positions, hard, limit)
        for at, proven in prover.prove(np.arange(len(positions))):
            results = results.merged(proven, at)
            meter(lambda: prover.outlook(np.ones(len(positions), bool)))
    return results


def opener_strategy(
    lexicon: Lexicon, opener: str, hard: bool, exact: bool, runner: Runner, limit: int = GUESS_LIMIT
) -> Strategy:
    """By the steps of the escalation that come before the exhaustive one, or if `exact` by a proof."""
    answers, is_weighted = lexicon.indexes(lexicon.lists.answers.words), lexicon.weights is not None
    workshop = Workshop(make_tables(lexicon.letters, answers, weights=lexicon.weights), memo_bits=22)
    positions = positions_after(workshop.tables, lexicon.indexes([opener]))
    positions = positions[np.argsort(-positions.sizes, kind="stable")]  # So that no thread is left with a big one.
    every = np.arange(len(positions))
    if exact and not is_weighted:
        results = _proven(workshop, positions, hard, limit, runner)
    else:
        allowances = (
            *((step, None) for step in ESCALATION if exact or not step.is_exhaustive),
            (SHORTENING, SHORTENING.command_nodes),
        )
        jobs = [SearchJob(positions[at], Results.unknown(1), hard, limit, allowances) for at in every[:, None]]
        outputs = runner.do_jobs("Proving" if exact else "Searching", workshop, jobs)
        results = Results.joined([Results(*output) for output in outputs])
    if not results.is_found.all():
        raise UserError(f"No strategy ends within {LONGEST_GAME} guesses. Use `rank`, which goes by bits.")
    return _strategy(lexicon, games_of_opener(workshop.tables, positions, results), results, limit)
