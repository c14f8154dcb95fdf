import random
from math import inf

import numpy as np
import pytest

from generator.analysis.atlas import compute_atlas
from generator.analysis.breadth import EXHAUSTIVE, STANDARD, Effort
from generator.analysis.kernels.tables import make_tables
from generator.analysis.lexicon import Lexicon
from generator.analysis.play import solve_opener
from generator.analysis.positions import positions_after
from generator.analysis.solver import Solver, is_found
from generator.game.coloring import Row, decode, words_that_fit
from generator.running.runner import Runner
from generator.words.load import WordOptions, load_word_lists
from tests import plain


def family_game(seed, length):
    """Words that differ from a stem in a letter or two, like _IGHT, so that limits bind and hard mode traps."""
    chance = random.Random(seed)
    stem, letters = "stuvwxy"[:length], "abcdefgh"
    answers = {stem[:at] + chance.choice(letters) + stem[at + 1 :] for at in chance.choices([0, 0, 0, 1], k=12)}
    others = {"".join(chance.choices(letters + stem, k=length)) for _ in range(9)} - answers
    return plain.game_of(sorted(answers), sorted(others))


TINY_GAMES = [family_game(seed, length) for seed, length in enumerate([2, 3, 3, 4, 4, 5, 7])] + [
    plain.random_game(seed, 24, 15, length, alphabet)
    for seed, (length, alphabet) in enumerate([(2, "abcdefgh"), (2, "abcdefghijkl"), (3, "abcdefghijklmno")])
]


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("guesses_left", [1, 2, 3, 4, 5])
def test_the_search_equals_brute_force(guesses_left, hard):
    over_the_limit = 0
    for game in TINY_GAMES:
        guesses, answers = game.lists.guesses, game.lists.answers.words
        tables = make_tables(game.letters, game.indexes(answers))
        positions = positions_after(tables, np.arange(len(guesses))).records
        positions = positions[np.argsort(positions["size"], kind="stable")[-6:]]
        solver = Solver(tables, hard, guesses_left, memo_bits=10)
        narrow = solver.solve(positions)
        for position, found, exact in zip(
            positions, narrow, solver.improve(positions, narrow, EXHAUSTIVE), strict=True
        ):
            rows = [Row(guesses[position["guess"]], decode(int(position["coloring"]), game.lists.length))]
            words = words_that_fit(answers, rows)
            within = plain.lowest_total(guesses, words, rows, hard, guesses_left)
            expected = within if within < inf else plain.lowest_total(guesses, words, rows, hard, inf)
            assert (exact["total"], exact["worst"] <= guesses_left, exact["proven"]) == (expected, within < inf, True)
            assert not found["proven"] or found["total"] == expected
            assert exact["lengths"].sum() == len(words)
            over_the_limit += within == inf
    assert over_the_limit or (guesses_left > 3 and not hard)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize(("length", "alphabet"), [(2, "abcdefghijklmno"), (3, "abcdefghijklm"), (6, "abc")])
def test_every_total_is_reached_by_a_real_strategy(length, alphabet, hard):
    game = plain.random_game(length, 160, 70, length, alphabet)
    guesses, answers = game.lists.guesses, game.lists.answers.words
    tables = make_tables(game.letters, game.indexes(answers))
    atlas = compute_atlas(tables, np.arange(0, len(guesses), 25), Effort.STANDARD, 4, Runner())
    searched = (atlas.hard if hard else atlas.normal).searched
    assert len(searched.strategies) > 3
    for opener, played in searched.strategies.items():
        games = [[guesses[guess] for guess in row if guess >= 0] for row in played]
        lengths = np.bincount([min(len(game), 10) for game in games], minlength=11)[1:]
        assert plain.check_strategy(games, answers, hard) == searched.totals.total[opener]
        assert max(map(len, games)) == searched.totals.worst[opener]
        assert lengths.tolist() == searched.totals.lengths[opener].tolist()


@pytest.fixture(scope="module")
def real():
    game = Lexicon(load_word_lists(WordOptions()))
    return game, make_tables(game.letters, game.indexes(game.lists.answers.words))


@pytest.mark.parametrize("hard", [False, True])
def test_results_depend_on_neither_the_memo_nor_the_order(real, hard):
    _, tables = real
    positions = positions_after(tables, np.arange(7, 14_855, 700)).records
    forgetful = Solver(tables, hard, 5, memo_bits=4).solve(positions)
    backwards = Solver(tables, hard, 5, memo_bits=22).solve(positions[::-1])
    assert forgetful.tobytes() == backwards[::-1].tobytes()


def test_a_search_out_of_nodes_proves_nothing(real):
    game, tables = real
    positions = positions_after(tables, game.indexes(["slate"])).records[:1]
    solver = Solver(tables, False, 5)
    assert not is_found(solver.solve(positions, STANDARD, nodes=10)).any()
    narrow = solver.solve(positions)
    assert solver.improve(positions, narrow, EXHAUSTIVE, nodes=50_000).tobytes() == narrow.tobytes()
    assert solver.improve(positions, narrow, EXHAUSTIVE)["proven"].all()


# Optimal totals by Alex Selby, github.com/alex1770/wordle.
@pytest.mark.parametrize(
    ("answers", "opener", "hard", "total"),
    [
        *[("classic", word, False, total) for word, total in [("tarse", 7883), ("salet", 7894), ("slate", 7899)]],
        *[("classic", word, False, total) for word, total in [("crane", 7902), ("adieu", 8346)]],
        *[("classic", word, True, total) for word, total in [("salet", 8097), ("least", 8104), ("tarse", 8123)]],
        ("classic", "adieu", True, 8564),
        ("extended", "tarse", False, 11_219),
    ],
)
def test_published_totals(answers, opener, hard, total):
    game = Lexicon(load_word_lists(WordOptions(answers=answers)))
    play, games = solve_opener(game, opener, hard, True, Runner())
    assert (play.total, play.proven, play.losers) == (total, True, [])
    assert plain.check_strategy(games, game.lists.answers.words, hard) == total
    assert play.worst == max(map(len, games)) <= 6


def test_slate_provably_can_lose_in_hard_mode(real):
    play, games = solve_opener(real[0], "slate", True, True, Runner())
    assert play.proven and play.worst > 6
    assert play.losers == [game[-1] for game in games if len(game) > 6]
