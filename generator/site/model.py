"""What the pages are made from."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import NamedTuple

import pandas as pd

from generator.atlas.atlas import Atlas
from generator.atlas.colorings import good_openers
from generator.atlas.hardest import Hardness
from generator.atlas.pair_rankings import PairRankings
from generator.atlas.rankings import Rankings
from generator.game.bits import Array
from generator.game.buckets import SplitStats
from generator.game.game import Game
from generator.site import urls
from generator.site.metrics import Metric, all_metrics
from generator.site.translation.translator import ENGLISH, Translator
from generator.words.lists import AnswerList, WordLists

WORDLE = "Wordle"


class OwnGame(NamedTuple):
    """The game that a site is about, as its keeper describes it."""

    name: str = WORDLE
    url: str | None = None
    keyboard: tuple[str, ...] | None = None
    """Its rows, where they are not the usual ones for its words."""


class OtherEdition(NamedTuple):
    """What a page needs to link to its counterpart."""

    folder: str
    paged: frozenset[str]
    """The words that have a page there."""


@dataclass(frozen=True)
class SiteIdentity:
    """What every page needs, small enough to send to other processes."""

    title: str
    base_url: str | None
    """The address of this edition."""
    game: Game
    text: Translator = field(default=ENGLISH, kw_only=True)
    own_game: OwnGame = field(default_factory=OwnGame, kw_only=True)
    folder: str = field(default="", kw_only=True)
    """Where this edition is in the whole site: nothing, or `urls.CLASSIC`."""
    other: OtherEdition | None = field(default=None, kw_only=True)

    @property
    def lists(self) -> WordLists:
        return self.game.lists

    @cached_property
    def full_title(self) -> str:
        """Tells the editions apart in tabs, search results and previews."""
        return self.text.gettext("{title}, classic game", title=self.title) if self.folder else self.title

    def counterpart(self, path: str) -> str:
        """The link from the page at `path` to the same in the other edition."""
        assert self.other
        word, there = urls.opener_at(path), "../" * (self.folder + path).count("/") + self.other.folder
        return there + (urls.solve_from(word) if word and word not in self.other.paged else path)


@dataclass(frozen=True)
class Site(SiteIdentity):
    """One edition: the whole atlas for one answer list."""

    figures: SplitStats
    atlas: Atlas
    rankings: Rankings
    pairs: PairRankings | None
    """None where there is only one word."""
    paged: Array
    """The openers that get a page."""
    alternatives: pd.DataFrame | None
    """What other second guesses cost after the good openers. None without a search."""
    hardness: Hardness | None
    """None without a search."""

    @property
    def identity(self) -> SiteIdentity:
        shared = {own.name: getattr(self, own.name) for own in fields(SiteIdentity)}
        return replace(SiteIdentity(**shared), game=Game(self.lists))

    @property
    def is_searched(self) -> bool:
        return self.atlas.is_searched

    @property
    def metrics(self) -> list[Metric]:
        return [metric for metric in all_metrics(self.text) if metric.field in self.rankings.figures]

    @cached_property
    def best_mean(self) -> float | None:
        """The best opener's. None unless all openers have a mean."""
        figures = self.rankings.figures
        return float(figures["mean"].iat[0]) if "mean" in figures and figures["mean"].notna().all() else None

    @property
    def verdict_field(self) -> str:
        """The figure by which an opener is set beside all the others."""
        return "bits" if self.best_mean is None else "mean"

    @cached_property
    def leaders(self) -> Array:
        """The openers that pages may name, best first."""
        return self.game.showable(self.rankings.order)

    @cached_property
    def good_openers(self) -> Array:
        return good_openers(self.game, self.atlas, self.rankings.order)

    @cached_property
    def shown(self) -> list[str]:
        """Each guess as pages give it."""
        return list(map(self.lists.show, self.lists.guesses))

    @cached_property
    def _has_page(self) -> set[int]:
        return set(self.paged.tolist())

    def opener_url(self, guess: int) -> str:
        word = self.lists.guesses[guess]
        return urls.opener(word) if guess in self._has_page else urls.solve_from(word)


def described(listed: AnswerList, text: Translator) -> str:
    """A phrase for the place `{answers}`. Sentences should not need more than one grammatical case of it."""
    count = len(listed.words)
    if listed.name == "current" and listed.through:
        day = text.dated(listed.through)
        return text.ngettext(
            "the {count} word weighted by past answers to {day}",
            "the {count} words weighted by past answers to {day}",
            count,
            day=day,
        )
    if listed.name == "current" and listed.used:
        return text.ngettext(
            "the {count} word weighted by past answers", "the {count} words weighted by past answers", count
        )
    if listed.name == "current":
        return text.ngettext(
            "the {count} word weighted without past answers", "the {count} words weighted without past answers", count
        )
    if listed.name in ("all", "guesses") and listed.weights:
        return text.ngettext("all {count} weighted word", "all {count} weighted words", count)
    if listed.name in ("all", "guesses"):
        return text.ngettext("all {count} allowed word", "all {count} allowed words", count)
    if count == 1:
        return text.gettext("the answer list")
    if listed.weights:
        return text.ngettext("the {count} weighted answer", "the {count} weighted answers", count)
    if listed.name == "classic":
        return text.ngettext("the {count} classic answer", "the {count} classic answers", count)
    if listed.name == "extended":
        return text.ngettext("the {count} extended answer", "the {count} extended answers", count)
    return text.ngettext("the {count} answer", "the {count} answers", count)
