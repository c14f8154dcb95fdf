"""Every opener's figures and ranks over one answer list."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_args

import numpy as np
import pandas as pd

from generator.atlas.atlas import Atlas, standing
from generator.atlas.fields import HIGHER_IS_BETTER, SPLIT_FIELDS, RankOrder, in_mode
from generator.errors import UserError
from generator.game.bits import Array
from generator.game.buckets import SplitStats
from generator.game.game import Game
from generator.runtime.runner import Runner
from generator.search.reach import check_searchable
from generator.words.lists import WordLists
from generator.words.report import quoted

_NULLABLE = {"i": "Int64", "f": "Float64", "b": "boolean"}


@dataclass(frozen=True)
class Rankings:
    """Both tables are indexed by guess, and run from the best opener to the worst."""

    figures: pd.DataFrame
    """The columns of openers.csv. An opener without follow-ups lacks the figures that need them."""
    ranks: pd.DataFrame
    """Equal figures share a rank: 1, 2, 2, 4."""

    @property
    def order(self) -> Array:
        return self.figures.index.to_numpy()

    def of(self, openers: Array | list[int]) -> "Rankings":
        places = self._places[openers]
        return Rankings(self.figures.take(places), self.ranks.take(places))

    @cached_property
    def _places(self) -> Array:
        return self.order.argsort()

    @cached_property
    def figures_of(self) -> dict[Any, dict[Any, Any]]:
        """By guess, then field; None where it is missing."""
        return self.figures.to_dict("index")

    @cached_property
    def ranks_of(self) -> dict[Any, dict[Any, Any]]:
        return self.ranks.to_dict("index")


def split_table(lists: WordLists, stats: SplitStats, by: str = "bits") -> pd.DataFrame:
    """The one-step figures, indexed by guess, best first. Ties stay in the order of bits."""
    columns = {"word": list(map(lists.spell, lists.guesses))} | {field: getattr(stats, field) for field in SPLIT_FIELDS}
    table = pd.DataFrame(columns)
    if by == "word":
        return table.take(sorted(range(len(table)), key=lists.guesses.__getitem__))
    return table.take(stats.best_first()).sort_values(by, ascending=by not in HIGHER_IS_BETTER, kind="stable")


def ranked(game: Game, by: str, note: Callable[[str], None]) -> pd.DataFrame:
    """Indexed by guess, best first. Only `mean` differs in hard mode, and only a ranking by it has that column."""
    if by not in get_args(RankOrder):
        raise UserError(f"Openers cannot be ranked by {quoted(by)}. Choose one of: {', '.join(get_args(RankOrder))}.")
    if by != "mean":
        return split_table(game.lists, Runner().call("Ranking the openers", lambda: game.openers), by)
    # Loading the search takes half a second.
    from generator.search.openers import OpenerSearch
    from generator.search.solve import cache_for

    check_searchable(game, note, "ranking by bits")
    search = OpenerSearch(game, Runner(cache=cache_for(game, note), is_logged=True))
    positions, results, *_ = search.search(np.arange(len(game.lists.guesses)))
    weight, (openers, totals) = game.weight_of(game.lists.answers.words), search.totals(positions, results)
    table = split_table(game.lists, game.openers).assign(mean=pd.Series((totals + weight) / weight, openers))
    return table.loc[search.best_first(positions, results)]


def rankings_of(lists: WordLists, stats: SplitStats, atlas: Atlas | None, by: str = "mean") -> Rankings:
    """They run `by` that figure where they have it, and then by bits."""
    figures, keys = split_table(lists, stats), {}
    if atlas:
        later = atlas.two_step_bits.to_frame("two_step_bits")
        for mode, own in atlas.modes.items():
            if own.totals is not None:
                later = later.join(own.totals.set_axis([in_mode(field, mode) for field in own.totals.columns], axis=1))
                keys[in_mode("mean", mode)] = standing(own.totals, lists.limit)
        figures = figures.join(later.astype({field: _NULLABLE[later[field].dtype.kind] for field in later}))
    ranks = pd.DataFrame(
        {
            field: keys.get(field, figures[field]).rank(method="min", ascending=field not in HIGHER_IS_BETTER)
            for field in figures.select_dtypes("number").columns
        },
        figures.index,
    ).astype("Int64")
    order = ranks[by if by in ranks else "bits"].sort_values(kind="stable").index
    return Rankings(figures.loc[order], ranks.loc[order])
