"""Every sheet that an opener's page prints is one page, of A4 and of Letter, and follows the switches."""

import base64
import re
import subprocess
import unicodedata

import pytest

from generator.atlas.sheets.series import write_sheet
from generator.game.game import Game
from generator.search.budgets import Effort
from tests.engines.driver import program
from tests.plain import random_words
from tests.searching import in_mode

pytestmark = [pytest.mark.engines, pytest.mark.parametrize("engine", ["firefox", "chromium"], indirect=True)]

CENTIMETERS = {"A4": {"width": 21.0, "height": 29.7}, "Letter": {"width": 21.59, "height": 27.94}}
MARGINS = dict.fromkeys(["top", "right", "bottom", "left"], 1.27)
PAPER_LOADED = """import(new URL("pages/opener/rules/on-paper.js", document.querySelector("script[data-page]").src))
  .then(() => true)"""


def one_page(engine):
    """Its text, once it has fitted both papers."""
    for size in CENTIMETERS.values():
        if hasattr(engine, "page"):
            sides, margins = ({name: f"{own}cm" for name, own in part.items()} for part in (size, MARGINS))
            pdf = engine.page.pdf(**sides, margin=margins)
        else:
            pdf = base64.b64decode(engine.send("Print", page=size, margin=MARGINS, background=False))
        text = subprocess.run([program("pdftotext"), "-", "-"], input=pdf, check=True, capture_output=True).stdout
        assert text.count(b"\f") == 1
    return " ".join(unicodedata.normalize("NFKC", text.decode()).split())


def test_a_few_rules(engine, classic):
    engine.visit(classic.url + "opener/slate/#v=1&rules=10&mode=hard")
    engine.evaluate(PAPER_LOADED)
    text, sheet = one_page(engine), write_sheet(in_mode(Game(classic.lists), True), "slate", 10, True, print)
    assert "In hard mode." in text and "the 2,309 classic answers" in text
    assert all(rule.word.upper() in text for rule in sheet.rules)
    assert "any word that fits" in text


def test_the_whole_table_of_familiar_words_though_it_was_never_on_screen(engine, as_built):
    engine.visit(as_built.url + "opener/tarse/#v=1&mode=hard&familiar=1")
    engine.evaluate(PAPER_LOADED)
    text = one_page(engine)
    assert "In hard mode." in text and "words weighted by past answers" in text
    assert "keeps to familiar words" in text
    assert "left out" not in text
    # The opener is named twice. It is no answer, so every coloring has a word.
    assert len(re.findall(r"[A-Z]{5}", text)) == engine.evaluate("colorings.tBodies[0].rows.length") + 2


@pytest.mark.quick_cases(0, -1)
@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_the_table_of_colorings_has_the_chosen_mode_alone(engine, as_built, mode):
    engine.visit(as_built.url + f"opener/tarse/#v=1&mode={mode}")
    text = one_page(engine)
    assert text.count("Wins soonest") == 1
    assert ("soonest, hard" in text) == (mode == "hard")


@pytest.fixture(scope="module")
def long_words(own_site):
    return own_site(random_words(1, 700, 8, "abcdef"), pages=1, effort=Effort.QUICK)


def test_a_table_too_long_for_a_page_keeps_its_likeliest_colorings(engine, long_words):
    (page,) = (long_words.folder / "opener").iterdir()
    engine.visit(f"{long_words.url}opener/{page.name}/#v=1&mode=hard")
    engine.evaluate(PAPER_LOADED)
    assert "The rarest colorings are left out." in one_page(engine)
