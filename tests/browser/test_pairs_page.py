"""pairs/, and the partners on an opener's page."""

import csv
import random
import re

import pytest
from playwright.sync_api import expect

from generator.atlas.openings import solve_opening
from generator.game.game import Game
from generator.search.budgets import Effort
from generator.site import urls
from tests.browser.player import click_here, downloaded, enter, expect_state, settle, sideways_scroll
from tests.browser.test_accessibility import AXE, VIOLATIONS
from tests.plain import random_words
from tests.search.test_pairs import every_guess, search_of
from tests.sites import visit

OFFERS = """async (texts) => {
  const boot = document.querySelector("script[data-page]").src;
  const { openingOffer } = await import(new URL("ui/typed-opening.js", boot));
  return texts.map((text) => openingOffer(text)?.[0].getAttribute("href").split("words=")[1] ?? null);
}"""


def rows(page, where="#pairs"):
    return page.locator(f"{where} tbody tr")


def cells(page, column):
    return page.locator(f"#pairs tbody tr > :nth-child({column})").all_text_contents()


def near_partners(page):
    page.evaluate("document.getElementById('partners').scrollIntoView()")
    return page.locator("#partners")


def test_the_ranking_follows_its_switches_and_back_undoes_them(page, classic):
    visit(page, classic, urls.PAIRS)
    expect(page.locator("#finding")).to_contain_text("SOARE CLINT tells the most of all 110,328,085 pairs")
    expect(rows(page).first).to_contain_text("1SOARECLINT9.6290")
    expect(page.locator("#best-pairs text.strong", has_text="TRICE SALON")).to_be_visible()
    table = list(csv.DictReader(downloaded(page, page.get_by_role("link", name="Download CSV")).splitlines()))
    listed = [row for row in table if not {row["first"], row["second"]} & classic.lists.avoided]
    assert len(listed) < len(table) == 500

    page.get_by_label("Fewest guesses").check()
    expect_state(page, urls.PAIRS, by="mean")
    expect(rows(page).first).not_to_contain_text("SOARECLINT")
    assert cells(page, 4) == sorted(f"{float(row['mean']):.4f}" for row in listed)[:15]
    page.go_back()
    page.get_by_role("button", name="Show 100 more").click()
    expect(rows(page)).to_have_count(115)
    expect(rows(page).nth(15).get_by_role("link")).to_be_focused()

    page.get_by_label("Familiar words only").check()
    expect(rows(page).first).to_contain_text("1TRICESALON9.5842")
    link = page.get_by_role("link", name="Download CSV")
    assert link.get_attribute("href") == classic.url + urls.pairs_download(True)

    visit(page, classic, urls.PAIRS + "#v=1&shown=9999&familiar=0")
    expect(rows(page)).to_have_count(len(listed))
    assert cells(page, 2) == [(row["first"] + row["second"]).upper() for row in listed]


def test_a_dot_names_its_pair_under_the_pointer_and_opens_it(page, classic):
    visit(page, classic, urls.PAIRS)
    expect(rows(page)).to_have_count(15)
    page.locator("#best-pairs circle[stroke]").first.hover(force=True)
    expect(page.locator("#best-pairs [title]")).to_have_attribute("title", "SOARE CLINT")
    click_here(page)
    expect_state(page, urls.PAIRS, words="soare,clint")


def test_a_typed_pair_is_measured_ranked_priced_and_improved(page, classic):
    visit(page, classic, urls.PAIRS)
    enter(page, "stare stare")
    expect(page.locator("#message")).to_have_text("An opening is up to three different words.")
    enter(page, "Stare, clouf")
    page.locator("#message").get_by_role("button", name="CLOUD").click()
    expect_state(page, urls.PAIRS, words="stare,cloud")
    expect(page.locator("#own-figures")).to_contain_text("8,524 guesses in all")
    expect(page.locator("#standing")).to_contain_text(re.compile(r"ranks about [\d,]+ of 110,328,085 pairs"))
    expect(page.locator("#cost h3")).to_have_text("It costs 0.25 guesses a game against adapting")
    expect(page.locator("#changes h3")).to_have_text("Changing CLOUD to COLIN helps most")
    assert "Mean guesses" in downloaded(page, page.locator("#cost").get_by_role("button", name="Save SVG"))

    rows(page, "#changes").first.get_by_role("link").click()
    expect(page.locator("#words")).to_have_value("STARE COLIN")
    expect(page.locator("#own-figures")).to_contain_text("9.4954")
    page.go_back()
    expect(page.locator("#words")).to_have_value("STARE CLOUD")


