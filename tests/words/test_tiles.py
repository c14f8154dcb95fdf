import itertools
import json
import string
import time

import pytest


def test_every_drop_has_a_reason_and_an_example(read):
    result = read("apple\nAPPLE\nberry\ncrane\nslate\nD.D.T\nox\nice cream\nbe\x1bll\n", encoding="utf-8")
    assert result.words == ["apple", "berry", "crane", "slate"]
    reasons = ["duplicate", "punctuation or digits", "other length", "several words", "control characters"]
    assert result.dropped == dict.fromkeys(reasons, 1)
    assert "kept 4 words of 5 tiles, dropped 5" in result.report
    assert '"D.D.T"' in result.report
    assert '"be\\x1bll"' in result.report


def test_duplicates_go_after_folding_and_the_first_spelling_stays(read):
    assert read("irmão\nirmao\nIRMÃO").words == ["irmao", "irmão"]
    assert read("irmão\nirmao\nIRMÃO", language="pt").words == ["irmão"]


def test_symbols_can_be_kept_in_a_list_of_letters(read):
    assert read("apple\nberry\nr2-d2", language="symbols").words == ["apple", "berry", "r2-d2"]


def test_the_length_is_asked_for_where_it_is_not_plain(read, refusal):
    text = "cat\ndog\napple\nberry\ncrane"
    assert "2 of length 3, 3 of length 5. Choose one, as in --length 5" in refusal(text)
    assert read(text, length=3).words == ["cat", "dog"]
    assert "no words of 4 tiles" in refusal(text, length=4)


@pytest.mark.parametrize(
    ("text", "length"), [("a\nb", None), ("abcdefghijk", None), ("a\nb", 1), ("abcdefghijk", 11), ("ab", 0)]
)
def test_words_take_two_to_ten_tiles(refusal, text, length):
    assert "2 to 10 tiles" in refusal(text, length=length)


@pytest.mark.parametrize(
    "words", [["一心一意", "三心二意"], ["사과", "학교"], ["がっこう", "ともだち"], ["🍎🍌", "🍒🍇"]]
)
def test_any_script_with_a_character_a_tile(read, words):
    assert read("\n".join(words)).words == words


@pytest.mark.parametrize("text", ["किताब\nकमल\nपानी", "น้ำใจ\nบ้าน", "👍🏽👍🏿\n🇧🇷🇵🇹"])
def test_scripts_whose_signs_combine_are_refused(refusal, text):
    assert "cannot be told apart" in refusal(text)


def test_the_language_that_would_help_is_named(read, refusal):
    assert "--language he" in refusal("שָׁלוֹם")
    assert "--language tr" in read("İNSAN\nIRMAK").report


def many_words(count):
    return list(map("".join, itertools.islice(itertools.product(string.ascii_lowercase, repeat=5), count)))


def test_the_most_words_allowed(read):
    assert len(read("\n".join(many_words(100_000))).words) == 100_000


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: "\n".join(many_words(100_001)), "100,000 words"),
        (lambda: json.dumps(many_words(300_000)), "100,000 words"),
        (lambda: "ab\n" * 1_000_001, "1,000,000 lines"),
        (lambda: b"a" * 50_000_001, "50 MB"),
        (lambda: "[" * 100_000, "nest deeper"),
        (lambda: "[" * 101 + '"apple"' + "]" * 101, "nest deeper"),
        (lambda: "const w = " + "[" * 101, "nest deeper"),
    ],
)
def test_limits_are_refused_quickly(refusal, make, limit):
    content = make()
    start = time.process_time()
    assert limit in refusal(content)
    assert time.process_time() - start < 2
