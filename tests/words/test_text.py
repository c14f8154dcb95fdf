import pytest

WORDS = ["apple", "berry", "crane", "slate"]


@pytest.mark.parametrize(
    "text",
    [
        "apple\nberry\ncrane\nslate",
        "Apple\r\nBERRY\r\ncrane\r\nslate\r\n",
        "apple\rberry\rcrane\rslate\r",
        "\n\n  apple \n\n \nberry\xa0\ncrane\t\nslate\n\n",
        "apple\n\nberry\ncrane\nslate",
        "apple,berry,crane,slate",
        "apple; berry; crane; slate;",
        "apple\tberry\tcrane\tslate",
        "apple berry crane slate",
        "apple|berry|crane|slate",
        "apple,berry\ncrane,slate",
        "apple berry crane\nslate",
        "apple, berry; crane\tslate",
        "apple\nberry, crane\nslate",
        "apple,\nberry,\ncrane,\nslate",
        '"apple",\n"berry",\n"crane",\n"slate"',
        '"apple"\n"berry"\n"crane"\n"slate"\n',
        "'apple', 'berry', 'crane', 'slate'",
        "[apple, berry, crane, slate]",
        "words: [apple, berry, crane, slate]",
        "# const words = ['other', 'thing']\napple  # fruit\nberry\n\n# birds\ncrane\n// rocks\nslate",
        "```text\napple\nberry\ncrane\nslate\n```\n",
        "- apple\n- berry\n- crane\n- slate",
        "1. apple\n2. berry\n3. crane\n4. slate",
        "apple 12345\nberry 23456\ncrane 34567\nslate 45678",
        "  120 apple\n   31 berry\n    7 crane\n    2 slate",
        "apple: 3\nberry: 2\ncrane: 9\nslate: 1",
        "apple,1\nberry,2\ncrane,3\nslate,4",
        "apple,\nberry,2\ncrane,3\nslate,4",
        "apple;1,5\nberry;2,5\ncrane;3,1\nslate;0,4",
        "apple,noun\nberry,noun\ncrane,verb\nslate,noun",
        "apple\ta fruit, red\nberry\ta small fruit\ncrane\ta bird, tall\nslate\ta rock",
        "apple - a red fruit\nberry - small fruit\ncrane - a bird\nslate - rock",
        "\x1b[31mapple\x1b[0m\n\u200bberry\ncrane\0\nslate",
        "apple/S\nberry/MS\ncrane\nslate/DG",
    ],
)
def test_every_entry_is_a_word(read, text):
    result = read(text)
    assert (result.words, result.dropped) == (WORDS, {})


@pytest.mark.parametrize(
    "above",
    [
        "word",
        "words",
        "WORDS",
        "Guess",
        "words:",
        "five_letter_words",
        "Daily words",
        "My Wordle list, version 2",
        "My Wordle list\n\nwords",
        "Termo\n\nwords",
        "Termo\n",
        "Slova",
        "Orden",
        "Exported: 2024-01-01\nBy: someone\n\nword",
    ],
)
def test_what_stands_above_a_lone_column_is_not_a_word(read, above):
    result = read(above + "\n" + "\n".join(WORDS))
    assert result.words == WORDS
    assert result.dropped and set(result.dropped) <= {"header", "title"}


@pytest.mark.parametrize("separator", [",", ";", "\t", ", ", " "])
@pytest.mark.parametrize("above", ["", "My list of words\n\n", "Termo\n", "Source,crate\nDate,2024-01-01\n\n"])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("words,count", "{word},{n}"),
        ("id,Word,level", "{n},{word},basic"),
        ("date,solution", "2024-01-0{n},{word}"),
    ],
)
def test_tables(read, separator, above, header, row):
    rows = [row.format(word=word, n=n) for n, word in enumerate(WORDS, 1)]
    result = read((above + "\n".join([header, *rows])).replace(",", separator))
    assert result.words == WORDS
    assert result.dropped["header"] == 1


@pytest.mark.parametrize(
    "text",
    [
        "sanat,kerta\napple,1\nberry,2\ncrane,3\nslate,4",
        "sep=;\nword;n\napple;1\nberry;2\ncrane;3\nslate;4\n;\n;",
        "word,n\napple,1\nberry,2\ncrane,3\nslate,4\ntotal,10",
        "word,n\napple,1\nberry,2\ncrane,3\nslate,4\nTotal,=SUM(B2:B5)",
        'word,hint\napple,"red,\nround"\nberry,small\ncrane,"a ""bird"""\nslate,gray',
        'word,hint\napple,"red\nberry,small\ncrane,bird\nslate,gray',
        "hint,word\nfruit,apple\nsmall,berry\nwader,crane\nstone,slate",
        "word,n\napple\nberry\ncrane,2\nslate",
        "| word | n |\n| --- | --- |\n| apple | 1 |\n| berry | 2 |\n| crane | 3 |\n| slate | 4 |",
        "4\napple/S\nberry/MS po:noun\ncrane\tst:crane\n\ta comment\nslate",
        "My list of words\napple berry\ncrane slate",
    ],
)
def test_harder_tables(read, text):
    assert read(text).words == WORDS


