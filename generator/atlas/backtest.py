"""Backtests: real puzzles, each played with only the history that was known before it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from math import log2
from typing import NamedTuple

from generator.atlas.advisor import Advisor, best_opener
from generator.atlas.next_guess import most_bits
from generator.errors import UserError
from generator.game.board import typed_word
from generator.game.coloring import Row, color
from generator.game.game import Game
from generator.numerals import counted
from generator.runtime.runner import Runner
from generator.words.current import CURRENT, current_list
from generator.words.history import SNAPSHOT_THROUGH, History
from generator.words.lists import AnswerList, WordLists

UNLISTED_CHANCE = 0.002
"""What the words outside a list share when surprise is counted, or one such answer would make it infinite."""


class PlayedPuzzle(NamedTuple):
    day: date
    guesses: list[str]
    """The answer is the last. A lost game is played on to its end."""
    surprise: float
    """In bits: the lower, the likelier the list of that day made the answer."""


def known_on(history: History, day: date, lag: int) -> History:
    """The dated puzzles at least `lag` days old, and the undated lists that ended before `day`, however lately."""
    earlier = history.before(day)
    return replace(earlier, dated=tuple(puzzle for puzzle in earlier.dated if (day - puzzle[0]).days >= lag))


def _play(advisor: Advisor, opener: str, answer: str) -> list[str]:
    rows = [Row(opener, color(opener, answer))]
    while rows[-1].guess != answer:
        own = advisor.falling_back(rows)
        guess = strategy.word if (strategy := own.after(rows)) else most_bits(own.game, rows)
        rows.append(Row(guess, color(guess, answer)))
    return [row.guess for row in rows]


def _surprise(game: Game, answer: str) -> float:
    listed = game.lists.answers.words
    if answer in listed:
        return -log2(game.weight_of([answer]) / game.weight_of(listed))
    return -log2(UNLISTED_CHANCE / (len(game.lists.guesses) - len(listed)))


def _puzzles(lists: WordLists, since: date | None, note: Callable[[str], None]) -> list[tuple[date, str]]:
    if lists.history is None:
        raise UserError("A backtest plays the real game's past puzzles, so it goes with the bundled lists only.")
    dated = list(lists.history.dated)
    if not dated:
        raise UserError(
            "A backtest needs past answers with their dates. Run `wordle-atlas history`, or give --history a file."
        )
    if since is None:
        chosen = [puzzle for puzzle in dated if puzzle[0] > SNAPSHOT_THROUGH] or dated
    else:
        chosen = [puzzle for puzzle in dated if puzzle[0] >= since]
    playable = [puzzle for puzzle in chosen if puzzle[1] in lists.index]
    if not playable:
        raise UserError(f"The history has no puzzle to play from then on: it ends on {dated[-1][0]}. Lower --since.")
    if len(playable) < len(chosen):
        note(f"Left out {counted(len(chosen) - len(playable), 'puzzle')} whose answer is not an allowed word.")
    return playable


def play_puzzles(
    game: Game, typed: str | None, since: date | None, lag: int, note: Callable[[str], None]
) -> list[PlayedPuzzle]:
    """Without a typed opener, it plays the one that the site would have suggested before the first puzzle."""
    lists, puzzles = game.lists, _puzzles(game.lists, since, note)

    def list_on(day: date) -> AnswerList:
        if lists.history is None or lists.answers.name != CURRENT:
            return lists.answers
        return current_list(lists, known_on(lists.history, day, lag))

    first = Advisor(game.over(list_on(puzzles[0][0])), runner=Runner(is_silent=True))
    opener = best_opener(first.game, False, note) if typed is None else typed_word(lists, typed)
    first.after([Row(opener, color(opener, first.game.lists.answers.words[0]))])  # Every puzzle shares this work.

    def play(puzzle: tuple[date, str]) -> PlayedPuzzle:
        day, answer = puzzle
        advisor = first.over(list_on(day)) if lists.answers.name == CURRENT else first
        return PlayedPuzzle(day, _play(advisor, opener, answer), _surprise(advisor.game, answer))

    return Runner().map("Playing the puzzles", play, puzzles)
