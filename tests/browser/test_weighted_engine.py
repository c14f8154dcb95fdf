"""The browser's engine on lists with weights: against Python, and against brute force."""

import random
from dataclasses import replace
from functools import cache, partial
from math import log2

import numpy as np
import pytest

from generator.atlas.review_bits import review_game
from generator.game.bits import weight_log_weight
from generator.game.coloring import Row, words_that_fit
from generator.game.game import Game
from generator.game.modes import Mode, is_legal
from generator.search.budgets import FAMILIAR_GAIN, LOSS_COST, NARROW, WIDE
from generator.search.positions import positions_after
from generator.search.solve import tables_of
from generator.search.steps import replay
from generator.site.data.files import lexicon_data
from tests import plain
from tests.browser.test_engine import LOAD, MODULES, for_browser, random_boards
from tests.plain_weights import with_weights
from tests.searching import rows_of, search
from tests.sites import visit

BOTH_MODES = pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])


weighted = partial(with_weights, choices=[1, 1, 40, 700, 3000, 50_000])


@pytest.fixture
def load(page, classic):
    """Call it with a game, for a page that has the engine's exports and that game as `lexicon`."""
    visit(page, classic, "data/")
    page.evaluate(LOAD, MODULES)

    def with_game(game):
        data = lexicon_data(game.lists)
        page.evaluate("(data) => { globalThis.lexicon = new Lexicon(data); }", data)
        return page

    return with_game


@pytest.fixture(params=["current", "short", "long"])
def game(request, classic):
    if request.param == "current":
        return Game(classic.lists).over(next(own for own in classic.lists.answer_lists if own.name == "current"))
    shape = (400, 200, 3, "abcdefghijklmn") if request.param == "short" else (400, 300, 7, "ñя😀")
    lists = weighted(plain.random_game(1, *shape), 2).lists
    return Game(replace(lists, familiar_count=120, avoided=frozenset(lists.guesses[5::17])))


def brute_force(game, hard):
    """A function that gives the lowest cost of each first guess, by trying every legal guess at every turn."""
    weight = dict(zip(game.lists.answers.words, game.lists.answers.weights, strict=True))

    @cache
    def costs(words, legal, left):
        found = {}
        for guess in legal:
            split = plain.buckets(guess, words)
            if len(split) > 1 or guess in words:
                found[guess] = sum(map(weight.get, words)) + LOSS_COST * (left < 1 and guess in words) * weight.get(
                    guess, 0
                )
                for coloring, own in split.items():
                    if own != [guess]:
                        found[guess] += min(costs(tuple(own), narrowed(legal, Row(guess, coloring)), left - 1).values())
        return found

    @cache
    def narrowed(legal, *rows):
        return tuple(guess for guess in legal if not hard or is_legal(guess, rows, Mode.HARD))

    def means(words, rows, left):
        total = sum(map(weight.get, words))
        return {
            guess: cost / total
            for guess, cost in costs(tuple(words), narrowed(game.lists.guesses, *rows), left).items()
        }

    return means


def test_logs(load):
    chance = random.Random(1)
    weights = [*range(300), 2**30, 2**31 - 1, *(int(2 ** chance.uniform(8, 31)) for _ in range(5000))]
    found = load(plain.game_of(["ab", "ba"])).evaluate("(all) => all.map(weightLogWeight)", weights)
    assert found == weight_log_weight(np.array(weights)).tolist()


def test_suggestions_and_buckets(load, game):
    engine = load(Game(replace(game.lists, avoided=frozenset())))
    for at, rows in enumerate(random_boards(game, 6, 2)):
        mode, words = list(Mode)[at % 3], words_that_fit(game.lists.answers.words, rows)
        figures, legal = game.figures(words), game.in_mode(mode).legal(rows)
        order = [guess for guess in figures.best_first().tolist() if legal[guess]]
        found = engine.evaluate("(game) => suggest(lexicon, game).top", for_browser(game, rows, mode))
        names = ("guess", "spread", "bits", "buckets", "largest", "singletons", "expectedLeft")
        assert [[own[name] for name in names] for own in found] == [
            [guess, *(column[guess] for column in figures[:6])] for guess in order[:10]
        ]

    words = game.lists.answers.words
    split = "(set) => ({ figures: set.figures(7), buckets: set.sortedBuckets(7) })"
    found = engine.evaluate(f"({split})(new WordSet(new Game(lexicon)))")
    chances = {
        coloring: game.weight_of(own) / game.weight_of(words)
        for coloring, own in plain.buckets(game.lists.guesses[7], words).items()
    }
    assert {bucket["coloring"]: bucket["chance"] for bucket in found["buckets"]} == chances
    assert [bucket["chance"] for bucket in found["buckets"]] == sorted(chances.values(), reverse=True)
    assert found["figures"]["bits"] == pytest.approx(-sum(own * log2(own) for own in chances.values()))


