"""An opener's page."""

import csv
import re

import pytest
from playwright.sync_api import expect

import wordle_atlas
from tests.browser.player import (
    advised,
    downloaded,
    expect_coloring,
    expect_state,
    reasons,
    settle,
    tap,
)
from tests.sites import WITHOUT_CLASSIC_PAGE, visit


def headings(page):
    return page.locator("#colorings thead th:visible")


def test_figures_say_how_sure_they_are_and_warn_of_losing(page, classic):
    visit(page, classic, "opener/slate/")
    figures = page.locator(".figures div")
    expect(figures.first).to_contain_text(f"{7899 / 2309:.4f}")
    expect(figures.first).to_contain_text("Proven.")
    expect(figures.filter(has_text="Mean, hard")).to_contain_text("No sure win was found")
    expect(figures.filter(has_text="Mean, hard")).to_contain_text("when every clue must be used. Proven.")
    expect(figures.filter(has_text="Singletons")).to_contain_text("Colorings that leave just one word.")
    expect(page.locator(".standfirst")).to_contain_text("which wins in 3.42 guesses on average")
    expect(page.locator("#length-table")).to_contain_text("7,899 proven")

    warning = page.locator("#games .notice")
    expect(warning).to_contain_text("In hard mode it can lose. No strategy wins every game within 6")
    loser = warning.get_by_role("link").first.inner_text()
    warning.get_by_role("link").first.click()
    expect(page.locator(".advice-card .notice")).to_contain_text(loser)
    expect(page.get_by_label("Hard", exact=True)).to_be_checked()


def test_a_leader_says_whether_it_can_guarantee_a_win_with_a_guess_to_spare(page, classic):
    visit(page, classic, "opener/tarse/")
    shown = page.locator(".guarantee")
    expect(shown.locator("h2")).to_have_text("In normal mode it can guarantee a win in 5 guesses")
    expect(shown.locator("dl div").first).to_contain_text(
        f"It adds {2 / 2309:.5f} guesses to the mean. That is 7,885 guesses over all the answers, instead of 7,883."
    )
    visit(page, classic, "opener/crane/")
    expect(shown.locator("dl div").first).to_contain_text(re.compile("Normal mode.*Yes, at no cost.*7,902 guesses"))


def test_a_coloring_is_selected_by_link_row_bar_or_tiles(page, classic):
    visit(page, classic, "opener/slate/#BBBBY")
    expect(advised(page)).to_be_in_viewport()
    expect(page.locator("tr.selected")).to_have_id("BBBBY")

    page.locator("#BBYBB td").first.click()
    expect_coloring(page, "BBYBB")
    expect(advised(page)).to_be_in_viewport()
    page.go_back()
    expect_coloring(page, "BBBBY")

    page.get_by_role("button", name="Previous bucket").press("Enter")
    expect_state(page, "opener/slate/", coloring="BBBBY", bar="BBBBB")
    expect(page.locator(".readout")).to_contain_text(re.compile(r"Words left221.*Play [A-Z]{5}\."))
    page.get_by_role("button", name="See the advice").click()
    expect_state(page, "opener/slate/", coloring="BBBBB")
    expect(advised(page)).to_be_in_viewport()

    tap(page, "GBBBY")
    expect_state(page, "opener/slate/", coloring="GBBBY")


def test_the_fold_has_the_top_ten_and_the_buckets_of_any(page, classic):
    visit(page, classic, "opener/crane/#BBBBB")
    expect(page.get_by_role("heading", name="263 words left")).to_be_visible()
    expect(page.locator(".choices tr", has_text="most bits")).to_contain_text(re.compile("SLIPT.*5.678"))
    expect(page.locator(".choices tr", has_text="best that could win")).to_contain_text(re.compile("SPILT.*5.640"))
    settle(page)
    page.get_by_text("The top ten").click()
    expect(page.locator("details .choices button").nth(9)).to_be_visible()
    page.locator("details").get_by_role("button", name="SPILT").click()
    expect(page.locator("details h3")).to_contain_text("SPILT makes")
    buckets = " ".join(page.locator(".bucket-list p").all_inner_texts())
    not_shown = sum(map(int, re.findall(r"(\d+) not shown", buckets)))
    assert (len(set(re.findall("[A-Z]{5}", buckets))), not_shown) == (261, 2)


