"""review/: a finished game, measured."""

import re

from playwright.sync_api import expect

from tests.browser.player import expect_state, settle
from tests.sites import visit


def review(page, guesses, answer="", grid=""):
    for name, text in {"guesses": guesses, "answer": answer, "grid": grid}.items():
        page.locator(f"[name={name}]").fill(text)
    page.get_by_role("button", name="Review").click()


def figures(page, name):
    return page.locator(".turn .figures div", has=page.get_by_text(name, exact=True))


def test_each_guess_and_tile_is_measured(page, classic):
    visit(page, classic, "review/#v=1&list=all")
    review(page, "salon posts, boost morse horse worse")
    gained = figures(page, "Bits gained")
    expect(gained.locator("b")).to_have_text(["4.592", "4.179", "0.840", "1.663", "0.263", "2.322"])
    expect(gained).to_contain_text([f"to {left}." for left in (616, 34, 19, 6, 5, 1)])
    posts = page.locator(".turn").nth(1)
    expect(posts.locator("td:nth-child(2)")).to_contain_text(["0.287", "0.400", "0.000", "0.418", "0.000"])
    expect(posts.locator("td:nth-child(3)")).to_have_text(["0.287", "0.395", "2.678", "0.819", "0.000", "4.179"])
    expect(posts).to_contain_text("A repeated letter")
    expect(page.get_by_role("heading", name="6 guesses found all 13.859 bits")).to_be_in_viewport()
    expect(page.locator("#result")).to_be_focused()

    block, first = (page.locator(part).first.bounding_box() for part in (".word-space", ".word-space div"))
    assert abs(first["width"] / block["width"] - (1 - 616 / 14_855)) < 0.005


def test_a_pasted_grid_gives_the_colors_and_the_mode(page, classic):
    visit(page, classic, "review/")
    grid = "Wordle 1,010 X/6*\n\n⬜⬜⬜⬜🟦\n" + ":black_large_square:" * 3 + ":large_green_square:" * 2
    review(page, "slate", grid=grid)
    expect(page.locator("#message")).to_contain_text("2 rows for 1 guess")
    review(page, "slate diner", grid=grid)
    expect(figures(page, "Bits gained")).to_contain_text(["to 164.", "to 29."])
    expect(page.get_by_label("Hard", exact=True)).to_be_checked()
    expect(figures(page, "Cost in guesses").last).to_contain_text(f"{470 / 164:.3f}")


def test_an_answer_outside_the_list_moves_the_review(page, classic):
    visit(page, classic, "review/")
    review(page, "slate <b>hi")
    expect(page.locator("#message")).to_contain_text("“<b>hi” is not an allowed word")
    review(page, "slate corny", answer="guano")
    expect(page.locator("#result .notice")).to_contain_text("so this review uses the 3,158 extended answers")
    expect(page.locator("#result .notice")).to_be_in_viewport()


def test_a_shared_link_hides_the_words_until_asked(page, classic):
    words = re.compile("slate|corny|piano", re.IGNORECASE)
    visit(page, classic, "review/#v=1&rows=slate.BBGBB,corny.BYBGB,piano.GGGGG")
    link = page.locator(".share-link").input_value()
    visit(page, classic, link.removeprefix(classic.url))
    expect(page.locator(".turn")).to_have_count(3)
    settle(page)
    expect(figures(page, "Cost in guesses").first).to_contain_text(f"{(7899 - 7883) / 2309:.3f}")
    assert not words.search(link + page.content())
    expect(page.locator(".tile", has_text=re.compile("."))).to_have_count(0)

    page.get_by_role("button", name="Show the words").click()
    expect(page.locator(".game-chart .tiles")).to_have_text(["SLATE", "CORNY", "PIANO"])
    visit(page, classic, link.removeprefix(classic.url)[:-30])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    expect(page.locator("#game")).to_be_visible()


def test_new_guesses_get_neither_the_last_answer_nor_its_report(page, two_lists):
    visit(page, two_lists, "review/#v=1&rows=bike.BBGG,cake.BGGG&answer=lake")
    expect(page.locator(".turn")).to_have_count(2)
    page.locator("[name=guesses]").fill("role pile")
    expect(page.locator(".turn")).to_have_count(0)
    page.keyboard.press("Enter")
    expect_state(page, "review/", rows="role.BBGG,pile.GGGG")

    page.go_back()
    expect(page.locator("[name=answer]")).to_have_value("LAKE")
    page.locator("[name=guesses]").fill("bike fake")
    page.get_by_role("button", name="Put it back").click()
    page.keyboard.press("Enter")
    expect_state(page, "review/", rows="bike.BBGG,fake.BGGG", answer="lake")


def test_a_hidden_link_does_not_say_that_the_answer_is_off_the_list(page, two_lists):
    moved = "The answer is not among"
    visit(page, two_lists, "review/#v=1&rows=bike.BBBB,warm.GGGG")
    expect(page.locator("#result")).to_contain_text(moved)
    visit(page, two_lists, page.locator(".share-link").input_value().removeprefix(two_lists.url))
    expect(page.locator(".turn")).to_have_count(2)
    assert not re.search(f"{moved}|allowed words|Possible answers", page.inner_text("main"))
    assert "list=guesses" not in page.evaluate("location.hash")
    page.get_by_role("button", name="Show the words").click()
    expect(page.locator("#result")).to_contain_text(moved)
