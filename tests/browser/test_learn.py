"""The things to try on learn/, in a real browser."""

import re
from collections import Counter
from math import log2

import pytest
from playwright.sync_api import expect

from generator.game.coloring import color
from generator.search.budgets import Effort
from tests.browser.player import downloaded, drawn
from tests.plain import random_words
from tests.sites import visit

BROKEN_WORDS = r"""() => {
  const [texts, range, broken] = [document.createTreeWalker(document.querySelector("main"), 4), new Range(), []];
  while (texts.nextNode())
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\p{L}\p{N}]{2,}/gu)) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1 && !texts.currentNode.parentElement.closest("svg, .unseen")) broken.push(word);
    }
  return broken;
}"""


def says(page, name, text):
    expect(page.locator(f"#{name}-result")).to_contain_text(text, timeout=20_000)


def load_everything(page):
    """Charts, like rankings, wait until they are scrolled to."""
    says(page, "openers", "words left on average")
    for chart in page.locator(".chart:visible").all():
        chart.scroll_into_view_if_needed()
        chart.locator(".main-svg").first.wait_for()
    load_rankings(page)


def load_rankings(page):
    for name, text in [("guesses", "by bits"), ("definitions", "figures below")]:
        page.locator(f"#{name}").scroll_into_view_if_needed()
        says(page, name, text)


def reopen_link(page, site):
    # Playwright's own page.url lags behind a change of the fragment.
    visit(page, site, "learn/" + page.evaluate("location.hash"))


def overflow(page):
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def test_repeated_letters_are_explained_tile_by_tile(classic, page):
    visit(page, classic, "learn/")
    reasons = page.locator("#coloring-reasons li")
    expect(reasons.nth(1)).to_have_text("D is yellow: it claims the answer’s D in place 1.", use_inner_text=True)
    expect(reasons.nth(2)).to_have_text("D is gray: tile 2 has claimed the answer’s only D.", use_inner_text=True)
    page.fill("#guess-word", "eerie")
    page.fill("#answer-word", "these")
    expect(reasons).to_have_text(
        [
            "E is yellow: it claims the answer’s E in place 3.",
            "E is gray: tiles 1 and 5 have claimed every E in the answer.",
            "R is gray: the answer has no R.",
            "I is gray: the answer has no I.",
            "E is green: the answer has E in this place.",
        ],
        use_inner_text=True,
    )
    page.fill("#answer-word", "guano")
    says(page, "coloring", "GUANO is not on the answer list")
    page.fill("#guess-word", "slatx")
    expect(page.locator("#guess-message")).to_contain_text("“slatx” is not an allowed word")
    page.locator("#guess-message").get_by_role("button", name="SLATE").click()
    expect(reasons.first).to_contain_text("S is gray")


def test_each_thing_to_try_answers_and_is_kept_in_the_link(classic, page):
    visit(page, classic, "learn/")
    says(page, "halving", "Found in 3 questions")
    says(page, "luck", "RADAR averages 0.811 bits")
    says(page, "entropy", "a yes gives 2.000 bits and a no gives 0.415. The average is 0.811")
    says(page, "redundancy", "After Q you find only U")
    says(page, "probe", "PEDAL takes 8 guesses")

    page.get_by_label("One by one").check()
    page.get_by_label("8", exact=True).check()
    expect(page.locator("#halving-table tbody tr").first).to_contain_text("0.193")
    page.fill("#shot-word", "sling")
    page.locator("#chance").press("Home")
    page.locator("#letter").press("Home")
    page.keyboard.type("j")
    page.fill("#opener-word", "slate")
    page.fill("#rival-word", "tarse")
    page.fill("#measured-word", "salet")
    page.fill("#probe-word", "shard")

    reopen_link(page, classic)
    expect(page.locator("#probe h2")).to_be_in_viewport()
    load_rankings(page)
    says(page, "halving", "Found in 7 questions. The bits come to 3")
    says(page, "luck", "SLING averages 2.000 bits")
    says(page, "entropy", "At 0% the reply is certain")
    says(page, "redundancy", "After J, the likeliest are")
    says(page, "openers", "SLATE: 146 buckets, 5.856 bits")
    says(page, "probe", "SHARD takes 10 guesses")
    says(page, "guesses", "TARSE ranks 1 by bits and 1 by mean guesses. No opener with fewer bits")
    expect(page.locator("[data-field=mean]")).to_contain_text(f"{7894 / 2309:.4f}")


def numbers_in(page, selector, pattern):
    """The numbers that stand where the pattern has a #."""
    found = re.search(pattern.replace("#", r"(\d[\d,]*(?:\.\d+)?)"), " ".join(page.inner_text(selector).split()))
    return [float(number.replace(",", "")) for number in found.groups()]


