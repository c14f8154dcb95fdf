"""Short ways to call the search."""

from generator.game.coloring import Row, decode
from generator.game.modes import Mode
from generator.search.budgets import EXHAUSTIVE, NARROW, SAFER, WIDE
from generator.search.jobs import Workspace
from generator.search.results import Results
from generator.search.steps import Solver, make_memo

EVERY_STEP = (NARROW, SAFER, WIDE, EXHAUSTIVE)


def rows_of(game, board):
    return [Row(game.lists.guesses[guess], decode(code, game.lists.length)) for guess, code in board.tolist()]


def search(tables, positions, hard, steps=(NARROW,), limit=6, memo_bits=16, nodes=None, known=None, **options):
    solver = Solver(tables, make_memo(memo_bits), hard, limit, **options)
    results = known or Results.unknown(len(positions))
    for step in steps:
        results = solver.improve(positions, results, step, nodes)
    return results


def run_job(tables, job):
    return job.run(Workspace(tables, make_memo(16)))


def in_mode(game, hard):
    return game.in_mode(Mode.HARD if hard else Mode.NORMAL)
