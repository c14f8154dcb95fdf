"""A real Chromium for the tests and benchmarks. `python -m tests.chromium` installs one if none is found."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

PATIENCE = 60_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
# The first two start a renderer with every window, which is much of a test's time. This flag replaces Playwright's
# own, so the rest repeat those of its features that would reach out or get in the way.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning"
)


def chromium_path():
    """The browser named by $CHROMIUM or found on PATH; None stands for Playwright's own. The shell is the quickest."""
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    flags = [*QUIET, "--disable-gpu", f"--disable-features={_FEATURES_OFF}"]
    return playwright.chromium.launch(executable_path=chromium_path(), args=flags)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


PHONE = {"width": 375, "height": 740}
NO_EMULATION = dict.fromkeys(["media", "color_scheme", "forced_colors"], "null")


class Tab:
    """A phone-sized page that notes its errors. A request to another host is one, since the site's policy bars it."""

    def __init__(self, browser):
        context = browser.new_context(viewport=PHONE, service_workers="block")
        context.set_default_timeout(PATIENCE)
        self.page, self.problems, self._origins = context.new_page(), [], set()
        self._tools = context.new_cdp_session(self.page)
        self.page.on("framenavigated", lambda frame: self._origins.update(re.findall("^http://[^/]+", frame.url)))
        self.page.on("console", lambda message: self.problems.append(message.text) if message.type == "error" else None)
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))

    def forget(self):
        self.page.goto("about:blank")
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.set_viewport_size(PHONE)
        self.page.emulate_media(**NO_EMULATION)
        self.page.mouse.move(0, 0)
        self._tools.send("Page.resetNavigationHistory")
        while self._origins:
            self._tools.send("Storage.clearDataForOrigin", {"origin": self._origins.pop(), "storageTypes": "all"})
        self.problems.clear()


@pytest.fixture(scope="session")
def shared_tab(browser):
    """A new tab starts a new process, which takes longer than most tests."""
    return Tab(browser)


@pytest.fixture
def tab(request, browser):
    if request.node.get_closest_marker("own_tab"):
        tab = Tab(browser)
        request.addfinalizer(tab.page.context.close)
    else:
        tab = request.getfixturevalue("shared_tab")
        request.addfinalizer(tab.forget)
    return tab


@pytest.fixture
def problems(tab):
    """The page's errors. A test that expects one takes it out."""
    return tab.problems


@pytest.fixture
def page(tab):
    """A page that remembers nothing of other tests, and fails its own on any error."""
    yield tab.page
    assert not tab.problems


@pytest.fixture
def requested(page):
    """The addresses that the page has asked for."""
    addresses = []

    def note(request):
        addresses.append(request.url)

    page.on("request", note)
    yield addresses
    page.remove_listener("request", note)


if __name__ == "__main__" and not chromium_path():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
