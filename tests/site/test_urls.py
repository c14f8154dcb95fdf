import re

import pytest

from generator.site.urls import slug, word_of
from tests.plain import random_words


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("slate", "slate"),
        ("irmão", "irm_e3_o"),
        ("con", "_63_on"),
        ("com1", "_63_om1"),
        ("..", "_2e__2e_"),
        ("cone", "cone"),
    ],
)
def test_names_stay_as_published(word, name):
    assert slug(word) == name


def test_every_word_has_a_safe_name_of_its_own():
    words = random_words(0, 5000, 4, "ae3_2/.\\%#?<*Aéя😀")
    assert [word_of(slug(word)) for word in words] == words
    assert all(re.fullmatch("[a-z0-9_]+", slug(word)) for word in words)
