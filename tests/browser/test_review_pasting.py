"""review/ reads pasted shares and chats, and keeps other people's games apart from the visitor's."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import expect_state, settle, sideways_scroll
from tests.browser.test_review import review
from tests.browser.test_review_games import LAKE, play, stored
from tests.sites import visit

SHARE = "Mine 12 2/6\n\n⬛⬛🟩🟩 >!bike!< 6\n🟩🟩🟩🟩 >!lake!<"
CHAT = f"""[09:03] <i>Ann: {SHARE}
[09:04] Bob: Mine 1,013 X/6*
{"⬛🟩🟩🟩" * 6}
[09:05] Cy: Connections
🟨🟨🟨🟨
🟩🟩🟩🟩
🟦🟦🟦🟦
🟪🟪🟪🟪"""
PASTE = """(target, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def submit(page):
    page.get_by_role("button", name="Review").click(delay=450)


def remembered(page):
    return page.evaluate("localStorage.getItem('wordle-atlas:/')")


@pytest.mark.parametrize("place", ["[name=guesses]", "[name=answer]", "[name=grid]", "body"])
def test_a_share_with_words_needs_no_typing_wherever_it_is_pasted(page, two_lists, place):
    visit(page, two_lists, "review/#v=1&rows=role.BBGG&answer=pile")
    page.locator(place).evaluate(PASTE, SHARE)
    expect(page.locator("[name=guesses]")).to_have_value("BIKE LAKE")
    submit(page)
    expect(page.locator("#keeping")).to_have_text("It is among your games.")
    assert list(stored(page)) == [LAKE]


def test_a_share_that_a_keyboard_inserts_on_one_line_is_read_too(page, two_lists):
    visit(page, two_lists, "review/")
    for _ in range(2):
        page.locator("[name=guesses]").select_text()
        page.keyboard.insert_text(SHARE.replace("\n", " "))
        expect(page.locator("[name=guesses]")).to_have_value("BIKE LAKE")
    page.keyboard.press("Enter")
    expect_state(page, "review/", rows=LAKE)


def test_the_form_says_which_words_it_lacks(page, two_lists):
    visit(page, two_lists, "review/")
    page.locator("[name=grid]").fill(SHARE)
    expect(page.locator("[name=guesses]")).to_have_value("BIKE LAKE")
    page.locator("[name=grid]").fill("⬛⬛🟩🟩\n🟩🟩🟩🟩")
    submit(page)
    expect(page.locator("#message")).to_contain_text("A grid has only colors, so the words are needed too")
    page.locator("[name=grid]").fill(SHARE.removesuffix(">!lake!<"))
    submit(page)
    expect(page.locator("#message")).to_contain_text("leaves out the winning word")
    page.locator("[name=answer]").fill("lake")
    submit(page)
    expect_state(page, "review/", rows=LAKE)


def test_a_chat_asks_which_game_and_keeps_none_unasked(page, two_lists):
    visit(page, two_lists, "review/")
    page.locator("[name=guesses]").evaluate(PASTE, CHAT)
    expect(page.locator("#which label")).to_have_text(["<i>Ann · Mine 12 · 2/6", "Bob · Mine 1,013 · X/6"])
    submit(page)
    expect(page.locator("#message")).to_contain_text("Choose one of them")
    page.get_by_label("Bob").check()
    page.locator("[name=guesses]").press_sequentially("bake cake fake lake make rake")
    submit(page)
    expect(page.locator("#result h2").first).to_have_text("Lost after 6 guesses")
    expect_state(page, "review/", mode="hard")
    page.get_by_label("Ann").check()
    submit(page)
    expect_state(page, "review/", rows=LAKE, mode="normal")
    expect(page.locator("#keeping")).to_contain_text("Is this your game?")
    assert not stored(page) and not remembered(page) and sideways_scroll(page) == 0
    page.get_by_role("button", name="Add it to your games").click()
    assert list(stored(page)) == [LAKE]
    page.get_by_label("Bob").check()
    expect(page.locator("[name=guesses]")).to_have_value("")


def test_someone_elses_game_changes_neither_the_games_nor_the_settings(page, two_lists):
    visit(page, two_lists, "review/")
    keep = page.get_by_label("someone else")
    keep.uncheck()
    page.get_by_label("Familiar words only").check()
    play(page, "bike lake")
    page.reload()
    expect(keep).not_to_be_checked()
    page.get_by_label("Hard", exact=True).check()
    expect_state(page, "review/", rows=LAKE, mode="hard", familiar="1")
    settle(page)
    assert not stored(page) and not remembered(page)
    keep.check()
    submit(page)
    assert list(stored(page)) == [LAKE]


def test_a_share_that_is_sent_before_its_parser_has_come_is_reviewed(page, two_lists):
    held = []
    page.route("**/engine/share-grid.js", lambda route: held.append(route))
    visit(page, two_lists, "review/")
    review(page, "", grid=SHARE)
    held[0].continue_()
    expect(page.locator("#played .tiles")).to_have_text(["BIKE", "LAKE"])


def test_words_in_spoilers_can_be_pasted_without_a_grid(page, two_lists):
    visit(page, two_lists, "review/")
    review(page, "||bike|| >!lake!<")
    expect_state(page, "review/", rows=LAKE)
