"""The `backtest` verb: real puzzles, each played with only the history that was known before it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from statistics import fmean, stdev
from typing import NamedTuple

from generator.analysis.lexicon import Lexicon
from generator.basics.errors import UserError
from generator.basics.numerals import counted
from generator.game.coloring import Row, color, words_that_fit
from generator.game.modes import Mode
from generator.results.strategy import best_strategy
from generator.running.runner import Runner
from generator.words.current import CURRENT, current_list
from generator.words.history import SNAPSHOT_THROUGH, History
from generator.words.lists import WordLists
from generator.words.typed import typed_word


class PlayedPuzzle(NamedTuple):
    day: date
    guesses: list[str]
    """The answer is the last. A lost game is played on to its end."""


class Backtest(NamedTuple):
    puzzles: list[PlayedPuzzle]
    limit: int

    @property
    def lengths(self) -> list[int]:
        return [len(puzzle.guesses) for puzzle in self.puzzles]

    @property
    def mean(self) -> float:
        return fmean(self.lengths)

    @property
    def standard_error(self) -> float | None:
        return stdev(self.lengths) / len(self.puzzles) ** 0.5 if len(self.puzzles) > 1 else None

    @property
    def lost(self) -> int:
        return sum(length > self.limit for length in self.lengths)


def known_on(history: History, day: date, lag: int) -> History:
    """The dated puzzles at least `lag` days old, and the undated lists that ended before `day`, however lately."""
    earlier = history.before(day)
    return replace(earlier, dated=tuple(puzzle for puzzle in earlier.dated if (day - puzzle[0]).days >= lag))


def _advised(lexicon: Lexicon, rows: list[Row], fitting: list[str], mode: Mode) -> str:
    """As the site advises: from the narrowest list with a word left if the chosen has none, and at worst by bits."""
    lists = lexicon.lists
    for listed in (lists.answers, *(own for own in lists.answer_lists if not own.weights)):
        if left := list(filter(set(listed.words).__contains__, fitting)):
            break
    lexicon = lexicon.over(listed)
    if strategy := best_strategy(lexicon, rows, left, mode is Mode.HARD):
        return strategy.word
    order = lexicon.figures(left).best_first()
    return str(lists.guesses[order[lexicon.legal(rows, mode)[order]][0]])


def _play(lexicon: Lexicon, opener: str, answer: str, mode: Mode) -> list[str]:
    rows, fitting, guess = list[Row](), list(lexicon.lists.guesses), opener
    while guess != answer:
        rows.append(Row(guess, color(guess, answer)))
        fitting = words_that_fit(fitting, rows[-1:])
        guess = _advised(lexicon, rows, fitting, mode)
    return [*(row.guess for row in rows), answer]


def _puzzles(lists: WordLists, since: date | None, note: Callable[[str], None]) -> list[tuple[date, str]]:
    dated = list(lists.history.dated if lists.history else ())
    if not dated:
        raise UserError("A backtest needs past answers with their dates. Give --history a date,word file.")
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


def backtest(
    lists: WordLists, typed: str | None, since: date | None, lag: int, mode: Mode, note: Callable[[str], None]
) -> Backtest:
    """Without a typed opener, it plays the one that had the most bits before the first puzzle."""
    puzzles, lexicon = _puzzles(lists, since, note), Lexicon(lists)

    def lexicon_on(day: date) -> Lexicon:
        if lists.history is None or lists.answers.name != CURRENT:
            return lexicon
        return lexicon.over(current_list(lists, known_on(lists.history, day, lag)))

    if typed is None:
        first = lexicon_on(puzzles[0][0])
        opener = lists.guesses[first.showable(first.figures(first.lists.answers.words).best_first())[0]]
    else:
        opener = typed_word(lists, typed)

    def play(puzzle: tuple[date, str]) -> PlayedPuzzle:
        return PlayedPuzzle(puzzle[0], _play(lexicon_on(puzzle[0]), opener, puzzle[1], mode))

    return Backtest(Runner().map("Playing the puzzles", play, puzzles), lists.limit)
