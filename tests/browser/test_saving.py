"""Saving a chart as a file, and linking to it."""

import io
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from generator.search.budgets import Effort
from generator.site.translation.locales import conventions_of
from generator.site.translation.translator import Translator
from tests.browser.player import drawn, expect_state, load_lazy_parts, settle
from tests.engines.pictures import BLUE_SERIES, having
from tests.plain import random_words
from tests.sites import visit

SVG = "{http://www.w3.org/2000/svg}"
PAPER = (0xFD, 0xFC, 0xFA)
KEEP_COPIES = "() => { navigator.clipboard.writeText = async (text) => { window.copied = text; }; }"
ADD_INLINE_PICTURE = """async (title) => {
  const { pictureActions } = await import(new URL("ui/charts/chart.js", document.querySelector("[data-page]").src));
  const paint = (width) => {
    const holder = document.createElement("div");
    holder.innerHTML = `<svg viewBox="0 0 ${width} 100"><rect class=mark width=${width} height=100 /></svg>`;
    return { svg: holder.firstChild, title, note: "A note." };
  };
  document.head.insertAdjacentHTML("beforeend", "<style>main .mark { fill: var(--series-1) }</style>");
  document.querySelector("h1").after(pictureActions(paint, { link: null }));
}"""

ADD_CHART = """async (text) => {
  const scripts = document.querySelector("[data-page]").src;
  const { PlotlyChart, PERCENT_TICKS } = await import(new URL("ui/charts/plotly.js", scripts));
  document.querySelector("h1").insertAdjacentHTML("afterend", "<div class=chart id=made></div>");
  const xaxis = { range: [0, 2], dtick: 0.5, ...PERCENT_TICKS };
  const layout = { xaxis, yaxis: { range: [0, 20000], dtick: 5000, title: { text } } };
  const traces = [{ x: [1], y: [15000] }];
  await new PlotlyChart(document.getElementById("made")).draw({ label: "Made", traces, layout });
}"""
REVIEW = "review/#v=1&rows=crib.BBBB,wake.BGGG,lake.GGGG"


def saved(page, within, kind):
    """The file's name and content."""
    with page.expect_download() as download:
        within.get_by_role("button", name=f"Save {kind}").first.click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def lines_of(svg):
    """The title's, the note's and the source's."""
    return [text.text for text in ElementTree.fromstring(svg).findall(f"{SVG}text")]


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA")).astype(int)


def copied_link(page, chart):
    page.evaluate(KEEP_COPIES)
    chart.get_by_role("button", name="Copy link").click()
    expect(chart.locator(".picture-actions [role=status]")).to_have_text("The link is copied.")
    return page.evaluate("copied")


@pytest.mark.detail
def test_a_saved_chart_has_its_title_list_and_source_and_is_the_same_from_any_screen(page, classic):
    visit(page, classic, "opener/slate/")
    chart = drawn(page, "#lengths")
    name, svg = saved(page, chart, "SVG")
    assert name == "how-many-guesses-slate-takes-to-win.svg"
    title, note, source = lines_of(svg)
    assert title == "How many guesses SLATE takes to win"
    assert "the 2,309 classic answers" in note
    assert source == "Source: Wordle Atlas, example.org/some/atlas/classic/opener/slate/"
    assert b"var(" not in svg

    on_phone = pixels(saved(page, chart, "PNG")[1])
    assert on_phone.shape[1] == 1568 and (on_phone[..., 3] == 255).all() and tuple(on_phone[0, 0, :3]) == PAPER
    assert having(on_phone[..., :3], BLUE_SERIES).sum() > 10_000
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 1280, "height": 800})
    assert np.array_equal(pixels(saved(page, chart, "PNG")[1]), on_phone)
    expect(page.locator("body")).to_have_css("background-color", "rgb(22, 23, 26)")

    page.emulate_media(media="print")
    expect(page.locator(".picture-actions:visible")).to_have_count(0)


