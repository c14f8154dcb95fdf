from itertools import product

import pytest

from generator.errors import UserError
from generator.game.coloring import Row, can_occur, color, decode, encode, words_that_fit
from generator.game.modes import Mode, broken_hard_rule, is_legal
from generator.game.notation import parse_coloring
from generator.words.load import WordOptions, load_word_lists


@pytest.mark.parametrize(
    ("guess", "answer", "coloring"),
    [
        ("slate", "money", "BBBBY"),
        ("odder", "decoy", "YYBYB"),
        ("speed", "abide", "BBYBY"),
        ("geese", "those", "BBBGG"),
        ("allay", "label", "YYYBB"),
        ("12*3=36", "3*12=36", "YYYYGGG"),
    ],
)
def test_coloring(guess, answer, coloring):
    assert color(guess, answer) == coloring


def test_codes_count_in_base_three():
    colorings = ["".join(shades) for shades in product("BYG", repeat=4)]
    assert [encode(coloring) for coloring in colorings] == list(range(81))
    assert [decode(code, 4) for code in range(81)] == colorings


def test_238_colorings_can_occur():
    assert sum(can_occur(Row("slate", decode(code, 5))) for code in range(243)) == 238
    assert not can_occur(Row("rigor", "YGGGG"))


@pytest.mark.parametrize("guess", ["abcde", "aabcd", "abacb", "aaabc", "ababa", "aaaab", "aaaaa", "abcca"])
def test_can_occur_is_what_some_string_gives(guess):
    given = {color(guess, "".join(answer)) for answer in product({*guess, "z"}, repeat=5)}
    assert {decode(code, 5) for code in range(243) if can_occur(Row(guess, decode(code, 5)))} == given


def test_legal_guesses_after_slate():
    guesses, rows = load_word_lists(WordOptions()).guesses, [Row("slate", "BBBBY")]
    counts = {mode: sum(is_legal(guess, rows, mode) for guess in guesses) for mode in Mode}
    assert counts == {Mode.NORMAL: 14_855, Mode.HARD: 6_364, Mode.STRICT: 942}
    assert len(words_that_fit(guesses, rows)) == 942


def test_hard_mode_names_the_broken_rule():
    rows = [Row("geese", "GYYBB")]
    assert broken_hard_rule("eerie", rows) == "tile 1 must be G"
    assert broken_hard_rule("great", rows) == "it must contain E 2 times"
    assert broken_hard_rule("geese", rows) is None


@pytest.mark.parametrize("text", ["BBYGB", "bbygb", "00120", "..YG.", "⬛⬜🟨🟩⬛", "⬛\ufe0f⬛\ufe0f🟦🟧⬜\ufe0f"])
def test_typed_colorings(text):
    assert parse_coloring(text, 5) == "BBYGB"


@pytest.mark.parametrize("text", ["", "BBYG", "BBYGBB", "BBYGX", "00123"])
def test_a_malformed_coloring_gets_the_accepted_forms(text):
    with pytest.raises(UserError, match=r"BBYGB, bbygb, 00120, \.\.YG\. or the game's squares"):
        parse_coloring(text, 5)
