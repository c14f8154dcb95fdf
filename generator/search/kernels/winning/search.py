"""The search for a guess that wins in time. Start reading at `_verdict`.

With a shortlist at each turn it finds wins quickly, and going on to every guess it can also prove a loss.
"""

from generator.game.bits import Array
from generator.search.kernels.jit import as_int64, entry, inlined, inner, recursive
from generator.search.kernels.position import binding_row, collect_words
from generator.search.kernels.reference import by_reference
from generator.search.kernels.split import split
from generator.search.kernels.tables import ANY_GUESS
from generator.search.kernels.winning.choices import (
    TRIED,
    estimate_of,
    keep_covering,
    learn,
    list_playable,
    safest,
    shortlist,
    telling_all_apart,
)
from generator.search.kernels.winning.judge import (
    ALLOWED,
    LOST,
    SPENT,
    UNSEEN,
    UNSURE,
    Judge,
    Question,
    question_in,
    recall,
    remember,
)
from generator.search.kernels.winning.risks import find_largest_family

_NODES_A_POSITION = 1000
_NODES_A_BUCKET = 20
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
    """The guess if it wins in time; otherwise the verdict on the first bucket that fails, and that bucket."""
    guesses_left, verdict, later = question.guesses_left, guess, question
    count = split(judge.splitter, guesses_left, question.words, guess, guesses_left)
    buckets = judge.splitter.buckets[guesses_left][:count]
    judge.nodes[SPENT] += 2 * len(question.words) + _NODES_A_BUCKET * (count + 1)
    if count and buckets[0]["size"] == len(question.words):
        return LOST, question  # It tells nothing, so it is never needed, except to put off an avoided word.
    _rank_buckets(judge, guesses_left, guess, buckets)
    for _ in range(count):
        bucket = buckets[_most_urgent(buckets)]
        if not bucket["bound"]:
            break
        bucket["bound"], later = 0, question_in(judge, guesses_left, guess, bucket)
        outcome = _verdict(judge, later)
        if outcome < 0:
            verdict = outcome
            for answer in later.words:
                judge.blame[answer] += guesses_left > 3
            break
    return verdict, later


@inlined
def _try_guesses(judge: Judge, question: Question) -> int:
    """The safest of some words left, which is all that most positions need; then the shortlist; then every guess."""
    guesses_left, verdict = question.guesses_left, as_int64(UNSURE)
    guesses, sums = judge.guesses[guesses_left], judge.guess_risks[guesses_left]
    for stage in range(question.among != ANY_GUESS, 2 + judge.is_exhaustive):
        if stage < 2:
            count = shortlist(judge, question, as_int64(stage == 0))
            width = min(count, judge.shortlists[guesses_left]["width"] if stage else 1)
        else:
            count = width = keep_covering(judge, question, guesses[: list_playable(judge, question)])
            verdict = LOST
        for taken in range(width):
            at = safest(sums[:count]) if stage < 2 else taken
            outcome, failed = _verdict_after(judge, question, as_int64(guesses[at]))
            if outcome >= 0:
                return outcome
            if judge.nodes[SPENT] > judge.nodes[ALLOWED]:
                return UNSURE
            if stage == 1:
                learn(judge, failed, sums[at], guesses[:count], sums[:count])
                sums[at] = TRIED
            verdict = min(verdict, outcome)
    return verdict


@recursive
def _verdict(judge: Judge, question: Question) -> int:
    """Out of nodes it is UNSURE, and is not remembered."""
    verdict = recall(judge, question)
    if verdict != UNSEEN:
        return verdict
    if judge.nodes[SPENT] > judge.nodes[ALLOWED]:
        return UNSURE
    judge.nodes[SPENT] += _NODES_A_POSITION
    words, last_guess, last_coloring, guesses_left, _ = question
    if guesses_left == 2:
        verdict = telling_all_apart(judge.tables.by_answer, words, judge.guesses[2][: list_playable(judge, question)])
    else:
        # What is legal depends on the rows alone, so a strategy for these words would serve any part of them.
        core, length = judge.cores[guesses_left], judge.tables.letters.tiles.shape[1]
        size = find_largest_family(judge.risks, words, length, core) if judge.is_exhaustive else len(words)
        part = Question(core[:size], last_guess, last_coloring, guesses_left, as_int64(ANY_GUESS))
        verdict = LOST if size < len(words) and _verdict(judge, part) == LOST else _try_guesses(judge, question)
    if verdict != UNSURE or judge.nodes[SPENT] <= judge.nodes[ALLOWED]:
        remember(judge, question, verdict)
    return verdict


@inlined
def _sooner_than(judge: Judge, question: Question, best: int) -> int:
    """The guess with the lowest estimate that is found to win in time, as `best` does."""
    guesses_left, words = question.guesses_left, question.words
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
            sums[at] = sums[at] if estimates[at] < to_beat else TRIED
        at = safest(sums)
        if sums[at] == TRIED or judge.nodes[SPENT] > judge.nodes[ALLOWED]:
            break
        outcome, failed = _verdict_after(judge, question, as_int64(guesses[at]))
        if outcome >= 0:
            best, to_beat = outcome, estimates[at] - _LEAST_GAIN * len(words)
        else:
            learn(judge, failed, sums[at], guesses, sums)
        sums[at] = TRIED
    return best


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
        for answer in words:
            judge.blame[answer] = 1
        judge.nodes[SPENT], judge.nodes[ALLOWED] = 0, nodes[at]
        if verdicts[at] < 0:
            verdicts[at] = _verdict(judge, question)
        elif guesses_left > 2:
            verdicts[at] = _sooner_than(judge, question, verdicts[at])
        nodes[at] -= judge.nodes[SPENT]
