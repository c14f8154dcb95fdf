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


@pytest.fixture
def shared(atlas, tmp_path):
    """Reviews share text on a small list."""
    (tmp_path / "words.txt").write_text("bake\ncake\nfake\nlake\nmake\nrake\nwake\nwarm")
    return lambda text, *more: atlas("review", "--grid", "-", "--answers", "words.txt", *more, stdin=text)


def test_the_words_come_from_the_share(shared):
    share = "Mine 3/6\n⬛🟩🟩🟩 >!BAKE!< 6\n⬛🟩🟩🟩 >!cake!< 5\n🟩🟩🟩🟩"
    assert "gives the guesses BAKE CAKE LAKE" in shared(f"{share} >!LAKE!<").stderr
    assert "leaves out the winning word" in shared(share).stderr
    assert "gives the guesses BAKE CAKE MAKE" in shared(share, "--answer", "make").stderr
    assert "FAKE left" in shared(share, "fake", "rake", "wake").stdout
    assert "only colors, so the words are needed too" in shared("⬛🟩🟩🟩\n🟩🟩🟩🟩").stderr
    assert "WARM would not give that grid" in shared("⬛🟩🟩🟩 ||BAKE||", "--answer", "warm").stderr


def test_several_games_are_named_and_one_is_chosen(shared):
    chat = "[09:03] Ann: Mine 7 X/6\n" + "⬛🟩🟩🟩\n" * 6 + "[09:04] B\x1bob: ⬛🟩🟩🟩 ||BAKE||\n🟩🟩🟩🟩 ||LAKE||"
    for more in [(), ("bake", "lake"), ("--game", "3")]:
        done = shared(chat, *more)
        assert done.returncode and not done.stdout
        assert "2 games: (1) Ann, Mine 7, X/6; (2) B\\x1bob, 2/6. Choose one by its number" in done.stderr
    assert "Won in 2 guesses" in shared(chat, "--game", "2").stdout
    assert "...; (30) 1/6" in shared("🟩🟩🟩🟩\n" * 40).stderr


def test_a_game_that_went_past_the_limit_is_one_game(shared):
    guesses = ["bake", "cake", "fake", "lake", "make", "rake", "wake"]
    assert "Lost after 7 guesses" in shared("⬛🟩🟩🟩\n" * 6 + "🟩🟩🟩🟩", *guesses).stdout


def test_only_a_worse_guess_ignored_a_clue(atlas):
    flags = ["--answers", "classic", "--answer", "watch"]
    probe = json.loads(atlas("next", "batch", "BGGGG", *flags[:2], "--format", "json").stdout)["best"]["word"]
    printed = atlas("review", "batch", probe, "batch", *flags).stdout
    assert f"{probe.upper()} ignored" not in printed and f"in place of {probe.upper()}" not in printed
    assert "BATCH ignored that" in printed and printed.count("A better guess was") == 2
