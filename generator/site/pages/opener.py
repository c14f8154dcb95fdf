"""The files that belong to a group of openers: their pages, and their follow-ups as data."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import floor, log10
from pathlib import Path
from typing import NamedTuple

import numpy as np
from markupsafe import Markup

from generator.atlas.atlas import Atlas
from generator.atlas.fields import in_mode
from generator.atlas.rankings import Rankings
from generator.game.bits import Array
from generator.game.coloring import decode
from generator.game.modes import Mode
from generator.site import urls
from generator.site.data.follow_ups import follow_up_file
from generator.site.model import Site
from generator.site.pages.opener_figures import OpenerFigures
from generator.site.pages.opener_table import ColoringRows
from generator.site.templating import File, Templates, write_files
from generator.words.lists import WordLists

_LOSERS_SHOWN = 24
_LINK = Markup("<a href=#%s><bdi>%s</bdi></a>")


class Guarantee(NamedTuple):
    """See `ModeAtlas.guarantees`."""

    mode: Mode
    wins: bool
    proven: bool
    quickest_total: int
    """Of the strategy that takes no such care."""
    extra_total: int
    extra_mean: float

    @property
    def digits(self) -> int:
        """The decimals that show two digits of `extra_mean`, which must be above 0."""
        return 1 - min(-1, floor(log10(self.extra_mean)))


def guarantees_by_opener(site: Site) -> dict[int, list[Guarantee]]:
    found: dict[int, list[Guarantee]] = defaultdict(list)
    for mode, own in site.atlas.modes.items():
        if own.guarantees is None or own.totals is None:
            continue
        for opener, wins, proven, *extra, total in own.guarantees.join(own.totals["total"]).itertuples(name=None):
            found[opener].append(Guarantee(mode, wins, proven, total, *extra))
    return dict(found)


class OpenerGroup(NamedTuple):
    number: int
    atlas: Atlas
    rankings: Rankings
    """Of the openers that get a page."""
    guarantees: dict[int, list[Guarantee]]
    """Of the leaders among them."""
    row_counts: Array
    """For each opener of the atlas; see `opener_table.static_rows`."""


class ModeSummary(NamedTuple):
    name: Mode
    total: int
    proven: bool
    risk: float | None
    """Only with weights."""
    lengths: list[float]
    """The answers won with 1, 2, ... guesses, or with weights the chance of each."""
    links: list[Markup]
    """Some of the words that take too long, each as a link to its coloring."""
    loser_count: int
    """0 with weights, where the risk tells of them."""
    has_no_sure_win: bool
    """Whether it is proven that every strategy can lose."""

    @property
    def usual_length(self) -> int:
        return self.lengths.index(max(self.lengths)) + 1


def _mode_summaries(lists: WordLists, group: OpenerGroup) -> dict[int, list[ModeSummary]]:
    """By opener, each mode with game lengths on one scale. Empty without a search."""
    atlas, summaries = group.atlas, {guess: list[ModeSummary]() for guess in group.rankings.figures_of}
    for mode, own in atlas.modes.items():
        if own.lengths is None:
            continue
        lengths = dict(zip(own.lengths.index, atlas.lengths(mode), strict=True))
        losers: dict[int, list[tuple[str, int]]] = {guess: [] for guess in lengths}
        late = own.follow_ups["losers"].to_numpy() if "losers" in own.follow_ups else np.empty(0, object)
        places = np.flatnonzero(late)
        doomed = set(atlas.positions["opener"][own.follow_ups["no_sure_win"]]) if len(places) else set()
        for (guess, coloring), answers in zip(
            atlas.positions.to_numpy()[places, :2].tolist(), late[places], strict=True
        ):
            for word in (lists.guesses[answer] for answer in answers if lists.guesses[answer] not in lists.avoided):
                losers[guess].append((word, coloring))
        for guess, figures in group.rankings.figures_of.items():
            longest = max(lists.limit, *(figures[in_mode("worst", other)] for other in atlas.modes))
            total, proven = (figures[in_mode(field, mode)] for field in ("total", "proven"))
            risk = figures.get(in_mode("risk", mode))
            lost = int(sum(lengths[guess][lists.limit :])) if risk is None else 0
            shown = losers[guess][:_LOSERS_SHOWN]
            links = [_LINK % (decode(code, lists.length), lists.show(word)) for word, code in shown]
            summaries[guess].append(
                ModeSummary(mode, total, proven, risk, lengths[guess][:longest], links, lost, guess in doomed)
            )
    return summaries


@dataclass(frozen=True)
class OpenerWriter:
    """Call it with a group to write the group's files and get their sizes. It may be sent to another process."""

    templates: Templates
    folder: Path
    best_mean: float | None
    """See `Site.best_mean`."""

    def __call__(self, group: OpenerGroup) -> list[int]:
        name, data = follow_up_file(group.number, group.atlas)
        return write_files(self.folder, [(self.templates.data_folder + name, data), *self._pages(group)])

    @cached_property
    def _rows(self) -> ColoringRows:
        return ColoringRows(self.templates.site.lists, self.templates.site.text)

    @cached_property
    def _figures(self) -> OpenerFigures:
        return OpenerFigures(self.templates.site.lists, self.templates.site.text, self.best_mean)

    def _pages(self, group: OpenerGroup) -> Iterator[File]:
        lists = self.templates.site.lists
        if group.rankings.figures.empty:
            return
        openers = group.atlas.openers.tolist()
        tables = dict(zip(openers, self._rows.of(group.atlas, group.row_counts), strict=True))
        for guess, modes in _mode_summaries(lists, group).items():
            word = lists.guesses[guess]
            figures, ranks = group.rankings.figures_of[guess], group.rankings.ranks_of[guess]
            yield self.templates.page(
                urls.opener(word),
                "opener",
                guess=guess,
                word=word,
                shown=lists.show(word),
                figures=figures,
                verdict=self._figures.verdict(word, figures, ranks),
                entries=self._figures.entries(figures, ranks),
                modes=modes,
                guarantees=group.guarantees.get(guess, []),
                table=tables[guess],
                standing=figures["bits" if self.best_mean is None else "mean"],
            )
