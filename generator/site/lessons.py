"""Every number in the prose of learn/, worked out from the site's own words.

Until the lesson on weights, every answer counts as equally likely, so that a reader can check each figure by counting.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from math import log2
from typing import NamedTuple

from generator.game.buckets import SplitStats, figures_of
from generator.game.coloring import color
from generator.site import lesson_words
from generator.site.lesson_traps import Traps, traps_of
from generator.site.lesson_words import Example
from generator.site.model import Site
from generator.words.lists import WordLists

_NUMBERS = 8
_LOOK_ALIKES = 4
_MOST_LETTERS_CHARTED = 30
_LEADERS_COMPARED = 20
_KNOWN_PAIR = ("q", "u")
_KNOWN_UPSET = ("soare", "salet")


class Halving(NamedTuple):
    """Finding one of so many equally likely numbers."""

    numbers: int
    questions: float
    one_by_one: float
    naming_the_last: float
    bits_of_no: float
    bits_of_three: float


class LongShot(NamedTuple):
    example: Example
    lucky: str
    lucky_bits: float
    unlucky_bits: float
    mean_bits: float


class Trap(NamedTuple):
    example: Example
    in_turn: list[int]
    """The guesses of each game when the words are tried in turn."""
    probed: list[int]


class Gamble(NamedTuple):
    """Look-alikes, of which one is likelier than the rest: try it first, or play a probe that tells them apart?"""

    words: int
    if_wrong: float
    """The mean guesses of trying them in turn, when the first is wrong."""
    break_even: float


class Weighted(NamedTuple):
    likeliest: str
    half_count: int
    """How many of the likeliest words hold half of the chance."""
    bits: float
    equal_bits: float
    opener_bits: float
    """Those of the lessons' good opener, by the real chances."""


class Pair(NamedTuple):
    """`second` comes after `first` on `together` of the `chances` that anything does."""

    first: str
    second: str
    together: int
    chances: int
    bits: float
    usual_bits: float
    """What `second` tells in any place but the first, when the letter before it is unknown."""


class Spelling(NamedTuple):
    counts: dict[str, list[int]]
    """For the commonest letters, commonest first, the words that have them in each place."""
    letters_used: int
    peak: tuple[str, int]
    """The commonest letter in any one place, and that place."""
    random_bits: float
    by_place_bits: float
    listed_bits: float
    pair: Pair | None


class Opener(NamedTuple):
    guess: int
    bits: float
    buckets: int
    largest: int


class Openers(NamedTuple):
    good: Opener
    is_unbeaten: bool
    """If not, an avoided word has more bits."""
    bad: Opener | None
    most_buckets: int
    ceiling_bits: float


class Upset(NamedTuple):
    """`richer` has more bits than `better`, yet does worse."""

    richer: int
    better: int


class Lessons(NamedTuple):
    alphabet_size: int
    repeat: Example
    coloring_count: int
    impossible: list[str]
    halving: Halving
    long_shot: LongShot | None
    spelling: Spelling
    openers: Openers
    trap: Trap | None
    gamble: Gamble
    weighted: Weighted | None
    upset: Upset | None
    traps: Traps
    borrowed: list[str]
    """The guesses of the examples that come from the further reading."""


def entropy(sizes: Collection[int]) -> float:
    total = sum(sizes)
    return sum(size / total * log2(total / size) for size in sizes)


def impossible_colorings(length: int) -> list[str]:
    """One yellow among greens: its letter would have no other place to be."""
    return ["G" * place + "Y" + "G" * (length - place - 1) for place in range(length)]


def halving(count: int) -> Halving:
    asked = range(1, count + 1)
    # The last "no" settles the last number too.
    one_by_one = sum(min(questions, count - 1) for questions in asked) / count
    return Halving(count, log2(count), one_by_one, sum(asked) / count, log2(count / (count - 1)), log2(3))


def _long_shot(example: Example) -> LongShot:
    colorings = {answer: color(example.guess, answer) for answer in example.answers}
    sizes = Counter(colorings.values())
    lucky = min(colorings, key=lambda answer: sizes[colorings[answer]])
    lucky_bits, unlucky_bits = (log2(len(colorings) / size) for size in sorted(sizes.values()))
    return LongShot(example, lucky, lucky_bits, unlucky_bits, entropy(sizes.values()))


def _game_lengths(first: str, answers: Sequence[str]) -> list[int]:
    """For each answer, the guesses taken by playing `first`, then always the first word that still fits."""
    lengths = []
    for answer in answers:
        guess, left, length = first, answers, 1
        while guess != answer:
            left = [word for word in left if color(guess, word) == color(guess, answer)]
            guess, length = left[0], length + 1
        lengths.append(length)
    return lengths


def _trap(example: Example) -> Trap:
    probe, answers = example
    return Trap(example, _game_lengths(answers[0], answers), _game_lengths(probe, answers))


def gamble(words: int) -> Gamble:
    probed, if_wrong = 2, (2 + words) / 2
    return Gamble(words, if_wrong, (if_wrong - probed) / (if_wrong - 1))


