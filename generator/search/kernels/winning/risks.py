"""How likely a guess is to leave words that cannot be won in time. This only orders guesses; no verdict rests on it.

Games are lost in *families*: words that agree in all places but one, as _IGHT, or two, as _O_ED. A guess's *risk* sums,
over the families and the words as a whole, a power of the number that it leaves in each bucket. In hard mode each
colored tile multiplies that, because it ties up a tile of every later guess.

Risks are floats, but are only added, multiplied and divided, in a fixed order, so every machine gets the same.
"""

from itertools import combinations
from typing import Any, NamedTuple

import numpy as np

from generator.game.bits import Array
from generator.search.kernels.jit import as_int64, inner
from generator.search.kernels.lanes import MASK_BITS, lowest_bit, prefetch, without_lowest_bit
from generator.search.kernels.scores import WORST_SCORE
from generator.search.kernels.tables import Scratch, Tables

WHOLE, FAMILY = range(2)
"""The kinds of group. A bucket of n of a group's words has the risk (n - 1) ** _POWERS[kind]."""
_POWERS = (2, 3)
_WHOLE_WEIGHT, _ONE_PLACE_WEIGHT, _TWO_PLACES_WEIGHT = 0.7, 2.0, 1.0
_BY_SHADE = (1.0, 2.0, 2.5)
_WORDS_A_GUESS = 3
"""A family with two open places counts once it has this many words for each guess left."""
_GUESSES_AHEAD = 3

GROUP = np.dtype([("start", "i8"), ("size", "i8"), ("kind", "i8"), ("weight", "f8")])


class Risks(NamedTuple):
    families: Array
    """[ways, A] each answer's family, for each way to leave places open: the L single places first.

    Families are named by a 16-bit hash. A clash puts a stranger among them, which does no harm.
    """
    family_sizes: Array
    """[2**16] zero between uses."""
    members: Array
    """[(ways + 1) · A] the words of the position in hand, group by group."""
    groups: Array
    by_size: Array
    """[kinds, A + 2]"""
    by_coloring: Array
    by_pattern: Array
    """[P] the share of the risk that a letter in some places leaves."""


def make_risks(tables: Tables, hard: bool) -> Risks:
    tiles = tables.letters.tiles[tables.answer_guess].astype(np.int64)
    count, length = tiles.shape
    by_place = tables.hashes[:, 0].astype(np.uint16)[count + 2 * (tiles * length + np.arange(length))].T.copy()
    ways, whole = [*combinations(range(length), 1), *combinations(range(length), 2)], np.bitwise_xor.reduce(by_place)
    families = np.array([whole ^ np.bitwise_xor.reduce(by_place[list(way)]) for way in ways])
    shades = np.arange(3**length)[:, None] // 3 ** np.arange(length) % 3
    room = (len(ways) + 1) * count
    return Risks(
        families,
        family_sizes=np.zeros(2**16, np.uint32),
        members=np.empty(room, np.uint32),
        groups=np.empty(room, GROUP),
        by_size=(np.arange(-1, count + 1).clip(0) ** np.array(_POWERS)[:, None]).astype(float),
        by_coloring=np.array(_BY_SHADE)[shades * hard].prod(axis=1),
        by_pattern=np.empty(len(tables.letters.pattern_places)),
    )


@inner
def _add_group(risks: Risks, at: int, size: int, kind: int, weight: float) -> int:
    """Its members are in place already, after those of the group before."""
    group = risks.groups[at]
    group["start"] = risks.groups[at - 1]["start"] + risks.groups[at - 1]["size"] if at else 0
    group["size"], group["kind"], group["weight"] = size, kind, weight
    return at + 1


@inner
def find_groups(risks: Risks, words: Array, length: int, guesses_left: int) -> int:
    """List the words as a whole, and then their families that are large enough to matter. Returns how many in all."""
    members, sizes, placed = risks.members, risks.family_sizes, len(words)
    for at in range(len(words)):
        members[at] = words[at]
    count = _add_group(risks, as_int64(0), len(words), as_int64(WHOLE), _WHOLE_WEIGHT)
    for way in range(len(risks.families)):
        families, least = risks.families[way], guesses_left * (1 if way < length else _WORDS_A_GUESS)
        if least > len(words):
            break
        for answer in words:
            sizes[families[answer]] += 1
        for answer in words:
            size, sizes[families[answer]] = as_int64(sizes[families[answer]]), 0
            if size >= least:
                for other in words:
                    if families[other] == families[answer]:
                        members[placed] = other
                        placed += 1
                weight = _ONE_PLACE_WEIGHT if way < length else _TWO_PLACES_WEIGHT
                count = _add_group(risks, count, size, as_int64(FAMILY), weight)
    return count


