"""Which guesses a judge tries. They go in the question's rows of `guesses` and `guess_risks`."""

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import MASK_BITS, count_bits, lowest_bit, without_lowest_bit
from generator.search.kernels.position import mark_legal
from generator.search.kernels.scores import pick_lowest
from generator.search.kernels.tables import ANY_GUESS
from generator.search.kernels.winning.judge import LOST, SPENT, Judge, Question, clue_count
from generator.search.kernels.winning.risks import FAMILY, add_risks, find_groups, score_letters_by_risk

TRIED = np.inf
"""The risk of a guess that is not to be taken."""
_WORDS_SAMPLED = 16
_LESSON = 0.5
"""A guess that would repeat the bucket that another failed on gets this share of the other's risk on top of its own."""


@inner
def _mark_playable(judge: Judge, question: Question) -> int:
    """Into `scratch.legal`. Returns their number."""
    legal, clues, count = judge.scratch.legal, judge.scratch.clues[: clue_count(judge, question)], 0
    mark_legal(judge.tables, question.among, clues, question.words, legal)
    for at in range(len(legal)):
        count += count_bits(legal[at])
    judge.nodes[SPENT] += len(legal) + count
    return count


@inner
def list_playable(judge: Judge, question: Question) -> int:
    """Returns their number."""
    guesses, masks, count = judge.guesses[question.guesses_left], judge.scratch.legal, 0
    _mark_playable(judge, question)
    for at in range(len(masks)):
        legal = masks[at]
        while legal:
            guesses[count] = at * MASK_BITS + lowest_bit(legal)
            legal, count = without_lowest_bit(legal), count + 1
    return count


@inner
def telling_all_apart(by_answer: Array, words: Array, guesses: Array) -> int:
    """The first guess that puts each word in a bucket of its own, or LOST. Each pair of words thins out `guesses`."""
    count = np.uint64(len(guesses))
    for later in range(1, len(words)):
        for earlier in range(later):
            one, other, kept = by_answer[words[later]], by_answer[words[earlier]], np.uint64(0)
            for guess in guesses[:count]:
                guesses[kept] = guess
                kept += np.uint64(one[guess] != other[guess])
            count = kept
            if not count:
                return LOST
    return as_int64(guesses[0])


@inner
def keep_covering(judge: Judge, question: Question, guesses: Array) -> int:
    """Drop the guesses that leave more words than the later ones can rule out, and return how many are kept.

    Let each guess get the coloring of its largest bucket of these words. Then none rules out more than `most` words,
    now or later, since fewer are legal later. One word may be left for the last guess. This is what makes _IGHT a
    trap: its first letters must be covered by the guesses left.
    """
    words, sizes, by_answer = question.words, judge.scratch.sizes, judge.tables.by_answer
    largest_buckets, most, kept = judge.guess_risks[question.guesses_left], 0, 0
    for at in range(len(guesses)):
        largest = 0
        for answer in words:
            sizes[by_answer[answer, guesses[at]]] += 1
            largest = max(largest, as_int64(sizes[by_answer[answer, guesses[at]]]))
        for answer in words:
            sizes[by_answer[answer, guesses[at]]] = 0
        largest_buckets[at], most = largest, max(most, len(words) - largest)
    judge.nodes[SPENT] += len(guesses) * len(words)
    most = most if question.among == ANY_GUESS else len(words)  # Later guesses are not held to that set.
    for at in range(len(guesses)):
        guesses[kept] = guesses[at]
        kept += largest_buckets[at] <= 1 + (question.guesses_left - 2) * most
    return kept


@inner
def shortlist(judge: Judge, question: Question, is_glance: int) -> int:
    """List the guesses with the safest letters, or at a glance some of the words left. Returns their number."""
    tables, scratch, risks, words = judge.tables, judge.scratch, judge.risks, question.words
    guesses, sums = judge.guesses[question.guesses_left], judge.guess_risks[question.guesses_left]
    groups = risks.groups[: find_groups(risks, words, tables.letters.tiles.shape[1], question.guesses_left)]
    if is_glance:
        count = min(len(words), _WORDS_SAMPLED)
        for at in range(count):
            guesses[at] = tables.answer_guess[words[at * len(words) // count]]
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
def safest(sums: Array) -> int:
    safest = 0
    for at in range(len(sums)):
        safest = at if sums[at] < sums[safest] else safest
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
