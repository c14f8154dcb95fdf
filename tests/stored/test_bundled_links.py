"""The names of the bundled lists and of the lessons, as links and settings hold them."""

import pytest
from playwright.sync_api import expect

from tests.stored import screen
from tests.stored.screen import assert_shows, store_settings, visit

LESSONS = {
    "guess": "eerie",
    "answer": "these",
    "secret": "7",
    "ask": "singly",
    "shot": "sling",
    "chance": "80",
    "letter": "w",
    "opener": "slate",
    "probe": "shard",
    "rival": "crane",
    "measured": "salet",
}
# The first section, at=coloring, opens at the top of the page.
SECTIONS = ["halving", "luck", "entropy", "redundancy", "openers", "probe", "guesses", "definitions", "hardest"]


@pytest.fixture
def address(as_built):
    return as_built.url


@pytest.mark.parametrize(
    ("name", "left"),
    [("classic", ["skate", "state"]), ("extended", ["skate", "spate", "state"]), ("all", ["skate", "spate", "state"])],
)
def test_a_link_names_its_list(page, address, name, left):
    visit(page, f"{address}solve/#v=1&rows=slate.GBGGG&mode=normal&list={name}")
    assert_shows(page, lambda page: sorted(screen.words_left(page)), left)
    assert screen.choice(page, "list") == name


@pytest.mark.parametrize("name", ["classic", "extended", "all"])
def test_a_stored_list_is_kept(page, address, name):
    store_settings(page, address, list=name)
    visit(page, address + "solve/#v=1&rows=slate.GBGGG")
    assert screen.choice(page, "list") == name


def test_each_thing_to_try(page, address):
    visit(page, address + "learn/#v=1&list=extended" + "".join(f"&{name}={value}" for name, value in LESSONS.items()))
    assert_shows(page, lambda page: {name: screen.lesson_value(page, name) for name in LESSONS}, LESSONS)
    assert screen.lost_list(page) == "extended"


@pytest.mark.quick_cases(0, -1)
@pytest.mark.parametrize("section", SECTIONS)
def test_a_link_opens_at_its_lesson(page, address, section):
    visit(page, f"{address}learn/#v=1&list=classic&at={section}")
    expect(screen.lesson_heading(page, section)).to_be_in_viewport(timeout=60_000)
