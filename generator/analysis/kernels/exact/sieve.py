"""Ruling out most guesses by the floors of their buckets, hundreds of buckets at a time.

A bucket of m words totals at least 3m less the most buckets that any guess makes of it. To find that most for a batch,
each word gets a bit for every bucket that holds it. For one guess, OR-ing those bits coloring by coloring tells which
buckets meet each coloring, and adding those up counts the parts of all of them at once. That costs the same however
large the buckets are.
"""

from typing import Any

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.kernels.exact import vectors
from generator.analysis.kernels.exact.buckets import FEWEST_RECALLED, open_trial
from generator.analysis.kernels.exact.floors import pairing_work
from generator.analysis.kernels.exact.grid import cells_of
from generator.analysis.kernels.exact.memory import ANY_LIMIT, UNKNOWN, entry_of, must_stop, write
from generator.analysis.kernels.exact.state import COLUMNS_AT_ONCE, MOST_CLAIMS, Position, Prover
from generator.analysis.kernels.exact.vectors import BATCH, GROUP, MOST_TALLIED, PLANES, TILE
from generator.analysis.kernels.jit import as_int64, inner
from generator.analysis.kernels.lanes import MASK_BITS
from generator.analysis.kernels.position import collect_clues
from generator.analysis.kernels.shortlist import NO_GUESS, floor_of, guess_of

_MOST_PASSES = 8


