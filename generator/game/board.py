"""The rows of a game, as typed, and whether a game could have had them."""

import heapq
from collections.abc import Sequence
from difflib import SequenceMatcher

from generator.errors import UserError
from generator.game.coloring import Row, can_occur, words_that_fit
from generator.game.game import Game
from generator.game.modes import broken_hard_rule
from generator.game.notation import parse_coloring
from generator.words.lists import WordLists
from generator.words.report import quoted


def typed_rows(lists: WordLists, arguments: Sequence[str]) -> list[Row]:
    """Guesses and colorings in turn."""
    rows = []
    for at in range(0, len(arguments), 2):
        guess = typed_word(lists, arguments[at])
        if at + 1 == len(arguments):
            raise UserError(
                f"{lists.show(guess)} has no coloring. Put one after it, such as {'B' * (lists.length - 1)}Y."
            )
        rows.append(Row(guess, parse_coloring(arguments[at + 1], lists.length)))
    return rows


def guesses_that_fit(game: Game, rows: Sequence[Row]) -> list[str]:
    """Every allowed word that fits the rows. Rows that no game could have had are refused, by number."""
    lists, words = game.lists, list(game.lists.guesses)
    for turn, row in enumerate(rows):
        name = f"Row {turn + 1}, {lists.show(row.guess)} {row.coloring},"
        if turn and set(rows[turn - 1].coloring) == {"G"}:
            raise UserError(f"{name} comes after the game was won. Leave it out.")
        if game.hard and (rule := broken_hard_rule(row.guess, rows[:turn], lists.language.upper)):
            raise UserError(f"{name} is not legal in hard mode: {rule}. Check it, or leave out --hard.")
        if not can_occur(row):
            raise UserError(f"{name} cannot occur against any answer, so a tile is probably mistyped.")
        if not (words := words_that_fit(words, [row])):
            raise UserError(f"{name} leaves no word on any list. Check its colors{' and those above' if turn else ''}.")
    return words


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
