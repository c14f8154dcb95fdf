"""The figures of an opener, as every page names, explains and orders them."""

from collections.abc import Container
from typing import NamedTuple

from generator.basics.numerals import fixed, percent


class Metric(NamedTuple):
    field: str
    label: str
    digits: int
    meaning: str

    def shown(self, value: float | None) -> str:
        if value is None:
            return "–"
        return percent(value) if self.field.startswith("risk") else fixed(value, self.digits)


METRICS = (
    Metric("mean", "Mean guesses", 4, "Guesses to win with the best play, the opener included."),
    Metric("bits", "Bits", 4, "How many times the opener halves the words left, on average."),
    Metric("worst", "Worst case", 0, "The longest game with the play that gives that mean."),
    Metric("risk", "Risk", 5, "The chance of running out of guesses with that play."),
    Metric("mean_hard", "Mean, hard", 4, "Mean guesses when every hint must be used."),
    Metric("worst_hard", "Worst, hard", 0, "The longest game in hard mode."),
    Metric("risk_hard", "Risk, hard", 5, "The chance of running out of guesses in hard mode."),
    Metric("two_step_bits", "Two-step bits", 4, "Its bits plus those of the best second guess, on average."),
    Metric("expected_left", "Expected left", 2, "How many words it leaves, on average."),
    Metric("buckets", "Buckets", 0, "How many colorings it can get; each leaves one bucket of words."),
    Metric("largest", "Largest bucket", 0, "The most words that it can leave."),
    Metric("singletons", "Singletons", 0, "Colorings that leave just one word."),
)


def metrics_in(fields: Container[str]) -> list[Metric]:
    return [metric for metric in METRICS if metric.field in fields]
