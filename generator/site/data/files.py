"""The JSON that the site's scripts read. It lives with the hashed assets, so it is no public interface."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date

import numpy as np
import pandas as pd

from generator.atlas.fields import HIGHER_IS_BETTER
from generator.atlas.pair_rankings import PairRanking, PairRankings
from generator.atlas.pair_records import plain_rows
from generator.atlas.rankings import Rankings
from generator.game.coloring import Row, color, words_that_fit
from generator.search import budgets
from generator.site import urls
from generator.site.data.best_openers import best_openers
from generator.site.data.follow_ups import group_size
from generator.site.metrics import all_metrics, metrics_in
from generator.site.model import Site, described
from generator.site.templating import as_json
from generator.site.translation.translator import ENGLISH, Translator
from generator.words import current
from generator.words.current import CURRENT
from generator.words.history import FIRST_PUZZLE, History
from generator.words.keyboards import usual_keyboard
from generator.words.lists import AnswerList, WordLists


def _runs(indexes: Iterable[int]) -> list[list[int]]:
    """Ascending numbers as [start, stop) runs."""
    runs: list[list[int]] = []
    for index in indexes:
        if runs and runs[-1][1] == index:
            runs[-1][1] += 1
        else:
            runs.append([index, index + 1])
    return runs


def _weights(listed: AnswerList) -> dict[str, object]:
    if listed.weights is None:
        return {}
    kinds = [(weight, word in listed.used) for word, weight in zip(listed.words, listed.weights, strict=True)]
    numbers = {kind: number for number, (kind, _) in enumerate(Counter(kinds).most_common())}
    through = listed.through and listed.through.isoformat()
    return {"classes": list(numbers), "classOf": [numbers[kind] for kind in kinds], "through": through}


def lexicon_data(lists: WordLists, text: Translator = ENGLISH, keys: Iterable[str] = ()) -> dict[str, object]:
    """`keys` are the rows of the keyboard, which may have letters that no word has."""
    tiles = sorted(set("".join(lists.guesses)))
    characters = sorted({*tiles, *"".join([*lists.spellings.values(), *keys])})
    return {
        "length": lists.length,
        "limit": lists.limit,
        # Sorted words compress to three fifths when all first tiles come together, then all second, and so on.
        "columns": list(map("".join, zip(*lists.guesses, strict=True))),
        "spellings": {word: lists.spellings[word] for word in lists.guesses if word in lists.spellings},
        "familiarCount": lists.familiar_count,
        "avoided": sorted(map(lists.index.__getitem__, lists.avoided)),
        "folds": lists.language.fold_table(tiles),
        "capitals": {character: lists.language.upper(character) for character in characters},
        "hasLetters": lists.has_letters,
        "rightToLeft": lists.right_to_left,
        "lists": [
            {
                "name": listed.name,
                "described": described(listed, text),
                "runs": _runs(map(lists.index.__getitem__, listed.words)),
            }
            | _weights(listed)
            for listed in lists.answer_lists
        ],
        "search": {
            "steps": [
                {
                    "name": step.name,
                    "normal": step.normal,
                    "hard": step.hard,
                    "weighted": [turn._asdict() for turn in step.weighted],
                    "mostWords": step.most_words,
                    "onlyIfLosing": step.only_if_losing,
                    "mostOverrun": step.most_overrun,
                }
                for step in budgets.BROWSER_STEPS
            ],
            "mostSmallWords": budgets.SMALL_WIDE.most_words[1],
            "nodes": budgets.BROWSER_NODES,
            "longestGame": budgets.LONGEST_GAME,
            "lossCost": budgets.LOSS_COST,
            "familiarGain": budgets.FAMILIAR_GAIN,
            "growth": {"normal": budgets.GROWTH[False], "hard": budgets.GROWTH[True]},
            "patience": budgets.PATIENCE,
            "mostPairedWords": budgets.MOST_PAIRED_WORDS,
            "mostLiveWords": budgets.MOST_LIVE_WORDS,
        },
    }


def _ranking_columns(rankings: Rankings) -> dict[str, list[float | None]]:
    """In the order of the guesses, with decimals enough to keep unequal values apart and so rank them the same."""
    figures = rankings.figures.sort_index()
    digits = {metric.field: 12 if "bits" in metric.field else 8 for metric in metrics_in(figures.columns, ENGLISH)}
    flags = figures.filter(like="proven").astype("Int64")
    table = figures[list(digits)].round(digits).join(flags)
    return {field: [None if value is pd.NA else value for value in table[field].tolist()] for field in table.columns}


def _examples(site: Site) -> dict[str, list[int]]:
    """Openers for compare/ to start from, and for review/ a game of guessing the first word that still fits."""
    order, lists = site.leaders, site.lists
    answers = site.game.showable(site.rankings.order[site.rankings.figures["is_answer"]])
    secret, left = lists.guesses[answers[len(answers) // 2]], [lists.guesses[answer] for answer in answers]
    game = [left[0]]
    while game[-1] != secret and len(game) < lists.limit - 1:
        left = sorted(words_that_fit(left, [Row(game[-1], color(game[-1], secret))]))
        game.append(left[0])
    rivals = [*answers[np.isin(answers, site.atlas.openers) & (answers != order[0])]] or [*answers]
    openers = [int(order[0]), int(rivals[len(rivals) // 4])]
    return {"openers": openers, "game": [lists.index[word] for word in dict.fromkeys([*game, secret])]}


def data_files(site: Site) -> dict[str, bytes]:
    files: dict[str, object] = {}
    if site.lists.history and site.lists.answers.name == CURRENT:
        files["history"] = history_data(site.lists, site.lists.history)
    files["rankings"] = _ranking_columns(site.rankings)
    if site.pairs:
        files["pairs"] = pair_data(site.pairs)
    files["standings"] = standings_of(site)
    keyboard = site.own_game.keyboard or usual_keyboard(site.lists)
    files["site"] = {
        "game": site.own_game.name,
        "keyboard": keyboard,
        "lexicon": lexicon_data(replace(site.lists, answer_lists=site.lists.playable_lists), site.text, keyboard),
        "list": site.lists.answers.name,
        "isSearched": site.is_searched,
        "paged": _runs(sorted(site.paged.tolist())),
        "studied": _runs(site.atlas.openers.tolist()),
        "openersAFile": group_size(site.atlas),
        "bestOpeners": best_openers(site),
        "examples": _examples(site),
        "metrics": [
            metric._asdict() | {"higher_is_better": metric.field in HIGHER_IS_BETTER}
            for metric in all_metrics(site.text)
        ],
    }
    return {f"{urls.data_folder(site.folder)}{name}.json": as_json(value) for name, value in files.items()}


def history_data(lists: WordLists, history: History) -> dict[str, object]:
    """Words are indexes, and days are puzzles' numbers."""

    def number(day: date | None) -> int | None:
        return None if day is None else (day - FIRST_PUZZLE).days

    unused = current.unused_kinds(lists)
    kinds = {kind: at for at, kind in enumerate(sorted(set(unused.values())))}
    undated: dict[int | None, list[int]] = {}
    for word, reach in history.undated.items():
        undated.setdefault(number(reach), []).append(lists.index[word])
    return {
        "kinds": list(kinds),
        "kindOf": [kinds[unused[word]] if word in unused else -1 for word in lists.guesses],
        "dated": [(number(day), lists.index[word]) for day, word in history.dated],
        "undated": list(undated.items()),
        "priorShares": current.PRIOR_SHARES,
        "priorPuzzles": current.PRIOR_PUZZLES,
        "recentPuzzles": current.RECENT_PUZZLES,
        "fullGroup": current.FULL_GROUP,
        "partsByAge": current.PARTS_BY_AGE,
        "undatedParts": current.UNDATED_PARTS,
        "scale": current.SCALE,
    }


