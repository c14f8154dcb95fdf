"""A random sample of all the real openers: the page, its download and Python give one word and one figure."""

import random

import pytest
from playwright.sync_api import expect

import wordle_atlas
from generator.atlas.advisor import Advisor
from generator.game.coloring import Row, color, words_that_fit
from generator.game.game import Game
from generator.numerals import fixed
from generator.site import urls
from generator.words.load import WordOptions, load_word_lists
from tests.searching import in_mode
from tests.sites import build_bundled, served_once, visit

pytestmark = pytest.mark.detail
GUESSES = load_word_lists(WordOptions()).guesses
OPENERS = ["least", "ghost", *random.Random(21).sample(GUESSES, 4)]


@pytest.fixture(scope="module")
def sampled(tmp_path_factory):
    yield from served_once(tmp_path_factory, "sampled", lambda home: build_bundled(home / "site", OPENERS, pages=6))


@pytest.fixture(scope="module", params=["current", "classic"])
def edition(request, sampled):
    folder = "classic/" if request.param == "classic" else ""
    game = Game(load_word_lists(WordOptions(answers=request.param)))
    return folder, game, wordle_atlas.load(sampled.folder / folder).follow_ups.set_index(["opener", "coloring"])


def expect_advice(page, strategy):
    expect(page.locator("[data-advice]")).to_have_text(strategy.word.upper())
    if len(strategy.games) > 1:
        expect(page.locator(".advice-card")).to_contain_text(fixed(strategy.mean, 2))


@pytest.mark.parametrize(("mode", "suffix"), [("normal", ""), ("hard", "_hard")])
def test_the_chart_the_table_the_advice_and_the_download_agree_with_python(page, sampled, edition, mode, suffix):
    folder, game, download = edition
    advisor, chance = Advisor(in_mode(game, mode == "hard")), random.Random(mode)
    for opener in chance.sample(OPENERS, 3):
        answer = chance.choice(game.lists.answers.words)
        rows = [Row(opener, coloring := color(opener, answer))]
        strategy, stored = advisor.after(rows), download.loc[opener, coloring]
        assert (stored["best" + suffix], stored["total" + suffix]) == (strategy.word, strategy.total)

        visit(page, sampled, f"{folder}{urls.opener(opener)}#v=1&coloring={coloring}&mode={mode}&table=all")
        expect_advice(page, strategy)
        expect(page.locator("#buckets .readout")).to_contain_text(f"Play {strategy.word.upper()}.")
        cell = page.locator(f"#{coloring} td").nth(4 if suffix else 3)
        expect(cell).to_contain_text(f"{strategy.word.upper()} {fixed(strategy.mean, 2)}")

        # On along the strategy, and then off it.
        for guess in (strategy.word, words_that_fit(game.lists.answers.words, rows)[-1]):
            if guess != answer:
                later = [*rows, Row(guess, color(guess, answer))]
                visit(page, sampled, f"{folder}solve/#v=1&mode={mode}&rows=" + ",".join(map(".".join, later)))
                expect_advice(page, advisor.after(later))


def test_familiar_words_only_gives_one_answer_too(page, sampled, edition):
    folder, game, download = edition
    rare = download[
        ~download["best"].isin(game.lists.guesses[: game.lists.familiar_count]) & (download["words_left"] > 9)
    ]
    advisor = Advisor(game, familiar=True)
    for opener, coloring in rare[rare["words_left"] < 200].sample(2, random_state=1).index:
        visit(page, sampled, f"{folder}solve/#v=1&familiar=1&rows={opener}.{coloring}")
        expect_advice(page, advisor.after([Row(opener, coloring)]))
