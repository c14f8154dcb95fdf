"""The JSON files of an edition: site.json, which every page loads, and those that only some need."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import pairwise

import numpy as np
import pandas as pd

from generator.atlas.fields import BUILT_MODES, HIGHER_IS_BETTER, in_mode
from generator.atlas.pair_rankings import PairRanking, plain_rows
from generator.atlas.rankings import Rankings
from generator.game.coloring import Row, color, words_that_fit
from generator.game.modes import Mode
from generator.search import budgets
from generator.site import urls
from generator.site.data.follow_ups import group_size
from generator.site.keyboards import usual_keyboard
from generator.site.metrics import METRICS, all_metrics
from generator.site.model import Site, described
from generator.site.pages.answers import answers_data
from generator.site.templating import as_json
from generator.site.translation.translator import ENGLISH, Translator
from generator.words import current
from generator.words.history import FIRST_PUZZLE, History
from generator.words.lists import AnswerList, WordLists

_MOST_BARS = 60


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

    def list_data(listed: AnswerList) -> dict[str, object]:
        runs = _runs(map(lists.index.__getitem__, listed.words))
        # Small numbers compress to a quarter of the size.
        spans = [[start - end, stop - start] for (_, end), (start, stop) in pairwise([[0, 0], *runs])]
        return {"name": listed.name, "described": described(listed, text), "spans": spans} | _weights(listed)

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
        "lists": [list_data(listed) for listed in lists.playable_lists],
        "boardList": list_data(lists.board_list),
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


def _ranking_columns(rankings: Rankings) -> dict[str, list[float | None]]:
    """In the order of the guesses, with decimals enough to keep unequal values apart and so rank them the same."""
    figures = rankings.figures.sort_index()
    digits = {metric.field: 12 if "bits" in metric.field else 8 for metric in METRICS if metric.field in figures}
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


def _best_opener(site: Site, mode: Mode, word_count: int) -> dict[str, object]:
    """Among the first `word_count` guesses: by the mean where one of them has it, and otherwise by bits."""
    rankings, mean = site.rankings, in_mode("mean", mode)
    pool = rankings.ranks[rankings.order < word_count]
    offered = pool.loc[site.game.showable(pool.index.to_numpy())]
    field = mean if mean in offered and offered[mean].notna().any() else "bits"
    guess = int(offered.sort_values([field, "bits"], kind="stable").index[0])
    figures = rankings.of([guess]).figures_of[guess]
    play = {name: figures.get(in_mode(name, mode), 0) for name in ("total", "worst", "risk")}
    return {
        "guess": guess,
        "mean": figures[mean] if field == mean else None,
        "play": play if field == mean else None,
        "bits": figures["bits"],
        "isUnbeaten": bool(offered[field].min() == pool[field].min()),
        "isProvenBest": guess in site.atlas.modes[mode].proven_best,
    }


def best_openers(site: Site) -> dict[Mode, dict[str, dict[str, object]]]:
    """The opener to suggest, by mode and then "any" or "familiar", so that a look-up needs no rankings."""
    lists = site.lists
    word_counts = {"any": len(lists.guesses), "familiar": lists.familiar_count or len(lists.guesses)}
    return {
        mode: {words: _best_opener(site, mode, count) for words, count in word_counts.items()} for mode in BUILT_MODES
    }


def _standings(site: Site) -> dict[str, object]:
    """A histogram of all openers, so that the picture beside an opener's verdict needs no rankings."""
    values = site.rankings.figures[site.verdict_field].to_numpy(float)
    counts, _ = np.histogram(values, min(_MOST_BARS, 2 * int(np.sqrt(len(values)))))
    low, high = float(values.min()), float(values.max())
    best = site.best_mean or high
    return {"field": site.verdict_field, "range": [low, high], "counts": counts.tolist(), "best": best}


def _pair_ranking(ranking: PairRanking) -> dict[str, object]:
    # Far more decimals than pages show, or rounding twice would make some figures differ from the download's.
    table = ranking.table.round({"bits": 10, "expected_left": 8, "mean": 10})
    rows = [list(row.values()) for row in plain_rows(table)]
    return {"fields": list(table), "rows": rows, "leaders": ranking.leaders}


def data_files(site: Site) -> dict[str, bytes]:
    files: dict[str, object] = {}
    if site.lists.history and site.lists.answers.name == current.CURRENT:
        files["history"] = history_data(site.lists, site.lists.history)
    rankings = as_json(_ranking_columns(site.rankings))
    files["standings"] = _standings(site)
    files["answers"] = answers_data(site)
    if pairs := site.pairs:
        files["pairs"] = {
            "best": _pair_ranking(pairs.best),
            "familiar": pairs.familiar and _pair_ranking(pairs.familiar),
            "ranks": pairs.bits_by_rank.index.tolist(),
            "bitsAtRanks": pairs.bits_by_rank.round(4).tolist(),
        }
    keyboard = site.own_game.keyboard or usual_keyboard(site.lists)
    files["site"] = {
        "game": site.own_game.name,
        "keyboard": keyboard,
        "lexicon": lexicon_data(site.lists, site.text, keyboard),
        "list": site.lists.answers.name,
        "isSearched": site.is_searched,
        "paged": _runs(sorted(site.paged.tolist())),
        "studied": _runs(site.atlas.openers.tolist()),
        "openersAFile": group_size(site.atlas),
        "bestOpeners": best_openers(site),
        "examples": _examples(site),
        "rankingsBytes": len(rankings),
        "metrics": [
            metric._asdict() | {"higher_is_better": metric.field in HIGHER_IS_BETTER}
            for metric in all_metrics(site.text)
        ],
    }
    contents = {name: as_json(value) for name, value in files.items()} | {"rankings": rankings}
    return {f"{urls.data_folder(site.folder)}{name}.json": content for name, content in contents.items()}
