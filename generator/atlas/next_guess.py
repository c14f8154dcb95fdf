"""The `next` verb. The search is imported only when it is used, since loading it takes half a second."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from generator.atlas.records import Record, split_records
from generator.game.board import guesses_that_fit
from generator.game.coloring import Row, words_that_fit
from generator.game.game import Game
from generator.game.modes import Mode
from generator.words.lists import AnswerList, WordLists

if TYPE_CHECKING:
    from generator.atlas.strategy import Strategy


class Wishes(NamedTuple):
    mode: Mode
    familiar: bool
    top: int
    """How many suggestions; 0 is all."""
    is_avoiding: bool
    """Whether avoided words are left out of the suggestions. They are never advised."""


class Advice(NamedTuple):
    chances: dict[str, float]
    """The answers left, likeliest first."""
    also_possible: list[str]
    suggestions: list[Record]
    best: "Strategy | None"
    """None where the search does not reach."""
    word: str | None
    """The one to play: the search's, or else the one with the most bits. None if the game is won."""
    answers: AnswerList
    """The list that the advice is for: a wider one if no word of the chosen is left."""


def by_bits(game: Game, rows: Sequence[Row], words: Sequence[str], wishes: Wishes) -> list[Record]:
    named = game.legal(rows, wishes.mode) & (game.familiar(words) | (not wishes.familiar))
    if wishes.is_avoiding and (named & game.advisable(words)).any():
        named &= game.advisable(words)
    stats = game.figures(words)
    order = stats.best_first()
    return split_records(game.lists, stats, order[named[order]][: wishes.top or None])


def advise(lists: WordLists, rows: Sequence[Row], wishes: Wishes) -> Advice:
    chosen, answers, hard = Game(lists), set(lists.answers.words), wishes.mode is Mode.HARD
    fitting = guesses_that_fit(lists, rows, hard)
    chances = chosen.chances([word for word in fitting if word in answers])
    others = [word for word in fitting if word not in answers]
    if set(rows[-1].coloring) == {"G"}:
        return Advice(chances, others, [], None, None, lists.answers)

    game, best = chosen.falling_back(rows), None
    words = words_that_fit(game.lists.answers.words, rows)
    if wishes.mode is not Mode.STRICT:
        from generator.atlas.advisor import Advisor

        best = Advisor(game, hard, wishes.familiar, has_edition=game is chosen).after(rows)
    if best:
        word = best.word
    else:
        word = lists.language.fold(by_bits(game, rows, words, wishes._replace(top=1, is_avoiding=True))[0]["word"])
    return Advice(chances, others, by_bits(game, rows, words, wishes), best, word, game.lists.answers)