def test_one_word_gets_its_best_partners_typed_or_from_a_link(page, classic):
    visit(page, classic, urls.PAIRS)
    enter(page, "Stare")
    expect_state(page, urls.PAIRS, words="stare")
    expect(page.locator("#result h3")).to_have_text("Its best partner is COLIN")
    rows(page, "#result").first.get_by_role("link").click()
    expect(page.locator("#own-figures")).to_contain_text("9.4954")

    visit(page, classic, urls.PAIRS + "#v=1&words=stare&familiar=1")
    expect(rows(page, "#result").first).to_have_text("STARECLING9.2997")
    expect(page.locator("#result h3")).to_be_in_viewport()
    enter(page, "soare")
    page.get_by_label("Familiar words only").uncheck()
    expect(page.locator("#result h3")).to_have_text("Its best partner is CLINT")


@pytest.mark.detail
def test_a_link_opens_at_its_words_in_either_order_and_hard_mode_has_no_pairs(page, classic):
    visit(page, classic, urls.PAIRS + "#v=1&words=clint,soare&mode=hard")
    expect(page.locator("#standing")).to_contain_text("ranks 1 of 110,328,085 pairs")
    expect(page.locator("#own .notice")).to_contain_text("Hard mode has no fixed pairs")
    expect(page.locator("#own .notice")).to_be_in_viewport()
    expect(page.locator("#changes")).to_have_text("No change of one word adds bits")
    page.get_by_label("Normal").check()
    expect(page.locator(".notice:visible")).to_have_count(0)

    visit(page, classic, urls.PAIRS + "#v=1&words=stare,stare")
    expect(page.locator("#link-problem")).to_contain_text("up to three different words")
    expect(rows(page)).to_have_count(15)


@pytest.mark.detail
@pytest.mark.parametrize("name", ["classic", "as_built"])
def test_a_pair_has_one_mean_in_the_ranking_typed_in_the_download_and_from_solve(page, request, name):
    site = request.getfixturevalue(name)
    with (site.folder / urls.pairs_download(False)).open() as file:
        table = [row for row in csv.DictReader(file) if not {row["first"], row["second"]} & site.lists.avoided]
    visit(page, site, urls.PAIRS + "#v=1&shown=500")
    expect(rows(page)).to_have_count(len(table))
    assert cells(page, 4) == [f"{float(row['mean']):.4f}" for row in table]
    for at in random.Random(1).sample(range(len(table)), 2):
        words = [table[at]["first"], table[at]["second"]]
        mean = solve_opening(Game(site.lists), words, print).mean
        assert mean == pytest.approx(float(table[at]["mean"]), abs=1e-9)
        enter(page, " ".join(words))
        expect(page.locator("#own-figures")).to_contain_text(f"Mean guesses{mean:.4f}")


@pytest.mark.slow
def test_ranks_are_exact_in_the_ranking_and_close_beyond_it(page, own_site):
    site = own_site(random_words(3, 160, 4, "abcdefghijklmn"), effort=Effort.QUICK, pages=0)
    game = Game(site.lists)
    search = search_of(game)
    every = search.table(search.best(every_guess(game), 10**6)[0])
    ranks = every["bits"].rank(method="min", ascending=False)
    visit(page, site, urls.PAIRS)
    expect(page.locator("#best-pairs h2")).to_have_text("More bits tend to leave fewer words")
    expect(page.locator("#by")).to_be_hidden()
    for at in (40, 499, 900, 6000):
        enter(page, " ".join(site.lists.guesses[every[name][at]] for name in ("second", "first")))
        settle(page)
        about, rank = re.search(r"ranks (about )?([\d,]+) of", page.locator("#standing").inner_text()).groups()
        assert bool(about) == (at >= 500)
        assert int(rank.replace(",", "")) == pytest.approx(ranks[at], rel=0.15 if about else 0)
        expect(page.locator("#cost")).to_be_visible()


def test_three_words_are_ranked_among_openings_drawn_at_random(page, two_lists):
    visit(page, two_lists, urls.PAIRS + "#v=1&words=calm,flew,crib")
    expect(page.locator("#standing")).to_contain_text(re.compile("of 1,000 openings.*can follow CALM FLEW"))
    expect(page.locator("#own-figures")).to_contain_text("guesses in all")


