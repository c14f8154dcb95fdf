"""A missing browser fails these tests. They never skip, so that CI cannot pass without them."""

import pytest

from tests.engines.driver import Browser
from tests.engines.firefox import firefox
from tests.engines.webkit import webkit


class Chromium(Browser):
    """Playwright's page, for the checks that are the same in all three engines."""

    def __init__(self, page):
        self.page = page

    def send(self, command, **parameters):
        assert command == "Navigate"
        self.page.goto(parameters["url"])

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def evaluate(self, expression, *given):
        return self.page.evaluate(f"async (given) => ({expression})", list(given))

    def find(self, selector):
        self.page.locator(selector).first.evaluate("found => found.scrollIntoView({ block: 'center' })")

    def screenshot(self):
        return self.page.screenshot()

    def pdf(self):
        return self.page.pdf()


@pytest.fixture(scope="session")
def webkit_browser():
    with webkit() as browser:
        yield browser


@pytest.fixture(scope="session")
def firefox_browser():
    with firefox() as browser:
        yield browser


@pytest.fixture
def chromium_browser(page):
    return Chromium(page)


@pytest.fixture(params=["webkit", "firefox"])
def engine(request):
    """A phone-sized browser that remembers nothing of other tests."""
    browser = request.getfixturevalue(f"{request.param}_browser")
    browser.resize(375, 740)
    yield browser
    browser.evaluate("location.protocol === 'http:' && localStorage.clear()")
