"""`import wordle_atlas`, and the downloads that it reads."""

import doctest
import html
import re
import shutil
from pathlib import Path

import pandas as pd
import pyarrow.parquet as pq
import pytest

import wordle_atlas
from generator.game.coloring import Row, words_that_fit
from generator.game.modes import Mode, is_legal
from generator.search.budgets import Effort
from tests import plain
from tests.plain import random_words
from tests.sites import build_own

# To a careless reader of CSV the last ones are nothing, a truth value, a number and formulas.
WORDS = [*random_words(2, 30, 4, "abcdeé"), "null", "true", "0012", "=1+2", "-1+2"]
SIX = ["most_bits", "bits", "best", "total", "worst", "proven"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    home = tmp_path_factory.mktemp("api")
    (home / "words.txt").write_text("\n".join(WORDS), encoding="utf-8")
    assert set(build_own(home, WORDS, language="symbols").guesses) == set(WORDS)
    return home / "site"


@pytest.fixture
def copy(site, tmp_path):
    return Path(shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("assets", "opener")))


def test_the_docs_examples_give_what_they_show(as_built, monkeypatch):
    monkeypatch.chdir(as_built.folder.parent)
    page = Path(__file__).parent.parent / "docs/python.md"
    outcome = doctest.testfile(str(page), module_relative=False, optionflags=doctest.NORMALIZE_WHITESPACE)
    assert outcome.attempted > 8 and not outcome.failed


def test_it_offers_five_names():
    assert {name for name in vars(wordle_atlas) if not name.startswith("_")} == {
        "advise",
        "load",
        "rank",
        "review",
        "strategy",
    }


def test_the_follow_ups_are_what_the_plain_rules_say(site):
    atlas = wordle_atlas.load(site)
    first_columns = ["opener", "coloring", "words_left", *SIX, *(f"{field}_hard" for field in SIX)]
    assert list(atlas.follow_ups)[: len(first_columns)] == first_columns
    assert sorted(atlas.openers["word"]) == sorted(WORDS)
    assert len(atlas.follow_ups) == sum(len(plain.buckets(word, WORDS)) for word in WORDS)
    guesses = sorted(WORDS)
    for row in atlas.follow_ups.to_dict("records"):
        rows = [Row(row["opener"], row["coloring"])]
        words = words_that_fit(guesses, rows)
        assert row["words_left"] == len(words)
        for mode, ending in [(Mode.NORMAL, ""), (Mode.HARD, "_hard")]:
            most_bits, bits, best, total, worst, proven = (row[field + ending] for field in SIX)
            if row["coloring"] == "GGGG":
                assert pd.isna(most_bits) and pd.isna(best) and (bits, total, worst, proven) == (0, 0, 0, True)
                continue
            assert most_bits == plain.by_bits([word for word in guesses if is_legal(word, rows, mode)], words)[0]
            assert bits == pytest.approx(plain.bits(most_bits, words), abs=1e-8)
            if len(words) < 4:
                assert total == plain.total_after(guesses, words, rows, best, mode is Mode.HARD, 5)


@pytest.mark.parametrize("ending", ["", "_hard"])
def test_the_files_agree_on_every_total(site, ending):
    atlas = wordle_atlas.load(site)
    totals = atlas.openers.set_index("word")["total" + ending]
    assert (atlas.follow_ups.groupby("opener")["total" + ending].sum() + len(WORDS)).to_dict() == totals.to_dict()
    lengths = pd.read_csv(site / "downloads/game-lengths.csv").filter(regex=rf"^won_in_\d{ending}$")
    assert (lengths @ range(1, 10)).tolist() == totals.tolist()
    assert (site / "downloads/words-answers.txt").read_text("utf-8").split() == sorted(WORDS)


