"""A game small enough for brute force, with a trap in it, and short ways to prove games without the command."""

import math
from functools import cache

from generator.proofs.proofs import Proofs
from generator.proofs.proofs_file import ProofsFile
from generator.proofs.run import ProveOptions, prove_openers
from generator.search.positions import positions_after
from generator.search.solve import tables_of
from tests import plain
from tests.plain import random_words
from tests.searching import in_mode

ANSWERS = sorted({*random_words(5, 17, 4, "абвгде"), *(f"{letter}жжж" for letter in "абвгдез")})
GUESSES = sorted({*ANSWERS, *random_words(6, 10, 4, "абвгдеж")})
WORDS = ["--answers", "answers.txt", "--guesses", "guesses.txt"]


def small_game(answers=ANSWERS):
    return plain.game_of(answers, [word for word in GUESSES if word not in answers])


@cache
def brute_force(opener, hard):
    """The lowest total, and whether it can lose. Only a coloring that cannot be won in time goes without the limit."""
    total, can_lose = len(ANSWERS), False
    for coloring, words in plain.buckets(opener, ANSWERS).items():
        if words != [opener]:
            rows = [plain.Row(opener, coloring)]
            own = plain.lowest_total(GUESSES, words, rows, hard, 5)
            can_lose |= own == math.inf
            total += own if own < math.inf else plain.lowest_total(GUESSES, words, rows, hard, math.inf)
    return total, can_lose


def proven(game, path, hard=False, top=None, deadline=math.inf):
    """Figures by word."""
    figures, _ = prove_openers(in_mode(game, hard), ProveOptions(path, top, deadline, jobs=1), print)
    return figures.set_axis([game.lists.guesses[guess] for guess in figures.index])


def opened(game, path, hard=False):
    """The file's proofs, the game's tables, and every position after an opener."""
    tables = tables_of(game)
    proofs = Proofs(ProofsFile(path, game.lists).read(), in_mode(game, hard))
    return proofs, tables, positions_after(tables, game.indexes(game.lists.guesses))
