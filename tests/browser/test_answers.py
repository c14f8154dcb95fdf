"""answers/, in a real browser."""

import re
from dataclasses import replace
from datetime import date, timedelta
from statistics import fmean

import pandas as pd
import pytest
from playwright.sync_api import expect

from generator.numerals import fixed
from generator.search.budgets import Effort
from generator.site.build import BuildOptions, build_site
from generator.site.serve import serving
from generator.words.history import History
from tests.browser.player import drawn, load_lazy_parts, sideways_scroll
from tests.plain import random_words
from tests.sites import Built, visit


def means_of(site):
    return pd.read_csv(site.folder / "downloads/answers.csv", index_col="word", keep_default_na=False)


def test_a_typed_word_gets_its_figures_and_its_place(page, classic):
    table = means_of(classic)
    visit(page, classic, "answers/")
    for word, side in ((table.index[100], "harder"), (table.index[-300], "easier")):
        page.fill("#word-word", word)
        harder, easier = (table > table.loc[word]).sum(), (table < table.loc[word]).sum()
        share = 100 * max(harder["mean"], easier["mean"]) // len(table)
        expect(page.locator("#spread h2")).to_have_text(f"{word.upper()} is {side} than {share}% of answers")
        figures = [(f"{fixed(table.at[word, own], 2)} guesses", f"Rank {harder[own] + 1:,} of 2,309") for own in table]
        expect(page.locator("#spread dd")).to_have_text([*figures[0], *figures[1]])
        expect(page.locator("#spread svg .strong").first).to_have_text(f"{word.upper()} {figures[0][0].split()[0]}")
        expect(page).to_have_url(re.compile(f"word={word}"))
    page.fill("#word-word", table.index[0])
    expect(page.locator("#spread h2")).to_have_text(f"No answer is harder than {table.index[0].upper()}")


def test_the_reasons_are_true_of_the_word_and_carry_the_effects_in_the_table(page, classic):
    visit(page, classic, "answers/#v=1&word=watch")
    rows = page.locator(".causes tbody tr").all()
    _, large_trap, repeat, rare = (
        "Such answers take {} more guesses than the rest, or {} more in hard mode.".format(
            *(cell.lstrip("+") for cell in row.locator("td").all_inner_texts()[1:])
        )
        for row in rows
    )
    trap = "It is in a trap with 6 look-alikes: BATCH, CATCH, HATCH, LATCH, MATCH and PATCH."
    expect(page.locator(".why li")).to_have_text(
        [trap + large_trap, "It has 1 rare letter: W." + rare, "It repeats no letter."]
    )
    page.fill("#word-word", "geese")
    expect(page.locator(".why li")).to_have_text(
        ["It repeats E." + repeat, "It is in no trap of look-alikes.", "It has no rare letter."]
    )


def test_a_word_that_is_no_answer_gets_one_line(page, classic):
    visit(page, classic, "answers/#v=1&word=soare")
    expect(page.locator("#word-result")).to_have_text(
        "SOARE may be guessed, but is not on this answer list", use_inner_text=True
    )
    page.fill("#word-word", "crnae")
    expect(page.locator("#word-message")).to_contain_text("is not an allowed word")


@pytest.mark.parametrize("link", ["#hardest", "#v=1&at=hardest-current", "#v=1&list=classic&at=hardest-classic"])
def test_a_link_to_the_lesson_that_has_moved_opens_at_the_hardest_answers(page, as_built, link):
    page.goto(f"{as_built.url}learn/{link}")
    expect(page).to_have_url(re.compile(f"{as_built.url}{'classic/' * ('classic' in link)}answers/"))
    expect(page.locator("#hardest h2")).to_be_in_viewport()
    expect(page.locator("h1")).not_to_be_in_viewport()


def test_the_timeline_has_each_puzzle_and_a_running_mean(page, two_lists, tmp_path):
    words = two_lists.lists.answers.words
    history = History(tuple((date(2024, 3, 1) + timedelta(at), word) for at, word in enumerate([*words, "calm"])))
    build_site(lists := replace(two_lists.lists, history=history), BuildOptions(tmp_path / "site"), print)
    with serving(tmp_path / "site") as url:
        site = Built(url, tmp_path / "site", lists)
        visit(page, site, f"answers/#v=1&word={words[1]}")
        expect(page.locator("#word-result")).to_contain_text("It was the answer on 2 March 2024.")
        drawn(page, "#puzzles .chart")
        dots, line = page.locator("#puzzles .chart").evaluate("(chart) => chart.data")
        assert dots["y"] == means_of(site).loc[list(words), "mean"].tolist()
        assert line["name"] == "Mean of the last 4 puzzles"
        assert line["y"] == pytest.approx([fmean(dots["y"][at : at + 4]) for at in range(len(words) - 3)])
        assert "MILK" not in str(dots["customdata"])
        expect(page.locator("#puzzles .annotation-text")).to_have_text(words[1].upper())
        page.locator("#puzzles .point").nth(4).click(force=True)
        expect(page.locator("#spread h2")).to_contain_text(words[4].upper())
        expect(page.locator("#spread h2")).to_be_in_viewport()


@pytest.mark.detail
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize(
    ("words", "effort"),
    [
        (random_words(2, 150, 4, '<b>&"'), Effort.STANDARD),
        (random_words(3, 100, 3, "אבגדהוזח"), Effort.QUICK),
        (["77"], Effort.STANDARD),
        (["abc", "abd"], Effort.STANDARD),
    ],
    ids=["markup", "right to left", "one word", "two words"],
)
def test_any_list_gets_a_page(own_site, page, words, effort):
    site = own_site(words, effort=effort)
    visit(page, site, "answers/")
    page.fill("#word-word", words[-1])
    expect(page.locator("#spread h2")).to_contain_text(words[-1].upper())
    load_lazy_parts(page)
    text = page.inner_text("main")
    assert not re.search("NaN|nan|Infinity|undefined|false", text + page.inner_html("#spread"))
    assert ("built without the search" in text) == (effort is Effort.QUICK)
    assert ("This list has no traps" in text) == (len(words) < 3)
    assert sideways_scroll(page) == 0
