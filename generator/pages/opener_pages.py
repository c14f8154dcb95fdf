"""The files that belong to a group of openers: their pages, and their follow-ups as data."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from generator.game.coloring import GUESS_LIMIT, decode
from generator.game.modes import Mode
from generator.pages import urls
from generator.pages.coloring_rows import ColoringRows
from generator.pages.follow_up_data import follow_up_file
from generator.pages.guarantee_notes import Guarantees
from generator.pages.metrics import Metric, metrics_in
from generator.pages.templating import File, Templates, write_files
from generator.results.atlas import Atlas
from generator.results.fields import BUILT_MODES, in_mode
from generator.results.rankings import Rankings
from generator.translating.translator import Translator
from generator.words.lists import WordLists

_LOSERS_SHOWN = 24
_MODE_OF_MEAN = {in_mode("mean", mode): mode for mode in BUILT_MODES}


class OpenerGroup(NamedTuple):
    list_name: str
    number: int
    atlas: Atlas
    rankings: Rankings
    """Of the openers that get a page."""
    guarantees: dict[int, Guarantees]
    """Of the leaders among them."""


class RankedFigure(NamedTuple):
    metric: Metric
    value: str
    rank: int
    caveat: str
    """What follows the meaning of a mean: how sure it is, and why it may rank low."""


class ModeSummary(NamedTuple):
    name: Mode
    total: int
    proven: bool
    risk: float | None
    """Only with weights."""
    lengths: list[float]
    """The answers won with 1, 2, ... guesses, or with weights the chance of each."""
    losers: list[tuple[str, str]]
    """Some of the words that take too long, each with its coloring."""

    @property
    def usual_length(self) -> int:
        return self.lengths.index(max(self.lengths)) + 1

    @property
    def loser_count(self) -> int:
        return 0 if self.risk is not None else int(sum(self.lengths[GUESS_LIMIT:]))


def _ranked_figures(rankings: Rankings, guess: int, text: Translator) -> dict[str, RankedFigure]:
    figures, ranks = rankings.figures_of[guess], rankings.ranks_of[guess]

    def caveat(mode: Mode | None) -> str:
        if mode is None:
            return ""
        can_lose = figures[in_mode("worst", mode)] > GUESS_LIMIT and "risk" not in figures
        sureness = " Proven." if figures[in_mode("proven", mode)] else " Best found."
        return sureness + (" It can lose, so it ranks after all that cannot." if can_lose else "")

    return {
        field: RankedFigure(metric, metric.shown(figures[field], text), ranks[field], caveat(_MODE_OF_MEAN.get(field)))
        for metric in metrics_in(figures, text)
        for field in [metric.field]
    }


def _mode_summaries(lists: WordLists, group: OpenerGroup) -> dict[int, list[ModeSummary]]:
    """By opener, each mode with game lengths on one scale. Empty without a search."""
    atlas, summaries = group.atlas, {guess: list[ModeSummary]() for guess in group.rankings.figures_of}
    for mode, own in atlas.modes.items():
        if own.lengths is None:
            continue
        lengths = dict(zip(own.lengths.index, atlas.lengths(mode), strict=True))
        losers: dict[int, list[tuple[str, str]]] = {guess: [] for guess in lengths}
        late = own.follow_ups["losers"].to_numpy() if "losers" in own.follow_ups else np.empty(0, object)
        places = np.flatnonzero(late)
        for (guess, coloring), answers in zip(
            atlas.positions.to_numpy()[places, :2].tolist(), late[places], strict=True
        ):
            for word in (lists.guesses[answer] for answer in answers if lists.guesses[answer] not in lists.avoided):
                losers[guess].append((lists.show(word), decode(coloring, lists.length)))
        for guess, figures in group.rankings.figures_of.items():
            longest = max(GUESS_LIMIT, *(figures[in_mode("worst", other)] for other in atlas.modes))
            total, proven = (figures[in_mode(field, mode)] for field in ("total", "proven"))
            risk = figures.get(in_mode("risk", mode))
            summary = ModeSummary(mode, total, proven, risk, lengths[guess][:longest], losers[guess][:_LOSERS_SHOWN])
            summaries[guess].append(summary)
    return summaries


@dataclass(frozen=True)
class OpenerWriter:
    """Call it with a group to write the group's files and get their sizes. It may be sent to another process."""

    templates: Templates
    folder: Path

    def __call__(self, group: OpenerGroup) -> list[int]:
        name, data = follow_up_file(group.list_name, group.number, group.atlas)
        return write_files(self.folder, [(self.templates.assets_folder + name, data), *self._pages(group)])

    @cached_property
    def _rows(self) -> ColoringRows:
        return ColoringRows(self.templates.site.lists)

    def _pages(self, group: OpenerGroup) -> Iterator[File]:
        lists = self.templates.site.lists
        if group.rankings.figures.empty:
            return
        rows = dict(zip(group.atlas.openers.tolist(), self._rows.of(group.atlas), strict=True))
        for guess, modes in _mode_summaries(lists, group).items():
            word = lists.guesses[guess]
            yield self.templates.page(
                urls.opener(word),
                "opener",
                guess=guess,
                word=word,
                shown=lists.show(word),
                is_answer=group.rankings.figures_of[guess]["is_answer"],
                figures=_ranked_figures(group.rankings, guess, self.templates.site.text),
                modes=modes,
                guarantees=group.guarantees.get(guess, {}),
                rows=rows[guess],
            )
