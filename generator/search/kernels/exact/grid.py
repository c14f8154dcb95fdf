"""Small tables of colorings, for one position and all that follows from it.

Grid 0 is the game's whole table. A later one has a row for each word of a position, and a column for each guess that
it needs: first the words themselves, in the order of the rows. Its cells lie tile by tile, a tile being TILE columns of
every row, so that what a loop reads next is near.
"""

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.exact.needless import sort_out
from generator.search.kernels.exact.state import MOST_GRIDS, Position, Prover, on_grid
from generator.search.kernels.exact.vectors import GROUP, TILE
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import count_bits
from generator.search.kernels.position import collect_clues, list_marked, unmark
from generator.search.kernels.tables import ANY_GUESS

_WORK_A_KEY = 16


@inner
def cells_of(prover: Prover, grid: int) -> tuple[Array, int]:
    """Its cells, and how far apart its tiles begin."""
    record = prover.grids.records[grid]
    if grid == 0:
        return prover.grids.whole[0:], as_int64(TILE)
    return prover.grids.cells[record["start"] :], record["rows"] * TILE


@inner
def open_rows(prover: Prover, position: Position) -> tuple[Array, Array]:
    """Where each word's row begins within a tile; and the turn's legal columns, a number a tile."""
    for at in range(len(position.words)):
        prover.starts[at] = prover.grids.row_starts[position.grid, position.words[at]]
    return prover.starts[: len(position.words)], prover.legal[position.turn][: tiles_in(prover, position.grid)]


@inner
def tiles_in(prover: Prover, grid: int) -> int:
    return -(-as_int64(prover.grids.records[grid]["columns"]) // TILE)


@inner
def mark_legal(prover: Prover, position: Position) -> int:
    """Mark the columns that obey the position's clues, and return their number."""
    legal, obeying = prover.legal[position.turn][: tiles_in(prover, position.grid)], prover.grids.obeying[position.grid]
    for at in range(len(legal)):
        legal[at] = obeying[ANY_GUESS, at]
    tiles = prover.tables.letters.tiles
    for clue in prover.clues[: collect_clues(tiles, position.last_guess, position.last_coloring, prover.clues)]:
        for at in range(len(legal)):
            legal[at] &= obeying[clue, at]
    count = 0
    for marks in legal:
        count += count_bits(marks)
    return count


@inner
def has_room(prover: Prover, position: Position, columns: int) -> bool:
    """For a grid of so many columns above the position's own."""
    grids, below, rows = prover.grids, prover.grids.records[position.grid], len(position.words)
    classes = min(rows, len(prover.splitter.sizes)) + GROUP
    return bool(
        position.grid + 1 < MOST_GRIDS
        and below["end"] + rows * -(-columns // TILE) * TILE <= len(grids.cells)
        and below["classes_end"] + classes * columns < len(grids.classes)
    )


@inner
def _choose_columns(prover: Prover, position: Position) -> tuple[int, int]:
    """List the new grid's columns, as columns of the one below. Returns how many there are, and how many are sharp."""
    columns, refined, count = prover.columns[0], prover.columns[1], len(position.words)
    legal = prover.legal[position.turn][: tiles_in(prover, position.grid)]
    for at in range(count):
        columns[at] = prover.grids.own_columns[position.grid, position.words[at]]
        unmark(legal, as_int64(columns[at]))
    listed = count + list_marked(legal, columns[count:])
    prover.run[0]["work"] += _WORK_A_KEY * listed
    sharp, blunt = sort_out(prover, position, columns[:listed], refined)
    for at in range(blunt if prover.hard else 0):
        columns[sharp + at] = refined[at]
    return sharp + blunt * prover.hard, sharp


@inner
def _mark_obeying(prover: Prover, grid: int, count: int) -> None:
    obeying, tiles = prover.grids.obeying[grid], -(-count // TILE)
    for clue in range(len(obeying)):
        for tile in range(tiles):
            obeying[clue, tile] = 0
    for column in range(count):
        mark = np.uint64(1) << np.uint64(column % TILE)
        obeying[ANY_GUESS, column // TILE] |= mark
        if prover.hard:
            for clue in prover.grids.obeyed[prover.grids.guesses[grid, column]]:
                obeying[clue, column // TILE] |= mark


@inner
def add_grid(prover: Prover, position: Position) -> int:
    """Give the position a grid of its own, from its legal columns. Those of the new grid are then marked instead."""
    grids, words, grid = prover.grids, position.words, position.grid + 1
    count, sharp = _choose_columns(prover, position)
    columns, below, record = prover.columns[0], grids.records[position.grid], grids.records[grid]
    record["rows"], record["columns"], record["sharp"], record["name"] = len(words), count, sharp, 0
    record["start"], record["end"] = below["end"], below["end"] + len(words) * -(-count // TILE) * TILE
    record["classes_start"] = below["classes_end"]
    old_cells, old_stride = cells_of(prover, position.grid)
    for at in range(count):
        grids.guesses[grid, at] = grids.guesses[position.grid, columns[at]]
        record["name"] = record["name"] * 1_000_003 + as_int64(grids.guesses[grid, at])
        columns[at] = as_int64(columns[at]) // TILE * old_stride + as_int64(columns[at]) % TILE
    cells, stride = cells_of(prover, grid)
    for row in range(len(words)):
        grids.row_starts[grid, words[row]], grids.own_columns[grid, words[row]] = row * TILE, row
        old_row = old_cells[grids.row_starts[position.grid, words[row]] :]
        for tile in range(-(-count // TILE)):
            new_row, chosen = cells[tile * stride + row * TILE :], columns[tile * TILE : min(count, (tile + 1) * TILE)]
            for at in range(len(chosen)):
                new_row[at] = old_row[chosen[at]]
            for at in range(len(chosen), TILE):
                new_row[at] = 0
    prover.run[0]["work"] += len(words) * count
    _mark_obeying(prover, grid, count)
    mark_legal(prover, on_grid(position, grid))
    return grid
