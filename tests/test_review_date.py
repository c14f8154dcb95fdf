"""A review on `current` never knows its own answer."""

from datetime import date
from math import log2

import pytest

from generator.basics.errors import UserError
from generator.game.notation import parse_share_grid
from generator.verbs.review import review, typed_date
from generator.words.load import WordOptions, load_word_lists


@pytest.fixture
def past(tmp_path):
    (tmp_path / "past.csv").write_text("2025-12-11,guess\n2025-12-12,truck\n2025-12-13,miser\n")
    return tmp_path / "past.csv"


@pytest.mark.parametrize(
    ("header", "day", "used"),
    [
        ("Wordle 1,637 1/6", None, {"guess"}),
        ("Wordle 1,637 1/6", date(2025, 12, 11), set()),
        ("Termo 1637 1/6", None, {"guess", "miser"}),
        ("", None, {"guess", "miser"}),
    ],
)
def test_only_earlier_puzzles_count(past, header, day, used):
    lists = load_word_lists(WordOptions(answers="current", history=str(past)))
    found = review(lists, ["truck"], parse_share_grid(f"{header}\nGGGGG", 5), False, day=day)
    assert found.answers.used & {"guess", "truck", "miser"} == used
    weights = found.answers.weights
    assert found.rows[0].bits == pytest.approx(log2(sum(weights) / weights[lists.index["truck"]]))


def test_the_command_names_the_history_that_it_used(atlas, past):
    done = atlas("review", "slate", "truck", "--answers", "current", "--history", past, "--date", "2025-12-12")
    assert "past answers to 11 December 2025" in done.stdout
    assert "before 2025-12-12" in done.stderr and "not among" not in done.stderr


@pytest.mark.parametrize("text", ["01/02/2026", "2026-02-30", "2020-01-01", "soon"])
def test_an_unclear_date_is_refused(text):
    with pytest.raises(UserError, match="Write it as YYYY-MM-DD"):
        typed_date(text)
