import json

import pytest

WORDS = ["apple", "berry", "crane"]
ARRAY = json.dumps(WORDS)


@pytest.mark.parametrize(
    "text",
    [
        ARRAY,
        json.dumps(WORDS, indent=2).upper(),
        '// exported "today"\n["apple", /* "other", */ "berry", "cran\\u0065",]',
        "['apple', 'berry', 'crane']",
        f'{{"title": "Termo", "count": 3, "words": {ARRAY}}}',
        f'{{"data": {{"list": {ARRAY}}}, "about": {{"owner": "maria", "theme": "dark"}}}}',
        '{"words": "apple berry crane"}',
        '{"apple": 0.5, "berry": 12345, "crane": 1e-9}',
        '{"apple": 12345, "berry": 23456, "crane": 34567}',
        '{"apple": true, "berry": true, "crane": null}',
        '{"apple": "a fruit", "berry": "small fruit", "crane": "a bird"}',
        '{"apple": {"n": 1}, "berry": {"n": 2}, "crane": {"n": 3}}',
        '{"apple": ["a fruit", "a firm"], "berry": ["small fruit"], "crane": ["a bird"]}',
        '{"2024-01-01": "apple", "2024-01-02": "berry", "2024-01-03": "crane"}',
        '{"1": {"word": "apple", "n": 1}, "2": {"word": "berry", "n": 2}, "3": {"word": "crane", "n": 2}}',
        '{"a": ["apple"], "b": ["berry"], "c": ["crane"]}',
        '[{"id": 1, "word": "apple", "hint": "fruit"}, {"id": 2, "word": "berry"}, {"word": "crane", "hint": "wader"}]',
        '[{"w": "apple", "d": "a fruit"}, {"w": "berry", "d": "small fruit"}, {"w": "crane", "d": "a bird"}]',
        '{"word": "apple"}\n{"word": "berry"}\n{"word": "crane"}\n',
        '[["apple", 3], ["berry", 2], ["crane", 1]]',
        '[["apple"], ["berry"], ["crane"]]',
        f"export const WORDS: string[] = {ARRAY}",
        f"export const WORDS: ReadonlyArray<string> = {ARRAY} as const;\nexport default WORDS;",
        f'import x from "other";\ntype Mode = ["light", "night"];\nexport default {ARRAY};',
        f"'use strict';\nmodule.exports = {{ words: {ARRAY}, other: 5 }};",
        f"/* words, like 'these' */\nconst words = new Set({ARRAY}); // 'other'",
        f"window.WORDS = Object.freeze({ARRAY})",
        f"const a = {ARRAY}\nconst b = [...a]\nconst c = table['other']",
        'var words = "apple berry crane".split(" ");',
        'var words = ("apple,berry," +\n "crane").toUpperCase().split(",");',
        "const words = `\n  apple\n  berry\n  crane\n`.trim().split(/\\s+/)",
        "export default `apple\nberry\ncrane`",
        'const words = "appleberrycrane".match(/.{5}/g)',
        "const words = [`apple`, 'berry', \"crane\"]",
        'export const words = { first: "apple", other: "berry", third: "crane" }',
        "const words = { apple: 1, berry: 2.5, 'crane': -3 }",
        f"!function(e){{var t=/['\"[]/g,n=e/2,r={ARRAY};e.x=function(){{return r[n]||'other'}}}}(this);",
        f"e.exports=JSON.parse('{ARRAY}')",
        f"<!doctype html><p>Don't look</p>\n<script>const words = {ARRAY};</script>",
        f'# the "words"\nWORDS = {ARRAY}\n',
        'WORDS = {"apple", "berry", "crane"}',
        'WORDS = """\napple\nberry\ncrane\n""".split()',
        f"const board = {{ width: 5, depth: 6, tiles: 30, turns: 6 }};\nconst words = {ARRAY};",
    ],
)
def test_only_the_words_are_read(read, text):
    result = read(text)
    assert (result.words, result.dropped) == (WORDS, {})


