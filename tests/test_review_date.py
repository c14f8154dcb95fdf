"""A review on `current` knows the answers from before its puzzle. A game with no date is today's."""

import json
from datetime import date, timedelta
from math import log2

import pytest

import wordle_atlas
from generator.atlas.review import review, typed_date
from generator.errors import UserError
from generator.game.coloring import color
from generator.game.game import Game
from generator.game.shares import parse_shares
from generator.words.history import FIRST_PUZZLE
from generator.words.load import WordOptions, load_word_lists


@pytest.fixture
def past(tmp_path):
    (tmp_path / "past.csv").write_text("2025-12-11,guess\n2025-12-12,truck\n2025-12-13,miser\n")
    return tmp_path / "past.csv"


@pytest.mark.quick_cases(0, -1)
@pytest.mark.parametrize(
    ("header", "day", "used"),
    [
        ("Wordle 1,637 1/6", None, {"guess"}),
        ("Wordle 1,637 1/6", date(2025, 12, 11), set()),
        ("Termo 1637 1/6", None, {"guess", "truck", "miser"}),
        ("", None, {"guess", "truck", "miser"}),
    ],
)
def test_only_earlier_puzzles_count(past, header, day, used):
    lists = load_word_lists(WordOptions(answers="current", history=str(past)))
    found = review(Game(lists), ["truck"], parse_shares(f"{header}\nGGGGG", lists)[0], day=day)
    assert found.answers.used & {"guess", "truck", "miser"} == used
    weights = found.answers.weights
    assert found.rows[0].bits == pytest.approx(log2(sum(weights) / weights[lists.index["truck"]]))


@pytest.mark.slow
def test_the_command_names_the_history_that_it_used(atlas, past):
    done = atlas("review", "truck", "--answers", "current", "--history", past, "--date", "2025-12-12")
    assert "past answers to 11 December 2025" in done.stdout
    assert "before 2025-12-12" in done.stderr and "not among" not in done.stderr


@pytest.mark.parametrize("text", ["01/02/2026", "2026-02-30", "2020-01-01", "soon"])
def test_an_unclear_date_is_refused(text):
    with pytest.raises(UserError, match="Write it as YYYY-MM-DD"):
        typed_date(text)


@pytest.mark.detail
def test_following_the_advice_to_a_past_answer_costs_nothing_and_its_date_is_offered(atlas, past):
    flags, rows = ["--answers", "current", "--history", past, "--format", "json"], ["tarse", color("tarse", "truck")]
    while rows[-2] != "truck":
        word = json.loads(atlas("next", *rows, *flags).stdout)["best"]["word"]
        rows += [word, color(word, "truck")]
    done = atlas("review", *rows[::2], *flags)
    assert [row["cost"] for row in json.loads(done.stdout)["rows"][1:]] == [0] * (len(rows) // 2 - 1)
    assert "--date 2025-12-12" in done.stderr


def test_a_date_in_the_future_is_refused(atlas):
    assert typed_date(str(date.today())) == date.today()
    later = date.today() + timedelta(2)
    done = atlas("review", "truck", "--date", later)
    assert done.returncode and f"{later} is in the future" in done.stderr and done.stderr.count("\n") == 1
    with pytest.raises(ValueError, match="in the future"):
        wordle_atlas.review("truck", date=later)


def test_a_share_may_be_a_day_ahead_and_no_more(past):
    lists = load_word_lists(WordOptions(answers="current", history=str(past)))

    def day_of(ahead, game="Wordle"):
        (share,) = parse_shares(f"{game} {(date.today() - FIRST_PUZZLE).days + ahead} 1/6\nGGGGG", lists)
        return review(Game(lists), ["truck"], share).day

    assert day_of(1) == date.today() + timedelta(1) and day_of(9, "Termo") is None
    with pytest.raises(UserError, match=r"Puzzle .* is in the future"):
        day_of(3)
