"""What the pages are made from."""

from dataclasses import dataclass, field
from functools import cached_property

from generator.analysis.bits import Array
from generator.analysis.buckets import SplitStats
from generator.analysis.lexicon import Lexicon
from generator.pages import urls
from generator.pages.metrics import Metric, metrics_in
from generator.pages.own_game import Game
from generator.results.atlas import Atlas
from generator.results.pair_rankings import PairRankings
from generator.results.rankings import Rankings, rankings_of
from generator.translating.translator import ENGLISH, Translator
from generator.words.lists import AnswerList, WordLists


@dataclass(frozen=True)
class SiteIdentity:
    """What every page needs, small enough to send to other processes."""

    title: str
    base_url: str | None
    lexicon: Lexicon
    text: Translator = field(default=ENGLISH, kw_only=True)
    game: Game = field(default_factory=Game, kw_only=True)

    @property
    def lists(self) -> WordLists:
        return self.lexicon.lists


@dataclass(frozen=True)
class Site(SiteIdentity):
    figures: dict[str, SplitStats]
    """By the name of the answer list."""
    atlases: dict[str, Atlas]
    """The same. Only the built list is sure to have one, and the others' cover a few hundred openers."""
    pairs: dict[str, PairRankings]
    """The same, for the lists that have an atlas."""
    paged: Array
    """The openers that get a page."""

    @property
    def identity(self) -> SiteIdentity:
        return SiteIdentity(self.title, self.base_url, Lexicon(self.lists), text=self.text, game=self.game)

    @property
    def atlas(self) -> Atlas:
        return self.atlases[self.lists.answers.name]

    @property
    def is_searched(self) -> bool:
        return self.atlas.is_searched

    @cached_property
    def rankings_by_list(self) -> dict[str, Rankings]:
        """Only the built list has a mean for every opener, so the others run by bits."""
        built = self.lists.answers.name
        return {
            name: rankings_of(self.lists, stats, self.atlases.get(name), "mean" if name == built else "bits")
            for name, stats in self.figures.items()
        }

    @property
    def rankings(self) -> Rankings:
        return self.rankings_by_list[self.lists.answers.name]

    @property
    def metrics(self) -> list[Metric]:
        return metrics_in(self.rankings.figures.columns, self.text)

    @cached_property
    def leaders(self) -> Array:
        """The openers that pages may name, best first."""
        return self.lexicon.showable(self.rankings.order)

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

    def download_url(self, listed: AnswerList) -> str:
        return urls.download(None if listed == self.lists.answers else listed.name)
