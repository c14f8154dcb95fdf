"""The advice box: it always comes, says only what is true, and names no avoided word."""

import re

import pytest
from playwright.sync_api import expect

from generator.game.coloring import color
from generator.search.budgets import Effort
from generator.site import build
from generator.site.serve import serving
from generator.words.load import WordOptions, load_word_lists
from tests.browser.player import advised, enter, final_word, reasons, settle
from tests.sites import Built, visit

# Stands in for ui/precomputed.js, and answers when the test calls `deliver`.
LATE_BUILD = """import { lexicon } from "./this-site.js";
const late = new Promise((resolve) => {
  globalThis.deliver = (word, total) =>
    resolve({ guess: lexicon.find(word), total, mean: total / 221, risk: 0, worst: 4, proven: false, losers: [] });
});
export const precomputed = async (state) => (state.familiar ? {} : { play: await late });"""
RECORD_JOBS = """globalThis.jobs = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message) {
  if (message.job) jobs.push(message.job);
  postMessage.call(this, message);
};"""
SLATE_GRAY = "solve/#v=1&rows=slate.BBBBB"


def lead(page):
    return page.locator("#advice .advice-card")


@pytest.fixture
def hang(page):
    """Call it with a pattern, and such requests are never answered."""
    held = []
    yield lambda pattern: page.route(pattern, lambda route: held.append(route))
    page.goto("about:blank")
    for route in held:
        route.abort()


@pytest.fixture
def late_build(page):
    page.route("**/ui/precomputed.js", lambda route: route.fulfill(body=LATE_BUILD, content_type="text/javascript"))


@pytest.mark.detail
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("hanging", ["**/*", "**/worker.js"])
def test_advice_comes_though_the_connection_hangs(page, classic, hang, hanging):
    visit(page, classic)
    hang(hanging)
    page.get_by_label("Type your opener").fill("slate")
    expect(lead(page)).to_contain_text(f"Wins in {609 / 221:.2f} guesses")
    expect(reasons(page)).to_contain_text("The best familiar word is ROUND")
    settle(page)


@pytest.mark.slow
def test_a_review_ends_though_the_connection_hangs(page, classic, hang):
    visit(page, classic, "review/")
    hang("**/*")
    page.evaluate("location.hash = 'v=1&rows=slate.BBGBB,corny.BYBGB,piano.GGGGG'")
    expect(page.locator(".cost").nth(1)).to_contain_text("from here")
    expect(page.locator("#sum")).to_contain_text(f"Par {7883 / 2309:.2f}")


@pytest.mark.detail
@pytest.mark.usefixtures("late_build")
@pytest.mark.own_tab
def test_a_word_that_replaces_the_first_pick_says_so_and_takes_no_tap_meant_for_it(page, classic):
    page.clock.install()
    visit(page, classic, "solve/")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.evaluate("location.hash = 'v=1&rows=fuzzy.BBBBB'")
    expect(page.locator("#rows .picker")).to_have_count(1)
    page.clock.run_for(300)
    expect(page.locator(".eyebrow")).to_have_text("First pick")
    first, played = advised(page).inner_text().replace("\n", ""), page.get_by_role("button", name="I played it")
    expect(played).to_be_enabled()
    expect(final_word(page)).to_have_count(0)

    page.evaluate("deliver('crane', 5000)")
    expect(page.locator(".eyebrow")).to_have_text(f"Play this instead of {first}")
    expect(played).to_be_disabled()
    assert final_word(page).inner_text() == "CRANE"
    page.clock.resume()
    played.click()
    expect(page.locator("#rows .picker")).to_have_text(["FUZZY", "CRANE"])


@pytest.mark.own_tab
def test_a_look_up_searches_for_nothing_until_its_fold_is_opened(page, classic):
    page.add_init_script(RECORD_JOBS)
    visit(page, classic, SLATE_GRAY)
    expect(final_word(page)).to_have_text("COURD")
    settle(page)
    assert set(page.evaluate("jobs")) <= {"suggest"}
    expect(reasons(page)).to_contain_text("The best familiar word is")
    assert {"atRisk", "play"} & set(page.evaluate("jobs"))


