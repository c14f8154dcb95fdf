"""Ruling out most guesses by the floors of their buckets, hundreds of buckets at a time.

A bucket of m words totals at least 3m less the most buckets that any guess makes of it. To find that most for a batch,
each word gets a bit for every bucket that holds it. For one guess, OR-ing those bits coloring by coloring tells which
buckets meet each coloring, and adding those up counts the parts of all of them at once. That costs the same however
large the buckets are.
"""

from typing import Any

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.exact import vectors
from generator.search.kernels.exact.buckets import FEWEST_RECALLED, hardest, open_trial
from generator.search.kernels.exact.floors import pairing_work
from generator.search.kernels.exact.grid import cells_of
from generator.search.kernels.exact.memory import ANY_LIMIT, UNKNOWN, entry_of, write
from generator.search.kernels.exact.state import Position, Prover, must_stop
from generator.search.kernels.exact.vectors import BATCH, BATCH_WORDS, GROUP, MOST_TALLIED, PLANES, TILE
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import MASK_BITS, prefetch
from generator.search.kernels.position import collect_clues
from generator.search.kernels.shortlist import (
    FIELD_BITS,
    FIELD_MASK,
    NO_GUESS,
    floor_of,
    guess_of,
    make_heap,
    pop_trial,
)

_MOST_PASSES = 8
_NOTHING_TO_MEASURE = -1


@inner
def _batch_work(prover: Prover, rows: int, node: Any) -> int:
    """Of one batch on one tile."""
    return prover.tuning.batch_price * (rows + as_int64(node["most"]) + 2 * GROUP)


@inner
def _count_parts(prover: Prover, grid: int, column: int, met: Array) -> Any:
    """A tally of the buckets that the column's guess makes in each lane where it is legal, a win counting as two."""
    grids, sieve = prover.grids, prover.sieve
    parts = vectors.tally_of(vectors.load_bits(met, len(met) - 2))
    for start in range(grids.class_starts[grid, column], grids.class_starts[grid, column + 1], GROUP):
        parts = vectors.add_and_clear_rows(parts, met, grids.classes, start)
    if prover.hard:
        obeyed, clues = vectors.tally_of(vectors.no_bits()), grids.obeyed[grids.guesses[grid, column]]
        for start in range(0, len(clues), GROUP):
            obeyed = vectors.add_rows(obeyed, sieve.demanding, clues, start)
        parts = vectors.kept_where_equal(parts, obeyed, vectors.load_tally(sieve.demands))
    return parts


