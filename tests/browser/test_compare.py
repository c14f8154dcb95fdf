"""compare/: openers side by side."""

from collections import Counter

from playwright.sync_api import expect

from generator.game.coloring import color
from tests.browser.player import drawn, enter, sideways_scroll
from tests.sites import visit


def test_the_verdict_goes_by_guesses_where_they_are_known(page, classic):
    visit(page, classic, "compare/#v=1&openers=soare,salet")
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text(
        f"SALET is the better: it wins in {7894 / 2309:.2f} guesses on average, against {7974 / 2309:.2f} for SOARE. "
        "It has no more bits"
    )
    for few, name in {1: "1 word", 5: "5 words", 20: "20 words"}.items():
        sizes = Counter(color("soare", answer) for answer in classic.lists.answers.words).values()
        chance = sum(size for size in sizes if size <= few) / 2309
        expect(page.locator("tr", has_text=f"at most {name} left").locator("td").first).to_have_text(f"{chance:.1%}")

    enter(page, "tares")
    page.get_by_label("All 14,855").check()
    expect(verdict).to_contain_text("Over all 14,855 allowed words, TARES is the best of these")
    expect(verdict).to_contain_text("6.16 bits")
    page.go_back()
    expect(verdict).to_contain_text("Over the 2,309 classic answers")


def test_six_openers_share_one_scale_and_a_seventh_is_refused(page, classic):
    visit(page, classic, "compare/#v=1&openers=tarse,salet,slate,crane,adieu,fuzzy")
    expect(drawn(page, ".chart").locator(".trace")).to_have_count(6)
    enter(page, "rigor")
    expect(page.locator("#message")).to_contain_text("6 is the most")
    assert sideways_scroll(page) == 0

    page.get_by_label("Apart").check()
    charts = [drawn(page, f".apart .chart >> nth={at}") for at in (0, 5)]
    first, last = (chart.evaluate("({layout}) => [layout.xaxis.range, layout.yaxis.range]") for chart in charts)
    assert first == last
    page.get_by_role("button", name="Remove SALET").click()
    expect(page.locator(".apart h3")).to_have_text(["TARSE", "SLATE", "CRANE", "ADIEU", "FUZZY"])


def test_a_broken_link_falls_back_on_the_example(page, classic):
    visit(page, classic, "compare/#v=1&openers=slate,zzzzz")
    expect(page.get_by_role("alert")).to_contain_text("“zzzzz” is not an allowed word")
    expect(page.locator("#verdict")).to_contain_text("TARSE is the better")


def test_several_openers_are_added_at_once_and_a_slip_among_them_is_mended(page, two_lists):
    visit(page, two_lists, "compare/#v=1&openers=")
    enter(page, "bake, crib")
    expect(page.locator("#chosen bdi")).to_have_text(["BAKE", "CRIB"])
    enter(page, "role wram bake")
    page.locator("#message").get_by_role("button", name="WARM").click()
    expect(page.locator("#chosen bdi")).to_have_text(["BAKE", "CRIB", "ROLE", "WARM"])
