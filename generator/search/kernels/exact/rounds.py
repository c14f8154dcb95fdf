"""Which guess a position tries next. They come in rounds, each only if the last left any that could beat the budget.

1. With few words, every floor is found by comparing pairs, and one guess with the lowest is tried.
2. If few guesses have a floor under the budget, they are tried.
3. Otherwise the position gets a grid without its needless guesses. They are surveyed, and the likeliest are tried.
4. The sieve rules out most of the rest, and those that remain are tried.

The order depends on the position, its grid and its budget alone. The memo only rules out guesses that would fail.
A guess that is dropped untried lowers the node's `lowest` to what is known of it.
"""

from typing import Any

from generator.search.kernels.exact.bookmarks import skip_to_cursor
from generator.search.kernels.exact.buckets import open_trial
from generator.search.kernels.exact.floors import compare_pairs, list_paired, pairing_work, survey
from generator.search.kernels.exact.grid import add_grid, has_room, mark_legal, tiles_in
from generator.search.kernels.exact.sieve import sift
from generator.search.kernels.exact.state import GUESS, GUESS_NOT_AVOIDED, LIKELY_GUESS, Position, Prover, on_grid
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.position import is_marked, may_play_word
from generator.search.kernels.recall import IMPOSSIBLE
from generator.search.kernels.shortlist import NO_GUESS, floor_of, guess_of, make_heap, pop_trial
from generator.search.kernels.tables import NOT_AVOIDED

BEGUN, _LOWEST_FLOOR, _FEW, SURVEYED, _SIFTED = range(5)
_FIRST_TRIES = 2
_LIKELY_TRIES = 48
_FEWEST_SIFTED = 8


@inner
def _is_quicker_by_pairs(prover: Prover, position: Position) -> bool:
    count, legal, tuning = len(position.words), mark_legal(prover, position), prover.tuning
    by_pairs, by_survey = min(legal, tiles_in(prover, position.grid)) * pairing_work(count), 4 * legal * (count + 16)
    return bool(count <= tuning.most_paired and legal > tuning.few_columns and by_pairs < by_survey)


@inner
def _list_lowest_floor(prover: Prover, position: Position, node: Any) -> None:
    count, trials = len(position.words), prover.trials[position.turn]
    node["round"], node["guess"] = _LOWEST_FLOOR, compare_pairs(prover, position, node)
    node["floor"] = max(node["floor"], 3 * count - node["most"])
    if node["guess"] != NO_GUESS:
        node["lowest"] = node["budget"] = 2 * count
    elif node["floor"] < node["budget"]:
        for trial in trials[: list_paired(prover, position, 3 * count - node["most"], prover.tuning.few_trials)]:
            trials[0] = min(trials[0], trial)
        node["trials"], node["first"] = 1, trials[0]


@inner
def _list_few(prover: Prover, position: Position, node: Any) -> bool:
    """False if they are too many."""
    useless = 3 * len(position.words) - 1  # The floor of a guess that tells nothing.
    count = list_paired(prover, position, min(node["budget"], useless) - 1, prover.tuning.few_trials)
    if count == prover.tuning.few_trials:
        return False
    node["round"], node["trials"] = _FEW, count
    if node["budget"] < useless:
        node["lowest"] = min(node["lowest"], node["budget"])
    return True


@inner
def _is_advisable(prover: Prover, position: Position, guess: int) -> bool:
    for answer in position.words:
        if prover.tables.answer_guess[answer] == guess:
            return may_play_word(prover.tables, as_int64(NOT_AVOIDED), position.words, guess)
    return is_marked(prover.tables.obeying[NOT_AVOIDED], guess)


@inner
def _list_all(prover: Prover, position: Position, node: Any, aim: int) -> None:
    legal = mark_legal(prover, position)
    # An avoided guess must not stand in for another that may be played.
    if legal > prover.tuning.few_columns and aim != GUESS_NOT_AVOIDED and has_room(prover, position, legal):
        node["grid"] = add_grid(prover, position)
    node["trials"] = survey(prover, on_grid(position, node["grid"]), node, node["grid"] != position.grid)
    if prover.run[0]["is_resumed"] and aim <= GUESS and skip_to_cursor(prover, position, node):
        node["taken"] = _FIRST_TRIES
    trials, node["round"], node["trials"] = prover.trials[position.turn][: node["trials"]], SURVEYED, 0
    for trial in trials:
        trials[node["trials"]] = trial
        if floor_of(trial) >= node["budget"]:
            node["lowest"] = min(node["lowest"], floor_of(trial))
        else:
            node["trials"] += aim != GUESS_NOT_AVOIDED or _is_advisable(prover, position, guess_of(trial))


@inner
def _list_sifted(prover: Prover, position: Position, node: Any) -> None:
    """Sift the next of the `unsifted` trials: no more than a search that is stopped could bear to sift again."""
    trials, unsifted = prover.trials[position.turn], prover.unsifted[position.turn]
    if node["round"] == SURVEYED:
        for at in range(node["trials"]):
            unsifted[at] = trials[at]
        node["round"], node["unsifted"] = _SIFTED, node["trials"]
    is_sifting = node["grid"] != position.grid and node["budget"] < IMPOSSIBLE
    cells = len(position.words) * prover.grids.records[node["grid"]]["columns"]
    node["trials"] = min(node["unsifted"], _FEWEST_SIFTED + is_sifting * prover.tuning.sifted_cells // cells)
    for at in range(node["trials"]):
        trials[at] = pop_trial(unsifted[: node["unsifted"] - at])
    node["unsifted"] -= node["trials"]
    if is_sifting:
        sift(prover, on_grid(position, node["grid"]), node)
    node["rivals"] = max(node["rivals"], node["trials"] + node["unsifted"])


@inner
def _next_round(prover: Prover, position: Position, node: Any, aim: int) -> bool:
    """List its trials, or return False if there is none."""
    if node["round"] >= SURVEYED:
        if aim == LIKELY_GUESS or node["trials"] + node["unsifted"] == 0:
            return False
        _list_sifted(prover, position, node)
    elif node["round"] == _FEW:
        return False
    elif node["round"] == BEGUN and aim != GUESS_NOT_AVOIDED and _is_quicker_by_pairs(prover, position):
        _list_lowest_floor(prover, position, node)
    elif node["round"] == BEGUN or not _list_few(prover, position, node):
        _list_all(prover, position, node, aim)
    make_heap(prover.trials[position.turn][: node["trials"]])
    return True


@inner
def next_trial(prover: Prover, position: Position, node: Any, aim: int) -> bool:
    """Open the next guess that could come under the budget, or return False if there is none."""
    tries = _LIKELY_TRIES if aim == LIKELY_GUESS else _FIRST_TRIES
    while node["floor"] < node["budget"]:
        if node["trials"] == 0 or (node["round"] == SURVEYED and node["taken"] >= tries):
            if not _next_round(prover, position, node, aim):
                return False
            continue
        trial = pop_trial(prover.trials[position.turn][: node["trials"]])
        node["trials"], node["taken"] = node["trials"] - 1, node["taken"] + (node["round"] == SURVEYED)
        if floor_of(trial) >= node["budget"]:
            node["lowest"] = min(node["lowest"], floor_of(trial))
        elif node["round"] != _FEW or trial != node["first"]:
            open_trial(prover, position, node, trial)
            return True
    node["lowest"] = node["floor"]  # The best so far has met it, or nothing can come under the budget.
    return False
