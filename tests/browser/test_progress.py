"""A long wait shows how much is done, and a newer request stops its work."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.held_jobs import expect_stopped, hold, release, running
from tests.browser.player import final_word
from tests.sites import visit

TWO_ROWS = "v=1&rows=fuzzy.BBBBB,vivid.BBBBB"
WON = "v=1&rows=slate.GGGGG"
RARE = "v=1&familiar=0&rare=1"
GAME = "review/#v=1&rows=slate.BBGBB,corny.BYBGB,piano.GGGGG"
# The address, what to click there, the job, its line, the percentage when the job is half done, and a newer request.
WAITS = {
    "a pair's games": ("pairs/#v=1&words=slate,corny", None, "openingGames", "Playing every game", 50, "v=1"),
    "with an unstudied word": ("pairs/#v=1&words=corny,slate", None, "openingGames", "Playing every", 40, "v=1"),
    "a pair's rank": ("pairs/#v=1&words=slate,corny", None, "partnerRank", "Ranking it", 50, "v=1&words=slate"),
    "three words' rank": ("pairs/#v=1&words=slate,corny,humid", None, "openingStanding", "Ranking it", 75, "v=1"),
    "changes": ("pairs/#v=1&words=slate,corny", None, "bestPartners", "Trying every change", 25, "v=1"),
    "partners": ("pairs/#v=1&words=slate", None, "bestPartners", "Trying every second word", 50, "v=1"),
    "an opener's partners": ("opener/slate/", "#partners", "bestPartners", "Trying every second", 50, "v=1&mode=hard"),
    "sheets": ("opener/slate/#v=1&rules=5", None, "sheets", "Working out the rules", 50, "v=1&rules=5&mode=hard"),
    "cheat sheet": ("opener/slate/#v=1&familiar=1", "text=Print cheat", "sheets", "Getting the", 50, RARE),
    "strategy": ("opener/slate/", "#strategy", "wholeStrategy", "Playing every game", 50, "v=1&mode=hard"),
    "advice": (f"solve/#{TWO_ROWS}", None, "play", "Looking for a better guess", 50, WON),
    "its fold": ("solve/#v=1&rows=slate.BBBBB", ".advice-card summary", "atRisk", "Checking the familiar", 25, WON),
    "a bucket": (f"solve/#{TWO_ROWS}&explore=row-2.BBBBB", None, "play", "Finding the best guess", 50, WON),
    "several boards": ("solve/#v=1&boards=2", None, "boardsGuess", "Finding the best guess", None, WON),
    "a review's bits": (GAME, None, "review", "Measuring each guess", 50, "v=1"),
    "its grades": (GAME, None, "cost", "Weighing each guess", None, "v=1"),
    "grades on all": (GAME + "&list=all", None, "cost", "Weighing each guess", None, "v=1"),
    "the atlas's game": ("review/#v=1&rows=slate.GGGGG", None, "play", "The atlas is playing", None, "v=1"),
}
SHARES = """async ([job, input]) => {
  const load = (name) => import(new URL(name, document.querySelector("script[data-page]").src));
  const [{ startJob }, { lexicon }] = [await load("engine/jobs.js"), await load("ui/this-site.js")];
  const [steps, shares] = [await startJob(job, lexicon, input), []];
  for (let step = steps.next(); !step.done; step = steps.next()) shares.push(step.value);
  return shares;
}"""
COUNT_FILES = """() => {
  const { createObjectURL } = URL;
  globalThis.files = 0;
  URL.createObjectURL = (file) => (files++, createObjectURL(file));
}"""
# The rankings come in two halves, and the second waits for `sendRest`.
HALVE_THE_RANKINGS = """{
  const realFetch = fetch;
  globalThis.fetch = async (address, options) => {
    const response = await realFetch(address, options);
    if (!String(address).endsWith("rankings.json")) return response;
    const bytes = new Uint8Array(await response.arrayBuffer());
    const start = (stream) => {
      const half = Math.ceil(bytes.length / 2);
      stream.enqueue(bytes.subarray(0, half));
      globalThis.sendRest = () => (stream.enqueue(bytes.subarray(half)), stream.close());
    };
    return new Response(new ReadableStream({ start }));
  };
}"""


@pytest.mark.detail
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("wait", WAITS)
def test_a_wait_shows_its_share_and_a_newer_request_stops_its_work(page, classic, wait):
    address, clicked, job, line, percent, newer = WAITS[wait]
    hold(page, job)
    visit(page, classic, address)
    if clicked:
        page.locator(clicked).click()
    bar = page.get_by_role("progressbar", name=line)
    expect(bar).to_be_visible()
    if percent:
        expect(bar).to_have_attribute("aria-valuenow", str(percent))
        expect(bar).to_have_text(f"{percent}%")
    else:
        # Rows that need no search, such as the first, take no part of the bar.
        expect(bar).to_have_text(re.compile("^[2-7][0-9]%$"))
    # The advice searches beside the bucket's own search.
    older = running(page, 2 if wait == "a bucket" else 1)
    page.evaluate("(newer) => { location.hash = newer; }", newer)
    expect_stopped(page, older)


def test_the_bar_gives_way_to_the_result(page, classic):
    hold(page, "play")
    visit(page, classic, f"solve/#{TWO_ROWS}")
    expect(page.get_by_role("progressbar")).to_have_text("50%")
    release(page)
    expect(final_word(page)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)


@pytest.mark.own_tab
def test_a_short_wait_has_no_bar_and_a_bar_neither_goes_back_nor_fills(page, two_lists):
    page.clock.install()
    visit(page, two_lists, "data/")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.evaluate("""async () => {
      const { Progress } = await import(new URL("ui/progress.js", document.querySelector("script[data-page]").src));
      globalThis.progress = new Progress("Working");
      document.querySelector("main").prepend(progress.line);
      progress.show(0.3);
    }""")
    bar, heading = page.get_by_role("progressbar", name="Working"), page.locator("h1")
    place = heading.bounding_box()
    page.clock.run_for(500)
    assert bar.count() == 0
    page.clock.run_for(1000)
    for share, shown in [(0.2, "30%"), (1, "99%")]:
        page.evaluate("(share) => progress.show(share)", share)
        expect(bar).to_have_text(shown)
    assert heading.bounding_box() == place


def job_inputs(site):
    word = site.lists.index.get

    def state(*guesses, **changes):
        rows = [{"guess": word(guess), "coloring": "BBBBB"} for guess in guesses]
        return {"rows": rows, "list": site.lists.answers.name, "mode": "normal", "familiar": False} | changes

    return {
        "openingGames": {"opening": [word("stare"), word("cloud")]},
        "openingStanding": {"opening": [word("stare"), word("cloud"), word("pinky")]},
        "partnerRank": {"opening": [word("stare"), word("fuzzy")]},
        "bestPartners": {"kept": [word("stare")], "count": 5},
        "sheets": {"opener": word("stare"), "mode": "hard", "familiar": True},
        "play": state("stare", "fuzzy", list="all", mode="hard"),
        "atRisk": {"state": state("fuzzy", "vivid", list="extended"), "guess": word("stare")},
        "review": state("fuzzy", "vivid"),
        "cost": {"state": state("fuzzy"), "guess": word("vivid")},
    }


@pytest.mark.detail
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize(
    "job",
    ["openingGames", "openingStanding", "partnerRank", "bestPartners", "sheets", "play", "atRisk", "review", "cost"],
)
@pytest.mark.parametrize("edition", ["as_built", "classic"])
def test_a_jobs_share_rises_in_small_steps(page, request, edition, job):
    site = request.getfixturevalue(edition)
    visit(page, site, "data/")
    shares = page.evaluate(SHARES, [job, job_inputs(site)[job]])
    assert all(-1e-9 < later - share <= 0.5 for share, later in pairwise([0, *shares, 1]))
    assert len({int(100 * share) for share in shares}) >= 10


@pytest.mark.own_tab
@pytest.mark.quick_cases(0)
@pytest.mark.parametrize(
    ("address", "box"),
    [
        ("compare/", "#figures"),
        ("#v=1&sort=bits", "#ranking-note"),
        ("#v=1&at=any-two", "#scatter-note"),
        ("learn/#v=1&at=guesses", "#guesses"),
    ],
)
def test_the_rankings_show_the_share_that_has_come(page, classic, address, box):
    page.add_init_script(HALVE_THE_RANKINGS)
    visit(page, classic, address)
    bar = page.locator(box).get_by_role("progressbar", name="Loading the rankings")
    expect(bar).to_have_text("50%")
    page.evaluate("sendRest()")
    expect(page.locator(f"{box} .busy")).to_have_count(0)


def test_a_page_whose_words_are_slow_says_that_it_is_loading(page, two_lists):
    held = []
    page.route("**/site.json", lambda route: held.append(route))
    page.goto(two_lists.url + "solve/")
    expect(page.get_by_text("Loading the page")).to_be_visible()
    held[0].continue_()
    expect(page.get_by_text("Loading the page")).to_have_count(0)


def test_a_download_says_that_it_waits_and_two_clicks_give_one_file(page, classic):
    held = []
    page.route("**/follow-ups/*", lambda route: held.append(route))
    visit(page, classic, "opener/slate/")
    page.evaluate(COUNT_FILES)
    page.locator("#table").get_by_role("button", name="Download CSV").click(click_count=2)
    expect(page.get_by_text("Getting the file ready")).to_be_visible()
    with page.expect_download():
        held[0].continue_()
    expect(page.get_by_text("Getting the file ready")).to_have_count(0)
    assert page.evaluate("files") == 1
