"""Two ways to find every legal guess's floor (see shortlist.py), and what those say of any part of the words.

Both set the node's `most`. No guess makes more buckets of a part than of the whole, and later guesses are among those
that are legal now, so any m of these words total at least 3m - most at any later turn.
"""

from typing import Any

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.exact import vectors
from generator.search.kernels.exact.grid import cells_of, open_rows, tiles_in
from generator.search.kernels.exact.state import SURVEYED_AT_ONCE, Position, Prover
from generator.search.kernels.exact.vectors import GROUP, TILE
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import lowest_bit, mask_at_most, mask_equal, prefetch, without_lowest_bit
from generator.search.kernels.position import list_marked
from generator.search.kernels.recall import IMPOSSIBLE
from generator.search.kernels.shortlist import NO_GUESS, trial_of

_TILES_AHEAD = 4


@inner
def pairing_work(count: int) -> int:
    """Of `compare_pairs` on one tile."""
    return count * count // 2 + 3 * count + 16


@inner
def _compare_tile(cells: Array, starts: Array, ahead: int, repeats_out: Array, crowding_out: Array) -> None:
    """A word's *mates* are the earlier words in its bucket. Count, from 1, the words with any; and all mates."""
    repeats, crowding = vectors.one_bytes(), vectors.zero_bytes()
    prefetch(cells, as_int64(starts[0]) + ahead)
    for later in range(len(starts) % 2, len(starts), 2):  # Two at a time, which halves the reading.
        one, other = vectors.load_tile(cells, starts[later]), vectors.load_tile(cells, starts[later + 1])
        prefetch(cells, as_int64(starts[later]) + ahead)
        prefetch(cells, as_int64(starts[later + 1]) + ahead)
        mates, other_mates = vectors.zero_bytes(), vectors.count_equal(vectors.zero_bytes(), one, other)
        for start in starts[:later]:
            earlier = vectors.load_tile(cells, start)
            mates = vectors.count_equal(mates, one, earlier)
            other_mates = vectors.count_equal(other_mates, other, earlier)
        repeats = vectors.count_nonzero(vectors.count_nonzero(repeats, mates), other_mates)
        crowding = vectors.add_bytes(vectors.add_bytes(crowding, mates), other_mates)
    vectors.store(repeats_out, 0, repeats)
    vectors.store(crowding_out, 0, crowding)


@inner
def compare_pairs(prover: Prover, position: Position, node: Any) -> int:
    """Fill the turn's `repeats` and `crowding` for at most 254 words.

    If nothing beats 2n, the first guess that splits them perfectly ends it, and is returned.
    """
    cells, stride = cells_of(prover, position.grid)
    starts, legal = open_rows(prover, position)
    repeats, crowding = prover.repeats[position.turn], prover.crowding[position.turn]
    fewest, work = len(starts) + 1, pairing_work(len(starts))
    for tile in range(len(legal)):
        if legal[tile]:
            prover.run[0]["work"] += work
            first = tile * TILE
            _compare_tile(cells[tile * stride :], starts, _TILES_AHEAD * stride, repeats[first:], crowding[first:])
            fewer = mask_at_most(repeats, first, fewest - 1) & legal[tile]
            while fewer:
                column, fewer = first + lowest_bit(fewer), without_lowest_bit(fewer)
                fewest = min(fewest, as_int64(repeats[column]))
                if fewest == 1 and node["floor"] == 2 * len(starts):
                    node["most"] = len(starts)
                    return as_int64(prover.grids.guesses[position.grid, column])
    for answer in position.words:
        own = prover.grids.own_columns[position.grid, answer]
        repeats[own] -= 1
        fewest = min(fewest, as_int64(repeats[own]))
    node["most"] = len(starts) + 1 - fewest
    return NO_GUESS


@inner
def list_paired(prover: Prover, position: Position, highest_floor: int, enough: int) -> int:
    """After `compare_pairs`, list the trials up to a floor, and return their number. It stops at `enough`."""
    turn, lowest_floor, count = position.turn, 2 * len(position.words) - 1, 0
    repeats, crowding, trials = prover.repeats[turn], prover.crowding[turn], prover.trials[turn]
    legal, guesses = prover.legal[turn][: tiles_in(prover, position.grid)], prover.grids.guesses[position.grid]
    for tile in range(len(legal)):
        found = mask_at_most(repeats, tile * TILE, highest_floor - lowest_floor) & legal[tile]
        while found:
            column, found = tile * TILE + lowest_bit(found), without_lowest_bit(found)
            above = as_int64(repeats[column])
            trials[count] = trial_of(256 * above + crowding[column], lowest_floor + above, as_int64(guesses[column]))
            count += 1
            if count == enough:
                return count
    return count