@pytest.mark.detail
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize(("answer", "opener", "mode"), [("gofer", "salet", "hard"), ("molly", "tarse", "normal")])
def test_the_fold_names_the_familiar_words_that_the_advice_could_lose(page, classic, answer, opener, mode):
    words, boxes = [opener], []
    while words[-1] != answer and len(words) < 6:
        rows = ",".join(f"{word}.{color(word, answer)}" for word in words)
        visit(page, classic, f"solve/#v=1&rows={rows}&mode={mode}")
        reasons(page)
        page.evaluate("new Promise(requestAnimationFrame)")
        settle(page)
        boxes.append(lead(page).inner_text())
        words.append(advised(page).get_attribute("aria-label").lower())
    assert answer not in words
    promises = [box for box in boxes if "at worst" in box and "this advice is for" not in box]
    assert len(promises) > 1
    assert all(re.search(f"could run out of guesses on .*{answer.upper()}", box) for box in promises[1:])


def test_the_best_familiar_word_is_what_the_switch_gives(page, classic):
    visit(page, classic, SLATE_GRAY)
    expect(reasons(page)).to_contain_text(f"The best familiar word is ROUND, at {615 / 221:.2f} guesses")
    page.get_by_label("Familiar words only").check()
    expect(lead(page)).to_contain_text("wins sooner. Only familiar words were")
    expect(advised(page)).to_have_text("ROUND")


def test_advice_for_another_list_than_the_editions_says_so(page, two_lists):
    visit(page, two_lists, "solve/#v=1&rows=crib.BBBB")
    expect(final_word(page)).to_be_visible()
    expect(lead(page).locator(".notice")).to_have_count(0)
    visit(page, two_lists, "solve/#v=1&rows=crib.BBBB&list=guesses")
    expect(lead(page).locator(".notice")).to_have_text("This advice is for all 25 allowed words.")


def test_an_unfamiliar_word_is_not_called_familiar(page, classic):
    visit(page, classic, "solve/#v=1&rows=slate.YBYGY&familiar=1")
    expect(lead(page)).to_contain_text("No familiar word is left")
    expect(lead(page)).to_contain_text("Only familiar words and the words left")
    settle(page)
    expect(page.locator(".choices").first).not_to_contain_text("familiar")


def test_losing_words_are_all_counted(page, classic):
    visit(page, classic, "solve/#v=1&rows=fuzzy.BBBBB,vivid.BBBBB,mamma.BBBBB,queue.BBBBB,kayak.BBBBB")
    expect(lead(page)).to_contain_text(re.compile("runs out of guesses on 63 of the 64 words left: .* 5\\d more"))


AVOIDED = ["batch", "blimp", "latch"]


@pytest.fixture(scope="module")
def avoiding(tmp_path_factory):
    """BLIMP alone tells the _ATCH words apart."""
    home = tmp_path_factory.mktemp("avoiding")
    (home / "words.txt").write_text("\n".join([*AVOIDED, "hatch", "match", "patch", "fuzzy", "dodgy", "lobby"]))
    (home / "avoid.txt").write_text("\n".join(AVOIDED))
    lists = load_word_lists(WordOptions(answers=str(home / "words.txt"), avoid=str(home / "avoid.txt")))
    build.build_site(lists, build.BuildOptions(home / "site", effort=Effort.QUICK), print)
    with serving(home / "site") as url:
        yield Built(url, home / "site", lists)


def named_avoided(page):
    return [word for word in AVOIDED if word in page.locator("main").text_content().lower()]


def test_avoided_words_are_counted_but_not_named(page, avoiding):
    visit(page, avoiding, "solve/#v=1&rows=fuzzy.BBBBB,dodgy.BBBBB")
    settle(page)
    page.locator(".advice-details summary").click()
    expect(page.locator(".bucket-list")).to_contain_text("not shown")
    expect(page.locator(".advice-details h3").first).to_have_text("6 words left")
    expect(page.locator(".words li")).to_have_text(["HATCH", "MATCH", "PATCH", "3 not shown"])
    expect(lead(page)).to_contain_text("Wins in")
    expect(lead(page)).not_to_contain_text(re.compile("proven|sooner|best"))
    enter(page, "blimq")
    expect(page.locator("#message")).to_contain_text("Did you mean")
    assert not named_avoided(page)

    visit(page, avoiding, "review/#v=1&rows=fuzzy.BBBBB,dodgy.BBBBB,hatch.BGGGG,match.GGGGG")
    expect(page.locator(".cost").first).to_contain_text("A better guess was")
    page.locator("#decimals summary").click()
    settle(page)
    assert not named_avoided(page)


def test_avoided_words_are_named_when_no_other_is_left(page, avoiding):
    visit(page, avoiding, "solve/#v=1&rows=hatch.BGGGG,match.BGGGG,patch.BGGGG")
    expect(advised(page)).to_have_text("BATCH")
    expect(page.locator(".words li")).to_have_text(["BATCH", "LATCH"])
