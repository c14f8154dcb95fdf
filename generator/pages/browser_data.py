"""The JSON that the site's scripts read. It lives with the hashed assets, so it is no public interface."""

import json
from collections.abc import Iterable

import numpy as np

from generator.analysis import breadth
from generator.analysis.bits import Array
from generator.analysis.escalation import ESCALATION, LONGEST_GAME
from generator.game.coloring import GUESS_LIMIT, Row, color, words_that_fit
from generator.pages import urls
from generator.pages.best_openers import best_openers
from generator.pages.figures import chart_kinds
from generator.pages.metrics import METRICS
from generator.pages.model import Site
from generator.words.lists import WordLists


def as_json(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False).encode()


def _runs(indexes: Iterable[int]) -> list[list[int]]:
    """Ascending numbers as [start, stop) runs."""
    runs: list[list[int]] = []
    for index in indexes:
        if runs and runs[-1][1] == index:
            runs[-1][1] += 1
        else:
            runs.append([index, index + 1])
    return runs


def lexicon_data(lists: WordLists) -> dict[str, object]:
    tiles = sorted(set("".join(lists.guesses)))
    characters = sorted({*tiles, *"".join(lists.spellings.values())})
    return {
        "length": lists.length,
        "limit": GUESS_LIMIT,
        "words": "".join(lists.guesses),
        "spellings": {word: lists.spellings[word] for word in lists.guesses if word in lists.spellings},
        "familiarCount": lists.familiar_count,
        "avoided": sorted(map(lists.index.__getitem__, lists.avoided)),
        "folds": lists.language.fold_table(tiles),
        "capitals": {character: lists.language.upper(character) for character in characters},
        "rightToLeft": lists.right_to_left,
        "lists": [
            {
                "name": listed.name,
                "described": listed.described(),
                "runs": _runs(map(lists.index.__getitem__, listed.words)),
            }
            for listed in lists.answer_lists
        ],
        "search": {
            "breadths": {
                name.lower(): getattr(breadth, name)._asdict() for name in ("STANDARD", "WIDE", "RESCUE", "EXHAUSTIVE")
            },
            "escalation": [
                {
                    "name": step.name,
                    "normal": step.normal,
                    "hard": step.hard,
                    "nodes": step.browser_nodes,
                    "onlyIfLosing": step.only_if_losing,
                    "mostOverrun": step.most_overrun,
                    "isExhaustive": step.is_exhaustive,
                }
                for step in ESCALATION
            ],
            "longestGame": LONGEST_GAME,
            "growth": {"normal": breadth.GROWTH[False], "hard": breadth.GROWTH[True]},
            "patience": breadth.PATIENCE,
            "everyGuess": breadth.EVERY_GUESS,
            "mostPairedWords": breadth.MOST_PAIRED_WORDS,
            "mostLiveWords": breadth.MOST_LIVE_WORDS,
        },
    }


def _strategy(games: Array, proven: bool) -> dict[str, object]:
    """For each answer in order, the guesses before it. The opener is left out too."""
    lengths = np.count_nonzero(games >= 0, axis=1).tolist()
    return {
        "proven": proven,
        "games": [game[1 : length - 1] for game, length in zip(games.tolist(), lengths, strict=True)],
    }


def _examples(site: Site) -> dict[str, list[int]]:
    """Openers for compare/ to start from, and for review/ a game of guessing the first word that still fits."""
    order, lists = site.offered, site.lists
    answers = order[site.rankings.columns["is_answer"][order]]
    secret, left = lists.guesses[answers[len(answers) // 2]], [lists.guesses[answer] for answer in answers]
    game = [left[0]]
    while game[-1] != secret and len(game) < GUESS_LIMIT - 1:
        left = sorted(words_that_fit(left, [Row(game[-1], color(game[-1], secret))]))
        game.append(left[0])
    openers = [int(order[0]), int(answers[len(answers) // 4])]
    return {"openers": openers, "game": [lists.index[word] for word in dict.fromkeys([*game, secret])]}


def data_files(site: Site) -> dict[str, bytes]:
    files: dict[str, object] = {"charts": chart_kinds()}
    files |= {f"rankings-{name}": rankings.for_browser() for name, rankings in site.rankings_by_list.items()}
    leaders = {}
    for name, mode in {"normal": site.atlas.normal, "hard": site.atlas.hard}.items():
        if mode.searched:
            leaders[name] = list(mode.searched.strategies)
            for guess, games in mode.searched.strategies.items():
                path = f"strategies/{name}/{urls.slug(site.lists.guesses[guess])}"
                files[path] = _strategy(games, bool(mode.searched.totals.proven[guess]))
    files["site"] = {
        "lexicon": lexicon_data(site.lists),
        "builtList": site.lists.answers.name,
        "isSearched": site.is_searched,
        "paged": _runs(sorted(site.paged.tolist())),
        "leaders": leaders,
        "downloads": {listed.name: site.download_url(listed) for listed in site.lists.answer_lists},
        "bestOpeners": best_openers(site),
        "examples": _examples(site),
        "metrics": [metric._asdict() for metric in METRICS],
    }
    return {f"data/{name}.json": as_json(value) for name, value in files.items()}
