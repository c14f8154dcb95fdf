"""The figures of an opener, as every page names, explains and orders them.

To show a new column of `Rankings.figures` on the site, add it to `METRICS`.
"""

from functools import cache
from typing import NamedTuple

from generator.site.translation.messages import N_
from generator.site.translation.translator import Translator


class Metric(NamedTuple):
    field: str
    """Its column in the rankings and in openers.csv."""
    label: str
    digits: int
    meaning: str

    def shown(self, value: float | None, text: Translator) -> str:
        if value is None:
            return "–"
        return text.percent(value) if self.field.startswith("risk") else text.fixed(value, self.digits)


METRICS = (
    Metric("mean", N_("Mean guesses"), 4, N_("Guesses to win with the best play, the opener included.")),
    Metric("bits", N_("Bits"), 4, N_("How many times the opener halves the words left, on average.")),
    Metric("worst", N_("Worst case"), 0, N_("The longest game with the play that gives that mean.")),
    Metric("risk", N_("Risk"), 5, N_("The chance of running out of guesses with that play.")),
    Metric("mean_hard", N_("Mean, hard"), 4, N_("Mean guesses when every clue must be used.")),
    Metric("worst_hard", N_("Worst, hard"), 0, N_("The longest game in hard mode.")),
    Metric("risk_hard", N_("Risk, hard"), 5, N_("The chance of running out of guesses in hard mode.")),
    Metric("two_step_bits", N_("Two-step bits"), 4, N_("Its bits plus those of the best second guess, on average.")),
    Metric("expected_left", N_("Expected left"), 2, N_("How many words it leaves, on average.")),
    Metric("buckets", N_("Buckets"), 0, N_("How many colorings it can get; each leaves one bucket of words.")),
    Metric("largest", N_("Largest bucket"), 0, N_("The most words that it can leave.")),
    Metric("singletons", N_("Singletons"), 0, N_("Colorings that leave just one word.")),
)


@cache
def all_metrics(text: Translator) -> list[Metric]:
    return [own._replace(label=text.gettext(own.label), meaning=text.gettext(own.meaning)) for own in METRICS]
