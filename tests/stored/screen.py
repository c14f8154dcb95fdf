"""Reading today's pages, so that the tests of old links and settings outlast a redesign."""

import json
import re
import time
from urllib.parse import urlsplit

_SHADES = {"gray": "B", "yellow": "Y", "green": "G", "blue": "Y", "orange": "G"}
_LESSON_FIELDS = {"chance": "#chance", "letter": "#letter"}


def visit(page, url):
    page.goto("about:blank")
    page.goto(url)
    page.locator("html[data-ready]").wait_for(state="attached")
    assert not page.locator("[role=alert]:visible").all_inner_texts()


def assert_shows(page, read, expected):
    """Wait for `read(page)` to be `expected`, since pages work some things out after they load."""
    deadline = time.monotonic() + 60
    while (found := read(page)) != expected and time.monotonic() < deadline:
        page.wait_for_timeout(20)
    assert found == expected


def store_settings(page, address, **changes):
    """Leave in the browser what the first release kept there for the site at `address`."""
    settings = {"version": 1, "palette": "standard", "mode": "normal", "list": "", "familiar": False, "opener": ""}
    visit(page, address)
    entry = [f"wordle-atlas:{urlsplit(address).path}", json.dumps(settings | changes)]
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", entry)


def choice(page, name):
    """The value of `mode`, `list` or `view` that is in force. A page without a choice of list has its edition's."""
    if name == "list" and not page.locator("input[name=list]").count():
        return page.locator("[data-lists]").get_attribute("data-lists").split()[0]
    return page.locator(f"input[name={name}]:checked").first.get_attribute("value")


def lost_list(page):
    """The list that the page says it no longer has."""
    found = re.search("“(.*)”", "".join(page.locator("#list-notice").all_inner_texts()))
    return found and found[1]


def is_familiar_only(page):
    return page.locator("input[name=familiar]").is_checked()


def is_high_contrast(page):
    return page.get_by_label("High contrast").is_checked()


def _row(spoken_tiles):
    """A row as a link writes it, from the accessible names of its tiles."""
    tiles = [(tile[0].lower(), _SHADES.get(tile.split()[-1], "?")) for tile in spoken_tiles]
    return "".join(letter for letter, _ in tiles) + "." + "".join(shade for _, shade in tiles)


def _names(locator):
    return locator.evaluate_all("found => found.map((own) => own.ariaLabel)")


def board(page):
    """The rows on the home page, an opener's or solve/, such as ["slate.BBBBY"]."""
    return [_row(_names(row.get_by_role("button"))) for row in page.locator(".picker").all()]


def words_left(page):
    return [word.lower() for word in page.locator(".advice-details .words").first.locator("li").all_inner_texts()]


def advised(page):
    return "".join(page.locator(".advice-card span.tiles").all_text_contents()).lower()


def reviewed_rows(page):
    return [_row(name.split(", ")) for name in _names(page.locator("#played .tiles"))]


def reviewed_answer(page):
    return page.locator("input[name=answer]").input_value().lower()


def reveal_button(page):
    return page.get_by_role("button", name="Show the words")


def compared(page):
    return [name.split()[-1].lower() for name in _names(page.get_by_role("button", name=re.compile("^Remove ")))]


def lesson_value(page, name):
    """What the control on learn/ holds that a link calls `name`."""
    if name in ("secret", "ask"):
        return choice(page, name)
    return page.locator(_LESSON_FIELDS.get(name, f"#{name}-word")).input_value().lower()


def lesson_heading(page, name):
    """The heading of the section of learn/ that a link calls `at=name`."""
    return page.locator(f"#{name} h2:visible").first


def download_button(page):
    return page.get_by_role("button", name="Download CSV")
