"""The chart of all a guess's buckets, on every page that has it."""

import re
from base64 import urlsafe_b64encode
from collections import Counter, defaultdict
from math import log2

import pytest
from playwright.sync_api import expect

from generator.game.coloring import color
from generator.search.budgets import Effort
from tests.browser.player import bar_at, drawn, expect_coloring, expect_state, final_word, settle, sideways_scroll
from tests.browser.test_saving import copied_link, lines_of
from tests.sites import visit

READ = """({data, layout}) => data.map(({y, marker, xaxis, yaxis}) => ({
  heights: y,
  marked: marker.color.flatMap((own, at) => (own === "#d9661f" ? at + 1 : [])),
  even: layout.shapes.find(({yref, y0, y1}) => yref === yaxis && y0 !== undefined && y0 === y1).y0,
  ranges: [xaxis, yaxis].map((axis) => layout[axis.replace(/^./, "$&axis")].range),
}))"""


def buckets_of(word, answers):
    buckets = defaultdict(list)
    for answer in answers:
        buckets[color(word, answer)].append(answer)
    return buckets


def sizes_of(word, answers):
    return sorted(map(len, buckets_of(word, answers).values()), reverse=True)


def entropy(weights):
    return sum(weight / sum(weights) * log2(sum(weights) / weight) for weight in weights)


def left_after(site, *rows):
    return [word for word in site.lists.answers.words if all(color(guess, word) == own for guess, own in rows)]


def panels(page, figure="#buckets"):
    return drawn(page, f"{figure} .chart").evaluate(READ)


def labels(page, figure="#buckets"):
    return re.sub("[\u2066-\u2069]", "", "|".join(page.locator(f"{figure} .annotation-text").all_text_contents()))


def coloring_shown(page, figure="#buckets"):
    return "".join(
        page.locator(f"{figure} .readout .tile").evaluate_all("(all) => all.map((own) => own.dataset.shade)")
    )


def expect_bar(page, number, slider="#buckets-1"):
    expect(page.locator(slider)).to_have_attribute("aria-valuenow", str(number))


def expect_bucket(page, word, answers, figure="#buckets"):
    """The readout's figures and words are those of its tiles. Returns their coloring."""
    coloring = coloring_shown(page, figure)
    words = buckets_of(word, answers)[coloring]
    share = len(words) / len(answers)
    size, chance, bits = page.locator(f"{figure} .readout dd").all_inner_texts()
    assert (size, bits) == (f"{len(words):,}", f"{log2(1 / share):.2f}")
    assert float(chance[:-1]) == pytest.approx(100 * share, abs=0.051)
    named = page.locator(f"{figure} .readout dl + p bdi").all_inner_texts()
    assert named and {own.lower() for own in named} <= set(words)
    return coloring


def saved(page, figure):
    """By key, since a click where the last one was, after a scroll, would pass for a double tap."""
    with page.expect_download() as download:
        page.locator(figure).get_by_role("button", name="Save SVG").press("Enter")
    return download.value.path().read_text("utf-8")


def steps_in_history(page):
    return page.evaluate("history.length")


def test_an_opener_has_every_bucket_its_entropy_an_even_split_and_the_visitors_coloring(page, classic):
    sizes = sizes_of("slate", classic.lists.answers.words)
    visit(page, classic, "opener/slate/#BBBBY")
    (panel,) = panels(page)
    assert panel["heights"] == sizes and sizes[:2] == [221, 164]
    assert (panel["marked"], panel["even"]) == ([2], pytest.approx(2309 / 146))
    for text in (
        f"SLATE: entropy {entropy(sizes):.2f} bits",
        "Your coloring■■■■■ 164 words",
        "Even split: 15.8 words",
    ):
        assert text in labels(page)
    expect(page.locator("#buckets h2")).to_have_text("SLATE makes 146 buckets, and the largest holds 221 words")
    assert "146 buckets, from 221 words down to 1 word" in page.get_attribute("#buckets .chart", "aria-label")
    assert expect_bucket(page, "slate", classic.lists.answers.words) == "BBBBY"
    expect(page.locator("#buckets .readout p b")).to_have_text(final_word(page).text_content())
    svg = saved(page, "#buckets")
    assert "Your coloring" in svg and "2,309 classic answers" in " ".join(lines_of(svg)) and "var(" not in svg


