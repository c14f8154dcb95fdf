import random
import unicodedata

import pytest

from generator.errors import UserError
from generator.words.load import WordOptions, read_words

PORTUGUESE = ["ações", "irmão", "termo"]
RUSSIAN = ["книга", "слово", "школа"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("words", [PORTUGUESE, RUSSIAN])
def test_unicode_needs_no_flag(read, encoding, words):
    assert read("\r\n".join(words).upper().encode(encoding)).words == words


def test_decomposed_accents_are_one_tile(read):
    assert read(unicodedata.normalize("NFD", "\n".join(PORTUGUESE))).words == PORTUGUESE


def test_windows_1252_is_found_past_a_long_ascii_start(read):
    result = read(("termo\n" * 20_000 + "irmão\nações").encode("cp1252"))
    assert result.words == PORTUGUESE
    assert "Windows-1252" in result.report


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", RUSSIAN),
        ("koi8-r", RUSSIAN),
        ("cp1250", ["gąska", "książ", "łapka", "łódka", "żółty"]),
        ("cp1250", ["dělat", "květy", "třeba", "věřit", "škoda"]),
        ("cp1254", ["ağaca", "güneş", "ışığı"]),
    ],
)
def test_other_encodings_are_found_and_named(read, encoding, words):
    data = "\n".join(words).encode(encoding)
    assert read(data).words == read(data, encoding=encoding).words == words
    assert "Read as" in read(data).report


def test_a_byte_order_mark_outranks_the_flag(read):
    assert read("\n".join(RUSSIAN).encode("utf-16"), encoding="cp1251").words == RUSSIAN


def test_equations_are_not_taken_for_escapes(read):
    assert read("+AAk-\n~{1~}\n").words == ["+aak-", "~{1~}"]


def test_a_wrong_encoding_is_named(read, refusal):
    for name in ("klingon", "rot13"):
        assert "unknown" in refusal("apple", encoding=name)
    assert "damaged" in refusal("irmão", encoding="ascii")
    assert "is not latin-1" in read("turma\nirmão", encoding="latin-1", length=5).report


@pytest.mark.parametrize("damaged", ["irm\ufffdo".encode(), b"irm\xe3o"])
def test_damage_is_loud(read, damaged):
    result = read("ações\nórgão\n".encode() + damaged, encoding="utf-8")
    assert result.words == ["ações", "órgão"]
    assert result.dropped == {"damaged": 1}
    assert "\nWARNING" in result.report


def test_text_saved_twice_over_is_loud(read):
    assert "WARNING" in read("termo\nirmão".encode().decode("cp1252")).report


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"# nothing yet\n", "no words"),
        (b"\0" * 100, "binary"),
        (b"\0\1\2", "binary"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "binary"),
        (random.Random(1).randbytes(500), "binary"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "binary"),
        (b"<!DOCTYPE html>\n<html>apple</html>", "web page"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_that_are_no_list(refusal, content, cause):
    assert cause in refusal(content).partition(": ")[2]


def test_missing_files_and_folders(tmp_path):
    with pytest.raises(UserError, match="no such file"):
        read_words(str(tmp_path / "absent"), WordOptions())
    with pytest.raises(UserError, match="is a folder"):
        read_words(str(tmp_path), WordOptions())