@pytest.mark.parametrize("mode", [Mode.NORMAL, Mode.HARD])
def test_reviews_by_weights_that_the_game_brings(load, mode):
    plainly = plain.random_game(3, 400, 300, 4, "abcdefgh")
    game, engine = weighted(plainly, 4), load(weighted(plainly, 5))
    names = {"expected_bits": "expectedBits", "best_bits": "namedBits"}
    names |= {"tile_bits": "tileBits", "tile_bits_in_order": "tileBitsInOrder"}
    names |= {name: name for name in ("before", "after", "bits", "rank")}
    for rows in random_boards(game, 8, 5):
        asked = for_browser(game, rows, mode, weights=game.weights.tolist())
        found = engine.evaluate(
            "(game) => finish(review(lexicon, { ...game, weights: Float64Array.from(game.weights) }))", asked
        )
        for own, expected in zip(found, review_game(game.in_mode(mode), rows), strict=True):
            assert game.lists.guesses[own["namedGuess"]] == expected.best_guess
            for name, browser_name in names.items():
                assert own[browser_name] == pytest.approx(getattr(expected, name), abs=1e-8)


SEARCH = """([states, isWide]) => states.map((state) => {
  const [game, budget] = [new Game(lexicon, state), isWide ? ALL_STEPS : NARROW];
  const position = game.position(state.rows, state.familiar);
  const [found] = finish(solve(game, [position], budget));
  return [found, planOf(game, position, { ...found, isLeader: isWide })];
})"""


@BOTH_MODES
@pytest.mark.parametrize(("steps", "familiar"), [([NARROW], False), ([NARROW, WIDE], False), ([NARROW], True)])
def test_the_search_is_the_same_search_to_the_last_guess(load, game, mode, steps, familiar):
    tables = tables_of(game)
    positions = positions_after(tables, np.array([random.Random(5).randrange(len(game.lists.guesses))]))
    positions = positions[positions.sizes < 150][:: 3 if len(positions) > 60 else 1]
    results = search(tables, positions, mode is Mode.HARD, steps, only_familiar=familiar)
    asked = [for_browser(game, rows_of(game, board), mode, familiar=familiar) for board in positions.boards]
    assert positions.sizes.max() > 5
    for at, (found, games) in enumerate(load(game).evaluate(SEARCH, [asked, WIDE in steps])):
        result, played = results.records[at], replay(tables, positions[at : at + 1], results[at : at + 1])
        assert sorted(games) == sorted([guess for guess in own if guess >= 0] for own in played.tolist())
        assert found["mean"] == result["weighted_total"] / found["weight"]
        assert found["risk"] == result["lengths"][5:].sum() / found["weight"]
        assert found["proven"] == (result["cost"] == result["bound"])


@BOTH_MODES
@pytest.mark.parametrize("limit", [2, 3, 6])
def test_advice_and_costs_come_close_to_brute_force(load, mode, limit):
    """The search is not exhaustive, and gives up a little at each turn for a familiar word."""
    game, chance = weighted(plain.random_game(7, 24, 16, 3, "abcdef"), limit), random.Random(8)
    game = Game(replace(game.lists, familiar_count=16, limit=limit))
    engine, guesses, costs_of, risks = load(game), game.lists.guesses, brute_force(game, mode is Mode.HARD), []
    for rows in random_boards(game, 24, 1):
        costs = costs_of(words_that_fit(game.lists.answers.words, rows), rows, limit - len(rows))
        found = engine.evaluate("(game) => finish(play(lexicon, game))", for_browser(game, rows, mode))
        played = chance.choice(sorted(costs))
        asked = {"state": for_browser(game, rows, mode), "guess": guesses.index(played)}
        cost = engine.evaluate("(asked) => finish(cost(lexicon, asked))", asked)
        for own, lowest in ((found, min(costs.values())), (cost, costs[played])):
            assert -1e-9 < own["mean"] + LOSS_COST * own["risk"] - lowest < 2 / FAMILIAR_GAIN
        risks.append(found["risk"])
    assert (max(risks) > 0) == (limit < 6)
