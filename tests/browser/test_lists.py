"""The choice of answer list: a new visitor's, and what each page makes of unequal chances and missing means."""

import csv
import json
import re
from collections import Counter
from math import log2

import pytest
from playwright.sync_api import expect

from generator.basics.numerals import fixed, percent
from generator.game.coloring import color
from generator.hosting.serve import serving
from generator.verbs.build import BuildOptions, build_site
from generator.words.load import WordOptions, load_word_lists
from tests.browser.player import downloaded, drawn, settle, sideways_scroll
from tests.plain import random_words
from tests.sites import Built, visit


def listed(site, name):
    return next(own for own in site.lists.answer_lists if own.name == name)


def chances(answers, opener):
    """By coloring, likeliest first."""
    weights, found = answers.weights or [1] * len(answers.words), Counter()
    for word, weight in zip(answers.words, weights, strict=True):
        found[color(opener, word)] += weight
    whole = found.total()
    return {coloring: weight / whole for coloring, weight in found.most_common()}


def bits(answers, opener):
    return sum(chance * log2(1 / chance) for chance in chances(answers, opener).values())


def choose(page, name, switch="list"):
    page.locator(f"input[name={switch}][value={name}]").first.check()


def chosen(page):
    return page.locator("input[name=list]:checked").first


def sheet(page):
    return list(csv.DictReader(downloaded(page, page.get_by_role("button", name="Download CSV")).splitlines()))


def test_a_new_visitor_gets_current_with_its_date_and_one_tap_returns_to_classic_for_good(page, as_built, requested):
    page.set_viewport_size({"width": 320, "height": 640})
    visit(page, as_built)
    assert page.evaluate("location.hash") == ""
    expect(chosen(page)).to_have_value("current")
    day = listed(as_built, "current").through
    expect(page.locator("#play .list-note")).to_contain_text(f"{day.day} {day:%B %Y}")
    assert sideways_scroll(page) == 0
    expect(page.locator("#ranking-note")).to_contain_text("over the 2,309 classic answers")
    page.fill("#opener", "slate")
    settle(page)
    assert not [url for url in requested if "rankings-" in url]

    choose(page, "classic")
    expect(page.locator(".list-note")).to_have_count(0)
    visit(page, as_built, "opener/slate/#BBBBY")
    expect(chosen(page)).to_have_value("classic")


@pytest.mark.detail
@pytest.mark.parametrize(
    ("stored", "link", "expected"),
    [
        ("", "#BBBBY", "current"),
        ("extended", "#BBBBY", "extended"),
        ("", "#v=1&coloring=BBBBY&list=classic", "classic"),
    ],
)
def test_a_links_list_comes_first_then_a_stored_one(page, as_built, stored, link, expected):
    visit(page, as_built, "data/")
    settings = json.dumps({"version": 1, "mode": "hard", "list": stored})
    page.evaluate("settings => { localStorage['wordle-atlas:/some/atlas/'] = settings }", settings)
    visit(page, as_built, "opener/slate/" + link)
    expect(chosen(page)).to_have_value(expected)
    expect(page.locator(".standfirst")).to_contain_text(listed(as_built, expected).described())
    expect(page.locator("tr.selected")).to_have_id("BBBBY")


