"""What a page shows is in its URL, every link carries it, and Back undoes the last change."""

import random
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import enter, expect_coloring, expect_state, settle
from tests.sites import visit

HARD = {"mode": "hard", "familiar": "1"}
HARD_LINK = "#v=1&mode=hard&familiar=1"

# The controls, and the text of all that they govern. Charts, and the shortcut to one's usual opener, are left out.
SHOWN = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return {
    fields: all("main input, main select:not(#axes *)")
      .map((own) => [own.name || own.id, own.value.toLowerCase(), own.checked]),
    tiles: all(".picker .tile").map((tile) => tile.textContent + (tile.dataset.shade ?? "")),
    text: all(`.advice-card .tiles, .advice-card p:not(.actions), #chosen, #judgement, #result h2, .turn .tiles,
      #ranking-note, tr.selected, #halving-result`)
      .map((part) => part.innerText),
    ranked: all("#ranking-table tbody th").filter((cell) => cell.offsetParent).map((cell) => cell.innerText.trim()),
    links: all(".masthead a, .advice-card a").map((link) => link.pathname),
  };
}"""


def shown(page):
    settle(page)
    return page.evaluate(SHOWN)


def address(page):
    # Playwright's own page.url lags behind a change of the fragment.
    return page.evaluate("location.href")


def back(page):
    page.evaluate("() => { moved = false; onhashchange = () => { moved = true }; history.back() }")
    page.wait_for_function("() => moved")


def press_any(selector):
    def press(page, chance, words):
        controls = page.locator(selector).filter(visible=True)
        if count := controls.count():
            controls.nth(chance.randrange(count)).evaluate("control => control.click()")

    return press


def type_into(selector, text):
    def type_(page, chance, words):
        typed = text(chance, words)
        # Retyping the same text is two steps: away from it, and back to it.
        if page.input_value(selector).lower() != typed:
            page.locator(selector).fill("")
            page.keyboard.type(typed)
            page.keyboard.press("Tab")

    return type_


def select_any(selector):
    def select(page, chance, words):
        control = page.locator(selector)
        control.select_option(index=chance.randrange(control.locator("option:enabled").count()))

    return select


def unused_word(page, chance, words):
    return chance.choice([word for word in words if word.upper() not in page.inner_text("#chosen")])


def add_opener(page, chance, words):
    if page.locator("#chosen li").count() < 6:
        enter(page, unused_word(page, chance, words))


def play_guess(page, chance, words):
    enter(page, chance.choice(words))
    # Hard mode may have refused it.
    page.fill("#guess", "")


def review_game(page, chance, words):
    page.fill("[name=guesses]", " ".join(chance.sample(words, 2)))
    page.keyboard.press("Enter")


def any_word(chance, words):
    return chance.choice(words)


SWITCH = press_any("main label:has([type=radio]:not(:checked), [type=checkbox])")
TILE = press_any(".picker button:enabled")
WALKS = {
    "": [
        SWITCH,
        SWITCH,
        TILE,
        type_into("#opener", any_word),
        type_into("[name=search]", lambda chance, words: chance.choice(words)[:2]),
        type_into("[name=lacks]", lambda chance, words: chance.choice(words)[0] + ", &"),
        select_any("[name=sort]"),
        press_any("#ranking-table button, #more"),
    ],
    "opener/bake/": [SWITCH, TILE, press_any("#colorings tbody tr")],
    "solve/": [SWITCH, TILE, TILE, play_guess, press_any(".advice-card button"), press_any("[title=Remove], #restart")],
    "review/": [SWITCH, review_game],
    "compare/": [SWITCH, add_opener, press_any("#chosen button")],
    "colorings/": [select_any("[name=tile]"), press_any("#grid-form input"), type_into("#tiles-word", any_word)],
    "answers/": [type_into("#word-word", any_word)],
    "learn/": [SWITCH, type_into("#guess-word", any_word)],
}


@pytest.mark.quick_cases(2, 3)
@pytest.mark.parametrize("path", WALKS, ids=lambda path: path.partition("/")[0] or "home")
def test_after_any_actions_the_url_shows_the_same_to_a_stranger_and_back_retraces_them(browser, page, two_lists, path):
    chance, words = random.Random(f"walk {path}"), sorted(set(two_lists.lists.guesses) - two_lists.lists.avoided)
    visit(page, two_lists, path)
    page.evaluate("document.getElementById('list-fold')?.setAttribute('open', '')")
    trail = [(address(page), shown(page))]
    for action in chance.sample(WALKS[path] * 2, 2 * len(WALKS[path])):
        steps = page.evaluate("history.length")
        action(page, chance, words)
        if page.evaluate("history.length") == steps:
            assert (address(page), shown(page)) == trail[-1]
        else:
            trail.append((address(page), shown(page)))
    assert len(trail) > len(WALKS[path])

    with browser.new_context(viewport=page.viewport_size, service_workers="block") as profile:
        stranger = profile.new_page()
        for url, seen in [trail[len(trail) // 2], trail[-1]]:
            visit(stranger, two_lists, url.removeprefix(two_lists.url))
            assert shown(stranger) == seen
    for url, seen in reversed(trail[:-1]):
        back(page)
        assert shown(page) == seen
        # A plain address is written out once the settings would give it another meaning.
        assert address(page) == url or "#" not in url


@pytest.mark.parametrize("path", WALKS, ids=lambda path: path.partition("/")[0] or "home")
def test_every_link_to_a_page_carries_the_choices(page, two_lists, path):
    # The choices in a review's link are its game's, and not the visitor's.
    visit(page, two_lists, path + HARD_LINK + ("" if path == "review/" else "&rows=bake.BGGG&coloring=BGGG"))
    settle(page)
    # A word that loses in one mode links to that mode.
    hrefs = page.locator("a[href]:not(.notice a)").evaluate_all("links => links.map((link) => link.href)")
    pages = [href for href in hrefs if not re.search(r"^https:|\.(csv|txt)$|#[a-z]+$", href)]
    assert len(pages) >= 5
    assert [href for href in pages if not all(f"&{name}={value}" in href for name, value in HARD.items())] == []


def test_choices_survive_pages_that_have_no_switch_for_them(page, two_lists):
    visit(page, two_lists, HARD_LINK + "&rows=bake.BGGG")
    page.get_by_role("link", name="All about BAKE").click()
    expect_state(page, "opener/bake/", coloring="BGGG", **HARD)
    expect(page.get_by_label("Hard", exact=True)).to_be_checked()
    page.get_by_role("link", name="Compare it with other openers").press("Enter")
    expect_state(page, "compare/", openers="bake", **HARD)

    visit(page, two_lists, "solve/#v=1&list=guesses")
    expect(page.get_by_role("link", name="Learn")).not_to_have_attribute("href", re.compile("list="))
    page.get_by_role("link", name="Review").click()
    expect_state(page, "review/", list="guesses")

    visit(page, two_lists, "learn/#v=1&mode=strict")
    page.get_by_role("link", name="Solve", exact=True).click()
    expect(page.get_by_label("Strict")).to_be_checked()


def test_what_the_settings_fill_in_is_written_down_and_a_link_overrules_them(page, two_lists):
    visit(page, two_lists)
    assert address(page) == two_lists.url
    page.fill("#opener", "lake")
    page.get_by_label("Familiar words only").check()
    visit(page, two_lists)
    expect_state(page, "", rows="lake.BBBB", familiar="1")
    visit(page, two_lists, "#v=1&rows=&familiar=0")
    expect(page.locator("#opener")).to_be_empty()
    expect(page.get_by_label("Familiar words only")).not_to_be_checked()


def test_a_jump_within_the_page_keeps_its_state(page, two_lists):
    visit(page, two_lists, "opener/bake/" + HARD_LINK)
    page.get_by_role("link", name="the table").click()
    expect_state(page, "opener/bake/", at="colorings", **HARD)
    expect(page.locator("#colorings")).to_be_in_viewport()


def test_rankings_and_the_scatter_open_from_a_link(page, two_lists):
    visit(page, two_lists, "#v=1&sort=largest&reversed=1&has=k&x=buckets&y=largest&at=charts")
    expect(page.locator("#scatter-title")).to_have_text("“Largest bucket” against “Buckets”")
    expect(page.locator("#ranking-note")).to_contain_text("By “Largest bucket”, worst first")
    page.get_by_label("Across").select_option("bits")
    expect_state(page, "", x="bits", y="largest", has="k")
    page.go_back()
    expect(page.locator("#scatter-title")).to_have_text("“Largest bucket” against “Buckets”")


def test_a_double_tap_counts_once_except_on_a_tile(page, two_lists):
    visit(page, two_lists, "solve/#v=1&rows=mile.BBBG,crib.BBBB")
    # On a desk the advice stays where it is, so the next guess's button comes under the pointer.
    page.set_viewport_size({"width": 1280, "height": 800})
    page.get_by_role("button", name="I played it").dblclick(delay=50)
    page.locator(".picker").first.locator(".tile").first.dblclick()
    expect_coloring(page, "GBBG")
    expect(page.locator("#rows li")).to_have_count(3)
    page.get_by_role("button", name="Remove row 1").dblclick()
    expect(page.locator("#rows li")).to_have_count(2)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("opener/bake/#BBXY", "“BBXY” is not a coloring"),
        ("opener/bake/#v=1&coloring=BB", "“BB” is not a coloring"),
        ("#v=1&sort=luck", "There is no figure “luck”"),
        ("#v=1&shown=-3", "“-3” is not a number of rows"),
        ("solve/#BBBY", "Nothing on this page is called “BBBY”"),
    ],
)
def test_a_broken_link_says_why_and_stays_to_be_mended(page, two_lists, link, cause):
    visit(page, two_lists, link)
    expect(page.locator("#link-problem")).to_contain_text(cause)
    assert address(page) == two_lists.url + link
