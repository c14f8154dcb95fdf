"""The bars of a guess's buckets, under the advice and on learn/."""

import re
from collections import Counter
from math import log2
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from generator.game.coloring import color
from tests.browser.player import expect_state, settle, sideways_scroll
from tests.browser.test_saving import SVG, copied_link, lines_of, pixels
from tests.engines.pictures import BLUE_SERIES, having
from tests.sites import visit

READ = """(bars) => bars.map((bar) => [
  [...bar.querySelectorAll(".tile")].map((tile) => tile.dataset.shade).join(""),
  Number(bar.lastChild.textContent.replace(",", "")), bar.querySelector(".bar").offsetWidth, bar.offsetHeight])"""
AFTER_CRANE = "solve/#v=1&rows=crane.BBBBB"


def sizes_of(word, answers):
    return Counter(color(word, answer) for answer in answers)


def bars_in(page, figure, count):
    """Scroll to a figure, and wait for its bars."""
    page.locator(figure).scroll_into_view_if_needed()
    bars = page.locator(f"{figure} .bucket-bars button")
    expect(bars).to_have_count(count)
    return bars


def saved(page, figure, kind):
    """By key, since a click where the last one was, after a scroll, would pass for a double tap."""
    with page.expect_download() as download:
        page.locator(figure).get_by_role("button", name=f"Save {kind}").press("Enter")
    return download.value.path().read_bytes()


def check_bars(bars, sizes, pixels_a_word=None):
    """They are the largest buckets, to scale and tall enough for a thumb."""
    read = bars.evaluate_all(READ)
    assert [size for _, size, *_ in read] == [size for _, size in sizes.most_common(len(read))]
    pixels_a_word = pixels_a_word or read[0][2] / read[0][1]
    for coloring, size, width, height in read:
        assert size == sizes[coloring] and abs(width - size * pixels_a_word) <= 1.5 and height >= 44
    return pixels_a_word


@pytest.fixture
def spilt(classic):
    """SPILT's buckets once CRANE is all gray."""
    return sizes_of("spilt", [word for word in classic.lists.answers.words if color("crane", word) == "BBBBB"])


def test_the_top_ten_have_bars_that_name_their_colorings_and_pick_their_words(page, classic, spilt):
    page.set_viewport_size({"width": 320, "height": 568})
    visit(page, classic, f"{AFTER_CRANE}&explore=spilt")
    settle(page)
    expect(page.locator("#top-ten h3")).to_have_text(f"SPILT splits the words left into {len(spilt)} buckets")
    bars = bars_in(page, "#top-ten", 6)
    check_bars(bars, spilt)
    rest = 1 - sum(size for _, size in spilt.most_common(6)) / 263
    expect(page.locator("#top-ten")).to_contain_text(
        f"{len(spilt) - 6} less likely colorings come in the other {rest:.1%}"
    )
    assert sideways_scroll(page) == 0

    coloring = bars.nth(4).get_attribute("value")
    bars.nth(4).click()
    expect_state(page, "solve/", explore=f"spilt.{coloring}")
    expect(bars.nth(4)).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".bucket-list .selected b")).to_have_text(str(spilt[coloring]))
    expect(page.locator(".bucket-list .selected b")).to_be_in_viewport()

    svg = saved(page, "#top-ten", "SVG").decode()
    title, *note, _ = lines_of(svg)
    assert title == f"SPILT splits the words left into {len(spilt)} buckets"
    assert "After CRANE BBBBB, over the 2,309 classic answers." in " ".join(note)
    assert f">{max(spilt.values())}<" in svg and "var(" not in svg
    page.go_back()
    expect(page.locator("#top-ten [aria-pressed=true]")).to_have_count(0)


def test_a_link_gives_a_rare_coloring_a_bar_and_the_keyboard_keeps_its_place(page, classic, spilt):
    rare = min(spilt, key=spilt.get)
    visit(page, classic, f"{AFTER_CRANE}&explore=spilt.{rare}")
    settle(page)
    bars = bars_in(page, "#top-ten", 7)
    expect(page.locator("#top-ten [aria-pressed=true]")).to_have_attribute("value", rare)
    bars.nth(1).press("Enter")
    expect(bars).to_have_count(6)
    expect(bars.nth(1)).to_be_focused()