@pytest.mark.quick_cases(1)
@pytest.mark.parametrize("path", ["", "opener/bake/", "compare/", "pairs/", "learn/", "colorings/", "answers/", REVIEW])
def test_every_chart_saves_with_a_title_of_its_own_and_a_note(page, two_lists, path):
    # So tall that every chart is in view, and so is drawn.
    page.set_viewport_size({"width": 700, "height": 16000})
    visit(page, two_lists, path)
    load_lazy_parts(page)
    expect(page.locator(".picture-actions:visible").first).to_be_attached()
    if path == "opener/bake/":
        expect(page.locator("#verdict svg")).to_be_visible()
    expect(page.locator(":is(.chart:not(.buckets *), .buckets):visible:not(:has(.picture-actions))")).to_have_count(0)
    for actions in page.locator(".picture-actions:visible").all():
        svg = saved(page, actions, "SVG")[1]
        title, *rest, _ = lines_of(svg)
        assert title != page.title() and rest[-1].endswith(".")
        assert b"var(" not in svg and len(list(ElementTree.fromstring(svg).find(f"{SVG}svg").iter())) > 3


@pytest.mark.slow
def test_a_chart_follows_the_locales_numbers_and_direction_and_its_text_stays_text(page, own_site):
    link = '<a href="/">מילים</a>'
    # Hebrew's direction with German numbers, so that one build shows both.
    conventions = conventions_of("de")._replace(right_to_left=True)
    text = Translator("he", conventions, translations={})
    site = own_site(random_words(1, 20, 4, "אבגד"), text=text, effort=Effort.QUICK, pages=0)
    visit(page, site, "solve/")
    page.evaluate(ADD_CHART, link)
    chart = drawn(page, "#made")
    expect(chart.locator(".ytick").last).to_have_text("20.000")
    expect(chart.locator(".xtick").nth(1)).to_have_text("0,5\xa0%")
    expect(chart.locator(".ytitle")).to_have_text(f"\u2067{link}\u2069")
    tick, plot = (chart.locator(part).last.bounding_box() for part in (".ytick", ".nsewdrag"))
    assert tick["x"] + tick["width"] <= plot["x"] + 1
    title = ElementTree.fromstring(saved(page, chart, "SVG")[1]).find(f"{SVG}text")
    assert (title.get("direction"), title.get("x")) == ("rtl", "752")


def test_an_inline_picture_is_saved_with_the_pages_styles_and_a_long_title_is_wrapped(page, two_lists):
    title = "<b>A & B</b> ../" + "very long " * 12 + "x" * 90
    page.emulate_media(color_scheme="dark")
    visit(page, two_lists, "solve/")
    page.evaluate(ADD_INLINE_PICTURE, title)
    expect(page.locator(".picture-actions button")).to_have_text(["Save PNG", "Save SVG"])
    name, svg = saved(page, page, "SVG")
    assert name == "b-a-b-b-very-long-very-long-very-long-very-long-very-long.svg"
    assert "".join(lines_of(svg)[:-2]).replace(" ", "") == title.replace(" ", "")
    image = pixels(saved(page, page, "PNG")[1])[..., :3]
    assert having(image, BLUE_SERIES).sum() == 1440 * 200
    assert (image[:, -60:] == PAPER).all()


@pytest.mark.detail
def test_a_link_opens_at_its_chart_though_a_script_makes_it_later(page, two_lists):
    visit(page, two_lists, "opener/bake/#v=1&mode=hard")
    settle(page)
    link = copied_link(page, drawn(page, "#lengths"))
    visit(page, two_lists, link.removeprefix(two_lists.url))
    expect_state(page, "opener/bake/", mode="hard", at="lengths")
    expect(page.locator("#lengths .trace").first).to_be_in_viewport()


def test_the_pick_among_the_top_ten_is_in_the_link(page, two_lists):
    visit(page, two_lists, "solve/#v=1&rows=crib.BBBB")
    settle(page)
    page.get_by_text("The top ten").click()
    word = page.locator(".choices button").nth(3)
    name = word.inner_text()
    word.click()
    drawn(page, "#top-ten .chart")
    link = copied_link(page, page.locator("#top-ten"))
    page.go_back()
    expect(page.locator(".choices button").first).to_have_attribute("aria-pressed", "true")
    page.go_back()
    expect(page.locator("#top-ten")).to_be_hidden()

    visit(page, two_lists, link.removeprefix(two_lists.url))
    expect(page.locator("details h3")).to_contain_text(f"{name} makes")
    expect(page.locator("#top-ten")).to_be_in_viewport()


def test_without_a_clipboard_the_link_goes_to_the_address_bar(page, two_lists):
    visit(page, two_lists, "learn/")
    page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    drawn(page, "#curve").get_by_role("button", name="Copy link").click()
    expect(page.locator("#curve")).to_contain_text("Copy the link from the address bar.")
    expect_state(page, "learn/", at="curve")
