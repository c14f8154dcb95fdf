"""The guess that heads a shortlist, against the plain definition. A search one guess wide plays it."""

import random

import numpy as np
import pytest

from generator.game.coloring import encode, words_that_fit
from generator.game.modes import Mode, is_legal
from generator.search.budgets import MOST_PAIRED_WORDS, NARROW
from generator.search.kernels.shortlist import make_estimates
from generator.search.positions import positions_after
from generator.search.solve import tables_of
from tests import plain
from tests.searching import rows_of, search

# Many repeated letters; patterns too many for one plane; codes of two bytes; and an alphabet too large for any planes.
SHAPES = [
    (5, "abcdef"),
    (4, "abcdefghijklmnopqrstuvwxyz"),
    (5, "abcdefghijklmnopqrst"),
    (6, "abcde"),
    (3, "aaabbbc" * 99 + "".join(map(chr, range(0x4E00, 0x5600)))),
]


def plain_rank(guess, words, estimates):
    sizes = {encode(coloring): len(own) for coloring, own in plain.buckets(guess, words).items()}
    floor = 3 * len(words) - len(sizes) - (guess in words)
    if len(words) <= MOST_PAIRED_WORDS:
        return floor, sum(size * (size - 1) // 2 for size in sizes.values())
    excess = sum(estimates.by_size[size] * estimates.by_coloring[code] for code, size in sizes.items())
    return 16 * floor + excess // 16, floor


@pytest.mark.quick_cases(0, -1)
@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
@pytest.mark.parametrize(("length", "alphabet"), SHAPES, ids=range(len(SHAPES)))
def test_a_shortlist_begins_with_the_most_promising_guess(length, alphabet, mode):
    game, hard = plain.random_game(length, 1200, 700, length, alphabet), mode is Mode.HARD
    guesses, answers, tables = game.lists.guesses, game.lists.answers.words, tables_of(game)
    positions = positions_after(tables, np.arange(0, len(guesses), 20))
    few, many = (
        np.flatnonzero((positions.sizes > low) & (positions.sizes <= high)).tolist()
        for low, high in [(7, 26), (26, 255)]
    )
    positions = positions[np.array(random.Random(0).sample(few, 6) + many[:1])]
    greedy = NARROW._replace(normal=((1, len(guesses)), (1, 1)), hard=((1, len(guesses)), (1, 1)))
    estimates, listed = make_estimates(len(answers), length, hard), 0
    for board, found in zip(positions.boards, search(tables, positions, hard, [greedy], limit=99).records, strict=True):
        rows = rows_of(game, board)
        words = words_that_fit(answers, rows)
        ranks = {guess: plain_rank(guess, words, estimates) for guess in guesses if is_legal(guess, rows, mode)}
        if not any(ranks[word] == (2 * len(words), 1) for word in words):  # Such a word is played with no list.
            assert guesses[found["guess"]] == min(ranks, key=ranks.get)
            listed += 1
    assert listed > 1
