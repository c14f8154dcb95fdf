"""Strategies found on demand: from one point of a game, or for one opener."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.escalation import ESCALATION, LONGEST_GAME, MOST_LIVE_WORDS
from generator.analysis.jobs import SearchJob, Workshop
from generator.analysis.kernels.tables import Tables, make_tables
from generator.analysis.lexicon import Lexicon
from generator.analysis.positions import Positions, position_at, positions_after
from generator.analysis.results import Results
from generator.analysis.solver import replay
from generator.basics.errors import UserError
from generator.game.coloring import GUESS_LIMIT, Row, encode
from generator.running.runner import Runner


@dataclass(frozen=True)
class Strategy:
    games: list[list[str]]
    """For each word left, the guesses that reach it, itself last."""
    proven: bool
    guesses_left: int

    @property
    def word(self) -> str:
        return self.games[0][0]

    @property
    def total(self) -> int:
        return sum(map(len, self.games))

    @property
    def mean(self) -> float:
        return self.total / len(self.games)

    @property
    def worst(self) -> int:
        return max(map(len, self.games))

    @property
    def losers(self) -> list[str]:
        return [game[-1] for game in self.games if len(game) > self.guesses_left]


def _spelled_out(lexicon: Lexicon, games: Array) -> list[list[str]]:
    return [[lexicon.lists.guesses[guess] for guess in game if guess >= 0] for game in games.tolist()]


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
    allowed: Array,
    is_avoiding: bool = False,
) -> Strategy | None:
    """The strategy that wins soonest after `rows`, or None where the position is too big to search.

    `allowed` marks the guesses that it may use. With `is_avoiding` it does not begin with an avoided word.
    """
    answers = lexicon.indexes(words_left)
    if len(answers) > MOST_LIVE_WORDS or not allowed[answers].all():
        return None
    workshop = Workshop(make_tables(lexicon.letters, answers, allowed, lexicon.avoided))
    position = position_at(workshop.tables, [(lexicon.lists.index[row.guess], encode(row.coloring)) for row in rows])
    allowances = tuple((step, step.command_nodes) for step in ESCALATION)

    def search(is_avoiding: bool) -> Results:
        return Results(
            *workshop.do(SearchJob(position, Results.unknown(1), hard, GUESS_LIMIT, allowances, is_avoiding))
        )

    result = search(False)
    if is_avoiding and result.is_found.all() and lexicon.avoided[result.records["guess"][0]]:
        result = search(True).with_bounds(result.records["bound"])
    if not result.is_found.all():
        return None
    games = _spelled_out(lexicon, replay(workshop.tables, position, result))
    return Strategy(games, bool(result.is_proven[0]), GUESS_LIMIT - len(rows))


def opener_strategy(
    lexicon: Lexicon, opener: str, hard: bool, exact: bool, runner: Runner, limit: int = GUESS_LIMIT
) -> Strategy:
    """By every step of the escalation with no limit on nodes; the exhaustive one only if `exact`."""
    workshop = Workshop(make_tables(lexicon.letters, lexicon.indexes(lexicon.lists.answers.words)), memo_bits=22)
    positions = positions_after(workshop.tables, lexicon.indexes([opener]))
    positions = positions[np.argsort(-positions.sizes, kind="stable")]  # So that no thread is left with a big one.
    allowances = tuple((step, None) for step in ESCALATION if exact or not step.is_exhaustive)
    jobs = [
        SearchJob(positions[at : at + 1], Results.unknown(1), hard, limit, allowances) for at in range(len(positions))
    ]
    outputs = runner.do_jobs("Proving" if exact else "Searching", workshop, jobs)
    results = Results.joined([Results(*output) for output in outputs])
    if not results.is_found.all():
        raise UserError(f"No strategy ends within {LONGEST_GAME} guesses. Use `rank`, which goes by bits.")
    games = _spelled_out(lexicon, games_of_opener(workshop.tables, positions, results))
    return Strategy(games, bool(results.is_proven.all()), limit)
