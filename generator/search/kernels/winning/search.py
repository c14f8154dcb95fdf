"""The search for a guess that wins in time. Start reading at `_verdict`.

With a shortlist at each turn it finds wins quickly, and going on to every guess it can also prove a loss. Few guesses
are ever played, since each loss rules out many others: see traps.py.
"""

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.jit import as_int64, entry, inlined, inner, recursive
from generator.search.kernels.position import binding_row, collect_words, unmark
from generator.search.kernels.reference import by_reference
from generator.search.kernels.scores import count_marked
from generator.search.kernels.split import split
from generator.search.kernels.tables import ANY_GUESS
from generator.search.kernels.winning.choices import estimate_of, learn, mark_untried, safest, shortlist, untried_in
from generator.search.kernels.winning.judge import (
    ALLOWED,
    LOST,
    SPENT,
    UNSEEN,
    UNSURE,
    Judge,
    Question,
    clues_of,
    memo_key,
    question_in,
    recall,
    remember,
)
from generator.search.kernels.winning.risks import find_largest_family
from generator.search.kernels.winning.sets import COLUMNS, next_marked, open_sets
from generator.search.kernels.winning.traps import add_trap, explain_loss, forget_traps, rule_out_newest, tell_apart

_NODES_A_POSITION, _NODES_A_BUCKET, _NODES_A_WORD, _NODES_A_COLUMN = 200, 20, 10, 10
_GLANCE, _SHORTLIST, _EVERY = range(3)
_MOST_UNLISTED = 2000
"""With three guesses left, traps rule out so many guesses sooner than a shortlist could rank them."""
_BOLDNESS = 6
"""What an estimate that is higher by one guess a word adds to a guess's risk, in times that risk."""
_LEAST_GAIN = 8
"""A gain on the last that is worth another search, in 1/256 of a guess a word."""


@inner
def _rank_buckets(judge: Judge, guesses_left: int, guess: int, buckets: Array) -> None:
    """Set each bucket's `bound` to how soon it should be judged: 0 if it is known to be won."""
    for bucket in buckets:
        question, blame = question_in(judge, guesses_left, guess, bucket), 0
        for answer in question.words:
            blame += judge.blame[answer]
        known = recall(judge, question)
        bucket["bound"] = int(blame * judge.risks.by_coloring[bucket["coloring"]]) if known == UNSEEN else 0
        if known in (LOST, UNSURE):
            bucket["bound"] = 2**62 + known


@inner
def _most_urgent(buckets: Array) -> int:
    urgent = 0
    for at in range(len(buckets)):
        urgent = at if buckets[at]["bound"] > buckets[urgent]["bound"] else urgent
    return urgent


@inlined
def _verdict_after(judge: Judge, question: Question, guess: int) -> tuple[int, Question]:
    """The guess if it wins in time; otherwise the verdict on the first bucket that fails, and that bucket.

    The guess is then no longer untried, and nor is any other that leads to the same trap.
    """
    guesses_left, verdict, later = question.guesses_left, guess, question
    count = split(judge.splitter, guesses_left, question.words, guess, guesses_left)
    buckets = judge.splitter.buckets[guesses_left][:count]
    judge.nodes[SPENT] += 2 * len(question.words) + _NODES_A_BUCKET * (count + 1)
    unmark(untried_in(judge, question), as_int64(judge.sets.columns[guess]))
    _rank_buckets(judge, guesses_left, guess, buckets)
    for _ in range(count):
        bucket = buckets[_most_urgent(buckets)]
        if not bucket["bound"]:
            break
        bucket["bound"], later = 0, question_in(judge, guesses_left, guess, bucket)
        outcome = _verdict(judge, later)
        if outcome < 0:
            verdict = outcome
            if outcome == LOST:
                rule_out_newest(judge.sets, judge.traps, later.guesses_left, untried_in(judge, question))
            for answer in later.words:
                judge.blame[answer] += guesses_left > 3
            break
    return verdict, later


@inlined
def _try_guesses(judge: Judge, question: Question) -> int:
    """The safest of some words left, which is all that most positions need; then the shortlist; then every guess."""
    guesses_left, verdict, untried = question.guesses_left, as_int64(LOST), untried_in(judge, question)
    mark_untried(judge, question)
    guesses, sums = judge.guesses[guesses_left], judge.guess_risks[guesses_left]
    is_small = guesses_left == 3 and count_marked(untried) <= _MOST_UNLISTED
    for stage in range(_EVERY if is_small else _GLANCE, _EVERY + (is_small or judge.is_exhaustive)):
        if next_marked(untried, as_int64(0)) < 0:
            break
        count = len(guesses) if stage == _EVERY else shortlist(judge, question, as_int64(stage == _GLANCE))
        for _ in range((1, judge.shortlists[guesses_left]["width"], count)[stage]):
            at = next_marked(untried, as_int64(0)) if stage == _EVERY else safest(judge, question, count)
            if at < 0:
                break
            guess = as_int64(judge.sets.guesses[at] if stage == _EVERY else guesses[at])
            outcome, failed = _verdict_after(judge, question, guess)
            if outcome >= 0:
                return outcome
            if judge.nodes[SPENT] > judge.nodes[ALLOWED]:
                return UNSURE
            if stage == _SHORTLIST:
                learn(judge, failed, sums[at], guesses[:count], sums[:count])
            verdict = min(verdict, outcome)
    return verdict if next_marked(untried, as_int64(0)) < 0 else UNSURE