_DECIMALS = {"bits": 10, "expected_left": 8, "mean": 10}
"""Far more than pages show, or rounding twice would make some figures differ from the download's."""


def _ranking(ranking: PairRanking) -> dict[str, object]:
    table = ranking.table.round({name: _DECIMALS[name] for name in _DECIMALS.keys() & set(ranking.table)})
    return {
        "fields": list(table),
        "rows": [list(row.values()) for row in plain_rows(table)],
        "leaders": ranking.leaders,
    }


def pair_data(pairs: PairRankings) -> dict[str, object]:
    return {
        "best": _ranking(pairs.best),
        "familiar": pairs.familiar and _ranking(pairs.familiar),
        "ranks": pairs.bits_by_rank.index.tolist(),
        "bitsAtRanks": pairs.bits_by_rank.round(4).tolist(),
    }


def standings_of(site: Site) -> dict[str, object]:
    """A histogram of the figure that verdicts go by."""
    best_mean = site.best_mean
    field = "bits" if best_mean is None else "mean"
    values = site.rankings.figures[field].to_numpy(float)
    counts, _ = np.histogram(values, min(60, 2 * int(np.sqrt(len(values)))))
    low, high = float(values.min()), float(values.max())
    best = high if best_mean is None else best_mean
    return {"field": field, "range": [low, high], "counts": counts.tolist(), "best": best}