@pytest.mark.detail
def test_an_obscure_follow_up_has_a_familiar_one_beside_it_or_instead(page, classic):
    familiar = {word.upper() for word in classic.lists.guesses[: classic.lists.familiar_count]}
    visit(page, classic, "opener/slate/#BBBBB")
    expect(reasons(page)).to_contain_text("The best familiar word is")
    assert advised(page).get_attribute("aria-label") not in familiar
    assert page.locator(".advice-card b").inner_text() in familiar

    page.get_by_label("Familiar words only").check()
    expect(page.locator(".advice-card")).to_contain_text("Only familiar words were considered")
    page.get_by_text("The top ten").click()
    expect(page.locator("details h3")).to_contain_text("buckets, and the largest holds")
    assert {advised(page).get_attribute("aria-label"), *page.locator(".play bdi").all_inner_texts()} <= familiar


def test_a_coloring_without_answers_says_why(page, classic):
    visit(page, classic, "opener/rigor/#YGGGG")
    expect(page.locator(".advice-card")).to_contain_text("A tile is probably mis-tapped")
    visit(page, classic, "opener/slate/#GGGGB")
    expect(page.locator(".advice-card")).to_contain_text("No word on the answer list fits")
    expect(page.locator(".words")).to_contain_text(["SLATY"])


def test_the_table_suits_a_phone_a_desk_and_a_printer(page, classic):
    visit(page, classic, "opener/slate/")
    expect(headings(page)).to_have_text(["Coloring", "Words left", "Wins soonest"])
    page.get_by_label("Hard", exact=True).check()
    expect(headings(page)).to_have_text(["Coloring", "Words left", "Wins soonest, hard"])
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(headings(page)).to_have_count(8)

    page.emulate_media(media="print")
    margin = dict.fromkeys(["top", "right", "bottom", "left"], "1cm")
    expect(headings(page)).to_have_text(["Coloring", "Words left", "Wins soonest, hard"])
    expect(page.get_by_text("the 2,309 classic answers")).to_be_visible()
    expect(page.locator("button:visible, nav:visible, .chart:visible")).to_have_count(0)
    page.evaluate("addEventListener('beforeprint', () => { printed = [...colorings.rows].map((row) => row.id) })")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4", margin=margin))) == 1
    assert page.evaluate("printed")[1:4] == ["BBBBB", "BBBBY", "BBBBG"]
    expect(page.locator("#colorings tbody tr").nth(2)).to_have_id("BBYBB")


def test_the_table_downloads_with_its_figures_in_full(page, classic):
    visit(page, classic, "opener/tarse/")
    lines = downloaded(page, page.get_by_role("button", name="Download CSV")).splitlines()
    rows = {row["coloring"]: row for row in csv.DictReader(lines)}
    row = rows["BGBBY"]
    assert (row["words_left"], row["most_bits"], row["most_bits_hard"]) == ("14", "lynch", "lance")
    assert float(row["most_bits_bits"]) == pytest.approx(3.378783, abs=1e-6)
    assert float(row["most_bits_bits_hard"]) == pytest.approx(2.842371, abs=1e-6)
    assert sum(int(own["words_left"]) + int(own["total"]) for own in rows.values()) == 7883


def test_the_download_names_the_advice_where_the_best_word_is_avoided(page, classic):
    stored = wordle_atlas.load(classic.folder).follow_ups.dropna(subset="substitute")
    row = stored[stored["opener"] != WITHOUT_CLASSIC_PAGE].iloc[0]
    visit(page, classic, f"opener/{row['opener']}/#{row['coloring']}")
    expect(page.locator("[data-advice]")).to_have_text(row["substitute"].upper())
    lines = downloaded(page, page.get_by_role("button", name="Download CSV")).splitlines()
    own = next(own for own in csv.DictReader(lines) if own["coloring"] == row["coloring"])
    assert (own["soonest"], own["substitute"]) == (row["best"], row["substitute"])
