"""The `next` verb. The search is imported only when it is used, since loading it takes half a second."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from generator.analysis.lexicon import Lexicon
from generator.game.coloring import Row
from generator.game.modes import Mode
from generator.results.records import Record, split_records
from generator.running.runner import Runner
from generator.verbs.board import guesses_that_fit
from generator.words.lists import WordLists

if TYPE_CHECKING:
    from generator.results.strategy import Strategy


class Wishes(NamedTuple):
    mode: Mode
    familiar: bool
    top: int
    """How many suggestions; 0 is all."""
    is_searched: bool
    is_avoiding: bool


class Advice(NamedTuple):
    remaining: list[str]
    also_possible: list[str]
    is_won: bool
    suggestions: list[Record]
    best: "Strategy | None"


def advise(lists: WordLists, rows: Sequence[Row], wishes: Wishes) -> Advice:
    answers, hard = set(lists.answers.words), wishes.mode is Mode.HARD
    fitting = guesses_that_fit(lists, rows, hard)
    remaining = [word for word in fitting if word in answers]
    others = [word for word in fitting if word not in answers]
    is_won = set(rows[-1].coloring) == {"G"}
    if is_won or not remaining:
        return Advice(remaining, others, is_won, [], None)

    lexicon = Lexicon(lists)
    allowed = lexicon.familiar(remaining) if wishes.familiar else lexicon.legal(rows, Mode.NORMAL)
    named = allowed & lexicon.legal(rows, wishes.mode)
    if wishes.is_avoiding and (named & lexicon.advisable(remaining)).any():
        named &= lexicon.advisable(remaining)
    stats = lexicon.figures(remaining)
    order = stats.best_first()
    best = None
    if wishes.is_searched and wishes.mode is not Mode.STRICT:
        from generator.results.strategy import best_strategy

        best = Runner().call(
            "Searching", lambda: best_strategy(lexicon, rows, remaining, hard, allowed, wishes.is_avoiding)
        )
    return Advice(
        remaining, others, is_won, split_records(lists, stats, order[named[order]][: wishes.top or None]), best
    )
