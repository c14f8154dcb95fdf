"""The service worker. The server is really stopped, since a browser's offline switch can miss workers."""

import pytest
from playwright.sync_api import expect

from generator.hosting.serve import serving
from tests.browser.player import advised, enter, tap
from tests.sites import Built, build_own, visit

WORDS = ["shard", "share", "shark", "sharp", "pedal", "crane", "slate"]

# Resolves when the newest worker has taken over, and has cleared what the others stored.
TAKEN_OVER = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const newest = registration.installing ?? registration.waiting ?? registration.active;
  while (newest.state !== "activated") await new Promise((changed) => { newest.onstatechange = changed });
}"""


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


def store(page, site):
    visit(page, site)
    page.evaluate(TAKEN_OVER)
    # What works afterwards is then the worker's doing.
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_after_one_visit_the_look_up_and_solve_work_offline(page, tmp_path):
    lists = build_own(tmp_path, WORDS, base_url="https://example.org/atlas/")
    with serving(tmp_path / "site") as url:
        site = Built(url, tmp_path / "site", lists)
        store(page, site)

    visit(page, site)
    page.locator("#opener").fill("crane")
    tap(page, "BYGBB")
    expect(page.locator(".words li")).to_have_text(["SHARD", "SHARK", "SHARP"])
    expect(page.locator(".lead")).to_contain_text("wins soonest")
    page.get_by_role("link", name="Go on to the next guess").click()
    expect(advised(page)).to_be_visible()
    enter(page, "pedal")
    tap(page, "BBYYB", row=1)
    expect(advised(page)).to_have_text("SHARD")


def test_a_new_deploy_replaces_the_stored_copy(page, tmp_path):
    lists = build_own(tmp_path, WORDS)
    with serving(tmp_path / "site") as url:
        site = Built(url, tmp_path / "site", lists)
        store(page, site)
        before = page.evaluate("caches.keys()")
        build_own(tmp_path, [*WORDS, "fjord"], title="Second edition")
        store(page, site)
        after = page.evaluate("caches.keys()")
    assert len(before) == len(after) == 1
    assert before != after

    visit(page, site, "solve/")
    expect(page.locator(".brand")).to_have_text("Second edition")
    enter(page, "fjord")
    expect(page.locator("#rows .picker")).to_have_text(["FJORD"])