@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("is_shipped", [True, False], ids=["shipped", "searched"])
def test_an_openers_page_is_redone_for_current(page, as_built, is_shipped):
    if not is_shipped:
        page.route("**/follow-ups/**", lambda route: route.fulfill(body="damaged"))
    current = listed(as_built, "current")
    expected = chances(current, "tarse")
    visit(page, as_built, "opener/tarse/")
    rows = sheet(page)
    assert {row["coloring"]: float(row["chance"]) for row in rows} == pytest.approx(expected)
    assert {row["list"] for row in rows} == {"current"}
    assert ("quick search" in page.inner_text("#table-progress")) != is_shipped

    shown = page.locator("#colorings tbody tr").evaluate_all("rows => rows.map((row) => row.id)")
    assert [expected[coloring] for coloring in shown] == list(expected.values())
    first = rows[0]
    cells = page.locator(f"#{first['coloring']} td").all_text_contents()
    assert cells[1] == percent(float(first["chance"]))
    assert cells[3] == f"{first['soonest'].upper()} {fixed(float(first['mean']), 2)}"

    mean = 1 + sum(float(row["chance"]) * float(row["mean"] or 0) for row in rows)
    expect(page.locator(".standfirst")).to_contain_text(f"wins in {fixed(mean, 2)} guesses on average")
    expect(page.locator(".figures b")).to_contain_text([fixed(mean, 4), fixed(bits(current, "tarse"), 4)])
    won = drawn(page, "#lengths").evaluate("chart => chart.data[0].y")
    assert sum(chance / 100 * (at + 1) for at, chance in enumerate(won)) == pytest.approx(mean, abs=1e-4)
    page.locator(".figures").first.scroll_into_view_if_needed()
    expect(page.locator(".figures div").first).to_contain_text(
        re.compile(r"rank \d+ of" if is_shipped else "not ranked")
    )

    margin = dict.fromkeys(["top", "right", "bottom", "left"], "1cm")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4", margin=margin))) == 1


def test_a_leaders_guarantee_follows_the_list(page, as_built):
    visit(page, as_built, "opener/tarse/#v=1&list=classic")
    shown = page.locator(".guarantee:visible")
    expect(shown.locator("h2")).to_have_text("In normal mode it can guarantee a win in 5 guesses")
    expect(shown.locator("dl div").first).to_contain_text(
        f"It adds {2 / 2309:.5f} guesses to the mean. That is 7,885 guesses over all the answers, instead of 7,883."
    )
    visit(page, as_built, "opener/crane/#v=1&list=classic")
    expect(shown.locator("dl div").first).to_contain_text(re.compile("Normal mode.*Yes, at no cost.*7,902 guesses"))
    visit(page, as_built, "opener/tarse/#v=1&list=current")
    expect(shown).to_have_attribute("data-list", "current")
    expect(shown).to_contain_text("Every word counts here, however unlikely.")
    visit(page, as_built, "opener/adieu/#v=1&list=current")
    expect(shown).to_have_count(0)


def test_nothing_of_one_list_outlasts_the_switch_and_the_built_page_comes_back(page, two_lists):
    parts = ".standfirst, .figures, #length-table, #colorings, .readout, .advice-details"
    read = "(parts) => [...document.querySelectorAll(parts)].map((part) => part.textContent)"
    visit(page, two_lists, "opener/bake/#BYBB")
    settle(page)
    # The built list's follow-ups come without anything being busy.
    expect(page.locator(".readout")).to_contain_text("Play")
    built = page.evaluate(read, parts)
    at_once = page.evaluate(f"(parts) => (document.querySelector('[value=guesses]').click(), ({read})(parts))", parts)
    assert not set(filter(None, at_once)) & set(built)
    assert "…" in at_once[0] and listed(two_lists, "guesses").described() in at_once[0]

    rows, everything = sheet(page), listed(two_lists, "guesses")
    assert {row["coloring"]: float(row["chance"]) for row in rows} == pytest.approx(chances(everything, "bake"))
    total = len(everything.words) + sum(int(row["total"] or 0) for row in rows)
    expect(page.locator("#length-table tbody tr").first).to_contain_text(f"{total} ")

    choose(page, "answers")
    settle(page)
    expect(page.locator(".readout")).to_contain_text("Play")
    assert page.evaluate(read, parts) == built


