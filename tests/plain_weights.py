"""Slow, obvious twins of the fast paths for lists with weights. `weights` is a dict by word."""

import random
from dataclasses import replace
from functools import cache
from math import inf, log2

from generator.game.coloring import Row
from generator.game.game import Game
from generator.game.modes import Mode, is_legal
from generator.words.lists import MAX_WEIGHT_SUM
from tests.plain import buckets

LOSS = 100


def with_weights(game, seed, choices=(1, 1, 1, 2, 300, 500, 700, 4000)):
    """The game with a mix of heavy and very light answers, many of them tied."""
    listed = game.lists.answers
    parts = random.Random(seed).choices(choices, k=len(listed.words))
    listed = replace(listed, weights=tuple(part * (MAX_WEIGHT_SUM // sum(parts)) for part in parts))
    return Game(replace(game.lists, answers=listed, answer_lists=(listed, *game.lists.answer_lists[1:])))


def weights_of(game):
    return dict(zip(game.lists.answers.words, game.lists.answers.weights, strict=True))


def bits(guess, words, weights):
    whole = sum(map(weights.get, words))
    chances = sorted(sum(map(weights.get, own)) / whole for own in buckets(guess, words).values())
    return sum(chance * log2(1 / chance) for chance in chances)


def cost_of(games, weights, guesses_left):
    return sum(weights[game[-1]] * (len(game) + LOSS * (len(game) > guesses_left)) for game in games)


def lowest_cost(guesses, words, weights, rows, hard, guesses_left):
    """Brute force: every legal guess at every turn, with no bound."""

    @cache
    def cost(words, legal, left):
        costs = [inf]
        for guess in legal:
            split = buckets(guess, words)
            if len(split) > 1 or guess in words:
                later = (
                    LOSS * weights[guess] * (left < 1)
                    if own == [guess]
                    else cost(tuple(own), narrowed(legal, Row(guess, coloring)), max(0, left - 1))
                    for coloring, own in split.items()
                )
                costs.append(sum(map(weights.get, words)) + sum(later))
        return min(costs)

    @cache
    def narrowed(legal, *new_rows):
        return tuple(guess for guess in legal if is_legal(guess, new_rows, Mode.HARD if hard else Mode.NORMAL))

    return cost(tuple(words), narrowed(tuple(guesses), *rows), guesses_left)
