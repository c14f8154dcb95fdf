"""Branch and bound over every guess. Start reading at `lowest_total`, at the end.

A position's guesses are tried in rounds, each only if the last left any that could come under the budget:

1. With few words, every floor is found by comparing pairs, and one guess with the lowest is tried.
2. If few guesses have a floor under the budget, they are tried.
3. Otherwise the position gets a grid without its needless guesses. They are surveyed, and the likeliest are tried.
4. The sieve rules out most of the rest, and those that remain are tried.

The order depends on the position, its grid and its budget alone. The memo only rules out guesses that would fail, so
threads may share it, and it may forget.
"""

from typing import Any

from generator.analysis.kernels.exact.buckets import FEWEST_RECALLED, UNPLACED, next_bucket, open_trial, raise_bound
from generator.analysis.kernels.exact.floors import compare_pairs, list_paired, pairing_work, survey
from generator.analysis.kernels.exact.grid import add_grid, has_room, mark_legal, tiles_in
from generator.analysis.kernels.exact.memory import (
    UNKNOWN,
    entry_of,
    must_stop,
    name_position,
    note_fact,
    packed,
    position_in,
    read,
    recall,
    settle,
    write,
)
from generator.analysis.kernels.exact.sieve import sift
from generator.analysis.kernels.exact.state import Position, Prover
from generator.analysis.kernels.jit import as_int64, inner, recursive
from generator.analysis.kernels.position import is_marked, may_play_word
from generator.analysis.kernels.recall import IMPOSSIBLE
from generator.analysis.kernels.shortlist import NO_GUESS, floor_of, guess_of, make_heap, pop_trial
from generator.analysis.kernels.tables import NOT_AVOIDED

TOTAL, GUESS, GUESS_NOT_AVOIDED, LIKELY_GUESS = range(4)
"""What a search is for. The guess that comes with a TOTAL depends on who filled the memo; a GUESS does not.

A LIKELY_GUESS is looked for among the first few, so failing to find one proves nothing.
"""
_BEGUN, _LOWEST_FLOOR, _FEW, _LIKELIEST, _SIFTED = range(5)
_FIRST_TRIES = 2
_LIKELY_TRIES = 48
_CURSOR = 0x1F83D9ABFB41BD6B


@inner
def _on_grid(position: Position, grid: int) -> Position:
    words, guess, coloring, turn, guesses_left, _ = position
    return Position(words, guess, coloring, turn, guesses_left, grid)


@inner
def _cursor_key(prover: Prover, position: Position, node: Any) -> tuple[int, int]:
    """A cursor says how far down the surveyed trials a stopped search had come, so it holds for one list of guesses."""
    salt = (prover.grids.records[node["grid"]]["name"] + position.guesses_left + 1) * _CURSOR
    return node["slot"] ^ salt, node["check"] ^ salt


@inner
def _skip_to_cursor(prover: Prover, position: Position, node: Any) -> None:
    """Drop the trials that a stopped search has finished, if it had at least this budget or found their best."""
    lowest, guess, next_guess = read(prover.memo, *_cursor_key(prover, position, node))
    if lowest == 0 or (guess == NO_GUESS and lowest < node["budget"]):
        return
    if lowest < node["budget"]:
        node["budget"], node["guess"] = lowest, guess
    trials, first, kept = prover.trials[position.turn][: node["trials"]], 0, 0
    for trial in trials:
        first = trial if guess_of(trial) == next_guess else first
    for trial in trials:
        trials[kept], kept = trial, kept + (trial >= first)
    node["trials"], node["lowest"], node["taken"] = kept, min(node["lowest"], lowest), _FIRST_TRIES


@inner
def _list_all(prover: Prover, position: Position, node: Any, aim: int) -> None:
    legal = mark_legal(prover, position)
    # An avoided guess must not stand in for another that may be played.
    if legal > prover.tuning.few_columns and aim != GUESS_NOT_AVOIDED and has_room(prover, position, legal):
        node["grid"] = add_grid(prover, position)
    node["trials"] = survey(prover, _on_grid(position, node["grid"]), node, node["grid"] != position.grid)
    if prover.run[0]["is_resumed"] and aim <= GUESS:
        _skip_to_cursor(prover, position, node)
    trials, node["round"], node["trials"] = prover.trials[position.turn][: node["trials"]], _LIKELIEST, 0
    for trial in trials:
        trials[node["trials"]] = trial
        if floor_of(trial) >= node["budget"]:
            node["lowest"] = min(node["lowest"], floor_of(trial))
        else:
            node["trials"] += aim != GUESS_NOT_AVOIDED or _is_advisable(prover, position, guess_of(trial))