def test_with_weights_every_example_before_their_lesson_follows_from_the_counts_shown(as_built, page):
    words = as_built.lists.answers.words
    visit(page, as_built, "learn/#v=1&guess=slate&answer=crane&opener=slate")
    sizes = Counter(color("slate", word) for word in words)
    left, before, bits = numbers_in(page, "#coloring-result", r"leaves # words of #\. That is worth # bits")
    assert (left, before, bits) == (sizes[color("slate", "crane")], len(words), round(log2(before / left), 3))

    drawn(page, "#buckets .chart")
    for panel in ("#buckets-1", "#buckets-2"):
        page.locator(panel).press("PageUp")
        left, bits = numbers_in(page, "#buckets .readout", "Words left # .* Bits #")
        assert bits == round(log2(before / left), 2)
    entropy = sum(size / before * log2(before / size) for size in sizes.values())
    assert numbers_in(page, "#openers-result", "SLATE: # buckets, # bits") == [len(sizes), round(entropy, 3)]
    best = numbers_in(page, "#openers > p", r"beats the # bits of \w+\. It makes # buckets")
    assert numbers_in(page, "#openers-result", ": # buckets, # bits") == best[::-1]
    assert numbers_in(page, "#chances", "against # with equal chances") == best[:1]
    saved = downloaded(page, page.locator("#buckets").get_by_role("button", name="Save SVG"))
    assert "but with equal chances" in re.sub("</text><text[^>]*>", " ", saved)


@pytest.mark.parametrize("pick", [min, max])
def test_the_lesson_on_weights_gives_a_words_real_chance(as_built, page, pick):
    listed = as_built.lists.answers
    weight, word = pick(zip(listed.weights, listed.words, strict=True))
    visit(page, as_built, f"learn/#v=1&favorite=50&likely={word}")
    says(page, "chances", re.compile(r"1\.792 bits.* 2\.00 guesses.*The two tie"))
    expect(page.locator("#chances")).to_contain_text("chance is over 50%")
    odds, bits = numbers_in(page, "#likely-result", "1 in #, .* gives # bits")
    assert odds == pytest.approx(sum(listed.weights) / weight, rel=0.001)
    assert bits == pytest.approx(log2(odds), abs=0.006)
    assert ("an answer before" in page.inner_text("#likely-result")) == (word in listed.used)


def test_a_broken_link_gives_a_message_and_a_working_page(classic, page):
    visit(page, classic, "learn/")
    links = {"guess=%3Cb%3E": "“<b>”", "chance=101": "“101”", "secret=9": "“9”", "letter=qq": "“qq”"}
    for state, named in links.items():
        page.goto(f"{classic.url}learn/#v=1&shot=sling&{state}")
        expect(page.locator("#link-problem")).to_contain_text(named)
        says(page, "luck", "RADAR averages")
    page.fill("#probe-word", "share")
    says(page, "probe", "SHARE takes 10 guesses")
    expect(page.locator("#link-problem")).to_be_hidden()


@pytest.mark.detail
def test_it_fits_a_small_phone_and_breaks_no_word(classic, page):
    page.set_viewport_size({"width": 320, "height": 600})
    visit(page, classic, "learn/#v=1&probe=shard")
    load_everything(page)
    for summary in page.locator("summary:visible").all():
        summary.click()
    assert overflow(page) <= 0
    assert page.evaluate(BROKEN_WORDS) == []


def test_two_words_in_a_box_for_an_opener_lead_to_the_fixed_opening(classic, page):
    visit(page, classic, "learn/")
    for name in ("opener", "rival", "measured"):
        page.locator(f"#{name}-word").fill("")
        page.locator(f"#{name}-word").press_sequentially("stare cloud")
        expect(page.locator(f"#{name}-message a")).to_have_attribute("href", re.compile("pairs/#.*words=stare,cloud"))


@pytest.mark.slow
def test_a_site_of_equations_speaks_of_symbols_and_credits_no_example(own_site, page):
    site = own_site([f"{a}+{b}={a + b}" for a in range(5) for b in range(5)], effort=Effort.QUICK)
    visit(page, site, "learn/")
    load_everything(page)
    text = page.text_content("main")
    assert "Each symbol of the answer" in text and not re.search("letter|come from those", text, re.IGNORECASE)


@pytest.mark.detail
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize(
    ("words", "effort", "examples"),
    [
        (random_words(2, 150, 4, '<b>&"'), Effort.STANDARD, 2),
        (random_words(3, 100, 3, "אבגדהוזח"), Effort.QUICK, 2),
        (["77"], Effort.STANDARD, 0),
    ],
    ids=["markup", "right to left", "one word"],
)
def test_another_list_teaches_with_its_own_words(own_site, page, words, effort, examples):
    site = own_site(words, effort=effort)
    visit(page, site, "learn/")
    load_everything(page)
    text = page.inner_text("main")
    assert not re.search(r"ODDER|RADAR|PEDAL|SOARE|five|5 letters|243|NaN|Infinity|undefined", text)
    assert f"= {3 ** len(words[0])} colorings" in text
    assert ("built without that search" in text) == (effort is Effort.QUICK)
    assert page.locator("#luck, #probe").count() == examples
    assert overflow(page) <= 0

    page.fill("#guess-word", words[-1])
    page.fill("#answer-word", words[-1])
    page.fill("#letter", words[0][0])
    reopen_link(page, site)
    expect(page.locator("#coloring-tiles [data-shade=G]")).to_have_text(list(words[-1].upper()))
    expect(page.locator("#letter")).to_have_value(words[0][0].upper())
