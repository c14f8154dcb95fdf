"""The look-up, the rankings and their charts."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import (
    advised,
    click_here,
    downloaded,
    drawn,
    expect_address,
    expect_coloring,
    expect_state,
    point_at,
    tap,
)
from tests.sites import visit


def openers(page):
    return page.locator("#ranking-table tbody th a:visible")


def test_a_follow_up_is_five_letters_and_the_taps_away_on_a_small_first_screen(page, classic, requested):
    page.set_viewport_size({"width": 375, "height": 550})
    visit(page, classic)
    page.get_by_label("Type your opener").press_sequentially("slate")
    tap(page, "BBBBY")
    expect(page.locator(".advice-card")).to_contain_text(f"Wins in {459 / 164:.2f} guesses on average")
    expect(page.locator(".advice-card")).to_contain_text("It is proven")
    expect(advised(page)).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0
    assert not [url for url in requested if "plotly" in url or "rankings" in url]

    page.get_by_label("Hard", exact=True).check()
    expect(page.locator(".advice-card")).to_contain_text(f"{470 / 164:.2f} guesses")
    page.get_by_role("link", name="Go on to the next guess").click()
    expect_state(page, "classic/solve/", rows="slate.BBBBY", mode="hard")
    expect_coloring(page, "BBBBY")


def test_the_keyboard_alone_works_the_look_up(page, classic):
    visit(page, classic)
    page.locator("#opener").focus()
    page.keyboard.type("slats")
    page.keyboard.press("Backspace")
    page.keyboard.type("e")
    expect(page.locator("#opener")).to_have_value("SLATE")
    # Players press Enter after a word, which must not color a tile.
    for key in ["Enter", "Tab", "ArrowRight", "ArrowRight", "Space", "Enter"]:
        page.keyboard.press(key)
    expect_coloring(page, "BBGBB")
    expect(page.locator(":focus")).to_have_accessible_name("A, tile 3, green")


def test_an_unknown_word_gets_the_nearest(page, classic):
    visit(page, classic)
    page.locator("#opener").fill("slaet")
    expect(page.locator("#message")).to_contain_text("“slaet” is not an allowed word")
    page.locator("#message").get_by_role("button", name="SLATE").click()
    expect(page.locator(".advice-details")).to_contain_text("221 words left")


def test_a_win_leads_on_to_no_next_guess(page, classic):
    visit(page, classic, "#v=1&rows=slate.GGGGG")
    expect(page.locator(".advice-card")).to_contain_text("SLATE, in 1 guess.")
    expect(page.locator(".advice-card a")).to_have_text(["All about SLATE"])


def test_the_opener_and_every_switch_are_remembered(page, classic):
    visit(page, classic)
    page.locator("#opener").fill("crane")
    labels = ["Hard", "Familiar words only"]
    for label in labels:
        page.locator("#play").get_by_label(label, exact=True).check()
    for path in ["solve/", ""]:
        visit(page, classic, path)
        for label in labels:
            expect(page.locator(".play").get_by_label(label, exact=True)).to_be_checked()
    expect(page.locator("#opener")).to_have_value("CRANE")


def test_rankings_sort_and_filter(page, classic):
    visit(page, classic)
    expect(openers(page)).to_have_count(20)
    expect(page.locator("#ranking-table tbody tr").first).to_contain_text(f"TARSE{7883 / 2309:.3f}✓")
    page.get_by_role("button", name="Show more").click()
    expect(openers(page)).to_have_count(120)
    # Only a few openers of this site were searched.
    expect(page.locator("#ranking-table tbody tr").last.locator("td").first).to_have_text("–")

    page.get_by_label("Sort by").select_option("two_step_bits")
    expect(page.locator("#ranking-table tbody tr").nth(1)).to_contain_text("SLATE")
    expect(page.locator("#ranking-table tbody tr").nth(1)).to_contain_text("10.04")
    page.get_by_role("button", name="Two-step bits").click()
    expect(openers(page).first).to_have_text("RIGOR")

    first = next(csv.DictReader(downloaded(page, page.locator("#download")).splitlines()))
    assert (first["word"], first["total"]) == ("tarse", "7883")

    for label, text in {"Find an opener": "an", "Has the letters": "c, e", "Lacks the letters": "d"}.items():
        page.get_by_label(label).fill(text)
    page.get_by_label("Possible answers only").check()
    page.get_by_label("No repeated letter").check()
    wanted = {
        word.upper()
        for word in classic.lists.answers.words
        if "an" in word and {"c", "e"} <= set(word) and "d" not in word and len(set(word)) == 5
    }
    expect(page.locator("#ranking-note")).to_contain_text(f"{len(wanted)} openers match")
    assert set(openers(page).all_inner_texts()) == wanted


@pytest.mark.detail
def test_the_charts_say_what_they_show_and_a_point_opens_its_opener(page, classic):
    visit(page, classic)
    drawn(page, "#scatter")
    expect(page.locator("#scatter-note")).to_contain_text("TARSE leads by both.")
    expect(page.locator("#scatter-title")).to_contain_text("More bits mostly means fewer guesses")
    point_at(page, drawn(page, "#scatter").locator(".point").last)
    expect(page.locator(".hovertext")).to_contain_text("RIGOR")
    click_here(page)
    expect_address(page, "opener/rigor/")


def test_an_unfinished_opener_and_a_search_that_finds_nothing_get_a_message(page, two_lists):
    visit(page, two_lists)
    page.locator("#opener").fill("bak")
    expect(page.locator("#message")).to_be_empty()
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_contain_text("“bak” has 3 tiles, not 4. Did you mean BAKE")

    page.get_by_label("Find an opener").fill("wram")
    page.locator("#ranking-note").get_by_role("button", name="WARM").click()
    expect(openers(page)).to_have_text(["WARM"])
    page.get_by_label("Possible answers only").check()
    expect(page.locator("#ranking-note")).to_contain_text("WARM is an opener, but the other filters leave it out.")


def test_the_suggested_opener_follows_the_mode_without_the_rankings(page, classic, requested):
    with (classic.folder / "downloads/openers.csv").open(encoding="utf-8") as file:
        sure = [row for row in csv.DictReader(file) if row["worst_hard"] and int(row["worst_hard"]) <= 6]
    best = min(sure, key=lambda row: float(row["mean_hard"]))
    page.set_viewport_size({"width": 375, "height": 550})
    visit(page, classic)
    expect(page.locator("#suggested")).to_have_text("TARSE")
    page.get_by_label("Hard", exact=True).check()
    expect(page.locator("#suggested")).to_have_text(best["word"].upper())
    expect(page.locator(".advice-card")).to_contain_text(f"{float(best['mean_hard']):.2f} guesses")
    expect(page.locator(".advice-card")).to_contain_text("No opener was found that does better.")
    expect(page.locator("#proven-best")).to_have_count(0)
    assert not [url for url in requested if "rankings" in url]


def test_the_suggested_opener_follows_familiar_words(page, as_built):
    with (as_built.folder / "downloads/openers.csv").open(encoding="utf-8") as file:
        ranked = [row for row in csv.DictReader(file) if row["mean"]]
    familiar = next(row for row in ranked if as_built.lists.index[row["word"]] < as_built.lists.familiar_count)
    visit(page, as_built)
    built = page.text_content("#suggested-reason")
    assert built == f"Wins in {float(ranked[0]['mean']):.2f} guesses on average. No opener was found that does better."
    page.get_by_label("Familiar words only").check()
    expect(page.locator("#suggested")).to_have_text(familiar["word"].upper())
    expect(page.locator("#suggested-reason")).to_contain_text(
        f"{float(familiar['mean']):.2f} guesses on average. No fam"
    )


@pytest.mark.detail
def test_a_link_to_a_figure_that_was_not_computed_says_so(page, classic):
    visit(page, classic, "#v=1&sort=risk&y=risk")
    expect(page.locator("#ranking-note")).to_contain_text("you sorted by was not computed. By “Bits”.")
    drawn(page, "#scatter")
    expect(page.locator("#scatter-note")).to_contain_text("“Risk” was not computed")


@pytest.mark.detail
def test_avoided_words_keep_their_ranks_but_show_only_when_typed_whole(page, two_lists):
    visit(page, two_lists, "#v=1&sort=bits&shown=100&x=bits&y=expected_left")
    expect(openers(page)).to_have_count(22)
    expect(page.locator("#ranking-table tbody tr").first).to_contain_text("3CALM")
    drawn(page, "#scatter")
    expect(page.locator("#scatter-note")).to_contain_text("CALM leads those drawn by “Bits”")
    assert not re.search("MILE|MILK|FUZZ", page.text_content("main") + page.evaluate("JSON.stringify(scatter.data)"))

    page.get_by_label("Find an opener").fill("mil")
    expect(openers(page)).to_have_count(0)
    page.get_by_label("Find an opener").fill("milk")
    expect(page.locator("#ranking-table tbody tr")).to_contain_text(["1MILK"])
