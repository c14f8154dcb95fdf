"""Choosing a sheet's conditions and their order, by local search on estimated costs.

Costs are whole numbers held in floats, so their sums are exact and ties fall as they do in the browser.
"""

from typing import NamedTuple

import numpy as np

from generator.game.bits import Array

ILLEGAL = 2.0**36
"""More than any sheet costs."""
_POOLED_A_CONDITION = 3
_MOST_POOLED_CELLS = 4_000_000
"""The pool's size times the colorings of every condition: the work of finding one rule."""
_INSERTIONS_TRIED = 4
_MOST_REVISED_RULES = 10


class Draft(NamedTuple):
    conditions: list[int]
    """Read from the top."""
    owners: Array
    """For each coloring, the place of the rule that serves it; past the last, if none does."""
    costs: Array
    """A coloring's, with the best word for its rule."""

    @property
    def cost(self) -> float:
        return float(self.costs.sum())


def cheapest(costs: Array, count: int) -> Array:
    """The places of the lowest legal costs, the earlier of equal ones first."""
    bar = np.partition(costs, count - 1)[count - 1] if count < len(costs) else ILLEGAL
    places = np.flatnonzero((costs <= bar) & (costs < ILLEGAL))
    return places[np.argsort(costs[places], kind="stable")[:count]]


class Drafter:
    def __init__(self, masks: Array, costs: Array, unserved: Array) -> None:
        """`masks` is [conditions, colorings], `costs` [colorings, words], and `unserved` the costs with no rule."""
        self._masks, self._unserved = masks, unserved
        # Only words that suit some condition are weighed: each one's best, then each one's second best, and so on.
        best = [cheapest(costs[mask].sum(axis=0), _POOLED_A_CONDITION).tolist() for mask in masks]
        pool = dict.fromkeys(own[rank] for rank in range(_POOLED_A_CONDITION) for own in best if rank < len(own))
        self._costs = costs[:, list(pool)[: max(1, _MOST_POOLED_CELLS // max(1, int(masks.sum())))]]
        self._drafts = [self._draft([])]

    def draft(self, size: int) -> Draft:
        """The best found of at most `size` rules. Each grows from the one before."""
        while len(self._drafts) <= size:
            grown = self._grown(self._drafts[-1])
            self._drafts.append(self._revised(grown) if len(self._drafts) <= _MOST_REVISED_RULES else grown)
        return self._drafts[size]

    def _draft(self, conditions: list[int]) -> Draft:
        """Rules that would serve nothing are left out."""
        kept: list[int] = []
        owners, costs = np.full(len(self._unserved), -1), self._unserved.copy()
        for condition in conditions:
            served = np.flatnonzero(self._masks[condition] & (owners < 0))
            if len(served):
                owners[served], own = len(kept), self._costs[served]
                costs[served] = own[:, own.sum(axis=0).argmin()]
                kept.append(condition)
        return Draft(kept, np.where(owners < 0, len(kept), owners), costs)

    def _grown(self, draft: Draft) -> Draft:
        """With one more rule, anywhere, if that helps. The others' words may change, so the best few are tried out."""
        if not self._costs.size:
            return draft
        changes, count = self._costs - draft.costs[:, None], len(self._masks)
        sums, lowest, places = np.zeros((count, changes.shape[1])), np.zeros(count), np.zeros(count, int)
        # A new rule takes the colorings that meet it from the rules below it.
        for place in reversed(range(len(draft.conditions) + 1)):
            taken = draft.owners == place
            sums += self._masks[:, taken].astype(float) @ changes[taken]
            own = sums.min(axis=1)
            places[own < lowest] = place
            lowest = np.minimum(lowest, own)
        trials = [
            self._draft([*draft.conditions[: places[new]], new, *draft.conditions[places[new] :]])
            for new in cheapest(lowest, _INSERTIONS_TRIED).tolist()
            if lowest[new] < 0
        ]
        return min([draft, *trials], key=lambda trial: trial.cost)

    def _revised(self, draft: Draft) -> Draft:
        """Takes out each rule in turn and puts in the best one, until a whole round gains nothing."""
        place = failures = 0
        while failures < len(draft.conditions):
            place %= len(draft.conditions)
            trial = self._grown(self._draft(draft.conditions[:place] + draft.conditions[place + 1 :]))
            draft, failures = (trial, 0) if trial.cost < draft.cost else (draft, failures + 1)
            place += 1
        return draft