def test_with_weights_a_bar_is_as_tall_as_its_chance(page, as_built):
    listed, weights = as_built.lists.answers, Counter()
    for word, weight in zip(listed.words, listed.weights, strict=True):
        weights[color("slate", word)] += int(weight)
    chances = [100 * weight / weights.total() for _, weight in weights.most_common()]
    coloring, _ = weights.most_common()[6]
    visit(page, as_built, f"opener/slate/#{coloring}")
    (panel,) = panels(page)
    assert panel["heights"] == pytest.approx(chances)
    assert (panel["marked"], panel["even"]) == ([7], pytest.approx(100 / len(chances)))
    assert f"entropy {entropy(chances):.2f} bits" in labels(page) and "Chance of the coloring" in labels(page)
    size = len(buckets_of("slate", listed.words)[coloring])
    expect(page.locator("#buckets dd")).to_have_text([str(size), f"{chances[6]:.1f}%", f"{log2(100 / chances[6]):.2f}"])


@pytest.mark.parametrize("width", [700, 1280])
def test_a_mouse_shows_a_bar_and_a_click_looks_it_up_without_moving_the_chart(page, classic, width):
    page.set_viewport_size({"width": width, "height": 800})
    visit(page, classic, "opener/slate/")
    for number in (146, 1, 9):
        page.mouse.move(*bar_at(page, "#buckets-1", number))
        expect_bar(page, number)
        coloring = expect_bucket(page, "slate", classic.lists.answers.words)
    assert "#" not in page.url
    top, above = page.locator("#buckets").bounding_box()["y"], page.locator("#play").bounding_box()["height"]
    page.mouse.down()
    page.mouse.up()
    expect_state(page, "opener/slate/", coloring=coloring)
    expect_coloring(page, coloring)
    expect(page.locator(".choices")).to_be_attached()
    settle(page)
    page.screenshot()  # This waits for a frame.
    assert page.locator("#play").bounding_box()["height"] > above + 100
    assert page.locator("#buckets").bounding_box()["y"] == pytest.approx(top, abs=1.5)
    assert panels(page)[0]["marked"] == [9]

    page.mouse.move(*bar_at(page, "#buckets-1", 30))
    expect_bar(page, 30)
    page.mouse.move(0, 0)
    expect_bar(page, 9)


@pytest.fixture
def phone(browser):
    options = {"is_mobile": True, "has_touch": True, "service_workers": "block"}
    with browser.new_context(viewport={"width": 375, "height": 667}, **options) as context:
        context.set_default_timeout(60_000)
        yield context.new_page()


def test_a_thumb_drags_to_any_bar_in_one_step_of_the_history_and_can_still_scroll(phone, classic):
    visit(phone, classic, "opener/slate/#BBBBY")
    settle(phone)
    tools = phone.context.new_cdp_session(phone)

    def touch(kind, *point):
        points = [dict(zip("xy", point, strict=True))] if point else []
        tools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    (first, y), (last, _) = (bar_at(phone, "#buckets-1", number) for number in (1, 146))
    steps, top = steps_in_history(phone), phone.evaluate("scrollY")
    touch("Start", last - 40, y)
    reached = set()
    # A busy browser would merge moves that come before it has dealt with the last.
    phone.evaluate("addEventListener('pointermove', ({ x }) => { window.thumb = Math.round(x) })")
    for x in range(round(last) + 2, round(first) - 3, -1):
        touch("Move", x, y)
        phone.wait_for_function("(x) => window.thumb === x", arg=x)
        reached.add(int(phone.get_attribute("#buckets-1", "aria-valuenow")))
    assert reached == set(range(1, 147)) and "bar=" not in phone.url
    touch("Move", first + 40, y)
    touch("End")
    expect(phone).to_have_url(re.compile("bar="))
    coloring = expect_bucket(phone, "slate", classic.lists.answers.words)
    expect_state(phone, "opener/slate/", coloring="BBBBY", bar=coloring)
    assert (steps_in_history(phone), phone.evaluate("scrollY")) == (steps + 1, top)

    touch("Start", last - 20, y)
    for rise in range(10, 120, 10):
        touch("Move", last - 20, y - rise)
    touch("End")
    phone.wait_for_function("(top) => scrollY > top + 50", arg=top)
    assert coloring_shown(phone) == coloring


