"""Slow, obvious twins of the fast paths, built on the plain rules alone."""

import random
from collections import defaultdict
from functools import cache
from math import inf, log2, prod

from generator.game.coloring import Row, color
from generator.game.game import Game
from generator.game.modes import Mode, is_legal
from generator.words.lists import AnswerList, WordLists

color = cache(color)


def random_words(seed, count, length, alphabet):
    """Up to `count` distinct words. A small alphabet gives many repeated letters, ties and traps."""
    chance = random.Random(seed)
    return sorted({"".join(chance.choices(alphabet, k=length)) for _ in range(count)})


def game_of(answers, other_guesses=()):
    guesses = (*answers, *other_guesses)
    listed = AnswerList("answers", tuple(answers))
    wider = (AnswerList("guesses", guesses),) if other_guesses else ()
    return Game(WordLists(guesses, len(answers), listed, (listed, *wider)))


def random_game(seed, guesses, answers, length, alphabet):
    words = random_words(seed, guesses, length, alphabet)
    chosen = set(random.Random(seed).sample(words, min(answers, len(words))))
    return game_of(sorted(chosen), [word for word in words if word not in chosen])


def buckets(guess, words):
    found = defaultdict(list)
    for word in words:
        found[color(guess, word)].append(word)
    return found


def bits(guess, words):
    return sum(len(own) / len(words) * log2(len(words) / len(own)) for own in buckets(guess, words).values())


def by_bits(guesses, words):
    """Best first. Entropy falls as the product of size ** size rises, and that product is an exact integer."""

    def key(guess):
        sizes = [len(own) for own in buckets(guess, words).values()]
        return prod(size**size for size in sizes), guess not in words, max(sizes)

    return sorted(guesses, key=key)


def lowest_total(guesses, words, rows, hard, guesses_left):
    """Brute force: every legal guess at every turn, with no bound. `guesses_left` may be inf."""

    @cache
    def total(words, legal, left):
        if left == 0:
            return inf
        totals = [inf]
        for guess in legal:
            split = buckets(guess, words)
            if len(split) > 1 or guess in words:
                later = (
                    total(tuple(own), narrowed(legal, Row(guess, coloring)), left - 1)
                    for coloring, own in split.items()
                    if own != [guess]
                )
                totals.append(len(words) + sum(later))
        return min(totals)

    @cache
    def narrowed(legal, *new_rows):
        return tuple(guess for guess in legal if is_legal(guess, new_rows, Mode.HARD if hard else Mode.NORMAL))

    return total(tuple(words), narrowed(tuple(guesses), *rows), guesses_left)


def total_after(guesses, words, rows, guess, hard, guesses_left):
    """The lowest total of the strategies that begin with this guess."""
    return len(words) + sum(
        lowest_total(guesses, own, [*rows, Row(guess, coloring)], hard, guesses_left - 1)
        for coloring, own in buckets(guess, words).items()
        if own != [guess]
    )


def check_strategy(games, answers, hard):
    """Every answer is reached, legally, by guesses that depend on the colors seen alone. Returns the total."""
    assert sorted(game[-1] for game in games) == sorted(answers)
    chosen = {}
    for game in games:
        assert game[-1] not in game[:-1]
        rows = ()
        for guess in game:
            assert chosen.setdefault(rows, guess) == guess
            assert is_legal(guess, rows, Mode.HARD if hard else Mode.NORMAL)
            rows += (Row(guess, color(guess, game[-1])),)
    return sum(map(len, games))
