"""Sites of other people's words."""

import csv
from functools import cache

import pytest
from playwright.sync_api import expect

from generator.game.coloring import color
from generator.search.budgets import Effort
from generator.site import urls
from generator.site.translation.locales import conventions_of
from generator.site.translation.translator import Translator
from tests.browser.player import advised, downloaded, drawn, enter, expect_state, settle, sideways_scroll, tap
from tests.plain import random_words
from tests.sites import visit

MARKUP = ['<b>&"', '<i>&"', "<img>", "&amp;", "=1+2'", "a,b.c", "-1+@2", "a#%/?"]
LISTS = {
    "portuguese": (["irmão", "órgão", "ações", "limão", "salão", "termo"], {"language": "pt", "pages": 0}),
    "hebrew": (["שולחן", "משפחה", "ילדים", "ספרים", "מחשבה", "מנורה"], {"language": "he"}),
    "equations": (["12*3/4=9", "10+20=30", "48-32=16", "9*8-7=65", "52-34=18"], {"effort": Effort.QUICK}),
    "ten tiles": (random_words(1, 40, 10, "mwod"), {}),
    "markup": (MARKUP, {"language": "symbols"}),
    "one word": (["con"], {}),
}


@pytest.fixture(scope="module")
def sites(own_site):
    """Call it with a name of LISTS."""
    return cache(lambda name: own_site(LISTS[name][0], **LISTS[name][1]))


def expect_whole(page):
    settle(page)
    assert sideways_scroll(page) == 0
    text = page.locator("body").inner_text()
    assert not [word for word in ("NaN", "undefined", "Infinity", "classic", "32word") if word in text]
    expect(page.locator("[role=alert]:visible, main img, [name=list], [name=familiar]")).to_have_count(0)


@pytest.mark.quick_cases(1)
@pytest.mark.parametrize("name", ["ten tiles", "markup", "one word"])
def test_every_page_works_and_fits_a_phone(page, sites, name):
    site = sites(name)
    opener, answer = site.lists.guesses[0], site.lists.guesses[-1]
    shown, coloring = site.lists.show(opener), color(opener, answer)

    for path in [f"#v=1&rows={urls.slug(opener)}.{coloring}", f"{urls.opener(opener)}#{coloring}"]:
        visit(page, site, path)
        expect(page.locator("#picker")).to_have_text(shown)
        expect(page.locator(".play")).to_contain_text(site.lists.show(answer))
        expect_whole(page)
        # The narrowest screen that shows every column.
        page.set_viewport_size({"width": 928, "height": 740})
        assert sideways_scroll(page) == 0
        page.set_viewport_size({"width": 375, "height": 740})

    visit(page, site, urls.SOLVE)
    enter(page, site.lists.spell(opener))
    expect(page.locator("#rows .picker")).to_have_text(shown)
    tile = page.locator("#rows .tile").first.bounding_box()
    assert min(tile["width"], tile["height"]) >= 24
    expect_whole(page)

    visit(page, site, urls.REVIEW)
    page.get_by_role("button", name="Show an example").click()
    expect(page.locator("#result h2").first).to_contain_text("Won in")
    expect_whole(page)

    visit(page, site, urls.compare_with(opener))
    expect(page.locator("#judgement")).to_contain_text(f"{shown} ranks")
    expect_whole(page)


def test_accents_are_optional_to_type_and_kept_to_show(page, sites):
    visit(page, sites("portuguese"))
    for typed, shown in {"IRMAO": "IRMÃO", "ac\u0327o\u0303es": "AÇÕES"}.items():
        page.locator("#opener").fill(typed)
        expect(page.locator("#picker")).to_have_text(shown)
    page.locator("#ranking-table").get_by_role("link", name="ÓRGÃO").click()
    expect_state(page, "solve/", rows="orgao.BBBBB")
    expect(page.locator("#rows .picker")).to_have_text("ÓRGÃO")
    expect_whole(page)


def test_hebrew_tiles_run_right_to_left_and_final_letters_fold(page, sites):
    visit(page, sites("hebrew"))
    page.locator("#opener").fill("ילדימ")
    expect(page.locator("#picker")).to_have_text("ילדים")
    first, second = (page.locator("#picker .tile").nth(place) for place in (0, 1))
    assert first.bounding_box()["x"] > second.bounding_box()["x"]
    first.press("ArrowLeft")
    expect(second).to_be_focused()
    tap(page, "BBBGG")
    expect(advised(page)).to_have_text("ספרים")


@pytest.mark.detail
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("name", ["equations", "ten tiles"])
@pytest.mark.parametrize("rules", ["5", "all"])
def test_an_openers_sections_fit_the_narrowest_phone_with_long_words(page, sites, name, rules):
    page.set_viewport_size({"width": 320, "height": 600})
    visit(page, sites(name), f"{urls.opener(sites(name).lists.guesses[0])}#v=1&rules={rules}")
    for section, part in [("partners", "table"), ("rules", ".tiles"), ("strategy", ".tiles")]:
        page.locator(f"#{section}").scroll_into_view_if_needed()
        page.wait_for_selector(f"#{section} {part}")
        expect_whole(page)


def test_a_quick_site_goes_by_bits_and_claims_no_search(page, sites):
    visit(page, sites("equations"), urls.opener("12*3/4=9") + "#" + color("12*3/4=9", "10+20=30"))
    expect(page.locator("#colorings thead th:visible").last).to_have_text("Most bits")
    expect_whole(page)
    expect(page.locator("main")).not_to_contain_text("soonest")
    visit(page, sites("equations"), urls.SOLVE)
    expect(page.locator(".advice-card")).to_contain_text("No guess tells more")


def test_markup_stays_text_in_charts_and_spreadsheets(page, sites):
    site = sites("markup")
    visit(page, site, urls.COMPARE + "#v=1&openers=" + ",".join(map(urls.slug, MARKUP[:4])))
    names = [word.upper() for word in MARKUP[:4]]
    expect(drawn(page, "#words-left .chart").locator(".annotation-text .line:first-child")).to_have_text(names)
    visit(page, site, urls.opener("=1+2'"))
    rows = list(csv.DictReader(downloaded(page, page.get_by_role("button", name="Download CSV")).splitlines()))
    assert {row["opener"] for row in rows} == {"'=1+2'"}
    assert {row["most_bits"] for row in rows} <= {"", *("'" * (word[0] in "=-") + word for word in MARKUP)}


LEFT_EDGES = """(box, texts) => texts.map((text) => {
  const nodes = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode() && !nodes.currentNode.data.includes(text));
  const [range, end] = [new Range(), nodes.currentNode.data.indexOf(text) + text.length];
  range.setStart(nodes.currentNode, end - 1);
  range.setEnd(nodes.currentNode, end);
  return range.getBoundingClientRect().left;
})"""


@pytest.mark.detail
def test_english_keeps_its_order_on_a_right_to_left_site(page, own_site):
    text = Translator("he", conventions_of("he"))
    site = own_site(["שלום", "ילדה", "כלבה"], text=text, effort=Effort.QUICK, pages=0)
    visit(page, site, "compare/#v=1&openers=ילדה")
    expect(page.locator("#judgement h2")).to_contain_text("of 3 by bits")
    # A template's message, a script's, and two sentences on one line.
    for selector, in_order in [
        ("h1", ["Which", "better", "?"]),
        ("#judgement h2", ["ילדה", "ranks", "bits"]),
        ("#judgement > p", ["By bits", "Add another"]),
    ]:
        edges = page.locator(selector).evaluate(LEFT_EDGES, in_order)
        assert edges == sorted(edges)
