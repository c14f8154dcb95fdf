"""Stopping a search, and taking it up again with an empty memo.

A *fact* is a copy of a memo entry that would be dear to find again. A stopped search leaves as facts the dear positions
of the best strategies so far and, for each open node, its buckets' bounds and a *cursor*: the trial that it had
reached, with the best before that. The next search begins by writing them to its memo.
"""

from typing import Any

from generator.search.kernels.exact.buckets import FEWEST_RECALLED, UNPLACED
from generator.search.kernels.exact.memory import entry_of, name_position, packed, position_in, read
from generator.search.kernels.exact.state import Position, Prover
from generator.search.kernels.jit import inner
from generator.search.kernels.shortlist import NO_GUESS, guess_of

_ODD = 0x1F83D9ABFB41BD6B


@inner
def note_fact(prover: Prover, slot: int, check: int, entry: int) -> None:
    run, facts = prover.run[0], prover.facts
    # A search that is going on leaves room for what it must note when it stops.
    if run["facts"] < (len(facts) if run["is_stopped"] else len(facts) // 2):
        facts[run["facts"], 0], facts[run["facts"], 1], facts[run["facts"], 2] = slot, check, entry
        run["facts"] += 1


@inner
def _cursor_key(prover: Prover, position: Position, node: Any) -> tuple[int, int]:
    """A cursor is a place in one list of trials, so its key names the grid's guesses too."""
    salt = (prover.grids.records[node["grid"]]["name"] + position.guesses_left + 1) * _ODD
    return node["slot"] ^ salt, node["check"] ^ salt


@inner
def note_stop(prover: Prover, position: Position, node: Any, has_cursor: bool) -> None:
    prover.run[0]["is_stopped"] = True
    if has_cursor:
        slot, check = _cursor_key(prover, position, node)
        note_fact(prover, slot, check, packed(node["budget"], node["guess"], guess_of(node["trial"])))
    for bucket in prover.buckets[position.turn][: node["buckets"]]:
        if bucket["start"] != UNPLACED and bucket["size"] >= FEWEST_RECALLED:
            later = position_in(prover, position, position.grid, guess_of(node["trial"]), bucket)
            name_position(prover, later.words, later.last_guess, later.last_coloring, bucket)
            entry = entry_of(bucket["bound"], bucket["guess"], later.guesses_left, bucket["most"])
            note_fact(prover, bucket["slot"], bucket["check"], entry)


@inner
def skip_to_cursor(prover: Prover, position: Position, node: Any) -> bool:
    """Drop the surveyed trials that a stopped search finished, if it had at least this budget or found their best."""
    lowest, guess, next_guess = read(prover.memo, *_cursor_key(prover, position, node))
    if lowest == 0 or (guess == NO_GUESS and lowest < node["budget"]):
        return False
    if lowest < node["budget"]:
        node["budget"], node["guess"] = lowest, guess
    trials, first, kept = prover.trials[position.turn][: node["trials"]], 0, 0
    for trial in trials:
        first = trial if guess_of(trial) == next_guess else first
    for trial in trials:
        trials[kept], kept = trial, kept + (trial >= first)
    node["trials"], node["lowest"] = kept, min(node["lowest"], lowest)
    return True
