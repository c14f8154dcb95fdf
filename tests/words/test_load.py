import hashlib
import subprocess
import sys

import pytest

from generator.errors import UserError
from generator.words.load import WordOptions, load_word_lists

MODULE = 'export const ANSWERS = ["slate", "crane"];\nexport const VALID = ["zebra", "apple", "crane"];'


def load(**options):
    return load_word_lists(WordOptions(**options))


def offered(lists):
    return {answer_list.name: len(answer_list.words) for answer_list in lists.answer_lists}


def test_the_bundled_lists():
    lines = []
    lists = load_word_lists(WordOptions(), lines.append)
    assert offered(lists) == {"classic": 2309, "extended": 3158, "current": 4818, "all": 14855}
    assert lists.guesses[:2309] == lists.answers.words == tuple(sorted(lists.answers.words))
    assert (lists.familiar_count, lists.is_bundled, lines) == (3166, True, [])
    assert hashlib.sha256(("\n".join(lists.answers.words) + "\n").encode()).hexdigest().startswith("c495f6cbc364")
    assert load(answers="extended", guesses="all").answers == lists.answer_lists[1]


def test_the_bundled_lists_load_no_heavy_library():
    script = "import sys; from generator.words.load import *; load_word_lists(WordOptions()); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"openpyxl", "charset_normalizer", "numpy"} & set(modules)


def test_an_answers_file_is_its_own_guesses(write):
    lists = load(answers=write("termo\nIRMÃO"), language="pt")
    assert lists.guesses == lists.answers.words == ("irmao", "termo")
    assert (offered(lists), lists.familiar_count) == ({"answers": 2}, 2)
    assert (lists.spell("irmao"), lists.show("irmao")) == ("irmão", "IRMÃO")
    assert not lists.is_bundled and not lists.right_to_left


def test_guesses_are_the_union_with_the_answers_first(write):
    lines = []
    options = WordOptions(write("termo\nirmão", "a"), write("irmao\nações\nsol\nmar", "g"), language="pt")
    lists = load_word_lists(options, lines.append)
    assert lists.guesses == ("irmao", "termo", "acoes")
    assert (offered(lists), lists.familiar_count) == ({"answers": 2, "guesses": 3}, 2)
    assert lists.spellings == {"irmao": "irmão", "acoes": "ações"}
    assert any("other length (2)" in line for line in lines)


def test_files_beside_bundled_lists(write):
    path = write("zzzzz\ncrane")
    lists = load(answers=path, guesses="all")
    assert (offered(lists), lists.is_bundled) == ({"answers": 2, "guesses": 14856}, True)
    lists = load(guesses=path)
    assert (offered(lists), lists.guesses[-1]) == ({"classic": 2309, "guesses": 2310}, "zzzzz")
    assert offered(load(guesses="classic")) == {"classic": 2309}
    assert offered(load(answers="extended", guesses="classic")) == {"extended": 3158, "guesses": 3166}
    assert load(answers="all", guesses="classic").familiar_count == 3166


def test_lengths_that_disagree(write):
    six, five = write("banana", "six"), write("apple", "five")
    for options in ({"answers": six, "guesses": five}, {"guesses": six}):
        with pytest.raises(UserError, match="as long as the answers"):
            load(**options)
    for options in ({"answers": six, "guesses": "all"}, {"length": 6}):
        with pytest.raises(UserError, match="5 tiles, not 6"):
            load(**options)


def test_one_module_holds_both_lists(write):
    path = write(MODULE)
    for options in ({"guesses": path, "pick": "ANSWERS,VALID"}, {"pick": "ANSWERS,all"}):
        lists = load(answers=path, **options)
        assert (lists.answers.words, lists.guesses[2:]) == (("crane", "slate"), ("apple", "zebra"))
    with pytest.raises(UserError, match="--pick ANSWERS,GUESSES"):
        load(answers=path, guesses=path)
    with pytest.raises(UserError, match="a list for each"):
        load(answers=path, guesses=path, pick="ANSWERS")


def test_a_lone_pick_goes_to_the_file_that_has_it(write):
    files = {"answers": write("trace", "a"), "guesses": write(MODULE, "g")}
    assert load(**files, pick="VALID").guesses == ("trace", "apple", "crane", "zebra")
    with pytest.raises(UserError, match="no list or column"):
        load(**files, pick="other")


def test_hebrew_runs_right_to_left(write):
    assert load(answers=write("שלום\nילדה")).right_to_left
