"""compare/: openers side by side. test_compare_verdict.py checks what it claims."""

import csv
from collections import Counter

import pytest
from playwright.sync_api import expect

from generator.game.coloring import color
from generator.search.budgets import Effort
from tests.browser.player import drawn, enter, expect_state, sideways_scroll
from tests.plain import random_words
from tests.sites import visit

CELL_BOXES = """(rows) => rows.map((row) => [...row.cells].slice(1).map((cell) => {
  const { top, right } = cell.getBoundingClientRect();
  return [top, right, cell.scrollWidth <= cell.clientWidth];
}))"""


def cells(page, row):
    return page.locator("tr", has_text=row).locator("td")


def test_the_charts_show_the_chances_of_few_words_left_and_the_builds_game_lengths(page, classic):
    visit(page, classic, "compare/#v=1&openers=soare,salet&mode=hard")
    curves = drawn(page, "#words-left .chart").evaluate("chart => chart.data.map(({x, y}) => [x, y])")
    for at, word in enumerate(["soare", "salet"]):
        sizes = Counter(color(word, answer) for answer in classic.lists.answers.words).values()
        counts, chances = curves[at]
        assert set(sizes) <= set(counts)
        assert chances == pytest.approx([sum(size for size in sizes if size <= n) / 23.09 for n in counts])
        few = sum(size for size in sizes if size <= 20) / 2309
        expect(cells(page, "At most 20 words left").nth(at)).to_have_text(f"{few:.1%}")

    with (classic.folder / "downloads/game-lengths.csv").open() as file:
        won = {row["word"]: list(map(int, list(row.values())[11:])) for row in csv.DictReader(file)}
    bands = drawn(page, "#games .chart").evaluate("chart => chart.data.map(({name, x}) => [name, x])")
    assert [name for name, _ in bands] == ["≤2", "3", "4", "≥5"]
    for (_, shares), lengths in zip(bands, [slice(2), slice(2, 3), slice(3, 4), slice(4, None)], strict=True):
        assert shares == pytest.approx([sum(won[word][lengths]) / 23.09 for word in ("salet", "soare")])
    expect(cells(page, "Won in 4 guesses")).to_have_text([f"{won[word][3] / 2309:.1%}" for word in ("soare", "salet")])


def test_an_opener_without_follow_ups_is_compared_by_bits(page, classic):
    visit(page, classic, "compare/#v=1&openers=arise,salet")
    expect(page.locator("#judgement")).to_contain_text("By bits. Mean guesses are not known for these.")
    expect(cells(page, "Guesses to win with the best play").first).to_have_text("–")
    expect(page.locator("#words-left")).to_be_visible()
    expect(page.locator("#games")).to_be_hidden()


def test_with_weights_the_chances_follow_them(page, as_built):
    listed = as_built.lists.answers
    visit(page, as_built, "compare/#v=1&openers=tarse,salet")
    expect(page.locator("#judgement")).to_contain_text("By mean guesses.")
    colorings = [color("tarse", word) for word in listed.words]
    sizes = Counter(colorings)
    few = sum(weight for own, weight in zip(colorings, listed.weights, strict=True) if sizes[own] <= 20)
    expect(cells(page, "At most 20 words left").first).to_have_text(f"{few / sum(listed.weights):.1%}")
    expect(page.locator("#figures table")).to_be_visible()
    assert "proven" not in page.inner_text("main")


def test_the_title_is_of_the_widest_gap_in_usual_games(page, classic):
    visit(page, classic, "compare/#v=1&openers=crane,adieu")
    sizes = [Counter(color(word, answer) for answer in classic.lists.answers.words) for word in ("crane", "adieu")]
    chances = {
        most: sorted(sum(size for size in own.values() if size <= most) / 2309 for own in sizes)
        for most in (1, 2, 5, 10, 20, 50, 100, 200)
    }
    _, most = max((high - low, most) for most, (low, high) in chances.items() if high < 0.9)
    expect(page.locator("#words-left h2")).to_contain_text(f"at most {most} words in {chances[most][1]:.1%}")


@pytest.mark.detail
def test_the_verdict_and_the_charts_do_not_wait_for_the_rankings(page, classic):
    held = []
    page.route("**/rankings.json", lambda route: held.append(route))
    with page.expect_request("**/rankings.json"):
        visit(page, classic, "compare/#v=1&openers=soare,salet")
    expect(page.locator("#judgement h2")).to_have_text("SALET is the better")
    expect(page.locator("#judgement li b").first).to_have_text(f"{7897 / 2309:.2f}")
    drawn(page, "#games .chart")
    expect(page.locator("#figures")).to_contain_text("Loading the rankings")
    held[0].continue_()
    expect(cells(page, "Guesses to win with the best play").last).to_contain_text("rank")