@recursive
def _verdict(judge: Judge, question: Question) -> int:
    """A loss adds a trap. Out of nodes it is UNSURE, and is not remembered."""
    words, last_guess, last_coloring, guesses_left, among = question
    sets, traps, verdict = judge.sets, judge.traps, recall(judge, question)
    if verdict == LOST:
        judge.nodes[SPENT] += add_trap(sets, traps, words, clues_of(judge, question), guesses_left)
    if verdict != UNSEEN:
        return verdict
    if judge.nodes[SPENT] > judge.nodes[ALLOWED]:
        return UNSURE
    judge.nodes[SPENT] += _NODES_A_POSITION + _NODES_A_WORD * len(words)
    # What is legal depends on the rows alone, so a strategy for these words would serve any part of them.
    core = judge.cores[guesses_left]
    size = find_largest_family(judge.risks, words, judge.tables.letters.tiles.shape[1], core)
    part = Question(core[:size], last_guess, last_coloring, guesses_left, as_int64(ANY_GUESS))
    if guesses_left < size < len(words) and _verdict(judge, part) == LOST:
        verdict = LOST
    elif guesses_left == 2:
        verdict, nodes = tell_apart(sets, traps, words, clues_of(judge, question), among)
        judge.nodes[SPENT] += nodes
    else:
        verdict = _try_guesses(judge, question)
        if verdict == LOST:
            judge.nodes[SPENT] += explain_loss(sets, traps, words, clues_of(judge, question), guesses_left)
    if verdict != UNSURE or judge.nodes[SPENT] <= judge.nodes[ALLOWED]:
        remember(judge, question, verdict)
    return verdict


@inlined
def _sooner_than(judge: Judge, question: Question, best: int) -> int:
    """The guess with the lowest estimate that is found to win in time, as `best` does."""
    guesses_left, words = question.guesses_left, question.words
    mark_untried(judge, question)
    count, estimates = shortlist(judge, question, as_int64(False)), judge.guess_totals
    guesses, sums = judge.guesses[guesses_left][:count], judge.guess_risks[guesses_left][:count]
    lowest = to_beat = estimate_of(judge, words, best)
    for at in range(count):
        estimates[at] = estimate_of(judge, words, as_int64(guesses[at]))
        lowest = min(lowest, estimates[at])
    for at in range(count):
        sums[at] *= 1 + _BOLDNESS * (estimates[at] - lowest) / (256 * len(words))
    for _ in range(judge.shortlists[guesses_left]["width"]):
        for at in range(count):
            sums[at] = sums[at] if estimates[at] < to_beat else np.inf
        at = safest(judge, question, count)
        if at < 0 or judge.nodes[SPENT] > judge.nodes[ALLOWED]:
            break
        outcome, failed = _verdict_after(judge, question, as_int64(guesses[at]))
        if outcome >= 0:
            best, to_beat = outcome, estimates[at] - _LEAST_GAIN * len(words)
        else:
            learn(judge, failed, sums[at], guesses, sums)
    return best


@inner
def _open(judge: Judge, question: Question) -> None:
    """Begin a search. One of the same position as the last keeps its traps."""
    for answer in question.words:
        judge.blame[answer] = 1
    _, name = memo_key(judge, question)
    if judge.opened[0] != name:
        judge.opened[0] = name
        open_sets(judge.tables, judge.scratch, judge.sets, question.words, clues_of(judge, question), question.among)
        forget_traps(judge.traps, question.words)
        judge.nodes[SPENT] += _NODES_A_COLUMN * judge.sets.shape[COLUMNS]


@entry
def judge_positions(bundle: Judge, boards: Array, guesses_left: int, among: int, nodes: Array, verdicts: Array) -> None:
    """Give each board its verdict, and take what that cost from its `nodes`.

    Where `verdicts` has a guess already, look instead for one that wins sooner on average.
    """
    judge = by_reference(bundle)
    for at in range(len(boards)):
        words = judge.scratch.words[: collect_words(judge.tables, boards[at], judge.scratch.words)]
        last_guess, last_coloring = binding_row(boards[at], judge.hard)
        question = Question(words, last_guess, last_coloring, guesses_left, among)
        judge.nodes[SPENT], judge.nodes[ALLOWED] = 0, nodes[at]
        _open(judge, question)
        if verdicts[at] < 0:
            verdicts[at] = _verdict(judge, question)
        elif guesses_left > 2:
            verdicts[at] = _sooner_than(judge, question, verdicts[at])
        nodes[at] -= judge.nodes[SPENT]
