"""The one answer to "what should I play now?". static/js/ui/precomputed.js and engine/play.js follow the same rules.

The second guess comes from the opener's strategy (see openers.py), and so do the later ones while the game keeps to
it. Any other position is searched by itself, with the steps LIVE.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from generator.atlas.strategy import Strategy, games_of_opener, strategy_of
from generator.game.coloring import Row, encode, words_that_fit
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.budgets import FIRST_STEPS, LIVE, MOST_LIVE_WORDS, STANDARD_BUDGET, Allowance
from generator.search.caching import cache_for
from generator.search.jobs import SearchJob, Workshop
from generator.search.openers import OpenerSearch, Searched
from generator.search.positions import Positions, position_at
from generator.search.reach import are_openers_searched
from generator.search.results import Results
from generator.search.solver import replay, tables_of
from generator.words.lists import AnswerList
from generator.words.popular import popular_openers

_MOST_LIVE_CELLS = 250_000_000
"""With weights the search is cheap, and only its table of guesses against words sets a limit."""
_RIVALS, _FINALISTS = 400, 40
"""The best opener is sought among so many by bits, of which so many, by their narrow means, are searched in full."""


@dataclass
class Advisor:
    game: Game
    hard: bool
    familiar: bool = False
    """With weights this binds the next guess, and otherwise every guess."""
    has_edition: bool = True
    """False for a list that a site only searches in the browser: a fallback, or `current` as of another day."""
    runner: Runner = field(default_factory=Runner)
    _leading: dict[str, bool] = field(default_factory=dict)
    _searched: dict[str, tuple[Positions, Searched]] = field(default_factory=dict, init=False)

    @cached_property
    def search(self) -> OpenerSearch:
        game = self.game
        workshop = Workshop(self.runner.call("Coloring tables", lambda: tables_of(game)), memo_bits=22)
        # Where a default build does not search, finding out which openers lead would take too long, so all do.
        budget = STANDARD_BUDGET if self.has_strategies else STANDARD_BUDGET._replace(leaders=len(game.lists.guesses))
        return OpenerSearch(game, workshop, self.runner, self.hard, budget)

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

    def _opener_results(self, opener: str) -> tuple[Positions, Searched]:
        if opener not in self._searched:
            self._searched[opener] = self.search.search(self.game.indexes([opener]))
        return self._searched[opener]

    def _leads(self, opener: str) -> bool:
        if self.game.lists.index[opener] in popular_openers(self.game.lists):
            return True
        if opener not in self._leading:
            positions = self.search.positions(self.game.indexes([opener]))
            self._leading[opener] = len(self.search.leaders(positions, self.search.narrow(positions))) > 0
        return self._leading[opener]

    def opener(self, opener: str) -> Strategy:
        """Its whole strategy. Without an edition, that is the narrow step's."""
        if self.has_edition:
            positions, (results, *_) = self._opener_results(opener)
        else:
            positions = self.search.positions(self.game.indexes([opener]))
            results = self.search.narrow(positions)
        games = games_of_opener(self.search.workshop.tables, positions, results)
        return strategy_of(self.game, games, results, self.game.lists.limit)

    def after(self, rows: Sequence[Row]) -> Strategy | None:
        """The advice after one row or more, which must leave a listed word. None where the search does not reach."""
        words = words_that_fit(self.game.lists.answers.words, rows)
        is_narrowed = self.familiar and self.game.weights is None and not self.game.familiar(words).all()
        planned = None
        if self.has_strategies and not is_narrowed:
            planned = self._second_guess(rows[0], self.familiar and len(rows) == 1)
        if planned is None or len(rows) == 1:
            return planned or self.live(rows, words)
        planned = planned.after(rows[1:])
        # A strategy that can lose is the quickest overall, and a part of it may have a sure win that it passed over.
        if not planned or not self._may_advise(planned.word, words) or (planned.losers and not planned.weights):
            return self.live(rows, words)
        if planned.weights:
            return replace(planned, proven=planned.is_plain)
        if planned.proven:
            return planned
        checked = self.live(rows, words)
        return replace(planned, proven=bool(checked and checked.proven and checked.total == planned.total))

    def _may_advise(self, word: str, words_left: Sequence[str]) -> bool:
        at = self.game.lists.index[word]
        return bool(self.game.advisable(words_left)[at] and (not self.familiar or self.game.familiar(words_left)[at]))

    def _second_guess(self, row: Row, familiar: bool) -> Strategy | None:
        if self.game.weights is not None:  # No step counts nodes, so one position comes out as it does among all.
            steps = (*FIRST_STEPS, *(STANDARD_BUDGET.weighted if self._leads(row.guess) else ()))
            words = words_that_fit(self.game.lists.answers.words, [row])
            return replace(self, familiar=familiar).live([row], words, steps)
        positions, searched = self._opener_results(row.guess)
        at = np.flatnonzero(positions.last_colorings == encode(row.coloring))
        substitute = searched.substitutes[np.flatnonzero(searched.substituted == at[0])]
        result = substitute if len(substitute) else searched.results[at]
        games = replay(self.search.workshop.tables, positions[at], result)
        return strategy_of(self.game, games, result, self.game.lists.limit - 1)

    def live(self, rows: Sequence[Row], words: Sequence[str], steps: tuple[Allowance, ...] = LIVE) -> Strategy | None:
        """From a search of this one position, in which `words` are left."""
        game, is_weighted = self.game, self.game.weights is not None
        allowed = game.familiar(words) if self.familiar and not is_weighted else None
        most_words = _MOST_LIVE_CELLS // len(game.lists.guesses) if is_weighted else MOST_LIVE_WORDS
        if len(words) > most_words or (allowed is not None and not allowed[game.indexes(words)].all()):
            return None

        def search() -> Strategy | None:
            workshop, limit = Workshop(tables_of(game, words, allowed)), game.lists.limit
            position = position_at(workshop.tables, game.coded(rows))
            job = SearchJob(position, Results.unknown(1), self.hard, limit, steps, only_familiar=self.familiar)
            result = Results(*workshop.do(job))
            if not is_weighted and result.is_found.all() and game.avoided[result.records["guess"][0]]:
                known = Results.unknown(1).with_bounds(bounds := result.records["bound"])
                result = Results(*workshop.do(replace(job, known=known, is_avoiding=True))).with_bounds(bounds)
            if not result.is_found.all():
                return None
            return strategy_of(game, replay(workshop.tables, position, result), result, limit - len(rows))

        return self.runner.call("Searching", search)


def best_opener(game: Game, hard: bool, familiar: bool, note: Callable[[str], None]) -> str:
    """The one that a site suggests: by mean if the openers are searched, and otherwise by bits."""
    lists, by_bits = game.lists, game.openers.best_first()
    rivals = game.showable(by_bits[by_bits < lists.familiar_count] if familiar else by_bits)[:_RIVALS]
    if not are_openers_searched(game):
        return str(lists.guesses[rivals[0]])
    # In a folder of their own, these never push a build's results out of the cache.
    search = Advisor(game, hard, runner=Runner(cache=cache_for(lists, note, "reviews"))).search
    positions = search.positions(rivals)
    narrow = search.narrow(positions)
    openers, totals = search.totals(positions, narrow)
    # One that can lose so far may be rescued, and otherwise ranks behind all that cannot.
    finalists = np.union1d(
        openers[np.argsort(totals, kind="stable")[:_FINALISTS]], search.best_first(positions, narrow)[:_FINALISTS]
    )
    positions, searched = search.search(finalists)
    return str(lists.guesses[search.best_first(positions, searched.results)[0]])
