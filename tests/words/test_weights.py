import random
from fractions import Fraction

import pytest
from openpyxl import Workbook

from generator.errors import UserError
from generator.words.load import WordOptions, load_word_lists
from generator.words.weights import whole_weights


@pytest.fixture
def load(tmp_path):
    (tmp_path / "answers.txt").write_text("crane\nslate\nwords\n")

    def load(content, lines=None, **options):
        path = tmp_path / "weights.csv"
        path.write_text(content, "utf-8") if isinstance(content, str) else content.save(path)
        options = {"answers": str(tmp_path / "answers.txt"), "weights": str(path)} | options
        return load_word_lists(WordOptions(**options), (lines if lines is not None else []).append)

    return load


def ratios(lists):
    return [Fraction(weight, lists.answers.weights[0]) for weight in lists.answers.weights]


@pytest.mark.parametrize(
    "text",
    [
        "crane,2\nslate,5\nwords,3000",
        "words,count\nCRANE,0.2\nSlate,.5\nwords,300",
        "Meine Liste\n\nWort;Gewicht\ncrane;1,0\nslate;2,5\nwords;1.500,0",
        "crane\t2,000\nslate\t5,000\nwords\t3,000,000",
        "crane;2\nslate;5\nwords;3 000",
        'crane,"2,000"\nslate,"5,000"\nwords,"3,000,000"',
        "crane 0,2\nslate 0,5\nwords 300",
        "crane: 0.02%\nslate: 0.05 %\nwords: 0.3",
        "crane,2e-5\nslate,5E-05\nwords,0.03",
        "   2 crane\n   5 slate\n3000 words",
        "rank,word,frequency,day\n1,words,3000,\n2,slate,5,7\n3,crane,2,",
        "word,freq_rank,per_million\nwords,1,3000\nslate,2,5\ncrane,3,2",
        "1. words 3000\n2. slate 5\n3. crane 2",
        "| Word | Count |\n|---|--:|\n| crane | 2 |\n| slate | 5 |\n| words | 3000 |",
        '{"word": "crane", "n": 2}\n{"word": "slate", "n": 5}\n{"word": "words", "n": 3e3}',
        '{"crane": {"rank": 3, "count": 2}, "slate": {"rank": 2, "count": 5}, "words": {"rank": 1, "count": 3000}, '
        '"other": {"rank": 4, "count": 1}, "extra": {"rank": 5, "count": 1}}',
        "export const weights = { crane: 0.2, slate: .5, words: 3e2 };",
        ",word,n\n0,words,3000\n1,slate,5\n2,crane,2",
        '{"crane": 1, "slate": 2.5, "words": 1500}',
        '{"weights": [["crane", 2], ["slate", 5], ["words", 3e3]]}',
        '[{"word": "crane", "p": 2}, {"word": "slate", "p": 5}, {"word": "words", "p": 3000}]',
    ],
)
def test_files_of_many_shapes_give_exact_ratios(load, text):
    assert ratios(load(text)) == [1, Fraction(5, 2), 1500]


def test_a_workbooks_numbers_are_never_ambiguous(load):
    book = Workbook()
    for row in [("My weights",), (), ("Word", "Weight"), ("crane", 1), ("slate", 1.125), ("words", 2)]:
        book.active.append(row)
    assert ratios(load(book)) == [1, Fraction(9, 8), 2]


def test_missing_repeated_and_unknown_words_follow_the_stated_rules(load):
    lines = []
    lists = load("crane,2\nslate,1\nslate,5\nother,1\nwords,", lines)
    assert ratios(lists) == [1, 3, 1]
    for rule, word in (("left out", "other"), ("added up", "slate"), ("smallest weight", "words")):
        assert any(rule in line and word in line for line in lines)
    assert lists.answer_lists == (lists.answers,)
    assert lists.answers.described() == "the 3 weighted answers"


def test_the_report_names_the_columns(load):
    lines = []
    load("id,Wort,Anzahl\n1,crane,2\n2,slate,9", lines)
    assert '  Read words from column "Wort", and weights from column "Anzahl".' in lines


def test_zero_rules_no_word_out(load):
    first, second, third = load("crane,0\nslate,1\nwords,1").answers.weights
    assert first == 1 and second == third > 2**29


def test_equal_weights_are_no_weights(load):
    assert load("crane,7\nslate,7.0\nwords,7").answers.weights is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane,1\nslate,-2", 'row 2, the weight of "slate" is "-2", which is negative'),
        ("crane,often\nslate,2", 'row 1, the weight of "crane" is "often", which is not a number'),
        ('{"crane": 1, "slate": NaN}', "not a number"),
        ("crane,1\nslate,1e99999", "not a number"),
        ("crane;1,234\nslate;56", '"1,234" could have a decimal mark or a thousands separator'),
        ("crane\t1.234\nslate\t56", "could have a decimal mark"),
        ("crane;1.5\nslate;2,5", "mixes decimal marks"),
        ("word,count\ncrane,1,234\nslate,56", "several numbers"),
        ("crane,0,5\nslate,0,25", "several numbers"),
        ("crane\nslate", "no column of weights"),
        ("word,rank\ncrane,1\nslate,2", "no column of weights"),
        ("crane,0\nslate,0", "no answer a weight above zero"),
        ("other,1", "none of its words is an answer"),
        ("", "it is empty"),
        ("1. crane\n2. slate\n3. words", "column 1 holds ranks"),
        ("7) crane\n9) slate", "holds ranks"),
        ("#,word\n36,crane\n45,slate", "holds ranks"),
        ("1,crane\n2,slate", "holds ranks"),
        ("crane,2\nother,4\nslate,1\nwords,3", "holds ranks"),
        ("word,frequency rank\ncrane,10\nslate,25", 'column "frequency rank" holds ranks'),
        ("word,zipf\ncrane,3.5\nslate,4.1", "no column of weights"),
        (
            "word,count,percent\ncrane,10,40\nslate,15,60",
            'several numbers for a word, in the columns "count", "percent"',
        ),
    ],
)
def test_refusals_name_the_file_and_the_cause(load, text, cause):
    with pytest.raises(UserError, match=f"weights.csv: .*{cause}"):
        load(text)


def test_a_bundled_list_can_be_weighted_but_not_current(load):
    lists = load("crane,1\nslate,2", answers=None)
    assert lists.answer_lists[0] == lists.answers and len(set(lists.answers.weights)) == 2
    with pytest.raises(UserError, match="weights of its own"):
        load("crane,1\nslate,2", answers="current")


def test_any_weights_become_whole_numbers_with_a_sum_in_range():
    chance = random.Random(1)
    cases = [[1, 2**30 - 1], [1, 2**29 - 1], [1, 2**31 - 2], [0, 0, 1], [1, 10**300]]
    cases += [[chance.randrange(1, 10 ** chance.randrange(1, 12)) for _ in range(9)] for _ in range(200)]
    for case in cases:
        weights = whole_weights(list(map(Fraction, case)))
        assert 2**30 < sum(weights) < 2**31 and min(weights) >= 1
        for given, weight in zip(case, weights, strict=True):
            error = abs(Fraction(weight, sum(weights)) - Fraction(given, sum(case)))
            assert error == 0 if sum(case) < 2**30 and all(case) else error < 1e-8
