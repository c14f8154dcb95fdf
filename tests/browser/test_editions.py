"""The header's line and its link, and links and settings from when every page had a switch for the answer list."""

import json
import re
from base64 import urlsafe_b64encode
from datetime import datetime, time, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.player import advised, expect_coloring, expect_state, sideways_scroll, tap
from tests.sites import visit

SETTINGS_KEY = "wordle-atlas:/some/atlas/"


def other_edition(page):
    return page.locator("#other-edition")


def explanation(page):
    return page.locator("#list-notice")


def store_list(page, site, name, key=SETTINGS_KEY):
    visit(page, site, "data/")
    page.evaluate("([key, value]) => { localStorage[key] = value }", [key, json.dumps({"version": 1, "list": name})])


def expect_at(page, site, path, **names):
    """The page at exactly this path has started, and its address has these names."""
    expect(page).to_have_url(re.compile(f"^{re.escape(site.url + path)}(#|$)"))
    page.locator("html[data-ready]").wait_for(state="attached")
    if names:
        expect_state(page, path, **names)


def test_the_header_names_the_list_and_its_link_keeps_the_place_both_ways(page, as_built, requested):
    page.set_viewport_size({"width": 320, "height": 640})
    visit(page, as_built)
    current = as_built.lists.answers
    expect(page.locator(".edition")).to_contain_text(f"{len(current.words):,} words")
    expect(page.locator(".edition")).to_contain_text(f"{current.through.day} {current.through:%B %Y}")
    assert sideways_scroll(page) == 0 and page.evaluate("location.hash") == ""
    page.fill("#opener", "slate")
    tap(page, "BBBBY")
    page.get_by_label("Hard", exact=True).check()
    assert not [url for url in requested if "classic/" in url]

    other_edition(page).click()
    expect_at(page, as_built, "classic/", rows="slate.BBBBY", mode="hard")
    expect(page.locator(".edition")).to_contain_text("2,309 classic answers")
    page.get_by_role("link", name="All about SLATE").click()
    expect_at(page, as_built, "classic/opener/slate/")
    other_edition(page).click()
    expect_at(page, as_built, "opener/slate/", coloring="BBBBY", mode="hard")
    expect(page.locator("input[name=list], input[name=ranked], #list-notice")).to_have_count(0)


@pytest.mark.parametrize(("here", "there"), [("current", "classic"), ("extended", "extended")])
def test_a_game_crosses_over_with_a_list_that_both_editions_have(page, as_built, here, there):
    visit(page, as_built, f"solve/#v=1&rows=slate.BBBBY,crony.BYBBB&list={here}")
    expect(page.locator(f"input[name=list][value={here}]")).to_be_visible(visible=here == "extended")
    other_edition(page).click()
    expect_at(page, as_built, "classic/solve/", rows="slate.BBBBY,crony.BYBBB", list=there)


def test_an_opener_without_a_classic_page_opens_in_its_solve(page, as_built, problems):
    assert not (as_built.folder / "classic/opener/least").exists()
    visit(page, as_built, "opener/least/#v=1&coloring=BBBBY&mode=hard&table=all")
    other_edition(page).click()
    expect_at(page, as_built, "classic/solve/", rows="least.BBBBY", mode="hard", list="classic")
    expect(advised(page)).to_be_visible()
    for link in ["opener/least/#v=1&coloring=YBBBB&list=classic", "classic/opener/least/#YBBBB"]:
        visit(page, as_built, link)
        expect_at(page, as_built, "classic/solve/", rows="least.YBBBB", list="classic")
    visit(page, as_built, "classic/no/such.page")
    expect(page.get_by_role("link", name="home page")).to_have_attribute("href", as_built.url + "classic/")
    problems[:] = [problem for problem in problems if "status of 404" not in problem]


def test_the_link_works_without_scripts(browser, as_built):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(as_built.url + "opener/slate/")
        for path in ["classic/opener/slate/", "opener/slate/"]:
            other_edition(page).click()
            expect(page).to_have_url(as_built.url + path)


@pytest.mark.own_tab
def test_a_history_over_a_month_old_is_called_so(page, as_built):
    day = datetime.combine(as_built.lists.answers.through, time(12))
    for path, days, is_stale in [("data/", 29, False), ("data/", 33, True), ("classic/data/", 33, False)]:
        page.clock.set_fixed_time(day + timedelta(days))
        visit(page, as_built, path)
        assert ("over a month old" in page.inner_text("header")) == is_stale


VEILED = urlsafe_b64encode(b"v=1&rows=slate.BBBBY,diner.GGGGG&mode=hard&list=classic").decode().rstrip("=")


