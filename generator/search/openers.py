"""Which budget each opener gets. The build, the commands and the Python API all come here, and so agree.

Every position gets the first pass. The *leaders* are the few hundred openers that this shows to be best, and the
popular ones. Their positions get wider steps. What an opener gets never depends on which others are searched with it.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.game.game import Game
from generator.game.popular import popular_openers
from generator.runtime.runner import Runner
from generator.search.budgets import FIRST_PASS, STANDARD, SUBSTITUTES, Budget, LeaderBudget
from generator.search.positions import Distinct, Positions, distinct, positions_after
from generator.search.results import Results
from generator.search.solve import solve, tables_of

_SAMPLE_STEP, _SAMPLED_LEADERS = 6, 3
"""The sample is every sixth opener, of three times as many as should lead."""


class Searched(NamedTuple):
    positions: Positions
    """All those of some openers."""
    results: Results
    is_improved: Array
    """Marks the results that are no longer the first pass's."""
    leaders: Array
    substituted: Array
    """The places of the results that begin with an avoided word, since no other does as well."""
    substitutes: Results
    """The best other word's result in each."""


@dataclass(frozen=True)
class OpenerSearch:
    game: Game
    runner: Runner
    budget: LeaderBudget = STANDARD

    def positions(self, openers: Array) -> Positions:
        return positions_after(tables_of(self.game), np.sort(openers))

    def search(self, openers: Array) -> Searched:
        positions = self.positions(openers)
        return self.finish(positions, self.first_pass(positions))

    def first_pass(self, positions: Positions, unique: Distinct | None = None) -> Results:
        own, _, places = unique or distinct(tables_of(self.game), positions, self.game.hard)
        return self._solve("Fewest guesses", own, FIRST_PASS).all_found()[places]

    def finish(self, positions: Positions, first: Results, proven: Results | None = None) -> Searched:
        """From the first pass's results for all of some openers' positions, and any from a proofs file."""
        leaders, results = self._leaders(positions, first), first if proven is None else first.merged(proven)
        is_leading, is_weighted = np.isin(positions.last_guesses, leaders), self.game.is_weighted
        rescued = np.flatnonzero(~is_leading & results.can_lose)
        leading = np.flatnonzero(is_leading & (~results.is_proven | results.can_lose))
        budget = self.budget if is_weighted else self._sampled[1]
        rescue = Budget((), rescue_nodes=budget.rescue_nodes)
        wider = rescue._replace(steps=budget.weighted if is_weighted else budget.equal)
        found = [
            self._solve("Finding sure wins", positions[rescued], rescue, results[rescued]),
            self._solve("The best openers", positions[leading], wider, results[leading]),
        ]
        results = results.replaced(np.concatenate([rescued, leading]), Results.joined(found))

        at = np.flatnonzero(self.game.avoided[results.records["guess"]] & (not is_weighted))
        known = results.records[at]
        # Another word counts as proven only where it matches the best of all guesses.
        unknown = Results.unknown(len(at)).with_bounds(known["bound"])
        others = self._solve("Avoiding words", positions[at], SUBSTITUTES, unknown).with_bounds(known["bound"])
        is_as_good = (others.records["cost"] <= known["cost"]) & (others.records["worst"] <= known["worst"])
        results = results.replaced(at[is_as_good], others[is_as_good])
        is_worse = ~is_as_good & others.is_found

        is_improved = np.zeros(len(results), bool)
        for field in ("cost", "worst", "guess"):
            is_improved |= results.records[field] != first.records[field]
        return Searched(positions, results, is_improved, leaders, at[is_worse], others[is_worse])

    def totals(self, positions: Positions, results: Results) -> tuple[Array, Array]:
        """The openers, and the weighted guesses that follow each."""
        openers, starts = np.unique(positions.last_guesses, return_index=True)
        is_open = positions.last_colorings != self.game.winning_code
        return openers, np.add.reduceat(results.records["weighted_total"] * is_open, starts)

    def best_first(self, positions: Positions, results: Results) -> Array:
        """The openers as a site ranks them: by mean, with those that can lose last, and then by bits."""
        openers, totals = self.totals(positions, results)
        can_lose = np.isin(openers, positions.last_guesses[results.can_lose])
        return np.asarray(openers[np.lexsort((np.argsort(self.game.openers.best_first())[openers], totals, can_lose))])

    def leads(self, opener: int) -> bool:
        if opener in popular_openers(self.game.lists):
            return True
        positions = self.positions(np.array([opener]))
        return len(self._leaders(positions, self.first_pass(positions))) > 0

    def _leaders(self, positions: Positions, first: Results) -> Array:
        openers, totals = self.totals(positions, first)
        is_popular = np.isin(openers, popular_openers(self.game.lists))
        return np.asarray(openers if is_popular.all() else openers[is_popular | (totals <= self._sampled[0])])

    @cached_property
    def _sampled(self) -> tuple[float, LeaderBudget]:
        """The total that makes a leader, and the budget that this list can afford.

        They come from a sample of the good openers, so that a command need not search them all.
        """
        leaders, by_bits = self.budget.leaders, self.game.openers.best_first()
        if leaders >= len(by_bits) - _SAMPLE_STEP:
            return np.inf, self.budget
        positions = self.positions(by_bits[: _SAMPLED_LEADERS * leaders : _SAMPLE_STEP])
        results = self.first_pass(positions)
        totals, losing = np.sort(self.totals(positions, results)[1]), set(positions.last_guesses[results.can_lose])
        budget = self.budget.among_traps() if 2 * len(losing) > len(totals) else self.budget
        return float(totals[leaders // _SAMPLE_STEP]), budget

    def _solve(self, title: str, positions: Positions, budget: Budget, known: Results | None = None) -> Results:
        return solve(self.game, positions, budget, known, self.runner, f"{title}, {self.game.mode}")
