"""Fixed pairs against trying every pair."""

from collections import defaultdict
from functools import cache
from itertools import combinations
from math import log2

import numpy as np
import pytest

from generator.atlas.pair_rankings import best_pairs, rank_pairs
from generator.atlas.pairs import PairSearch
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.words.load import WordOptions, load_word_lists
from tests import plain, plain_weights


def search_of(game, jobs=None):
    return PairSearch(game, Runner(jobs))


def every_guess(game):
    return np.ones(len(game.lists.guesses), bool)


def named(lists, table):
    return [(lists.guesses[first], lists.guesses[second]) for first, second in table[["first", "second"]].to_numpy()]


def weights_of(game):
    return plain_weights.weights_of(game) if game.lists.answers.weights else dict.fromkeys(game.lists.answers.words, 1)


def buckets_after(pair, words):
    found = defaultdict(list)
    for word in words:
        found[tuple(plain.color(guess, word) for guess in pair)].append(word)
    return list(found.values())


def figures_of(pair, weights):
    buckets, whole = buckets_after(pair, weights), sum(weights.values())
    chances = [sum(map(weights.get, own)) / whole for own in buckets]
    left = sum(chance * len(own) for chance, own in zip(chances, buckets, strict=True))
    return [-sum(chance * log2(chance) for chance in chances), len(buckets), max(map(len, buckets)), left]


@cache
def lowest_later(guesses, words):
    return plain.lowest_total(guesses, words, [], False, 4)


def lowest_total(game, pair):
    answers, guesses = game.lists.answers.words, game.lists.guesses
    open_buckets = buckets_after(pair, [word for word in answers if word not in pair])
    later = sum(lowest_later(guesses, tuple(own)) for own in open_buckets)
    return 2 * len(answers) - (pair[0] in answers) + later


@pytest.mark.quick_cases(2, 3)
@pytest.mark.parametrize("is_weighted", [False, True])
@pytest.mark.parametrize(("length", "alphabet"), [(3, "abcdefghijklmnop"), (4, "abcde"), (6, "abcdefghijklmnopqrst")])
def test_the_best_pairs_against_brute_force(length, alphabet, is_weighted):
    for seed in range(2):
        game = plain.random_game(seed, guesses=90, answers=70, length=length, alphabet=alphabet)
        game = plain_weights.with_weights(game, seed) if is_weighted else game
        weights, search = weights_of(game), search_of(game)
        every = sorted((figures_of(pair, weights)[0] for pair in combinations(game.lists.guesses, 2)), reverse=True)
        table = search.table(search.best(every_guess(game), 40)[0])
        assert list(table["bits"]) == pytest.approx(every[:40], abs=1e-6)
        assert len(set(map(frozenset, named(game.lists, table)))) == 40
        expected = [figures_of(pair, weights) for pair in named(game.lists, table)]
        np.testing.assert_allclose(table[["bits", "buckets", "largest", "expected_left"]], expected, atol=1e-6)


def test_unlikely_words_still_decide_the_order_of_pairs():
    game = plain.random_game(3, guesses=120, answers=120, length=4, alphabet="abcdefghij")
    game = plain_weights.with_weights(game, 3, choices=[1] * 6 + [2000])
    weights, search = weights_of(game), search_of(game)
    assert search._likely_words
    every = sorted((figures_of(pair, weights)[0] for pair in combinations(game.lists.guesses, 2)), reverse=True)
    assert list(search.bits(search.best(every_guess(game), 40)[0])) == pytest.approx(every[:40], abs=1e-7)


def test_the_ranking_is_the_same_however_many_are_wanted_and_on_any_number_of_threads():
    game = plain.random_game(1, guesses=200, answers=12, length=4, alphabet="abcdefgh")
    few, many = (search_of(game, jobs).best(every_guess(game), count)[0] for jobs, count in [(1, 30), (2, 30_000)])
    assert few.tolist() == many[:30].tolist()
    assert len(many) == len(list(combinations(game.lists.guesses, 2)))


def test_a_ranking_that_runs_out_of_nodes_is_exact_for_its_leaders():
    game = plain.random_game(2, guesses=150, answers=120, length=4, alphabet="abcdefghij")
    search = search_of(game)
    cut, leaders = search.best(every_guess(game), 50, nodes=1)
    every = search.best(every_guess(game), 10**6)[0]
    assert cut.tolist() == every[np.isin(every["first"], game.openers.best_first()[:leaders])][:50].tolist()
    assert cut.tolist() != every[:50].tolist()


def test_the_quickest_pairs_against_brute_force():
    game = plain.random_game(3, guesses=40, answers=30, length=3, alphabet="abcdefghij")
    table = best_pairs(game, None, True, 10, False)
    answers = game.lists.answers.words
    pairs = [sorted(pair, key=lambda word: word not in answers) for pair in combinations(game.lists.guesses, 2)]
    assert list(table["total"]) == sorted(lowest_total(game, pair) for pair in pairs)[:10]
    assert list(table["total"]) == [lowest_total(game, pair) for pair in named(game.lists, table)]
    assert list(table["mean"]) == pytest.approx(list(table["total"] / len(answers)))


def test_ranks_past_the_table_are_estimated_closely():
    game = plain.random_game(4, guesses=300, answers=200, length=4, alphabet="abcdefghijklmnop")
    search = search_of(game)
    every = search.bits(search.best(every_guess(game), 10**6)[0])
    for rank, bits in rank_pairs(game, Runner(), False, 10**9).bits_by_rank.loc[500:].items():
        assert np.count_nonzero(every > bits) == pytest.approx(rank, rel=0.15)


@pytest.mark.detail
@pytest.mark.parametrize(
    ("first", "familiar", "pair", "bits"),
    [
        (None, False, ("soare", "clint"), 9.6290),
        (None, True, ("trice", "salon"), 9.5842),
        ("stare", False, ("stare", "colin"), 9.4954),
        ("stare", True, ("stare", "cling"), 9.2997),
    ],
)
def test_the_best_pairs_on_classic(first, familiar, pair, bits):
    lists = load_word_lists(WordOptions())
    table = best_pairs(Game(lists), first, False, 1, familiar)
    assert (named(lists, table), round(table["bits"][0], 4)) == ([pair], bits)


def test_a_pairs_total_on_classic():
    game = Game(load_word_lists(WordOptions()))
    search = search_of(game)
    pair = search.with_first(game.lists.index["parse"], np.array(game.lists.guesses) == "clint", 1)
    assert search.games(pair)[["total", "proven"]].to_numpy().tolist() == [[8302, True]]
