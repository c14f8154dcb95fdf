"""Finding the best strategies, and writing them down as moves (see ../strategies.py)."""

from generator.game.bits import Array
from generator.search.kernels.exact.memory import position_in, write
from generator.search.kernels.exact.search import lowest_total
from generator.search.kernels.exact.state import GUESS, TOTAL, Position, Prover
from generator.search.kernels.jit import as_int64, entry, inner
from generator.search.kernels.position import binding_row, collect_words
from generator.search.kernels.recall import IMPOSSIBLE
from generator.search.kernels.reference import by_reference
from generator.search.kernels.shortlist import NO_GUESS
from generator.search.kernels.split import split

NO_LIMIT = 2**62
_SURVEYS_OF_GRACE = 32


@inner
def _write_moves(prover: Prover, start: Position, first_guess: int, path: Array, moves: Array) -> int:
    """Walk the strategy, and return the number of its moves. `path` holds a guess, a bucket and their count a turn.

    Each position is searched from grid 0 with the tightest budget, so the guess is the same whoever asks.
    """
    position, guess, count = start, first_guess, 0
    while True:
        moves[count], count, turn = guess, count + 1, position.turn
        path[turn, 0], path[turn, 1] = guess, 0
        path[turn, 2] = split(prover.splitter, turn, position.words, guess, as_int64(3))
        while turn >= 0 and path[turn, 1] == path[turn, 2]:
            turn -= 1
        if turn < 0:
            return count
        parent = Position(
            start.words, start.last_guess, start.last_coloring, turn, start.guesses_left - turn, start.grid
        )
        position = position_in(prover, parent, start.grid, path[turn, 0], prover.splitter.buckets[turn, path[turn, 1]])
        path[turn, 1] += 1
        total = lowest_total(prover, position, as_int64(IMPOSSIBLE), as_int64(TOTAL))[0]
        guess = lowest_total(prover, position, total + 1, as_int64(GUESS))[1]


@entry
def find_best_strategies(
    bundle: Prover,
    boards: Array,
    budgets: Array,
    guesses_left: Array,
    aim: int,
    work: int,
    bookmark: Array,
    path: Array,
    moves: Array,
    counts: Array,
    finished: Array,
) -> None:
    """For each board, append to `moves` the best strategy under its budget, if there is one, and count those moves.

    `finished` tells where the search ended within `work`, and before the run was stopped from outside.
    """
    prover, written = by_reference(bundle), 0
    run = prover.run[0]
    for fact in bookmark:
        write(prover.memo, fact[0], fact[1], fact[2])
    for at in range(len(boards)):
        words = prover.words[: collect_words(prover.tables, boards[at], prover.words)]
        last_guess, last_coloring = binding_row(boards[at], prover.hard)
        position = Position(words, last_guess, last_coloring, as_int64(0), guesses_left[at], as_int64(0))
        run["work"], run["facts"], run["is_stopped"], run["is_resumed"] = 0, 0, False, len(bookmark) > 0
        run["allowed"], run["grace"] = work, _SURVEYS_OF_GRACE * (len(words) + 16) * len(prover.tables.by_guess)
        total, guess = lowest_total(prover, position, budgets[at], aim)
        finished[at] = not run["is_stopped"]
        if guess != NO_GUESS and total < budgets[at]:
            run["allowed"] = run["grace"] = NO_LIMIT
            counts[at] = _write_moves(prover, position, guess, path, moves[written:])
            written += counts[at]
        if prover.is_due[0]:
            break
