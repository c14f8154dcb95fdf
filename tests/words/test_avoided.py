import pytest

from generator.basics.errors import UserError
from generator.basics.resources import bundled
from generator.words.load import WordOptions, load_word_lists


def load(**options):
    lines = []
    return load_word_lists(WordOptions(**options), lines.append).avoided, lines


def test_the_bundled_list_is_tidy():
    words = (bundled("data") / "avoided.txt").read_text().splitlines()
    assert words == sorted(set(words))
    assert all(word.isascii() and word.isalpha() and word.islower() for word in words)
    assert set(map(len, words)) == set(range(3, 11))


def test_the_default_game_avoids_slurs_and_obscenities_but_not_ordinary_words():
    lists = load_word_lists(WordOptions())
    assert {"cunts", "fagot", "nigga"} <= lists.avoided <= set(lists.guesses)
    assert not lists.avoided & {"penis", "prick", "queer", "screw", "semen", "spade"}
    assert load() == load(avoid="english") == (lists.avoided, [])
    assert load(avoid="none") == (set(), [])


def test_matches_in_own_files_are_counted_but_not_named(write):
    path = write("negro\nverde\nputas")
    avoided, lines = load(answers=path)
    assert avoided == {"negro", "putas"}
    assert len(lines) == 2 and "2 words" in lines[1] and "--avoid none" in lines[1]
    assert not any(word in lines[1].lower() for word in avoided)
    assert load(answers=path, avoid="english") == (avoided, lines[:1])
    assert len(load(answers=write("crane\nslate"), guesses="all")[1]) == 1


@pytest.mark.parametrize(("language", "avoid", "count"), [("es", None, 0), ("en-GB", None, 1), ("es", "english", 1)])
def test_another_language_has_no_default(write, language, avoid, count):
    assert len(load(answers=write("negro\nverde"), language=language, avoid=avoid)[0]) == count


@pytest.mark.parametrize(
    "content",
    [
        "IRMÃO\nsol\ntermo\nausente\nzzzzz",
        "irmao\n\ntermo",
        "irmao termo\nsol\nmar",
        "# ours\nirmão, sol; termo",
        '{"mild": ["irmão", "sol"], "strong": ["termo"]}',
        '{"irmão": "rude", "termo": "rude"}',
        "word,why\nirmão,rude\ntermo,rude".encode("utf-16"),
    ],
)
def test_an_owners_file_replaces_the_list(write, content):
    answers = write("irmão\ntermo\nnegro\nverde", "answers")
    assert load(answers=answers, language="pt", avoid=write(content))[0] == {"irmao", "termo"}


@pytest.mark.parametrize("content", ["", "\n", "# none yet\n", "[]"])
def test_an_empty_file_avoids_nothing(write, content):
    assert load(avoid=write(content)) == (set(), [])


def test_a_missing_file_is_refused_with_the_names_that_work(tmp_path):
    with pytest.raises(UserError, match=r"gone: there is no such file.*english or none"):
        load(avoid=str(tmp_path / "gone"))
