"""Which guesses a judge tries. They go in the question's rows of `guesses` and `guess_risks`."""

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.jit import as_int64, inlined, inner
from generator.search.kernels.position import is_marked, list_marked
from generator.search.kernels.scores import pick_lowest
from generator.search.kernels.winning.judge import SPENT, Judge, Question, clues_of
from generator.search.kernels.winning.risks import FAMILY, add_risks, find_groups, score_letters_by_risk
from generator.search.kernels.winning.sets import keep_telling, mark, mark_obeying, nodes_a_set, set_in
from generator.search.kernels.winning.traps import rule_out

_WORDS_SAMPLED = 16
_LESSON = 0.5
"""A guess that would repeat the bucket that another failed on gets this share of the other's risk on top of its own."""


@inlined
def untried_in(judge: Judge, question: Question) -> Array:
    return set_in(judge.sets, judge.untried[question.guesses_left], as_int64(0))


@inner
def mark_untried(judge: Judge, question: Question) -> None:
    """The legal guesses that tell something, and lead to no known trap."""
    sets, untried, words = judge.sets, untried_in(judge, question), question.words
    mark_obeying(sets, question.among, clues_of(judge, question), untried)
    keep_telling(sets, words, untried)
    judge.nodes[SPENT] += (10 + nodes_a_set(sets)) * len(words)
    judge.nodes[SPENT] += rule_out(sets, judge.traps, words, question.guesses_left - 1, untried)


@inner
def _mark_playable(judge: Judge, question: Question) -> int:
    """The untried guesses, into `scratch.legal`. Returns their number."""
    legal, columns = judge.scratch.legal, judge.scratch.picks
    for at in range(len(legal)):
        legal[at] = 0
    count = list_marked(untried_in(judge, question), columns)
    for column in columns[:count]:
        mark(legal, as_int64(judge.sets.guesses[column]))
    judge.nodes[SPENT] += len(legal) + 2 * count
    return count


@inner
def shortlist(judge: Judge, question: Question, is_glance: int) -> int:
    """List the guesses with the safest letters, or at a glance some of the words left. Returns their number."""
    tables, scratch, risks, words = judge.tables, judge.scratch, judge.risks, question.words
    guesses, sums = judge.guesses[question.guesses_left], judge.guess_risks[question.guesses_left]
    groups = risks.groups[: find_groups(risks, words, tables.letters.tiles.shape[1], question.guesses_left)]
    if is_glance:
        count, sampled = 0, min(len(words), _WORDS_SAMPLED)
        for at in range(sampled):
            guesses[count] = tables.answer_guess[words[at * len(words) // sampled]]
            count += is_marked(untried_in(judge, question), as_int64(judge.sets.columns[guesses[count]]))
    else:
        pool = judge.shortlists[question.guesses_left]["pool"]
        if _mark_playable(judge, question) > pool:
            score_letters_by_risk(tables, scratch, risks, groups)
            judge.nodes[SPENT] += len(groups) * len(risks.by_pattern)
        count = pick_lowest(scratch, pool, guesses)
    for at in range(count):
        sums[at] = 0.0
    for group in groups:
        members = risks.members[group["start"] :][: group["size"]]
        add_risks(tables, scratch, risks, members, group["kind"], group["weight"], guesses[:count], sums[:count])
        judge.nodes[SPENT] += count * len(members)
    return count


@inner
def safest(judge: Judge, question: Question, count: int) -> int:
    """Its place among the `count` listed guesses, or -1 if none of them is untried."""
    guesses, sums = judge.guesses[question.guesses_left], judge.guess_risks[question.guesses_left]
    untried, columns, safest, lowest = untried_in(judge, question), judge.sets.columns, -1, np.inf
    for at in range(count):
        if sums[at] < lowest and is_marked(untried, as_int64(columns[guesses[at]])):
            safest, lowest = at, sums[at]
    return safest


@inner
def learn(judge: Judge, failed: Question, risk: float, guesses: Array, sums: Array) -> None:
    """Turn away from the guesses that keep together the words that one of this `risk` has just failed on."""
    risks, words = judge.risks, failed.words
    weight = _LESSON * risk / (risks.by_size[FAMILY, len(words)] * risks.by_coloring[failed.last_coloring])
    add_risks(judge.tables, judge.scratch, risks, words, as_int64(FAMILY), weight, guesses, sums)
    judge.nodes[SPENT] += len(guesses) * len(words)


@inner
def estimate_of(judge: Judge, words: Array, guess: int) -> int:
    """Of the guess's total, in 1/256 of a guess, as in shortlist.py."""
    sizes, row, estimates, estimate = judge.scratch.sizes, judge.tables.by_guess[guess], judge.estimates, 0
    for answer in words:
        sizes[row[answer]] += 1
    for answer in words:
        size, sizes[row[answer]] = as_int64(sizes[row[answer]]), 0
        estimate += 256 * max(0, 3 * size - 1) + estimates.by_size[size] * estimates.by_coloring[row[answer]]
        estimate -= 256 * (judge.tables.answer_guess[answer] == guess)
    judge.nodes[SPENT] += len(words)
    return estimate