@inner
def _batch_work(position: Position, node: Any) -> int:
    """Of one batch on one tile."""
    return TILE * (len(position.words) + 2 * as_int64(node["most"]) + 2 * GROUP)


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
def _measure(prover: Prover, grid: int) -> None:
    """Tally in `most` the most buckets that a guess makes in each lane."""
    (cells, stride), record = cells_of(prover, grid), prover.grids.records[grid]
    holders, met, most = prover.sieve.holders, prover.sieve.met, vectors.tally_of(vectors.no_bits())
    for first in range(0, record["sharp"], COLUMNS_AT_ONCE):
        own_cells = cells[first // TILE * stride + first % TILE :]
        for row in range(record["rows"]):
            bits = vectors.load_bits(holders, row)
            for at in range(COLUMNS_AT_ONCE):  # Side by side, or each would wait for its own last write.
                vectors.merge_bits(met[at], own_cells[np.uint64(row * TILE + at)], bits)
        for at in range(min(COLUMNS_AT_ONCE, record["columns"] - first)):
            most = vectors.larger(most, _count_parts(prover, grid, first + at, met[at]))
    met[:, 0] = 0  # Columns past the last are all gray.
    vectors.store_tally(prover.sieve.most, most)


@inner
def _set_lane(bits: Array, lane: int) -> None:
    bits[lane // MASK_BITS] |= np.uint64(1) << np.uint64(lane % MASK_BITS)


@inner
def _lane_for(prover: Prover, position: Position, guess: int, bucket: Any, known: Any) -> int:
    """Put the bucket in the batch, unless it is there."""
    sieve, run, place = prover.sieve, prover.run[0], known["slot"] & (len(prover.sieve.lane_of) - 1)
    lane = as_int64(sieve.lane_of[place])
    if lane < run["lanes"] and sieve.lanes[lane]["check"] == known["check"]:
        return lane
    lane = as_int64(run["lanes"])
    run["lanes"], sieve.lane_of[place], record = lane + 1, lane, sieve.lanes[lane]
    record["slot"], record["check"], record["size"] = known["slot"], known["check"], bucket["size"]
    for answer in prover.splitter.parts[position.turn][bucket["start"] :][: bucket["size"]]:
        _set_lane(sieve.holders[prover.grids.own_columns[position.grid, answer]], lane)
    if prover.hard:
        count = collect_clues(prover.tables.letters.tiles, guess, bucket["coloring"], prover.clues)
        for clue in prover.clues[:count]:
            _set_lane(sieve.demanding[clue], lane)
        for plane in range(PLANES):
            if count >> plane & 1:
                _set_lane(sieve.demands[plane], lane)
    return lane


@inner
def _end_batch(prover: Prover, position: Position, node: Any) -> bool:
    """Measure the batch, and raise the trials that wait for it. False if its buckets are quicker taken one by one."""
    sieve, run, singly = prover.sieve, prover.run[0], 0
    lanes = sieve.lanes[: run["lanes"]]
    for record in lanes:
        singly += pairing_work(record["size"])
    is_worth_it = singly > _batch_work(position, node)
    if is_worth_it:
        _measure(prover, position.grid)
        run["work"] += _batch_work(position, node) * prover.grids.records[position.grid]["sharp"] // TILE
        for lane in range(len(lanes)):
            record, most = lanes[lane], 0
            for plane in range(PLANES):
                most |= (as_int64(sieve.most[plane, lane // MASK_BITS]) >> lane % MASK_BITS & 1) << plane
            record["floor"], sieve.usual_most[record["size"]] = 3 * record["size"] - most, most
            write(prover.memo, record["slot"], record["check"], entry_of(record["floor"], NO_GUESS, ANY_LIMIT, most))
        for claim in sieve.claims[: run["claims"]]:
            sieve.bounds[claim["trial"]] += max(0, lanes[claim["lane"]]["floor"] - claim["bound"])
    sieve.holders[: len(position.words)], sieve.demanding[:], sieve.demands[:] = 0, 0, 0
    run["lanes"] = run["claims"] = 0
    return bool(is_worth_it)


@inner
def _claim_lanes(prover: Prover, position: Position, node: Any, trial_at: int) -> bool:
    """Put as many of the open trial's buckets in the batch as will likely rule it out. False if none is worth it."""
    sieve, run, hoped = prover.sieve, prover.run[0], node["total"]
    buckets, knowns, claims_before = prover.splitter.buckets[position.turn], prover.known[position.turn], run["claims"]
    for place in range(node["buckets"]):
        if hoped >= node["budget"] or run["lanes"] == BATCH or run["claims"] == MOST_CLAIMS:
            break
        bucket, known = buckets[knowns[place]["order"]], knowns[knowns[place]["order"]]
        size = bucket["size"]
        is_countable = min(size + 1, node["most"]) <= MOST_TALLIED
        is_dear = size >= FEWEST_RECALLED and pairing_work(size) * BATCH > _batch_work(position, node)
        if known["most"] == UNKNOWN and is_countable and is_dear:
            claim, run["claims"] = sieve.claims[run["claims"]], run["claims"] + 1
            claim["lane"] = _lane_for(prover, position, guess_of(node["trial"]), bucket, known)
            claim["trial"], claim["bound"] = trial_at, bucket["bound"]
            hoped += max(0, 3 * size - sieve.usual_most[size] - bucket["bound"])
    return bool(run["claims"] > claims_before)


@inner
def sift(prover: Prover, position: Position, node: Any) -> None:
    """Drop the node's trials that cannot come under its budget. The position has its own grid, and was surveyed."""
    trials, bounds, run = prover.trials[position.turn], prover.sieve.bounds, prover.run[0]
    count, finished = node["trials"], 0  # The first `finished` trials have no bucket left to measure.
    for _ in range(_MOST_PASSES):
        for at in range(finished, count):
            bounds[at] = floor_of(trials[at])
            if bounds[at] < node["budget"] and not must_stop(prover):
                open_trial(prover, position, node, trials[at])
                bounds[at] = node["total"]
                if node["total"] < node["budget"] and not _claim_lanes(prover, position, node, at):
                    bounds[at] = -1
                if run["lanes"] == BATCH or run["claims"] == MOST_CLAIMS:
                    _end_batch(prover, position, node)
        goes_on, kept = _end_batch(prover, position, node), finished
        for at in range(finished, count):
            if bounds[at] < node["budget"]:
                trials[kept], kept = trials[at], kept + 1
                if bounds[at] < 0:
                    trials[finished], trials[kept - 1], finished = trials[kept - 1], trials[finished], finished + 1
        if kept < count:
            node["lowest"] = min(node["lowest"], node["budget"])
        goes_on, count = goes_on or count - kept > BATCH, kept
        if not goes_on:
            break
    node["trials"] = count
