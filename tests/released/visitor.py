"""Opening links as a visitor does, and waiting for a page to settle."""

import json
import time
from urllib.parse import urlsplit

from tests.released import adapter

_PATIENCE_SECONDS = 60


def visit(page, url):
    page.goto("about:blank")
    page.goto(url)
    adapter.wait_until_ready(page)
    assert not adapter.complaints(page)


def assert_shows(page, read, expected):
    """Wait for `read(page)` to be `expected`, since pages work some things out after they load."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while (found := read(page)) != expected and time.monotonic() < deadline:
        page.wait_for_timeout(100)
    assert found == expected


def store_settings(page, address, **changes):
    """Leave in the browser what the first release kept there for the site at `address`."""
    settings = {"version": 1, "palette": "standard", "mode": "normal", "list": "", "familiar": False, "opener": ""}
    visit(page, address)
    entry = [f"wordle-atlas:{urlsplit(address).path}", json.dumps(settings | changes)]
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", entry)
