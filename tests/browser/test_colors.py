"""The site under High contrast and forced colors, and its table without a script."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import settle, sideways_scroll
from tests.engines.pictures import SHADES, having, picture
from tests.plain import random_words
from tests.sites import visit

GAME = "#v=1&rows=slate.BBGBB,corny.BYBGB"
REVIEW = f"review/{GAME},piano.GGGGG"


def colors_named(page):
    """In the text and the spoken labels, which is all that the accessibility tree holds."""
    named = re.findall(r"\b([Yy]ellow|[Gg]reen|[Bb]lue|[Oo]range)s?\b", page.locator("main").aria_snapshot())
    return {name.lower() for name in named}


@pytest.mark.detail
@pytest.mark.quick_cases(2, 3)
@pytest.mark.parametrize(
    "path", ["#v=1&rows=slate.BBGYB", "opener/slate/#BBGYG", f"solve/{GAME}", REVIEW, "learn/", "colorings/"]
)
def test_colors_are_called_what_the_palette_shows(page, classic, path):
    visit(page, classic, path)
    expect(page.locator("[data-shade=G]").first).to_be_visible()
    settle(page)
    assert colors_named(page) == {"yellow", "green"}
    page.get_by_label("High contrast").check()
    assert colors_named(page) == {"blue", "orange"}
    visit(page, classic, path)
    settle(page)
    assert colors_named(page) <= {"blue", "orange"}


@pytest.mark.detail
def test_forced_colors_leave_what_is_told_by_color(page, classic):
    def pixels(selector, color):
        return having(picture(page.locator(selector).first.screenshot()), color).sum()

    page.emulate_media(forced_colors="active")
    visit(page, classic, REVIEW)
    settle(page)
    for part in ("#played", "#bits svg", "#chopped svg"):
        assert pixels(part, SHADES["G"]) > 100
    visit(page, classic, "opener/slate/")
    assert pixels("#BBBBY", SHADES["Y"]) > 100


@pytest.mark.detail
def test_without_a_script_a_phone_shows_both_modes(browser, classic, own_site):
    long_words = own_site(random_words(1, 12, 10, "mwod"))
    with browser.new_context(viewport={"width": 375, "height": 740}, java_script_enabled=False) as context:
        page = context.new_page()
        for site, opener in [(classic, "slate"), (long_words, long_words.lists.guesses[0])]:
            page.goto(f"{site.url}opener/{opener}/")
            headings = page.locator("#colorings thead th:visible")
            expect(headings).to_have_text(["Coloring", "Words left", "Wins soonest", "Wins soonest, hard"])
            assert sideways_scroll(page) == 0