def _weighted(lists: WordLists, opener_bits: float) -> Weighted | None:
    words, weights = lists.answers.words, lists.answers.weights
    if not weights:
        return None
    weight_of, total = dict(zip(words, weights, strict=True)), sum(weights)
    likeliest = max(lists.showable(words), key=weight_of.__getitem__)
    short_of_half = sum(2 * held < total for held in accumulate(sorted(weights, reverse=True)))
    return Weighted(likeliest, short_of_half + 1, entropy(weights), log2(len(words)), opener_bits)


def _surest_pair(words: Sequence[str]) -> Pair | None:
    """A letter that gives the next one away, if any does so more than once."""
    pairs = Counter(pair for word in words for pair in pairwise(word))
    firsts, seconds = Counter("".join(word[:-1] for word in words)), Counter("".join(word[1:] for word in words))
    total = pairs.total()
    telling = [
        (first, second)
        for (first, second), together in pairs.items()
        if together > 1 and together * total > firsts[first] * seconds[second]
    ]
    if not telling:
        return None
    # Padding the count keeps a letter that is seen only twice from looking certain.
    surest = max(telling, key=lambda pair: pairs[pair] / (firsts[pair[0]] + 5))
    is_known = _KNOWN_PAIR in telling and 2 * pairs[_KNOWN_PAIR] > firsts[_KNOWN_PAIR[0]]
    first, second = _KNOWN_PAIR if is_known else surest
    together, chances = pairs[first, second], firsts[first]
    return Pair(first, second, together, chances, log2(chances / together), log2(total / seconds[second]))


def spelling_of(words: Sequence[str], alphabet_size: int) -> Spelling:
    places = [Counter(letters) for letters in zip(*words, strict=True)]
    overall = Counter("".join(words))
    charted = sorted(overall, key=lambda letter: (-overall[letter], letter))[:_MOST_LETTERS_CHARTED]
    counts = {letter: [place[letter] for place in places] for letter in charted}
    peak = max(counts, key=lambda letter: max(counts[letter]))
    return Spelling(
        counts=counts,
        letters_used=len(overall),
        peak=(peak, counts[peak].index(max(counts[peak]))),
        random_bits=len(places) * log2(alphabet_size),
        by_place_bits=sum(entropy(place.values()) for place in places),
        listed_bits=log2(len(words)),
        pair=_surest_pair(words),
    )


def _openers(site: Site, figures: SplitStats, most_colorings: int) -> Openers:
    order = figures.best_first()
    order, answers = map(site.game.showable, (order, order[figures.is_answer[order]]))
    # The bad one is taken from the answers, so that it is a word the reader knows.
    good, bad = (
        Opener(int(guess), float(figures.bits[guess]), int(figures.buckets[guess]), int(figures.largest[guess]))
        for guess in (order[0], answers[-1])
    )
    most_buckets = min(most_colorings, len(site.lists.answers.words))
    is_unbeaten = bool(figures.spread[good.guess] == figures.spread.min())
    return Openers(good, is_unbeaten, bad if bad.bits < good.bits else None, most_buckets, log2(most_buckets))


def _upset(site: Site) -> Upset | None:
    """Among the leaders by bits that always win, the pair whose means most contradict their bits.

    On a weighted list every opener counts, since few win every game.
    """
    if not site.is_searched:
        return None
    figures, index = site.rankings.figures, site.lists.index
    is_weighted = site.lists.answers.weights is not None
    counts = figures["mean"].notna() if is_weighted else (figures["worst"] <= site.lists.limit).fillna(False)
    winning = figures[counts & ~site.game.avoided[figures.index]]
    bits, cost = winning["bits"].to_dict(), winning["mean" if is_weighted else "total"].to_dict()

    def is_upset(richer: int, better: int) -> bool:
        return richer in bits and better in bits and bits[richer] > bits[better] and cost[richer] > cost[better]

    known = [index[word] for word in _KNOWN_UPSET if word in index]
    if len(known) == len(_KNOWN_UPSET) and is_upset(*known):
        return Upset(*known)
    order = site.figures.best_first().tolist()
    leaders = [guess for guess in order if guess in bits][:_LEADERS_COMPARED]
    upsets = [Upset(richer, better) for richer in leaders for better in leaders if is_upset(richer, better)]
    return max(upsets, key=lambda upset: cost[upset.richer] - cost[upset.better], default=None)


def lessons_for(site: Site) -> Lessons:
    lists, game = site.lists, site.game
    answers = lists.answers
    figures = figures_of(game.letters, game.indexes(answers.words)) if answers.weights else site.figures
    alphabet = "".join(set("".join(lists.guesses)))
    coloring_count, impossible = 3**lists.length, impossible_colorings(lists.length)
    long_shot, trap = lesson_words.long_shot(lists, figures), lesson_words.trap(game)
    openers = _openers(site, figures, coloring_count - len(impossible))
    return Lessons(
        alphabet_size=len(alphabet),
        repeat=lesson_words.repeated_letter(lists, figures),
        coloring_count=coloring_count,
        impossible=impossible,
        halving=halving(_NUMBERS),
        long_shot=_long_shot(long_shot) if long_shot else None,
        spelling=spelling_of(answers.words, len(alphabet)),
        openers=openers,
        trap=_trap(trap) if trap else None,
        gamble=gamble(_LOOK_ALIKES),
        weighted=_weighted(lists, float(site.figures.bits[openers.good.guess])),
        upset=_upset(site),
        traps=traps_of(site),
        borrowed=lesson_words.borrowed(lists),
    )
