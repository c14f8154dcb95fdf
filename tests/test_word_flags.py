"""The flags that say which words to use, in every command that has them, and as keys of atlas.toml."""

import json

import pytest

from tests.command import printed, printed_csv, printed_json
from tests.trap_game import (
    assert_json,
    download,
)

# Without any one of the flags, this file is refused or gives other words.
LISTS = {
    "daily": ["ёлка", "елка", "мука", "река", "берег", "город", "мороз", "озеро"],
    "spare": ["зима", "лето", "небо", "поле"],
    "allowed": ["пума", "урок"],
}
READING = {"length": 4, "language": "ru", "encoding": "cp1251", "pick": "daily,allowed"}
FLAGS = {"answers": "lists.json", "guesses": "more.json"} | READING
ANSWERS, GUESSES = ["ёлка", "мука", "река"], ["ёлка", "мука", "река", "пума", "урок"]


@pytest.fixture(params=["flags", "atlas.toml"])
def given(request, home):
    """Call it with settings, for the arguments that go with them."""
    (home / "lists.json").write_text(json.dumps(LISTS, ensure_ascii=False), "cp1251")
    (home / "more.json").write_text(
        json.dumps(LISTS | {"allowed": ["пума", "урок", "вода"]}, ensure_ascii=False), "cp1251"
    )

    def arguments(settings):
        if request.param == "flags":
            return [part for name, value in settings.items() for part in (f"--{name}", value)]
        (home / "atlas.toml").write_text("".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items()))
        return []

    return arguments


def assert_ranks_the_lists(records):
    assert sorted(record["word"] for record in records) == sorted([*GUESSES, "вода"])
    assert {record["word"] for record in records if record["is_answer"] in (True, "true")} == set(ANSWERS)


def test_build(home, given):
    printed(home, "build", "--effort", "quick", *given(FLAGS))
    assert_ranks_the_lists(download(home / "site"))
    assert (home / "site/downloads/openers.csv").read_bytes().startswith(b"\xef\xbb\xbf")


def test_rank(home, given):
    assert_ranks_the_lists(printed_json(home, "rank", *given(FLAGS)))


def test_next(home, given):
    assert printed_json(home, "next", "вода", "BBBG", *given(FLAGS))["remaining"] == ANSWERS


def test_review(home, given):
    first, last = printed_json(home, "review", "вода", "елка", *given(FLAGS))["rows"]
    assert (first["before"], last["guess"]) == (3, "ёлка")


def test_solve(home, given):
    assert_json(printed_json(home, "solve", "вода", *given(FLAGS)), {"total": 8})


def test_words(home, given):
    reading = printed_json(home, "words", "lists.json", *given(READING | {"pick": "daily"}))
    assert_json(reading, {"words": ANSWERS, "dropped": {"other length": 4, "duplicate": 1}})


@pytest.mark.parametrize(
    ("text", "pick", "words"),
    [
        ('{"a": ["bake", "cake"], "b": ["mile", "mole"], "c": ["warm", "calm"]}', "a+b", "bake cake mile mole"),
        ('{"a": ["bake", "cake"], "b": ["mile", "mole"]}', "all", "bake cake mile mole"),
        ("bake,mile\ncake,mole\nfake,role\n", "2", "mile mole role"),
        ("bake,mile\ncake,mole\nfake,role\n", "B", "mile mole role"),
    ],
)
def test_each_way_to_pick(home, text, pick, words):
    (home / "lists").write_text(text)
    assert printed(home, "words", "lists", "--pick", pick).splitlines() == words.split()


@pytest.mark.parametrize(("name", "count"), [("classic", 2309), ("extended", 3158), ("all", 14855)])
def test_the_bundled_lists(home, name, count):
    rows = printed_csv(home, "words", name)
    assert (next(iter(rows[0])), len(rows)) == ("word", count)
