"""Sheets of a few rules: read as a person would, and replayed with plain code."""

import json
from itertools import pairwise, permutations, product

import numpy as np
import pytest

from generator.atlas.sheets.conditions import conditions_for
from generator.atlas.sheets.drafts import ILLEGAL, Drafter
from generator.atlas.sheets.series import Series, write_sheet
from generator.game.coloring import Row, color
from generator.game.game import Game
from generator.game.modes import Mode, is_legal
from tests import plain
from tests.searching import in_mode
from tests.sheets import GAMES, applies, small_game

in_each_mode = pytest.mark.parametrize("hard", [False, True], ids=["normal", "hard"])


def word_given(rules, opener, coloring):
    return next((word for when, word in rules if applies(when, opener, coloring)), None)


@pytest.mark.quick_cases(0, 5, 10, 15, 19, 22, 25, 28)
@in_each_mode
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("size", [1, 4, 10, None])
def test_every_game_follows_the_rules_as_they_read(name, size, hard):
    game, opener = small_game(name)
    lists, answers = game.lists, game.lists.answers.words
    sheet = write_sheet(in_mode(Game(lists), hard), opener, size, False, print)
    rules, games = [(rule.when, rule.word) for rule in sheet.rules], sheet.strategy.games
    assert 0 < len(rules) <= (size or len(sheet.follow_ups))
    assert set(sheet.follow_ups) == {color(opener, answer) for answer in answers if answer != opener}
    assert all(word_given(rules, opener, coloring) == word for coloring, word in sheet.follow_ups.items())
    assert (None in sheet.follow_ups.values()) == (hard and size is not None)
    assert plain.check_strategy(games, answers, hard) == sheet.strategy.total
    weights = dict(zip(answers, lists.answers.weights or [1] * len(answers), strict=True))
    assert sheet.strategy.mean == sum(len(own) * weights[own[-1]] for own in games) / sum(weights.values())
    assert {own[0] for own in games} == {opener}
    assert all(sheet.follow_ups[color(opener, own[-1])] in (None, own[1]) for own in games if len(own) > 1)
    shares = sum(rule.share for rule in sheet.rules) + sheet.unserved_share
    assert shares == pytest.approx(1 - weights.get(opener, 0) / sum(weights.values()))


@pytest.mark.parametrize("name", GAMES)
def test_a_hard_rule_is_legal_even_if_the_answer_is_not_on_the_list(name):
    game, opener = small_game(name)
    rules = [(rule.when, rule.word) for rule in write_sheet(in_mode(game, True), opener, 10, False, print).rules]
    for coloring in {color(opener, word) for word in game.lists.guesses if word != opener}:
        word = word_given(rules, opener, coloring)
        assert word is None or is_legal(word, [Row(opener, coloring)], Mode.HARD)


