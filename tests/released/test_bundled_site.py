"""What only a site of the bundled lists has: their downloads, their names in links and settings, and every lesson.

Its build takes most of this folder's time, so everything else is pinned on small lists.
"""

import pytest
from playwright.sync_api import expect

from tests.released import adapter
from tests.released.outside import assert_csv, download, run, served
from tests.released.visitor import assert_shows, store_settings, visit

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
SECTIONS = ["halving", "luck", "entropy", "redundancy", "openers", "probe", "guesses", "definitions"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("bundled")
    run(home, "build", "--effort", "quick", "--pages", 2, "--no-cache")
    return home / "site"


@pytest.fixture(scope="module")
def address(site):
    with served(site.parent, "--port", 0) as address:
        yield address


@pytest.mark.parametrize(
    ("name", "answers"), [("openers.csv", 2309), ("openers-extended.csv", 3158), ("openers-all.csv", 14855)]
)
def test_the_downloads(site, name, answers):
    rows = download(site, name)
    assert (len(rows), sum(row["is_answer"] == "true" for row in rows)) == (14855, answers)
    counts = {"buckets": int, "largest": int, "singletons": int}
    assert_csv(rows[0], {"word": str, "bits": float, **counts, "expected_left": float, "is_answer": bool})


@pytest.mark.parametrize(
    ("name", "left"),
    [("classic", ["skate", "state"]), ("extended", ["skate", "spate", "state"]), ("all", ["skate", "spate", "state"])],
)
def test_a_link_names_its_list(page, address, name, left):
    visit(page, f"{address}solve/#v=1&rows=slate.GBGGG&mode=normal&list={name}")
    assert_shows(page, lambda page: sorted(adapter.words_left(page)), left)
    assert adapter.choice(page, "list") == name


@pytest.mark.parametrize("name", ["classic", "extended", "all"])
def test_a_stored_list_is_kept(page, address, name):
    store_settings(page, address, list=name)
    visit(page, address + "solve/#v=1&rows=slate.GBGGG")
    assert adapter.choice(page, "list") == name


def test_a_coloring_of_an_opener(page, address):
    visit(page, address + "opener/tarse/#BBBBY")
    assert_shows(page, adapter.board, ["tarse.BBBBY"])


def test_each_thing_to_try(page, address):
    visit(page, address + "learn/#v=1&list=extended" + "".join(f"&{name}={value}" for name, value in LESSONS.items()))
    assert_shows(page, lambda page: {name: adapter.lesson_value(page, name) for name in LESSONS}, LESSONS)
    assert adapter.choice(page, "list") == "extended"


@pytest.mark.parametrize("section", SECTIONS)
def test_a_link_opens_at_its_lesson(page, address, section):
    visit(page, f"{address}learn/#v=1&list=classic&at={section}")
    expect(adapter.lesson_heading(page, section)).to_be_in_viewport(timeout=60_000)
