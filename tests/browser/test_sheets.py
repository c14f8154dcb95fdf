"""The sheet to learn on an opener's page, and the browser's sheets against Python's."""

import pytest
from playwright.sync_api import expect

from generator.atlas.sheets.series import SIZES, Series, write_sheet
from generator.game.game import Game
from generator.site.data.files import lexicon_data
from tests.browser.player import drawn, expect_state, sideways_scroll
from tests.searching import in_mode
from tests.sheets import GAMES, small_game
from tests.sites import visit

SHEETS = """async ([data, options]) => {
  const boot = document.querySelector("script[data-page]").src;
  const { Lexicon } = await import(new URL("engine/lexicon.js", boot));
  const { sheets } = await import(new URL("engine/sheet/series.js", boot));
  const steps = sheets(new Lexicon(data), options);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}"""
SLOW = 90_000


def assert_same(page, game, opener, mode, familiar):
    options = {"opener": game.lists.index[opener], "mode": mode, "familiar": familiar}
    found, series = (
        page.evaluate(SHEETS, [lexicon_data(game.lists), options]),
        Series(in_mode(game, mode == "hard"), opener, familiar),
    )
    for size in (*SIZES, None):
        own, sheet = found[str(size or "all")], series.sheet(size)
        rules = [
            (when if size is None else (when["kind"], tuple(when["places"]), when.get("least", 0)), word, share)
            for when, word, share in (rule.values() for rule in own["rules"])
        ]
        assert rules == [rule[:3] for rule in sheet.rules]
        strategy = series.strategy(sheet)
        assert (own["total"], own["mean"], own["risk"]) == (strategy.total, strategy.mean, strategy.risk)


@pytest.mark.detail
@pytest.mark.quick_cases(-1)
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_browser_makes_the_sheets_that_python_makes(page, classic, mode):
    visit(page, classic, "data/")
    for name in GAMES:
        assert_same(page, *small_game(name), mode, familiar=name == "even")
    assert_same(page, Game(classic.lists), "slate", mode, familiar=True)


def lines(page):
    rows = page.locator("#rules tbody tr").all()
    return [(row.locator(".when > :last-child").inner_text(), row.locator("td").first.inner_text()) for row in rows]


def test_a_sheet_is_made_only_when_wanted_and_follows_the_address(page, classic, requested):
    visit(page, classic, "opener/crane/#v=1&mode=hard")
    assert not [url for url in requested if "/rules/" in url and "section.js" not in url]
    section = page.locator("#rules")
    section.scroll_into_view_if_needed()
    sheet = write_sheet(in_mode(Game(classic.lists), True), "crane", 5, True, print)
    expect(section.locator("h2")).to_have_text(
        f"5 rules win in {sheet.strategy.mean:.2f} guesses on average", timeout=SLOW
    )
    written = [(rule.when[0].upper() + rule.when[1:], rule.word.upper()) for rule in sheet.rules]
    assert lines(page) == [*written, ("Otherwise", "any word that fits")]

    page.get_by_label("High contrast").check()
    assert lines(page)[:-1] == [
        (when.replace("yellow", "blue").replace("green", "orange"), word) for when, word in written
    ]
    section.get_by_label("Whole table").check()
    expect(section.locator(".rule-grid li")).to_have_count(len(sheet.follow_ups), timeout=SLOW)
    expect_state(page, "opener/crane/", rules="all")
    chart = drawn(page, "#rules .chart")
    page.set_viewport_size({"width": 320, "height": 700})
    # Plotly resizes each chart on a timer of its own.
    page.wait_for_function("() => [...document.querySelectorAll('.main-svg')].every((own) => own.clientWidth < 320)")
    assert not sideways_scroll(page)
    means = [float(text) for text in section.locator(".switch small").all_inner_texts()]
    assert means == sorted(means, reverse=True)
    assert f"5 rules: {sheet.strategy.mean:.2f} guesses" in chart.get_attribute("aria-label")
    page.go_back()
    expect(section.locator("tbody tr")).to_have_count(6)


def test_rare_words_are_a_choice_that_the_familiar_switch_overrides(page, two_lists):
    visit(page, two_lists, "opener/coal/#v=1&rules=all")
    words, rare = page.locator("#rules .rule-grid bdi"), page.get_by_label("Allow rare words")
    for familiar in (True, False):
        rare.set_checked(not familiar)
        sheet = write_sheet(Game(two_lists.lists), "coal", None, familiar, print)
        expect(words).to_have_text([rule.word.upper() for rule in sheet.rules], timeout=SLOW)
    expect_state(page, "opener/coal/", rare="1")
    page.get_by_label("Familiar words only").check()
    expect(rare).not_to_be_checked()
    rare.check()
    expect(page.get_by_label("Familiar words only")).not_to_be_checked()


def test_a_link_to_a_sheet_that_is_not_offered_says_so(page, two_lists):
    visit(page, two_lists, "opener/coal/#v=1&rules=7")
    expect(page.locator("#link-problem")).to_contain_text("There is no sheet called “7”.")


@pytest.mark.detail
def test_each_button_prints_its_own_sheet(page, two_lists):
    visit(page, two_lists, "opener/coal/#v=1&rules=1&familiar=1")
    page.evaluate("""() => {
      printed = [];
      print = () => {
        dispatchEvent(new Event("beforeprint"));
        printed.push(document.querySelector(".paper h2")?.textContent.split(" wins")[0] ?? "colorings");
        dispatchEvent(new Event("afterprint"));
      };
    }""")
    for count, (name, familiar) in enumerate([("this", True), ("cheat", True), ("cheat", False)], 1):
        page.get_by_label("Familiar words only").set_checked(familiar)
        page.get_by_role("button", name=f"Print {name} sheet").click()
        page.wait_for_function("(count) => printed.length === count", arg=count)
    assert page.evaluate("printed") == ["1 rule", "The whole table", "colorings"]
