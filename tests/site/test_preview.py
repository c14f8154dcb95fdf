"""The picture for shared links."""

import io

import numpy as np
import pytest
from PIL import Image

from generator.search.budgets import Effort
from generator.site import urls
from generator.site.assets.pictures import can_draw, pile_of
from tests.plain import random_words
from tests.sites import build_own

GREEN, INK, TILE_INK = (0x74, 0xC4, 0x7A), (0xEC, 0xEB, 0xE7), (0x14, 0x14, 0x14)


def preview_of(home, words, title):
    home.mkdir(exist_ok=True)
    build_own(home, words, title=title, base_url="https://example.org/", effort=Effort.QUICK, pages=0)
    return (home / "site" / urls.PREVIEW).read_bytes()


def has(png, color):
    image = Image.open(io.BytesIO(png))
    assert image.size == (1200, 630)
    return bool((np.asarray(image) == color).all(axis=2).any())


@pytest.mark.quick_cases(0, 1)
@pytest.mark.parametrize(
    ("words", "title", "has_title", "has_letters"),
    [
        (random_words(1, 80, 5, "aeilnrst"), "Atlas de Ações", True, True),
        (random_words(2, 40, 4, "אבגדהו"), "אטלס", False, False),
        (random_words(3, 40, 10, "абвгде"), "Atlas", True, True),
        (random_words(4, 40, 3, "あいうえおか"), "Atlas 地図", False, False),
        (["abc", "bca"], "<b>A & B</b>", True, True),
    ],
    ids=["latin", "hebrew", "cyrillic", "japanese", "two words"],
)
def test_text_is_drawn_whole_or_not_at_all(tmp_path, words, title, has_title, has_letters):
    png = preview_of(tmp_path, words, title)
    assert (has(png, GREEN), has(png, INK), has(png, TILE_INK)) == (True, has_title, has_letters)


@pytest.mark.detail
def test_it_depends_on_the_words_and_on_nothing_else(tmp_path):
    first, again, other = (
        preview_of(tmp_path / name, random_words(seed, 50, 4, "abcdef"), "Atlas")
        for name, seed in [("first", 1), ("again", 1), ("other", 2)]
    )
    assert first == again != other


def test_the_pile_is_a_histogram():
    values = np.random.default_rng(1).gamma(3, size=5000)
    pile = pile_of(values)
    assert pile.counts.tolist() == np.histogram(values, len(pile.counts))[0].tolist()
    assert [pile.shade(pile.column_of[at]) for at in values.argsort()[[0, 2500, -1]]] == ["green", "yellow", "gray"]


def test_accents_can_be_drawn_and_no_box_stands_for_a_missing_letter():
    assert can_draw("Ã Å Ø Ş Ж Ω") and not any(map(can_draw, ["Aא", "ع", "字", "🟩"]))