@pytest.mark.own_tab
def test_the_keys_and_the_buttons_step_through_the_bars_and_nothing_waits_for_plotly(page, classic):
    held = []
    page.route("**/plotly.min.js", lambda route: held.append(route))
    visit(page, classic, "opener/slate/")
    slider, steps = page.get_by_role("slider", name="The buckets of SLATE"), steps_in_history(page)
    for key, number in [("ArrowLeft", 1), ("End", 146), ("ArrowRight", 146), ("PageDown", 136), ("Home", 1)]:
        slider.press(key)
        expect_bar(page, number)
    page.get_by_role("button", name="Next bucket").dblclick()
    expect_bar(page, 3)
    third = expect_bucket(page, "slate", classic.lists.answers.words)
    expect_state(page, "opener/slate/", bar=third)
    slider.press("ArrowLeft")
    expect(slider).to_have_attribute("aria-valuetext", "Bucket 2 of 146: 164 words, 7.1%")
    expect_state(page, "opener/slate/", bar="BBBBY")
    assert steps_in_history(page) == steps + 1

    slider.press("Enter")
    expect_coloring(page, "BBBBY")
    expect(final_word(page)).to_be_attached()
    expect(slider).to_be_focused()
    (request,) = held
    request.fulfill(body="", content_type="text/javascript")
    expect(page.locator("#buckets .chart")).to_contain_text("The chart did not load")
    page.get_by_role("button", name="Previous bucket").press("Enter")
    assert expect_bucket(page, "slate", classic.lists.answers.words) == "BBBBB"


def test_a_link_to_a_bar_opens_at_it_and_leaves_the_visitors_coloring_marked(page, classic):
    visit(page, classic, "opener/slate/#v=1&coloring=BBBBY&bar=GGGGG&at=buckets")
    expect(page.locator("#buckets h2")).to_be_in_viewport()
    expect(page.locator("#buckets .readout")).to_contain_text("This coloring wins.")
    assert coloring_shown(page) == "GGGGG" and panels(page)[0]["marked"] == [2]


@pytest.mark.parametrize(
    ("path", "words"),
    [("learn/#v=1&opener=fuzzy", "tarse fuzzy"), ("compare/#v=1&openers=adieu,fuzzy,crane", "adieu fuzzy crane")],
)
def test_several_openers_are_on_one_scale_and_each_keeps_its_pick(page, classic, path, words):
    words, answers = words.split(), classic.lists.answers.words
    visit(page, classic, f"{path}&bars={words[0]}.BBBBY,fuzzy.BBBBG&at=buckets-2")
    expect(page.locator("#buckets-2")).to_be_in_viewport()
    found, sizes = panels(page), [sizes_of(word, answers) for word in words]
    assert [panel["heights"] for panel in found] == sizes
    (_, right), (_, top) = found[0]["ranges"]
    assert all(panel["ranges"] == found[0]["ranges"] for panel in found)
    assert right > max(map(len, sizes)) and top > max(map(max, sizes))
    heights = [pane.bounding_box()["height"] for pane in page.locator("#buckets .nsewdrag").all()]
    assert heights == pytest.approx([heights[0]] * len(words), abs=1)
    expect(page.locator("#buckets figcaption")).to_contain_text(
        f"gives {max(map(entropy, sizes)):.2f} bits, and FUZZY only {entropy(sizes[1]):.2f}"
    )
    assert expect_bucket(page, "fuzzy", answers) == "BBBBG" and sideways_scroll(page) == 0
    first = len(buckets_of(words[0], answers)["BBBBY"])
    expect(page.locator("#buckets-1")).to_have_attribute("aria-valuetext", re.compile(f": {first} words"))

    page.locator("#buckets-1").press("Home")
    coloring = expect_bucket(page, words[0], answers)
    expect_state(page, path.split("#")[0], bars=f"fuzzy.BBBBG,{words[0]}.{coloring}")


def test_a_later_guess_has_the_chart_and_its_follow_up_is_the_advice_there(page, classic):
    left = left_after(classic, ("crane", "BBBBB"))
    visit(page, classic, "solve/#v=1&rows=crane.BBBBB&explore=spilt")
    (panel,) = panels(page, "#top-ten")
    assert (panel["heights"], panel["marked"]) == (sizes_of("spilt", left), [])
    expect(page.locator("#top-ten .readout")).to_contain_text("Pick a bar")
    page.locator("#top-ten-1").press("ArrowRight")
    coloring = expect_bucket(page, "spilt", left, "#top-ten")
    expect_state(page, "solve/", explore=f"spilt.{coloring}")
    expect(page.locator(".bucket-list .selected b")).to_have_text(str(panel["heights"][1]))
    expect(page.locator("#top-ten-1")).to_be_focused()
    follow_up = page.locator("#top-ten .readout p b").inner_text()
    assert "After CRANE BBBBB, over the 2,309 classic answers." in " ".join(lines_of(saved(page, "#top-ten")))
    page.go_back()
    expect_bar(page, 1, "#top-ten-1")

    visit(page, classic, f"solve/#v=1&rows=crane.BBBBB,spilt.{coloring}")
    expect(final_word(page)).to_have_text(follow_up)


