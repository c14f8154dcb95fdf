"""Saved charts in WebKit and Firefox, whose drivers do not hand over downloads: each is caught as it is offered."""

import base64

import pytest

from tests.engines.pictures import BLUE_SERIES, having, picture

pytestmark = pytest.mark.engines

CATCH_FILES = """void (HTMLAnchorElement.prototype.click = () => {}, URL.createObjectURL = (file) => {
  const reader = new FileReader();
  reader.onload = () => { document.body.dataset.saved = reader.result.split(",")[1]; };
  reader.readAsDataURL(file);
  return "#";
})"""


def saved(engine, chart, button):
    engine.evaluate("delete document.body.dataset.saved")
    engine.evaluate(CATCH_FILES)
    engine.find(chart)
    engine.click(f"{chart} .picture-actions > :nth-child({button})")
    return base64.b64decode(engine.wait("document.body.dataset.saved"))


@pytest.mark.parametrize(("path", "chart"), [("opener/slate/", "#buckets"), ("learn/", "#places-classic")])
def test_a_chart_is_saved_whole(engine, classic, path, chart):
    engine.visit(classic.url + path)
    image = picture(saved(engine, chart, 1))
    assert image.shape[1] == 1568
    assert having(image[:, :1300], BLUE_SERIES, within=30).sum() > 5000
    assert having(image[:130], (0x1A, 0x1A, 0x1C)).sum() > 2000, "the title"
    assert b"Source: Wordle Atlas" in saved(engine, chart, 2)
