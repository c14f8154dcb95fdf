"""What a second guess costs after each coloring of an opener: by a quick estimate, and by playing every answer."""

from collections.abc import Iterable

import numpy as np

from generator.atlas.sheets.drafts import ILLEGAL
from generator.game.bits import Array, n_log_n, weight_log_weight
from generator.game.buckets import blocks, buckets_of
from generator.game.coloring import decode
from generator.game.game import Game
from generator.game.letters import colorings, pattern_codes
from generator.search.budgets import GROWTH, NARROW_PASS
from generator.search.positions import positions_after
from generator.search.solve import solve, tables_of
from generator.search.steps import replay

Choice = tuple[int, int]
"""A coloring's place among the opener's, and the guess played after it."""

_EQUAL_WEIGHT = 4096
_LIGHTEST_COUNTED = 512
"""An estimate leaves out the words that are this many times less likely than their coloring's likeliest."""
_HALF_EXCESS_WORDS = 24
_EXCESS = 0.5


class SecondGuesses:
    def __init__(self, game: Game, opener: int) -> None:
        lists, letters = game.lists, game.letters
        self._game, self._opener, self._tables, self._win = game, opener, tables_of(game), game.winning_code
        self._weights = np.ones(len(lists.guesses), np.int64) if game.weights is None else game.weights
        self._played: dict[Choice, tuple[int, int]] = {}

        of_guesses = colorings(letters.patterns[[opener]], pattern_codes(letters, np.arange(len(lists.guesses))))[0]
        self._codes = [code for code in np.unique(of_guesses).tolist() if code != self._win]
        self.colorings = [decode(code, lists.length) for code in self._codes]
        """All that any allowed word gives, less the win: a rule must stay legal if the answer is not on the list."""
        of_answers = of_guesses[self._tables.answer_guess]
        self._members = [np.flatnonzero(of_answers == code) for code in self._codes]
        self.answers = [self._tables.answer_guess[members] for members in self._members]
        """Each coloring's, likeliest first."""

        self._excess = np.full(self._win + 1, _EXCESS)
        for place in range(lists.length):
            self._excess *= 1 + np.array(GROWTH[game.hard])[np.arange(self._win + 1) // 3**place % 3] / lists.length

    def weight(self, at: int) -> int:
        return int(self._weights[self.answers[at]].sum())

    def by_bits(self, at: int, guesses: Array) -> Array:
        """Ascending guesses, put in order of their bits after this coloring."""
        members, spreads = self._members[at], []
        weights = None if self._game.weights is None else self._tables.weights[members]
        for block in blocks(len(guesses), len(members)):
            first, _, size, weight = buckets_of(self._tables.by_guess[np.ix_(guesses[block], members)], weights)
            terms = n_log_n(len(members))[size] if weights is None else weight_log_weight(weight)
            spreads.append(np.add.reduceat(terms, first[:-1]))
        return guesses[np.argsort(np.concatenate(spreads), kind="stable")]

    def middle(self, words: Array) -> int:
        """The word at which half of the words' weight is reached."""
        sums = np.cumsum(self._weights[words])
        return int(words[np.argmax(2 * sums >= sums[-1])])

    def estimates(self, at: int, guesses: Array) -> Array:
        """For each guess, about the weighted guesses that follow it.

        A bucket of weight m, whose likeliest word weighs x, takes at least 2m - x. The excess over that grows with
        m / x, which is its size if the words are equally likely, and with its colors, as in the search's own estimate.
        """
        costs, legal = np.full(len(guesses), ILLEGAL), np.flatnonzero(self._are_legal(at, guesses))
        costs[legal] = 0
        if not len(members := self._members[at]):
            return costs
        weights = self._weights[self.answers[at]] * (_EQUAL_WEIGHT if self._game.weights is None else 1)
        is_counted = weights * _LIGHTEST_COUNTED >= weights[0]
        table = self._tables.by_answer[members[is_counted]]
        for block in blocks(len(legal), len(table)):
            rows = np.ascontiguousarray(table[:, guesses[legal[block]]].T, np.int64)
            keyed = np.sort(rows << 32 | weights[is_counted], axis=1)
            codes, own = keyed >> 32, keyed.ravel() & 2**32 - 1
            ends = np.flatnonzero(np.diff(codes, axis=1, append=-1))
            weight, heaviest, code = np.diff(np.cumsum(own)[ends], prepend=0), own[ends], codes.ravel()[ends]
            excess = (weight - heaviest) / (weight + _HALF_EXCESS_WORDS * heaviest) * weight * self._excess[code]
            terms = (2 * weight - heaviest + np.floor(excess)) * (code != self._win)
            costs[legal[block]] = np.bincount(ends // len(table), terms)
        return costs

    def _are_legal(self, at: int, guesses: Array) -> Array:
        is_legal, tiles = np.ones(len(guesses), bool), self._game.letters.tiles
        if self._game.hard:
            shades, own, played = np.array(list(self.colorings[at])), tiles[self._opener], tiles[guesses]
            is_legal &= (played == own)[:, shades == "G"].all(axis=1)
            for letter, copies in zip(*np.unique(own[shades != "B"], return_counts=True), strict=True):
                is_legal &= (played == letter).sum(axis=1) >= copies
        return is_legal

    def cost(self, choices: Iterable[Choice], loss_cost: int = 0) -> int:
        """The weighted total of all their answers' games, plus `loss_cost` times the weight that passes the limit."""
        return sum(total + loss_cost * lost for total, lost in map(self._total_and_lost, choices))

    def _total_and_lost(self, choice: Choice) -> tuple[int, int]:
        if choice not in self._played:
            games = self.games(choice)
            lengths, weights = np.array(list(map(len, games))), self._weights[[game[-1] for game in games]]
            self._played[choice] = int(lengths @ weights), int(weights[lengths > self._game.limit].sum())
        return self._played[choice]

    def games(self, choice: Choice) -> list[list[int]]:
        """Every answer's guesses. From the third on they are those of the narrow search."""
        at, guess = choice
        positions = positions_after(self._tables, np.array([guess]), [(self._opener, self._codes[at])])
        positions = positions[positions.last_colorings != self._win]
        # In one job, since each costs a millisecond and a sheet tries thousands of choices.
        results = solve(self._game, positions, NARROW_PASS._replace(positions_a_job=len(positions))).all_found()
        later = replay(self._tables, positions, results).tolist() + [[]] * (guess in self.answers[at])
        return [[self._opener, guess, *(word for word in game if word >= 0)] for game in later]
