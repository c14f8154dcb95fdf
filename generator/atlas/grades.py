"""Skill and luck in guesses, as in static/js/pages/review/grades.js.

A position *needs* the mean guesses that the atlas's advice takes from there. A guess *expects* one more than what its
colorings need on average. Its cost is what it expects less what was needed, and its luck is what it expects less one
and what was needed after it. Added up, guesses taken + guesses still needed = par + cost - luck.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from generator.atlas.advisor import Advisor
from generator.game.coloring import Row, color, encode, words_that_fit
from generator.numerals import fixed
from generator.search.budgets import LIVE, MOST_LIVE_WORDS
from generator.search.positions import positions_after
from generator.search.solve import solve, tables_of

_NOTABLE_RISK = 0.001
"""With weights nearly every play has some risk."""
_ROUNDING = 1e-9


class Play(NamedTuple):
    word: str
    mean: float
    """The guesses still needed, this one counted."""
    risk: float
    proven: bool = False


class Grade(NamedTuple):
    advised: str
    needed: float
    expected_guesses: float
    cost: float
    luck_guesses: float
    needed_after: float
    proven: bool
    """Whether no guess does better than the one advised."""
    risks_losing: bool
    """Whether the guess was likelier than the advice to pass the limit."""


def _is_won(rows: Sequence[Row]) -> bool:
    return bool(rows) and set(rows[-1].coloring) == {"G"}


@dataclass(frozen=True)
class Grader:
    advisor: Advisor
    best_opener: str | None
    """None where the list is too long for its openers to be searched."""
    _advised: dict[tuple[Row, ...], Play | None] = field(default_factory=dict)

    def _opener(self, word: str) -> Play:
        """Its mean may be proven, but not that no other opener does better."""
        strategy = self.advisor.opener(word)
        return Play(word, strategy.mean, strategy.risk)

    def _play_of_guess(self, rows: Sequence[Row], after: Play) -> Play | None:
        """The last row's guess, averaged over all its colorings. `after` is the advice for the coloring that it got."""
        runner, (*earlier, row) = self.advisor.runner, rows
        game = self.advisor.falling_back(earlier).game
        words, limit = words_that_fit(game.lists.answers.words, earlier), game.limit
        game = game.narrowed(words)
        positions = positions_after(tables_of(game), game.indexes([row.guess]), game.coded(earlier))
        positions = positions[~np.isin(positions.last_colorings, [encode(row.coloring), game.winning_code])]
        if not game.is_weighted and positions.sizes.max(initial=0) > MOST_LIVE_WORDS:
            return None
        results = solve(game, positions, LIVE, runner=runner)
        if not results.is_found.all():
            return None
        weight, kept = game.weight_of(words), game.weight_of(words_that_fit(words, [row]))
        total = int(results.records["weighted_total"].sum()) + kept * after.mean
        lost = int(results.records["lengths"][:, max(0, limit - len(rows)) :].sum()) + kept * after.risk
        return Play(row.guess, 1 + total / weight, lost / weight)

    def advice(self, rows: Sequence[Row]) -> Play | None:
        if (key := tuple(rows)) not in self._advised:
            self._advised[key] = Play("", 0.0, 0.0) if _is_won(rows) else self._search(rows)
        return self._advised[key]

    def _search(self, rows: Sequence[Row]) -> Play | None:
        if not rows:
            return self._opener(self.best_opener) if self.best_opener else None
        found = self.advisor.falling_back(rows).after(rows)
        return Play(found.word, found.mean, found.risk, found.proven) if found else None

    def _grade(self, rows: Sequence[Row]) -> Grade | None:
        """Of the last row."""
        game, earlier, guess = self.advisor.falling_back(rows[:-1]).game, rows[:-1], rows[-1].guess
        if not (after := self.advice(rows)) or not (best := self.advice(earlier)):
            return None
        own: Play | None = best
        if guess != best.word:
            own = self._play_of_guess(rows, after) if earlier else self._opener(guess)
        if not own:
            return None
        # A guess that looks quicker than the advice runs more risk, or had a wider search. Neither makes it better.
        expected = own.mean if own.mean > best.mean + _ROUNDING else best.mean
        luck = round(expected - 1 - after.mean, 12) + 0.0
        least_risk = _NOTABLE_RISK if game.is_weighted else _ROUNDING
        risks = len(rows) <= game.limit and own.risk - best.risk >= least_risk
        return Grade(best.word, best.mean, expected, expected - best.mean, luck, after.mean, best.proven, risks)

    def grades(self, rows: Sequence[Row]) -> list[Grade | None]:
        """None up to the last row that the search does not reach, so that the others add up."""
        grades: list[Grade | None] = [None] * len(rows)
        for turn in reversed(range(len(rows))):
            grades[turn] = self._grade(rows[: turn + 1])
            if not grades[turn]:
                break
        return grades

    def atlas_game(self, answer: str) -> list[Row] | None:
        """The game of following the advice from the start."""
        rows: list[Row] = []
        while not _is_won(rows):
            if not (play := self.advice(rows)):
                return None
            rows.append(Row(play.word, color(play.word, answer)))
        return rows


class Score(NamedTuple):
    par: float
    """Rows that have no grade count as played."""
    cost: float
    luck: float
    still_needed: float


def score(grades: Sequence[Grade | None]) -> Score | None:
    graded = [grade for grade in grades if grade]
    if not graded:
        return None
    cost, luck = sum(grade.cost for grade in graded), sum(grade.luck_guesses for grade in graded)
    return Score(len(grades) - len(graded) + graded[0].needed, cost, luck, graded[-1].needed_after)


def as_shown(grade: Grade) -> Grade:
    """In hundredths that still add up, since luck takes what the rounding leaves."""
    needed, cost, after = (float(fixed(own, 2)) for own in (grade.needed, grade.cost, grade.needed_after))
    luck = round(needed + cost - 1 - after, 2) + 0.0
    return grade._replace(
        needed=needed, expected_guesses=needed + cost, cost=cost, luck_guesses=luck, needed_after=after
    )
