import unicodedata

import pytest

from generator.errors import UserError
from generator.words.languages import CUSTOMS, Language, language_for

CASES = [
    (None, "IRMÃO", "irmão", "IRMÃO"),
    (None, "Große", "große", "GROẞE"),
    (None, "λογος", "λογος", "ΛΟΓΟς"),
    ("pt", "Ações", "acoes", "AÇÕES"),
    ("fr", "Cœur", "coeur", "COEUR"),
    ("es", "ÑANDÚ", "ñandu", "ÑANDÚ"),
    ("de", "GRÖẞÉ", "größe", "GRÖẞÉ"),
    ("tr", "IŞIĞİ", "ışıği", "IŞIĞİ"),
    ("ru", "Ёжи\u0301й", "ежий", "ЁЖИЙ"),
    ("el", "Λόγος", "λογοσ", "ΛΌΓΟΣ"),
    ("he", "שָׁלוֹם", "שלומ", "שלום"),
    ("ar", "أَمل", "امل", "أمل"),
    ("pt", "1≠2", "1≠2", "1≠2"),
]


@pytest.mark.parametrize(("code", "text", "tiles", "shown"), CASES)
def test_customs(code, text, tiles, shown):
    language = Language(code)
    assert language.fold(text) == language.fold(unicodedata.normalize("NFD", text)) == tiles
    assert language.upper(language.spelling(text)) == shown
    assert language.fold(shown) == tiles


@pytest.mark.parametrize("code", [None, *CUSTOMS])
def test_the_browsers_table_agrees_with_fold(code):
    language = Language(code)
    tiles = set(language.fold("".join(text for _, text, _, _ in CASES) + "abcdefghijklmnopqrstuvwxyzıσ𐐨"))
    table = language.fold_table(tiles)
    for character in map(chr, [*range(0x2200), *range(0xFB00, 0xFC00), 0x10400]):
        in_browser = "".join(table.get(c, c) for c in unicodedata.normalize("NFC", character))
        folded = language.fold(character)
        if tiles.issuperset(folded) or tiles.issuperset(in_browser):
            assert in_browser == folded, character
        assert len(language.upper(character)) == 1


def test_greek_capitals_are_spelled_with_a_final_sigma():
    assert Language("el").spelling("ΛΟΓΟΣ") == "λογος"


def test_language_codes():
    assert language_for("PT-br") == Language("pt")
    with pytest.raises(UserError, match="es, fr"):
        language_for("xx")
