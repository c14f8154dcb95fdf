import random
from dataclasses import replace
from math import log2

import numpy as np
import pytest

from generator.atlas.advisor import Advisor
from generator.atlas.review_bits import review_game
from generator.game.bits import WEIGHT_ONE, bits_of, weight_log_weight
from generator.game.coloring import Row, color, words_that_fit
from generator.game.game import Game
from generator.game.modes import Mode
from generator.search.budgets import NARROW, WIDE
from generator.search.jobs import MostBitsJob
from generator.search.kernels.most_bits import MOST_BITS
from generator.search.positions import position_at, positions_after
from generator.search.solve import tables_of
from generator.search.steps import replay
from generator.words.load import WordOptions, load_word_lists
from tests import plain, plain_weights
from tests.plain_weights import weights_of, with_weights
from tests.search.test_search import TINY_GAMES, largest_positions
from tests.searching import EVERY_STEP, rows_of, run_job, search


@pytest.fixture(scope="module")
def current():
    game = Game(load_word_lists(WordOptions(answers="current")))
    return game, tables_of(game)


def test_the_series_is_the_logarithm():
    weights = np.array([1, 2, 3, 2**30, 2**31 - 1, *random.Random(0).sample(range(1, 2**31), 500)])
    expected = [weight * log2(weight) * WEIGHT_ONE for weight in weights.tolist()]
    assert weight_log_weight(weights).tolist() == pytest.approx(expected, rel=1e-12, abs=0.51)


def test_one_step_figures_follow_the_weights():
    game = with_weights(plain.random_game(1, 90, 60, 4, "abcdefg"), 1)
    weights, words = weights_of(game), game.lists.answers.words[5:]
    figures, whole = game.figures(words), sum(map(weights.get, words))
    for at, guess in enumerate(game.lists.guesses):
        split = plain.buckets(guess, words).values()
        assert figures.bits[at] == pytest.approx(plain_weights.bits(guess, words, weights), abs=1e-10)
        assert figures.expected_left[at] == pytest.approx(
            sum(len(own) * sum(map(weights.get, own)) for own in split) / whole
        )
        assert (figures.buckets[at], figures.largest[at]) == (len(split), max(map(len, split)))


def test_a_review_follows_the_weights():
    game = with_weights(plain.random_game(1, 90, 60, 4, "abcdefg"), 2)
    weights, (guess, *_, answer) = weights_of(game), game.lists.answers.words
    first, last = review_game(game, [Row(guess, color(guess, answer)), Row(answer, "GGGG")])
    by_coloring = {own: sum(map(weights.get, words)) for own, words in plain.buckets(guess, weights).items()}
    whole, kept = sum(weights.values()), by_coloring[first.coloring]
    assert first.bits == pytest.approx(log2(whole / kept)) == sum(first.tile_bits_in_order)
    assert first.bits + last.bits == pytest.approx(log2(whole / weights[answer]))
    assert first.share_worse == sum(weight for weight in by_coloring.values() if weight > kept) / whole
    best = max(plain_weights.bits(other, list(weights), weights) for other in game.lists.guesses)
    assert first.skill == pytest.approx(plain_weights.bits(guess, list(weights), weights) / best)


def check_most_bits(game, tables, positions, mode, is_avoiding=False):
    job = MostBitsJob(positions, np.zeros(len(positions), MOST_BITS), mode is Mode.HARD, is_avoiding)
    [found] = run_job(tables, job)
    for board, best in zip(positions.boards, found, strict=True):
        rows = rows_of(game, board)
        words = words_that_fit(game.lists.answers.words, rows)
        figures, legal = (
            game.figures(words),
            game.in_mode(mode).legal(rows) & (game.advisable(words) if is_avoiding else True),
        )
        order = figures.best_first()
        guess = order[legal[order]][0]
        assert (best["guess"], bits_of(best["spread"], best["weight"], True)) == (guess, figures.bits[guess])


def some_positions(game, tables, count):
    positions = positions_after(tables, np.arange(0, len(game.lists.guesses), 40))
    return positions[np.array(random.Random(1).choices(range(len(positions)), np.sqrt(positions.sizes), k=count))]


@pytest.mark.quick_cases(0, -1)
@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
@pytest.mark.parametrize(("length", "alphabet"), [(2, "abcdefghijklmnopqrstuvw"), (4, "abcdefghi"), (7, "abc")])
def test_the_most_bits_equal_brute_force(length, alphabet, mode):
    game = with_weights(plain.random_game(length, 600, 400, length, alphabet), length)
    tables = tables_of(game)
    check_most_bits(game, tables, some_positions(game, tables, 80), mode)