@pytest.mark.detail
@pytest.mark.own_tab
def test_the_bars_load_only_when_they_are_wanted_and_the_facts_stand_without_them(page, two_lists, problems):
    asked = []
    page.route("**/bucket-bars.js", lambda route: (asked.append(route), route.abort()))
    # As on a phone, where nothing is got ready for printing before a touch.
    page.add_init_script("{ const own = matchMedia; matchMedia = (query) => own(query.replace(/.*pointer.*/, 'all')) }")
    visit(page, two_lists, "#v=1&rows=crib.BBBB")
    expect(page.locator("#top-ten")).to_be_attached()
    settle(page)
    assert not asked
    page.get_by_text("The top ten").click()
    expect(page.locator(".bucket-list")).to_contain_text("LAKE")
    expect(page.locator("#top-ten")).to_contain_text("The chart did not load")
    assert all("ERR_FAILED" in problem for problem in problems)
    problems.clear()


@pytest.mark.parametrize("width", [320, 1280])
def test_learn_sets_flat_against_peaked_on_one_scale(page, classic, width):
    page.set_viewport_size({"width": width, "height": 700})
    visit(page, classic, "learn/#v=1&opener=fuzzy")
    flat, peaked = (sizes_of(word, classic.lists.answers.words) for word in ("tarse", "fuzzy"))
    scale = check_bars(bars_in(page, "#buckets-2", 5), peaked)
    check_bars(bars_in(page, "#buckets-1", 5), flat, scale)
    assert scale * max(peaked.values()) >= 60 and sideways_scroll(page) == 0
    for figure, sizes in [("#buckets-1", flat), ("#buckets-2", peaked)]:
        strip = page.locator(f"{figure} .bucket-strip path").get_attribute("d")
        starts = [float(start) * 2309 for start in re.findall(r"M([\d.]+)", strip)]
        widths = [round(end - start) for start, end in zip(starts, [*starts[1:], 2309], strict=True)]
        assert widths == sorted(sizes.values(), reverse=True)


@pytest.mark.detail
def test_a_pick_on_learn_gives_its_words_and_bits_and_is_linked_and_saved(page, classic):
    visit(page, classic, "learn/#v=1&opener=fuzzy")
    bars_in(page, "#buckets-1", 5).nth(1).click()
    expect_state(page, "learn/", bars="tarse.BBBBY")
    bars_in(page, "#buckets-2", 5).nth(1).press("Enter")
    expect_state(page, "learn/", bars="tarse.BBBBY,fuzzy.BBBBG")
    visit(page, classic, copied_link(page, page.locator("#buckets-2 .picture-actions")).removeprefix(classic.url))
    expect(page.locator("#buckets-2")).to_be_in_viewport()

    longest = []
    for figure, word, coloring in [("#buckets-1", "tarse", "BBBBY"), ("#buckets-2", "fuzzy", "BBBBG")]:
        sizes = sizes_of(word, classic.lists.answers.words)
        expect(page.locator(f"{figure} [aria-pressed=true]")).to_have_attribute("value", coloring)
        told = f"{sizes[coloring]} words are left, such as .* tells {log2(2309 / sizes[coloring]):.2f} bits"
        expect(page.locator(f"{figure} .readout")).to_have_text(re.compile(told))
        assert {color(word, own.lower()) for own in page.locator(f"{figure} .readout bdi").all_inner_texts()} == {
            coloring
        }
        svg = saved(page, figure, "SVG")
        assert lines_of(svg)[0] == f"{word.upper()} leaves at most {max(sizes.values()):,} words"
        bar = ElementTree.fromstring(svg).find(f"{SVG}svg/{SVG}g/{SVG}rect")
        longest.append(float(bar.get("width")) / max(sizes.values()))
    assert longest[0] == pytest.approx(longest[1])
    assert having(pixels(saved(page, "#buckets-2", "PNG"))[..., :3], BLUE_SERIES).sum() > 100_000
