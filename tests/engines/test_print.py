"""What reaches paper, with the print dialog's backgrounds left off. WebKit's driver cannot print."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from tests.engines.pictures import BLUE_SERIES, INK, SHADES, having, printed

pytestmark = pytest.mark.engines
in_both = pytest.mark.parametrize("engine", ["firefox", "chromium"], indirect=True)

GAME = "#v=1&rows=slate.BBGBB,corny.BYBGB"
ALL_DRAWN = """!document.querySelector("main .busy") && [...document.querySelectorAll(".chart")]
  .filter((chart) => chart.checkVisibility() && chart.querySelector(".trace, .hm")).length"""


@pytest.mark.quick_cases(0, -1)
@in_both
@pytest.mark.parametrize(
    "path", ["#v=1&rows=slate.BBGYB", "opener/slate/", f"solve/{GAME}", f"review/{GAME},piano.GGGGG", "learn/"]
)
def test_tiles_keep_their_colors(engine, classic, path):
    engine.visit(classic.url + path)
    engine.wait("!!document.querySelector('[data-shade=G], #colorings')")
    page = printed(engine.pdf())[0]
    assert min(having(page, color).sum() for color in SHADES.values()) > 200
    blots = sliding_window_view(having(page, INK, within=30), (11, 11)).all(axis=(2, 3))
    assert not blots.any()


@in_both
def test_a_cheat_sheet_is_one_page_and_reads_without_color(engine, classic):
    engine.visit(classic.url + "opener/slate/")
    (page,) = printed(engine.pdf(), dots_an_inch=300)
    green, ink = having(page, SHADES["G"]), having(page, INK, within=70)
    # An underline is wider than any letter, and has green above it.
    lines = sliding_window_view(ink[3:] & green[:-3], 32, axis=1).all(axis=2)
    corners = lines[1:, 1:] & ~lines[:-1, 1:] & ~lines[1:, :-1]
    greens = engine.evaluate("[...colorings.tBodies[0].rows].map((row) => row.id).join('').split('G').length - 1")
    assert corners.sum() >= greens > 100


def chart_pixels(pdf):
    return sum(having(page, BLUE_SERIES).sum() for page in printed(pdf, dots_an_inch=50))


@pytest.mark.quick_cases(0, -1)
@in_both
@pytest.mark.parametrize(
    ("path", "width", "charts"),
    [("learn/", 375, 3), ("answers/", 375, 1), ("compare/#v=1&openers=slate,soare&view=apart", 375, 3)],
)
def test_charts_are_printed_though_never_scrolled_to(engine, classic, path, width, charts):
    engine.resize(width, 400)
    engine.visit(classic.url + path)
    engine.wait(f"({ALL_DRAWN}) >= {charts}")
    assert engine.evaluate("scrollY") == 0
    assert chart_pixels(engine.pdf()) > 100


def test_a_dark_screen_prints_the_charts_of_a_light_one(chromium_browser, classic):
    pages = []
    for scheme in ("light", "dark"):
        chromium_browser.page.emulate_media(color_scheme=scheme)
        chromium_browser.visit(classic.url + "compare/#v=1&openers=slate,soare&view=apart")
        chromium_browser.wait(f"({ALL_DRAWN}) === 3")
        pages.append(chart_pixels(chromium_browser.pdf()))
    assert pages[0] > 100
    assert np.isclose(*pages, rtol=0.05)