@pytest.mark.detail
def test_the_rankings_say_which_means_are_missing_and_give_the_risk(page, as_built):
    visit(page, as_built, "#v=1&ranked=current&search=fuzzy")
    expect(page.locator("#ranking-note")).to_contain_text(re.compile(r"computed for \d+ openers.* have a dash"))
    expect(page.locator("#ranking-table tbody td").nth(1)).to_have_text("–")
    page.fill("[name=search]", "")
    page.select_option("[name=sort]", "risk")
    expect(page.locator("#ranking-table tbody tr").first).to_contain_text("%")
    expect(page.locator("#rankings b.flag:visible")).to_have_count(0)
    drawn(page, "#scatter")
    expect(page.locator("#scatter-note")).to_contain_text("Both figures were computed for only")

    choose(page, "all", "ranked")
    expect(page.locator("#ranking-note")).to_contain_text("This list lacks the figure that you sorted by. By “Bits”")
    expect(page.locator("#scatter-note")).to_contain_text("“Mean guesses” was not computed for this list")


def test_a_comparison_follows_the_weights_and_says_when_it_goes_by_bits(page, as_built):
    current = listed(as_built, "current")
    visit(page, as_built, "compare/#v=1&openers=tarse,salet")
    expect(page.locator("#judgement")).to_contain_text("By mean guesses, over the 14,855 words weighted")
    sizes = Counter(color("tarse", word) for word in current.words)
    few = sum(chance for coloring, chance in chances(current, "tarse").items() if sizes[coloring] <= 20)
    expect(page.locator("tr", has_text="At most 20 words left").locator("td").first).to_have_text(percent(few))
    choose(page, "all")
    expect(page.locator("#judgement")).to_contain_text(
        "By bits, over all 14,855 allowed words. Mean guesses are not known"
    )


def test_the_lessons_follow_the_weights(page, as_built):
    current = listed(as_built, "current")
    visit(page, as_built, "learn/#v=1&guess=slate&answer=crane&favorite=50&likely=cigar")
    chance = chances(current, "slate")[color("slate", "crane")]
    expect(page.locator("#coloring-result")).to_contain_text(f"worth {fixed(log2(1 / chance), 3)} bits")
    expect(page.locator("#chances-result")).to_contain_text(re.compile(r"1\.792 bits.* 2\.00 guesses.*The two tie"))
    expect(page.locator("#chances")).to_contain_text("chance is over 50%")
    odds = sum(current.weights) / current.weights[current.words.index("cigar")]
    expect(page.locator("#likely-result")).to_contain_text(re.compile(f"1 in {fixed(odds, 0)},.*an answer before"))


@pytest.mark.detail
def test_a_site_built_with_weights_gives_chances_and_risks_in_its_own_html(page, tmp_path):
    words = [letter + "ake" for letter in "bcfhjlmrstw"] + random_words(1, 20, 4, "abcfl")
    (tmp_path / "words.txt").write_text("\n".join(words))
    (tmp_path / "weights.csv").write_text("".join(f"{word},{at + 1}\n" for at, word in enumerate(words)))
    lists = load_word_lists(WordOptions(answers=str(tmp_path / "words.txt"), weights=str(tmp_path / "weights.csv")))
    build_site(lists, BuildOptions(tmp_path / "site"), print)
    with serving(tmp_path / "site") as url:
        site = Built(url, tmp_path / "site", lists)
        visit(page, site, "opener/bake/")
        rows = sheet(page)
        risk = percent(sum(float(row["chance"]) * float(row["risk_hard"] or 0) for row in rows))
        assert risk != "0.0%"
        expect(page.locator("main")).to_contain_text(f"and {risk} in hard mode")
        expect(page.locator(".figures div", has_text="Risk, hard")).to_contain_text(risk)
        expect(page.locator("#length-table td").first).to_have_text(percent(chances(lists.answers, "bake")["GGGG"]))
        expect(page.locator("#games .notice, .sheet b")).to_have_count(0)
        visit(page, site)
        expect(page.locator("#rankings b.flag:visible")).to_have_count(0)
        visit(page, site, "data/")
        expect(page.locator("main")).to_contain_text("each word counts by its chance")
        visit(page, site, "learn/")
        expect(page.locator("#likely-result")).to_contain_text(f"{words[-1].upper()} has a chance of 1 in")
