"""The figures of colorings/, worked out plainly for a small list whose games never come near the limit."""

from functools import cache
from math import inf, log2
from typing import NamedTuple

from generator.game.coloring import Row
from generator.game.modes import Mode, is_legal
from tests import plain


class Position(NamedTuple):
    opener: str
    coloring: str
    words: tuple
    chance: float

    @property
    def bits(self):
        return -log2(self.chance)

    @property
    def size(self):
        return len(self.words)

    @property
    def greens(self):
        return self.coloring.count("G")

    @property
    def yellows(self):
        return self.coloring.count("Y")


def mean(positions, figure):
    return sum(own.chance * figure(own) for own in positions) / sum(own.chance for own in positions)


def entropy(chances):
    return sum(-chance * log2(chance) for chance in chances if chance)


def fit(positions, figure, causes):
    """Least squares with a constant, by eliminating in the normal equations."""
    terms = [(own.chance, [1, *causes(own), figure(own)]) for own in positions]
    count = len(terms[0][1]) - 1
    rows = [[sum(chance * own[a] * own[b] for chance, own in terms) for b in range(count + 1)] for a in range(count)]
    for at in range(count):
        pivot = [value / rows[at][at] for value in rows[at]]
        rows = [[value - row[at] * own for value, own in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[-1] for row in rows]


def by_size(positions):
    """The fewest and the most words of each group, and its positions."""
    sizes = [own.size for own in positions]
    spans = [(max(2**power, min(sizes)), min(2 ** (power + 1) - 1, max(sizes))) for power in range(12)]
    groups = [(low, high, [own for own in positions if low <= own.size <= high]) for low, high in spans]
    return [group for group in groups if group[2]]


def percentile(positions, figure, share):
    whole = sum(own.chance for own in positions)
    values = sorted(set(map(figure, positions)))
    return next(at for at in values if sum(own.chance for own in positions if figure(own) <= at) >= share * whole)


class PlainGame:
    def __init__(self, lists):
        self.guesses, self.answers = lists.guesses, lists.answers.words
        self.weights = dict(zip(self.answers, lists.answers.weights or [1] * len(self.answers), strict=True))
        self.positions = [own for guess in self.guesses for own in self.positions_of(guess)]
        self._lowest = cache(self._lowest)

    def weight(self, words):
        return sum(map(self.weights.get, words))

    def positions_of(self, opener):
        buckets, whole = plain.buckets(opener, self.answers), self.weight(self.answers)
        return [Position(opener, coloring, tuple(own), self.weight(own) / whole) for coloring, own in buckets.items()]

    def bits(self, guess, words):
        return entropy(self.weight(own) / self.weight(words) for own in plain.buckets(guess, words).values())

    def tile_bits(self, opener):
        positions = self.positions_of(opener)
        return [
            entropy(sum(own.chance for own in positions if own.coloring[place] == shade) for shade in "BYG")
            for place in range(len(opener))
        ]

    def _floor(self, words):
        """The likeliest word is won at once, and all the others next."""
        return 2 * self.weight(words) - max(map(self.weights.get, words))

    def _total(self, guess, words, later):
        buckets = plain.buckets(guess, words)
        if len(buckets) == 1 and guess not in words:
            return inf
        open_buckets = ((Row(guess, coloring), tuple(own)) for coloring, own in buckets.items() if own != [guess])
        return self.weight(words) + sum(later(own, row) for row, own in open_buckets)

    def _lowest(self, words, row):
        """Over every legal guess that could still do better. `row` is None in normal mode."""
        if len(words) <= 2:
            return self._floor(words)
        legal, best = [guess for guess in self.guesses if not row or is_legal(guess, [row], Mode.HARD)], inf
        for floor, guess in sorted(
            (self._total(guess, words, lambda own, _: self._floor(own)), guess) for guess in legal
        ):
            if floor < best:
                best = min(best, self._total(guess, words, lambda own, last: self._lowest(own, row and last)))
        return best

    def needed(self, position, hard=False):
        row = Row(position.opener, position.coloring) if hard else None
        is_won = position.words == (position.opener,)
        return 0 if is_won else self._lowest(position.words, row) / self.weight(position.words)

    def cost(self, position, guess):
        total = self._total(guess, position.words, lambda own, _: self._lowest(own, None))
        return total / self.weight(position.words) - self.needed(position)