@inner
def _measure(prover: Prover, grid: int, rows: Array) -> None:
    """Tally in `most` the most buckets that a guess makes in each lane."""
    (cells, stride), record = cells_of(prover, grid), prover.grids.records[grid]
    holders, met, most = prover.sieve.holders, prover.sieve.met, vectors.tally_of(vectors.no_bits())
    codes = prover.sieve.codes
    for first in range(0, record["sharp"], GROUP):
        own_cells = cells[first // TILE * stride + first % TILE :]
        for at in range(len(rows)):
            vectors.store(codes, at * GROUP, vectors.load_group(own_cells, rows[at] * TILE))
        for row in rows[first % TILE // GROUP :: TILE // GROUP]:
            prefetch(own_cells, stride + row * TILE)
        # A read waits for the addresses of earlier writes, so each row's colorings are read a row ahead.
        upcoming = vectors.load_group(codes, 0)
        for at in range(len(rows)):
            own, upcoming = upcoming, vectors.load_group(codes, (at + 1) * GROUP)
            vectors.merge_by_coloring(met, own, vectors.load_bits(holders, at))
        for at in range(min(GROUP, record["columns"] - first)):
            most = vectors.larger(most, _count_parts(prover, grid, first + at, met[at]))
    for at in range(GROUP):
        _clear(met[at, :1])  # Columns past the last are all gray.
    vectors.store_tally(prover.sieve.most, most)


@inner
def _clear(bits: Array) -> None:
    for row in range(len(bits)):
        for at in range(BATCH_WORDS):
            bits[row, at] = 0


@inner
def _set_lane(bits: Array, row: int, lane: int) -> None:
    bits[row, lane // MASK_BITS] |= np.uint64(1) << np.uint64(lane % MASK_BITS)


@inner
def _fill_lanes(prover: Prover, position: Position, batch: Array) -> int:
    """List the `rows` that the batch's buckets hold, with their `holders`, and return their number."""
    sieve, count = prover.sieve, 0
    _clear(sieve.holders[: len(position.words)])
    _clear(sieve.demanding[0:])
    _clear(sieve.demands[0:])
    for lane in range(len(batch)):
        want = sieve.wants[batch[lane] & FIELD_MASK]
        for row in sieve.pool[want["start"] :][: want["size"]]:
            _set_lane(sieve.holders, as_int64(row), lane)
        clues = collect_clues(prover.tables.letters.tiles, want["guess"], want["coloring"] * prover.hard, prover.clues)
        for clue in prover.clues[:clues]:
            _set_lane(sieve.demanding, as_int64(clue), lane)
        for plane in range(PLANES):
            if clues >> plane & 1:
                _set_lane(sieve.demands, plane, lane)
    for row in range(len(position.words)):
        held = np.uint64(0)
        for at in range(BATCH_WORDS):
            held, sieve.holders[count, at] = held | sieve.holders[row, at], sieve.holders[row, at]
        sieve.rows[count], count = row, count + (held != 0)
    return count


@inner
def _measure_batch(prover: Prover, position: Position, node: Any, batch: Array) -> bool:
    """Give each want its `floor`. False if these buckets are quicker taken one by one."""
    sieve, rows, singly = prover.sieve, _fill_lanes(prover, position, batch), 0
    for queued in batch:
        singly += pairing_work(sieve.wants[queued & FIELD_MASK]["size"])
    if singly <= _batch_work(prover, rows, node):
        return False
    _measure(prover, position.grid, sieve.rows[:rows])
    prover.run[0]["work"] += _batch_work(prover, rows, node) * prover.grids.records[position.grid]["sharp"] // TILE
    for lane in range(len(batch)):
        want, most = sieve.wants[batch[lane] & FIELD_MASK], 0
        for plane in range(PLANES):
            most |= (as_int64(sieve.most[plane, lane // MASK_BITS]) >> lane % MASK_BITS & 1) << plane
        want["floor"], sieve.usual_most[want["size"]] = 3 * want["size"] - most, most
        write(prover.memo, want["slot"], want["check"], entry_of(want["floor"], NO_GUESS, ANY_LIMIT, most))
    return True


@inner
def _measure_wants(prover: Prover, position: Position, node: Any) -> bool:
    """Measure them, and raise the trials that wait. Returns whether any batch was worth it.

    Buckets that have and lack the same common letters go together, so a batch leaves many rows out.
    """
    sieve, run, any_measured = prover.sieve, prover.run[0], False
    queue = sieve.queue[: run["wants"]]
    make_heap(queue)
    for size in range(len(queue), 0, -1):
        queue[size - 1] = pop_trial(queue[:size])
    for start in range(0, len(queue), BATCH):
        if not must_stop(prover):
            any_measured |= _measure_batch(prover, position, node, queue[start : start + BATCH])
    for claim in sieve.claims[: run["claims"]]:
        sieve.bounds[claim["trial"]] += max(0, sieve.wants[claim["want"]]["floor"] - claim["bound"])
    run["wants"] = run["claims"] = run["pooled"] = 0
    return any_measured


@inner
def _want(prover: Prover, position: Position, guess: int, bucket: Any) -> int:
    """Add the bucket to the wants, unless it is there, and return its place."""
    sieve, run, slot = prover.sieve, prover.run[0], bucket["slot"] & (len(prover.sieve.want_of) - 1)
    at = as_int64(sieve.want_of[slot])
    if at < run["wants"] and sieve.wants[at]["check"] == bucket["check"]:
        return at
    at = as_int64(run["wants"])
    want, sieve.want_of[slot] = sieve.wants[at], at
    want["slot"], want["check"], want["size"], want["start"] = (
        bucket["slot"],
        bucket["check"],
        bucket["size"],
        run["pooled"],
    )
    want["guess"], want["coloring"], want["floor"] = guess, bucket["coloring"], 0
    words, rows = prover.splitter.parts[position.turn][bucket["start"] :], sieve.pool[run["pooled"] :]
    in_any, in_all = 0, -1
    for held in range(bucket["size"]):
        rows[held] = prover.grids.own_columns[position.grid, words[held]]
        in_any, in_all = in_any | sieve.letter_marks[words[held]], in_all & sieve.letter_marks[words[held]]
    sieve.queue[at] = (in_any + in_all) << FIELD_BITS | at
    run["wants"], run["pooled"] = at + 1, run["pooled"] + bucket["size"]
    return at


@inner
def _claim_buckets(prover: Prover, position: Position, node: Any, trial_at: int) -> bool:
    """Claim as many of the open trial's buckets as will likely rule it out. False if none is worth it."""
    sieve, run, hoped, claims_before = prover.sieve, prover.run[0], 0, prover.run[0]["claims"]
    for rank in range(node["buckets"]):
        if node["total"] + hoped >= node["budget"] or run["claims"] == len(sieve.claims):
            break
        bucket = prover.buckets[position.turn, hardest(prover, position, node, rank)]
        size = bucket["size"]
        if size < FEWEST_RECALLED or 2 * pairing_work(size) * BATCH < _batch_work(prover, len(position.words), node):
            break
        if bucket["most"] == UNKNOWN and bucket["guess"] == NO_GUESS and min(size + 1, node["most"]) <= MOST_TALLIED:
            claim, run["claims"] = sieve.claims[run["claims"]], run["claims"] + 1
            claim["want"] = _want(prover, position, guess_of(node["trial"]), bucket)
            claim["trial"], claim["bound"] = trial_at, bucket["bound"]
            hoped += max(0, 3 * size - sieve.usual_most[size] - bucket["bound"])
    return bool(run["claims"] > claims_before)


@inner
def _visit(prover: Prover, position: Position, node: Any, at: int) -> int:
    """A bound on the trial's total, or _NOTHING_TO_MEASURE if it is under the budget and the sieve cannot raise it."""
    open_trial(prover, position, node, prover.trials[position.turn, at])
    is_open = node["total"] < node["budget"]
    return as_int64(
        _NOTHING_TO_MEASURE if is_open and not _claim_buckets(prover, position, node, at) else node["total"]
    )


@inner
def sift(prover: Prover, position: Position, node: Any) -> None:
    """Drop the node's trials that cannot come under its budget. The position has its own grid, and was surveyed."""
    trials, sieve, run = prover.trials[position.turn], prover.sieve, prover.run[0]
    bounds, count, finished = sieve.bounds, node["trials"], 0  # The first `finished` have no bucket left to measure.
    for _ in range(_MOST_PASSES):
        for at in range(finished, count):
            if run["claims"] == len(sieve.claims) or run["pooled"] + len(position.words) > len(sieve.pool):
                _measure_wants(prover, position, node)
            bounds[at] = floor_of(trials[at])
            if bounds[at] < node["budget"] and not must_stop(prover):
                bounds[at] = _visit(prover, position, node, at)
        any_measured, kept = _measure_wants(prover, position, node), finished
        for at in range(finished, count):
            if bounds[at] < node["budget"]:
                trials[kept], kept = trials[at], kept + 1
                if bounds[at] == _NOTHING_TO_MEASURE:
                    trials[finished], trials[kept - 1], finished = trials[kept - 1], trials[finished], finished + 1
        if kept < count:
            node["lowest"] = min(node["lowest"], node["budget"])
        count = kept
        if not any_measured:
            break
    node["trials"] = count
