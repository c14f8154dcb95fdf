"""A real Chromium for the tests and benchmarks. `python -m tests.chromium` installs one if none is found."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]
# The first two start a renderer with every window, which is much of a test's time. This flag replaces Playwright's
# own, so the rest repeat those of its features that would reach out or get in the way.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning"
)


def chromium_path():
    """The browser named by $CHROMIUM or found on PATH; None stands for Playwright's own."""
    names = ["chromium", "chromium-browser", "google-chrome"]
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    flags = [*QUIET, "--disable-gpu", f"--disable-features={_FEATURES_OFF}"]
    return playwright.chromium.launch(executable_path=chromium_path(), args=flags)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def problems():
    """Console errors, page errors and requests to other hosts. A test that expects one takes it out."""
    found = []
    yield found
    assert not found


def new_phone(browser):
    context = browser.new_context(viewport={"width": 375, "height": 740}, service_workers="block")
    context.set_default_timeout(60_000)
    return context


@pytest.fixture(scope="session")
def phone(browser):
    """Shared, so that scripts are fetched and compiled once."""
    return new_phone(browser)


@pytest.fixture
def page(request, browser, phone, problems):
    """A phone-sized page that remembers nothing of other tests, and fails its own on any problem."""
    if request.node.get_closest_marker("sets_clock"):
        phone = new_phone(browser)
        request.addfinalizer(phone.close)
    page, origins = phone.new_page(), set()
    page.on("framenavigated", lambda frame: origins.update(re.findall("^http://[^/]+", frame.url)))
    page.on("console", lambda message: problems.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: problems.append(str(error)))
    local = ("http://127.0.0.1:", "http://localhost:", "blob:", "data:", "file:")
    page.on("request", lambda request: None if request.url.startswith(local) else problems.append(request.url))
    yield page
    page.goto("about:blank")
    tools = phone.new_cdp_session(page)
    for origin in origins:
        tools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"})
    page.close()


if __name__ == "__main__" and not chromium_path():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
