"""The search on a list with weights. Start reading at `lowest_cost`, at the end.

A strategy's cost is the sum of each word's weight times its guesses, plus LOSS_COST times the weight that is not won
within the limit. Words come heaviest first, so a bucket's first word is its likeliest.

The familiar guesses are searched first. A rare one must then beat their best by 1 / FAMILIAR_GAIN of a guess, except in
an exhaustive search.

As with equal weights, a position's value depends on the position and the stage alone, so the memo only saves time.
A *trial* is a guess under a key: its estimated cost or, in an exhaustive search, its floor.
"""

from generator.game.bits import Array
from generator.search.budgets import EVERY_GUESS, FAMILIAR_GAIN, LONGEST_GAME, LOSS_COST
from generator.search.kernels.jit import as_int64, inlined, inner, recursive
from generator.search.kernels.position import keep_side, may_play_word, unmark
from generator.search.kernels.recall import (
    ALLOWED,
    SPENT,
    Position,
    Search,
    mark_playable,
    position_in,
    remember,
    remembered,
)
from generator.search.kernels.scores import pick_lowest, score_by_letters
from generator.search.kernels.shortlist import FIELD_BITS, NO_GUESS, guess_of, make_heap, pop_trial
from generator.search.kernels.split import split
from generator.search.kernels.tallies import clear, tally_buckets, weight_of

HOPELESS = 2**42
_OTHER_GUESSES = NO_GUESS
"""A trial that stands for all the guesses not yet listed, which are looked through only if its turn comes."""
_LAST_BUT_ONE_CAUTION = 8


@inner
def _floor(weight: int, heaviest: int, guesses_left: int) -> int:
    """At best the heaviest word is won at once, and all the rest next. One or two words cost just that."""
    lost = weight if guesses_left < 1 else weight - heaviest if guesses_left == 1 else 0
    return 2 * weight - heaviest + LOSS_COST * lost


@inner
def _key(search: Search, position: Position, picks: Array, at: int) -> int:
    """For the guess picks[at], or HOPELESS if it tells nothing.

    A bucket's excess over its floor is estimated as with equal weights, for the number of equal words that would be
    as hard to guess: weight² / the sum of squared weights. With two guesses left, any excess is a loss.
    """
    scratch, stage = search.scratch, search.stages[position.turn]
    count = tally_buckets(search.tables, picks, at, position.words, scratch.tallies, scratch.codes)
    win, later, key = len(scratch.tallies) - 1, stage["guesses_left"] - 1, 0
    for code in scratch.codes[:count]:
        tally = scratch.tallies[code]
        weight, square = tally["weight"], float(tally["weight"]) * float(tally["weight"])
        key += weight + (LOSS_COST * weight * (later < 0) if code == win else _floor(weight, tally["heaviest"], later))
        if tally["size"] > 2 and stage["pool"] != EVERY_GUESS:
            crowding = (square - tally["squares"]) / (square + 64.0 * tally["squares"])
            excess = int(float(weight * search.estimates.by_coloring[code]) * crowding / 16.0)
            key += excess * (_LAST_BUT_ONE_CAUTION if later == 2 else 1)
        clear(tally)
    search.nodes[SPENT] += len(position.words)
    return HOPELESS if count == 1 and scratch.codes[0] != win else key


@inner
def _list_picks(search: Search, position: Position, count: int, trials: Array, listed: int) -> int:
    """Add the first `count` of `scratch.picks` to the `listed` trials, and return the size of the new heap."""
    picks = search.scratch.picks[:count]
    for at in range(count):
        trials[listed + at] = _key(search, position, picks, at) << FIELD_BITS | as_int64(picks[at])
    make_heap(trials[: listed + count])
    return listed + count


@inner
def _pick_likeliest(search: Search, position: Position, is_rare: bool) -> int:
    """Put the likeliest familiar words, or rare ones, in `scratch.picks`, up to half the pool, and return their number.

    If no familiar word is left, the rare ones count as familiar: one of them has to be played.
    """
    tables, picks, stage, count = search.tables, search.scratch.picks, search.stages[position.turn], 0
    boundary = len(tables.by_guess)
    for answer in position.words:
        guess = as_int64(tables.answer_guess[answer])
        if guess < tables.familiar_count and may_play_word(tables, stage["among"], position.words, guess):
            boundary = tables.familiar_count
            break
    for answer in position.words:
        guess = as_int64(tables.answer_guess[answer])
        if 2 * count >= stage["pool"]:
            break
        if (guess >= boundary) == is_rare and may_play_word(tables, stage["among"], position.words, guess):
            picks[count] = guess
            count += 1
    return count


