"""With nothing named, the commands and `wordle_atlas` play today's game with the history at hand."""

from datetime import date

import pytest

import wordle_atlas
from generator.commands.history import history_age
from generator.commands.shared.word_flags import WordFlags
from generator.words.load import WordOptions, with_defaults
from tests.hosting import refusal

# BOOKS is on no answer list until a history has it.
PAST = "date,word\n2026-01-05,books\n"


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("given", "answers", "history"),
    [
        ({}, "current", "history.csv"),
        ({"answers": "current"}, "current", "history.csv"),
        ({"history": "other.csv"}, "current", "other.csv"),
        ({"answers": "classic"}, "classic", None),
        ({"answers": "mine.txt"}, "mine.txt", None),
        ({"weights": "mine.csv"}, None, None),
        ({"guesses": "mine.txt"}, None, None),
    ],
)
def test_what_is_left_out(here, given, answers, history):
    assert with_defaults(WordOptions(**given)).history == given.get("history")
    (here / "history.csv").write_text(PAST)
    options = with_defaults(WordOptions(**given))
    assert (options.answers, options.history) == (answers, history)


def test_a_backtest_takes_the_history_for_any_bundled_list(here):
    (here / "history.csv").write_text(PAST)
    found = [with_defaults(WordOptions(name), needs_history=True).history for name in ("classic", "mine.txt")]
    assert found == ["history.csv", None]


@pytest.mark.parametrize(
    ("file", "setting"),
    [("history.csv", ""), ("history.csv", "history = false"), ("past.csv", 'history = "past.csv"')],
)
def test_commands_and_python_read_the_same_history(atlas, here, file, setting):
    (here / file).write_text(PAST)
    (here / "atlas.toml").write_text(setting)
    assert "4,819 words weighted by past answers to 5 January 2026" in atlas("rank", "--top", 1).stdout
    assert wordle_atlas.rank().set_index("word").at["books", "is_answer"]


def test_the_usual_history_is_spoken_of_only_where_it_has_faults(atlas, here):
    (here / "history.csv").write_text(PAST)
    assert "Nearest: SLATE" in refusal(atlas("next", "slatr", "BBBBB"))
    (here / "history.csv").write_text(PAST + "2026-01-06,zzzzz")
    assert '"zzzzz"' in atlas("rank").stderr


def test_one_line_gives_back_the_classic_game(atlas, here):
    (here / "history.csv").write_text("{ not a history")
    assert "history.csv" in refusal(atlas("rank"))
    (here / "atlas.toml").write_text('answers = "classic"')
    done = atlas("rank", "--top", 1)
    assert "2,309 classic answers" in done.stdout and done.stderr == ""


@pytest.mark.parametrize("line", ["prove --minutes 0", "solve mamma fuzzy --limit 2"])
def test_what_needs_equal_chances_says_that_it_uses_the_classic_list(atlas, line):
    done = atlas(*line.split())
    assert "2,309 classic answers" in done.stdout and "uses the classic list" in done.stderr
    assert "uses the classic list" not in atlas(*line.split(), "--answers", "classic").stderr


def test_the_history_that_was_picked_up_is_not_overwritten(atlas, here):
    (here / "history.csv").write_text(PAST)
    assert atlas("solve", "slate", "--tree", "history.csv").returncode == 2
    assert (here / "history.csv").read_text() == PAST


@pytest.mark.parametrize(
    ("file", "settings", "ending"),
    [(None, {}, " history"), ("a.csv", {"history": "a.csv"}, " history"), ("a.csv", {}, " history --history a.csv")],
)
def test_the_historys_age_comes_with_the_command_that_renews_that_file(here, file, settings, ending):
    line = history_age(date(2026, 1, 5), date(2026, 2, 5), WordFlags({"history": file}, settings))
    assert "past answers end on 5 January 2026, 31 days ago." in line and line.endswith(ending)
    assert line.startswith(f"With {file}," if file else "The bundled")
