"""The figures of an opener, as every page names, explains and orders them."""

from typing import NamedTuple

from generator.basics.numerals import fixed


class Metric(NamedTuple):
    field: str
    label: str
    digits: int
    higher_is_better: bool
    meaning: str

    def shown(self, value: float | None) -> str:
        return "–" if value is None else fixed(value, self.digits)


METRICS = (
    Metric("mean", "Mean guesses", 4, False, "Guesses to win with the best play, the opener included."),
    Metric("bits", "Bits", 4, True, "How many times the opener halves the words left, on average."),
    Metric("worst", "Worst case", 0, False, "The longest game with the play that gives that mean."),
    Metric("mean_hard", "Mean, hard", 4, False, "Mean guesses when every hint must be used."),
    Metric("worst_hard", "Worst, hard", 0, False, "The longest game in hard mode."),
    Metric("two_step_bits", "Two-step bits", 4, True, "Its bits plus those of the best second guess, on average."),
    Metric("expected_left", "Expected left", 2, False, "How many words it leaves, on average."),
    Metric("buckets", "Buckets", 0, True, "How many colorings it can get; each leaves one bucket of words."),
    Metric("largest", "Largest bucket", 0, False, "The most words that it can leave."),
    Metric("singletons", "Singletons", 0, True, "Colorings that leave just one word."),
)
