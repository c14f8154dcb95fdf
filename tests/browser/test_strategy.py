"""The whole strategy on an opener's page, replayed by the plain rules."""

import csv
import io
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from generator.numerals import fixed
from generator.search.budgets import Effort
from generator.site import urls
from generator.site.build import BuildOptions, build_site
from generator.site.serve import serving
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.browser.player import downloaded, expect_state, sideways_scroll
from tests.browser.test_accessibility import AXE, VIOLATIONS
from tests.browser.test_saving import lines_of, saved
from tests.plain import random_words
from tests.sites import Built, visit

DIFFERS = "The figures above give"


def explore(page, site, opener, state=""):
    visit(page, site, f"{urls.opener(opener)}#v=1&at=strategy{state}")
    expect(page.locator(".icicle svg")).to_be_visible(timeout=120_000)


def rows_of(page, button):
    return list(csv.DictReader(io.StringIO(downloaded(page, page.get_by_role("button", name=button)).lstrip("\ufeff"))))


def replayed(page, site, name, mode):
    """The downloaded games, once they have been checked against the rules and against the section's own figures."""
    listed = next(own for own in site.lists.answer_lists if own.name == name)
    games = {}
    for row in rows_of(page, "Download the strategy"):
        turns = range(1, int(row["guesses"]) + 1)
        game = games[row["answer"].lstrip("'")] = [row[f"guess_{turn}"].lstrip("'") for turn in turns]
        assert [row[f"coloring_{turn}"] for turn in turns] == [plain.color(guess, game[-1]) for guess in game]
        assert (row["list"], row["mode"]) == (name, mode)
    assert all(game[-1] == answer for answer, game in games.items())
    plain.check_strategy(list(games.values()), listed.words, mode == "hard")

    left = Counter(
        tuple(game[:turn]) + clues(game, turn)
        for game in games.values()
        for turn in range(len(game))
        if game[-1] not in site.lists.avoided
    )
    for game in games.values():
        for turn, guess in enumerate(game[1:], 1):
            assert guess not in site.lists.avoided or not left[tuple(game[:turn]) + clues(game, turn)]

    weights = listed.weights or [1] * len(games)
    mean = sum(len(games[word]) * weight for word, weight in zip(listed.words, weights, strict=True)) / sum(weights)
    worst = max(map(len, games.values()))
    expect(page.locator("#strategy-status")).to_contain_text(
        f"{fixed(mean, 4)} guesses on average and {worst} at worst"
    )
    counts = sorted(Counter(map(len, games.values())).items())
    expect(page.locator(".won b")).to_have_text([fixed(count, 0) for _, count in counts])
    return games, mean


def clues(game, turns):
    return tuple(plain.color(guess, game[-1]) for guess in game[:turns])


def assert_agrees_with_the_page(page, games, mean, mode):
    suffix, status = "_hard" if mode == "hard" else "", page.inner_text("#strategy-status")
    table = [row for row in rows_of(page, "Download CSV") if row[f"mean{suffix}"]]
    stated = 1 + sum(float(row["chance"]) * float(row[f"mean{suffix}"]) for row in table)
    if fixed(stated, 4) == fixed(mean, 4):
        assert DIFFERS not in status
    else:
        assert re.search(f"{DIFFERS} {fixed(stated, 4)}. They differ because", status)
    cells = page.eval_on_selector_all(
        "#colorings tbody tr",
        "(rows, at) => rows.map((row) => [row.id, row.cells[at].textContent])",
        5 if suffix else 4,
    )
    seconds = {plain.color(game[0], game[-1]): game[1].upper() for game in games.values() if len(game) > 1}
    assert seconds == {coloring: text.split()[0] for coloring, text in cells if coloring.strip("G")}
    return stated


@pytest.mark.quick_cases(0)
@pytest.mark.parametrize(("name", "mode"), [("classic", "normal"), ("current", "hard")])
def test_a_leaders_games_are_legal_and_agree_with_its_page(classic, as_built, page, name, mode):
    site = classic if name == "classic" else as_built
    explore(page, site, "tarse", f"&mode={mode}")
    games, mean = replayed(page, site, name, mode)
    assert abs(mean - assert_agrees_with_the_page(page, games, mean, mode)) < 0.01


@pytest.mark.slow
@pytest.mark.parametrize("is_weighted", [False, True])
def test_a_keepers_games_total_what_the_page_says_in_both_modes(page, tmp_path, is_weighted):
    words = random_words(5, 260, 4, "abcdef=+")
    (tmp_path / "answers.txt").write_text("\n".join(words[::2]))
    (tmp_path / "guesses.txt").write_text("\n".join(words))
    (tmp_path / "weights.txt").write_text("".join(f"{word} {1 + at % 7}\n" for at, word in enumerate(words[::2])))
    files = {name: str(tmp_path / f"{name}.txt") for name in ["answers", "guesses", *["weights"] * is_weighted]}
    lists = load_word_lists(WordOptions(**files))
    build_site(lists, BuildOptions(tmp_path / "site"), print)
    with serving(tmp_path / "site") as url:
        site = Built(url, tmp_path / "site", lists)
        opener = min((word for word in words if word.isalpha()), key=lambda word: plain.bits(word, words))
        explore(page, site, opener)
        for mode in ("normal", "hard"):
            page.evaluate(f"location.hash = '#v=1&at=strategy&mode={mode}'")
            expect(page.locator("#strategy-status")).to_contain_text(f"In {mode} mode it takes")
            games, mean = replayed(page, site, lists.answers.name, mode)
            assert assert_agrees_with_the_page(page, games, mean, mode) == pytest.approx(mean)
        assert all(not row["answer"].startswith(("=", "+")) for row in rows_of(page, "Download the strategy"))