@inner
def find_largest_family(risks: Risks, words: Array, length: int, found: Array) -> int:
    """Put the largest family with one open place in `found`, which may be `words` itself, and return its size."""
    sizes, largest, own_way, name = risks.family_sizes, 0, 0, 0
    for way in range(length):
        for answer in words:
            sizes[risks.families[way, answer]] += 1
        for answer in words:
            family = as_int64(risks.families[way, answer])
            if sizes[family] > largest:
                largest, own_way, name = as_int64(sizes[family]), way, family
            sizes[family] = 0
    count = 0
    for answer in words:
        if risks.families[own_way, answer] == name:
            found[count] = answer
            count += 1
    return count


@inner
def _weigh_letters(tables: Tables, scratch: Scratch, risks: Risks, group: Any) -> None:
    """Take from `by_pattern` the part of the group's risk that each pattern's tiles would remove by themselves."""
    letters, counts, sizes = tables.letters, scratch.pattern_counts, scratch.sizes
    places_held, holders, by_size = scratch.codes, scratch.picks, risks.by_size[group["kind"]]
    pattern_places, all_codes, by_pattern = letters.pattern_places, letters.codes, risks.by_pattern
    for answer in risks.members[group["start"] :][: group["size"]]:
        for slot in range(letters.patterns.shape[1]):
            counts[letters.patterns[tables.answer_guess[answer], slot]] += 1
    for letter in range(1, len(letters.first_pattern) - 1):
        first, stop = letters.first_pattern[letter], letters.first_pattern[letter + 1]
        kinds, lacking = 0, group["size"]
        for pattern in range(first, stop):
            if counts[pattern]:
                places_held[kinds], holders[kinds] = pattern_places[pattern], counts[pattern]
                kinds, lacking, counts[pattern] = kinds + 1, lacking - counts[pattern], 0
        for pattern in range(first, stop if kinds else first):
            codes, left = all_codes[pattern_places[pattern]], by_size[lacking]
            for kind in range(kinds):
                sizes[codes[places_held[kind]]] += holders[kind]
            for kind in range(kinds):
                left += by_size[sizes[codes[places_held[kind]]]]
                sizes[codes[places_held[kind]]] = 0
            by_pattern[pattern] -= group["weight"] * (by_size[group["size"]] - left)
    counts[0] = 0


@inner
def score_letters_by_risk(tables: Tables, scratch: Scratch, risks: Risks, groups: Array) -> None:
    """Score each legal guess by the share of the risk that it would leave if its letters acted independently."""
    patterns, by_pattern, unsplit = tables.letters.patterns, risks.by_pattern, 0.0
    for group in groups:
        unsplit += group["weight"] * risks.by_size[group["kind"], group["size"]]
    for pattern in range(len(by_pattern)):
        by_pattern[pattern] = unsplit
    for group in groups:
        _weigh_letters(tables, scratch, risks, group)
    for pattern in range(len(by_pattern)):
        by_pattern[pattern] = max(0.0, by_pattern[pattern] / unsplit)
    masks, scores, length = scratch.legal, scratch.scores, tables.letters.tiles.shape[1]
    for at in range(len(masks)):
        legal = masks[at]
        while legal:
            guess = np.uint32(at * MASK_BITS + lowest_bit(legal))
            legal = without_lowest_bit(legal)
            score = float(WORST_SCORE)
            for slot in range(length):
                score *= by_pattern[patterns[guess, np.uint64(slot)]]
            scores[guess] = int(score)


@inner
def add_risks(
    tables: Tables, scratch: Scratch, risks: Risks, words: Array, kind: int, weight: float, guesses: Array, sums: Array
) -> None:
    """Add to `sums` the risk that each guess leaves among one group of words."""
    sizes, codes, by_guess = scratch.sizes, scratch.codes, tables.by_guess
    by_size, by_coloring = risks.by_size[kind], risks.by_coloring
    for at in range(len(guesses)):
        row, later_row = by_guess[guesses[at]], by_guess[guesses[min(at + _GUESSES_AHEAD, len(sums) - 1)]]
        for slot in range(len(words)):
            prefetch(later_row, as_int64(words[slot]))
            codes[slot] = row[words[slot]]
        for code in codes[: len(words)]:
            sizes[code] += 1
        risk = 0.0
        for code in codes[: len(words)]:
            risk += by_size[sizes[code]] * by_coloring[code]
            sizes[code] = 0
        sums[at] += weight * risk
