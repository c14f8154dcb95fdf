"""The numbers in the prose of learn/, and the words chosen for its examples."""

import html
import re
from collections import Counter
from itertools import combinations, product
from math import log2

import pytest

from generator.game.coloring import color
from generator.game.game import Game
from generator.site.pages import learn_examples
from generator.site.pages.learn import impossible_colorings, spelling_of
from generator.site.pages.learn_examples import families_of
from generator.words.lists import AnswerList, WordLists
from tests.plain import random_words


def prose_of(site):
    page = (site.folder / "learn" / "index.html").read_text("utf-8")
    return " ".join(html.unescape(re.sub("<[^>]*>", "", page)).split())


def game_of(words):
    answers = AnswerList("answers", tuple(words))
    return Game(WordLists(answers.words, len(words), answers, (answers,)))


@pytest.mark.parametrize(
    "fact",
    [
        "= 243 colorings. These 5 can never occur",
        "at most 238 possible replies",
        "3 questions always find it",
        "4.375 on average, or 4.5 if",
        "“Is it 6?”, a yes gives all 3 bits at once, but a no gives only log2(8/7) = 0.193",
        "log2 3 = 1.585",
        "PHONE, COBRA, SLING and NIGHT are left, all equally likely, and you guess RADAR. If the answer is COBRA",
        "1/4 × 2 + 3/4 × 0.415 = 0.811 bits",
        "5 × log2 26 = 23.502 bits",
        "log2 2,309 = 11.173",
        "follows Q in this list 29 times, and every time it is U",
        "no opener beats the 5.949 bits of TARSE",
        "log2 238 = 7.895",
        "SHARD, SHARE, SHARK and SHARP are left",
        "1 + 2 + 3 + 4 = 10 guesses",
        "PEDAL is sure to miss",
        "2 + 2 + 2 + 2 = 8 guesses",
        "SOARE has more bits than SALET, yet the best play found for it takes 80 more guesses",
        "The examples that use these guesses come from those sources: ODDER, RADAR and PEDAL.",
    ],
)
def test_the_classic_page_states(classic, fact):
    assert fact in prose_of(classic)


@pytest.mark.parametrize("length", [2, 3, 4])
def test_the_impossible_colorings_are_exactly_those_that_no_pair_gives(length):
    # Renaming letters keeps a coloring, so a guess needs no more letters than tiles, and an answer one more.
    guesses, answers = (list(map("".join, product("abcde"[:size], repeat=length))) for size in (length, length + 1))
    seen = {color(guess, answer) for guess in guesses if guess[0] == "a" for answer in answers}
    assert set(impossible_colorings(length)) == set(map("".join, product("BYG", repeat=length))) - seen


def test_spelling_of_a_list_small_enough_to_count_by_hand():
    spelling = spelling_of(["aba", "abc", "cab", "ccc"], alphabet_size=4)
    assert spelling.counts == {"c": [2, 1, 2], "a": [2, 1, 1], "b": [0, 2, 1]}
    assert (spelling.random_bits, spelling.by_place_bits, spelling.listed_bits) == (6, 1 + 1.5 + 1.5, 2)
    assert spelling.pair == ("a", "b", 3, 3, 0, log2(8 / 3))


def test_no_pair_is_named_where_letters_are_independent():
    assert spelling_of(list(map("".join, product("ab", repeat=3))), alphabet_size=2).pair is None


@pytest.mark.parametrize(
    ("length", "alphabet"),
    [(3, "0123456789"), (4, "אבגדהוז"), (5, '<b>&"'), (2, "".join(map(chr, range(0x4E00, 0x4E28))))],
)
def test_examples_found_in_other_lists_show_what_the_prose_says(length, alphabet):
    words = random_words(1, 900, length, alphabet)
    game = game_of(words)
    figures = game.figures(words)
    repeat, shot = learn_examples.repeated_letter(game.lists, figures), learn_examples.long_shot(game.lists, figures)
    trap = learn_examples.trap(game)

    tiles = set(zip(repeat.guess, color(repeat.guess, repeat.answers[0]), strict=True))
    assert any(shade != "B" and (letter, "B") in tiles for letter, shade in tiles)
    assert len(set(shot.answers)) == 4
    assert sorted(Counter(color(shot.guess, answer) for answer in shot.answers).values()) == [1, 3]
    if length == 2:
        # Two tiles can name two of the four look-alikes, which leaves the other two together.
        assert trap is None
        return
    assert len({color(trap.guess, answer) for answer in trap.answers}) == 4
    for guess in trap.answers:
        assert len({color(guess, answer) for answer in trap.answers if answer != guess}) == 1


@pytest.mark.parametrize("words", [["aa"], ["ab", "ba"]])
def test_tiny_lists_have_a_coloring_to_show_and_no_other_example(words):
    game = game_of(words)
    figures = game.figures(words)
    assert learn_examples.repeated_letter(game.lists, figures) == (words[0], (words[-1],))
    assert learn_examples.long_shot(game.lists, figures) is None
    assert learn_examples.trap(game) is None


def test_a_keepers_own_english_list_borrows_no_example():
    assert learn_examples.borrowed(game_of(["decoy", "odder", "pedal", "shard", "share", "shark", "sharp"]).lists) == []


def test_families_are_exactly_the_words_that_differ_in_one_place():
    words = random_words(4, 120, 4, "abcde")
    families = families_of(words)
    pairs = [(family.place, *pair) for family in families for pair in combinations(family.words, 2)]
    differing = {pair: [at for at in range(4) if pair[0][at] != pair[1][at]] for pair in combinations(words, 2)}
    assert sorted(pairs) == sorted((places[0], *pair) for pair, places in differing.items() if len(places) == 1)
    sizes = [len(family.words) for family in families]
    assert sizes == sorted(sizes, reverse=True)
    assert families_of([]) == families_of(["ab"]) == []


def test_no_opener_is_called_the_best_if_an_avoided_word_beats_it(two_lists):
    assert "only words that this site avoids beat the" in prose_of(two_lists)


@pytest.mark.parametrize("name", ["classic", "as_built", "two_lists"])
def test_every_logarithm_in_the_prose_is_right(request, name):
    found = re.findall(r"(?:(\d+) × )?log2 ([\d,]+) = (\d+\.\d+)", prose_of(request.getfixturevalue(name)))
    assert len(found) == 4
    for times, count, bits in found:
        assert float(bits) == round(int(times or 1) * log2(int(count.replace(",", ""))), 3)
