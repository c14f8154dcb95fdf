"""The service worker, and tabs that outlive their deploy, on a server that really fails."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.drawn_boards import screenshot
from tests.browser.flaky_host import hosting
from tests.browser.player import advised, downloaded, drawn, enter, expect_coloring, settle, tap
from tests.browser.test_review import review
from tests.browser.test_screenshot_reader import choose
from tests.sites import build_own, visit

WORDS = ["shard", "share", "shark", "sharp", "pedal", "crane", "slate"]
NEW_VERSION = "There is a new version of this site"

# Resolves to the state that the newest worker ends in.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(newest.state))
    await new Promise((changed) => { newest.onstatechange = changed });
  return newest.state;
}"""
UNTIL_STORED = """async (address) => {
  while (!(await caches.match(address, { ignoreVary: true }))) await new Promise((later) => setTimeout(later, 20));
}"""


@pytest.fixture(scope="module")
def deploys(tmp_path_factory):
    """Three deploys of one site, each with its own assets."""
    folders = []
    for number, extra in enumerate([[], ["fjord"], ["fjord", "nymph"]], 1):
        home = tmp_path_factory.mktemp("deploy")
        build_own(home, [*WORDS, *extra], title=f"Deploy {number}")
        folders.append(home / "site")
    return folders


@pytest.fixture
def host(deploys):
    with hosting(deploys[0]) as host:
        yield host


def new_page(browser, **options):
    with browser.new_context(viewport={"width": 375, "height": 740}, **options) as context:
        context.set_default_timeout(60_000)
        yield context.new_page()


@pytest.fixture
def page(browser):
    yield from new_page(browser)


@pytest.fixture
def page_without_worker(browser):
    yield from new_page(browser, service_workers="block")


