"""The commands, in each format, and `wordle_atlas` give the words and figures of the site's downloads."""

from datetime import date
from math import log2

import pytest

import wordle_atlas
from tests import plain
from tests.command import printed, printed_csv, printed_json
from tests.trap_game import ANSWERS, GUESSES, OWN_LISTS, most_bits

WORDS = plain.random_words(3, 60, 4, "abcdefg")
MODES = pytest.mark.parametrize(("flags", "ending"), [([], ""), (["--hard"], "_hard")])
FLAGS = ["--answers", "words.txt"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    home = tmp_path_factory.mktemp("same")
    (home / "words.txt").write_text("\n".join(WORDS))
    printed(home, "build", *FLAGS, "--pages", 1)
    return home, wordle_atlas.load(home / "site")


@MODES
def test_the_ranking_by_mean_is_the_sites(built, flags, ending):
    home, site = built
    records = printed_json(home, "rank", "--by", "mean", "--top", 0, *FLAGS, *flags)
    assert list(records[0]) == [*printed_json(home, "rank", *FLAGS)[0], "mean"]
    means = {record["word"]: record["mean"] for record in records}
    assert means == pytest.approx(site.openers.set_index("word")["mean" + ending].to_dict())
    assert list(means.values()) == sorted(means.values()) and (flags or list(means) == site.openers["word"].tolist())
    assert wordle_atlas.rank(home / "words.txt", by="mean", hard=bool(flags)).to_dict("records") == records
    assert printed_csv(home, "rank", "--by", "mean", *FLAGS, *flags)[0]["word"] == records[0]["word"]
    assert f"{records[0]['mean']:.4f}" in printed(home, "rank", "--by", "mean", "--top", 1, *FLAGS, *flags)


@MODES
def test_the_advised_word_is_the_same_everywhere(built, flags, ending):
    home, site = built
    # Where it is also the word with the most bits, any output would pass.
    differing = site.follow_ups.dropna(subset="best").query(f"best{ending} != most_bits{ending}")
    assert len(differing) >= 2
    for row in differing.head(2).to_dict("records"):
        word, mean = row["best" + ending], pytest.approx(row["total" + ending] / row["words_left"])
        line = ["next", row["opener"], row["coloring"], "--top", 1, *FLAGS, *flags]
        record, [cells] = printed_json(home, *line), printed_csv(home, *line)
        assert (record["advised"], record["best"]["word"], record["best"]["mean"]) == (word, word, mean)
        assert (cells["advised"], float(cells["advised_mean"])) == (word, mean)
        assert printed(home, *line).startswith(f"Play {word.upper()}:")
        table = wordle_atlas.advise(f"{row['opener']}.{row['coloring']}", hard=bool(flags), answers=home / "words.txt")
        assert (table["word"][0], table["mean"][0]) == (word, mean) and table["mean"][1:].isna().all()
        assert table["bits"][1:].round(6).is_monotonic_decreasing and table["word"].is_unique


def test_a_won_game_gets_no_advice_and_dots_may_be_tiles_or_colors(tmp_path):
    (tmp_path / "words.txt").write_text("1.5+2\n2.5+1\n3*4=9\n")
    assert wordle_atlas.advise("1.5+2.GGGGG", answers=tmp_path / "words.txt").empty
    assert wordle_atlas.advise("1.5+2......", answers=tmp_path / "words.txt")["word"][0] == "3*4=9"


def test_a_review_in_python_is_the_commands(built):
    home, _ = built
    record = printed_json(home, "review", *WORDS[:2], "--answer", WORDS[-1], *FLAGS)
    table = wordle_atlas.review(*WORDS[:2], answer=WORDS[-1], answers=home / "words.txt")
    assert table.to_dict("records") == record["rows"] and table.attrs["game"] == record["game"]


def test_a_review_among_familiar_words_compares_with_no_others(home):
    line = ["review", "bike", "cake", "lake", *OWN_LISTS]
    every, familiar = printed_json(home, *line)["rows"], printed_json(home, *line, "--familiar")["rows"]
    for field in ("best_guess", "advised"):
        assert {row[field] for row in familiar} <= set(ANSWERS) and {row[field] for row in every} - set(ANSWERS)
    assert [rows[0]["best_bits"] for rows in (every, familiar)] == pytest.approx(
        [most_bits(ANSWERS, GUESSES), most_bits(ANSWERS, ANSWERS)]
    )
    assert familiar[1]["cost"] < every[1]["cost"]


@pytest.mark.detail
def test_todays_game_with_ones_own_history(tmp_path):
    history = tmp_path / "past.csv"
    history.write_text("2026-01-05,books\n")
    games = wordle_atlas.strategy("ghost", history=history).set_index("answer")
    solved = printed_json(tmp_path, "solve", "ghost", "--history", history)
    assert [games["chance"].sum(), games["chance"] @ games["length"]] == pytest.approx([1, solved["mean"]])

    row = f"ghost.{plain.color('ghost', 'books')}"
    assert wordle_atlas.advise(row, history=history)["word"][0] == games.at["books", "guesses"][1]
    today = wordle_atlas.review("ghost", "books", history=history)
    assert today["bits"].sum() == pytest.approx(-log2(games.at["books", "chance"]))
    assert wordle_atlas.review("books", history=history, date=date(2026, 1, 5)).attrs["answers"] == "all"


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: wordle_atlas.rank(by="luck"), "Choose one of: mean, bits"),
        (lambda: wordle_atlas.rank(history="none.csv"), "no such file"),
        (lambda: wordle_atlas.advise(), "slate.BBBBY"),
        (lambda: wordle_atlas.advise("slate", "BBBBY"), "has no coloring"),
        (lambda: wordle_atlas.advise("slat.BBBBY"), "4 tiles"),
        (lambda: wordle_atlas.review(), "Give the guesses"),
        (lambda: wordle_atlas.review("slate", date="soon"), "YYYY-MM-DD"),
    ],
)
def test_a_bad_call_is_a_value_error(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
