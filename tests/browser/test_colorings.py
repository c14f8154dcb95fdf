"""The charts of colorings/, against plain code."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import drawn, expect_state
from tests.plain_colorings import PlainGame, by_size, mean
from tests.sites import visit
from tests.trap_game import download


def traces(page, figure):
    return drawn(page, f"#{figure} .chart").evaluate("(chart) => chart.data")


def grid(page):
    """By greens and yellows."""
    rows = traces(page, "grid")[0]["z"]
    return {(greens, yellows): z for greens, row in enumerate(rows) for yellows, z in enumerate(row) if z is not None}


@pytest.mark.parametrize(
    ("name", "show", "among", "tile", "shade"),
    [
        ("small_article", "bits", "all", 0, "G"),
        ("small_article", "guesses", "one", 0, "G"),
        ("small_article", "guesses", "good", 2, "G"),
        ("weighted_article", "guesses", "one", 1, "B"),
        ("weighted_article", "bits", "all", 4, "Y"),
    ],
)
def test_the_grid_narrows_to_openers_and_to_a_tile(request, page, name, show, among, tile, shade):
    site = request.getfixturevalue(name)
    game, best = PlainGame(site.lists), [row["word"] for row in download(site.folder)]
    openers = {"all": best, "good": best[: -(-len(best) // 10)], "one": ["seal"]}[among]
    own = [own for own in game.positions if own.opener in openers and (not tile or own.coloring[tile - 1] == shade)]
    figure = game.needed if show == "guesses" else lambda position: position.bits
    cells = {(one.greens, one.yellows) for one in own}

    visit(page, site, f"colorings/#v=1&show={show}&among={among}&opener=seal&tile={tile}&shade={shade}")
    expected = {cell: mean([one for one in own if (one.greens, one.yellows) == cell], figure) for cell in cells}
    assert grid(page) == pytest.approx(expected, abs=1e-3)
    result = page.locator("#grid-result")
    expect(result).to_contain_text(f"tell {mean(own, lambda one: one.bits):.2f} bits on average")
    expect(result).to_contain_text(f"need {mean(own, game.needed):.2f} more guesses")
    if tile:
        expect(result).to_contain_text(f"happens in {sum(one.chance for one in own) / len(openers):.1%} of games")
    expect(page.locator("#grid-table tbody tr")).to_have_count(len(cells))


def test_the_grids_controls_are_kept_in_the_address_and_follow_the_palette(small_article, page):
    visit(page, small_article, "colorings/")
    page.get_by_label("Just one").check()
    page.locator("#opener-word").fill("book")
    page.locator("[name=tile]").select_option("2")
    page.locator("[name=shade][value=Y]").check()
    expect_state(page, "colorings/", among="one", opener="book", tile="2", shade="Y")
    page.locator("#palette").check()
    expect(page.locator("#grid-note")).to_have_text("After BOOK. Tile 2 is blue.")
    # No answer has an O anywhere but beside BOOK's own.
    expect(page.locator("#grid-result")).to_have_text("Tile 2 is blue. That happens in 0% of games.")
    page.go_back()
    expect(page.locator("#grid-note")).to_have_text("After BOOK. Tile 2 is orange.")


def test_a_link_with_a_tile_that_the_game_lacks_says_so(small_article, page):
    visit(page, small_article, "colorings/#v=1&tile=5")
    expect(page.locator("#link-problem")).to_contain_text("The chart has no option “5”.")
    assert grid(page)


def test_a_typed_opener_joins_the_chart_of_what_is_told_twice(weighted_article, page):
    game = PlainGame(weighted_article.lists)
    visit(page, weighted_article, "colorings/")
    page.locator("#tiles-word").fill("tall")
    tiles, together = game.tile_bits("tall"), game.bits("tall", game.answers)
    expect(page.locator("#tile-bits > div")).to_have_text([f"{a}{b:.2f}" for a, b in zip("TALL", tiles, strict=True)])
    expect(page.locator("#overlap-result")).to_contain_text(f"{sum(tiles):.2f} bits, and tell {together:.2f} together")
    assert [own["x"][-1] for own in traces(page, "told-twice")] == pytest.approx([together, sum(tiles) - together])


def test_the_charts_by_words_left_draw_their_tables(weighted_article, page):
    game = PlainGame(weighted_article.lists)
    visit(page, weighted_article, "colorings/")
    groups = by_size([own for own in game.positions if own.words != (own.opener,)])
    line = traces(page, "by-words-left")[-1]
    assert line["x"] == pytest.approx([mean(own, lambda one: one.size) for *_, own in groups], abs=1e-4)
    assert line["y"] == pytest.approx([mean(own, game.needed) for *_, own in groups], abs=0.005)
    for section, figure in [("probes", "probe-savings"), ("trust", "bits-cost")]:
        column = page.locator(f"#{section} tbody td:nth-child(2)").all_text_contents()
        assert traces(page, figure)[0]["x"] == pytest.approx(list(map(float, column)), abs=0.0005)


def test_a_hard_position_opens_in_solve(classic, page):
    visit(page, classic, "colorings/")
    count = page.locator(".examples .words").last.locator("li").count()
    page.locator(".examples a").last.click()
    expect(page.get_by_role("heading", name=f"{count} words left")).to_be_visible()
