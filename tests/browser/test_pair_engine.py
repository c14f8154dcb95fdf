"""The browser's fixed openings against Python, and against trying every word."""

import random

import numpy as np
import pytest

from generator.game.game import Game
from generator.search.pairs import pairs_of
from generator.site.data.files import lexicon_data
from tests import plain, plain_weights
from tests.browser.test_engine import LOAD
from tests.search.test_pairs import buckets_after, every_guess, figures_of, search_of, weights_of
from tests.sites import visit

RUN = """([job, input]) => {
  const outcome = globalThis[job](lexicon, input);
  return outcome.next ? finish(outcome) : outcome;
}"""


@pytest.fixture
def run(page, two_lists):
    """Call it with a game, a job and its input. No word is avoided."""
    visit(page, two_lists, "404.html")
    page.evaluate(LOAD, ["engine/lexicon", "engine/opening", "engine/partners"])
    loaded = []

    def run(game, job, **given):
        if loaded != [game]:
            data = lexicon_data(game.lists) | {"avoided": []}
            page.evaluate("(data) => { globalThis.lexicon = new Lexicon(data); }", data)
            loaded[:] = [game]
        return page.evaluate(RUN, [job, given])

    return run


@pytest.fixture(params=["short", "long", "short weighted", "long weighted"])
def game(request):
    shape = (160, 120, 3, "abcdefghijklmn") if "short" in request.param else (120, 100, 7, "ñя😀")
    game = plain.random_game(5, *shape)
    return plain_weights.with_weights(game, 5, choices=[1, 40, 700, 50_000]) if "weighted" in request.param else game


def openings(game, size, count):
    chance = random.Random(size)
    return [chance.sample(range(len(game.lists.guesses)), size) for _ in range(count)]


def plain_figures(game, opening):
    return figures_of([game.lists.guesses[word] for word in opening], weights_of(game))


@pytest.mark.parametrize("size", [2, 3])
def test_figures_partners_and_their_ranks_against_trying_every_word(run, game, size):
    for opening in openings(game, size, 3):
        found = run(game, "openingFigures", opening=opening)
        figures = [found[name] for name in ("bits", "buckets", "largest", "expectedLeft")]
        assert figures == pytest.approx(plain_figures(game, opening), abs=1e-7)

        kept, words = opening[:-1], range(len(game.lists.guesses))
        bits = {word: plain_figures(game, [*kept, word])[0] for word in words if word not in kept}
        partners = run(game, "bestPartners", kept=kept, count=6)
        for kind, stop in [("any", len(words)), ("familiar", game.lists.familiar_count)]:
            best = sorted((own for word, own in bits.items() if word < stop), reverse=True)[:6]
            assert [own["bits"] for own in partners[kind]] == pytest.approx(best, abs=1e-7)
            assert [bits[own["guess"]] for own in partners[kind]] == pytest.approx(best, abs=1e-7)
        better = sum(own > bits[opening[-1]] + 1e-9 for own in bits.values())
        assert run(game, "partnerRank", opening=opening) == 1 + better


def test_a_pairs_games_are_those_of_the_build(run, game):
    search, chosen = search_of(game), np.array(openings(game, 2, 8))
    for opening, built in zip(chosen.tolist(), search.games(pairs_of(*chosen.T)).itertuples(), strict=True):
        found = run(game, "openingGames", opening=opening)
        assert (found["total"], found["mean"]) == (built.total, pytest.approx(built.mean))


def test_three_words_games_against_brute_force(run):
    game = plain.random_game(6, guesses=40, answers=36, length=4, alphabet="abcdefghij")
    guesses, answers = game.lists.guesses, game.lists.answers.words
    for opening in openings(game, 3, 6):
        words = [guesses[word] for word in opening]
        total = sum(words.index(word) + 1 if word in words else 3 for word in answers)
        for left in buckets_after(words, [word for word in answers if word not in words]):
            total += plain.lowest_total(guesses, tuple(left), [], False, 3)
        found = run(game, "openingGames", opening=opening)
        assert (found["total"], found["risk"]) == (total, 0)


def test_the_openings_drawn_at_random_place_a_pair_well(run):
    game = plain.random_game(7, guesses=150, answers=120, length=4, alphabet="abcdefghij")
    search = search_of(game)
    every = search.best(every_guess(game), 10**6)[0]
    bits = search.bits(every)
    for at in (10, len(every) // 3, len(every) - 500):
        found = run(game, "openingStanding", opening=[int(every[at]["first"]), int(every[at]["second"])])
        assert found["beaten"] / found["drawn"] == pytest.approx(np.mean(bits < bits[at]), abs=0.05)


def test_the_published_figures_on_classic(run, classic):
    game, index = Game(classic.lists), classic.lists.index
    for first, kind, second, bits in [
        ("stare", "any", "colin", 9.4954),
        ("stare", "familiar", "cling", 9.2997),
        ("soare", "any", "clint", 9.6290),
        ("trice", "familiar", "salon", 9.5842),
    ]:
        [best] = run(game, "bestPartners", kept=[index[first]], count=1)[kind]
        assert (best["guess"], round(best["bits"], 4)) == (index[second], bits)
    for first, second, total in [("parse", "clint", 8302), ("crane", "spilt", 8312), ("stare", "cloud", 8524)]:
        assert run(game, "openingGames", opening=[index[first], index[second]])["total"] == total
