import json
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from generator.errors import UserError
from generator.words.history import SNAPSHOT_THROUGH, History, puzzle_date, read_history, snapshot
from generator.words.limits import MAX_WORDS
from generator.words.load import WordOptions, load_word_lists

PUZZLES = ((date(2025, 12, 12), "truck"), (date(2025, 12, 13), "march"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "past.csv"


def read(path, text, notes=None):
    path.write_text(text, "utf-8")
    return read_history(str(path), note=(notes if notes is not None else []).append)


@pytest.mark.parametrize(
    "text",
    [
        "date,word\n2025-12-12,truck\n2025-12-13,march\n",
        "\ufeffword;date\r\nMARCH;13.12.2025\r\nTRUCK;12.12.2025\r\nTRUCK;12.12.2025",
        "12/12/25\ttruck\n12/13/25\tmarch",
        "My daily answers\n\nDecember 2025\nFri, Dec 12, 2025: truck (tough)\nSaturday 13th December 2025 - march",
        "# kept since winter\n12-Dec-25 truck\n13-Dec-25 march",
        "Wordle #1,637: TRUCK\nWordle 1638 4/6 MARCH, after three tries",
        "#1637 Dec 12 truck\n#1638 Dec 13 march",
        "1637 truck 3/6\n1638 march 4/6",
        "puzzle,answer,guesses\n1637,truck,4\n1638,march,4",
        "date,opener,answer\n2025-12-12,slate,truck\n2025-12-13,slate,march\n2025-12-14,slate,",
        json.dumps({"2025-12-12": "truck", "2025-12-13": "march"}),
        json.dumps({"days": [{"id": 9, "solution": word, "print_date": str(day)} for day, word in PUZZLES]}),
    ],
)
def test_dated_files_of_many_shapes(path, text):
    assert read(path, text) == History(PUZZLES)


@pytest.mark.parametrize(
    "text",
    [
        "truck\nmarch",
        "Words\nTRUCK\nMARCH",
        "Daily answers\ntruck, march",
        "truck march",
        "Past Wordle words\ntruck 4/6\nmarch X/6",
        "1. truck\n2. march",
        "truck,4\nmarch,4",
        "truck - nearly lost\nmarch",
        '["truck", "march"]',
    ],
)
def test_undated_files_of_many_shapes(path, text):
    assert read(path, text) == History(undated={"truck": None, "march": None})


def test_a_workbook_with_real_dates(path):
    book = Workbook()
    for row in [("Date", "Word"), *((datetime(*day.timetuple()[:3]), word) for day, word in PUZZLES)]:
        book.active.append(row)
    book.save(path)
    assert read_history(str(path)) == History(PUZZLES)


def test_a_puzzles_number_settles_the_order_of_day_and_month(path):
    assert read(path, "#1658 01/02/2026 proof\n01/03/2026 sitar").through == date(2026, 1, 3)
    assert puzzle_date(1658) == date(2026, 1, 2)


@pytest.mark.parametrize("text", ["", "date,word\n"])
def test_a_file_may_have_no_puzzles_yet(path, text):
    assert read(path, text) == History()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01/02/2026,truck\n02/02/2026,march", "line 1.*could mean 2 January 2026 or 1 February 2026"),
        ("13/02/2026,truck\n02/14/2026,march", "line 2.*another order"),
        ("Dec 12 truck\nDec 13 march", "year is unclear"),
        ("12/12,truck\n13/12,march", "year is unclear"),
        ("2026-02-30,truck", "no real date"),
        ("2020-02-03,truck", "no real date"),
        ("2026-02-03,truck\n2026-02-03,march", "second answer for 2026-02-03, after TRUCK"),
        ("2026-02-03,truck,march", "several words"),
        ("nothing\nuseful", "no answer of five letters"),
        ("<html>error</html>", "web page"),
        ('{"2026-02-03": ', "not valid JSON"),
        pytest.param("truck " * (MAX_WORDS + 1), "limit of 100,000", id="long"),
    ],
)
def test_refusals_name_the_file_and_the_cause(path, text, cause):
    with pytest.raises(UserError, match=f"past.csv: .*{cause}"):
        read(path, text)


def test_a_file_adds_to_the_snapshot(path):
    path.write_text("2025-12-12,truck\n2025-12-13,zzzzz\ngecko\n")
    lines = []
    lists = load_word_lists(WordOptions(answers="current", history=str(path)), lines.append)
    assert lists.answers.used == {*snapshot().undated, "truck", "gecko"}
    assert lists.answers.described() == "the 4,818 words weighted by past answers to 12 December 2025"
    assert "2 past answers" in lines[0] and '"zzzzz"' in lines[1]


def test_a_history_is_refused_for_other_answers(path):
    path.write_text("truck\nmarch\n")
    with pytest.raises(UserError, match="bundled lists only"):
        load_word_lists(WordOptions(answers=str(path), history=str(path)))


def test_before_keeps_only_what_is_certain_to_be_earlier():
    history = History(PUZZLES, {"cigar": SNAPSHOT_THROUGH, "gecko": None})
    assert history.before(date(2025, 12, 13)) == History(PUZZLES[:1], {"cigar": SNAPSHOT_THROUGH})
    assert history.before(SNAPSHOT_THROUGH) == History()
