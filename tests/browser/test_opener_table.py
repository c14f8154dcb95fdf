"""An opener's table where the page holds only its likeliest rows, and the same answer in each part of the page."""

import csv
import random
import re
from collections import Counter
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from generator.game.coloring import color
from generator.numerals import fixed, percent
from generator.search.budgets import Effort
from generator.site.build import BuildOptions, build_site
from generator.site.pages import opener_table
from generator.site.serve import serving
from generator.words.load import WordOptions, load_word_lists
from tests.browser.player import downloaded, drawn, final_word
from tests.plain import random_words
from tests.sites import Built, visit

KEPT = 14
WORDS = random_words(5, 120, 4, "abcdeg")
ROWS = "[...colorings.tBodies[0].rows].map((row) => [row.id, ...[...row.cells].map((cell) => cell.textContent.trim())])"
KINDS = ["weighted", "equal", "quick"]


def chances(answers, opener):
    """By coloring, likeliest first."""
    weights, found = answers.weights or [1] * len(answers.words), Counter()
    for word, weight in zip(answers.words, weights, strict=True):
        found[color(opener, word)] += weight
    return {coloring: weight / found.total() for coloring, weight in found.most_common()}


def sheet(page):
    return list(csv.DictReader(downloaded(page, page.get_by_role("button", name="Download CSV")).splitlines()))


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """Call it with one of KINDS for a site with whole tables, the same with short ones, and a shortened opener."""
    home, made = tmp_path_factory.mktemp("tables"), {}
    (home / "words.txt").write_text("\n".join(WORDS))
    (home / "avoid.txt").write_text("\n".join(WORDS[::9]))
    (home / "weights.csv").write_text("".join(f"{word},{1 + at % 7 * 5}\n" for at, word in enumerate(WORDS)))

    def build(kind):
        files = {"answers": "words.txt", "avoid": "avoid.txt"} | (
            {"weights": "weights.csv"} if kind == "weighted" else {}
        )
        lists = load_word_lists(WordOptions(**{flag: str(home / name) for flag, name in files.items()}))
        effort = Effort.QUICK if kind == "quick" else None
        build_site(lists, BuildOptions(home / kind, effort=effort, pages=10), print)
        with pytest.MonkeyPatch.context() as patch:
            for name, value in {"MOST_ROWS": 0, "WHOLE_TABLES": 1, "SHORT_TABLE": KEPT}.items():
                patch.setattr(opener_table, name, value)
            build_site(lists, BuildOptions(home / f"{kind}-short", effort=effort, pages=10), print)
        pages = sorted((home / f"{kind}-short").glob("opener/*/index.html"))
        short = [page.parent.name for page in pages if "id=rarer" in page.read_text()]
        assert len(short) == len(pages) - 1
        return lists, short[0]

    with ExitStack() as servers:

        def served(kind):
            if kind not in made:
                lists, opener = build(kind)
                folders = (home / kind, home / f"{kind}-short")
                made[kind] = *(Built(servers.enter_context(serving(own)), own, lists) for own in folders), opener
            return made[kind]

        yield served


@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("kind", KINDS)
def test_a_script_adds_the_rows_that_the_build_would_have_made(page, editions, kind):
    whole, short, opener = editions(kind)
    rarest = list(chances(whole.lists.answers, opener))[-1]
    visit(page, whole, f"opener/{opener}/")
    rows = page.evaluate(ROWS)
    visit(page, short, f"opener/{opener}/#{rarest}")
    expect(page.locator("tr.selected")).to_have_id(rarest)
    page.get_by_role("button", name=f"Show all {len(rows)} colorings").click()
    expect(page.locator("#colorings tbody a:visible")).to_have_count(len(rows))
    expect(page.locator("#rarer")).to_have_count(0)
    assert page.evaluate(ROWS) == rows
    assert [row["coloring"] for row in sheet(page)] == [coloring for coloring, *_ in rows]


def test_without_a_script_or_the_follow_ups_the_page_says_what_its_rows_cover(browser, page, editions):
    _, short, opener = editions("weighted")
    share = percent(sum(list(chances(short.lists.answers, opener).values())[:KEPT]))
    with browser.new_context(java_script_enabled=False) as context:
        unscripted = context.new_page()
        unscripted.goto(f"{short.url}opener/{opener}/")
        page.route("**/follow-ups/**", lambda route: route.fulfill(body="damaged"))
        visit(page, short, f"opener/{opener}/#v=1&table=all")
        for own in (unscripted, page):
            expect(own.locator("#colorings tbody tr:visible")).to_have_count(KEPT)
            expect(own.locator("#rarer:visible")).to_contain_text(
                f"{KEPT} likeliest colorings come in {share} of games"
            )
        unscripted.get_by_role("link", name="the downloads").click()
        expect(unscripted).to_have_url(short.url + "data/")


def test_with_weights_the_figures_are_chances_and_add_up(page, editions):
    _, site, opener = editions("weighted")
    visit(page, site, f"opener/{opener}/")
    rows = sheet(page)
    expected = chances(site.lists.answers, opener)
    assert {row["coloring"]: float(row["chance"]) for row in rows} == pytest.approx(expected)
    mean = 1 + sum(float(row["chance"]) * float(row["mean"] or 0) for row in rows)
    risk = percent(sum(float(row["chance"]) * float(row["risk_hard"] or 0) for row in rows))
    expect(page.locator(".figures b").first).to_have_text(fixed(mean, 4))
    expect(page.locator("#verdict svg")).to_contain_text(f"{fixed(mean, 2)} guesses")
    expect(page.locator("#games")).to_contain_text(f"and {risk} in hard mode")
    won = drawn(page, "#lengths").evaluate("chart => chart.data[0].y")
    assert sum(chance / 100 * (at + 1) for at, chance in enumerate(won)) == pytest.approx(mean, abs=1e-4)
    expect(page.locator("#games .notice, .sheet b, .guarantee")).to_have_count(0)
    expect(page.locator("#figures, #games", has_text=re.compile("proven", re.IGNORECASE))).to_have_count(0)
    visit(page, site)
    expect(page.locator("#rankings .flag")).to_have_count(0)


@pytest.mark.parametrize(("mode", "column"), [("normal", 3), ("hard", 4)])
def test_the_bars_the_table_the_advice_and_the_csv_give_one_word(page, as_built, mode, column):
    visit(page, as_built, f"opener/adieu/#v=1&mode={mode}")
    ending = "_hard" * (mode == "hard")
    for row in random.Random(mode).sample([row for row in sheet(page) if row["soonest"]], 5):
        word, mean = row["soonest" + ending].upper(), fixed(float(row["mean" + ending]), 2)
        page.evaluate("(hash) => { location.hash = hash }", f"v=1&mode={mode}&coloring={row['coloring']}")
        expect(page.locator("tr.selected")).to_have_id(row["coloring"])
        expect(page.locator("tr.selected td").nth(column)).to_have_text(f"{word} {mean}")
        expect(page.locator(".readout p b")).to_have_text(word)
        expect(final_word(page)).to_have_text(word)
        if row["words_left"] != "1":
            expect(page.locator(".advice-card")).to_contain_text(f"Wins in {mean} guesses")
