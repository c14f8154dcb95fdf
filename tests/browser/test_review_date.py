"""review/ on the list `current`: it uses only the past answers from before its puzzle."""

import random
from datetime import datetime

import pytest
from playwright.sync_api import expect

from generator.atlas.review import review
from generator.game.game import Game
from generator.site.data.files import history_data
from generator.words.current import current_list, unused_kinds
from generator.words.history import FIRST_PUZZLE, History, puzzle_date, snapshot
from tests.browser.player import expect_state
from tests.sites import visit

GRID = "Wordle {} 2/6\n\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩"
EACH_CASE = """async ([model, cases]) => {
  const boot = document.querySelector("script[data-page]").src;
  const { before, currentList } = await import(new URL("engine/current-list.js", boot));
  return cases.map((own) => {
    const { words, weights, through } = currentList(before(model, own));
    return `${through} ${words.join(" ")} ${weights.filter(Boolean).join(" ")}`;
  });
}"""


def test_the_browser_makes_the_same_list(page, as_built):
    chance, lists = random.Random(1), as_built.lists
    pool = [*lists.guesses[:300], *chance.sample(lists.guesses, 200)]
    dated = tuple((puzzle_date(day), chance.choice(pool)) for day in sorted(chance.sample(range(2000), 500)))
    history = History(dated, dict.fromkeys(chance.sample(pool, 50))).with_snapshot()
    days = [0, 30, 1563, 1564, 1700, 9999]
    expected = [current_list(lists, history.before(puzzle_date(day))) for day in days]
    visit(page, as_built, "404.html")
    for found, listed in zip(page.evaluate(EACH_CASE, [history_data(lists, history), days]), expected, strict=True):
        through = (listed.through - FIRST_PUZZLE).days if listed.through else -1
        assert tuple(map(int, found.split())) == (through, *map(lists.index.get, listed.words), *listed.weights)


@pytest.mark.detail
@pytest.mark.parametrize(
    ("puzzle", "assumed"),
    [(0, "so this review uses none"), (1700, "past answers to 29 September 2025"), (None, "With no date")],
)
def test_the_page_agrees_with_the_command(page, as_built, puzzle, assumed):
    day = None if puzzle is None else puzzle_date(puzzle)
    visit(page, as_built, f"review/#v=1&rows=slate.BBYBB,cigar.GGGGG&date={day or ''}")
    expect(page.locator("#assumed")).to_contain_text(assumed)
    rows = review(Game(as_built.lists), ["slate", "cigar"], "cigar", day=day).rows
    expect(page.locator(".tile-figures")).to_contain_text([f"{row.bits:.3f} bits gained" for row in rows])


def test_a_word_that_joined_the_list_later_was_not_on_it_that_day(page, as_built):
    late = min(snapshot().undated.keys() - unused_kinds(as_built.lists).keys())
    visit(page, as_built, f"review/#v=1&rows={late}.GGGGG&date=2021-06-19")
    expect(page.get_by_text("The answer is not on the chosen list")).to_be_visible()
    lists = as_built.lists
    assert review(Game(lists), [late], late).answers.name == "current"
    assert review(Game(lists), [late], late, day=FIRST_PUZZLE).answers.name == "all"


def test_the_share_text_gives_the_date_and_both_links_keep_it(page, as_built):
    visit(page, as_built, "review/#v=1")
    date = page.get_by_label("date")
    page.locator("[name=guesses]").fill("slate cigar")
    page.locator("[name=grid]").fill(GRID.format("1,700"))
    expect(date).to_have_value("2026-02-13")
    page.get_by_role("button", name="Review").click()
    hidden = page.locator(".share-link").input_value()
    expect_state(page, "review/", date="2026-02-13")
    visit(page, as_built, hidden.removeprefix(as_built.url))
    expect(page.locator("#assumed")).to_contain_text("13 February 2026")
    page.get_by_role("button", name="Show the words").click()
    expect(date).to_have_value("2026-02-13")
    page.locator("[name=guesses]").fill("crane")
    expect(date).to_have_value("")


def test_a_link_with_no_real_date_is_refused(page, as_built):
    visit(page, as_built, "review/#v=1&rows=cigar.GGGGG&date=2026-02-30")
    expect(page.locator("#link-problem")).to_contain_text("Its date is not that of a puzzle")


def test_without_the_past_answers_an_old_puzzle_is_not_reviewed_with_hindsight(page, as_built):
    page.route("**/history.json", lambda route: route.fulfill(body="cut short"))
    visit(page, as_built, "review/#v=1&rows=slate.BBYBB,cigar.GGGGG&date=2021-06-19")
    expect(page.locator("#message")).to_contain_text("The past answers did not load")


def test_a_past_answer_is_offered_its_date(page, as_built):
    history = History(((puzzle_date(1600), "cigar"),)).with_snapshot()
    page.route("**/history.json", lambda route: route.fulfill(json=history_data(as_built.lists, history)))
    visit(page, as_built, "review/#v=1&rows=slate.BBYBB,cigar.GGGGG")
    expect(page.locator("#past-puzzle")).to_contain_text("CIGAR has been the answer before")
    page.locator("#past-puzzle").get_by_role("button", name="5 November 2025").click()
    expect_state(page, "review/", date="2025-11-05")
    expect(page.locator("#assumed")).to_contain_text("This is the puzzle of 5 November 2025")


@pytest.mark.own_tab
def test_a_date_in_the_future_is_refused_but_a_friend_may_be_a_day_ahead(page, as_built):
    page.clock.set_fixed_time(datetime(2026, 2, 13, 8))
    message, date = page.locator("#message"), page.locator("[name=date]")
    visit(page, as_built, "review/#v=1&rows=cigar.GGGGG&date=2026-02-15")
    expect(page.locator("#link-problem")).to_contain_text("Its date is in the future")
    visit(page, as_built, "review/#v=1&rows=cigar.GGGGG&date=2026-02-14")
    date.press("Enter")
    expect(page.locator("#assumed")).to_contain_text("14 February 2026")

    visit(page, as_built, "review/")
    page.locator("[name=guesses]").fill("slate cigar")
    date.fill("2026-02-14")
    date.press("Enter")
    expect(message).to_contain_text("14 February 2026 is in the future")
    page.locator("[name=grid]").fill(GRID.format("1,702"))
    date.press("Enter")
    expect(message).to_contain_text("Puzzle 1,702 is in the future")
    page.locator("[name=grid]").fill(GRID.format("1,701"))
    date.press("Enter")
    expect_state(page, "review/", date="2026-02-14")


def test_a_link_with_a_grid_keeps_its_date_when_the_answer_is_added(page, as_built):
    visit(page, as_built, "review/#v=1&rows=slate.BBYBB&date=2026-01-05")
    page.locator("[name=answer]").fill("cigar")
    page.keyboard.press("Enter")
    expect_state(page, "review/", answer="cigar", date="2026-01-05")