@pytest.mark.detail
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("words", [random_words(3, 100, 3, "אבגדהוזח"), ["77"]], ids=["right to left", "one word"])
def test_a_site_without_the_search_plays_by_bits_and_says_so(own_site, page, words):
    site = own_site(words, effort=Effort.QUICK)
    explore(page, site, words[0], "&mode=hard")
    replayed(page, site, site.lists.answers.name, "hard")
    expect(page.locator("#strategy-status")).to_contain_text("the one with the most bits")


@pytest.mark.detail
def test_nothing_is_loaded_until_the_section_is_in_view(classic, page, requested):
    visit(page, classic, "opener/tarse/#BBBBB")
    expect(page.locator(".advice-card .tiles").first).to_be_visible()
    assert not [url for url in requested if "/strategy/" in url and "section.js" not in url]
    page.locator("#strategy").scroll_into_view_if_needed()
    expect(page.locator(".icicle svg")).to_be_visible()
    assert [url for url in requested if "/strategy/" in url and "section.js" not in url]


@pytest.mark.slow
def test_a_thumb_reaches_the_rarest_coloring_and_back_returns(classic, page):
    page.set_viewport_size({"width": 320, "height": 700})
    explore(page, classic, "tarse")
    bands, title = page.locator(".icicle .band"), page.locator("#strategy-tree h3")
    for _ in range(4):
        assert min(band.bounding_box()["height"] for band in bands.all()) >= 43.5
        if "branch=" not in page.evaluate("location.hash"):
            bands.last.click()
    expect(title).to_contain_text("The game of 1 word")
    page.go_back()
    expect(page.locator(".trail")).to_contain_text(re.compile(r"Colorings \d+ to 147 of 147"))
    page.get_by_role("button", name="All games").click()
    bands.first.click()
    expect_state(page, "opener/tarse/", branch="BBBBB")
    expect(title).to_contain_text("The games of 226 words")
    assert sideways_scroll(page) <= 0


@pytest.mark.slow
def test_the_outline_is_worked_by_keys(classic, page):
    explore(page, classic, "tarse")
    page.locator(".outline button").first.focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    focused = page.locator(".outline :focus")
    expect(focused).to_have_attribute("aria-expanded", "true")
    path = focused.get_attribute("data-path")
    assert path.startswith("BBBBB,")
    expect_state(page, "opener/tarse/", branch=path)
    for key in ("ArrowLeft", "ArrowLeft", "ArrowLeft", "End", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".outline [data-path]")).to_have_count(36)
    expect(page.locator(".outline [data-path]").nth(6)).to_be_focused()


@pytest.mark.slow
def test_answers_are_listed_by_length_and_traced_and_a_link_keeps_both(classic, page):
    explore(page, classic, "tarse")
    games, _ = replayed(page, classic, "classic", "normal")
    slow = [game for answer, game in games.items() if len(game) == 5 and answer not in classic.lists.avoided]
    page.get_by_role("button", name="in 5 guesses").click()
    page.locator("#won-paths").get_by_role("button", name="more").click()
    expect(page.locator("#won-paths li > span")).to_have_text([", ".join(game).upper() for game in slow])
    page.fill("#trace-word", "joker")
    visit(page, classic, "opener/tarse/" + page.evaluate("location.hash"))
    expect(page.locator("#trace-rows .tiles")).to_have_text([guess.upper() for guess in games["joker"]])
    expect(page.locator(".won [aria-pressed=true]")).to_contain_text("in 5 guesses")
    page.locator("#won-paths button").first.click()
    expect(page.locator("#trace-message")).to_have_text(f"{slow[0][-1].upper()} takes 5 guesses.")
    page.fill("#trace-word", "aahed")
    expect(page.locator("#trace-message")).to_contain_text("AAHED is not on this answer list")
    page.fill("#trace-word", "jokex")
    expect(page.locator("#trace-message")).to_contain_text("is not an allowed word")


@pytest.mark.detail
def test_a_link_of_another_strategy_opens_as_far_as_it_fits_and_a_broken_one_says_why(classic, page):
    explore(page, classic, "tarse", "&branch=BBBBB,GGGGY&zoom=900-901&won=40")
    expect(page.locator("#strategy-tree h3")).to_contain_text("The games of 226 words")
    for state in ("branch=BXB", "zoom=BXB", "won=BXB", "trace=BXB"):
        page.evaluate(f"location.hash = '#v=1&{state}'")
        expect(page.locator("#link-problem")).to_contain_text("BXB")
        expect(page.locator("#strategy-tree h3")).to_contain_text("The games of 2,309 words")


def test_the_picture_is_saved_with_its_title_and_a_link_opens_at_it(two_lists, page):
    visit(page, two_lists, "opener/crib/#v=1&branch=BBBB&at=strategy-tree")
    expect(page.locator(".icicle svg")).to_be_in_viewport()
    _, svg = saved(page, page.locator("#strategy-tree"), "SVG")
    assert lines_of(svg)[0] == page.text_content("#strategy-tree h3")
    assert b"rgb(116, 196, 122)" in svg


@pytest.mark.axe
def test_axe_finds_no_violation_with_every_part_open(classic, page):
    explore(page, classic, "tarse", "&branch=BBBBB&zoom=2-9&won=5&trace=cloud")
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(VIOLATIONS.replace("axe.run(", "axe.run('#strategy', ")) == []