def test_any_word_that_fits_is_counted_as_the_middle_one_by_bits():
    game, opener = small_game("even")
    sheet = write_sheet(in_mode(game, True), opener, 1, False, print)
    seconds = {color(opener, own[-1]): own[1] for own in sheet.strategy.games if len(own) > 1}
    for coloring, words in plain.buckets(opener, game.lists.answers.words).items():
        if sheet.follow_ups.get(coloring, opener) is None:
            ranked = sorted(game.lists.showable(words), key=lambda word: -round(plain.bits(word, words), 9))
            assert seconds[coloring] == ranked[(len(ranked) - 1) // 2]


@in_each_mode
def test_the_best_play_after_a_sheet_is_no_slower_than_its_total(hard):
    lists = plain.random_game(5, 60, 45, 3, "abcdefg").lists
    opener = lists.guesses[-1]
    sheet = write_sheet(in_mode(Game(lists), hard), opener, 3, False, print)
    seconds = {color(opener, own[-1]): own[1] for own in sheet.strategy.games}
    best = sum(
        len(words) + plain.total_after(lists.guesses, words, [Row(opener, coloring)], seconds[coloring], hard, 5)
        for coloring, words in plain.buckets(opener, lists.answers.words).items()
    )
    assert best <= sheet.strategy.total <= best + 1


@pytest.mark.quick_cases(0, -1)
@in_each_mode
@pytest.mark.parametrize("name", GAMES)
def test_more_rules_never_do_worse_whatever_was_asked_for_before(name, hard):
    game, opener = small_game(name)
    sizes, series = [*range(1, 16), 1000, None], Series(in_mode(game, hard), opener, True)
    totals = [series.sheet(size).weighted_total for size in sizes]
    assert all(later <= earlier for earlier, later in pairwise(totals))
    assert totals[-1] < totals[0]
    backwards = Series(in_mode(game, hard), opener, True)
    assert [backwards.sheet(size).weighted_total for size in reversed(sizes)] == totals[::-1]


@in_each_mode
def test_no_word_is_avoided_or_unfamiliar_while_another_fits(hard):
    game, opener = small_game("even")
    lists, fitting = game.lists, plain.buckets(opener, game.lists.answers.words)
    for size in (5, None):
        for coloring, word in write_sheet(in_mode(Game(lists), hard), opener, size, True, print).follow_ups.items():
            assert word in (None, *lists.answers.words)
            assert word not in lists.avoided or set(fitting[coloring]) <= lists.avoided
    assert set(write_sheet(in_mode(Game(lists), hard), opener, None, False, print).follow_ups.values()) - set(
        lists.answers.words
    )


@pytest.mark.parametrize("seed", range(5))
def test_the_local_search_comes_close_to_trying_every_sheet(seed):
    colorings = ["".join(shades) for shades in product("BYG", repeat=2)]
    _, masks = conditions_for(colorings, 2)
    costs = np.random.default_rng(seed).integers(100, 200, (len(colorings), 12)).astype(float)

    def cost_of(first, second):
        parts = [first, second & ~first, ~first & ~second]
        return sum(costs[part].sum(axis=0).min() for part in parts)

    drafter = Drafter(masks, costs, np.full(len(colorings), ILLEGAL))
    assert drafter.draft(1).cost == costs.sum(axis=0).min()
    assert 1 <= drafter.draft(3).cost / min(cost_of(*pair) for pair in permutations(masks, 2)) < 1.03


@pytest.mark.detail
def test_the_command_gives_the_published_total_of_a_fixed_pair(atlas):
    sheet = json.loads(
        atlas("sheet", "CRANE", "--rules", "1", "--familiar", "--answers", "classic", "--format", "json").stdout
    )
    assert [(rule["when"], rule["word"]) for rule in sheet["rules"]] == [("otherwise", "spilt")]
    assert set(sheet["follow_ups"].values()) == {"spilt"}
    assert sheet["total"] == sum(map(len, sheet["games"])) == 8312
    assert sheet["mean"] == 8312 / 2309


def test_the_command_on_a_list_of_its_own(atlas, tmp_path):
    (tmp_path / "words.txt").write_text("bake cake fake lake make rake bike like mile pile role coal mail crib milk")
    lines = atlas("sheet", "coal", "--answers", "words.txt", "--rules", "1", "--hard").stdout.splitlines()
    assert lines[0] == "After COAL in hard mode, the first line that applies:"
    assert any(line.split()[:5] == ["otherwise", "any", "word", "that", "fits"] for line in lines)
    table = atlas("sheet", "coal", "--answers", "words.txt", "--format", "csv").stdout.splitlines()
    assert table[0] == "coloring,word"
    assert "GBBB,crib" in table
    for mistake in (["zzzz"], ["coal", "--rules", "0"]):
        done = atlas("sheet", *mistake, "--answers", "words.txt")
        assert (done.returncode, done.stdout, done.stderr.count("Error: ")) == (2, "", 1)


@in_each_mode
@pytest.mark.parametrize("size", [1, None])
def test_an_opener_that_is_the_only_word_needs_no_rule(size, hard):
    sheet = write_sheet(in_mode(plain.game_of(["abc"]), hard), "abc", size, False, print)
    assert (sheet.rules, sheet.follow_ups, sheet.strategy.total) == ([], {}, 1)


@pytest.mark.parametrize("size", [1, None])
def test_an_opener_that_is_the_only_answer_among_other_words(size):
    sheet = write_sheet(plain.game_of(["abc"], ["abd", "xyz"]), "abc", size, True, print)
    assert (sheet.follow_ups, sheet.strategy.total) == ({}, 1)
