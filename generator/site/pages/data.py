"""An edition's downloads, and what data/ says about each."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pandas as pd

from generator.atlas import downloads
from generator.atlas.fields import in_mode
from generator.atlas.pair_rankings import with_words
from generator.game.modes import Mode
from generator.search.results import LENGTHS_COUNTED
from generator.site import urls
from generator.site.metrics import METRICS
from generator.site.model import Site, described
from generator.site.translation.messages import N_
from generator.site.translation.translator import Translator

_PROVEN = N_("Whether it is proven that no strategy does better. Otherwise it is the best found.")
_SAME_IN_HARD_MODE = N_("The same in hard mode.")
_OPENER_COLUMNS = {metric.field: metric.meaning for metric in METRICS} | {
    "word": N_("The opener."),
    "is_answer": N_("Whether it can be the answer."),
    "total": N_("The guesses that its best strategy takes, summed over the answers, the opener included."),
    "proven": _PROVEN,
}
_FOLLOW_UP_COLUMNS = {
    "opener": N_("The first guess."),
    "coloring": N_("Its colors, a letter a tile: B for not in the word, Y for elsewhere in it, G for in place."),
    "words_left": N_("How many answers give that coloring."),
    "most_bits": N_("The second guess that tells the most. Empty where the opener has won."),
    "bits": N_("What that guess tells on average."),
    "best": N_("The best second guess that the search found. Empty where the opener has won."),
    "total": N_("The guesses from that one on, summed over the words left."),
    "worst": N_("The most guesses from that one on."),
    "proven": _PROVEN,
    "substitute": N_("What the pages advise instead, where the best guess is a word that they avoid. Otherwise empty."),
    "substitute_total": N_("The total with that word."),
    "chance": N_("The chance of that coloring."),
    "mean": N_("The guesses from the second on, averaged by the words' chances."),
    "risk": N_("The chance of then passing the limit of guesses."),
}
_PAIR_COLUMNS = {
    "first": N_("The first guess."),
    "second": N_("The second, played whatever the colors unless the first has won."),
    "bits": N_("What the two tell together, on average."),
    "buckets": N_("Into how many groups their colorings split the answers."),
    "largest": N_("The most words that they can leave."),
    "expected_left": N_("The words that they leave on average."),
    "total": N_("The guesses with the best play after them, summed over the answers, the pair included."),
    "mean": N_("The same as an average."),
    "worst": N_("The most guesses that this play takes."),
    "proven": _PROVEN,
}
_ANSWER_COLUMNS = {
    "word": N_("A possible answer."),
    "mean": N_("The guesses that it takes, averaged over good openers, when all answers are equally likely."),
}
_CHANCE_COLUMNS = {"word": N_("A possible answer."), "chance": N_("Its chance of being the answer.")}


class Download(NamedTuple):
    path: str
    content: bytes
    summary: str
    rows: int
    columns: list[tuple[str, str]]
    """Names and meanings."""


def _columns(fields: Sequence[str], meanings: dict[str, str], text: Translator) -> list[tuple[str, str]]:
    """Those of hard mode share one entry, at the end."""
    hard = [in_mode(field, Mode.HARD) for field in fields if in_mode(field, Mode.HARD) in fields]
    columns = [(field, text.gettext(meanings[field])) for field in fields if field not in hard]
    return [*columns, (", ".join(hard), text.gettext(_SAME_IN_HARD_MODE))] if hard else columns


def _length_columns(is_weighted: bool, text: Translator) -> list[tuple[str, str]]:
    last = f"won_in_{LENGTHS_COUNTED + 1}_or_more"
    chance = text.gettext("The chance that its best strategy wins in so many guesses.")
    count = text.gettext("How many answers its best strategy wins in so many guesses.")
    return [
        ("word", text.gettext("The opener.")),
        (f"won_in_1 … won_in_{LENGTHS_COUNTED}, {last}", chance if is_weighted else count),
        (f"{in_mode('won_in_1', Mode.HARD)} … {in_mode(last, Mode.HARD)}", text.gettext(_SAME_IN_HARD_MODE)),
    ]


def data_set_id(files: list[Download]) -> str:
    """It follows the figures, not the site's design or language. Parquet's bytes would change with its library."""
    return hashlib.sha256(b"".join(file.content for file in files if file.path != urls.FOLLOW_UPS)).hexdigest()[:10]


def collect_downloads(site: Site) -> Iterator[Download]:
    lists, text = site.lists, site.text

    def csv(path: str, table: pd.DataFrame, summary: str, meanings: dict[str, str]) -> Download:
        columns = _columns(table.columns.tolist(), meanings, text)
        return Download(path, downloads.csv_bytes(table), summary, len(table), columns)

    openers = csv(urls.OPENERS, site.rankings.figures, text.gettext("Every opener, best first."), _OPENER_COLUMNS)
    yield openers

    table = downloads.follow_ups_table(lists, site.atlas)
    summary = text.gettext("What to play after each coloring of each opener.")
    columns = _columns(table.column_names, _FOLLOW_UP_COLUMNS, text)
    yield Download(urls.FOLLOW_UPS, downloads.parquet_bytes(table, openers.content), summary, len(table), columns)

    if site.is_searched:
        lengths = downloads.game_lengths(lists, site.atlas, site.rankings.order)
        summary = text.gettext("How long each opener's games are.")
        columns = _length_columns(site.atlas.is_weighted, text)
        yield Download(urls.GAME_LENGTHS, downloads.csv_bytes(lengths), summary, len(lengths), columns)

    if site.hardness:
        yield csv(urls.ANSWER_MEANS, site.hardness.table, text.gettext("Every answer, hardest first."), _ANSWER_COLUMNS)

    best, familiar = (site.pairs.best, site.pairs.familiar) if site.pairs else (None, None)
    for is_familiar, ranking, summary in [
        (False, best, text.gettext("The fixed pairs with the most bits.")),
        (True, familiar, text.gettext("The fixed pairs of familiar words with the most bits.")),
    ]:
        if ranking and ranking.leaders:
            summary += " " + text.ngettext(
                "Only pairs with the best {count} word by bits were ranked.",
                "Only pairs with one of the best {count} words by bits were ranked.",
                ranking.leaders,
            )
        if ranking:
            yield csv(urls.pairs_download(is_familiar), with_words(lists, ranking.table), summary, _PAIR_COLUMNS)

    if lists.answers.weights:
        summary = text.gettext("The chance of each answer, likeliest first.")
        yield csv(urls.chances(lists.answers.name), downloads.chances(lists, lists.answers), summary, _CHANCE_COLUMNS)
    for listed in lists.playable_lists:
        if listed == lists.answers:
            summary = text.gettext("The possible answers, one a line.")
        else:
            summary = text.gettext("One word a line: {answers}.", answers=described(listed, text))
        content = downloads.word_list_bytes(lists, listed)
        yield Download(urls.word_list(listed.name), content, summary, len(listed.words), [])
