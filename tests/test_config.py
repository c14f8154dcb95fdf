from pathlib import Path

import pytest

from generator.commands.shared.config import defaults_for
from generator.errors import UserError
from tests.hosting import refusal


@pytest.fixture
def toml(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "atlas.toml"


def test_the_file_is_optional(toml):
    assert defaults_for("build") == defaults_for("serve") == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_keys_become_parameters_in_either_spelling(toml, encoding):
    toml.write_text('title = "Wörter"\nbase-url = "https://example.com/a"\nno_cache = true\npages = 0', encoding)
    expected = {"title": "Wörter", "base_url": "https://example.com/a/", "no_cache": True, "pages": 0}
    assert defaults_for("build") == expected


def test_a_path_may_start_at_home(toml):
    toml.write_text('answers = "~/words.txt"')
    assert Path(defaults_for("rank")["answers"]) == Path.home() / "words.txt"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'titel = "x"', "unknown key, 'titel'. Did you mean title?"),
        (b"zzz = 1", "The keys are out, base-url"),
        (b'[build]\ntitle = "x"', "under no [section]"),
        (b'pages = "10"', "pages must be a whole number"),
        (b"pages = true", "pages must be a whole number"),
        (b"title = 5", "title must be text"),
        (b"history = 1", "in quotes, or false"),
        (b"no-cache = 1", "no-cache must be true or false"),
        (b"jobs = 0", "jobs must be at least 1"),
        (b"length = 1", "length must be at least 2"),
        (b"length = 11", "length must be at most 10"),
        (b'effort = "hard"', "quick, standard, thorough"),
        (b'base-url = "example.com"', "https://"),
        (b'out = ""', "no path"),
        (b'answers = "lists\\new.txt"', "forward slashes"),
        (b"no-cache = true\nno_cache = false", "twice"),
        (b"\ntitle = My atlas", "line 2"),
        (b"\0\1\2", "not a text file"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(toml, content, cause):
    toml.write_bytes(content)
    with pytest.raises(UserError, match=r"atlas\.toml") as error:
        defaults_for("build")
    assert cause in str(error.value)


def test_an_unreadable_file_is_a_mistake(toml):
    toml.mkdir()
    with pytest.raises(UserError, match=r"Could not read atlas\.toml"):
        defaults_for("build")


def test_a_command_sees_the_file_and_a_flag_wins(atlas, toml):
    toml.write_text('out = "from-file"\ntitle = "Not a flag of serve"')
    assert "in from-file." in refusal(atlas("serve"))
    assert "in from-flag." in refusal(atlas("serve", "--dir", "from-flag"))


def test_a_bad_word_setting_is_traced_to_the_file(atlas, toml):
    toml.write_text("length = 6")
    assert "atlas.toml: length = 6" in refusal(atlas("rank"))
    assert "atlas.toml" not in refusal(atlas("rank", "--length", "7"))


@pytest.mark.parametrize(("written", "value"), [("false", "none"), ("true", None), ('"mine.txt"', "mine.txt")])
def test_the_avoided_words_can_be_switched_or_replaced(toml, written, value):
    toml.write_text(f"avoid = {written}")
    assert defaults_for("next") == {"avoid": value}


def test_a_broken_file_stops_a_command_but_not_its_help(atlas, toml):
    toml.write_text("title =")
    assert "atlas.toml is not valid TOML" in refusal(atlas("publish"))
    assert "--dry-run" in atlas("publish", "--help").stdout