@inner
def _is_advisable(prover: Prover, position: Position, guess: int) -> bool:
    tables, is_word = prover.tables, False
    for answer in position.words:
        is_word |= tables.answer_guess[answer] == guess
    return (
        may_play_word(tables, as_int64(NOT_AVOIDED), position.words, guess)
        if is_word
        else is_marked(tables.obeying[NOT_AVOIDED], guess)
    )


@inner
def _is_quicker_by_pairs(prover: Prover, position: Position) -> bool:
    count, tiles = len(position.words), tiles_in(prover, position.grid)
    legal = mark_legal(prover, position)
    return bool(
        count <= prover.tuning.most_paired
        and legal > prover.tuning.few_columns
        and min(legal, tiles) * pairing_work(count) < 4 * legal * (count + 16)
    )


@inner
def _next_round(prover: Prover, position: Position, node: Any, aim: int) -> bool:
    """List its trials, or return False if there is none."""
    count, trials, is_listed = len(position.words), prover.trials[position.turn], False
    if node["round"] == _BEGUN and aim != GUESS_NOT_AVOIDED and _is_quicker_by_pairs(prover, position):
        node["guess"] = compare_pairs(prover, position, node)
        node["floor"], node["round"], is_listed = max(node["floor"], 3 * count - node["most"]), _LOWEST_FLOOR, True
        if node["guess"] != NO_GUESS:
            node["lowest"] = node["budget"] = 2 * count
        elif node["floor"] < node["budget"]:
            for trial in trials[: list_paired(prover, position, 3 * count - node["most"], prover.tuning.few_trials)]:
                trials[0] = min(trials[0], trial)
            node["trials"], node["first"] = 1, trials[0]
    elif node["round"] == _LOWEST_FLOOR:
        listed = list_paired(prover, position, min(node["budget"], 3 * count - 1) - 1, prover.tuning.few_trials)
        if listed < prover.tuning.few_trials:
            node["round"], node["trials"], is_listed = _FEW, listed, True
            node["lowest"] = min(node["lowest"], node["budget"] if node["budget"] < 3 * count - 1 else IMPOSSIBLE)
    elif node["round"] == _LIKELIEST and node["trials"] and aim != LIKELY_GUESS:
        if node["grid"] != position.grid and node["budget"] < IMPOSSIBLE:
            sift(prover, _on_grid(position, node["grid"]), node)
        node["round"], node["sifted"], is_listed = _SIFTED, node["trials"], True
    elif node["round"] != _BEGUN:
        return False
    if not is_listed:
        _list_all(prover, position, node, aim)
    make_heap(trials[: node["trials"]])
    return True


@inner
def _next_trial(prover: Prover, position: Position, node: Any, aim: int) -> bool:
    """Open the next guess that could come under the budget, or return False if there is none."""
    while node["floor"] < node["budget"]:
        tries = _LIKELY_TRIES if aim == LIKELY_GUESS else _FIRST_TRIES
        if node["trials"] == 0 or (node["round"] == _LIKELIEST and node["taken"] >= tries):
            if not _next_round(prover, position, node, aim):
                return False
            continue
        trial = pop_trial(prover.trials[position.turn][: node["trials"]])
        node["trials"], node["taken"] = node["trials"] - 1, node["taken"] + (node["round"] == _LIKELIEST)
        if node["round"] != _FEW or trial != node["first"]:
            if floor_of(trial) < node["budget"]:
                open_trial(prover, position, node, trial)
                return True
            node["lowest"] = min(node["lowest"], floor_of(trial))
    node["lowest"] = node["lowest"] if node["guess"] != NO_GUESS else node["floor"]
    return False


