"""The figures in the prose of learn/, worked out from the site's own words. The templates do the plain arithmetic.

Until the lesson on weights, every answer counts as equally likely, so that a reader can check each figure by counting.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise
from math import log2
from typing import NamedTuple

from generator.game.buckets import SplitStats, figures_of
from generator.site.model import Site
from generator.site.pages import learn_examples as examples
from generator.words.lists import WordLists

_MOST_LETTERS_CHARTED = 30
_LEADERS_COMPARED = 20
_KNOWN_PAIR = ("q", "u")
_KNOWN_UPSET = ("soare", "salet")


def entropy(sizes: Collection[int]) -> float:
    total = sum(sizes)
    return sum(size / total * log2(total / size) for size in sizes)


def impossible_colorings(length: int) -> list[str]:
    """One yellow among greens: its letter would have no other place to be."""
    return ["G" * place + "Y" + "G" * (length - place - 1) for place in range(length)]


class Pair(NamedTuple):
    """`second` comes after `first` on `together` of the `chances` that anything does."""

    first: str
    second: str
    together: int
    chances: int
    bits: float
    usual_bits: float
    """What `second` tells in any place but the first, when the letter before it is unknown."""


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


def _weighted(lists: WordLists) -> dict[str, object] | None:
    """The likeliest word, how many of the likeliest hold half of the chance, and the bits of the answer."""
    words, weights = lists.answers.words, lists.answers.weights
    if not weights:
        return None
    weight_of, total = dict(zip(words, weights, strict=True)), sum(weights)
    return {
        "likeliest": max(lists.showable(words), key=weight_of.__getitem__),
        "half_count": 1 + sum(2 * held < total for held in accumulate(sorted(weights, reverse=True))),
        "bits": entropy(weights),
    }


def _good_and_bad(site: Site, figures: SplitStats) -> tuple[int, int]:
    """The best opener by bits, and a middling answer. Beside the worst, the best one's bars would hardly show."""
    order = figures.best_first()
    answers = site.game.showable(order[figures.is_answer[order]])
    return int(site.game.showable(order)[0]), int(answers[len(answers) // 2])


def _upset(site: Site) -> tuple[int, int] | None:
    """Among the leaders by bits that always win, the two whose means most contradict their bits, most bits first.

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
        return known[0], known[1]
    order = site.figures.best_first().tolist()
    leaders = [guess for guess in order if guess in bits][:_LEADERS_COMPARED]
    upsets = [(richer, better) for richer in leaders for better in leaders if is_upset(richer, better)]
    return max(upsets, key=lambda upset: cost[upset[0]] - cost[upset[1]], default=None)


def learn_page(site: Site) -> dict[str, object]:
    lists, game = site.lists, site.game
    words, alphabet_size = lists.answers.words, len(set("".join(lists.guesses)))
    figures = figures_of(game.letters, game.indexes(words)) if lists.answers.weights else site.figures
    long_shot = examples.long_shot(lists, figures)
    return {
        "log2": log2,
        "alphabet_size": alphabet_size,
        "repeat": examples.repeated_letter(lists, figures),
        "impossible": impossible_colorings(lists.length),
        "long_shot": long_shot,
        "lucky": long_shot and examples.singled_out(long_shot),
        "spelling": spelling_of(words, alphabet_size),
        "figures": figures,
        "openers": _good_and_bad(site, figures),
        "trap": examples.trap(game),
        "weighted": _weighted(lists),
        "upset": _upset(site),
        "borrowed": examples.borrowed(lists),
    }