def test_the_data_page_describes_every_file_and_its_code_runs(site, monkeypatch):
    page = (site / "data/index.html").read_text("utf-8")
    assert sorted(re.findall(r'downloads/([^"]+)" download', page)) == sorted(
        file.name for file in site.glob("downloads/*")
    )
    monkeypatch.chdir(site)
    code, loaded = html.unescape(re.search("<pre.*?<code>(.*?)</code>", page, re.DOTALL)[1]), {}
    exec(code, loaded)
    assert len(code.splitlines()) == 3 and {"null", "true", "0012"} < set(loaded["openers"]["word"])
    assert set(re.findall(r"\w+", page)) > {*loaded["openers"], *loaded["follow_ups"], "MIT"}


def test_a_quick_build_has_the_same_columns(tmp_path):
    build_own(tmp_path, WORDS[:20], effort=Effort.QUICK)
    follow_ups = wordle_atlas.load(tmp_path / "site").follow_ups
    assert follow_ups[SIX[2:]].isna().all(axis=None) and follow_ups["bits_hard"].notna().all()


def test_a_copy_of_the_downloads_is_enough(site, tmp_path):
    shutil.copytree(site / "downloads", tmp_path / "downloads")
    csv = tmp_path / "downloads/openers.csv"
    csv.write_bytes(csv.read_bytes().replace(b"\n", b"\r\n"))
    pd.testing.assert_frame_equal(wordle_atlas.load(tmp_path).openers, wordle_atlas.load(str(site)).openers)


def flip_a_bit(path):
    data = bytearray(path.read_bytes())
    data[60] ^= 1
    path.write_bytes(data)


def from_the_future(path):
    pq.write_table(pq.read_table(path).replace_schema_metadata({"wordle-atlas": '{"format": 2}'}), path)


DAMAGE = [
    (Path.unlink, "Could not read"),
    (lambda path: path.write_bytes(b""), "damaged"),
    (lambda path: path.write_bytes(path.read_bytes()[:-40]), "damaged"),
    (flip_a_bit, "damaged"),
]


@pytest.mark.parametrize(
    ("name", "change", "cause"),
    [
        *((f"downloads/{name}", *damage) for name in ("openers.csv", "follow-ups.parquet") for damage in DAMAGE),
        ("downloads/follow-ups.parquet", from_the_future, "newer format"),
        ("downloads/follow-ups.parquet", lambda path: pd.DataFrame({"a": [1]}).to_parquet(path), "damaged"),
    ],
)
def test_a_bad_file_gets_one_clear_error(copy, name, change, cause):
    change(copy / name)
    with pytest.raises(ValueError, match=cause) as error:
        wordle_atlas.load(copy)
    assert name in str(error.value) and "\n" not in str(error.value)


def test_bad_arguments_are_value_errors(tmp_path):
    for call, cause in [
        (lambda: wordle_atlas.load(tmp_path / "nowhere"), "nowhere"),
        (lambda: wordle_atlas.load("~no-such-user"), "~no-such-user"),
        (lambda: wordle_atlas.rank(answers=tmp_path / "none.txt"), "none.txt"),
        (lambda: wordle_atlas.strategy("slatr"), "Nearest: SLATE"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()


def test_a_strategy_for_ones_own_words(tmp_path):
    words = random_words(2, 30, 4, "abcdef")
    (tmp_path / "words.txt").write_text("\n".join(words))
    assert wordle_atlas.rank(tmp_path / "words.txt")["word"].tolist() == plain.by_bits(words, words)
    games = wordle_atlas.strategy(words[0].upper(), hard=True, answers=tmp_path / "words.txt")
    assert plain.check_strategy(games["guesses"].tolist(), words, hard=True) == games["length"].sum()


def test_a_strategy_that_may_take_very_long_warns(tmp_path):
    words = ["".join(chr(0x4E00 + 4 * number + place) for place in range(4)) for number in range(13)]
    (tmp_path / "words.txt").write_text("\n".join(words), encoding="utf-8")
    with pytest.warns(UserWarning, match="say so little"):
        assert wordle_atlas.strategy(words[0], answers=tmp_path / "words.txt")["length"].max() == 13
