"""The guesses that a share gives with its grid. engine/share-words.js has the same rules.

Names and chat are words too. So words count only if every row has one in the same place, and they fit the colors.
The less they are marked as guesses, the more of them it takes to rule out chance.
"""

import re
from itertools import groupby
from typing import NamedTuple

from generator.game.coloring import Row, words_that_fit
from generator.words.lists import WordLists

_SPOILER = re.compile(r">!(.{1,300}?)!<|\|\|(.{1,300}?)\|\|")
_MARKS = re.compile(r"[!-/;-@\[-`{-~–—…“”«»•،、，\u2190-\u2bff\U0001f000-\U0001faff]+")
# How many different words it takes to believe in words of each kind.
_IN_SPOILER, _IN_CAPITALS, _PLAIN = 1, 2, 3


class Token(NamedTuple):
    text: str
    doubt: int


def tokens_in(line: str, lists: WordLists) -> list[Token]:
    """The line's words, without markup and counts. In some games marks and digits are tiles, so allowed words stay."""

    def is_word(text: str) -> bool:
        return lists.language.fold(text) in lists.index

    tokens = []
    for at, part in enumerate(_SPOILER.split(line)):
        for chunk in (part or "").split():
            for text in [chunk] if is_word(chunk) else _MARKS.split(chunk):
                if is_word(text) or any(map(str.isalpha, text)):
                    is_capitals = text == text.upper() != text.lower()
                    tokens.append(Token(text, _IN_SPOILER if at % 3 else _IN_CAPITALS if is_capitals else _PLAIN))
    return tokens


def guess_in(token: Token, lists: WordLists) -> str | None:
    """Its tiles, if it has as many as a guess."""
    tiles = lists.language.fold(token.text.removesuffix(":"))
    return tiles if len(tiles) == lists.length else None


def _words_left(tokens: list[Token], colorings: list[str], lists: WordLists) -> list[str]:
    words = [guess_in(token, lists) or "" for token in tokens]
    is_allowed = all(word in lists.index for word in words)
    answers = words[-1:] if set(colorings[len(words) - 1]) == {"G"} else lists.guesses
    return words_that_fit(answers, list(map(Row, words, colorings))) if is_allowed else []


def _is_enough(tokens: list[Token], most_doubt: int = _PLAIN) -> bool:
    doubt = max((token.doubt for token in tokens), default=_PLAIN)
    return len({token.text.lower() for token in tokens}) >= min(doubt, most_doubt)


def words_in(gaps: list[list[str]], colorings: list[str], lists: WordLists) -> list[str]:
    """A word for each row, or for each but a winning row, or none. `gaps` are the lines around and between the rows."""
    count, is_won = len(colorings), set(colorings[-1]) == {"G"}
    lines = [[tokens_in(line, lists) for line in gap] for gap in gaps]
    # After each row and before it, on its own line and then on the nearest other.
    layouts = [
        [gap[0] for gap in lines[1:]],
        [gap[-1][::-1] for gap in lines[:-1]],
        [next(filter(None, gap[1:]), []) for gap in lines[1:]],
        [next(filter(None, gap[-2::-1]), [])[::-1] for gap in lines[:-1]],
    ]
    marked: list[Token] = []

    def shown(tokens: list[Token]) -> list[str]:
        return [token.text.removesuffix(":") for token in tokens]

    for sides in layouts:
        nearest = [min(side, key=lambda token: token.doubt != _IN_SPOILER) for side in sides if side]
        if not all(sides[: count - is_won]):
            continue
        # Words that stand alone and lead to the winning one are as telling as capitals.
        most_doubt = _IN_CAPITALS if is_won and all(len(side) == 1 for side in sides) else _PLAIN
        if len(nearest) == count and _is_enough(nearest, most_doubt) and _words_left(nearest, colorings, lists):
            return shown(nearest)
        if not _is_enough(early := nearest[: count - is_won]):
            continue
        is_marked = all(token.doubt < _PLAIN and guess_in(token, lists) for token in early)
        if left := _words_left(early, colorings, lists):
            return shown(early) + [lists.show(word) for word in left if len(left) == 1 and is_won]
        marked = marked or (nearest if is_marked else [])
    for gap in (lines[-1], lines[0]):
        tokens = [token for line in gap for token in line]
        for _, run in groupby(tokens, lambda token: bool(guess_in(token, lists)) and not token.text.endswith(":")):
            listed = list(run)[:count]
            if len(listed) == count and _is_enough(listed) and _words_left(listed, colorings, lists):
                return shown(listed)
    # These are surely meant as guesses, so the review should say what is wrong with them.
    return shown(marked)
