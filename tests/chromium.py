"""A real Chromium for the tests and benchmarks. `python -m tests.chromium` installs one if none is found."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]


def chromium_path():
    """The browser named by $CHROMIUM or found on PATH; None stands for Playwright's own."""
    names = ["chromium", "chromium-browser", "google-chrome"]
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=chromium_path(), args=QUIET)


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


@pytest.fixture
def page(browser, problems):
    """A phone-sized page that fails its test on any problem."""
    context = browser.new_context(viewport={"width": 375, "height": 740}, service_workers="block")
    context.set_default_timeout(20_000)
    page = context.new_page()
    page.on("console", lambda message: problems.append(message.text) if message.type == "error" else None)
    page.on("pageerror", lambda error: problems.append(str(error)))
    local = ("http://127.0.0.1:", "http://localhost:", "blob:", "data:", "file:")
    page.on("request", lambda request: None if request.url.startswith(local) else problems.append(request.url))
    yield page
    context.close()


if __name__ == "__main__" and not chromium_path():
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