def forget_fetches(page):
    """What works afterwards is the worker's doing."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def store(page, host, path=""):
    visit(page, host, path)
    assert page.evaluate(UPDATE) == "activated"
    forget_fetches(page)


def assets_of(host):
    return f"{host.url}assets/{next((host.folder / 'assets').iterdir()).name}/"


def expect_solve_to_work(page, host, deploy):
    visit(page, host, "solve/#v=1&rows=crane.BYGBB,pedal.BBYYB")
    expect(page.locator(".brand")).to_have_text(f"Deploy {deploy}")
    expect(advised(page)).to_have_text("SHARD")


def test_after_one_visit_every_page_of_a_game_works_offline(page, host):
    store(page, host)
    host.fail("drop")

    visit(page, host)
    page.locator("#opener").fill("crane")
    tap(page, "BYGBB")
    expect(page.locator(".words li")).to_have_text(["SHARD", "SHARK", "SHARP"])
    expect(page.locator(".advice-card")).to_contain_text("Wins in")
    expect_solve_to_work(page, host, 1)

    visit(page, host, "review/#v=1&rows=crane.BYGBB,shard.GGGGG&answer=shard")
    expect(page.locator("#result")).to_contain_text("CRANE")
    settle(page)

    visit(page, host, "compare/#v=1&openers=crane,shard")
    # SHARD leaves SHARE, SHARK and SHARP together, and CRANE leaves SHARD, SHARK and SHARP.
    expect(page.get_by_role("row", name="Largest bucket").locator("td")).to_have_text(["3", "3"])
    expect(page.locator("#result .notice")).to_contain_text("not stored on this device")


def test_once_solve_has_been_opened_hints_boards_and_screenshots_work_offline(page, host):
    store(page, host, "solve/")
    for path in json.loads(re.search(r'"onRequest": (\[.*?\])', (host.folder / "sw.js").read_text("utf-8"))[1]):
        page.evaluate(UNTIL_STORED, host.url + path)
    host.fail("drop")
    visit(page, host, "solve/#v=1&hints=1&boards=2&rows=crane.BYGBB.BBGBG")
    page.get_by_role("button", name="Show a letter").click()
    page.get_by_label("Hints only").uncheck()
    expect(advised(page)).to_have_text("SLATE")
    visit(page, host, "review/")
    page.locator("[name=grid]").fill("⬛⬛🟩⬛🟩 ||CRANE||\n🟩🟩🟩🟩🟩 ||SLATE||")
    expect(page.locator("[name=guesses]")).to_have_value("CRANE SLATE")
    choose(page, screenshot(["pedal.BBYYB"]))
    expect(page.locator("[name=guesses]")).to_have_value("PEDAL")


def test_a_repeated_answer_is_reviewed_and_kept_games_are_shown_and_exported_offline(page, as_built):
    with hosting(as_built.folder) as host:
        store(page, host, "solve/")
        host.fail("drop")
        visit(page, host, "review/")
        review(page, "tarse crony charm cigar")
        expect(page.locator("#history h3")).to_have_text("1 won of 1 game")
        page.locator("[name=date]").fill("2021-06-19")
        page.keyboard.press("Enter")
        expect(page.locator("#assumed")).to_contain_text("so this review uses none")
        assert '"2021-06-19"' in downloaded(page, page.get_by_role("button", name="Export games"))


def test_the_classic_edition_is_stored_once_it_has_been_opened(page, as_built):
    with hosting(as_built.folder) as host:
        store(page, host)
        host.fail("drop")
        visit(page, host, "classic/opener/slate/")
        expect(page.get_by_role("link", name="solve a game")).to_have_attribute("href", host.url + "solve/")

        host.fail(None)
        visit(page, host, "classic/data/")
        for path in ("classic/", "classic/solve/", "classic/review/", "classic/compare/"):
            page.evaluate(UNTIL_STORED, host.url + path)
        page.evaluate(UNTIL_STORED, assets_of(host) + "data/classic/site.json")
        forget_fetches(page)
        host.fail("drop")
        page.goto(host.url + "classic/opener/slate/#GBGGG", wait_until="commit")
        expect(page).to_have_url(re.compile("/classic/solve/#v=1&rows=slate.GBGGG"))
        expect(page.locator(".words").first.locator("li")).to_have_text(["SKATE", "STATE"])
        page.locator("#other-edition").click()
        expect(page.locator(".words").first).to_contain_text("SPATE")


@pytest.mark.detail
def test_a_first_visit_to_the_classic_edition_stores_it_and_a_deploy_keeps_it(page, as_built, tmp_path):
    with hosting(as_built.folder) as host:
        store(page, host, "classic/solve/")
        page.evaluate(UNTIL_STORED, host.url + "classic/")
        old = assets_of(host).removeprefix(host.url)
        host.folder = shutil.copytree(as_built.folder, tmp_path / "site")
        (host.folder / old).rename(host.folder / "assets/next")
        for file in [*host.folder.rglob("*.html"), host.folder / "sw.js"]:
            file.write_bytes(file.read_bytes().replace(old.encode(), b"assets/next/"))
        store(page, host, "data/")
        host.fail("drop")
        visit(page, host, "classic/#v=1&rows=slate.GBGGG")
        expect(page.locator(".words").first.locator("li")).to_have_text(["SKATE", "STATE"])


def test_learn_works_offline_once_it_has_been_opened(page, host):
    store(page, host)
    visit(page, host, "learn/")
    forget_fetches(page)
    host.fail("drop")
    visit(page, host, "learn")
    expect(page).to_have_url(host.url + "learn/")
    expect(page.locator("#coloring .tile").first).to_be_visible()


def test_answers_works_offline_once_it_has_been_opened(page, host):
    store(page, host)
    visit(page, host, "answers/")
    forget_fetches(page)
    host.fail("drop")
    visit(page, host, "answers/")
    expect(page.locator("#spread svg")).to_be_visible()


@pytest.mark.quick_cases(-1)
@pytest.mark.parametrize(
    ("fragment", "coloring", "mode"),
    [("", "BBBBB", "normal"), ("#bygbb", "BYGBB", "normal"), ("#v=1&coloring=BYGBB&mode=hard", "BYGBB", "hard")],
)
def test_an_unvisited_opener_opens_in_solve_and_says_why(page, host, fragment, coloring, mode):
    store(page, host)
    host.fail("drop")
    page.goto(f"{host.url}opener/crane/{fragment}", wait_until="commit")
    expect(page.get_by_text("not stored on this device, so its advice is given here")).to_be_visible()
    expect(page.locator("#rows .picker")).to_have_text(["CRANE"])
    expect_coloring(page, coloring)
    expect(page.locator(f"input[name=mode][value={mode}]")).to_be_checked()
    expect(page).to_have_url(re.compile("/solve/#v=1"))
    if fragment:
        expect(advised(page)).to_be_visible()


def test_any_other_address_gets_the_sites_own_page(page, host):
    store(page, host)
    host.fail("drop")
    for path in ["opener/zzzzz/", "downloads/openers.csv", "a/b/c/"]:
        visit(page, host, path)
        expect(page.locator("h1")).to_have_text("The site cannot be reached")
    expect(page.get_by_role("link", name="solve a game")).to_have_attribute("href", host.url + "solve/")
    host.fail(None)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("body")).to_have_text("The host's error page")


@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("fault", [503, "hang", "hang midway"])
def test_a_failing_server_gives_way_to_the_stored_page(page, host, fault):
    store(page, host)
    host.fail(fault)
    expect_solve_to_work(page, host, 1)
    host.fail("drop")
    expect_solve_to_work(page, host, 1)


@pytest.mark.slow
def test_what_a_first_page_used_is_stored_and_its_charts_outlast_a_deploy(page, host, deploys):
    visit(page, host, "opener/crane/")
    drawn(page, "#lengths")
    for address in [page.url, assets_of(host) + "plotly.min.js"]:
        page.evaluate(UNTIL_STORED, address)
    forget_fetches(page)
    host.fail("drop")
    visit(page, host, "opener/crane/")
    expect(page.locator("h1")).to_have_text("CRANE")

    host.fail(None)
    host.folder = deploys[1]
    store(page, host)
    assert page.evaluate("(address) => caches.match(address).then(Boolean)", assets_of(host) + "plotly.min.js")


@pytest.mark.quick_cases(0)
@pytest.mark.parametrize(
    ("fault", "lost"), [("drop", "assets/"), (404, "assets/"), ("drop", "data/site.json"), (503, "js/worker.js")]
)
def test_a_deploy_that_comes_in_part_leaves_the_stored_site_whole(page, host, deploys, fault, lost):
    store(page, host)
    host.folder = deploys[1]
    host.fail(fault, lambda path: lost in path)
    page.goto(host.url + "solve/")
    if lost == "assets/":
        expect(page.locator(".brand")).to_have_text("Deploy 1")
    else:
        assert page.evaluate(UPDATE) == "redundant"
    host.fail("drop")
    forget_fetches(page)
    expect_solve_to_work(page, host, 1)


@pytest.mark.slow
def test_deploys_replace_the_stored_site_and_only_two_are_kept(page, host, deploys):
    folders = []
    for host.folder in deploys:
        store(page, host)
        folders.append(assets_of(host).removeprefix(host.url))
    assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == folders[1:]
    host.fail("drop")
    expect_solve_to_work(page, host, 3)
    enter(page, "nymph")
    expect(page.locator("#rows .picker").last).to_have_text("NYMPH")


@pytest.mark.slow
def test_the_oldest_extra_files_make_way(page, host, tmp_path):
    host.folder = shutil.copytree(host.folder, tmp_path / "site")
    for number in range(110):
        shutil.copytree(host.folder / "opener/crane", host.folder / f"opener/{number}")
    store(page, host, "solve/")
    for number in range(110):
        page.evaluate("(address) => fetch(address).then(Boolean)", f"{host.url}opener/{number}/")
        page.evaluate(UNTIL_STORED, f"{host.url}opener/{number}/")
    is_stored = "(address) => caches.match(address).then(Boolean)"
    assert [page.evaluate(is_stored, f"{host.url}opener/{number}/") for number in (0, 8, 10)] == [False, False, True]
    host.fail("drop")
    expect_solve_to_work(page, host, 1)


def reload_for_the_new_version(page):
    expect(page.locator("#page-problem")).to_contain_text(NEW_VERSION)
    expect(page.locator("#page-problem")).to_be_in_viewport()
    expect(page.locator("main")).not_to_contain_text("connection")
    page.get_by_role("button", name="Reload").click()
    expect(page.locator(".brand")).to_have_text("Deploy 2")


@pytest.mark.quick_cases(-1)
@pytest.mark.parametrize(
    ("path", "removed", "needs_it"),
    [
        ("", "js/pages/home/scatter.js", "#scatter"),
        ("", "data/rankings", "#scatter"),
        ("opener/crane/", "plotly", "#lengths"),
        ("compare/#v=1&openers=crane,shard", "js/pages/compare/charts.js", "h1"),
        ("solve/#v=1&rows=crane.BYGBB", "js/pages/solve/main.js", "h1"),
    ],
)
def test_a_tab_whose_file_a_deploy_removed_offers_a_reload(page_without_worker, host, deploys, path, removed, needs_it):
    page, old_assets = page_without_worker, assets_of(host).removeprefix(host.url)

    def deploy_as_it_is_asked_for(asked):
        if asked.startswith(old_assets + removed):
            host.folder = deploys[1]

    host.fault = deploy_as_it_is_asked_for
    page.goto(host.url + path)
    page.locator(needs_it).scroll_into_view_if_needed()
    reload_for_the_new_version(page)
    assert page.url.startswith(host.url + path)


@pytest.mark.slow
def test_a_tab_carries_on_under_a_new_worker_and_keeps_its_game_over_the_reload(page, host, deploys):
    store(page, host)
    host.folder = deploys[1]
    assert page.evaluate(UPDATE) == "activated"
    page.locator("#opener").fill("crane")
    tap(page, "BYGBB")
    expect(page.locator(".advice-card")).to_contain_text("Wins in")
    page.locator("#scatter").scroll_into_view_if_needed()
    reload_for_the_new_version(page)
    expect(page.locator(".picker")).to_have_text(["CRANE"])
    expect_coloring(page, "BYGBB")


def test_a_lost_connection_is_not_called_a_new_version(page_without_worker, host):
    host.fail("drop", lambda path: path.endswith(("pages/solve/main.js", "sw.js")))
    page_without_worker.goto(host.url + "solve/")
    expect(page_without_worker.locator("#page-problem")).to_contain_text("Check the connection")


@pytest.mark.quick_cases(0)
@pytest.mark.parametrize("fault", ["hang", "hang midway"])
def test_data_that_goes_silent_is_given_up_on(page_without_worker, host, fault):
    page = page_without_worker
    page.clock.install()
    host.fail(fault, lambda path: "data/rankings" in path)
    visit(page, host, "compare/")
    for _ in range(50):
        page.clock.fast_forward(16_000)
        if page.locator("#result .notice").count():
            break
        page.wait_for_timeout(100)
    expect(page.locator("#result .notice")).to_contain_text("rankings did not load")


def test_a_first_look_up_fetches_under_160_kb_with_all_that_is_stored(page, as_built):
    with hosting(as_built.folder) as host:
        visit(page, host)
        page.locator("#opener").fill("slate")
        expect(advised(page)).to_be_visible()
        settle(page)
        assert page.evaluate(UPDATE) == "activated"
    assert "sw.js" in dict(host.sent) and not [path for path, _ in host.sent if "classic" in path]
    assert sum(size for _, size in host.sent) < 160_000, sorted(host.sent, key=lambda sent: -sent[1])
