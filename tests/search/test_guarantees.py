"""Strategies that keep a limit, and fixed openings, against brute force."""

from dataclasses import replace
from math import inf

import numpy as np
import pytest

from generator.atlas.compute import compute_atlas
from generator.atlas.openings import NoStrategy, solve_opening
from generator.game.coloring import Row
from generator.game.game import Game
from generator.game.modes import Mode
from generator.runtime.runner import Runner
from generator.search.budgets import Effort
from generator.words.load import WordOptions, load_word_lists
from tests import plain, plain_weights
from tests.searching import in_mode


def lowest_after(game, opening, hard, limit):
    """The lowest total of the strategies that begin with these words and always win within the limit."""

    def total(words, rows):
        if len(rows) == len(opening):
            return plain.lowest_total(game.lists.guesses, words, rows, hard, limit - len(rows))
        if len(rows) == limit:
            return inf
        guess = opening[len(rows)]
        split = plain.buckets(guess, words).items()
        return len(words) + sum(total(own, [*rows, Row(guess, coloring)]) for coloring, own in split if own != [guess])

    return total(game.lists.answers.words, [])


def small_game(seed):
    return plain.random_game(seed, guesses=22, answers=4 + seed % 12, length=3, alphabet="abcde")


@pytest.mark.quick_cases(1, 2, 4)
@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize(("length", "hard"), [(1, False), (1, True), (2, False), (3, False)])
def test_a_limit_against_brute_force(length, hard, exact):
    outcomes = set()
    for seed in range(12):
        game = small_game(seed)
        opening = game.lists.guesses[seed % 5 :][:length]
        for limit in range(1, 6):
            found = solve_opening(in_mode(game, hard), opening, print, exact, limit)
            lowest = lowest_after(game, opening, hard, limit)
            outcomes.add(lowest < inf)
            if lowest == inf:
                assert found == NoStrategy(proven=True)
                continue
            assert plain.check_strategy(found.games, game.lists.answers.words, hard) == found.total == lowest
            assert found.worst <= limit
            assert found.proven
            assert all(tuple(own[:length]) == opening[: len(own)] for own in found.games)
    assert outcomes == {True, False}


@pytest.mark.parametrize("hard", [False, True])
def test_weights_do_not_change_whether_a_limit_can_be_kept(hard):
    for seed in range(12):
        game = plain_weights.with_weights(small_game(seed), seed)
        opening = game.lists.guesses[:1]
        for limit in range(2, 6):
            found = solve_opening(in_mode(game, hard), opening, print, False, limit)
            if lowest_after(game, opening, hard, limit) == inf:
                assert found == NoStrategy(proven=True)
            else:
                plain.check_strategy(found.games, game.lists.answers.words, hard)
                assert found.worst <= limit


@pytest.mark.detail
@pytest.mark.parametrize("hard", [False, True])
def test_a_build_costs_the_guarantees_of_its_leaders(hard):
    extras = set()
    for seed in range(8):
        game = plain.random_game(seed, guesses=24, answers=8 + seed, length=2, alphabet="abcdefg")
        game, openers = Game(replace(game.lists, limit=4)), np.arange(6)
        atlas = compute_atlas(game, openers, Effort.STANDARD, Runner())
        own = atlas.modes[Mode.HARD if hard else Mode.NORMAL]
        assert sorted(own.guarantees.index) == sorted(openers)
        for opener, row in own.guarantees.iterrows():
            lowest = lowest_after(game, [game.lists.guesses[opener]], hard, 3)
            assert (row["wins"], row["proven"]) == (lowest < inf, True)
            extras.add(lowest - own.totals["total"][opener])
            if row["wins"]:
                assert own.totals["total"][opener] + row["extra_total"] == lowest
                assert row["extra_mean"] == pytest.approx(row["extra_total"] / len(game.lists.answers.words))
    assert {0, inf} <= extras


@pytest.fixture(scope="module")
def classic():
    return Game(load_word_lists(WordOptions()))


@pytest.mark.parametrize(("opener", "total"), [("crane", 7902), ("tarse", 7885)])
def test_five_guesses_on_classic(classic, opener, total):
    found = solve_opening(classic, [opener], print, False, 5)
    assert (plain.check_strategy(found.games, classic.lists.answers.words, False), found.worst) == (total, 5)


@pytest.mark.detail
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize(("opening", "total"), [("parse clint", 8302), ("crane spilt", 8312), ("stare cloud", 8524)])
def test_fixed_pairs_on_classic(classic, opening, total):
    first, second = opening.split()
    found = solve_opening(classic, [first, second], print, False)
    assert plain.check_strategy(found.games, classic.lists.answers.words, False) == total
    assert all(game[:2] == [first, second] or game == [first] for game in found.games)
