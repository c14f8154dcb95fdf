"""What all pages share: settings, the content policy, 404.html, and reading without scripts."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import drawn, expect_address
from tests.sites import visit

SETTINGS_KEY = "wordle-atlas:/some/atlas/"


def test_the_high_contrast_palette_is_remembered(page, classic):
    def yellow_tile():
        return page.locator(".picker .tile").last.evaluate("tile => getComputedStyle(tile).backgroundImage")

    visit(page, classic, "opener/slate/#BBBBY")
    standard = yellow_tile()
    page.get_by_label("High contrast").check()
    contrast = yellow_tile()
    assert contrast != standard
    visit(page, classic, "#v=1&rows=slate.BBBBY")
    assert yellow_tile() == contrast
    assert json.loads(page.evaluate("key => localStorage[key]", SETTINGS_KEY))["version"] == 1


def test_damaged_settings_give_way_to_the_defaults(page, classic):
    visit(page, classic)
    for stored in ["{", "null", '{"mode": "x", "list": "gone", "opener": "zzzzz", "familiar": 3}']:
        page.evaluate("([key, stored]) => { localStorage[key] = stored }", [SETTINGS_KEY, stored])
        visit(page, classic)
        expect(page.locator("#play label:has(:checked)")).to_have_text(["Normal"])
        expect(page.locator(".advice-card")).to_contain_text("No game yet?")


def test_the_policy_stops_an_inline_script(page, classic, problems):
    visit(page, classic)
    with page.expect_console_message(lambda message: "Content Security Policy" in message.text):
        page.evaluate(
            "document.head.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}))"
        )
    assert page.evaluate("window.ran") is None
    problems.pop()


@pytest.mark.detail
def test_a_missing_page_is_rescued_or_gets_near_words(page, classic, problems):
    for path, target in {
        "opener/CRANE#bbbby": "classic/opener/crane/#v=1&coloring=BBBBY&mode=normal&familiar=0",
        "opener/Crane#v=1&coloring=BBBBY&mode=hard": "crane/#v=1&coloring=BBBBY&mode=hard&familiar=0",
        "Slate.html": "classic/opener/slate/",
        "opener/FUZZY/": "classic/solve/#v=1&rows=fuzzy.BBBBB&mode=normal&list=classic&familiar=0",
        "Review": "classic/review/",
    }.items():
        page.goto(classic.url + path, wait_until="commit")
        expect_address(page, target)
    visit(page, classic, "some/old/picture.png")
    expect(page.locator("#rescue")).to_be_empty()
    visit(page, classic, "opener/crnae/")
    page.locator("#rescue").get_by_role("link", name="CRANE").click()
    expect_address(page, "opener/crane/")
    problems[:] = [problem for problem in problems if "status of 404" not in problem]


def test_rankings_and_tables_read_without_scripts(browser, classic):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(classic.url)
        expect(page.locator("#ranking-table tbody tr:visible")).to_have_count(100)
        expect(page.locator("button:visible, input:visible")).to_have_count(0)
        page.get_by_role("link", name="SLATE").click()
        expect(page.locator("#colorings tbody tr:visible")).to_have_count(146)
        expect(page.locator("#BBBBY td")).to_contain_text(["164", "7.1%", "3.82", "2.80", "2.87"])


def test_opened_from_disk_a_page_says_how_to_serve_it(page, classic):
    for file in ["index.html", "opener/slate/index.html"]:
        page.goto((classic.folder / file).as_uri())
        expect(page.locator("main > .notice").first).to_contain_text("wordle-atlas serve")
        expect(page.locator("table").last).to_be_visible()
        expect(page.locator("button:visible")).to_have_count(0)


@pytest.mark.detail
def test_a_finger_on_a_chart_scrolls_the_page(browser, classic):
    phone = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "service_workers": "block"}
    with browser.new_context(**phone) as context:
        page = context.new_page()
        visit(page, classic, "opener/slate/")
        chart = drawn(page, "#lengths")
        chart.evaluate("chart => chart.scrollIntoView({block: 'end'})")
        touch = context.new_cdp_session(page)
        for kind, y in [("touchStart", 600), *(("touchMove", y) for y in range(560, 200, -40))]:
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 200, "y": y}]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(page.locator(".guarantee:visible h2")).to_be_in_viewport()
