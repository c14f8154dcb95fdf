"""The names of the figures in JSON, CSV and DataFrames. They are public: add to them, but change none."""

from typing import Any, Literal

from generator.game.modes import Mode

Record = dict[Any, Any]
"""A row of results, by field."""

BUILT_MODES = (Mode.NORMAL, Mode.HARD)
SPLIT_FIELDS = ("bits", "buckets", "largest", "singletons", "expected_left", "is_answer")
"""How a guess splits the words left."""
STRATEGY_FIELDS = ("total", "mean", "worst", "proven")
HIGHER_IS_BETTER = frozenset({"bits", "two_step_bits", "buckets", "singletons", "is_answer"})
RankOrder = Literal["mean", "bits", "buckets", "largest", "singletons", "expected_left", "is_answer", "word"]


def in_mode(field: str, mode: Mode) -> str:
    """The field's name in a table that holds several modes: `total`, `total_hard`."""
    return field if mode is Mode.NORMAL else f"{field}_{mode}"


def strategy_figures(strategy: object, is_weighted: bool) -> Record:
    """Where no strategy was found the figures are None, and `proven` says whether there is none at all."""
    return {field: getattr(strategy, field, None) for field in (*STRATEGY_FIELDS, *["risk"] * is_weighted)}
