"""How an opener's page opens and is laid out: the verdict, its picture, the bars, and the way to each section."""

import csv
import re
from collections import Counter
from itertools import islice
from math import log2

import pytest
from playwright.sync_api import expect

from generator.game.coloring import color
from generator.search.budgets import Effort
from generator.site.translation.catalogs import translator_for
from tests.browser.player import advised, downloaded, expect_state, settle, sideways_scroll, tap
from tests.plain import random_words
from tests.sites import visit


def ranking(site):
    with (site.folder / "downloads/openers.csv").open(encoding="utf-8-sig") as file:
        return {row["word"]: row for row in csv.DictReader(file)}


def count_with_more_bits(rows, word):
    return sum(float(row["bits"]) > float(rows[word]["bits"]) + 1e-9 for row in rows.values())


def verdict(page):
    return page.locator(".standfirst")


def test_where_some_lack_a_mean_the_verdict_goes_by_bits_and_loads_nothing_large(page, as_built, requested):
    rows = ranking(as_built)
    page.set_viewport_size({"width": 375, "height": 640})  # The bucket chart is out of view.
    visit(page, as_built, "opener/adieu/")
    expect(verdict(page)).to_contain_text(
        f"{count_with_more_bits(rows, 'adieu'):,} of the 14,855 openers tell you more"
    )
    expect(page.locator("#verdict svg")).to_contain_text(re.compile(f"ADIEU.: {float(rows['adieu']['bits']):.2f} bits"))
    assert not [url for url in requested if "rankings" in url or "plotly.min" in url]


@pytest.mark.detail
def test_where_all_have_a_mean_the_verdict_goes_by_it(page, own_site):
    site = own_site(random_words(3, 60, 4, "abcdeg"))
    rows = ranking(site)
    best, word = next(iter(rows)), next(islice(rows, 40, None))
    better = sum(int(row["total"]) < int(rows[word]["total"]) for row in rows.values())
    mean, lowest = (f"{float(rows[own]['mean']):.2f}" for own in (word, best))
    visit(page, site, f"opener/{word}/")
    expect(verdict(page)).to_contain_text(
        f"{better} of the {len(rows)} openers rank above {word.upper()}, "
        f"which wins in {mean} guesses on average, against {lowest} for the best."
    )
    expect(page.locator("#verdict svg")).to_contain_text(re.compile(f"best {lowest}.*{word.upper()}.: {mean} guesses"))
    visit(page, site, f"opener/{best}/")
    expect(verdict(page)).to_contain_text(f"No opener was found that beats {best.upper()}")


def test_without_its_data_the_verdict_stands_and_has_no_picture(page, two_lists):
    page.route("**/standings*", lambda route: route.fulfill(body="damaged"))
    visit(page, two_lists, "opener/bake/")
    expect(verdict(page)).to_contain_text("BAKE, which wins in")
    expect(page.locator("#verdict :is(svg, button):visible")).to_have_count(0)


@pytest.mark.detail
@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 664)])
def test_the_look_up_is_on_a_phones_first_screen(page, classic, width, height):
    page.set_viewport_size({"width": width, "height": height})
    visit(page, classic, "opener/slate/")
    expect(page.locator("#verdict svg")).to_be_visible()
    tap(page, "BBBBY")
    expect(advised(page)).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == sideways_scroll(page) == 0


@pytest.mark.detail
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("path", ["opener/slate/#GGGGG", "#v=1&rows=slate.GGGBG"])
def test_a_link_to_a_coloring_leaves_no_blank_under_the_advice(page, classic, path):
    page.set_viewport_size({"width": 1280, "height": 1200})
    visit(page, classic, path)
    settle(page)
    gap = """(play) => {
      const bottom = (part) => part.getBoundingClientRect().bottom;
      return bottom(play) - Math.max(...[...play.querySelectorAll("p, fieldset, summary")].map(bottom));
    }"""
    assert page.locator("#play").evaluate(gap) < 200
    expect(page.locator("footer")).to_be_visible()


def test_the_verdicts_picture_is_saved(page, classic):
    visit(page, classic, "opener/slate/")
    svg = downloaded(page, page.locator("#verdict").get_by_role("button", name="Save SVG"))
    assert ": 5.86 bits" in svg and "2,309 classic answers" in svg and "var(" not in svg


def test_each_section_is_a_tap_away_and_the_table_unfolds(page, classic):
    visit(page, classic, "opener/slate/")
    expect(page.locator(".figures div:visible")).to_have_count(3)
    contents, rows = page.get_by_role("navigation", name="On this page"), page.locator("#colorings tbody tr:visible")
    contents.get_by_role("link", name="Games").click()
    expect(page.locator("#games h2")).to_be_in_viewport()
    expect(contents.locator("[aria-current]")).to_have_text("Games")
    contents.get_by_role("link", name="Table").click()
    expect(rows).to_have_count(12)
    page.get_by_role("button", name="Show all 146 colorings").click()
    expect(rows).to_have_count(146)
    expect_state(page, "opener/slate/", table="all")
    contents.get_by_role("link", name="Look-up").click()
    expect(page.locator("#picker")).to_be_in_viewport()


def test_without_scripts_the_page_has_its_verdict_and_a_link_finds_its_row(browser, classic):
    better = count_with_more_bits(ranking(classic), "slate")
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(classic.url + "opener/slate/#BYGBG")
        expect(verdict(page)).to_contain_text(f"{better} of the 14,855 openers tell you more than SLATE")
        expect(page.locator("#BYGBG")).to_be_in_viewport()


def test_the_rows_numbers_follow_the_locale(own_site, tmp_path):
    words = random_words(3, 60, 4, "abcdeg")
    site = own_site(words, text=translator_for("de", None, tmp_path, print), effort=Effort.QUICK)
    coloring, size = Counter(color(words[0], word) for word in words).most_common(1)[0]
    cells = f"<td>{size}<td>{100 * size / len(words):.1f}\xa0%<td>{log2(len(words) / size):.2f}<td>".replace(".", ",")
    assert f"<th>{coloring}{cells}" in (site.folder / f"opener/{words[0]}/index.html").read_text("utf-8")
