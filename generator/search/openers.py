"""How an opener's positions are searched. A build, the commands and the Python API all come here, and so agree.

Every position gets the narrow step. If that shows the opener to be one of the best few hundred, it *leads*, as the
popular openers do, and its positions get the budget's wider steps. What an opener gets never depends on which others
are searched with it.
"""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from generator.errors import UserError
from generator.game.bits import Array
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.budgets import (
    FIRST_STEPS,
    LONGEST_GAME,
    NARROW,
    RESCUE,
    SAFER,
    STANDARD_BUDGET,
    Allowance,
    Budget,
)
from generator.search.jobs import OpenerJob, SearchJob, Workshop
from generator.search.positions import Distinct, Positions, distinct, positions_after
from generator.search.results import Results
from generator.words.popular import popular_openers

_SAMPLE_STEP, _SAMPLED_LEADERS = 6, 3
"""The sample is every sixth opener, of three times as many as should lead."""
_NARROW_POSITIONS_A_JOB, _SUBSTITUTES_A_JOB = 2048, 256
_SUBSTITUTE_STEPS = ((NARROW, None), (SAFER, 30_000_000), (RESCUE, 30_000_000))


class Searched(NamedTuple):
    """Of some openers' positions."""

    results: Results
    is_improved: Array
    """Marks the results that are no longer the narrow step's."""
    leaders: Array
    substituted: Array
    """The places of the results that begin with an avoided word, since no other does as well."""
    substitutes: Results
    """The best other word's result in each."""


