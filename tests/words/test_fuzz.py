"""Seeded property tests: a list comes back whole, and anything else gives a result or one clear line."""

import json
import os
import random

import pytest

from generator.errors import UserError
from generator.words.languages import CUSTOMS
from generator.words.load import WordOptions, load_word_lists
from tests.words.test_workbook import with_sheet_xml, workbook

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "400"))
ALPHABETS = ["abcdefghijklmnopqrstuvwxyz", "abcdeãçéñöß", "абвгдеёжзий", "אבגדהוזחטי"]
SHAPES = [
    "\n".join,
    "\r".join,
    ", ".join,
    " ".join,
    json.dumps,
    lambda words: "\n".join(" ".join(words[at : at + 4]) for at in range(0, len(words), 4)),
    lambda words: "My list\n\nid;word\n" + "\n".join(f"{n};{word}" for n, word in enumerate(words)),
    lambda words: "word,count\r\n" + "\r\n".join(f'"{word}",{n}' for n, word in enumerate(words)),
    lambda words: f"{len(words)}\n" + "\n".join(f"{word}/AB" for word in words),
    lambda words: json.dumps({word: n for n, word in enumerate(words)}),
    lambda words: json.dumps([{"word": word, "n": n} for n, word in enumerate(words)], ensure_ascii=False),
    lambda words: f"// list\nexport const WORDS: string[] = {words!r};",
    lambda words: f"var a={{words:`{' '.join(words)}`.split(' ')}},b=/x/;",
]
SCRAPS = [
    *"[]{}()\"'`\\/,;:=#|+.\t\n\r \0\x1b\ufeff\u0301İß²7",
    *["...", "/*", "//", "\\ud800", "const ", "null", "word", "total", "sep=", ".split(", "\n\n", "JSON.parse('['"],
]


def random_words(rng):
    alphabet, length = rng.choice(ALPHABETS), rng.randint(2, 10)
    words = ("".join(rng.choices(alphabet, k=length)) for _ in range(rng.choice([1, 2, 3, 5, 12, 80])))
    return list(dict.fromkeys(words))


def mutated(rng, data):
    for _ in range(rng.randint(1, 6)):
        at = rng.randint(0, len(data))
        scrap = rng.choice(SCRAPS).encode() if rng.random() < 0.9 else rng.randbytes(2)
        data = data[:at] + scrap + data[at + rng.choice([0, 0, 1, 5, 50]) :]
    return data


def random_json(rng, depth=0):
    if depth > 3 or rng.random() < 0.3:
        return rng.choice(["apple", "berry", "a b c", "", " ", "word", 12, 1.5, None, True])
    items = [random_json(rng, depth + 1) for _ in range(rng.randint(0, 4))]
    return items if rng.random() < 0.5 else {rng.choice(["words", "1", "a", "", "crane"]): item for item in items}


def check_result_or_refusal(path, rng):
    language, length = rng.choice([None, None, *CUSTOMS]), rng.choice([None, None, 5])
    options = WordOptions(path, length=length, language=language, pick=rng.choice([None, None, None, "all", "1"]))
    lines = []
    try:
        lists = load_word_lists(options, lines.append)
    except UserError as error:
        lines.append(str(error))
    else:
        assert 2 <= lists.length <= 10
        for word in lists.guesses:
            assert len(word) == len(lists.show(word)) == lists.length
            assert word.isprintable() and lists.language.fold(lists.show(word)) == word
    assert lines and all(line.isprintable() for line in lines)


def test_every_shape_gives_its_words_back(read):
    rng = random.Random(1)
    for _ in range(ROUNDS):
        words = random_words(rng)
        text = rng.choice(SHAPES)(words)
        assert read(text.encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))).words == sorted(words), text


@pytest.mark.parametrize(
    "make",
    [
        lambda rng: mutated(rng, rng.choice(SHAPES)(random_words(rng)).encode()),
        lambda rng: "".join(rng.choices([*SCRAPS, "apple", "berry"], k=rng.randint(1, 20))),
        lambda rng: rng.choice(["", "const w = "]) + json.dumps(random_json(rng)),
        lambda rng: rng.randbytes(rng.randint(1, 30)),
    ],
    ids=["damaged lists", "scraps", "nested data", "bytes"],
)
def test_anything_gives_a_result_or_one_line(write, make):
    rng = random.Random(2)
    for _ in range(ROUNDS):
        check_result_or_refusal(write(make(rng)), rng)


def test_damaged_workbooks(write):
    rng = random.Random(3)
    data = workbook(S=[["word", "n"], ["apple", 1], [False, 2]])
    for _ in range(ROUNDS // 20):
        check_result_or_refusal(write(mutated(rng, data)), rng)
        check_result_or_refusal(write(with_sheet_xml(data, lambda xml: mutated(rng, xml))), rng)
