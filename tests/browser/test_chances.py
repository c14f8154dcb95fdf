"""What a visitor sees on a list with weights."""

import re

import pytest
from playwright.sync_api import expect

from generator.game.coloring import Row, color, words_that_fit
from generator.numerals import percent
from tests.browser.player import advised, final_word, settle, sideways_scroll
from tests.sites import visit


def chances_after(listed, rows):
    """Likeliest first."""
    weights = dict(zip(listed.words, listed.weights, strict=True))
    left = sorted(words_that_fit(listed.words, rows), key=weights.get, reverse=True)
    return {word: weights[word] / sum(map(weights.get, left)) for word in left}


def solve(page, site, rows, more=""):
    visit(page, site, f"solve/#v=1&rows={','.join(map('.'.join, rows))}{more}")
    expect(advised(page)).to_be_visible()
    settle(page)


def test_words_left_come_likeliest_first_with_their_chances(page, as_built):
    current = as_built.lists.answers
    rows = [Row("crane", "BGGBB")]
    chances = chances_after(current, rows)
    solve(page, as_built, rows)
    listed = page.locator(".advice-details > .chances")
    listed.get_by_role("button").click()
    shown = [word for word in chances if word not in as_built.lists.avoided]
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
    expect(page.locator("#top-ten h3")).to_contain_text("the likeliest comes in")
    expect(page.locator(".bucket-list b").first).to_have_text(re.compile("%$"))


@pytest.mark.detail
def test_advice_gives_the_chance_of_losing_and_warns_only_of_a_real_one(page, as_built):
    lead = page.locator(".advice-card")
    solve(page, as_built, [Row("fuzzy", "BBBBB")])
    expect(lead.locator("details")).to_contain_text(re.compile(r"takes more than 6 guesses is <?0\.\d+%"))
    expect(lead.locator(".notice")).to_have_count(0)
    expect(lead).not_to_contain_text(re.compile("at worst|falls back"))
    rows = [Row(word, color(word, "light")) for word in ["fuzzy", "vivid", "mamma", "queue", "night"]]
    solve(page, as_built, rows)
    expect(lead.locator(".notice")).to_contain_text("The chance that the game takes more than 6 guesses is")


def test_an_answer_outside_the_list_also_fits_and_is_advised_once_no_listed_word_is_left(page, as_built):
    lists = as_built.lists
    listed_or_avoided = {*lists.answers.words, *lists.avoided}
    answer = next(word for word in lists.guesses if word[:3] == "sla" and word not in listed_or_avoided)
    rows = [Row("slate", color("slate", answer))]
    while rows[-1].guess != answer:
        assert len(rows) < 10
        solve(page, as_built, rows)
        listed, fitting = (len(list(words_that_fit(words, rows))) for words in (lists.answers.words, lists.guesses))
        if listed:
            expect(page.locator(".wider h3")).to_contain_text(f"{fitting - listed} word")
        else:
            expect(page.locator(".advice-card .notice").first).to_contain_text("No word on the answer list fits")
        word = final_word(page).text_content().lower()
        rows.append(Row(word, color(word, answer)))


def test_familiar_words_are_searched_for(page, as_built):
    solve(page, as_built, [Row("slate", "BBBBB")], "&familiar=1")
    expect(page.locator(".advice-card")).to_contain_text("Only familiar words were considered")
    word = advised(page).get_attribute("aria-label").lower()
    assert as_built.lists.index[word] < as_built.lists.familiar_count


def test_a_review_counts_chances(page, as_built):
    visit(page, as_built, "review/#v=1&rows=slate.BBGBG,crane.GGGGG")
    expect(page.locator("#chopped")).to_contain_text("A likelier word takes more room")
    settle(page)
    chance = re.search(r"these colors was ([\d.]+)%", page.locator(".tile-figures").first.text_content())[1]
    whole, kept = (float(page.locator("#chopped rect").nth(at).get_attribute("width")) for at in (0, 1))
    assert 100 * kept / whole == pytest.approx(float(chance), abs=0.05)
    expect(page.locator(".cost").last).to_contain_text("It won, with a chance of")
