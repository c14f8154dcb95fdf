"""A sheet in words, as the `sheet` command gives it."""

from collections.abc import Callable
from typing import NamedTuple

from generator.atlas.sheets.conditions import coloring_in_words
from generator.atlas.sheets.series import Series
from generator.atlas.strategy import Strategy
from generator.game.game import Game
from generator.search.reach import long_games_warning, refuse_oversized
from generator.words.typed import typed_word


class Line(NamedTuple):
    when: str
    word: str
    share: float
    colorings: list[str]


class WrittenSheet(NamedTuple):
    opener: str
    rules: list[Line]
    follow_ups: dict[str, str | None]
    """For each coloring that an answer gives, but the win. None is any word that fits."""
    unserved_share: float
    strategy: Strategy
    is_table: bool


def write_sheet(game: Game, typed: str, size: int | None, familiar: bool, note: Callable[[str], None]) -> WrittenSheet:
    """Of at most `size` rules, or the whole table."""
    lists, opener = game.lists, typed_word(game.lists, typed)
    refuse_oversized(lists)
    if warning := long_games_warning(game.openers):
        note(f"{warning} It may take very long; `next` advises on one game, and is quick.")
    series = Series(game, opener, familiar)
    sheet, tiles = series.sheet(size), [lists.language.upper(tile) for tile in opener]
    rules = []
    for condition, word, share, served in sheet.rules:
        when = coloring_in_words(tiles, condition) if isinstance(condition, str) else condition.in_words(tiles)
        rules.append(Line(when, lists.guesses[word], share, [series.colorings[at] for at in served]))
    follow_ups = {
        series.colorings[at]: None if at in sheet.unserved else lists.guesses[word]
        for at, word in sheet.choices.items()
    }
    is_table = any(isinstance(rule.condition, str) for rule in sheet.rules)
    return WrittenSheet(opener, rules, follow_ups, series.share(sheet.unserved), series.strategy(sheet), is_table)
