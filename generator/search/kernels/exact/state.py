"""All that one thread's exhaustive search reads and writes."""

from typing import NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.search.budgets import LONGEST_GAME
from generator.search.kernels.exact.vectors import TILE
from generator.search.kernels.jit import inner
from generator.search.kernels.shortlist import Estimates
from generator.search.kernels.split import Splitter
from generator.search.kernels.tables import Tables

TOTAL, GUESS, GUESS_NOT_AVOIDED, LIKELY_GUESS = range(4)
"""What a search aims for. The guess that comes with a TOTAL depends on who filled the memo; a GUESS does not.

The last two leave guesses out, so they are not remembered. A LIKELY_GUESS is looked for among the first few.
"""
TURNS = LONGEST_GAME + 1
MOST_GRIDS = 8
SURVEYED_AT_ONCE = 4


def _integers(*names: str) -> "np.dtype[np.void]":
    return np.dtype([(name, "i8") for name in names])


RUN = _integers("work", "allowed", "grace", "is_stopped", "facts", "is_resumed", "stamp", "claims", "wants", "pooled")
"""The `work` done, in cells of a grid read, and `allowed`, or once time is up its `grace`; the `facts` noted for a
bookmark; a `stamp` that marks fresh keys; and how many of the sieve's `claims`, `wants` and `pooled` rows are in use.
"""
GRID = _integers("start", "end", "classes_start", "classes_end", "rows", "columns", "sharp", "name")
"""Where a grid lies in `cells`, and its columns' colorings in `classes`. The first `sharp` columns refine the rest."""
NODE = _integers(
    *("slot", "check", "began", "grid", "floor", "most", "budget", "lowest", "guess", "round", "trials", "taken"),
    *("first", "unsifted", "rivals", "is_peeled", "trial", "total", "buckets", "sorted", "placed", "step", "bucket"),
)
"""The search of one position: see search.py. From `trial` on, the fields are those of the guess being tried."""
PART = _integers("coloring", "size", "last", "start", "bound", "guess", "most", "slot", "check")
"""A bucket of the guess being tried. Its `last` word links to the others, until they are placed from `start` in the
turn's `parts`. `bound` is a lower bound on its total, and the total itself once it has a `guess`.
"""
WANT = _integers("slot", "check", "size", "start", "guess", "coloring", "floor")
"""A bucket that the sieve is to measure. Its rows are in the `pool` from `start`."""
CLAIM = _integers("trial", "want", "bound")
"""A trial waits for a wanted bucket, which it counts at `bound` so far."""


class Grids(NamedTuple):
    """A stack of tables of colorings, each for fewer words and guesses than the one below: see grid.py."""

    records: Array
    whole: Array
    """The cells of grid 0, which is the game's `by_answer`."""
    cells: Array
    guesses: Array
    """[grids, G] each column's guess."""
    row_starts: Array
    """[grids, A] where each word's row begins, in the first tile."""
    own_columns: Array
    """[grids, A] each word's column."""
    obeying: Array
    """[grids, clues, G / 64] as in Tables, a bit a column."""
    obeyed: Array
    """[G, a multiple of GROUP] the clues that each guess obeys, padded with 0."""
    classes: Array
    """For each column, the colorings that it holds, padded to a multiple of GROUP with one that none holds."""
    class_starts: Array
    """[grids, G + 1]"""


class Sieve(NamedTuple):
    holders: Array
    """[A, BATCH_WORDS] the lanes whose buckets hold the word of each of the `rows`."""
    met: Array
    """[GROUP, 3**L + 1, BATCH_WORDS] the lanes that have met each coloring. Zero between uses."""
    demanding: Array
    """[clues, BATCH_WORDS] the lanes that demand each clue."""
    demands: Array
    """[PLANES, BATCH_WORDS] a tally of each lane's clues."""
    most: Array
    """[PLANES, BATCH_WORDS] a tally of the most buckets found."""
    rows: Array
    """[A] those that any lane holds."""
    codes: Array
    """[A + 1, GROUP] their cells in the columns in hand."""
    wants: Array
    want_of: Array
    """By the low bits of a memo slot, the want that may be for that bucket already."""
    pool: Array
    queue: Array
    """The wants, as a heap."""
    letter_marks: Array
    """[A] for the commonest letters, from the top, two bits that are 1 if the word has the letter."""
    claims: Array
    bounds: Array
    """[G] what each trial is known to total at least."""
    usual_most: Array
    """[A + 1] by size, the last result: a guide to what measuring a bucket will bring."""


