"""The names of the figures in JSON, CSV and DataFrames. They are public: add to them, but change none."""

from enum import StrEnum

from generator.game.modes import Mode

BUILT_MODES = (Mode.NORMAL, Mode.HARD)
STRATEGY_FIELDS = ("total", "mean", "worst", "proven")
HIGHER_IS_BETTER = frozenset({"bits", "two_step_bits", "buckets", "singletons", "is_answer"})


class SplitField(StrEnum):
    """A guess, and how it splits the words left."""

    WORD = "word"
    BITS = "bits"
    BUCKETS = "buckets"
    LARGEST = "largest"
    SINGLETONS = "singletons"
    EXPECTED_LEFT = "expected_left"
    IS_ANSWER = "is_answer"


class RankOrder(StrEnum):
    """What `rank` can sort by."""

    MEAN = "mean"
    BITS = "bits"
    BUCKETS = "buckets"
    LARGEST = "largest"
    SINGLETONS = "singletons"
    EXPECTED_LEFT = "expected_left"
    IS_ANSWER = "is_answer"
    WORD = "word"


def in_mode(field: str, mode: Mode) -> str:
    """The field's name in a table that holds several modes: `total`, `total_hard`."""
    return field if mode is Mode.NORMAL else f"{field}_{mode}"
