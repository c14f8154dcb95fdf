"""An opener's sheets, from one rule to the whole table, each at least as quick as the one before.

A coloring is its index in `Series.colorings` here. In hard mode a sheet may leave some colorings to any word that fits.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from generator.atlas.sheets.conditions import Condition, coloring_in_words, conditions_for
from generator.atlas.sheets.drafts import ILLEGAL, Drafter, cheapest
from generator.atlas.sheets.second_guesses import SecondGuesses
from generator.atlas.strategy import Strategy
from generator.game.bits import Array
from generator.game.board import typed_word
from generator.game.game import Game
from generator.search.budgets import LOSS_COST
from generator.search.reach import check_searchable

SIZES = (1, 3, 5, 10)
"""Those that the site offers. They are made first, so that it need not work out the sizes between them."""

_MOST_ESTIMATES = 5_000_000
_MOST_WORDS_SORTED = 250_000_000
_WORDS_TRIED = 3
_MOST_ANSWERS_FOR_TRIALS = 4000
"""On a longer list only the word with the best estimate is played out."""


class Rule(NamedTuple):
    condition: Condition | str
    """In the whole table, a coloring."""
    word: int
    share: float
    """The chance that it is the one that applies."""
    served: list[int]
    """The colorings that it applies to, of those that have answers."""


class Sheet(NamedTuple):
    rules: list[Rule]
    choices: dict[int, int]
    """The second guess for each coloring that has answers. Where no rule applies, it is a middling word that fits."""
    weighted_total: int


class WrittenRule(NamedTuple):
    when: str
    word: str
    share: float
    colorings: list[str]


class WrittenSheet(NamedTuple):
    opener: str
    rules: list[WrittenRule]
    follow_ups: dict[str, str | None]
    """For each coloring that an answer gives, but the win. None is any word that fits."""
    unserved_share: float
    strategy: Strategy
    is_table: bool


def write_sheet(game: Game, typed: str, size: int | None, familiar: bool, note: Callable[[str], None]) -> WrittenSheet:
    """In words, as the `sheet` command gives it: at most `size` rules, or the whole table."""
    lists, opener = game.lists, typed_word(game.lists, typed)
    check_searchable(game, note, "`next` advises on one game, and")
    series = Series(game, opener, familiar)
    sheet, tiles, rules = series.sheet(size), [lists.language.upper(tile) for tile in opener], []
    for condition, word, share, served in sheet.rules:
        when = coloring_in_words(tiles, condition) if isinstance(condition, str) else condition.in_words(tiles)
        rules.append(WrittenRule(when, lists.guesses[word], share, [series.colorings[at] for at in served]))
    given = {at: lists.guesses[rule.word] for rule in sheet.rules for at in rule.served}
    follow_ups = {series.colorings[at]: given.get(at) for at in sheet.choices}
    is_table = any(isinstance(rule.condition, str) for rule in sheet.rules)
    unserved_share = series.share(sheet.choices.keys() - given.keys())
    return WrittenSheet(opener, rules, follow_ups, unserved_share, series.strategy(sheet), is_table)


class Series:
    def __init__(self, game: Game, opener: str, familiar: bool) -> None:
        self.game, self.opener, hard = game, opener, game.hard
        lists = game.lists
        self._seconds = seconds = SecondGuesses(game, lists.index[opener])
        self.colorings = seconds.colorings
        self._open = [at for at, answers in enumerate(seconds.answers) if len(answers)]
        self._weight = game.weight_of(lists.answers.words)
        self._tries = _WORDS_TRIED if len(lists.answers.words) <= _MOST_ANSWERS_FOR_TRIALS else 1

        allowed = ~game.avoided & (np.arange(len(lists.guesses)) < (lists.familiar_count if familiar else np.inf))
        allowed[lists.index[opener]] = False
        room = min(_MOST_ESTIMATES // max(1, len(self.colorings)), _MOST_WORDS_SORTED // len(lists.answers.words))
        self._words = np.flatnonzero(allowed)[:: 1 + int(allowed.sum()) // room]
        self._costs = np.zeros((len(self.colorings), len(self._words)))
        for at, row in enumerate(self._costs):
            row[:] = seconds.estimates(at, self._words)
        self._fitting = {at: seconds.by_bits(at, self._playable(seconds.answers[at], allowed)) for at in self._open}
        self._middling = {at: seconds.middle(words) for at, words in self._fitting.items()}

        unserved = np.full(len(self.colorings), 0 if hard else ILLEGAL, float)
        for at, word in self._middling.items() if hard else ():
            unserved[at] = seconds.estimates(at, np.array([word]))[0]
        self._conditions, masks = conditions_for(self.colorings, lists.length)
        self._drafter = Drafter(masks, self._costs, unserved)
        self._sheets = {0: self._sheet([])} if hard else {}

    def _playable(self, answers: Array, allowed: Array) -> Array:
        return np.sort(answers[allowed[answers]] if allowed[answers].any() else self.game.showable(answers))

    def sheet(self, size: int | None) -> Sheet:
        """Of at most `size` rules; the whole table if there is no limit, or room for it."""
        if size is None or size >= max(len(self._open), SIZES[-1] + 1):
            return self._table
        for own in sorted({*SIZES, *range(1, size + 1)}, key=lambda own: (own not in SIZES, own)):
            if own not in self._sheets and (own in SIZES or size not in SIZES):
                self._sheets[own] = self._in_order(own)
        return self._sheets[size]

    def _in_order(self, size: int) -> Sheet:
        """Estimates can mislead. A sheet whose games would put it out of order gives way to the one before it."""
        new, shorter = self._drafted(size), max((own for own in self._sheets if own < size), default=None)
        if shorter is None:
            return new
        longer = min((own for own in self._sheets if own > size), default=None)
        least = 0 if size in SIZES else self.sheet(longer).weighted_total
        return new if least <= new.weighted_total < self._sheets[shorter].weighted_total else self._sheets[shorter]

    def _drafted(self, size: int) -> Sheet:
        draft, rules = self._drafter.draft(size), []
        for place, condition in enumerate(draft.conditions):
            served = np.flatnonzero(draft.owners == place)
            own = [at for at in served.tolist() if at in self._fitting]
            word = self._best_of(own, self._words[cheapest(self._costs[served].sum(axis=0), self._tries)].tolist())
            is_otherwise = not self.game.hard and place == len(draft.conditions) - 1
            rules.append(Rule(self._conditions[0 if is_otherwise else condition], word, self.share(own), own))
        return self._sheet(rules)

    @cached_property
    def _table(self) -> Sheet:
        longest = self.sheet(SIZES[-1])
        trials = {at: [*self._promising(at), longest.choices[at]] for at in self._open}
        for loss_cost in (LOSS_COST, 0):  # The second cannot be slower than the longest sheet, whose words it tries.
            choices = {at: self._best_of([at], words, loss_cost) for at, words in trials.items()}
            rules = [Rule(self.colorings[at], word, self.share([at]), [at]) for at, word in choices.items()]
            if (table := self._sheet(rules)).weighted_total <= longest.weighted_total:
                break
        return table

    def _promising(self, at: int) -> list[int]:
        """The best word that fits may be missing from the estimates: on a huge list, or if none is familiar."""
        words = np.union1d(self._words[cheapest(self._costs[at], self._tries)], self._fitting[at][:1])
        return list(words[cheapest(self._seconds.estimates(at, words), self._tries)].tolist())

    def _best_of(self, served: Sequence[int], words: Sequence[int], loss_cost: int = LOSS_COST) -> int:
        return min(words, key=lambda word: self._seconds.cost([(at, word) for at in served], loss_cost))

    def share(self, served: Iterable[int]) -> float:
        return sum(map(self._seconds.weight, served)) / self._weight

    def _sheet(self, rules: list[Rule]) -> Sheet:
        choices = self._middling | {at: rule.word for rule in rules for at in rule.served}
        return Sheet(rules, choices, self._seconds.cost(choices.items()))

    def strategy(self, sheet: Sheet) -> Strategy:
        lists = self.game.lists
        games = [game for choice in sheet.choices.items() for game in self._seconds.games(choice)]
        games += [[lists.index[self.opener]]] if self.opener in lists.answers.words else []
        games.sort(key=lambda game: game[-1])
        weights = None if self.game.weights is None else [int(self.game.weights[game[-1]]) for game in games]
        return Strategy([[lists.guesses[word] for word in game] for game in games], False, lists.limit, weights)
