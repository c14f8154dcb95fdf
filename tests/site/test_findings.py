"""The home page's findings, against plain counts on small lists."""

import re
from dataclasses import replace

import numpy as np
import pytest

from generator.atlas.rankings import rankings_of
from generator.game.game import Game
from generator.site.metrics import Metric
from generator.site.model import Site
from generator.site.pages.home import LINE, WIDTH, digits_for, favorites, places_of, spread_of, today_of
from generator.words.lists import AnswerList, WordLists
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.plain import random_words


def lists_of(words, weights=None, avoided=()):
    answers = AnswerList("answers", tuple(words), weights)
    return WordLists(tuple(words), len(words), answers, (answers,), avoided=frozenset(avoided))


def site_of(lists):
    """Enough of one for the findings that need no search."""
    lexicon = Game(lists)
    figures = lexicon.figures(lists.answers.words)
    return Site(
        "", None, lexicon, figures, None, rankings_of(lists, figures, None), None, np.array([], int), None, None
    )


@pytest.mark.parametrize(("count", "length", "alphabet"), [(8, 3, "abcd"), (150, 4, "abcdefgh"), (60, 10, "12+=")])
def test_the_spread_counts_every_opener_and_names_no_avoided_one(count, length, alphabet):
    words = random_words(count, count, length, alphabet)
    bits = [plain.bits(word, words) for word in words]
    avoided = {words[np.argmax(bits)], words[np.argmin(bits)]}
    spread = spread_of(site_of(lists_of(words, avoided=avoided)))

    gaps = [max(bits) - own + 1e-7 for own in bits]
    assert (spread.close, spread.near) == (sum(gap < 0.5 for gap in gaps), sum(0.5 <= gap < 1 for gap in gaps))
    squares = sum(column.squares for column in spread.columns)
    assert (squares - len(spread.columns)) * spread.unit < len(words) <= squares * spread.unit
    for own in bits:
        x = spread.origin + spread.scale * own
        assert any(abs(column.x - x) <= spread.pitch / 2 + 1e-3 for column in spread.columns) and 0 < x < WIDTH
        claimed = sum(1000 * own >= percentile for percentile in spread.percentiles)
        assert 100 * sum(other < own - 1e-9 for other in bits) >= claimed * len(words)
    assert len(spread.percentiles) == 99 and spread.percentiles[49] == pytest.approx(1000 * spread.middle, abs=100)
    for label in spread.labels:
        assert words[label.guess] not in avoided and label.bits == pytest.approx(bits[label.guess])
        assert label.foot + LINE <= label.height < spread.floor


def test_findings_that_would_say_nothing_are_left_out():
    for words in (["abc"], ["abc", "def", "ghi"]):
        lists = lists_of(words)
        assert (spread_of(site_of(lists)), places_of(lists), today_of(lists)) == (None, None, None)


def test_favorites_belong_to_the_english_game_alone():
    assert favorites(site_of(lists_of(["audio", "carro", "termo"]))) == []
    assert favorites(site_of(lists_of(["stare", "crane", "audio", "adieu"], avoided=["audio"]))) == [3, 0, 1]


def test_letters_are_counted_by_weight_and_once_a_word():
    by_place, anywhere = places_of(lists_of(["aab", "cab", "cbd"], (5, 2, 1)))
    assert by_place == [[("A", 5 / 8), ("C", 3 / 8)], [("A", 7 / 8), ("B", 1 / 8)], [("B", 7 / 8), ("D", 1 / 8)]]
    assert anywhere == [("B", 1), ("A", 7 / 8), ("C", 3 / 8), ("D", 1 / 8)]


def test_today_splits_a_hundred_games_by_the_weights():
    lists = load_word_lists(WordOptions(answers="current"))
    by_name = {listed.name: listed for listed in lists.answer_lists}
    current, today = by_name["current"], today_of(lists)
    unused = set(by_name["classic"].words) - current.used
    chance = dict(zip(current.words, np.array(current.weights) / sum(current.weights), strict=True))
    assert today.unused == len(unused) and sum(today.current) == sum(today.classic) == 100
    assert today.current[:2] == pytest.approx(
        [100 * sum(map(chance.get, own)) for own in (unused, current.used)], abs=1
    )
    assert (today.classic.unused, today.classic.new) == (round(100 * len(unused) / 2309), 0)
    assert today_of(replace(lists, answers=replace(current, used=frozenset()))) is None
    assert today_of(replace(lists, answers=by_name["classic"])) is None


@pytest.mark.parametrize(
    ("values", "digits"),
    [([3.41, 3.52, 3.52], 2), ([3.414, 3.419, 3.421, 3.422], 3), ([3.41401, 3.41402], 4), ([3.4], 2)],
)
def test_a_column_has_the_fewest_decimals_that_tell_its_rows_apart(values, digits):
    assert digits_for(Metric("mean", "", 4, ""), values) == digits


def test_answers_are_marked_only_where_some_word_is_none(two_lists, own_site):
    page = (two_lists.folder / "index.html").read_text("utf-8")
    marked = {word.lower() for word in re.findall(r'aria-label="(\w+)" class=can-win', page)}
    assert marked == set(two_lists.lists.answers.words) - two_lists.lists.avoided
    assert "can-win" not in (own_site(["con", "cat"]).folder / "index.html").read_text("utf-8")
