"""What a visitor sees on a list with weights."""

import re

import pytest
from playwright.sync_api import expect

from generator.basics.numerals import percent
from generator.game.coloring import Row, color, words_that_fit
from tests.browser.player import advised, settle, sideways_scroll
from tests.sites import visit


@pytest.fixture
def current(classic):
    return next(listed for listed in classic.lists.answer_lists if listed.name == "current")


def chances_after(listed, rows):
    """Likeliest first."""
    weights = dict(zip(listed.words, listed.weights, strict=True))
    left = sorted(words_that_fit(listed.words, rows), key=weights.get, reverse=True)
    return {word: weights[word] / sum(map(weights.get, left)) for word in left}


def solve(page, site, rows, more=""):
    visit(page, site, f"solve/#v=1&list=current&rows={','.join(map('.'.join, rows))}{more}")
    expect(advised(page)).to_be_visible()
    settle(page)


def test_words_left_come_likeliest_first_with_their_chances(page, classic, current):
    rows = [Row("crane", "BGGBB")]
    chances = chances_after(current, rows)
    solve(page, classic, rows)
    listed = page.locator(".advice-details > .chances")
    listed.get_by_role("button").click()
    shown = [word for word in chances if word not in classic.lists.avoided]
    entries = [f"{word.upper()} {percent(chances[word])}{' used' * (word in current.used)}" for word in shown]
    assert listed.locator("li:has(bdi)").all_text_contents() == entries
    assert {word in current.used for word in shown} == {True, False}
    assert sideways_scroll(page) == 0
    hopeful = page.locator(".choices th", has_text="of the likely words").locator("bdi").inner_text()
    assert hopeful.lower() in shown

    page.locator("#entry input").fill(shown[1])
    expect(page.locator("#message")).to_contain_text(f"being the answer is {percent(chances[shown[1]])}")
    page.get_by_text("The top ten").click()
    expect(page.locator("#top-ten")).to_contain_text("A bar is the chance of a coloring.")
    expect(page.locator("#top-ten .bucket-bars button").first).to_have_text(re.compile("%$"))
    expect(page.locator(".bucket-list b").first).to_have_text(re.compile("%$"))


@pytest.mark.detail
def test_advice_gives_the_chance_of_losing_and_warns_only_of_a_real_one(page, classic):
    lead = page.locator(".lead")
    solve(page, classic, [Row("fuzzy", "BBBBB")])
    expect(lead.locator("details")).to_contain_text(re.compile(r"takes more than 6 guesses is <?0\.\d+%"))
    expect(lead.locator(".notice")).to_have_count(0)
    expect(lead).not_to_contain_text(re.compile("at worst|falls back"))
    rows = [Row(word, color(word, "light")) for word in ["fuzzy", "vivid", "mamma", "queue", "night"]]
    solve(page, classic, rows)
    expect(lead.locator(".notice")).to_contain_text("The chance that the game takes more than 6 guesses is")


def test_familiar_words_are_searched_for(page, classic):
    solve(page, classic, [Row("slate", "BBBBB")], "&familiar=1")
    expect(page.locator(".lead")).to_contain_text("Only familiar words were considered")
    word = advised(page).get_attribute("aria-label").lower()
    assert classic.lists.index[word] < classic.lists.familiar_count


def test_a_review_counts_chances(page, classic):
    visit(page, classic, "review/#v=1&list=current&rows=slate.BBGBG,crane.GGGGG")
    expect(page.locator("#chopped")).to_contain_text("A likelier word takes more room")
    settle(page)
    chance = re.search(r"these colors was ([\d.]+)%", page.locator(".tile-figures").first.text_content())[1]
    whole, kept = (float(page.locator("#chopped rect").nth(at).get_attribute("width")) for at in (0, 1))
    assert 100 * kept / whole == pytest.approx(float(chance), abs=0.05)
    expect(page.locator(".cost").last).to_contain_text("It won, with a chance of")
