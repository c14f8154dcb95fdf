"""Fixed openings in WebKit and Firefox."""

import pytest

from tests.engines.pictures import having, picture

pytestmark = pytest.mark.engines

ORANGE_SERIES = (0xD9, 0x66, 0x1F)


def test_an_openers_best_partner_leads_to_its_games_and_the_ranking(engine, classic):
    engine.visit(classic.url + "opener/soare/")
    engine.find("#partners")
    engine.click("#partners tbody a")
    assert engine.text("#cost h3").startswith("It costs 0.1")
    assert "8,330 guesses in all" in engine.text("#own-figures")
    assert engine.text("#changes h3") == "No change of one word adds bits"
    engine.find("#best-pairs svg")
    assert having(picture(engine.screenshot()), ORANGE_SERIES, within=30).sum() > 500
    assert engine.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
