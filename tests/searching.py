"""Short ways to call the search."""

from generator.game.coloring import Row, decode
from generator.search.budgets import EXHAUSTIVE, NARROW, SAFER, WIDE
from generator.search.results import Results
from generator.search.solver import Solver, make_memo

EVERY_STEP = (NARROW, SAFER, WIDE, EXHAUSTIVE)


def rows_of(game, board):
    return [Row(game.lists.guesses[guess], decode(code, game.lists.length)) for guess, code in board.tolist()]


def search(tables, positions, hard, steps=(NARROW,), limit=6, memo_bits=16, nodes=None, known=None, **options):
    solver = Solver(tables, make_memo(memo_bits), hard, limit, **options)
    results = known or Results.unknown(len(positions))
    for step in steps:
        results = solver.improve(positions, results, step, nodes)
    return results
