"""The home page's findings, its ranking's rows, and its way to pairs/."""

import csv
import re

import pytest
from playwright.sync_api import expect

from generator.numerals import fixed
from generator.search.budgets import Effort
from tests.browser.player import expect_state, settle, sideways_scroll
from tests.browser.test_saving import lines_of, saved
from tests.sites import visit

ROWS = """() => [...document.querySelectorAll("#ranking-table tr")].slice(0, 21).map((row) =>
  [...row.cells].map((cell) => [cell.textContent.trim(), cell.style.getPropertyValue("--bar"),
    cell.matches(".spare"), cell.matches(".second"), !!cell.querySelector(".can-win")]))"""
OUTSIDE = """() => [...document.querySelectorAll(".picture text")].filter((text) => {
  const [own, box] = [text, text.closest("svg")].map((part) => part.getBoundingClientRect());
  return own.left < box.left - 8 || own.right > box.right + 8 || own.top < box.top - 4 || own.bottom > box.bottom + 4;
}).map((text) => text.textContent)"""


@pytest.fixture
def figures(classic):
    with (classic.folder / "downloads/openers.csv").open(encoding="utf-8") as file:
        return {row["word"]: row for row in csv.DictReader(file)}


def test_the_findings_agree_with_the_downloads_and_need_no_script(browser, classic, figures):
    bits = [float(row["bits"]) for row in figures.values()]
    means = {word: float(row["mean"]) for word, row in figures.items() if row["mean"]}
    rank, extra = 1 + sum(mean < means["adieu"] for mean in means.values()), means["adieu"] - min(means.values())
    with browser.new_context(java_script_enabled=False, viewport={"width": 320, "height": 640}) as context:
        page = context.new_page()
        page.goto(classic.url)
        expect(page.locator(".finding h2")).to_have_text(
            [
                f"{sum(own > max(bits) - 0.5 for own in bits)} of the 14,855 openers come close to the best",
                f"ADIEU ranks {rank} of {len(means)}, yet costs only {fixed(extra, 2)} guesses",
                "S is the best bet for the first tile, and E for the last",
            ]
        )
        expect(page.locator("#cost")).to_contain_text(f"computed for {len(means)} openers")
        expect(page.locator("#spread svg")).to_have_accessible_name(re.compile("ADIEU 4.88"))
        assert page.evaluate(OUTSIDE) == [] and sideways_scroll(page) == 0


def test_with_weights_the_findings_go_by_them_and_the_script_makes_the_same_rows(page, as_built):
    with (as_built.folder / "downloads/openers.csv").open(encoding="utf-8") as file:
        rows = {row["word"]: row for row in csv.DictReader(file)}
    extra = float(rows["adieu"]["mean"]) - float(next(iter(rows.values()))["mean"])
    visit(page, as_built, "#v=1&rows=house.GGGGG&at=spread")
    expect(page.locator("#own-bits")).to_contain_text(f"{fixed(float(rows['house']['bits']), 2)} bits")
    expect(page.locator("#cost h2")).to_contain_text(f"{fixed(extra, 2)} guesses")
    expect(page.locator("#today h2")).to_contain_text("unused classic words")
    assert not re.search("today|weighted by", page.inner_text("main"), re.IGNORECASE)
    built = page.evaluate(ROWS)
    page.get_by_label("Sort by").select_option("bits")
    settle(page)
    page.get_by_label("Sort by").select_option("mean")
    expect(page.locator("#ranking-note")).to_contain_text("By “Mean guesses”")
    assert page.evaluate(ROWS) == built


@pytest.mark.detail
def test_a_desktop_opens_on_a_picture_that_marks_the_opener_and_loads_nothing_large(page, classic, figures, requested):
    page.set_viewport_size({"width": 1280, "height": 760})
    visit(page, classic)
    expect(page.locator("#spread svg")).to_be_in_viewport(ratio=1)
    page.set_viewport_size({"width": 1280, "height": 2400})
    page.fill("#opener", "house")
    own = float(figures["house"]["bits"])
    beaten = 100 * sum(float(row["bits"]) < own for row in figures.values()) // len(figures)
    expect(page.locator("#own-bits")).to_contain_text(f"{fixed(own, 2)} bits. It beats at least {beaten} openers in")
    expect(page.locator("#spread .own")).to_contain_text("HOUSE")
    settle(page)
    assert not [url for url in requested if "plotly" in url or "rankings" in url]

    _, svg = saved(page, page.locator("#spread"), "SVG")
    assert "come close to the best" in " ".join(lines_of(svg)) and b"HOUSE" in svg
    page.fill("#opener", "")
    expect(page.locator("#spread .own > *")).to_have_count(0)


def test_the_visitors_opener_joins_the_costs_in_its_place(page, classic, figures):
    visit(page, classic, "#v=1&rows=soare.GGGGG&at=cost")
    rows = page.locator("#cost .standing")
    expect(rows).to_contain_text(["TARSE", "CRANE", "SOARE", "ADIEU"])
    mean = float(figures["soare"]["mean"])
    expect(page.locator("#cost .yours")).to_contain_text(f"{fixed(mean, 2)} +{fixed(mean - 7883 / 2309, 2)}")
    count = rows.count()
    page.fill("#opener", "adieu")
    expect(page.locator("#cost .yours")).to_contain_text("ADIEU")
    expect(rows).to_have_count(count - 1)


def test_a_row_opens_for_its_other_figures_and_the_script_makes_the_same_rows_as_the_build(page, classic, figures):
    visit(page, classic)
    built = page.evaluate(ROWS)
    page.get_by_role("row", name="SLATE").get_by_role("button", name="All figures").click()
    expect(page.locator(".opened")).to_contain_text(f"Largest bucket{figures['slate']['largest']} Rank")
    expect_state(page, "", opened="slate")
    expect(page.locator(":focus")).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Enter")
    expect(page.locator(".opened")).to_have_count(0)
    assert page.evaluate(ROWS) == built


@pytest.mark.detail
@pytest.mark.parametrize(("box", "line"), [("#opener", "#message"), ("[name=search]", "#ranking-note")])
def test_two_words_lead_to_their_pair(page, classic, box, line):
    visit(page, classic, "#v=1&mode=hard")
    page.locator(box).focus()
    page.keyboard.type("stare cloud")
    expect(page.locator(line).get_by_role("link")).to_contain_text("STARE CLOUD")
    page.keyboard.press("Enter")
    expect_state(page, "pairs/", words="stare,cloud", mode="hard")


def test_a_slip_in_the_second_word_can_be_mended(page, classic):
    visit(page, classic)
    page.fill("#opener", "stare cluod")
    page.locator("#message").get_by_role("button", name="CLOUD").click()
    expect(page.locator("#message").get_by_role("link")).to_contain_text("STARE CLOUD")


@pytest.mark.detail
def test_a_quick_site_of_equations_has_the_findings_that_apply_and_no_letters(page, own_site):
    sums = [f"{a}+{b}={a + b}" for a in range(10, 19) for b in range(10, 14)]
    page.set_viewport_size({"width": 320, "height": 640})
    visit(page, own_site(sums, effort=Effort.QUICK))
    assert page.locator(".finding").evaluate_all("all => all.map((own) => own.id)") == ["spread", "places"]
    assert "letter" not in page.inner_text("main").lower()
    page.get_by_label("Has the symbols").fill("8")
    expect(page.locator("#ranking-note")).to_contain_text(f"{sum('8' in own for own in sums)} openers match")
    expect(page.get_by_label("Possible answers only")).to_be_hidden()
    assert page.evaluate(OUTSIDE) == [] and sideways_scroll(page) == 0
