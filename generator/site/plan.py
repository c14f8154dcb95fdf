"""How much a build takes on. It goes by counts and flags alone, so that every machine builds the same site."""

from dataclasses import dataclass

import numpy as np

from generator.game.bits import Array
from generator.game.buckets import SplitStats
from generator.game.popular import popular_openers
from generator.search.budgets import Effort
from generator.search.reach import search_obstacle
from generator.site.pages.opener_table import rows_at_most
from generator.words.avoided import BUNDLED_LISTS, default_list
from generator.words.lists import WordLists

MOST_SITE_BYTES = 1_000_000_000
_MOST_COLORINGS = {True: 6_000_000, False: 9_000_000}
"""By whether there is a search. All their follow-ups are in memory at once."""
_LIMITS = "the 1 GB of GitHub Pages or a few GB of memory"
_PAIR_NODES, _THOROUGH_FACTOR = 8_000_000_000, 30
_SECOND_EDITION_PAGES = 1000

# Upper estimates, from built sites.
_SHARED_BYTES = 10_000_000
_BYTES_A_GUESS = 500
_BYTES_A_PAGE = 7_500
_BYTES_A_COLORING = 30
"""In the browser's data and the downloads."""
_BYTES_A_ROW = {True: (140, 6), False: (90, 4)}
"""By whether there is a search: a row of five tiles, and how many times a row holds a word or a coloring."""


@dataclass(frozen=True)
class Plan:
    effort: Effort
    studied: Array
    """The openers whose follow-ups are computed, best first by bits."""
    page_count: int
    pair_nodes: int
    """What a ranking of fixed pairs may spend."""
    notes: tuple[str, ...]

    @property
    def paged(self) -> Array:
        return self.studied[: self.page_count]


def _site_bytes(lists: WordLists, buckets: Array, effort: Effort) -> Array:
    """The site's size with pages for the first 1, 2, ... of the openers that have these numbers of buckets."""
    row, words_a_row = _BYTES_A_ROW[effort is not Effort.QUICK]
    word_bytes = max(len(lists.show(word).encode()) for word in lists.guesses)
    tables = rows_at_most(buckets) * (row + words_a_row * (word_bytes - 5))
    rest = np.cumsum(_BYTES_A_PAGE + buckets * _BYTES_A_COLORING)
    return np.asarray(_SHARED_BYTES + _BYTES_A_GUESS * len(buckets) + tables + rest)


def _fitting(lists: WordLists, buckets: Array, effort: Effort) -> int:
    """How many of those openers fit both GitHub Pages and memory."""
    is_light = np.cumsum(buckets) <= _MOST_COLORINGS[effort is not Effort.QUICK]
    return max(1, int(np.count_nonzero(is_light & (_site_bytes(lists, buckets, effort) <= MOST_SITE_BYTES))))


def second_edition_pages(lists: WordLists, plan: Plan, best_first: Array) -> Array:
    """The best openers and the popular ones. Pages for all of them twice would pass the 20,000 files of some hosts."""
    wanted = np.union1d(best_first[:_SECOND_EDITION_PAGES], np.array(popular_openers(lists), int))
    return np.asarray(plan.paged[np.isin(plan.paged, wanted)])


def make_plan(lists: WordLists, figures: SplitStats, effort: Effort | None, pages: int | None) -> Plan:
    """`effort` and `pages` are the flags, which always win."""
    order, notes = figures.best_first(), []
    obstacle = search_obstacle(lists, figures)
    if not effort and not obstacle and _fitting(lists, figures.buckets[order], Effort.STANDARD) < len(order):
        obstacle = f"A full search would pass {_LIMITS}."
    if obstacle and not effort:
        notes.append(f"{obstacle} Building with --effort quick, which ranks by bits; --effort standard insists.")
    elif obstacle and effort is not Effort.QUICK:
        notes.append(f"{obstacle} --effort quick skips it.")
    effort = effort or (Effort.QUICK if obstacle else Effort.STANDARD)

    fitting = _fitting(lists, figures.buckets[order], effort)
    studied = order[: max(fitting, pages or 0)]
    page_count = len(studied) if pages is None else min(pages, len(studied))
    if page_count > fitting:
        notes.append(f"{page_count:,} pages may pass {_LIMITS}; {fitting:,} fit.")
    elif fitting < len(order):
        notes.append(
            f"Pages for all {len(order):,} openers would pass {_LIMITS}, so only the best {fitting:,} get follow-ups. "
            "All are ranked, and the others open in solve/. A larger --pages insists."
        )
    pair_nodes = _PAIR_NODES * (_THOROUGH_FACTOR if effort is Effort.THOROUGH else 1)
    return Plan(effort, studied, page_count, pair_nodes, tuple(notes))


def coverage_warning(avoid: str | None, lists: WordLists) -> str | None:
    """What a build says when no list was chosen and the default may not suit the owner's words."""
    if avoid is not None or not lists.has_own_words or not lists.has_letters:
        return None
    if default_list(lists.language) == "none":
        return (
            f"There is no list of slurs and obscenities for {lists.language.code}, so none of your words is avoided "
            "and the site may advise any of them. Give a list with --avoid FILE, or --avoid none to go without."
        )
    if lists.language.code in BUNDLED_LISTS.values():
        return None
    return (
        "The language of your words is not known, so only English slurs and obscenities are avoided: in any other "
        f"language, nothing is. Choose a list with --avoid {', '.join(BUNDLED_LISTS)}, none or FILE."
    )
