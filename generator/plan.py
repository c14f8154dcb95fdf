"""How much a build takes on. It goes by counts and flags alone, so that every machine builds the same site."""

from dataclasses import dataclass

import numpy as np

from generator.analysis.bits import Array
from generator.analysis.breadth import Effort
from generator.analysis.buckets import Figures
from generator.errors import UserError
from generator.words.lists import WordLists

MOST_TABLE_BYTES = 2_500_000_000
MOST_SITE_BYTES = 1_000_000_000
MOST_POSITIONS = 20_000_000
MOST_SEARCH_MINUTES = 30

# Upper estimates, from built sites.
_SHARED_BYTES = 10_000_000
_BYTES_A_GUESS = 500
_BYTES_A_PAGE = 7_500
_BYTES_A_ROW = {True: (130, 7), False: (85, 5)}
"""By whether there is a search: the markup, and how many times a row holds a word or a coloring."""


@dataclass(frozen=True)
class Plan:
    effort: Effort
    studied: Array
    """The openers whose follow-ups are computed, best first by bits."""
    page_count: int
    notes: tuple[str, ...] = ()

    @property
    def paged(self) -> Array:
        return self.studied[: self.page_count]


def refuse_oversized(lists: WordLists) -> None:
    """The coloring of every guess against every answer is kept in memory, twice."""
    guesses, answers = len(lists.guesses), len(lists.answers.words)
    needed = 2 * guesses * answers * (1 if lists.length <= 5 else 2)
    if needed > MOST_TABLE_BYTES:
        raise UserError(
            f"{guesses:,} guesses against {answers:,} answers need a table of {needed / 1e9:.1f} GB, past the limit "
            f"of {MOST_TABLE_BYTES / 1e9} GB. Give a shorter list to --answers, and the long one to --guesses."
        )


def search_minutes(lists: WordLists, figures: Figures, openers: Array) -> float:
    """Roughly how long the standard search takes on two cores.

    Each answer is searched once an opener, against every guess. The more words an opener leaves, and the less the
    best guess tells, the more turns deep that goes, and each turn multiplies the work.
    """
    answers, guesses = len(lists.answers.words), len(lists.guesses)
    turns = np.log2(figures.expected_left[openers]) / max(1.0, figures.bits.max())
    return float(answers * (guesses + 5000) * (6 ** np.minimum(turns, 4)).sum() / 2e12)


def make_plan(lists: WordLists, figures: Figures, effort: Effort | None, pages: int | None) -> Plan:
    """`effort` and `pages` are the flags, which always win."""
    order, notes = figures.best_first(), []
    positions = np.cumsum(figures.buckets[order])
    studied = order[: max(pages or 0, int(np.searchsorted(positions, MOST_POSITIONS, side="right")))]
    if len(studied) < len(order):
        notes.append(
            f"The openers have {positions[-1]:,} colorings in all, so only the best {len(studied):,} get follow-ups. "
            "Every opener is still ranked by bits."
        )

    minutes = search_minutes(lists, figures, studied)
    if minutes > MOST_SEARCH_MINUTES and effort is not Effort.QUICK:
        cure = (
            "Finished work is kept if you stop it."
            if effort
            else "Building with --effort quick, which ranks by bits; --effort standard insists."
        )
        notes.append(
            f"The search for the fewest guesses would take roughly {minutes / 60:.1f} hours on 2 cores. {cure}"
        )
        effort = effort or Effort.QUICK
    effort = effort or Effort.STANDARD

    markup, words_a_row = _BYTES_A_ROW[effort is not Effort.QUICK]
    word_bytes = max(len(lists.show(word).encode()) for word in lists.guesses)
    rows = positions[: len(studied)] * (markup + words_a_row * (word_bytes - 5))
    sizes = _SHARED_BYTES + _BYTES_A_GUESS * len(order) + rows + _BYTES_A_PAGE * np.arange(1, len(studied) + 1)
    fitting = int(np.searchsorted(sizes, MOST_SITE_BYTES, side="right"))
    wanted = len(studied) if pages is None else min(pages, len(studied))
    if wanted > fitting:
        cure = f"Building the best {fitting:,}; the others open in solve/. --pages sets the number."
        notes.append(
            f"Pages for {wanted:,} openers would take about {sizes[wanted - 1] / 1e9:.1f} GB, past the 1 GB of GitHub "
            f"Pages. {cure if pages is None else f'About {fitting:,} would fit.'}"
        )
    return Plan(effort, studied, fitting if pages is None else wanted, tuple(notes))
