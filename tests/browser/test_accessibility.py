"""axe-core over every kind of page. It needs `npm ci`, so only `pytest -m axe` runs it."""

from pathlib import Path

import pytest

from tests.browser.player import drawn, settle, sideways_scroll
from tests.sites import visit

pytestmark = pytest.mark.axe

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
  return violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}"""

# The address, and what to click there.
STATES = {
    "home": ("", None),
    "look-up": ("#v=1&rows=slate.BBGBG&explore=", "#top-ten-1"),
    "opener": ("opener/slate/#BBBBB", ".advice-card summary"),
    "solve": ("solve/#v=1&rows=slate.BBBYG,chirp.BBBGB", "[aria-label='Edit row 1']"),
    "hints": ("solve/#v=1&rows=slate.BBBYG&hints=1&unsure=1", ".advice-card button"),
    "boards": ("solve/#v=1&boards=2&rows=slate.BBBYG.BBBBB,chirp.BBBGB.BBBBB", None),
    "contradiction": ("solve/#v=1&rows=slate.BBBBY,crony.GGGGG&mode=hard", None),
    "review": ("review/#v=1&rows=slate.BBGBB,corny.BYBGB,guano.GGGGG", None),
    "buckets": ("review/#v=1&rows=slate.BBGBB,corny.BYBGB,guano.GGGGG&explore=row-2", ".stepper > :last-child"),
    "broken link": ("review/#v=1&rows=x", None),
    "compare": ("compare/#v=1&openers=slate,soare,fuzzy", None),
    "not found": ("opener/crnae/", None),
    "learn": ("learn/", None),
    "colorings": ("colorings/#v=1&among=one&tile=1", "#grid summary"),
    "answers": ("answers/#v=1&word=watch", "#hardest summary"),
    "data": ("data/", None),
    "current rankings": ("#v=1&opened=raise", None),
    "current opener": ("opener/slate/#BBGYG", None),
    "current learn": ("learn/", None),
    "current data": ("data/", None),
    "current review": ("review/#v=1&rows=slate.BBYBB,cigar.GGGGG&familiar=1", "#list-fold summary"),
}


@pytest.mark.parametrize("state", STATES)
def test_axe_finds_no_violation_in_light_on_a_phone_or_in_dark_on_a_desk(page, classic, as_built, problems, state):
    path, control = STATES[state]
    visit(page, as_built if state.startswith("current") else classic, path)
    settle(page)
    if control:
        page.locator(control).click()
    if page.locator(".chart:visible").count():
        drawn(page, ".chart:visible >> nth=0")
    assert sideways_scroll(page) == 0
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(VIOLATIONS) == []

    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 1280, "height": 800})
    page.get_by_label("High contrast").check()
    assert page.evaluate(VIOLATIONS) == []
    if state == "not found":
        assert "404" in problems.pop()


def test_axe_finds_no_violation_in_a_review_with_kept_games(page, two_lists):
    visit(page, two_lists, "review/")
    page.locator("[name=guesses]").fill("bike lake")
    page.keyboard.press("Enter")
    page.get_by_text("Every game").click()
    settle(page)
    for summary in page.locator("#result summary").all():
        summary.click()
    page.evaluate(AXE.read_text("utf-8"))
    assert page.evaluate(VIOLATIONS) == []
