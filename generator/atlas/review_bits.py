"""What each guess of a finished game was worth."""

from collections import defaultdict
from collections.abc import Sequence
from math import log2
from typing import NamedTuple

from generator.game.coloring import Row, color
from generator.game.game import Game


class RowReview(NamedTuple):
    guess: str
    coloring: str
    before: int
    after: int
    bits: float
    expected_bits: float
    best_guess: str
    best_bits: float
    skill: float
    """Expected bits as a share of the best legal guess's; 1 where there was nothing left to learn."""
    rank: int
    luck: float
    """Bits gained less bits expected."""
    share_worse: float
    """The chance that the guess had of a likelier coloring, which tells less."""
    tile_bits: list[float]
    tile_bits_in_order: list[float]


def tile_bits(game: Game, row: Row, words: Sequence[str]) -> list[float]:
    """What each tile rules out of `words` by itself, read at face value."""
    colored = {letter for letter, shade in zip(*row, strict=True) if shade != "B"}

    def kept(place: int) -> Sequence[str]:
        letter, shade = row.guess[place], row.coloring[place]
        if shade == "G":
            return [word for word in words if word[place] == letter]
        if shade == "Y":
            return [word for word in words if letter in word]
        return words if letter in colored else [word for word in words if letter not in word]

    return [log2(game.weight_of(words) / game.weight_of(kept(place))) for place in range(len(row.guess))]


def tile_bits_in_order(coloring: str, weights: dict[str, int]) -> list[float]:
    """What each tile adds to those on its left. These sum to the bits of the whole coloring."""
    agreeing = [
        sum(weight for other, weight in weights.items() if other[:tiles] == coloring[:tiles])
        for tiles in range(len(coloring) + 1)
    ]
    return [log2(agreeing[place] / agreeing[place + 1]) for place in range(len(coloring))]


def review_game(game: Game, rows: Sequence[Row], is_avoiding: bool = False, familiar: bool = False) -> list[RowReview]:
    """Some answer must fit every row.

    `is_avoiding` names no avoided word as the best, unless it was played. Skill and rank count every guess regardless.
    With `familiar`, each guess is compared with the familiar words alone.
    """
    reviews = []
    words: Sequence[str] = game.lists.answers.words
    for turn, row in enumerate(rows):
        figures, legal, own = game.figures(words), game.legal(rows[:turn]), game.lists.index[row.guess]
        if familiar:
            legal &= game.familiar(words)
        may_name = game.advisable(words) | (not is_avoiding)
        may_name[game.indexes([played.guess for played in rows])] = True
        order = figures.best_first()
        best, named = order[legal[order]][0], order[(legal & may_name)[order]][0]
        buckets = defaultdict(list)
        for word in words:
            buckets[color(row.guess, word)].append(word)
        weights = {coloring: game.weight_of(own) for coloring, own in buckets.items()}
        before, after = game.weight_of(words), weights[row.coloring]
        bits, expected, best_bits = log2(before / after), float(figures.bits[own]), float(figures.bits[best])
        reviews.append(
            RowReview(
                *row,
                before=len(words),
                after=len(buckets[row.coloring]),
                bits=bits,
                expected_bits=expected,
                best_guess=game.lists.guesses[named],
                best_bits=float(figures.bits[named]),
                skill=expected / best_bits if best_bits else 1.0,
                rank=1 + int((legal & (figures.spread < figures.spread[own])).sum()),
                luck=round(bits - expected, 9) + 0.0,  # Fixed-point dust would show as -0.00.
                share_worse=sum(weight for weight in weights.values() if weight > after) / before,
                tile_bits=tile_bits(game, row, words),
                tile_bits_in_order=tile_bits_in_order(row.coloring, weights),
            )
        )
        words = buckets[row.coloring]
    return reviews
