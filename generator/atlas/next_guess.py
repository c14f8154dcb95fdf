"""What to play after some rows, and what is left. The search loads only if needed, since that takes half a second."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from generator.atlas.fields import SPLIT_FIELDS, Record
from generator.game.board import guesses_that_fit
from generator.game.coloring import Row, words_that_fit
from generator.game.game import Game
from generator.game.modes import Mode
from generator.words.lists import AnswerList

if TYPE_CHECKING:
    from generator.atlas.strategy import Strategy


class NextGuess(NamedTuple):
    word: str | None
    """The search's choice, or else the guess with the most bits. None if the game is won."""
    best: "Strategy | None"
    """None where the search does not reach."""
    suggestions: list[Record]
    chances: dict[str, float]
    """The answers left, likeliest first."""
    also_possible: list[str]
    answers: AnswerList
    """The list that the advice is for: a wider one if no word of the chosen list is left."""


def by_bits(
    game: Game, rows: Sequence[Row], familiar: bool = False, top: int = 0, hide_avoided: bool = False
) -> list[Record]:
    """The `top` legal guesses after these rows, most bits first; 0 is all."""
    words = words_that_fit(game.lists.answers.words, rows)
    named = game.legal(rows) & (game.familiar(words) | (not familiar))
    if hide_avoided and (named & game.advisable(words)).any():
        named &= game.advisable(words)
    stats = game.figures(words)
    order = stats.best_first()
    guesses = order[named[order]][: top or None]
    columns = {"word": [game.lists.spell(game.lists.guesses[guess]) for guess in guesses]}
    columns |= {field: getattr(stats, field)[guesses].tolist() for field in SPLIT_FIELDS}
    return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]


def most_bits(game: Game, rows: Sequence[Row], familiar: bool = False) -> str:
    """The advice where the search does not reach."""
    return game.lists.language.fold(by_bits(game, rows, familiar, 1, hide_avoided=True)[0]["word"])


def next_guess(
    chosen: Game, rows: Sequence[Row], familiar: bool, top: int = 0, hide_avoided: bool = False
) -> NextGuess:
    """An avoided word is never advised, and with `hide_avoided` it is not among the `top` suggestions either."""
    fitting, answers = guesses_that_fit(chosen, rows), set(chosen.lists.answers.words)
    chances = chosen.chances([word for word in fitting if word in answers])
    others = [word for word in fitting if word not in answers]
    if set(rows[-1].coloring) == {"G"}:
        return NextGuess(None, None, [], chances, others, chosen.lists.answers)
    game, best = chosen.falling_back(rows), None
    if game.mode is not Mode.STRICT:
        from generator.atlas.advisor import Advisor

        best = Advisor(game, familiar, has_edition=game is chosen).after(rows)
    word = best.word if best else most_bits(game, rows, familiar)
    return NextGuess(word, best, by_bits(game, rows, familiar, top, hide_avoided), chances, others, game.lists.answers)
