"""Known words, written in many shapes, come back whole or are refused. They are never misread."""

import json
import os
import random

import pytest

from generator.errors import UserError
from generator.words.load import WordOptions, load_word_lists

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "400")) // 5
ENGLISH = load_word_lists(WordOptions()).answers.words
ALPHABETS = {
    "абвгдежзиклмноп": 6,
    "ابتجحدرسصطعفقكلمنهوي": 4,
    "一心意三二马到成功天长": 4,
    "αβγδεζηθικλμνξπρτ": 5,
}
COMMAS = [" ", "\t", ",", ", ", "; ", " | ", "، ", "،", "؛ ", "、", "，", "；", "・", " • ", "\u3000", "፣ "]
TITLES = [
    "My word list",
    "Five letter words",
    "FIVE LETTER WORDS",
    "Our Wordle Answers",
    "Word list",
    "all the words we use",
    "Lista de palavras",
    "Spring term puzzles",
    "Class list, second term",
]
LINES = [
    "Wordle #{n}: {word}",
    "Wordle #{n} {word}",
    "Wordle # {n} - {word}",
    "Wordle {n}: {word}",
    "Puzzle #{n},{word}",
    "Day {n} - {word}",
    "2024-03-{day:02} Wordle #{n} {word}",
    "2024-03-{day:02}\t#{n}\t{word}",
    "#{n} {word}",
    "{n}. {word}",
    "{n}、{word}",
    "{word} #{n}",
    "{word} (#{n})",
    "{word}：{n}",
    "{word}，{n}",
    "{word} # added on day {n}",
    "* {word}",
]
TAGS = [["noun", "verb"], ["noun", "verb", "adjective"], ["easy", "hard"], ["common"], ["a small thing", "to do it"]]


def known_words(rng):
    count = rng.choice([6, 9, 24, 45, 100])
    if rng.random() < 0.5:
        return rng.sample(ENGLISH, count)
    alphabet, length = rng.choice(list(ALPHABETS.items()))
    return list(dict.fromkeys("".join(rng.choices(alphabet, k=length)) for _ in range(count)))


def grid(rng, words):
    comma, width = rng.choice(COMMAS), rng.choice([1, 2, 3, 3, 5, 8, 200])
    return "\n".join(comma.join(words[at : at + width]) for at in range(0, len(words), width))


def titled_grid(rng, words):
    return rng.choice(TITLES) + rng.choice(["\n", "\n\n"]) + grid(rng, words)


def numbered_lines(rng, words):
    line, first = rng.choice(LINES), rng.choice([0, 1, 95, 1200])
    return "\n".join(line.format(n=n, day=n % 28 + 1, word=word) for n, word in enumerate(words, first))


def table(rng, words):
    others = {"id": str, "count": lambda n: str(n * 37 % 101), "level": lambda n: ("easy", "hard")[n % 2]}
    columns = {name: list(map(others[name], range(len(words)))) for name in rng.sample(list(others), rng.randint(1, 3))}
    columns = rng.sample([*columns.items(), (rng.choice(["word", "Answer", "kata"]), words)], len(columns) + 1)
    comma = rng.choice([",", ";", "\t", " ", "،", "，"])
    rows = zip(*([name, *cells] for name, cells in columns), strict=True)
    return rng.choice(["", "", "Our list for the spring term\n\n"]) + "\n".join(map(comma.join, rows))


def dictionary(rng, words):
    tags = rng.choice(TAGS)
    value = rng.choice(
        [
            lambda: rng.choice(tags),
            lambda: [rng.choice(tags)],
            lambda: rng.sample(tags, rng.randint(1, len(tags))),
            lambda: {"kind": rng.choice(tags), "n": rng.randint(1, 9)},
        ]
    )
    data = {word: value() for word in words}
    return rng.choice(["", "export default "]) + json.dumps(rng.choice([data, {"words": data}]), ensure_ascii=False)


SHAPES = [grid, titled_grid, numbered_lines, table, dictionary]


@pytest.mark.parametrize("shape", SHAPES)
def test_known_words_come_back_or_are_refused(read, shape):
    rng = random.Random(4)
    refused = []
    for _ in range(ROUNDS):
        words = known_words(rng)
        text = shape(rng, [word.upper() for word in words] if rng.random() < 0.3 else words)
        try:
            assert read(text).words == sorted(words), text
        except UserError:
            refused.append(text)
    assert len(refused) <= ROUNDS / 20, refused


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("كتاب، مطار، سلام، طعام", "سلام طعام كتاب مطار"),
        ("一心一意、三心二意", "一心一意 三心二意"),
        ("大家、学生\n朋友、老师", "大家 学生 朋友 老师"),
        ('const words = "一心一意、三心二意".split("、")', "一心一意 三心二意"),
        ("Wordle #1: CIGAR\nWordle #2: REBUT", "cigar rebut"),
        ('{"abide":["noun"],"crane":["noun"]}', "abide crane"),
        ('{"abide":"verb","crane":"noun"}', "abide crane"),
        ("My word list\ncigar rebut sissy\nhumph awake blush", "awake blush cigar humph rebut sissy"),
        ("Daily words\ncigar rebut sissy\nhumph", "cigar humph rebut sissy"),
        ("Cigar rebut sissy\nhumph awake blush", "awake blush cigar humph rebut sissy"),
        ("Termo\ncigar,1\nrebut,2", "cigar rebut"),
        ("cigar\nrebut sissy\nhumph\nawake\nblush", "awake blush cigar humph rebut sissy"),
        ("cigar #1 of ours\nrebut\nsissy", "cigar rebut sissy"),
    ],
)
def test_shapes_that_are_easy_to_misread(read, text, words):
    assert read(text).words == words.split()


def test_a_comma_inside_a_saying_parts_nothing(read):
    assert read("一心一意\n一言既出，驷马难追\n三心二意", length=4).words == ["一心一意", "三心二意"]


@pytest.mark.parametrize("text", ["cigar. rebut. sissy", "一心一意/三心二意", "ab-cd\nef-gh"])
def test_a_sign_that_may_be_a_separator_is_refused(refusal, text):
    assert "may part words or be a tile" in refusal(text)


def test_signs_are_tiles_in_equations_or_when_asked_for(read):
    assert read("2·3=6\n2·4=8").words == ["2·3=6", "2·4=8"]
    assert read("ab-cd\nef-gh", language="symbols").words == ["ab-cd", "ef-gh"]


def test_words_with_synonyms_need_a_pick(read, refusal):
    text = '{"abide": ["stay", "bear", "last"], "crane": ["bird", "hoist"]}'
    assert "keys (2 entries" in refusal(text)
    assert read(text, pick="keys").words == ["abide", "crane"]