@pytest.mark.parametrize(("path", "figure"), [("solve/", "#top-ten"), ("review/", "#buckets")])
def test_each_guess_played_has_the_chart_behind_a_fold_with_its_coloring_marked(page, classic, requested, path, figure):
    rows = [(word, color(word, "mound")) for word in ("slate", "corny", "mound")]
    visit(page, classic, f"{path}#v=1&rows={','.join(map('.'.join, rows))}")
    settle(page)
    assert not [url for url in requested if "/buckets/" in url or "plotly" in url]
    page.get_by_text("The buckets of each guess").click()
    for turn, (word, coloring) in list(enumerate(rows))[::-1]:
        page.get_by_role("radio", name=word.upper()).press("Space")
        expect(drawn(page, f"{figure} .chart")).to_contain_text(word.upper())
        left = left_after(classic, *rows[:turn])
        (panel,) = panels(page, figure)
        (marked,) = panel["marked"]
        assert panel["heights"] == sizes_of(word, left)
        assert panel["heights"][marked - 1] == len(left_after(classic, *rows[: turn + 1]))
        assert expect_bucket(page, word, left, figure) == coloring


def test_a_hidden_review_names_no_word_or_letter_in_its_chart_its_file_or_its_link(page, two_lists):
    game = urlsafe_b64encode(b"v=1&rows=crib.BBBB,lake.BGGG,wake.GGGG&list=answers").decode().rstrip("=")
    any_word = re.compile(rf"\b({'|'.join(two_lists.lists.guesses)})\b".upper())
    visit(page, two_lists, f"review/#v=1&hidden={game}&explore=row-2")
    page.get_by_role("button", name="Show the words").click()
    expect(page.get_by_role("slider", name="LAKE")).to_be_attached()
    expect(drawn(page, "#buckets .chart")).to_contain_text("LAKE")
    page.go_back()
    expect(page.get_by_role("slider", name="Guess 2")).to_be_attached()
    expect(drawn(page, "#buckets .chart")).to_contain_text("Guess 2")
    for key in ("End", "Home"):
        page.locator("#buckets-1").press(key)
        settle(page)
        assert not any_word.search(page.inner_html("#result"))
        assert not "".join(page.locator("#buckets .tile").all_text_contents())
    assert not any_word.search(saved(page, "#buckets"))
    link = copied_link(page, page.locator("#buckets"))
    assert "hidden=" in link and "explore=row-2.BGGG" in link and not any_word.search(link.upper().replace("_", " "))


def test_avoided_words_are_counted_but_not_named(page, two_lists):
    visit(page, two_lists, "opener/bike/#BGBG")
    expect(page.locator("#buckets dl + p")).to_have_text("PILE and 1 not shown")
    visit(page, two_lists, "opener/bike/#BGYB")
    expect(page.locator("#buckets dl + p")).to_have_text("1 not shown")
    assert "MILK" not in page.inner_text("#buckets")


@pytest.mark.detail
def test_a_quick_site_goes_by_bits_and_one_bucket_is_a_chart_too(page, own_site):
    site = own_site(["bake", "cake", "lake", "make", "clam", "zzzz"], effort=Effort.QUICK)
    visit(page, site, "opener/zzzz/#BBBB")
    expect(page.locator("#buckets .readout p b")).to_have_text(final_word(page).text_content())
    visit(page, site, "solve/#v=1&rows=bake.BGGG,zzzz.BBBB&explore=row-2")
    (panel,) = panels(page, "#top-ten")
    assert (panel["heights"], panel["marked"], panel["even"]) == ([3], [1], 3)
    expect(page.locator("#top-ten h3")).to_have_text("ZZZZ makes 1 bucket, which holds 3 words")
    assert "entropy 0.00 bits" in labels(page, "#top-ten")


@pytest.mark.detail
@pytest.mark.own_tab
def test_the_code_loads_only_when_it_is_wanted_and_the_words_stand_without_it(page, two_lists, problems):
    asked = []
    page.route("**/ui/buckets/*", lambda route: (asked.append(route), route.abort()))
    visit(page, two_lists, "#v=1&rows=crib.BBBB")
    expect(page.get_by_text("The top ten")).to_be_attached()
    settle(page)
    assert not asked
    page.get_by_text("The top ten").click()
    expect(page.locator(".bucket-list")).to_contain_text("LAKE")
    expect(page.locator(".advice-details")).to_contain_text("The chart did not load")
    assert all("ERR_FAILED" in problem for problem in problems)
    problems.clear()
