"""What the pages are made from."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import NamedTuple

from generator.atlas.atlas import Atlas
from generator.atlas.pair_rankings import PairRankings
from generator.atlas.rankings import Rankings
from generator.game.bits import Array
from generator.game.buckets import SplitStats
from generator.game.game import Game
from generator.site import urls
from generator.site.metrics import Metric, metrics_in
from generator.site.own_game import OwnGame
from generator.site.translation.translator import ENGLISH, Translator
from generator.words.lists import WordLists


class OtherEdition(NamedTuple):
    """What a page needs to link to its counterpart."""

    name: str
    """Of its answer list."""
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

    @property
    def identity(self) -> SiteIdentity:
        shared = {own.name: getattr(self, own.name) for own in fields(SiteIdentity)}
        return replace(SiteIdentity(**shared), game=Game(self.lists))

    @property
    def is_searched(self) -> bool:
        return self.atlas.is_searched

    @property
    def metrics(self) -> list[Metric]:
        return metrics_in(self.rankings.figures.columns, self.text)

    @cached_property
    def leaders(self) -> Array:
        """The openers that pages may name, best first."""
        return self.game.showable(self.rankings.order)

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
