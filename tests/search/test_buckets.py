from math import log2

import numpy as np
import pytest

from generator.atlas.next_guess import by_bits
from generator.atlas.rankings import rankings_of
from generator.game.bits import ONE, n_log_n
from generator.game.coloring import encode
from generator.game.game import Game
from generator.search.kernels.tables import make_tables
from generator.words.load import WordOptions, load_word_lists
from tests import plain

SHAPES = [(2, "abcdef"), (3, "abc"), (5, "abcd"), (5, "abcdefghijklmnop"), (6, "ñßя漢😀"), (8, "012+="), (10, "abc")]


@pytest.mark.parametrize(("length", "alphabet"), SHAPES)
def test_the_table_follows_the_rules(length, alphabet):
    game = plain.random_game(length, 90, 40, length, alphabet)
    guesses, answers = game.lists.guesses, game.lists.answers.words
    tables = make_tables(game.letters, game.indexes(answers))
    expected = np.array([[encode(plain.color(guess, answer)) for answer in answers] for guess in guesses])
    assert (tables.by_guess[:, : len(answers)] == expected).all()
    assert (tables.by_answer[:, : len(guesses)] == expected.T).all()


@pytest.mark.parametrize(("length", "alphabet"), SHAPES)
def test_figures_and_their_order_follow_the_definitions(length, alphabet):
    game = plain.random_game(length + 20, 90, 25, length, alphabet)
    guesses, answers = game.lists.guesses, game.lists.answers.words
    records = by_bits(game, [])
    assert [record["word"] for record in records] == plain.by_bits(guesses, answers)
    for record in records:
        sizes = [len(own) for own in plain.buckets(record["word"], answers).values()]
        assert record == {
            "word": record["word"],
            "bits": pytest.approx(plain.bits(record["word"], answers), abs=1e-8),
            "buckets": len(sizes),
            "largest": max(sizes),
            "singletons": sizes.count(1),
            "expected_left": sum(size * size for size in sizes) / len(answers),
            "is_answer": record["word"] in answers,
        }


def test_equal_entropies_are_equal_integers():
    table = n_log_n(100_000)
    assert table[4] == 4 * table[2]
    assert table[6] + table[1] == 2 * table[3] + 3 * table[2]
    assert table[100_000] / ONE == pytest.approx(100_000 * log2(100_000), rel=1e-10)
    assert table[100_000] < 2**53


def test_ties_share_a_rank():
    game = plain.game_of(["ab", "ba", "cd"], ["ac", "ee"])
    ranks = rankings_of(game.lists, game.figures(game.lists.answers.words), None).ranks
    assert ranks["bits"].sort_index().tolist() == [1, 1, 4, 1, 5]


def test_the_real_lists():
    game = Game(load_word_lists(WordOptions()))
    figures, slate = game.figures(game.lists.answers.words), game.lists.index["slate"]
    assert (round(figures.bits[slate], 6), figures.buckets[slate], figures.largest[slate]) == (5.855819, 146, 221)
    [best] = by_bits(game, [], top=1)
    assert (best["word"], round(best["bits"], 6)) == ("tarse", 5.948975)
    assert round(game.figures(game.lists.guesses).bits[game.lists.index["tares"]], 6) == 6.159376