class Keys(NamedTuple):
    """Room for telling which guesses are needless."""

    shown: Array
    """[3**L] what hard mode keeps of a coloring: its green places, and how many tiles are colored."""
    holders: Array
    """[P] the words with each letter pattern. Zero between uses."""
    kinds: Array
    of_patterns: Array
    of_columns: Array
    table: Array
    """[a power of two, 2] a key, and the first column that has it."""


class Tuning(NamedTuple):
    """Where one way of working takes over from another. No total depends on these, and the tests vary them."""

    most_paired: int = 80
    """Up to this many words, and at most 254, floors are first found by comparing pairs."""
    few_trials: int = 200
    """Fewer guesses than this are tried without a survey."""
    few_columns: int = TILE
    """So few legal guesses are surveyed where they are, with no new grid."""
    batch_price: int = TILE
    """Times a batch's rows and colorings, what it costs on one tile, in the units of `pairing_work`."""
    sifted_cells: int = 2**39
    """The trials sifted at a time, times their grid's cells. This takes about two seconds."""
    dear_work: int = 10_000_000
    """A search that took more is noted for the bookmark. This is about a hundredth of a second."""


class Prover(NamedTuple):
    tables: Tables
    splitter: Splitter
    estimates: Estimates
    tuning: Tuning
    hard: bool
    memo: Array
    run: Array
    """One RUN record."""
    is_due: Array
    """[1] set by another thread when time is up."""
    facts: Array
    """[any, 3] a memo slot's hash, its check and its entry."""
    grids: Grids
    sieve: Sieve
    keys: Keys
    nodes: Array
    """[turns] NODE records."""
    buckets: Array
    """[turns, A] PART records."""
    order: Array
    """[turns, A] their estimated excess, above their place. The node's first `sorted` are the hardest, in order."""
    counters: Array
    """[SURVEYED_AT_ONCE, 3**L] one a coloring. Zero between uses."""
    earlier: Array
    """[SURVEYED_AT_ONCE, A] what each word found in its coloring's counter."""
    trials: Array
    """[turns, G] a heap of those to try next."""
    unsifted: Array
    """[turns, G] a heap of those to come after them."""
    legal: Array
    """[turns, G / 64] the columns that may be played."""
    repeats: Array
    """[turns, G] a column's floor, less 2n - 1."""
    crowding: Array
    """[turns, G] a column's pairs of words that share a bucket, up to 255."""
    least: Array
    """[turns, A + 1] by size, what a part of the turn's words totals at least."""
    starts: Array
    """[A] the `row_starts` of the words in hand."""
    columns: Array
    """[2, G] lists of columns."""
    words: Array
    clues: Array


class Position(NamedTuple):
    words: Array
    last_guess: int
    last_coloring: int
    """With `last_guess`, the row whose clues bind the next guess. All gray in normal mode."""
    turn: int
    guesses_left: int
    grid: int
    """One with a row for each of the words, and a column for each guess that they may need."""


@inner
def on_grid(position: Position, grid: int) -> Position:
    words, guess, coloring, turn, guesses_left, _ = position
    return Position(words, guess, coloring, turn, guesses_left, grid)


@inner
def must_stop(prover: Prover) -> bool:
    """Once true it stays so. The grace is enough to get back to a bookmark and past it, however short the time."""
    run = prover.run[0]
    return bool(run["work"] > run["allowed"] or (prover.is_due[0] and run["work"] > run["grace"]))