@inner
def _fill_least(least: Array, guesses_left: int, peeled: int, peeled_winning: int) -> None:
    """Bounds for traps such as _IGHT, where every guess leaves most words in one bucket.

    Apart from its largest bucket a guess has at most `peeled` words, or, if it can win, `peeled_winning` and itself.
    That holds for any part of the words too. At best each peeled word takes one more guess, and the rest go on alike.
    The last guess wins one word, and each earlier one gets rid of no more than it peels.
    """
    least[0] = 0
    for size in range(1, len(least)):
        rest, rest_winning = max(0, size - peeled), max(0, size - 1 - peeled_winning)
        least[size] = size + (size - 1 - rest_winning) + least[rest_winning]
        if 0 < rest < size:
            least[size] = min(least[size], size + (size - rest) + least[rest])
        elif rest == 0:
            least[size] = min(least[size], 2 * size)
    for size in range(2 + max(0, guesses_left - 1) * max(peeled, peeled_winning + 1), len(least)):
        least[size] = IMPOSSIBLE


@inner
def first_words(earlier: Array, start: int, count: int) -> Any:
    """Of TILE words from `start`, out of `count`, the set of those that were the first with their coloring."""
    return mask_equal(earlier, start, 0) & (~np.uint64(0) >> np.uint64(max(0, start + TILE - count)))


@inner
def _count_colorings(prover: Prover, cells: Array, starts: Array, places: Array) -> None:
    """Count the buckets of four columns side by side. Cells are read first, or each would wait for a write."""
    first, second, third, fourth = cells[places[0] :], cells[places[1] :], cells[places[2] :], cells[places[3] :]
    counters, earlier = prover.counters, prover.earlier
    for at in range(len(starts)):
        codes = first[starts[at]], second[starts[at]], third[starts[at]], fourth[starts[at]]
        for column in range(SURVEYED_AT_ONCE):
            size = counters[column, codes[column]]
            earlier[column, at], counters[column, codes[column]] = size, size + 1


@inner
def survey(prover: Prover, position: Position, node: Any, has_own_grid: bool) -> int:
    """Sort the words by each legal guess. List those that tell anything as trials, and return their number.

    It also fills the turn's `least`, raises the node's `floor`, and lists the `classes` of a grid of its own.
    """
    grids, grid, count = prover.grids, position.grid, len(position.words)
    cells, stride = cells_of(prover, grid)
    starts, legal = open_rows(prover, position)
    columns, places = prover.columns[0][: list_marked(legal, prover.columns[0])], prover.columns[1]
    for at in range(len(columns) + SURVEYED_AT_ONCE):
        column = as_int64(columns[min(at, len(columns) - 1)])
        places[at] = column // TILE * stride + column % TILE
    by_size, by_coloring, trials = prover.estimates.by_size, prover.estimates.by_coloring, prover.trials[position.turn]
    written = grids.records[grid]["classes_start"]
    listed = most = peeled = peeled_winning = 0
    for at in range(len(columns)):
        if at % SURVEYED_AT_ONCE == 0:
            _count_colorings(prover, cells, starts, places[at:])
        sizes, earlier = prover.counters[at % SURVEYED_AT_ONCE], prover.earlier[at % SURVEYED_AT_ONCE]
        own_cells, codes = cells[places[at] :], grids.classes[written:] if has_own_grid else prover.splitter.codes[0:]
        wins, buckets, excess, largest = as_int64(sizes[-1]), 0, 0, 0  # The last coloring is the win.
        for start in range(0, count, TILE):
            firsts, own_starts = first_words(earlier, start, count), starts[start:]
            while firsts:
                codes[np.uint64(buckets)] = own_cells[own_starts[np.uint64(lowest_bit(firsts))]]
                buckets, firsts = buckets + 1, without_lowest_bit(firsts)
        for code in codes[:buckets]:
            excess, largest = excess + by_size[sizes[code]] * by_coloring[code], max(largest, as_int64(sizes[code]))
            sizes[code] = 0
        floor, most = 3 * count - buckets - wins, max(most, buckets + wins)
        peeled, peeled_winning = max(peeled, count - largest - wins), max(peeled_winning, (count - largest - 1) * wins)
        trials[listed] = trial_of(16 * floor + excess // 16, floor, as_int64(grids.guesses[grid, columns[at]]))
        listed += largest < count + wins
        if has_own_grid:
            for padding in range(GROUP):
                codes[buckets + padding] = len(sizes)
            grids.class_starts[grid, at], written = written, written + -(-buckets // GROUP) * GROUP
    if has_own_grid:
        grids.class_starts[grid, len(columns)] = grids.records[grid]["classes_end"] = written
    for spare in range(1, SURVEYED_AT_ONCE):  # These counted the last column again.
        for start in starts:
            prover.counters[spare, cells[places[len(columns)] + start]] = 0
    prover.run[0]["work"] += 2 * (count + GROUP) * len(columns)

    least = prover.least[position.turn][: count + 1]
    _fill_least(least, position.guesses_left, peeled, peeled_winning)
    node["most"], node["floor"], node["is_peeled"] = most, max(node["floor"], 3 * count - most, least[count]), True
    _fill_least(least, position.guesses_left - 1, peeled, peeled_winning)
    return listed