def test_no_avoided_word_is_offered(page, two_lists):
    for path, where in [(urls.PAIRS + "#v=1&words=peel,weak&shown=500", "main"), (urls.opener("weak"), "#partners")]:
        visit(page, two_lists, path)
        if where == "#partners":
            near_partners(page)
        expect(rows(page, where).first).to_be_visible()
        settle(page)
        assert not re.search("MILE|MILK|FUZZ", page.locator(where).text_content())


def test_the_best_pairs_read_without_javascript(browser, classic, two_lists):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(classic.url + urls.PAIRS)
        best, familiar = (" ".join(own.split()) for own in page.locator("table").all_inner_texts())
        assert "1 SOARE CLINT 9.6290 3.6076" in best
        assert "1 TRICE SALON 9.5842" in familiar
        page.goto(two_lists.url + urls.PAIRS)
        assert rows(page, "#plain").count() > 20
        assert not re.search("MILE|MILK|FUZZ", page.locator("main").inner_text())


@pytest.mark.slow
def test_one_word_makes_no_pair_and_two_make_one(page, own_site):
    site = own_site(["con"])
    visit(page, site, urls.PAIRS)
    expect(page.locator("#finding")).to_have_text("There are too few words to make a pair.")
    expect(page.locator("#entry")).to_be_hidden()

    site = own_site(["con", "cat"])
    visit(page, site, urls.PAIRS)
    rows(page).get_by_role("link").click()
    expect(page.locator("#own-figures")).to_contain_text("3 guesses in all")
    expect(page.locator("#cost h3")).to_have_text("It costs next to nothing against adapting")
    assert not re.search("NaN|undefined|Infinity", page.locator("main").inner_html())


@pytest.mark.detail
def test_words_are_told_apart_where_a_comma_is_a_tile(page, own_site):
    site = own_site(["a,b.c", ",abc,", "<img>", "a#%/?", "abcab", "<b>&c"], language="symbols", pages=0)
    visit(page, site, urls.PAIRS)
    offers = {
        "a,b.c ,abc,": ["a,b.c", ",abc,"],
        " abcab, ,abc,,<img> ": ["abcab", ",abc,", "<img>"],
        "abcab,a#%/?,": ["abcab", "a#%/?"],
        **dict.fromkeys(["a,b.c", "abcab abcab", "abcab<img>", "abcab <img", "abcab <img> a,b.c ,abc,", ""]),
    }
    expected = [words and ",".join(map(urls.slug, words)) for words in offers.values()]
    assert page.evaluate(OFFERS, list(offers)) == expected
    enter(page, "<img>,a,b.c")
    expect(page.locator("#result .stacked")).to_have_text("<IMG>A,B.C", ignore_case=True)
    settle(page)
    expect(page.locator("main img")).to_have_count(0)


@pytest.mark.slow
def test_an_openers_partners_wait_to_be_seen_and_follow_the_switches(page, classic, as_built, requested):
    visit(page, classic, urls.opener("soare"))
    settle(page)
    assert not [url for url in requested if "ui/partners" in url]
    expect(near_partners(page).locator("h2")).to_have_text("Its best partner is CLINT")
    expect(rows(page, "#partners").first).to_have_text("SOARECLINT9.6290")
    expect(page.locator("#partners table")).to_have_count(2)

    for label, heading in [("Familiar words only", "Its best familiar partner is"), ("Hard", "has no fixed pairs")]:
        page.locator("#play").get_by_label(label).check()
        expect(near_partners(page).locator("h2")).to_contain_text(heading)

    visit(page, as_built, urls.opener("soare") + "#v=1&mode=normal&familiar=0")
    best = rows(near_partners(page), "table").first
    bits = best.locator("td").inner_text()
    assert bits != "9.6290"
    best.get_by_role("link").click()
    expect_state(page, as_built.url + urls.PAIRS)
    expect(page.locator("#own-figures")).to_contain_text(bits)


@pytest.mark.axe
@pytest.mark.parametrize(
    "path",
    [
        urls.PAIRS + "#v=1&words=trice,salon&mode=hard",
        urls.PAIRS + "#v=1&words=trice",
        urls.opener("soare") + "#partners",
    ],
)
def test_axe_finds_no_violation_on_a_narrow_phone_or_in_dark_on_a_desk(page, classic, path):
    page.set_viewport_size({"width": 320, "height": 640})
    visit(page, classic, path)
    expect(page.locator(".pair-table").first).to_be_visible()
    settle(page)
    assert sideways_scroll(page) == 0
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(VIOLATIONS) == []
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 1280, "height": 800})
    assert page.evaluate(VIOLATIONS) == []
