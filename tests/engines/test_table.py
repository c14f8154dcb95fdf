"""An opener's table has no text or element for its tiles, so only its pixels can say whether it is right."""

import pytest

from generator.site import urls
from tests.engines.driver import until
from tests.engines.pictures import letter_on, picture, shade_of, shape_on
from tests.engines.waits import load_sections
from tests.plain import random_words

pytestmark = [
    pytest.mark.engines,
    pytest.mark.parametrize("engine", ["webkit", "firefox", "chromium"], indirect=True),
]

LISTS = {
    "two tiles": (["ox", "xo", "on", "no"], {}),
    "ten tiles": (["mwodxtkmwo", *random_words(1, 12, 10, "mwodxtk")], {}),
    "right to left, and joined": (["كتاب", "مطار", "سلام", "طعام"], {}),
    "markup": (['<&"%#', "#%<&\\", '\\"&<%'], {"language": "symbols"}),
}
# Tiles of plain text, to learn how this browser draws each letter.
SAMPLES = """[...given[0]].map((letter, at) => {
  const tile = document.body.appendChild(document.createElement("div")), side = given[1];
  tile.textContent = letter;
  tile.style = `position: fixed; z-index: 9999; top: 0; left: ${at * Math.ceil(side)}px; width: ${side}px;
    color: black; background: white; text-align: center; font: 700 ${side * 0.56}px / ${side}px system-ui`;
  return tile.getBoundingClientRect().toJSON();
})"""
IS_BUSY = "!!document.querySelector('main .busy')"
ROWS = """[...document.querySelectorAll("#colorings tbody th")].slice(0, 5).map((cell) => {
  const { x, y, height } = cell.getBoundingClientRect(), drawn = getComputedStyle(cell, "::before");
  const side = parseFloat(drawn.height), step = (parseFloat(drawn.width) - side) / (given[0] - 1);
  const tile = (_, spot) => ({ x: x + spot * step, y: y + (height - 1 - side) / 2, width: side, height: side });
  return [cell.parentElement.id, Array.from({ length: given[0] }, tile)];
})"""


def rows_at_rest(engine, length):
    """A chart above the table may still be drawn as it comes into view."""
    engine.find("#colorings tbody tr")
    rows = engine.evaluate(ROWS, length)
    engine.screenshot()
    is_busy = engine.evaluate(IS_BUSY)
    return not is_busy and rows == engine.evaluate(ROWS, length) and rows


def expect_table(engine, word, right_to_left=False):
    load_sections(engine)
    rows = until(lambda: rows_at_rest(engine, len(word)), "the table to come to rest")
    samples = engine.evaluate(SAMPLES, word, rows[0][1][0]["width"])
    image = picture(engine.screenshot())
    shapes = {letter: shape_on(image, box) for letter, box in zip(word, samples, strict=True)}
    for coloring, boxes in rows:
        tiles = boxes[::-1] if right_to_left else boxes
        assert "".join(shade_of(image, tile) for tile in tiles) == coloring
        assert "".join(letter_on(image, tile, shapes) for tile in tiles) == word


def test_each_tile_has_its_letter_and_its_color(engine, classic):
    engine.visit(classic.url + "opener/slate/")
    expect_table(engine, "SLATE")


@pytest.fixture(scope="module", params=LISTS)
def other_site(request, own_site):
    words, options = LISTS[request.param]
    return own_site(words, **options), words[0]


@pytest.mark.quick_cases(0, 4, -1)
def test_so_it_has_in_other_lengths_and_scripts(engine, other_site):
    site, opener = other_site
    engine.resize(1280, 1400)
    engine.visit(site.url + urls.opener(opener))
    engine.evaluate("document.documentElement.style.fontSize = '200%'")
    expect_table(engine, site.lists.show(opener), site.lists.right_to_left)
