"""A strategy as the games that it plays."""

import operator
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from generator.game.bits import Array
from generator.game.coloring import Row, color
from generator.game.game import Game
from generator.search.positions import Positions
from generator.search.results import Results
from generator.search.solve import tables_of
from generator.search.steps import replay


@dataclass(frozen=True)
class Strategy:
    games: list[list[str]]
    """For each word left, the guesses that reach it, itself last."""
    proven: bool
    guesses_left: int
    weights: list[int] | None
    """The words', on a list with weights."""
    has_no_sure_win: bool = False
    """Whether it is proven that every strategy can lose."""

    @property
    def word(self) -> str:
        return self.games[0][0]

    @property
    def total(self) -> int:
        return sum(map(len, self.games))

    @property
    def mean(self) -> float:
        return self._average(map(len, self.games))

    @property
    def risk(self) -> float:
        """The chance of passing the limit."""
        return self._average(len(game) > self.guesses_left for game in self.games)

    def _average(self, values: Iterable[int]) -> float:
        weights = self.weights or [1] * len(self.games)
        return sum(map(operator.mul, values, weights)) / sum(weights)

    @property
    def worst(self) -> int:
        return max(map(len, self.games))

    @property
    def losers(self) -> list[str]:
        return [game[-1] for game in self.games if len(game) > self.guesses_left]

    @property
    def is_unbeatable(self) -> bool:
        """Whether a likeliest word is won at once and all the rest next, which nothing can beat."""
        weights = self.weights or [1] * len(self.games)
        return sum(map(operator.mul, map(len, self.games), weights)) == 2 * sum(weights) - max(weights)

    def after(self, rows: Sequence[Row]) -> "Strategy | None":
        """The part that follows these rows, or None if they do not keep to it."""
        at = [
            at
            for at, game in enumerate(self.games)
            if len(game) > len(rows)
            and all(row == (own, color(own, game[-1])) for row, own in zip(rows, game, strict=False))
        ]
        if not at:
            return None
        games, weights = (
            [self.games[own][len(rows) :] for own in at],
            self.weights and [self.weights[own] for own in at],
        )
        return replace(self, games=games, weights=weights, guesses_left=self.guesses_left - len(rows))


def _strategy(game: Game, played: Array, results: Results, guesses_left: int) -> Strategy:
    games = [[game.lists.guesses[guess] for guess in row if guess >= 0] for row in played.tolist()]
    answers = game.indexes([guesses[-1] for guesses in games])
    weights = None if game.weights is None else game.weights[answers].tolist()
    return Strategy(games, bool(results.is_proven.all()), guesses_left, weights, bool(results.has_no_sure_win.any()))


def strategy_after(game: Game, position: Positions, result: Results) -> Strategy:
    """From one position on."""
    return _strategy(game, replay(tables_of(game), position, result), result, game.limit - position.depth)


def strategy_of_opening(game: Game, words: Sequence[str], positions: Positions, results: Results) -> Strategy:
    """Whole games, from the results of the opening's open positions."""
    return _strategy(game, _games(game, game.indexes(words), positions, results), results, game.limit)


def strategy_of_opener(game: Game, positions: Positions, results: Results) -> Strategy:
    """The same from all of an opener's positions, the won one too."""
    return _strategy(game, games_of_opener(game, positions, results), results, game.limit)


def games_of_opener(game: Game, positions: Positions, results: Results) -> Array:
    at = np.flatnonzero(positions.last_colorings != game.winning_code)
    return _games(game, positions.last_guesses[:1], positions[at], results[at])


def _games(game: Game, opening: Array, positions: Positions, results: Results) -> Array:
    """[answers, turns] each answer's game, padded with -1."""
    tables = tables_of(game)
    later, turns = replay(tables, positions, results), np.arange(len(opening))
    won = np.where(turns <= turns[np.isin(opening, tables.answer_guess), None], opening, -1)
    going_on = np.hstack([np.broadcast_to(opening, (len(later), len(opening))), later])
    games = np.vstack([np.pad(won, ((0, 0), (0, later.shape[1])), constant_values=-1), going_on]).astype(np.int32)
    return games[np.argsort(games[np.arange(len(games)), (games >= 0).sum(axis=1) - 1])]
