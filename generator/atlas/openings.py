"""Strategies after an opening that is played whatever its colors: fixed pairs, proofs and guarantees."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from generator.atlas.guarantees import Guarantor
from generator.atlas.strategy import Strategy, games_of_opening, strategy_of
from generator.errors import UserError
from generator.game.game import Game
from generator.proofs.proof_queue import prove_positions
from generator.runtime.runner import Runner
from generator.search.budgets import (
    EXHAUSTIVE,
    LIVE,
    LONGEST_GAME,
    NARROW,
    RESCUE_NODES,
    SHORTENING,
    WIDE,
    Allowance,
)
from generator.search.jobs import SearchJob, Workshop
from generator.search.kernels.strategies import NO_NODE_LIMIT
from generator.search.positions import Positions, positions_of_opening
from generator.search.results import Results
from generator.search.solver import tables_of

# Few guesses keep a tight limit, so the wide search misses more than usual, and a proof is quick.
_GUARANTEE_STEPS = ((NARROW, None), (WIDE, None), (EXHAUSTIVE, 30_000_000), (SHORTENING, None))


class NoStrategy(NamedTuple):
    proven: bool
    """Whether there is none, or only none was found."""


@dataclass(frozen=True)
class _OpeningSearch:
    """Each position is searched as advice is, or if `exact` by a proof."""

    game: Game
    opening: Sequence[str]
    hard: bool
    exact: bool
    runner: Runner
    limit: int

    @cached_property
    def workshop(self) -> Workshop:
        lists = self.game.lists
        game = Game(replace(lists, avoided=frozenset())) if self.exact else self.game
        return Workshop(tables_of(game), memo_bits=22)

    @cached_property
    def positions(self) -> Positions:
        positions = positions_of_opening(self.workshop.tables, self.game.indexes(self.opening))
        return positions[np.argsort(-positions.sizes, kind="stable")]  # So that no thread is left with a big one.

    def results(self) -> Results:
        if self.exact and self.game.weights is None:
            return prove_positions(self.workshop, self.positions, self.hard, self.limit, self.runner)
        steps: tuple[Allowance, ...] = ((EXHAUSTIVE, None),) if self.exact else LIVE
        jobs = [
            SearchJob(self.positions[at], Results.unknown(1), self.hard, self.limit, steps)
            for at in np.arange(len(self.positions))[:, None]
        ]
        outputs = self.runner.do_jobs("Proving" if self.exact else "Searching", self.workshop, jobs)
        return Results.joined([Results(*output) for output in outputs])

    def strategy(self, results: Results) -> Strategy:
        games = games_of_opening(self.workshop.tables, self.game.indexes(self.opening), self.positions, results)
        return strategy_of(self.game, games, results, self.limit)


def opening_strategy(game: Game, opening: Sequence[str], hard: bool, exact: bool, runner: Runner) -> Strategy:
    """Each word of the opening is played unless the game is won."""
    search = _OpeningSearch(game, opening, hard, exact, runner, game.lists.limit)
    results = search.results()
    if not results.is_found.all():
        raise UserError(f"No strategy ends within {LONGEST_GAME} guesses. Use `rank`, which goes by bits.")
    return search.strategy(results)


def guaranteed_strategy(
    game: Game, opening: Sequence[str], hard: bool, exact: bool, runner: Runner, limit: int
) -> Strategy | NoStrategy:
    """The best strategy that wins every game within `limit` guesses."""
    if not set(opening[limit:]).isdisjoint(game.lists.answers.words):
        return NoStrategy(proven=True)
    search, is_weighted = _OpeningSearch(game, opening, hard, exact, runner, limit), game.weights is not None
    is_for_prover, positions = exact and not is_weighted, search.positions
    known = search.results() if is_weighted else Results.unknown(len(positions))
    allowances = () if is_for_prover else _GUARANTEE_STEPS
    nodes = NO_NODE_LIMIT if exact else RESCUE_NODES
    guarantor = Guarantor(search.workshop, runner, f"Winning in {limit}", hard, limit, allowances, nodes)
    results, is_refuted = guarantor.secured(positions, known, np.zeros(len(positions), int))
    if not results.is_found.all():
        return NoStrategy(proven=bool(is_refuted.any()))
    return search.strategy(search.results() if is_for_prover else results)