@pytest.mark.quick_cases(0, 1)
@pytest.mark.parametrize(
    "choices", [[int(1.03**power) for power in range(500)], [10**6, 10**6 + 1], [1] * 200 + [10**8], [1, 2, 3]]
)
@pytest.mark.parametrize(("length", "alphabet"), [(5, "abcdefghijklmn"), (6, "abcdefghijkl"), (10, "abcdefghijkl")])
def test_the_most_bits_hold_for_any_weights_and_avoided_words(length, alphabet, choices):
    game = with_weights(plain.random_game(length, 900, 700, length, alphabet), length, choices)
    game = Game(replace(game.lists, avoided=frozenset(game.lists.guesses[::3])))
    tables = tables_of(game)
    check_most_bits(game, tables, some_positions(game, tables, 40), Mode.NORMAL, is_avoiding=True)
    check_most_bits(game, tables, position_at(tables, []), Mode.NORMAL)


@pytest.mark.slow
@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
def test_the_bounds_lose_nothing_on_current(current, mode):
    game, tables = current
    positions = positions_after(tables, np.arange(3, 14_855, 900))
    chosen = random.Random(2).choices(range(len(positions)), positions.sizes**0.3, k=40)
    check_most_bits(game, tables, positions[np.array(chosen)], mode)


@pytest.mark.quick_cases(5, -2)
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("guesses_left", [0, 1, 2, 3, 5])
def test_the_search_equals_brute_force(guesses_left, hard):
    for seed, game in enumerate(TINY_GAMES):
        game = with_weights(game, seed)
        tables, weights, guesses = tables_of(game), weights_of(game), game.lists.guesses
        positions = largest_positions(tables, 1, hard)
        narrow = search(tables, positions, hard, limit=guesses_left + 1)
        exact = search(tables, positions, hard, EVERY_STEP, limit=guesses_left + 1)
        assert exact.is_proven.all()
        for at, board in enumerate(positions.boards):
            rows = rows_of(game, board)
            words = words_that_fit(weights, rows)
            expected = plain_weights.lowest_cost(guesses, words, weights, rows, hard, guesses_left)
            assert narrow.records["bound"][at] <= exact.records["cost"][at] == expected
            for results in (narrow, exact):
                played = replay(tables, positions[at : at + 1], results[at : at + 1])
                games = [[guesses[guess] for guess in game if guess >= 0] for game in played]
                assert plain.check_strategy(games, words, hard) == results.records["total"][at]
                assert plain_weights.cost_of(games, weights, guesses_left) == results.records["cost"][at]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("steps", [[NARROW], [NARROW, WIDE]], ids=["narrow", "wide"])
def test_a_rare_word_is_played_only_if_it_saves_a_hundredth_of_a_guess(current, steps, hard):
    game, tables = current
    positions = positions_after(tables, game.indexes(["ghost", "adieu"]))
    positions = positions[positions.sizes < 300]
    free, bound = (search(tables, positions, hard, steps, only_familiar=only).records for only in (False, True))
    differs, weights = free["guess"] != bound["guess"], free["lengths"].sum(axis=1, dtype=int)
    assert differs.sum() > 3 and (free["guess"][differs] >= game.lists.familiar_count).all()
    assert (bound["cost"] - free["cost"] >= weights // 100)[differs].all()
    for board in positions.boards[bound["guess"] >= game.lists.familiar_count]:
        left = game.lists.showable(words_that_fit(game.lists.answers.words, rows_of(game, board)))
        assert game.indexes(left).min() >= game.lists.familiar_count


def test_no_search_plays_an_avoided_word_while_another_is_left():
    game = with_weights(plain.random_game(4, 120, 90, 3, "abcdefg"), 1)
    game = Game(replace(game.lists, avoided=frozenset(game.lists.guesses[::2])))
    tables, guesses = tables_of(game), game.lists.guesses
    positions = positions_after(tables, np.array([1]))
    games = [
        [guesses[guess] for guess in own if guess >= 0]
        for own in replay(tables, positions, search(tables, positions, False))
    ]
    for own in games:
        for turn, guess in enumerate(own):
            rows = [Row(earlier, color(earlier, own[-1])) for earlier in [guesses[1], *own[:turn]]]
            left = words_that_fit(game.lists.answers.words, rows)
            assert guess not in game.lists.avoided or game.lists.avoided.issuperset(left)


@pytest.mark.parametrize("hard", [False, True])
def test_results_depend_on_neither_the_memo_nor_the_order(current, hard):
    game, tables = current
    positions = positions_after(tables, game.indexes(["crane", "trace"]))
    positions = positions[positions.sizes < 150]
    forgetful = search(tables, positions, hard, [NARROW, WIDE], memo_bits=4)
    backwards = search(tables, positions[::-1], hard, [NARROW, WIDE], memo_bits=20)[::-1]
    assert forgetful.records.tobytes() == backwards.records.tobytes()


@pytest.mark.slow
def test_the_best_opener_wins_every_extended_word_in_time(current):
    game, _ = current
    strategy = Advisor(game).opener(game.lists.guesses[game.openers.best_first()[0]])
    assert plain.check_strategy(strategy.games, game.lists.answers.words, hard=False) == strategy.total
    assert set(game.lists.answer_lists[1].words).isdisjoint(strategy.losers) and strategy.risk < 0.001
