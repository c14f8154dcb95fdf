import random

import numpy as np
import pytest

from generator.analysis.atlas import compute_atlas, most_bits
from generator.analysis.bits import bits_of
from generator.analysis.breadth import Effort
from generator.analysis.kernels.tables import make_tables
from generator.analysis.lexicon import Lexicon
from generator.analysis.positions import distinct, positions_after
from generator.game.coloring import Row, decode, words_that_fit
from generator.game.modes import Mode, is_legal
from generator.pages.rankings import rankings_of
from generator.running.runner import Runner
from generator.words.load import WordOptions, load_word_lists
from tests import plain


def row_of(game, position):
    return Row(game.lists.guesses[position["guess"]], decode(int(position["coloring"]), game.lists.length))


@pytest.fixture(scope="module")
def real():
    game = Lexicon(load_word_lists(WordOptions()))
    return game, make_tables(game.letters, game.indexes(game.lists.answers.words))


@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
@pytest.mark.parametrize(
    ("length", "alphabet"), [(2, "abcdefghijklmnop"), (4, "abcdefghi"), (5, "abcde"), (7, "abc"), (9, "ab")]
)
def test_follow_ups_equal_brute_force(length, alphabet, mode):
    game = plain.random_game(length, 330, 220, length, alphabet)
    guesses, answers = game.lists.guesses, game.lists.answers.words
    tables = make_tables(game.letters, game.indexes(answers))
    atlas = compute_atlas(tables, np.arange(len(guesses)), Effort.QUICK, 6, Runner())
    results, records = atlas.hard if mode is Mode.HARD else atlas.normal, atlas.positions.records
    largest = np.argsort(records["size"])[-12:].tolist()
    for at in largest + random.Random(1).sample(range(len(records)), 60):
        rows = [row_of(game, records[at])]
        words, found = words_that_fit(answers, rows), results.most_bits[results.index[at]]
        best = plain.by_bits([guess for guess in guesses if is_legal(guess, rows, mode)], words)[0]
        sizes = [len(own) for own in plain.buckets(best, words).values()]
        assert (guesses[found["guess"]], found["buckets"], found["largest"]) == (best, len(sizes), max(sizes))
        assert bits_of(found["spread"], len(words)) == pytest.approx(plain.bits(best, words), abs=1e-8)


@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
def test_the_bounds_lose_nothing_on_the_real_lists(real, mode):
    game, tables = real
    chance = random.Random(2)
    records = positions_after(tables, np.array(sorted(chance.sample(range(14_855), 40)))).records
    positions = records[chance.choices(range(len(records)), np.sqrt(records["size"]), k=60)]
    for position, found in zip(positions, most_bits(tables, positions, mode is Mode.HARD), strict=True):
        rows = [row_of(game, position)]
        order = game.figures(words_that_fit(game.lists.answers.words, rows)).best_first()
        assert found["guess"] == next(guess for guess in order if is_legal(game.lists.guesses[guess], rows, mode))


def test_the_real_positions(real):
    _, tables = real
    records = positions_after(tables, np.arange(14_855)).records
    assert (len(records), len(distinct(tables, records, hard=False).records)) == (1_272_768, 542_408)


def test_two_step_bits(real):
    game, tables = real
    figures = game.figures(game.lists.answers.words)
    rankings = rankings_of(figures, 2309, compute_atlas(tables, figures.best_first()[:150], Effort.QUICK, 6, Runner()))
    best = np.argsort(rankings.ranks["two_step_bits"])[:3]
    found = [(game.lists.guesses[guess], round(rankings.columns["two_step_bits"][guess], 4)) for guess in best]
    assert found == [("tarse", 10.0558), ("slate", 10.0394), ("slane", 10.0373)]


def test_a_follow_up_need_not_be_able_to_win():
    game = plain.game_of(["shard", "share", "shark", "sharp"], ["mucky", "pedal", "shaft"])
    tables = make_tables(game.letters, np.arange(4))
    [found] = most_bits(tables, positions_after(tables, np.array([6])).records, hard=False)
    assert (game.lists.guesses[found["guess"]], found["buckets"]) == ("pedal", 4)
