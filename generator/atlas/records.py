"""Results as the commands' JSON and CSV give them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from generator.atlas.fields import STRATEGY_FIELDS, SplitField
from generator.atlas.review import RowReview
from generator.game.bits import Array
from generator.game.buckets import SplitStats
from generator.words.lists import WordLists

if TYPE_CHECKING:
    from generator.atlas.openings import NoStrategy
    from generator.atlas.strategy import Strategy

Record = dict[str, Any]


def split_records(lists: WordLists, stats: SplitStats, guesses: Array) -> list[Record]:
    word, *figures = (field.value for field in SplitField)
    columns = {word: [lists.spell(lists.guesses[guess]) for guess in guesses]}
    columns |= {field: getattr(stats, field)[guesses].tolist() for field in figures}
    return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]


def strategy_record(lists: WordLists, strategy: "Strategy") -> Record:
    fields = (*STRATEGY_FIELDS, "risk") if strategy.weights else STRATEGY_FIELDS
    return {"word": lists.spell(strategy.word)} | {field: getattr(strategy, field) for field in fields}


def opening_record(
    lists: WordLists, opening: Sequence[str], found: "Strategy | NoStrategy", limit: int | None
) -> Record:
    """With no strategy the figures are None, and `proven` says whether there is none at all."""
    fields = (*STRATEGY_FIELDS, "risk") if lists.answers.weights else STRATEGY_FIELDS
    record: Record = {"word": lists.spell(opening[0])} | {field: getattr(found, field, None) for field in fields}
    if len(opening) > 1:
        record["words"] = list(map(lists.spell, opening))
    return record | ({"limit": limit} if limit else {})


def review_record(lists: WordLists, row: RowReview) -> Record:
    return row._asdict() | {"guess": lists.spell(row.guess), "best_guess": lists.spell(row.best_guess)}