def test_a_header_of_the_words_length_is_dropped_and_said_to_be(read):
    result = read("palavra\nabacate\nabelhas")
    assert result.words == ["abacate", "abelhas"]
    assert 'Took "palavra" for a header' in result.report


@pytest.mark.parametrize(
    "text",
    [
        "words",
        "words\nworld\nworry",
        "apple\nwords\nzebra",
        "guess\napple\nzebra",
        "words\napple\nwords",
        "false\nnulls",
    ],
)
def test_words_that_could_head_a_column_are_kept(read, text):
    assert read(text).words == sorted(set(text.split()))


def test_tables_without_words_are_refused(refusal):
    assert "no words" in refusal("word,frequency,added\n")
    assert "no words" in refusal("word,count,added\n")
    assert "no list in it looks like words" in refusal("count,added\n12,2024-01-02\n3400,2024-01-03")
    assert "no list in it looks like words" in refusal("word,n,day\n,1.5,2024-01-01\n,2.5,2024-01-02")


def test_total_and_null_are_words(read):
    assert read("word,n\napple,1\nFALSE,2\ntotal,9").words == ["apple", "false", "total"]
    assert read("word,n\nNULL,1\nTRUE,2\nNone,3").words == ["none", "null", "true"]


def test_a_commented_out_word_is_reported(read):
    assert read("apple\n#berry\n# a remark\ncrane").dropped == {"commented out": 1}


@pytest.mark.parametrize(
    "words",
    [
        ["12*3/4=9"],
        ["con"],
        ['<b>&"'],
        ["10+20=30", "12*3/4=9"],
        ['"a,b;', "../..", '<b>&"', "=1+23", "hello"],
        ["[1+2]", "{3-4}"],
        ["10007", "10009", "99991"],
    ],
)
def test_symbols_are_tiles(read, words):
    assert read("\n".join(words) + "\n").words == words


def test_symbols_under_a_header(read):
    assert read("equation\n10+20=30\n12*3/4=9").words == ["10+20=30", "12*3/4=9"]
    assert read("prime\n10007\n10009").words == ["10007", "10009"]
    assert read('word,n\n"<b>&""",1\n\'=1+23,2').words == ['<b>&"', "=1+23"]


def test_mixed_lengths_several_to_a_line(read):
    assert read("cat apple banana\nberry ox\nmelons crane dog slate", length=5).words == WORDS


def test_several_word_columns_need_a_pick(read, refusal):
    text = "answers,guesses\napple,crane\nberry,slate\n,trace"
    message = refusal(text)
    assert all(part in message for part in ("answers (2 entries", "guesses (3 entries", "--pick"))
    for key in ("answers", "ANSWERS", "1", "a"):
        assert read(text, pick=key).words == ["apple", "berry"]
    assert read(text, pick="all").dropped == {"header": 1}
    assert read(text, pick="answers+guesses").words == [*WORDS, "trace"]
    assert '"other"' in refusal(text, pick="other")
    assert "2 lists" in refusal(text.replace("answers", "common"))


def test_columns_passed_over_are_named(read):
    assert "hint (2 entries" in read("word,hint\napple,fruit\ncrane,wader").report
    assert "--pick" in read("apple,fruit\ncrane,wader").report
    assert read("apple,fruit\ncrane,wader", pick="1").words == ["apple", "crane"]


def test_lists_side_by_side_under_unknown_headings(read, refusal):
    rows = zip(["abbey", "acorn", "adobe", "agile", "aisle", "", ""], [*WORDS, "trace", "waltz", "zebra"], strict=True)
    text = "daily,other\n" + "\n".join(map(",".join, rows))
    assert "daily (5 entries" in refusal(text)
    assert "other" not in read(text, pick="other").words


def test_sections_are_lists(read, refusal):
    text = "answers:\n  - apple\n  - berry\nguesses:\n  - crane\n  - slate\n"
    assert "2 lists" in refusal(text)
    assert read(text, pick="guesses").words == ["crane", "slate"]
