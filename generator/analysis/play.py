"""Searches made on demand: the best play at one point of a game, and one opener's whole strategy."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.breadth import EXHAUSTIVE, MOST_LIVE_WORDS, STANDARD, WIDE
from generator.analysis.kernels.tables import make_tables
from generator.analysis.lexicon import Lexicon
from generator.analysis.positions import POSITION, positions_after
from generator.analysis.solver import LONGEST_GAME, Solver, is_found
from generator.analysis.steps import Steps
from generator.analysis.totals import totals_of, whole_games
from generator.basics.errors import UserError
from generator.game.coloring import GUESS_LIMIT, Row, encode

_SEARCH_NODES = 80_000_000
_PROOF_NODES = 12_000_000


class Play(NamedTuple):
    """A strategy's figures, counted from its first guess on."""

    word: str
    total: int
    mean: float
    worst: int
    proven: bool
    losers: list[str]
    """Answers that it does not reach within the limit."""


def best_play(game: Lexicon, rows: Sequence[Row], words_left: Sequence[str], hard: bool, allowed: Array) -> Play | None:
    """The guess that wins soonest after `rows`, or None where the position is too big to search.

    `allowed` marks the guesses that may be advised.
    """
    answers = game.indexes(words_left)
    if len(answers) > MOST_LIVE_WORDS or not allowed[answers].all():
        return None
    solver = Solver(make_tables(game.letters, answers, allowed), hard, GUESS_LIMIT - len(rows))
    position = np.array([(game.lists.index[rows[-1].guess], encode(rows[-1].coloring), len(answers))], POSITION)
    outcomes = solver.solve(position, STANDARD, _SEARCH_NODES)
    if not is_found(outcomes).all():
        return None
    outcomes = solver.rescue(position, outcomes, _SEARCH_NODES)
    outcomes = solver.improve(position, outcomes, EXHAUSTIVE, _PROOF_NODES)
    [outcome] = solver.improve(position, outcomes, WIDE, _SEARCH_NODES)
    losers = outcome["losers"][: outcome["lengths"][solver.guesses_left :].sum()]
    total, word = int(outcome["total"]), game.lists.guesses[outcome["guess"]]
    named = [words_left[answer] for answer in losers]
    return Play(word, total, total / len(answers), int(outcome["worst"]), bool(outcome["proven"]), named)


def solve_opener(
    game: Lexicon, opener: str, hard: bool, exact: bool, steps: Steps, limit: int = GUESS_LIMIT
) -> tuple[Play, list[list[str]]]:
    """The opener's figures, and the guesses that it takes to each answer."""
    answers, guess = game.lists.answers.words, game.lists.index[opener]
    tables = make_tables(game.letters, game.indexes(answers))
    positions = positions_after(tables, np.array([guess]))
    solver, records = Solver(tables, hard, limit - 1, memo_bits=22), positions.records
    largest_first = np.argsort(records["size"])[::-1]

    def solve(at: int) -> Array:
        position = records[at : at + 1]
        outcome = solver.rescue(position, solver.solve(position))
        return solver.improve(position, outcome, EXHAUSTIVE if exact else WIDE)

    title, sizes = "Proving" if exact else "Searching", records["size"][largest_first].tolist()
    outcomes = np.concatenate(steps.map(title, solve, largest_first.tolist(), sizes))[np.argsort(largest_first)]
    if not is_found(outcomes).all():
        raise UserError(f"No strategy ends within {LONGEST_GAME} guesses. Use `rank`, which goes by bits.")
    totals = totals_of(solver, positions, outcomes, np.arange(len(outcomes)))
    played = steps.call("Playing every answer", lambda: whole_games(solver, records, outcomes))
    games = [[game.lists.guesses[at] for at in guesses if at >= 0] for guesses in played.tolist()]
    total, losers = int(totals.total[guess]), [guesses[-1] for guesses in games if len(guesses) > limit]
    return Play(
        opener, total, total / len(answers), int(totals.worst[guess]), bool(totals.proven[guess]), losers
    ), games
