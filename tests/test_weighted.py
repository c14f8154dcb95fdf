"""Commands and builds on lists with weights, and `backtest`."""

import json
import re
from datetime import date, timedelta
from math import log2

import pandas as pd
import pytest

import wordle_atlas
from generator.atlas.backtest import known_on
from generator.game.coloring import Row, words_that_fit
from generator.numerals import fixed, percent
from generator.words.history import History
from tests import plain, plain_weights
from tests.hosting import refusal
from tests.plain import random_words

WORDS = random_words(4, 24, 4, "abcdef")
WEIGHTS = {word: 1 + at**3 % 50 for at, word in enumerate(WORDS)}
FLAGS = ["--answers", "words.txt", "--weights", "weights.csv"]


@pytest.fixture
def result(atlas, tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    (tmp_path / "weights.csv").write_text("".join(f"{word},{weight}\n" for word, weight in WEIGHTS.items()))

    def run(*arguments):
        done = atlas(*arguments, "--format", "json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


@pytest.mark.parametrize("mode", [[], ["--hard"]])
def test_next_follows_the_weights(result, mode):
    opener = plain.by_bits(WORDS, WORDS)[-1]
    coloring, words = max(plain.buckets(opener, WORDS).items(), key=lambda bucket: len(bucket[1]))
    advice, whole = result("next", opener, coloring, *FLAGS, *mode), sum(map(WEIGHTS.get, words))
    assert advice["remaining"] == sorted(words, key=lambda word: -WEIGHTS[word])
    assert advice["chances"] == pytest.approx({word: WEIGHTS[word] / whole for word in words})
    lowest = plain_weights.lowest_cost(WORDS, words, WEIGHTS, [Row(opener, coloring)], bool(mode), 5)
    assert (advice["best"]["mean"], advice["best"]["risk"]) == (pytest.approx(lowest / whole), 0)
    top = advice["suggestions"][0]
    assert top["bits"] == pytest.approx(plain_weights.bits(top["word"], words, WEIGHTS))


def test_equal_weights_change_nothing(result, tmp_path):
    (tmp_path / "weights.csv").write_text("".join(f"{word},2.5\n" for word in WORDS))
    for line in (["rank"], ["solve", WORDS[0]], ["next", WORDS[0], plain.color(WORDS[0], WORDS[-1])]):
        assert result(*line, *FLAGS) == result(*line, *FLAGS[:2])


def test_a_weighted_build_agrees_with_the_plain_rules(atlas, result, tmp_path):
    assert atlas("build", *FLAGS).returncode == 0
    site, whole = wordle_atlas.load(tmp_path / "site"), sum(WEIGHTS.values())
    best = site.openers.iloc[0]
    solved = result("solve", best["word"], "--exact", "--tree", "tree.csv", *FLAGS)
    games = [line.split(",") for line in (tmp_path / "tree.csv").read_text().splitlines()]
    assert best["mean"] == solved["mean"] == pytest.approx(plain_weights.cost_of(games, WEIGHTS, 6) / whole)
    assert best["proven"] and site.openers["mean"].is_monotonic_increasing and solved["total"] == sum(map(len, games))
    means = 1 + (site.follow_ups["chance"] * site.follow_ups["mean_hard"]).groupby(site.follow_ups["opener"]).sum()
    assert means.to_dict() == pytest.approx(site.openers.set_index("word")["mean_hard"].to_dict())
    lengths = pd.read_csv(tmp_path / "site/downloads/game-lengths.csv").filter(regex=r"^won_in_\d$")
    assert (lengths @ range(1, 10)).tolist() == pytest.approx(site.openers["mean"].tolist())

    page = (tmp_path / f"site/opener/{best['word']}/index.html").read_text("utf-8")
    rows, shares = re.findall(r"<tr id=(\w+)><th>\w+<td>\d+<td>([^<]+)<td>[^<]+<td>\w+(?: <i>([\d.]+))?", page), []
    for coloring, chance, mean in rows:
        board = [Row(best["word"], coloring)]
        words = words_that_fit(WORDS, board)
        weight = sum(map(WEIGHTS.get, words))
        assert chance == percent(weight / whole)
        assert coloring == "GGGG" or mean == fixed(
            plain_weights.lowest_cost(WORDS, words, WEIGHTS, board, False, 5) / weight, 2
        )
        shares.append(weight)
    assert shares == sorted(shares, reverse=True) and sum(shares) == whole


def test_current_has_more_words_than_classic_and_lists_the_others_that_fit(result):
    advice = result("next", "tarse", "BBBBY", "dinlo", "BYBBB")
    classic = result("next", "tarse", "BBBBY", "dinlo", "BYBBB", "--answers", "classic")
    assert set(advice["remaining"]) > set(classic["remaining"]) and advice["also_possible"]
    assert {*advice["remaining"], *advice["also_possible"]} == {*classic["remaining"], *classic["also_possible"]}
    assert min(advice["chances"].values()) > 0 and sum(advice["chances"].values()) == pytest.approx(1)
    assert set(classic["chances"].values()) == {1 / len(classic["remaining"])}


def test_a_game_knows_only_what_came_before_it():
    day = date(2026, 3, 10)
    dated = tuple((day + timedelta(offset), f"word{offset}") for offset in range(-9, 3))
    history = History(dated, {"old": day - timedelta(1), "later": day, "unknown": None})
    assert known_on(history, day, 7) == History(dated[:3], {"old": day - timedelta(1)})
    assert known_on(history, day, 0).dated == dated[:9]


def test_backtest_plays_each_puzzle_by_the_advice_of_its_day(result, tmp_path):
    lines = ["2026-03-01,mound", "2026-03-02,pound", "2026-03-09,kefir", "2026-03-10,hound"]
    (tmp_path / "all.csv").write_text("\n".join(lines))
    (tmp_path / "known.csv").write_text("\n".join(lines[:2]))
    played = result("backtest", "crane", "--history", "all.csv", "--since", "2026-03-09", "--hard")
    games = [row["guesses"] for row in played["rows"]]
    assert [f"{row['date']},{row['word']}" for row in played["rows"]] == lines[2:]
    assert (played["games"], played["mean"]) == (2, sum(map(len, games)) / 2)
    assert played["lost"] == sum(len(game) > 6 for game in games)
    plain.check_strategy(games, ["kefir", "hound"], hard=True)
    first_row = ["crane", plain.color("crane", "hound")]
    assert (
        games[1][1]
        == result("next", *first_row, "--hard", "--answers", "current", "--history", "known.csv")["best"]["word"]
    )
    # An answer outside the chosen list is still reached.
    on_classic = result("backtest", "crane", "--history", "all.csv", "--since", "2026-03-09", "--answers", "classic")
    assert [row["guesses"][-1] for row in on_classic["rows"]] == ["kefir", "hound"]
    assert on_classic["surprise"] == pytest.approx((log2((14_855 - 2309) / 0.002) + log2(2309)) / 2)


def test_backtest_needs_dates(atlas):
    assert "--history" in refusal(atlas("backtest"))
    assert "--since" in refusal(atlas("backtest", "--since", "March"))
