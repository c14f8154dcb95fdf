"""Short ways to call the search."""

from generator.analysis.escalation import EXHAUSTIVE, NARROW, SAFER, WIDE
from generator.analysis.results import Results
from generator.analysis.solver import Solver, make_memo
from generator.game.coloring import Row, decode

EVERY_STEP = (NARROW, SAFER, WIDE, EXHAUSTIVE)


def rows_of(lexicon, board):
    return [Row(lexicon.lists.guesses[guess], decode(code, lexicon.lists.length)) for guess, code in board.tolist()]


def search(tables, positions, hard, steps=(NARROW,), limit=6, memo_bits=16, nodes=None, known=None, **options):
    solver = Solver(tables, make_memo(memo_bits), hard, limit, **options)
    results = known or Results.unknown(len(positions))
    for step in steps:
        results = solver.improve(positions, results, step, nodes)
    return results
