"""Each browser decodes, scales and draws text in its own way, and the screenshot reader depends on all three."""

import base64

import pytest
from PIL import Image

from tests.browser.drawn_boards import READ, Look, game_rows, saved, screenshot

pytestmark = pytest.mark.engines

ROWS = game_rows(["fjord", "waltz", "quick", "nymph", "vibex", "gypsy"])


def test_screenshots_are_read(engine, classic):
    def read(file):
        return engine.evaluate(f"({READ})(given[0])", base64.b64encode(file).decode())[:2]

    engine.visit(classic.url + "data/")
    assert read(screenshot(ROWS, screen="phone", theme="dark")) == [ROWS, []]
    # This Q has almost no tail, so its row may be marked.
    assert read(screenshot(ROWS, theme="contrast", font=None, scale=0.5, jpeg=70)) in ([ROWS, []], [ROWS, [2]])
    assert "could not be opened" in read(b"no picture")[0]
    assert "too large" in read(saved(Image.new("1", (9000, 9000)), Look()))[0]
