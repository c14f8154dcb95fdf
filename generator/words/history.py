"""The real game's past answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cache

from generator.resources import bundled

FIRST_PUZZLE = date(2021, 6, 19)
"""The day of puzzle 0."""
SNAPSHOT_THROUGH = date(2025, 9, 29)
HISTORY_FILE = "history.csv"
"""Where `history` writes, and where other commands look, unless another file is named."""


def puzzle_date(number: int) -> date:
    return FIRST_PUZZLE + timedelta(number)


def spelled(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


@dataclass(frozen=True)
class History:
    dated: tuple[tuple[date, str], ...] = ()
    """Ascending, one puzzle a day."""
    undated: Mapping[str, date | None] = field(default_factory=dict)
    """Other past answers, each with the day that its list reaches, if that is known."""

    @property
    def through(self) -> date | None:
        return max(filter(None, [*(day for day, _ in self.dated[-1:]), *set(self.undated.values())]), default=None)

    def before(self, day: date) -> "History":
        """Only what is certain to have come before `day`."""
        return History(
            tuple(puzzle for puzzle in self.dated if puzzle[0] < day),
            {word: reach for word, reach in self.undated.items() if reach and reach < day},
        )

    def days_of(self, word: str) -> list[date]:
        return [day for day, answer in self.dated if answer == word]

    def with_snapshot(self) -> "History":
        return History(self.dated, {**self.undated, **snapshot().undated})


@cache
def snapshot() -> History:
    """The bundled answers. Their source is alphabetical, so it gives no dates."""
    words = (bundled("data") / "past-answers.txt").read_text("utf-8").split()
    return History(undated=dict.fromkeys(words, SNAPSHOT_THROUGH))
