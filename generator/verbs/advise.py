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
    chances: dict[str, float]
    """The answers left, likeliest first."""
    also_possible: list[str]
    is_won: bool
    suggestions: list[Record]
    best: "Strategy | None"


def advise(lists: WordLists, rows: Sequence[Row], wishes: Wishes) -> Advice:
    lexicon, answers, hard = Lexicon(lists), set(lists.answers.words), wishes.mode is Mode.HARD
    fitting = guesses_that_fit(lists, rows, hard)
    chances = lexicon.chances([word for word in fitting if word in answers])
    remaining, others = list(chances), [word for word in fitting if word not in answers]
    is_won = set(rows[-1].coloring) == {"G"}
    if is_won or not remaining:
        return Advice(chances, others, is_won, [], None)

    familiar = lexicon.familiar(remaining) if wishes.familiar else lexicon.legal(rows, Mode.NORMAL)
    named = familiar & lexicon.legal(rows, wishes.mode)
    if wishes.is_avoiding and (named & lexicon.advisable(remaining)).any():
        named &= lexicon.advisable(remaining)
    stats = lexicon.figures(remaining)
    order = stats.best_first()
    suggestions = split_records(lists, stats, order[named[order]][: wishes.top or None])
    if not wishes.is_searched or wishes.mode is Mode.STRICT:
        return Advice(chances, others, is_won, suggestions, None)

    from generator.results.strategy import best_strategy

    allowed, shunned = familiar, lexicon.avoided & wishes.is_avoiding
    if lexicon.weights is not None:  # Some unfamiliar word is nearly always left, so only this guess can be familiar.
        allowed, shunned = lexicon.legal(rows, Mode.NORMAL), shunned | ~familiar
    best = Runner().call("Searching", lambda: best_strategy(lexicon, rows, remaining, hard, allowed, shunned))
    return Advice(chances, others, is_won, suggestions, best)