@inner
def _begin(prover: Prover, position: Position, node: Any, budget: int, aim: int) -> bool:
    """Set the node up. False if its `floor` and `guess` are the answer already."""
    count, left = len(position.words), position.guesses_left
    name_position(prover, position.words, position.last_guess, position.last_coloring, node)
    node["floor"], node["guess"] = settle(prover.tables, position.words, left)
    if aim == GUESS_NOT_AVOIDED and count > 1:
        node["guess"] = NO_GUESS
    if node["guess"] != NO_GUESS or node["floor"] >= budget:
        return False
    total, guess, _ = recall(prover.memo, node, count, left)
    node["floor"] = max(node["floor"], total)
    # A bookmark's guesses are taken as they are: finding them again could take as long as it first did.
    if guess != NO_GUESS and (aim == TOTAL or (aim == GUESS and prover.run[0]["is_resumed"])):
        node["guess"] = guess
        return False
    # With two guesses left, the first must split the words perfectly.
    node["budget"], node["lowest"] = min(budget, 2 * count + 1) if left == 2 else budget, IMPOSSIBLE
    node["began"], node["grid"], node["most"], node["is_peeled"] = prover.run[0]["work"], position.grid, UNKNOWN, False
    node["round"], node["trials"], node["taken"], node["sifted"] = _BEGUN, 0, 0, 0
    return bool(node["floor"] < budget)


@inner
def _finish(prover: Prover, position: Position, node: Any, aim: int) -> int:
    total = as_int64(min(IMPOSSIBLE, max(node["floor"], node["lowest"])))
    if position.guesses_left == 2 and total > 2 * len(position.words):
        total = IMPOSSIBLE
    if aim <= GUESS:
        entry = entry_of(total, node["guess"], position.guesses_left, node["most"])
        write(prover.memo, node["slot"], node["check"], entry)
        if prover.run[0]["work"] - node["began"] > prover.tuning.dear_work:
            note_fact(prover, node["slot"], node["check"], entry)
    return total


@inner
def _leave_bookmark(prover: Prover, position: Position, node: Any, aim: int) -> None:
    """Note where the search of this node stopped, and what it knows of the open trial's buckets."""
    prover.run[0]["is_stopped"] = True
    if node["round"] >= _LIKELIEST and aim <= GUESS:
        slot, check = _cursor_key(prover, position, node)
        note_fact(prover, slot, check, packed(node["budget"], node["guess"], guess_of(node["trial"])))
    for bucket in prover.buckets[position.turn][: node["buckets"]]:
        if bucket["start"] != UNPLACED and bucket["size"] >= FEWEST_RECALLED:
            later = position_in(prover, position, position.grid, guess_of(node["trial"]), bucket)
            name_position(prover, later.words, later.last_guess, later.last_coloring, bucket)
            entry = entry_of(bucket["bound"], bucket["guess"], later.guesses_left, bucket["most"])
            note_fact(prover, bucket["slot"], bucket["check"], entry)


@recursive
def lowest_total(prover: Prover, position: Position, budget: int, aim: int) -> tuple[int, int]:
    """The position's total and its guess, or, only if the total is not under `budget`, a lower bound and NO_GUESS.

    Once the run `is_stopped`, the result is meaningless and is not remembered.
    """
    node, run = prover.nodes[position.turn], prover.run[0]
    if not _begin(prover, position, node, budget, aim):
        return node["floor"], node["guess"]
    while _next_trial(prover, position, node, aim):
        guess, facts_before = guess_of(node["trial"]), run["facts"]
        while not must_stop(prover):
            at, own_budget = next_bucket(prover, position, node)
            if at < 0:
                break
            bucket = prover.buckets[position.turn, at]
            later = position_in(prover, position, node["grid"], guess, bucket)
            total, best = lowest_total(prover, later, own_budget, as_int64(TOTAL))
            if not run["is_stopped"]:
                raise_bound(node, bucket, total, best)
        if must_stop(prover):
            _leave_bookmark(prover, position, node, aim)
            return IMPOSSIBLE, NO_GUESS
        node["lowest"] = min(node["lowest"], node["total"])
        if node["total"] < node["budget"]:
            node["budget"], node["guess"] = node["total"], guess
        else:
            run["facts"] = facts_before  # The strategy will not need them.
    return _finish(prover, position, node, aim), node["guess"]
