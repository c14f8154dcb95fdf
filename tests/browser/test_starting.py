"""What a page shows before its scripts have run, and what it spares the visitor as they do."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import advised, expect_coloring, settle
from tests.sites import visit

# No pause ends once the opener's own script has made its tiles, and each part takes long enough to need one.
HOLD_THE_START = """{
  let now = 0;
  const later = setTimeout;
  performance.now = () => (now += 10);
  globalThis.setTimeout = (...given) => document.querySelector("#picker .tile") ? (isHeld = true) : later(...given);
}"""


@pytest.mark.parametrize("name", ["classic", "current"])
@pytest.mark.parametrize("suffix", ["", "_hard"])
def test_the_first_guess_is_the_rankings_best_with_its_mean(page, as_built, name, suffix):
    folder = "classic/" * (name == "classic")
    file = as_built.folder / folder / "downloads/openers.csv"
    rows = [row for row in csv.DictReader(file.read_text().splitlines()) if row[f"mean{suffix}"]]
    winners = [row for row in rows if name == "current" or int(row[f"worst{suffix}"]) <= 6]
    best = min(winners or rows, key=lambda row: float(row[f"mean{suffix}"]))
    visit(page, as_built, f"{folder}solve/#v=1&mode={suffix[1:] or 'normal'}")
    lead = page.locator("#advice .advice-card")
    expect(lead.locator("[data-advice=word]")).to_be_visible()
    expect(lead.locator(".eyebrow")).to_have_text("Play")
    expect(advised(page)).to_have_text(best["word"].upper())
    expect(lead).to_contain_text(f"{float(best[f'mean{suffix}']):.2f} guesses on average")


def test_the_pairs_finding_is_in_the_page_as_its_script_writes_it(page, as_built, two_lists):
    for site in (as_built, two_lists):
        (built,) = re.findall("id=finding>(.*?)</p>", (site.folder / "pairs/index.html").read_text("utf-8"), re.DOTALL)
        visit(page, site, "pairs/")
        page.wait_for_selector("#podium li")
        assert "tells the most" in built and built.strip() == page.inner_html("#finding")


@pytest.fixture
def touched(browser):
    """A touch screen with a clock that the test sets, which is why it has a context of its own."""
    options = {"is_mobile": True, "has_touch": True, "service_workers": "block"}
    with browser.new_context(viewport={"width": 375, "height": 500}, **options) as context:
        context.set_default_timeout(60_000)
        context.clock.install(time=0)
        yield context.new_page()


def test_a_table_is_whole_once_its_scripts_prove_slow(touched, classic):
    held = []
    touched.route("**/pages/opener/main.js", lambda route: held.append(route))
    touched.clock.pause_at(3600)
    touched.goto(classic.url + "opener/slate/")
    rows = touched.locator("#colorings tbody tr")
    expect(rows.filter(visible=True)).to_have_count(12)
    touched.clock.run_for(4000)
    expect(rows.last).to_be_visible()
    touched.goto("about:blank")
    for route in held:
        route.abort()


def test_a_tap_as_the_page_starts_builds_on_its_link(touched, classic):
    touched.add_init_script(HOLD_THE_START)
    touched.goto(classic.url + "opener/slate/#BBYBG")
    touched.wait_for_function("() => globalThis.isHeld")
    tile = touched.locator("#picker .tile").first
    tile.scroll_into_view_if_needed()
    top = tile.bounding_box()["y"]
    tile.tap()
    expect_coloring(touched, "YBYBG")
    touched.screenshot()  # This waits for a frame, in which the page might scroll.
    assert tile.bounding_box()["y"] == top


@pytest.mark.detail
def test_a_phone_loads_no_chart_for_printing_until_it_is_touched(touched, two_lists):
    plotly = touched.locator("script[src$='plotly.min.js']")
    visit(touched, two_lists, "learn/")
    touched.clock.run_for(5000)
    settle(touched)
    touched.screenshot()
    assert not plotly.count()
    touched.tap("h1")
    plotly.wait_for(state="attached")
