"""What a run of `prove` knows of each opener, and which openers could still be among the best."""

import numpy as np
import pandas as pd

from generator.game.bits import Array
from generator.game.game import Game
from generator.proofs.proofs import Proofs
from generator.search.positions import Positions, distinct, positions_after
from generator.search.results import CAN_LOSE, NOT_FOUND, Results
from generator.search.solve import tables_of


class Standings:
    """An opener is its rank by bits here, and a cost is as in search/results.py.

    Different openers often lead to equal positions, which are proven once. `_all` has every opener's positions, opener
    by opener, and `_places` says which of the distinct `positions` each of those equals.
    """

    def __init__(self, game: Game, proofs: Proofs) -> None:
        tables = tables_of(game)
        self._proofs, self._limit, self._answer_count = proofs, game.limit, len(tables.answer_guess)
        self.guesses = game.openers.best_first()
        """Each opener's index among the guesses."""
        self._all = positions_after(tables, self.guesses)
        self._starts = np.flatnonzero(np.diff(self._all.last_guesses, prepend=-1, append=-1))
        self._is_unwon = self._all.last_colorings != game.winning_code
        self.positions, _, self._places = distinct(tables, self._all, game.hard)

        sizes, known = self.positions.sizes, proofs.results(self.positions)
        # One or two words are played in turn, and need no proof.
        self._totals = np.where(sizes <= 2, 2 * sizes - 1, known.records["total"])
        self._worsts = np.where(sizes <= 2, sizes, known.records["worst"])
        self.is_proven = known.is_proven | (sizes <= 2)
        """Of each of the `positions`."""
        self._estimates, self.bounds = proofs.estimates()[self.guesses], proofs.bounds()[self.guesses]

    def add_proofs(self, at: Array, results: Results) -> None:
        self._proofs.add(self.positions[at], results)
        self._totals[at], self._worsts[at] = results.records["total"], results.records["worst"]
        self.is_proven[at] = True

    def add_estimates(self, openers: Array, results: Results) -> None:
        """The results are those of `positions_of(openers)`."""
        self._estimates[openers] = self._whole_games(openers, results.records["total"], results.records["worst"])
        self._proofs.add_estimates(self.guesses[openers], self._estimates[openers])

    def add_bounds(self, openers: Array, bounds: Array) -> None:
        is_higher = bounds > self.bounds[openers]
        self.bounds[openers[is_higher]] = bounds[is_higher]
        self._proofs.add_bounds(self.guesses[openers[is_higher]], bounds[is_higher])

    def positions_of(self, openers: Array) -> Positions:
        return self._all[self._rows_of(openers)]

    def places_of(self, openers: Array) -> Array:
        """Where their positions are in `positions`, in the order to prove them.

        Each opener's largest come first, so that no thread is left with a big one at the end.
        """
        rows, turns = self._rows_of(openers), np.repeat(np.arange(len(openers)), np.diff(self._starts)[openers])
        return pd.unique(self._places[rows[np.lexsort((-self._all.sizes[rows], turns))]]).astype(np.int64)

    def table(self) -> pd.DataFrame:
        """A row an opener: its `total`, `worst` and `cost`, whether they are `proven`, and a `bound` on its cost.

        The figures are estimates until they are proven. With neither, the total is 0 and the cost is NOT_FOUND.
        """
        proven = ~np.logical_or.reduceat(~self.is_proven[self._places], self._starts[:-1])
        exact = self._whole_games(np.arange(len(proven)), self._totals[self._places], self._worsts[self._places])
        total, worst = np.where(proven[:, None], exact, self._estimates).T
        cost = np.where(total > 0, total + CAN_LOSE * (worst > self._limit), NOT_FOUND)
        bound = np.where(proven, cost, np.minimum(self.bounds, cost))
        return pd.DataFrame({"total": total, "worst": worst, "proven": proven, "cost": cost, "bound": bound})

    def _whole_games(self, openers: Array, totals: Array, worsts: Array) -> Array:
        """[openers, 2] their totals and worst cases, from those of their positions."""
        is_unwon, counts = self._is_unwon[self._rows_of(openers)], np.diff(self._starts)[openers]
        starts = np.cumsum(counts) - counts
        total = np.add.reduceat(totals * is_unwon, starts, dtype=np.int64) + self._answer_count
        return np.column_stack([total, np.maximum.reduceat(worsts * is_unwon, starts) + 1])

    def _rows_of(self, openers: Array) -> Array:
        """Where their positions are in `_all`."""
        counts = np.diff(self._starts)[openers]
        return np.asarray(np.repeat(self._starts[openers + 1] - np.cumsum(counts), counts) + np.arange(counts.sum()))


def cutoff(table: pd.DataFrame, count: int) -> int:
    """The highest cost among the best `count` openers so far."""
    return int(table["cost"].nsmallest(count).max())


def best(table: pd.DataFrame, count: int) -> pd.DataFrame:
    """The best `count` that have a total, and any that tie with the last."""
    return table[(table["cost"] <= cutoff(table, count)) & (table["total"] > 0)].sort_values("cost", kind="stable")


def undecided(table: pd.DataFrame, count: int) -> Array:
    """The unproven openers that may be among the best `count`. With none left, that ranking is proven."""
    return np.flatnonzero(~table["proven"] & (table["bound"] <= cutoff(table, count)))


def most_promising_first(table: pd.DataFrame) -> Array:
    """By total alone, since an estimate that can lose often has a proof that cannot. Those without one go last."""
    return np.lexsort((table["total"], table["total"] == 0))


def contenders(table: pd.DataFrame, count: int) -> Array:
    """The unproven openers that seem to be among the best `count`, the most promising first."""
    # Where few openers can always win, looking for them would prove every other.
    near = table.take(most_promising_first(table)[: 2 * count + 10]).query("total > 0")
    hopeful = near.loc[near["cost"].where(near["proven"], near["total"]).nsmallest(count).index]
    chosen = best(table, count) if hopeful["proven"].all() else hopeful
    return chosen.index[~chosen["proven"]].to_numpy()