@inlined
def _pick_others(search: Search, position: Position, is_rare: bool) -> int:
    """As `_pick_likeliest`, for the pool of other guesses: the legal ones with the best letters."""
    scratch, stage = search.scratch, search.stages[position.turn]
    mark_playable(search, position)
    for guess in scratch.picks[: _pick_likeliest(search, position, is_rare)]:
        unmark(scratch.legal, as_int64(guess))
    count = keep_side(scratch.legal, search.tables.familiar_count, is_rare)
    if not count:
        return 0
    search.nodes[SPENT] += count
    score_by_letters(search.tables, scratch, position.words)
    return pick_lowest(scratch, stage["pool"], scratch.picks)


@inlined
def _cost_after(search: Search, position: Position, guess: int, to_beat: int) -> int:
    """The cost of playing `guess`, or a lower bound once that reaches `to_beat`."""
    weights, later = search.tables.weights, search.stages[position.turn]["guesses_left"] - 1
    count = split(search.splitter, position.turn, position.words, guess, as_int64(1))
    buckets, parts, cost = search.splitter.buckets[position.turn][:count], search.splitter.parts[position.turn], 0
    search.nodes[SPENT] += len(position.words)
    for bucket in buckets:
        words = parts[bucket["start"] :][: bucket["size"]]
        weight, is_won = weight_of(weights, words), search.tables.answer_guess[words[0]] == guess
        bucket["bound"] = LOSS_COST * weight * (later < 0) if is_won else _floor(weight, weights[words[0]], later)
        cost += weight + bucket["bound"]
    for bucket in buckets:
        if bucket["size"] > 2 and cost < to_beat:
            cost += lowest_cost(search, position_in(search, position.turn, guess, bucket))[0] - bucket["bound"]
    return cost


@inlined
def _best_under(search: Search, position: Position, weight: int, is_rare: bool, to_beat: int) -> tuple[int, int]:
    """The lowest cost under `to_beat` among the familiar guesses, or the rare ones, and its guess; or NO_GUESS.

    Trials are taken by rising key, until the width is used up or the key no longer promises a gain.
    """
    stage, trials = search.stages[position.turn], search.trials[position.turn]
    # A guess that cannot win costs at least this, and an unlikely word little less.
    others_floor = _floor(weight, as_int64(0), stage["guesses_left"])
    trials[0] = (others_floor + is_rare * weight * stage["rare_excess"] // 256) << FIELD_BITS | _OTHER_GUESSES
    listed = _list_picks(search, position, _pick_likeliest(search, position, is_rare), trials, as_int64(1))
    benefit_of_doubt = weight * stage["margin"] // 256
    best_guess, tried, counted = as_int64(NO_GUESS), 0, 0
    while listed and counted < stage["width"] and tried < stage["patience"]:
        trial = pop_trial(trials[:listed])
        key, guess, listed = trial >> FIELD_BITS, guess_of(trial), listed - 1
        if key == HOPELESS or key - benefit_of_doubt >= to_beat or search.nodes[SPENT] > search.nodes[ALLOWED]:
            break
        if guess == _OTHER_GUESSES:
            listed = _list_picks(search, position, _pick_others(search, position, is_rare), trials, listed)
            continue
        cost = _cost_after(search, position, guess, to_beat)
        if cost < to_beat:
            to_beat, best_guess = cost, guess
        # A guess that turns out far dearer than it looked has met a trap, and does not use up the width.
        tried, counted = tried + 1, counted + (cost < key + weight // 2)
    return to_beat, best_guess


@recursive
def lowest_cost(search: Search, position: Position) -> tuple[int, int]:
    """The position's cost and its guess; HOPELESS and NO_GUESS if the nodes or the turns run out."""
    stage, weights = search.stages[position.turn], search.tables.weights
    best, best_guess = remembered(search, position, as_int64(HOPELESS))
    if best_guess != NO_GUESS or position.turn == LONGEST_GAME - 1:
        return best, best_guess

    weight = weight_of(weights, position.words)
    floor, to_beat = _floor(weight, weights[position.words[0]], stage["guesses_left"]), best
    for side in range(2 - stage["only_familiar"]):
        if to_beat > floor:
            cost, guess = _best_under(search, position, weight, side == 1, to_beat)
            if guess != NO_GUESS:
                best, best_guess = cost, guess
                to_beat = cost - (0 if stage["pool"] == EVERY_GUESS else weight // FAMILIAR_GAIN)
    if search.nodes[SPENT] > search.nodes[ALLOWED]:
        return HOPELESS, NO_GUESS
    remember(search, position, best, best_guess)
    return best, best_guess