@dataclass(frozen=True)
class OpenerSearch:
    game: Game
    workshop: Workshop
    runner: Runner
    hard: bool
    budget: Budget = STANDARD_BUDGET

    @property
    def limit(self) -> int:
        return self.game.lists.limit

    @cached_property
    def _by_bits(self) -> Array:
        return self.game.openers.best_first()

    def title(self, step: str) -> str:
        return f"{step}, {'hard' if self.hard else 'normal'}"

    @property
    def _is_weighted(self) -> bool:
        return len(self.workshop.tables.weights) > 0

    def is_open(self, positions: Positions) -> Array:
        """False where the opener has won."""
        return np.asarray(positions.last_colorings != 3 ** self.workshop.tables.letters.tiles.shape[1] - 1)

    def positions(self, openers: Array) -> Positions:
        return positions_after(self.workshop.tables, np.sort(openers))

    def _do(self, step: str, jobs: list[SearchJob] | list[OpenerJob]) -> Results:
        outputs = self.runner.do_jobs(self.title(step), self.workshop, jobs)
        return Results.joined([Results(*output) for output in outputs])

    def narrow(self, positions: Positions, unique: Distinct | None = None) -> Results:
        own, _, places = unique or distinct(self.workshop.tables, positions, self.hard)
        size = min(_NARROW_POSITIONS_A_JOB, 1 + len(own) // 8)
        batches = [own[at : at + size] for at in range(0, len(own), size)]
        jobs = [SearchJob(batch, Results.unknown(len(batch)), self.hard, self.limit, FIRST_STEPS) for batch in batches]
        results = self._do("Fewest guesses", jobs)
        if not results.is_found.all():
            raise UserError(
                f"These words say so little about each other that no strategy ends within {LONGEST_GAME} guesses. "
                "Use `rank`, or build with --effort quick, which go by bits."
            )
        return results[places]

    def totals(self, positions: Positions, results: Results) -> tuple[Array, Array]:
        """The openers, and the weighted guesses that follow each."""
        openers, starts = np.unique(positions.last_guesses, return_index=True)
        return openers, np.add.reduceat(results.records["weighted_total"] * self.is_open(positions), starts)

    def best_first(self, positions: Positions, results: Results) -> Array:
        """The openers as a site ranks them: by mean, with those that can lose last, and then by bits."""
        openers, totals = self.totals(positions, results)
        can_lose = np.isin(openers, positions.last_guesses[results.can_lose])
        return np.asarray(openers[np.lexsort((np.argsort(self._by_bits)[openers], totals, can_lose))])

    @cached_property
    def _standard(self) -> tuple[float, Budget]:
        """The total that makes a leader, and the budget that this list can afford.

        They come from a sample of the good openers, so that a command need not search them all.
        """
        if self.budget.leaders >= len(self._by_bits) - _SAMPLE_STEP:
            return np.inf, self.budget
        positions = self.positions(self._by_bits[: _SAMPLED_LEADERS * self.budget.leaders : _SAMPLE_STEP])
        results = self.narrow(positions)
        totals, losing = np.sort(self.totals(positions, results)[1]), set(positions.last_guesses[results.can_lose])
        budget = self.budget.among_traps() if 2 * len(losing) > len(totals) else self.budget
        return float(totals[self.budget.leaders // _SAMPLE_STEP]), budget

    def leaders(self, positions: Positions, narrow: Results) -> Array:
        openers, totals = self.totals(positions, narrow)
        is_popular = np.isin(openers, popular_openers(self.game.lists))
        return np.asarray(openers if is_popular.all() else openers[is_popular | (totals <= self._standard[0])])

    def finish(self, positions: Positions, narrow: Results, proven: Results | None = None) -> Searched:
        """From the narrow step's results for all of some openers' positions, and any from a proofs file."""
        leaders, results = self.leaders(positions, narrow), narrow if proven is None else narrow.merged(proven)
        is_leading = np.isin(positions.last_guesses, leaders)
        rescued = np.flatnonzero(~is_leading & results.can_lose)
        leading = np.flatnonzero(is_leading & (~results.is_proven | results.can_lose))
        budget = self.budget if self._is_weighted else self._standard[1]
        steps = budget.weighted if self._is_weighted else budget.equal
        found = [
            self._by_opener("Averting losses", positions, results, rescued, (), budget),
            self._by_opener("The best openers", positions, results, leading, steps, budget),
        ]
        results = results.replaced(np.concatenate([rescued, leading]), Results.joined(found))

        at = np.flatnonzero(self.game.avoided[results.records["guess"]] & (not self._is_weighted))
        others, known = self._without_avoided(positions[at], results[at]), results.records[at]
        is_as_good = (others.records["cost"] <= known["cost"]) & (others.records["worst"] <= known["worst"])
        results = results.replaced(at[is_as_good], others[is_as_good])
        is_worse = ~is_as_good & others.is_found

        is_improved = np.zeros(len(results), bool)
        for field in ("cost", "worst", "guess"):
            is_improved |= results.records[field] != narrow.records[field]
        return Searched(results, is_improved, leaders, at[is_worse], others[is_worse])

    def _by_opener(
        self, step: str, positions: Positions, known: Results, at: Array, steps: tuple[Allowance, ...], budget: Budget
    ) -> Results:
        batches = np.split(at, np.flatnonzero(np.diff(positions.last_guesses[at])) + 1) if len(at) else []
        job = partial(OpenerJob, hard=self.hard, limit=self.limit, allowances=steps, rescue_nodes=budget.rescue_nodes)
        return self._do(step, [job(positions[own], known[own]) for own in batches])

    def _without_avoided(self, positions: Positions, best: Results) -> Results:
        """They count as proven only where they match the best of all guesses."""
        bounds = best.records["bound"]
        unknown = Results.unknown(len(best)).with_bounds(bounds)
        batches = [slice(at, at + _SUBSTITUTES_A_JOB) for at in range(0, len(best), _SUBSTITUTES_A_JOB)]
        jobs = [
            SearchJob(positions[at], unknown[at], self.hard, self.limit, _SUBSTITUTE_STEPS, is_avoiding=True)
            for at in batches
        ]
        return self._do("Avoiding words", jobs).with_bounds(bounds)

    def search(self, openers: Array) -> tuple[Positions, Searched]:
        positions = self.positions(openers)
        return positions, self.finish(positions, self.narrow(positions))
