import random

import numpy as np
import pytest

from generator.atlas.compute import compute_atlas
from generator.atlas.rankings import rankings_of
from generator.game.coloring import Row, decode, words_that_fit
from generator.game.game import Game
from generator.game.modes import Mode, is_legal
from generator.runtime.runner import Runner
from generator.search.budgets import Effort
from generator.search.jobs import MostBitsJob
from generator.search.kernels.most_bits import MOST_BITS
from generator.search.kernels.tables import make_tables
from generator.search.positions import distinct, positions_after
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.searching import rows_of, run_job


def most_bits(tables, positions, hard):
    return run_job(tables, MostBitsJob(positions, np.zeros(len(positions), MOST_BITS), hard))[0]


@pytest.fixture(scope="module")
def real():
    game = Game(load_word_lists(WordOptions()))
    return game, make_tables(game.letters, game.indexes(game.lists.answers.words))


@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
@pytest.mark.parametrize(
    ("length", "alphabet"), [(2, "abcdefghijklmnop"), (4, "abcdefghi"), (5, "abcde"), (7, "abc"), (9, "ab")]
)
def test_follow_ups_equal_brute_force(length, alphabet, mode):
    game = plain.random_game(length, 330, 220, length, alphabet)
    guesses, answers = game.lists.guesses, game.lists.answers.words
    atlas = compute_atlas(game, np.arange(len(guesses)), Effort.QUICK, Runner())
    table = atlas.positions.join(atlas.modes[mode].follow_ups)
    for found in [*table.nlargest(12, "words_left").itertuples(), *table.sample(60, random_state=1).itertuples()]:
        rows = [Row(guesses[found.opener], decode(found.coloring, length))]
        words = words_that_fit(answers, rows)
        best = plain.by_bits([guess for guess in guesses if is_legal(guess, rows, mode)], words)[0]
        assert (guesses[found.most_bits], found.words_left) == (best, len(words))
        assert found.bits == pytest.approx(plain.bits(best, words), abs=1e-8)


@pytest.mark.detail
@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
def test_the_bounds_lose_nothing_on_the_real_lists(real, mode):
    game, tables = real
    chance = random.Random(2)
    positions = positions_after(tables, np.array(sorted(chance.sample(range(14_855), 40))))
    positions = positions[np.array(chance.choices(range(len(positions)), np.sqrt(positions.sizes), k=60))]
    for board, found in zip(positions.boards, most_bits(tables, positions, mode is Mode.HARD), strict=True):
        rows = rows_of(game, board)
        order = game.figures(words_that_fit(game.lists.answers.words, rows)).best_first()
        assert found["guess"] == next(guess for guess in order if is_legal(game.lists.guesses[guess], rows, mode))


def test_the_real_positions(real):
    _, tables = real
    positions = positions_after(tables, np.arange(14_855))
    assert (len(positions), len(distinct(tables, positions, hard=False).positions)) == (1_272_768, 542_408)


def test_two_step_bits(real):
    game, _ = real
    figures = game.figures(game.lists.answers.words)
    rankings = rankings_of(game.lists, figures, compute_atlas(game, figures.best_first()[:150], Effort.QUICK, Runner()))
    best = rankings.figures.loc[rankings.ranks["two_step_bits"].nsmallest(3).index]
    found = list(zip(best["word"], best["two_step_bits"].round(4), strict=True))
    assert found == [("tarse", 10.0558), ("slate", 10.0394), ("slane", 10.0373)]


def test_a_follow_up_need_not_be_able_to_win():
    game = plain.game_of(["shard", "share", "shark", "sharp"], ["mucky", "pedal", "shaft"])
    tables = make_tables(game.letters, np.arange(4))
    [found] = most_bits(tables, positions_after(tables, np.array([6])), hard=False)
    assert (game.lists.guesses[found["guess"]], found["largest"]) == ("pedal", 1)
