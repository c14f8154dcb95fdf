"""An opener's verdict and its figures."""
# Each message stays on one line, so that it can be searched for.
# ruff: noqa: E501

from collections.abc import Mapping
from functools import cache
from typing import Any

from markupsafe import Markup, escape

from generator.atlas.fields import BUILT_MODES, in_mode
from generator.game.modes import Mode
from generator.site.metrics import all_metrics
from generator.site.translation.translator import Translator
from generator.words.lists import WordLists

Figures = Mapping[str, Any]
"""An opener's figures or ranks, by field."""

_MODE_OF_MEAN = {in_mode("mean", mode): mode for mode in BUILT_MODES}
_DIGITS = (2, 3, 4)


class OpenerFigures:
    """What is the same for every opener is translated and escaped once."""

    def __init__(self, lists: WordLists, text: Translator, best_mean: float | None) -> None:
        self._lists, self._text, self._best_mean = lists, text, best_mean
        self._metrics = [(own, str(escape(own.label)), str(escape(own.meaning))) for own in all_metrics(text)]
        self._rank = cache(lambda rank: text.html("rank {rank}", rank=rank))
        self._sureness = {True: text.html("Proven."), False: text.html("Best found.")}
        self._no_sure_win = text.html("No sure win was found, so it ranks after all that have one.")

    def verdict(self, word: str, figures: Figures, ranks: Figures) -> Markup:
        places = {"word": Markup("<bdi>%s</bdi>") % self._lists.show(word), "all": len(self._lists.guesses)}
        text, mean, best = self._text, figures.get("mean"), self._best_mean
        if mean is None:
            return self._by_bits(ranks["bits"] - 1, places | {"bits": text.fixed(figures["bits"], 2)})
        places["mean"] = text.fixed(mean, 2)
        if ranks["mean"] == 1:
            return text.html(
                "No opener was found that beats {word}, which wins in <b>{mean}</b> guesses on average.", **places
            )
        if best is None:
            return self._by_bits_with_mean(ranks["bits"] - 1, places)
        if self._is_losing(figures, Mode.NORMAL):
            return text.nhtml(
                "<b>{count}</b> of the {all} openers ranks above {word}, which wins in <b>{mean}</b> guesses on average. No sure win was found for it.",
                "<b>{count}</b> of the {all} openers rank above {word}, which wins in <b>{mean}</b> guesses on average. No sure win was found for it.",
                ranks["mean"] - 1,
                **places,
            )
        digits = next((own for own in _DIGITS if text.fixed(mean, own) != text.fixed(best, own)), _DIGITS[-1])
        return text.nhtml(
            "<b>{count}</b> of the {all} openers ranks above {word}, which wins in <b>{mean}</b> guesses on average, against {best} for the best.",
            "<b>{count}</b> of the {all} openers rank above {word}, which wins in <b>{mean}</b> guesses on average, against {best} for the best.",
            ranks["mean"] - 1,
            **places | {"mean": text.fixed(mean, digits), "best": text.fixed(best, digits)},
        )

    def _by_bits(self, better: int, places: Mapping[str, object]) -> Markup:
        if not better:
            return self._text.html("No opener tells you more than {word}, which gives <b>{bits}</b> bits.", **places)
        return self._text.nhtml(
            "<b>{count}</b> of the {all} openers tells you more than {word}, which gives <b>{bits}</b> bits.",
            "<b>{count}</b> of the {all} openers tell you more than {word}, which gives <b>{bits}</b> bits.",
            better,
            **places,
        )

    def _by_bits_with_mean(self, better: int, places: Mapping[str, object]) -> Markup:
        if not better:
            return self._text.html(
                "No opener tells you more than {word}, which wins in <b>{mean}</b> guesses on average.", **places
            )
        return self._text.nhtml(
            "<b>{count}</b> of the {all} openers tells you more than {word}, which wins in <b>{mean}</b> guesses on average.",
            "<b>{count}</b> of the {all} openers tell you more than {word}, which wins in <b>{mean}</b> guesses on average.",
            better,
            **places,
        )

    def entries(self, figures: Figures, ranks: Figures) -> list[Markup]:
        """Each figure's part of a description list, the chief ones first."""
        text = self._text
        worst = "risk" if "risk" in figures else "worst"
        chief = ("mean", "bits", worst) if "mean" in figures else ("bits", "expected_left", "largest")
        entries = {}
        for metric, label, meaning in self._metrics:
            if (field := metric.field) in figures:
                # A script adds the meanings of the others, which would be a twentieth of the site's bytes.
                note = f"{meaning * (field in chief)} {self._caveat(figures, _MODE_OF_MEAN.get(field))}".strip()
                entries[field] = Markup(
                    f"<div><dt>{label}<dd><b>{escape(metric.shown(figures[field], text))}</b> "
                    f"{self._rank(ranks[field])}{note and '<dd>'}{note}</div>"
                )
        return [*map(entries.pop, chief), *entries.values()]

    def _is_losing(self, figures: Figures, mode: Mode) -> bool:
        return figures[in_mode("worst", mode)] > self._lists.limit and "risk" not in figures

    def _caveat(self, figures: Figures, mode: Mode | None) -> str:
        """How sure a mean is, and why it may rank low. With weights no mean is claimed to be the least."""
        if mode is None or "risk" in figures:
            return ""
        sureness = self._sureness[figures[in_mode("proven", mode)]]
        return f"{sureness} {self._no_sure_win}" if self._is_losing(figures, mode) else sureness
