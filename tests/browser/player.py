"""What a visitor does and sees, for the tests of the pages."""

import re

from playwright.sync_api import expect

expect.set_options(timeout=60_000)

# Parts that load a script once they are seen, and are not busy until it has come; and what shows that it has.
LAZY_PARTS = {
    "figure.finding": ".picture-actions",
    "#partners": "p",
    "#rules": ".rules-body > *",
    "#strategy": "#strategy-status:not(:empty)",
}


def tap(page, coloring, row=0):
    """Color a row of tiles that is gray or not yet colored."""
    tiles = page.locator(".picker").nth(row).get_by_role("button")
    for place, shade in enumerate(coloring):
        for _ in range("BYG".index(shade)):
            tiles.nth(place).click()


def enter(page, word):
    page.locator("#entry input").fill(word)
    page.keyboard.press("Enter")


def advised(page):
    return page.locator(".advice-card span.tiles")


def final_word(page):
    return page.locator("[data-advice=word]")


def reasons(page):
    """The advice card's fold, opened."""
    fold = page.locator(".advice-card details")
    if fold.get_attribute("open") is None:
        fold.locator("summary").click()
    return fold


def expect_coloring(page, coloring, row=0):
    tiles = page.locator(".picker").nth(row).locator(".tile")
    for place, shade in enumerate(coloring):
        expect(tiles.nth(place)).to_have_attribute("data-shade", shade)


def expect_address(page, ending):
    expect(page).to_have_url(re.compile(re.escape(ending) + "$"))


def expect_state(page, path, **names):
    """The address is that page's, and gives these names these values, among any others."""
    pairs = "".join(f"(?=.*&{name}={re.escape(value)}(&|$))" for name, value in names.items())
    expect(page).to_have_url(re.compile(f"{re.escape(path)}#v=1{pairs}"))


def settle(page):
    """Wait until nothing is being worked out."""
    expect(page.locator("main .busy")).to_have_count(0)


def load_lazy_parts(page):
    """Scroll to each, and wait until all are worked out."""
    for selector, sign in LAZY_PARTS.items():
        for part in page.locator(f"{selector}:visible").all():
            part.scroll_into_view_if_needed()
            expect(part.locator(sign).first).to_be_attached()
    settle(page)


def drawn(page, selector):
    """Scroll to a chart, and wait for it."""
    chart = page.locator(selector)
    chart.scroll_into_view_if_needed()
    expect(chart.locator(".trace, .hm").first).to_be_attached()
    return chart


def point_at(page, mark):
    """Plotly covers its marks with a pane that takes the pointer, so they are reached by position."""
    box = mark.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".hovertext")).to_be_visible()


def bar_at(page, slider, number):
    """Where on the screen a bucket chart has its bar, counting from 1."""
    page.locator(slider).scroll_into_view_if_needed()
    figure, panel = slider.rsplit("-", 1)
    drawn(page, f"{figure} .chart")
    box = page.locator(f"{figure} .trace.bars").nth(int(panel) - 1).locator(".point").nth(number - 1).bounding_box()
    pane = page.locator(slider).bounding_box()
    return box["x"] + box["width"] / 2, pane["y"] + pane["height"] / 2


def click_here(page):
    page.mouse.down()
    page.mouse.up()


def sideways_scroll(page):
    return page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth")


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path().read_text("utf-8")