@pytest.mark.quick_cases(0, 1, 2, 3)
@pytest.mark.parametrize(
    ("link", "path", "names"),
    [
        ("opener/slate/#v=1&coloring=BBBBY&mode=hard&list=classic", "classic/opener/slate/", {"coloring": "BBBBY"}),
        ("#v=1&ranked=classic&sort=bits&mode=hard&list=current", "classic/", {"sort": "bits"}),
        (f"review/#v=1&hidden={VEILED}", "classic/review/", {"hidden": VEILED}),
        ("classic/solve/#v=1&rows=slate.BBBBY&mode=hard&list=current", "solve/", {"rows": "slate.BBBBY"}),
        ("compare/#v=1&openers=slate,crane&mode=hard&list=classic", "classic/compare/", {"openers": "slate,crane"}),
        ("data/#v=1&mode=hard&list=classic", "classic/data/", {}),
    ],
    ids=["opener", "ranked", "veiled", "current", "compare", "data"],
)
def test_a_link_that_names_the_other_edition_goes_there_and_back_returns(page, as_built, link, path, names):
    visit(page, as_built, "classic/learn/" if link.startswith("data") else "data/")
    before = page.url
    page.evaluate("(link) => { location.href = link }", as_built.url + link)
    expect_at(page, as_built, path, mode="hard", **names)
    expect(page.locator("#list-notice, #link-problem:visible")).to_have_count(0)
    page.go_back()
    expect(page).to_have_url(before)


def test_a_link_pasted_into_an_open_page_goes_to_its_edition_too(page, as_built):
    visit(page, as_built, "solve/#v=1&rows=crane.BBBBB")
    page.evaluate("location.hash = 'v=1&rows=slate.BBBBY&list=classic'")
    expect_at(page, as_built, "classic/solve/", rows="slate.BBBBY")
    page.go_back()
    expect_at(page, as_built, "solve/", rows="crane.BBBBB")


def test_a_stored_classic_goes_there_until_the_headers_link_is_used(page, as_built):
    store_list(page, as_built, "classic")
    visit(page, as_built, "opener/slate/#BBBBY")
    expect_at(page, as_built, "classic/opener/slate/", coloring="BBBBY")
    other_edition(page).click()
    expect_at(page, as_built, "opener/slate/", coloring="BBBBY")
    assert page.evaluate("sessionStorage.length") == 0
    visit(page, as_built, "data/")
    expect_at(page, as_built, "data/")


@pytest.mark.own_tab
def test_a_link_overrules_a_stored_classic_for_its_tab_alone(page, as_built):
    store_list(page, as_built, "classic")
    visit(page, as_built, "opener/slate/#v=1&coloring=BBBBY&list=current")
    page.get_by_role("link", name="Data", exact=True).click()
    expect_at(page, as_built, "data/")
    new_tab = page.context.new_page()
    visit(new_tab, as_built, "data/")
    expect_at(new_tab, as_built, "classic/data/")


@pytest.mark.parametrize("link", ["#v=1&rows=slate.BBBBY", "opener/slate/#v=1&coloring=BBBBY"])
def test_a_list_that_a_page_has_lost_gets_one_line_and_the_game_stays(page, as_built, link):
    visit(page, as_built, link + "&mode=hard&list=extended")
    expect(explanation(page)).to_contain_text("no longer has the list “extended”")
    expect_coloring(page, "BBBBY")
    expect(page.get_by_label("Hard", exact=True)).to_be_checked()
    explanation(page).get_by_role("link").click()
    expect_at(page, as_built, "solve/", rows="slate.BBBBY", mode="hard", list="extended")
    expect(explanation(page)).to_have_count(0)


def test_a_stored_wider_list_is_explained_once_and_holds_in_solve(page, two_lists):
    store_list(page, two_lists, "guesses", "wordle-atlas:/")
    for count in (1, 0):
        visit(page, two_lists, "#v=1&rows=bake.BGGG")
        expect(explanation(page)).to_have_count(count)
    # The look-up was on the edition's list, so its game goes on with that.
    expect(page.locator("main a[href*='solve/#']").first).to_have_attribute("href", re.compile("list=answers"))
    page.get_by_role("link", name="Solve", exact=True).click()
    expect(page.locator("input[value=guesses]")).to_be_checked()
    page.locator("input[value=answers]").check()
    visit(page, two_lists, "solve/")
    expect(page.locator("input[value=answers]")).to_be_checked()


@pytest.mark.parametrize("name", ["classic", "<b>"])
def test_a_site_of_one_edition_has_no_link_and_opens_a_link_to_any_list(page, two_lists, name):
    visit(page, two_lists, f"solve/#v=1&rows=bake.BGGG&list={name}")
    expect(explanation(page)).to_contain_text(f"does not have the list “{name}”")
    expect_at(page, two_lists, "solve/", rows="bake.BGGG", list="answers")
    expect(page.locator("#other-edition, #list-notice b")).to_have_count(0)
