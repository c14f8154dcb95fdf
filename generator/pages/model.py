"""What the pages are made from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from generator.analysis.atlas import Atlas
from generator.analysis.bits import Array
from generator.analysis.buckets import SplitStats
from generator.analysis.lexicon import Lexicon
from generator.pages import urls
from generator.pages.rankings import Rankings, rankings_of
from generator.words.lists import AnswerList, WordLists


@dataclass(frozen=True)
class Site:
    title: str
    base_url: str | None
    game: Lexicon
    figures: dict[str, SplitStats]
    """By the name of the answer list."""
    atlas: Atlas
    paged: Array
    """The openers that get a page."""

    @property
    def lists(self) -> WordLists:
        return self.game.lists

    @property
    def is_searched(self) -> bool:
        return self.atlas.normal.searched is not None

    @cached_property
    def rankings_by_list(self) -> dict[str, Rankings]:
        return {
            listed.name: rankings_of(
                self.figures[listed.name], len(listed.words), self.atlas if listed == self.lists.answers else None
            )
            for listed in self.lists.answer_lists
        }

    @property
    def rankings(self) -> Rankings:
        return self.rankings_by_list[self.lists.answers.name]

    @cached_property
    def offered(self) -> Array:
        """The rankings' order without the avoided words, unless every answer is one."""
        order = self.rankings.order
        offered = order[~np.isin(order, [self.lists.index[word] for word in self.lists.avoided])]
        return offered if self.rankings.columns["is_answer"][offered].any() else order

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
