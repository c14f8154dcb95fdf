"""The `review` command's skill and luck, in guesses."""

import json

import pytest

from tests.plain import random_words


def test_a_win_by_a_long_shot_is_lucky_and_a_repeat_costs_a_guess(atlas):
    found = json.loads(
        atlas("review", "slate", "slate", "corny", "gizmo", "--answers", "classic", "--format", "json").stdout
    )
    game, (_, repeat, corny, gizmo) = found["game"], found["rows"]
    assert (game["outcome"], game["guesses"], game["still_needed"]) == ("won", 4, 0)
    assert game["luck"] > 0.5 and game["par"] + game["cost"] - game["luck"] == pytest.approx(4)
    assert game["atlas"][-1] == {"guess": "gizmo", "coloring": "GGGGG"}
    assert (repeat["cost"], repeat["luck_guesses"]) == pytest.approx((1, 0), abs=0.005)
    assert "at_most:s:0" in repeat["ignored"] and not corny["ignored"]
    assert len(corny["remaining"]) == 14 and gizmo["luck_guesses"] > 1


@pytest.mark.detail
def test_a_score_that_leaves_out_early_rows_says_so(atlas):
    printed = atlas("review", "slate", "corny", "gizmo", "--answers", "all").stdout
    ungraded = int(printed.partition("Up to guess ")[2][0])
    assert f"From guess {ungraded + 1} on, your choices cost" in printed


def test_the_table_of_a_lost_game(atlas, tmp_path):
    (tmp_path / "words.txt").write_text("bake\ncake\nfake\nlake\nmake\nrake\nwake\nwarm")
    guesses = ["bake", "cake", "fake", "lake", "make", "rake"]
    printed = atlas("review", *guesses, "--answer", "wake", "--answers", "words.txt").stdout
    for line in ("Lost after 6 guesses.", "= 6 played + 1.00 still needed.", "MAKE left RAKE WAKE", "The atlas takes"):
        assert line in printed
    assert "MAKE was likelier than WARM to go past 6 guesses." in printed


@pytest.mark.detail
def test_the_opener_is_graded_on_a_long_list_with_no_other_guesses(atlas, tmp_path):
    words = random_words(2, 4300, 5, "abcdefghijklmnop")
    (tmp_path / "words.txt").write_text("\n".join(words))
    opener = next(word for word in words if len(set(word)) == 5)
    found = json.loads(atlas("review", opener, words[-1], "--answers", "words.txt", "--format", "json").stdout)
    assert len(words) > 4000 and found["rows"][0]["cost"] >= 0
    assert found["game"]["par"] + found["game"]["cost"] - found["game"]["luck"] == pytest.approx(2)
