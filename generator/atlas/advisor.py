"""The one answer to "what should I play now?". static/js/ui/precomputed.js and engine/advice.js follow the same rules.

The second guess comes from the opener's strategy (see search/openers.py), and so do the later ones while the game keeps
to it. Any other position is searched by itself, with the budget LIVE.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from generator.atlas.strategy import Strategy, strategy_after, strategy_of_opener
from generator.game.coloring import Row, encode, words_that_fit
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.budgets import FIRST_PASS, LIVE, MOST_LIVE_WORDS, STANDARD, Budget
from generator.search.openers import OpenerSearch, Searched
from generator.search.positions import position_at
from generator.search.reach import are_openers_searched
from generator.search.results import Results
from generator.search.solve import cache_for, solve, tables_of
from generator.words.lists import AnswerList

_MOST_LIVE_CELLS = 250_000_000
"""With weights the search is cheap, and only its table of guesses against words sets a limit."""
_RIVALS, _FINALISTS = 400, 40
"""The best opener is sought among so many by bits, of which so many, by their narrow means, are searched in full."""


@dataclass
class Advisor:
    game: Game
    familiar: bool = False
    """With weights this binds the next guess, and otherwise every guess."""
    has_edition: bool = True
    """False for a list that a site only searches in the browser: a fallback, or `current` as of another day."""
    runner: Runner = field(default_factory=Runner)
    _leading: dict[str, bool] = field(default_factory=dict)
    _searched: dict[str, Searched] = field(default_factory=dict, init=False)

    @cached_property
    def search(self) -> OpenerSearch:
        # Where a default build does not search, finding out which openers lead would take too long, so all do.
        leaders = STANDARD.leaders if self.has_strategies else len(self.game.lists.guesses)
        return OpenerSearch(self.game, self.runner, STANDARD._replace(leaders=leaders))

    @cached_property
    def has_strategies(self) -> bool:
        return self.has_edition and are_openers_searched(self.game)

    def over(self, listed: AnswerList) -> "Advisor":
        """For the same list as it stood on another day. The same openers lead, which spares ranking them again."""
        other = replace(self, game=self.game.over(listed))
        other.has_strategies = self.has_strategies
        return other

    def falling_back(self, rows: Sequence[Row]) -> "Advisor":
        """Itself, or if no listed word fits the rows, the one for a wider list."""
        game = self.game.falling_back(rows)
        return self if game is self.game else replace(self, game=game, has_edition=False)

    def _opener_results(self, opener: str) -> Searched:
        if opener not in self._searched:
            self._searched[opener] = self.search.search(self.game.indexes([opener]))
        return self._searched[opener]

    def opener(self, opener: str) -> Strategy:
        """Its whole strategy. Without an edition, that is the first pass's."""
        if self.has_edition:
            positions, results, *_ = self._opener_results(opener)
        else:
            positions = self.search.positions(self.game.indexes([opener]))
            results = self.search.first_pass(positions)
        return strategy_of_opener(self.game, positions, results)

    def after(self, rows: Sequence[Row]) -> Strategy | None:
        """The advice after one row or more, which must leave a listed word. None where the search does not reach."""
        words = words_that_fit(self.game.lists.answers.words, rows)
        is_narrowed = self.familiar and not self.game.is_weighted and not self.game.familiar(words).all()
        planned = None
        if self.has_strategies and not is_narrowed:
            planned = self._second_guess(rows[0], self.familiar and len(rows) == 1)
        if planned is None or len(rows) == 1:
            return planned or self.live(rows)
        planned = planned.after(rows[1:])
        # A strategy that can lose is the quickest overall, and a part of it may have a sure win that it passed over.
        if not planned or not self._may_advise(planned.word, words) or (planned.losers and not planned.weights):
            return self.live(rows)
        if planned.weights:
            return replace(planned, proven=planned.is_unbeatable)
        if planned.proven:
            return planned
        checked = self.live(rows)
        return replace(planned, proven=bool(checked and checked.proven and checked.total == planned.total))

    def _may_advise(self, word: str, words_left: Sequence[str]) -> bool:
        at = self.game.lists.index[word]
        return bool(self.game.advisable(words_left)[at] and (not self.familiar or self.game.familiar(words_left)[at]))

    def _second_guess(self, row: Row, familiar: bool) -> Strategy | None:
        if self.game.is_weighted:  # No step counts nodes, so one position comes out as it does among all.
            if row.guess not in self._leading:
                self._leading[row.guess] = self.search.leads(self.game.lists.index[row.guess])
            steps = FIRST_PASS.steps + (STANDARD.weighted if self._leading[row.guess] else ())
            return replace(self, familiar=familiar).live([row], Budget(steps))
        searched = self._opener_results(row.guess)
        at = np.flatnonzero(searched.positions.last_colorings == encode(row.coloring))
        substitute = searched.substitutes[np.flatnonzero(searched.substituted == at[0])]
        return strategy_after(self.game, searched.positions[at], substitute or searched.results[at])

    def live(self, rows: Sequence[Row], budget: Budget = LIVE) -> Strategy | None:
        """From a search of this one position."""
        whole, words = self.game, words_that_fit(self.game.lists.answers.words, rows)
        allowed = whole.familiar(words) if self.familiar and not whole.is_weighted else None
        most_words = _MOST_LIVE_CELLS // len(whole.lists.guesses) if whole.is_weighted else MOST_LIVE_WORDS
        if len(words) > most_words or (allowed is not None and not allowed[whole.indexes(words)].all()):
            return None
        game, budget = whole.narrowed(words, allowed), budget._replace(only_familiar=self.familiar)

        def search() -> Strategy | None:
            position = position_at(tables_of(game), game.coded(rows))
            result = solve(game, position, budget)
            if not game.is_weighted and result.is_found.all() and game.avoided[result.records["guess"][0]]:
                known = Results.unknown(1).with_bounds(bounds := result.records["bound"])
                result = solve(game, position, budget._replace(is_avoiding=True), known).with_bounds(bounds)
            return strategy_after(game, position, result) if result.is_found.all() else None

        return self.runner.call("Searching", search)


def best_opener(game: Game, familiar: bool, note: Callable[[str], None]) -> str:
    """The one that a site suggests: by mean if the openers are searched, and otherwise by bits."""
    lists, by_bits = game.lists, game.openers.best_first()
    rivals = game.showable(by_bits[by_bits < lists.familiar_count] if familiar else by_bits)[:_RIVALS]
    if not are_openers_searched(game):
        return str(lists.guesses[rivals[0]])
    # In a folder of their own, these never push a build's results out of the cache.
    search = OpenerSearch(game, Runner(cache=cache_for(game, note, "reviews")))
    positions = search.positions(rivals)
    narrow = search.first_pass(positions)
    openers, totals = search.totals(positions, narrow)
    # One that can lose so far may be rescued, and otherwise ranks behind all that cannot.
    finalists = np.union1d(
        openers[np.argsort(totals, kind="stable")[:_FINALISTS]], search.best_first(positions, narrow)[:_FINALISTS]
    )
    positions, results, *_ = search.search(finalists)
    return str(lists.guesses[search.best_first(positions, results)[0]])
