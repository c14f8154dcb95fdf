"""Words as people type them."""

import heapq
from difflib import SequenceMatcher

from generator.errors import UserError
from generator.words.lists import WordLists
from generator.words.report import quoted

_SUGGESTED = 5


def nearest_words(lists: WordLists, tiles: str) -> list[str]:
    """The guesses most like `tiles`, by letters in order and in place. Ties go to the more familiar."""
    matcher = SequenceMatcher(b=tiles[: 2 * lists.length])

    def distance(word: str) -> float:
        matcher.set_seq1(word)
        return -matcher.ratio() - sum(map(str.__eq__, word, tiles)) / (4 * lists.length)

    def strangeness(word: str) -> int:
        return -sum(min(word.count(tile), tiles.count(tile)) for tile in set(word))

    sharing_letters = heapq.nsmallest(500, lists.showable(lists.guesses), key=strangeness)
    return sorted(sharing_letters, key=lambda word: (distance(word), lists.index[word]))[:_SUGGESTED]


def typed_word(lists: WordLists, text: str) -> str:
    """The allowed guess that `text` stands for."""
    tiles = lists.language.fold(text.strip())
    if tiles in lists.index:
        return tiles
    cause = "is not an allowed guess" if len(tiles) == lists.length else f"has {len(tiles)} tiles, not {lists.length}"
    raise UserError(f"{quoted(text)} {cause}. Nearest: {', '.join(map(lists.show, nearest_words(lists, tiles)))}.")