@pytest.mark.parametrize(
    "text", ['["apple"]', '{"word": "apple"}', '{"apple": 1}', '[{"word": "apple", "n": 1}]', "const w = ['apple']"]
)
def test_one_word(read, text):
    assert read(text).words == ["apple"]


def test_symbols_stay_text(read):
    words = ["//a/*", '<b>&"', "[1,2]", "a\\b'c"]
    assert read(json.dumps(words)).words == words
    assert read(f"const words = {json.dumps(words)};").words == words


def test_other_values_are_reported(read):
    assert read('["apple", null, "berry", 7, "false"]').dropped == {"not text": 2}
    assert read("[10007, 10009]").words == ["10007", "10009"]


@pytest.mark.parametrize(
    "text",
    [
        '{"solutions": ["apple", "berry"], "valid": ["crane", "slate"]}',
        'export const SOLUTIONS: string[] = ["apple", "berry"]\nexport const VALID: string[] = ["crane", "slate"]',
        'var solutions=["apple","berry"],valid=["crane","slate"],n=5;',
        'const game = { solutions: ["apple", "berry"], valid: "crane slate".split(" ") }',
    ],
)
def test_two_lists_need_a_pick(read, refusal, text):
    message = refusal(text).lower()
    assert all(part in message for part in ("solutions (2 entries", "valid (2 entries", "--pick"))
    assert read(text, pick="valid").words == ["crane", "slate"]
    assert read(text, pick="all").words == [*WORDS, "slate"]


def test_the_keys_of_grouped_words_are_not_words(read):
    assert read('const w = { fruit: "apple berry", birds: "crane robin" }').words == [*WORDS, "robin"]


def test_spread_lists_are_whole(read):
    assert read('const a = ["apple", "berry"], b = [...a, "crane"]', pick="b").words == WORDS


def test_lists_with_one_name_are_both_offered(read):
    text = 'function f(){var e=["apple","berry"]}function g(){var e=["crane","slate"]}'
    assert read(text, pick="e~2").words == ["crane", "slate"]


def test_lists_filed_by_length(read, refusal):
    text = json.dumps({"4": ["bird", "fish"], "5": WORDS})
    assert "--length" in refusal(text)
    assert read(text, length=5).words == WORDS
    assert read(text, pick="4").words == ["bird", "fish"]
    assert read(json.dumps({"short": ["bird", "fish"], "long": WORDS}), length=4).words == ["bird", "fish"]


def test_the_short_lists_of_a_program_are_passed_over_and_named(read):
    words = [f"{a}{b}ter" for a in "bcdfghjk" for b in "aeiou"]
    result = read(f'var k=["Enter","Backspace"],w={json.dumps(words)},c={{dark:"night",light:"day"}};')
    assert result.words == words
    assert "k (2 entries" in result.report


def test_a_large_dictionary_gives_its_keys(read):
    words = [f"{a}{b}ter" for a in "bcdfghjklmnpqrs" for b in "aeiou"]
    for value in (1, "some meaning", ["noun"], {"kind": "noun", "n": 2}):
        assert read(json.dumps(dict.fromkeys(words, value))).words == words
    words = [word[:4] + end for word in words for end in "abcdefghijklmnop"]
    assert read(json.dumps({word: [word + "s", word + "ed"] for word in words})).words == words


@pytest.mark.parametrize("text", ['["apple", "berry", "cra', 'const w = [\n"apple",\n"berry",\n', '{"apple": 1, "be'])
def test_a_cut_file_is_refused(refusal, text):
    assert "ends before" in refusal(text)


@pytest.mark.parametrize("text", ["[]", "{}", '{"words": []}', "const words = load();", "export const words = [];"])
def test_code_without_words_is_refused(refusal, text):
    assert "no words" in refusal(text)
