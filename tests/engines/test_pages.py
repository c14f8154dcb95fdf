"""The main job of each page, in WebKit and Firefox. tests/browser/ has the details, in Chromium."""

import pytest

from tests.engines.driver import ENTER, until
from tests.engines.pictures import BLUE_SERIES, ORANGE_SERIES, SHADES, cut, having, picture, shade_of, shape_on
from tests.engines.waits import load_sections, settle

pytestmark = pytest.mark.engines

SEE_THROUGH_BLUE = (0x7E, 0xA2, 0xC1)
BOXES = "[...document.querySelectorAll(given[0])].map((found) => found.getBoundingClientRect().toJSON())"


def look_at(engine, selector):
    engine.find(selector)
    return picture(engine.screenshot()), engine.evaluate(BOXES, selector)


def expect_text(engine, selector, text):
    engine.wait("document.querySelector(given[0])?.textContent.includes(given[1])", selector, text)


def expect_tiles(engine, row, coloring):
    image, boxes = look_at(engine, f"{row} > .tile")
    assert "".join(shade_of(image, box) for box in boxes) == coloring
    assert all(shape_on(image, box) is not None for box in boxes)


def expect_drawn(engine, selector, color):
    def has_color():
        image, [box, *_] = look_at(engine, selector)
        # Captions that arrive with a chart can push it out of view, and the next look brings it back.
        is_in_view = box["top"] >= 0 and box["bottom"] <= len(image)
        return is_in_view and having(cut(image, box), color).sum() > 50

    until(has_color, f"{selector} to be drawn")


def expect_advice(engine, word):
    expect_text(engine, ".advice-card span.tiles", word)
    settle(engine)
    image, boxes = look_at(engine, ".advice-card span.tiles > .tile")
    assert [shape_on(image, box) is not None for box in boxes] == [True] * len(word)


def tap(engine, row, coloring):
    for place, shade in enumerate(coloring, 1):
        for _ in range("BYG".index(shade)):
            engine.click(f"{row} > :nth-child({place})")


@pytest.fixture(autouse=True)
def fits_the_phone(engine):
    yield
    assert engine.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_home_looks_a_coloring_up_and_ranks_the_openers(engine, classic):
    engine.visit(classic.url)
    engine.type("#opener", "tarse")
    tap(engine, "#picker", "BGBBY")
    expect_advice(engine, "LYNCH")
    expect_tiles(engine, "#picker", "BGBBY")
    expect_text(engine, "#ranking-table tbody tr", "TARSE")
    expect_drawn(engine, "#scatter", SEE_THROUGH_BLUE)


def test_an_opener_answers_a_row_of_its_table(engine, classic):
    engine.visit(classic.url + "opener/tarse/")
    load_sections(engine)
    engine.click("#colorings + p button")
    engine.click("#BGBBY a")
    expect_advice(engine, "LYNCH")
    expect_tiles(engine, "#picker", "BGBBY")
    expect_drawn(engine, "#lengths", BLUE_SERIES)


def test_an_opener_with_weights_advises_what_its_table_says(engine, as_built):
    engine.visit(as_built.url + "opener/crane/#BBBBB")
    word = engine.evaluate("document.querySelector('#BBBBB').cells[4].textContent.split(' ')[0]")
    expect_advice(engine, word)
    assert engine.evaluate("document.querySelector('[data-advice=word]').innerText") == word
    expect_drawn(engine, "#lengths", BLUE_SERIES)


def test_solve_searches_in_its_worker(engine, classic):
    engine.visit(classic.url + "solve/")
    for turn, (word, coloring) in enumerate([("slate", "BBGBB"), ("corny", "BYBGB")], 1):
        engine.type("#entry input", word + ENTER)
        tap(engine, f"#rows li:nth-child({turn}) .picker", coloring)
    expect_advice(engine, "PIANO")
    expect_tiles(engine, "#rows li:nth-child(2) .picker", "BYBGB")
    expect_drawn(engine, "#keyboard", SHADES["G"])


def test_review_measures_a_game(engine, classic):
    engine.visit(classic.url + "review/")
    engine.type("[name=guesses]", "slate corny piano" + ENTER)
    expect_text(engine, "#sum", "saved by luck = 3.")
    expect_text(engine, "#history", "1 won of 1 game")
    if engine.evaluate("navigator.vendor").startswith("Apple"):
        expect_text(engine, "#risk", "Safari deletes these games")
    expect_tiles(engine, "#played > :nth-child(3)", "BYBGB")
    expect_drawn(engine, "#bits svg", SHADES["G"])
    expect_drawn(engine, "#chopped svg", SHADES["G"])


def test_compare_gives_a_verdict_and_a_chart(engine, classic):
    engine.visit(classic.url + "compare/#v=1&openers=soare")
    engine.type("#opener", "salet" + ENTER)
    expect_text(engine, "#judgement", "SALET is the better")
    expect_drawn(engine, "#words-left .chart", ORANGE_SERIES)


def test_learn_colors_a_guess_and_draws_its_charts(engine, classic):
    engine.visit(classic.url + "learn/#v=1&guess=eerie&answer=these")
    expect_tiles(engine, "#coloring-tiles .tiles", "YBBBG")
    expect_drawn(engine, "#curve", ORANGE_SERIES)
    expect_drawn(engine, "#buckets .chart", BLUE_SERIES)


def test_colorings_draws_its_charts_and_narrows_its_grid(engine, classic):
    engine.visit(classic.url + "colorings/#v=1&among=one&opener=slate&tile=5&shade=Y")
    expect_text(engine, "#grid-note", "After SLATE. Tile 5 is yellow.")
    expect_drawn(engine, "#by-words-left .chart", ORANGE_SERIES)
    expect_drawn(engine, "#probe-savings .chart", BLUE_SERIES)


def test_answers_draws_the_hardest_and_places_a_typed_word(engine, classic):
    engine.visit(classic.url + "answers/#v=1&at=hardest")
    engine.wait("scrollY > 0")
    expect_drawn(engine, ".dot-plot", BLUE_SERIES)
    engine.type("#word-word", "watch")
    expect_text(engine, "#spread h2", "WATCH is harder")
    expect_drawn(engine, "#spread svg", ORANGE_SERIES)


def test_a_mistyped_address_is_rescued(engine, classic):
    engine.visit(classic.url + "opener/crnae/")
    engine.click("main a[href$='opener/crane/']")
    expect_text(engine, "h1", "CRANE")


def test_the_data_page_lists_its_files_and_fits_a_phone(engine, classic):
    engine.visit(classic.url + "data/")
    expect_text(engine, "main", "follow-ups.parquet")
    assert engine.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_several_boards_give_a_hint_and_then_the_word(engine, classic):
    engine.visit(classic.url + "solve/#v=1&hints=1&boards=2&rows=slate.BBBYG.BBGBB,chirp.BBBGB.BBYBY")
    engine.click(".advice-card button")
    expect_text(engine, ".advice-card", "Tile 1 is P.")
    engine.click("#hints")
    expect_advice(engine, "PIANO")