@pytest.mark.parametrize("name", ["classic", "as_built"])
def test_the_table_has_the_decimals_that_tell_its_figures_apart(page, request, name):
    visit(page, request.getfixturevalue(name), "compare/#v=1&openers=tarse,salet,slate")
    means = cells(page, "Guesses to win with the best play").locator("> :first-child")
    expect(means).to_have_count(3)
    assert sorted(means.all_inner_texts()) == sorted(page.locator("#judgement li b").all_inner_texts())
    for row in page.locator("#figures tbody tr").all():
        best, others = (set(row.locator(f"td > {tag}").all_inner_texts()) for tag in ("strong", "span"))
        assert not best & others
    expect(cells(page, "Worst case")).to_have_count(3 if name == "classic" else 0)


@pytest.mark.detail
def test_six_openers_get_a_panel_each_on_one_scale_and_a_seventh_is_refused(page, classic):
    visit(page, classic, "compare/#v=1&openers=tarse,salet,slate,crane,adieu,rigor")
    chart = drawn(page, "#words-left .chart")
    expect(chart.locator(".cartesianlayer .subplot")).to_have_count(6)
    ranges = "({layout}) => ['', 6].map((n) => ['x', 'y'].map((axis) => layout[`${axis}axis${n}`].range))"
    first, last = chart.evaluate(ranges)
    assert first == last
    enter(page, "least")
    expect(page.locator("#message")).to_contain_text("6 is the most")
    assert sideways_scroll(page) == 0

    page.get_by_label("Overlaid").check()
    expect(page.get_by_label("Overlaid")).to_be_focused()
    page.get_by_role("button", name="Remove SALET").click()
    expect_state(page, "compare/", view="overlaid")
    names = drawn(page, "#words-left .chart").locator(".legendtext")
    expect(names).to_have_text(["TARSE", "SLATE", "CRANE", "ADIEU", "RIGOR"])


@pytest.mark.detail
def test_three_openers_fit_side_by_side_on_the_narrowest_phone(page, classic, own_site):
    page.set_viewport_size({"width": 320, "height": 640})
    long_words = random_words(1, 12, 10, "mwod")
    own = own_site(long_words, effort=Effort.QUICK, pages=0)
    for site, openers in [(classic, ["tarse", "adieu", "rigor"]), (own, long_words[:3])]:
        visit(page, site, f"compare/#v=1&openers={','.join(openers)}")
        expect(page.locator("#figures table")).to_be_visible()
        for boxes in page.locator("#figures tr").evaluate_all(CELL_BOXES):
            assert len(boxes) == 3 and len({top for top, _, _ in boxes}) == 1
            assert all(right <= 320 and fits for _, right, fits in boxes)
        assert sideways_scroll(page) == 0


def test_a_broken_link_falls_back_on_the_example(page, classic):
    visit(page, classic, "compare/#v=1&openers=slate,zzzzz")
    expect(page.get_by_role("alert")).to_contain_text("“zzzzz” is not an allowed word")
    expect(page.locator("#judgement")).to_contain_text("TARSE is the better")


def test_several_openers_are_added_at_once_and_a_slip_among_them_is_mended(page, two_lists):
    visit(page, two_lists, "compare/#v=1&openers=")
    offer = page.get_by_role("link", name="BAKE CRIB")
    page.fill("#opener", "bake, crib")
    expect(offer).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#chosen bdi")).to_have_text(["BAKE", "CRIB"])
    assert "pairs/#v=1&words=bake,crib" in offer.get_attribute("href")
    enter(page, "role wram bake")
    page.locator("#message").get_by_role("button", name="WARM").click()
    expect(page.locator("#chosen bdi")).to_have_text(["BAKE", "CRIB", "ROLE", "WARM"])


RANKS = """async () => {
  const boot = document.querySelector("script[data-page]").src;
  const rankings = await (await import(new URL("ui/ranking-data.js", boot))).loadRankings();
  const values = rankings.columns.largest;
  return [values, values.map((_, word) => rankings.rank(rankings.metric("largest"), word))];
}"""


def test_a_rank_is_one_more_than_the_openers_that_are_better(page, two_lists):
    visit(page, two_lists, "solve/")
    values, ranks = page.evaluate(RANKS)
    assert ranks == [1 + sum(other < own for other in values) for own in values] and 1 < len(set(ranks)) < len(ranks)
