"""The scores by letters, against the plain entropy of each letter's tiles."""

import random
from collections import Counter
from math import log2

import numpy as np
import pytest

from generator.game.coloring import color
from generator.search.kernels.jit import entry
from generator.search.kernels.reference import by_reference
from generator.search.kernels.scores import LETTER_UNITS, WORST_SCORE, score_by_letters
from generator.search.kernels.tables import make_scratch
from generator.search.solve import tables_of
from tests import plain
from tests.plain_weights import with_weights


@entry
def score(tables, scratch, words):
    score_by_letters(by_reference(tables), by_reference(scratch), words)


def letter_bits(guess, letter, chances):
    by_tiles = Counter()
    for word, chance in chances.items():
        by_tiles[tuple(shade for own, shade in zip(guess, color(guess, word), strict=True) if own == letter)] += chance
    return -sum(chance * log2(chance) for chance in by_tiles.values())


@pytest.mark.parametrize("is_weighted", [False, True])
def test_a_score_is_the_letters_bits_rounded_up_however_few_guesses_are_legal(is_weighted):
    game, chance = plain.random_game(3, 300, 200, 5, "abcdefghijk"), random.Random(3)
    game = with_weights(game, 3, range(1, 5000)) if is_weighted else game
    tables, guesses = tables_of(game), game.lists.guesses
    scratch = make_scratch(tables)
    for word_count, legal_count in [(60, 300), (60, 1), (3, 20), (200, 20), (2, 300)]:
        words, legal = sorted(chance.sample(range(200), word_count)), chance.sample(range(300), legal_count)
        marks = np.isin(np.arange(len(scratch.scores)), legal)
        scratch.legal[:] = np.packbits(marks, bitorder="little").view(np.uint64)
        score(tables, scratch, np.array(words, np.uint32))
        chances = game.chances([guesses[at] for at in tables.answer_guess[words]])
        for at in legal[:20]:
            letters = set(guesses[at])
            units = LETTER_UNITS * sum(letter_bits(guesses[at], letter, chances) for letter in letters)
            assert units - 1e-3 < WORST_SCORE - int(scratch.scores[at]) < units + len(letters) + 1e-3
