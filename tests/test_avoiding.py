"""Avoided words stay out of what people read, and in what programs read. The words here are innocent stand-ins."""

import json
import re

import pytest

import wordle_atlas
from generator.game.coloring import Row, words_that_fit
from generator.numerals import fixed
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.plain import random_words

WORDS = random_words(3, 48, 4, "bcdfghjk")
# The best openers among them, so that rankings and examples would name them.
AVOIDED = set(plain.by_bits(WORDS, WORDS)[:16])
FLAGS = ["--answers", "words.txt", "--avoid", "avoid.txt"]


@pytest.fixture(autouse=True)
def word_files(tmp_path):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    (tmp_path / "avoid.txt").write_text("\n".join(AVOIDED))


def named(text):
    return set(re.findall(r"\b[b-k]{4}\b", text.lower())) & AVOIDED


@pytest.mark.detail
def test_pages_advise_the_best_other_word_and_the_totals_stay(atlas, tmp_path):
    base = ["build", "--base-url", "https://example.org/"]
    assert atlas(*base, *FLAGS).returncode == atlas(*base, *FLAGS[:2], "--out", "open").returncode == 0
    site = tmp_path / "site"
    avoiding, every = (wordle_atlas.load(folder) for folder in (site, tmp_path / "open"))
    shared = [column for column in every.follow_ups if not column.startswith(("best", "substitute"))]
    assert avoiding.openers.equals(every.openers) and avoiding.follow_ups[shared].equals(every.follow_ups[shared])
    for page in [site / "sitemap.xml", *site.glob("*.html"), *site.glob("*/index.html")]:
        assert not named(page.read_text("utf-8")), page

    follow_ups, substituted = every.follow_ups.set_index(["opener", "coloring"]), 0
    for opener in WORDS:
        above, *lines = (site / f"opener/{opener}/index.html").read_text("utf-8").split("<tr id=")
        assert named(above) <= {opener} and ("noindex" in above) == (opener in AVOIDED)
        for line in lines:
            rows = [Row(opener, line[:4])]
            words = words_that_fit(WORDS, rows)
            cells = re.findall(r"<td>([A-Z]{4})(?: <i>([\d.]+))?", line)
            assert {word.lower() for word, _ in cells} & AVOIDED <= set(words if AVOIDED.issuperset(words) else [])
            if follow_ups.at[rows[0], "best"] in AVOIDED and 1 < len(words) < 5 and not AVOIDED.issuperset(words):
                (word, mean), _, (informative, bits), _ = cells
                totals = {own: plain.total_after(WORDS, words, rows, own, False, 3) for own in set(WORDS) - AVOIDED}
                assert totals[word.lower()] == min(totals.values()) and mean == fixed(
                    min(totals.values()) / len(words), 2
                )
                assert bits == fixed(plain.bits(informative.lower(), words), 2)
                substituted += 1
    assert substituted > 10


def test_tables_leave_them_out_and_json_does_not(atlas):
    opener, answer = plain.by_bits(WORDS, WORDS)[-1], next(word for word in WORDS if word not in AVOIDED)
    coloring = max(plain.buckets(opener, WORDS).items(), key=lambda bucket: len(bucket[1]))[0]
    for line in (["rank"], ["next", opener, coloring], ["review", opener, answer]):
        assert not named(atlas(*line, *FLAGS).stdout)
        assert named(atlas(*line, *FLAGS, "--format", "json").stdout)
    avoiding, every = (
        json.loads(atlas("next", opener, coloring, *flags, "--format", "json").stdout) for flags in (FLAGS, FLAGS[:2])
    )
    assert avoiding["suggestions"] == every["suggestions"] and every["advised"] in AVOIDED
    assert atlas("next", opener, coloring, *FLAGS).stdout.startswith(f"Play {avoiding['advised'].upper()}")
    assert not named(atlas("solve", min(AVOIDED)[:3] + "z", *FLAGS).stderr)


def test_one_that_is_typed_or_the_last_left_is_shown(atlas):
    opener, coloring, last = next(
        (opener, coloring, words[0])
        for opener in sorted(AVOIDED)
        for coloring, words in plain.buckets(opener, WORDS).items()
        if len(words) == 1 and words[0] in AVOIDED - {opener}
    )
    assert f"Play {last.upper()}" in atlas("next", opener, coloring, *FLAGS).stdout
    assert opener.upper() in atlas("solve", opener, *FLAGS).stdout


@pytest.mark.parametrize("rows", ["realm GGBBB", "slide YBYBG"])
def test_the_bundled_list_is_on_by_default(atlas, rows):
    def words_in(*flags):
        return set(re.findall("[a-z]+", atlas("next", *rows.split(), "--answers", "classic", *flags).stdout.lower()))

    avoided = load_word_lists(WordOptions()).avoided
    assert words_in("--avoid", "none") & avoided and not words_in() & avoided
