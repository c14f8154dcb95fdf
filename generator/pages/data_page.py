"""The downloads, and what data/ says about each."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from generator.analysis.results import LENGTHS_COUNTED
from generator.game.modes import Mode
from generator.pages import urls
from generator.pages.metrics import all_metrics
from generator.pages.model import Site
from generator.results import downloads
from generator.results.fields import in_mode
from generator.results.pair_records import with_words
from generator.translating.translator import Translator

_PROVEN = "Whether no strategy does better. Otherwise it is the best found."
_OPENER_COLUMNS = {metric.field: metric.meaning for metric in all_metrics(Translator())} | {
    "word": "The opener.",
    "is_answer": "Whether it can be the answer.",
    "total": "The guesses that its best strategy takes, summed over the answers, the opener included.",
    "proven": _PROVEN,
}
_FOLLOW_UP_COLUMNS = {
    "opener": "The first guess.",
    "coloring": "Its colors, a letter a tile: B for not in the word, Y for elsewhere in it, G for in place.",
    "words_left": "The answers that give that coloring.",
    "most_bits": "The second guess that tells the most. Empty where the opener has won.",
    "bits": "What that guess tells on average.",
    "best": "The second guess that wins soonest. Empty where the opener has won.",
    "total": "The guesses from that one on, summed over the words left.",
    "worst": "The most guesses from that one on.",
    "proven": _PROVEN,
    "chance": "The chance of that coloring.",
    "mean": "The guesses from the second on, averaged by the words' chances.",
    "risk": "The chance of then passing the limit of guesses.",
}
_PAIR_COLUMNS = {
    "first": "The first guess.",
    "second": "The second, played whatever the colors unless the first has won.",
    "bits": "What the two tell together, on average.",
    "buckets": "The groups into which their colorings split the answers.",
    "largest": "The most words that they can leave.",
    "expected_left": "The words that they leave on average.",
    "total": "The guesses with the best play after them, summed over the answers, the pair included.",
    "mean": "The same as an average.",
    "worst": "The most guesses that this play takes.",
    "proven": _PROVEN,
}


class Download(NamedTuple):
    path: str
    content: bytes
    summary: str
    rows: int
    columns: list[tuple[str, str]]
    """Names and meanings."""


def _described(fields: Iterable[str], meanings: dict[str, str]) -> list[tuple[str, str]]:
    fields = list(fields)
    hard = [in_mode(field, Mode.HARD) for field in fields if in_mode(field, Mode.HARD) in fields]
    columns = [(field, meanings[field]) for field in fields if field not in hard]
    return [*columns, (", ".join(hard), "The same in hard mode.")] if hard else columns


def _length_columns(is_weighted: bool) -> list[tuple[str, str]]:
    won = "The chance" if is_weighted else "The answers"
    last = f"won_in_{LENGTHS_COUNTED + 1}_or_more"
    return [
        ("word", "The opener."),
        (
            f"won_in_1 to won_in_{LENGTHS_COUNTED}, {last}",
            f"{won} that its best strategy wins in so many guesses.",
        ),
        (f"{in_mode('won_in_1', Mode.HARD)} to {in_mode(last, Mode.HARD)}", "The same in hard mode."),
    ]


def _pair_downloads(site: Site) -> Iterator[Download]:
    for listed in site.lists.answer_lists:
        pairs, suffix = site.pairs.get(listed.name), None if listed == site.lists.answers else listed.name
        for is_familiar, ranking in [(False, pairs.best), (True, pairs.familiar)] if pairs else []:
            if ranking is None:
                continue
            kind = "pairs of familiar words" if is_familiar else "pairs"
            summary = f"The fixed {kind} with the most bits, over {listed.described()}."
            if ranking.leaders:
                summary += f" Only pairs with one of the best {ranking.leaders:,} words by bits were ranked."
            content = downloads.csv_bytes(with_words(site.lists, ranking.table))
            columns = _described(ranking.table.columns, _PAIR_COLUMNS)
            yield Download(urls.pairs_download(suffix, is_familiar), content, summary, len(ranking.table), columns)


def collect_downloads(site: Site) -> list[Download]:
    """The main table of openers comes first."""
    lists, answers, files = site.lists, site.lists.answers, []
    for listed in sorted(lists.answer_lists, key=lambda listed: listed != answers):
        figures = site.rankings_by_list[listed.name].figures
        summary = f"Every opener, best first, over {listed.described()}."
        columns = _described(figures.columns, _OPENER_COLUMNS)
        files.append(Download(site.download_url(listed), downloads.csv_bytes(figures), summary, len(figures), columns))

    table = downloads.follow_ups_table(lists, site.atlas)
    summary = f"What to play after each coloring of each opener, over {answers.described()}."
    parquet, columns = (
        downloads.parquet_bytes(table, files[0].content),
        _described(table.column_names, _FOLLOW_UP_COLUMNS),
    )
    later = [Download(urls.FOLLOW_UPS, parquet, summary, len(table), columns)]
    if site.is_searched:
        lengths = downloads.game_lengths(lists, site.atlas, site.rankings.order)
        summary = f"How long each opener's games are, over {answers.described()}."
        later.append(
            Download(
                urls.GAME_LENGTHS,
                downloads.csv_bytes(lengths),
                summary,
                len(lengths),
                _length_columns(site.atlas.is_weighted),
            )
        )
    files[1:1] = later
    files += _pair_downloads(site)

    for listed in filter(lambda listed: listed.weights, lists.answer_lists):
        content = downloads.csv_bytes(downloads.chances(lists, listed))
        columns = [("word", "A possible answer."), ("chance", "Its chance of being the answer.")]
        summary = f"The chance of each of {listed.described()}, likeliest first."
        files.append(Download(urls.chances(listed.name), content, summary, len(listed.words), columns))
    for listed in filter(lambda listed: not listed.weights or listed is lists.answer_lists[-1], lists.answer_lists):
        content, summary = downloads.word_list_bytes(lists, listed), f"One word a line: {listed.described()}."
        files.append(Download(urls.word_list(listed.name), content, summary, len(listed.words), []))
    return files
