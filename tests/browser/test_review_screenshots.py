"""review/ shows what was read from a screenshot, to be corrected. The reader has tests of its own."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import expect_state, settle
from tests.browser.test_review_games import LAKE, stored
from tests.browser.test_review_pasting import remembered, submit
from tests.sites import visit

READER = "export const readFile = async (file) => JSON.parse(await file.text());"


@pytest.fixture
def read(page, two_lists):
    """Chooses a file in which the reader finds these rows."""
    page.route("**/screenshot-reader.js", lambda route: route.fulfill(body=READER, content_type="text/javascript"))

    def choose(rows, unsure=()):
        pairs = [row.split(".") for row in rows.split(",")]
        found = [{"guess": two_lists.lists.index[word], "coloring": coloring} for word, coloring in pairs]
        content = json.dumps({"rows": found, "unsure": unsure}).encode()
        page.set_input_files("#screenshot", {"name": "game.png", "mimeType": "image/png", "buffer": content})
        expect_state(page, "review/", rows=rows)

    return choose


def test_a_screenshot_fills_the_form_and_is_only_offered(page, two_lists, read):
    visit(page, two_lists, "review/#v=1&rows=role.BBGG&answer=pile")
    read(LAKE, [1])
    expect(page.locator("[name=guesses]")).to_have_value("BIKE LAKE")
    expect(page.locator("[name=answer]")).to_have_value("")
    expect_state(page, "review/", unsure="2")
    expect(page.locator("#keeping")).to_contain_text("Is this your game?")
    expect(page.get_by_text("left this row in doubt")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Copy for a chat")).to_have_count(0)
    page.get_by_role("button", name="It is right").click()
    expect(page.get_by_role("button", name="Copy for a chat")).to_be_visible()
    page.locator("[name=guesses]").fill("like lake")
    page.locator("[name=grid]").fill("GBGG\nGGGG")
    submit(page)
    page.get_by_role("button", name="Add it to your games").wait_for()
    assert not stored(page)


def test_a_lost_game_takes_its_answer_afterwards(page, two_lists, read):
    rows = ",".join(f"{first}ake.BGGG" for first in "bcfbcf")
    visit(page, two_lists, "review/")
    read(rows)
    expect(page.locator("#result h2").first).to_have_text("Lost after 6 guesses")
    page.get_by_role("button", name="Add it to your games").click()
    expect(page.locator("#history tbody a")).to_have_text("Not known")
    page.locator("[name=answer]").fill("wake")
    page.keyboard.press("Enter")
    expect(page.locator("#history tbody a")).to_have_text("WAKE")


def test_rows_that_break_hard_mode_are_reviewed_in_normal_mode(page, two_lists, read):
    visit(page, two_lists, "review/")
    page.get_by_label("Hard", exact=True).check()
    before = remembered(page)
    read("bike.BBGG,coal.BBYY,lake.GGGG")
    expect_state(page, "review/", mode="normal")
    settle(page)
    read(LAKE)
    expect_state(page, "review/", mode="hard")
    assert remembered(page) == before


@pytest.mark.parametrize(
    ("rows", "problem"), [("bike.GGGG,lake.BBGG", "won in row 1"), ("bike.BBBG,lake.GGGG", "No allowed word is left")]
)
def test_rows_that_no_game_could_have_are_shown_with_their_problem(page, two_lists, read, rows, problem):
    visit(page, two_lists, "review/")
    read(rows)
    expect(page.locator("#editor-message")).to_contain_text(problem)
    expect(page.locator("#editor-message")).to_be_in_viewport()
    expect(page.locator("#rows .picker")).to_have_text(["BIKE", "LAKE"])
    page.evaluate("scrollTo(0, 0)")
    submit(page)
    expect(page.locator("#editor-message")).to_be_in_viewport()


def test_a_doubtful_row_stays_marked_until_it_is_edited_or_confirmed(page, two_lists):
    visit(page, two_lists, "review/#v=1&rows=role.BBYG,bike.BBGG,cake.BGGG&unsure=1,2,3,9")
    rows, marks = page.locator("#rows li"), page.get_by_text("left this row in doubt")
    expect(page.locator("#result .notice")).to_contain_text("This review may be wrong")
    expect(marks.first).to_be_in_viewport()
    rows.nth(0).get_by_role("button", name="It is right").click()
    expect_state(page, "review/", unsure="2,3")
    page.reload()
    expect(marks).to_have_count(2)
    page.locator("[name=answer]").fill("lake")
    page.keyboard.press("Enter")
    expect_state(page, "review/", unsure="2,3", answer="lake")

    rows.nth(2).get_by_role("textbox").fill("fakr")
    page.keyboard.press("Enter")
    rows.nth(2).get_by_role("button", name="FAKE").click()
    expect_state(page, "review/", rows="role.BBYG,bike.BBGG,fake.BGGG", unsure="2")
    tile = rows.nth(1).get_by_role("button").nth(3)
    tile.click(delay=450)
    place = tile.bounding_box()
    expect(page.locator("#editor-message")).to_contain_text("No allowed word is left after row 2")
    tile.click()
    tile.click()
    expect(page.locator("#result h2").first).to_have_text("Not finished after 3 guesses")
    expect(tile).to_be_focused()
    assert tile.bounding_box() == place and "unsure" not in page.url and not stored(page)
    page.get_by_role("link", name="Get advice for the next guess").click()
    expect_state(page, "solve/", rows="role.BBYG,bike.BBGG,fake.BGGG")
