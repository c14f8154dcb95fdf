"""How hard each answer is: the figures against plain code, and the command."""

import csv
from collections import Counter
from dataclasses import replace
from statistics import fmean

import numpy as np
import pytest

from generator.atlas import hardest
from generator.atlas.hardest import hardness_of
from generator.atlas.strategy import strategy_of_opener
from generator.game.game import Game
from generator.game.modes import Mode
from generator.runtime.runner import Runner
from generator.search.budgets import NARROW_PASS
from generator.search.positions import positions_after
from generator.search.solve import cache_for, solve, tables_of
from generator.words.current import current_list
from generator.words.history import History
from generator.words.load import WordOptions, load_word_lists
from tests import plain
from tests.command import printed, printed_csv, printed_json


def shares(games, words, turn=1):
    """The guesses of each of the words left, where those that would do as well as the guess share theirs."""
    guess, own = games[words[0]][turn], {}
    for bucket in plain.buckets(guess, words).values():
        own |= {guess: turn + 1} if list(bucket) == [guess] else shares(games, list(bucket), turn + 1)
    if guess in words:
        tied = [word for word in words if len(plain.buckets(word, words)) == len(plain.buckets(guess, words))]
        own |= dict.fromkeys(tied, fmean(own[word] for word in tied))
    return own


@pytest.mark.parametrize(("length", "alphabet"), [(2, "abcdefghijklmno"), (3, "abcdefghijklm"), (6, "abc")])
def test_the_means_are_those_of_real_games_shared_between_tied_words(length, alphabet):
    game = plain.random_game(length, 160, 70, length, alphabet)
    guesses, answers = game.lists.guesses, game.lists.answers.words
    openers, table = hardness_of(game, Runner())
    by_bits = plain.by_bits(guesses, answers)
    least = plain.bits(by_bits[-(-len(guesses) // 10) - 1], answers) - 1e-9
    assert [guesses[opener] for opener in openers] == [own for own in by_bits if plain.bits(own, answers) >= least]
    for mode, field in ((Mode.NORMAL, "mean"), (Mode.HARD, "mean_hard")):
        sums, total = Counter(), 0
        for opener in openers:
            positions = positions_after(tables_of(game), np.array([opener]))
            played = strategy_of_opener(game, positions, solve(game.in_mode(mode), positions, NARROW_PASS)).games
            total += plain.check_strategy(played, answers, mode is Mode.HARD)
            games = {own[-1]: own for own in played}
            for bucket in map(list, plain.buckets(guesses[opener], answers).values()):
                sums.update({bucket[0]: 1} if bucket == [guesses[opener]] else shares(games, bucket))
        expected = {word: guessed / len(openers) for word, guessed in sums.items()}
        assert dict(zip(table["word"], table[field], strict=True)) == pytest.approx(expected, abs=1e-4)
        assert table[field].mean() == pytest.approx(total / len(openers) / len(answers), abs=1e-4)
    means = table[["mean", "mean_hard"]].to_numpy().tolist()
    assert means == sorted(means, reverse=True)


def test_the_words_of_a_trap_are_equally_hard_wherever_they_come_in_the_alphabet():
    table = hardness_of(plain.game_of([f"{letter}atch" for letter in "blmpw"]), Runner()).table
    # Each is the opener as often as the others, so each takes 1, 2, 3, 4 and 5 guesses in turn.
    assert table["mean_hard"].tolist() == table["mean"].tolist() == [3] * 5


@pytest.mark.detail
def test_turning_the_alphabet_round_favors_neither_end_of_it():
    lists = load_word_lists(WordOptions())
    turned = replace(
        lists, guesses=lists.guesses[::-1], answers=replace(lists.answers, words=lists.answers.words[::-1])
    )
    one, other = (hardness_of(Game(own), Runner()).table.set_index("word").sort_index() for own in (lists, turned))
    slopes, _ = np.polyfit(np.linspace(0, 1, len(one)), one - other, 1)
    assert abs(slopes).max() < 0.03  # Without the sharing, over 0.5.


def test_chances_change_nothing_even_through_the_cache():
    game = plain.random_game(1, 160, 70, 3, "abcdefghijklm")
    even = hardness_of(game, Runner()).table
    # With falling weights, the search keeps the answers in the same order as without any.
    for weights in (range(1, 71), range(70, 0, -1)):
        weighted = game.over(replace(game.lists.answers, weights=tuple(weight * 500_000 for weight in weights)))
        runner = Runner(cache=cache_for(weighted, print))
        positions = positions_after(tables_of(weighted), np.sort(hardness_of(weighted, Runner()).openers))
        solve(weighted, positions[positions.last_colorings != game.winning_code], NARROW_PASS, runner=runner)
        assert hardness_of(weighted, runner).table.equals(even)


def test_having_been_used_makes_no_word_harder(monkeypatch):
    monkeypatch.setattr(hardest, "MOST_OPENERS", 2)
    lists = load_word_lists(WordOptions())
    used = [History(undated=dict.fromkeys(lists.answers.words[start::2])) for start in (0, 1)]
    one, other = (Game(replace(lists, answers=current_list(lists, history))) for history in used)
    assert one.lists.answers.weights != other.lists.answers.weights
    assert hardness_of(one, Runner()).table.equals(hardness_of(other, Runner()).table)


@pytest.fixture
def flags(two_lists):
    return [f"--{name}={two_lists.folder.parent / name}.txt" for name in ("answers", "guesses", "avoid")]


def test_the_command_gives_the_figures_of_the_download(tmp_path, two_lists, flags):
    with (two_lists.folder / "downloads/answers.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert printed_csv(tmp_path, "hardest", "--top", 0, *flags) == rows
    records = [{"word": row["word"], "mean": float(row["mean"]), "mean_hard": float(row["mean_hard"])} for row in rows]
    assert {record["word"] for record in records} == set(two_lists.lists.answers.words)
    assert printed_json(tmp_path, "hardest", "--top", 3, *flags) == records[:3]
    typed = [rows[-1]["word"].upper(), rows[1]["word"].title(), rows[-1]["word"]]
    assert printed_json(tmp_path, "hardest", *typed, *flags) == [records[1], records[-1]]


def test_the_table_names_an_avoided_word_only_when_it_is_typed(tmp_path, flags):
    table = printed(tmp_path, "hardest", *flags)
    assert "BAKE" in table and "MILK" not in table
    assert "MILK" in printed(tmp_path, "hardest", "milk", *flags)


def test_every_typed_word_is_listed_unless_top_says_otherwise(tmp_path):
    words = plain.random_words(1, 40, 4, "abcdefg")
    (tmp_path / "words.txt").write_text("\n".join(words))
    for arguments, count in (([], 20), (words, len(words)), ([*words, "--top", 2], 2)):
        assert len(printed_json(tmp_path, "hardest", *arguments, "--answers", "words.txt")) == count


@pytest.mark.parametrize(("word", "cause"), [("calm", "CALM may be guessed, but is not"), ("zzzz", "not an allowed")])
def test_a_word_that_is_no_answer_gets_one_line(atlas, two_lists, flags, word, cause):
    done = atlas("hardest", "bake", word, *flags)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr.splitlines()[-1] and done.stderr.count("Error") == 1
