import json
from datetime import date, datetime

import pytest
from openpyxl import Workbook

from generator.errors import UserError
from generator.words.history import SNAPSHOT_THROUGH, History, puzzle_date, snapshot
from generator.words.history_file import read_history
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
        json.dumps({word: {"date": str(day)} for day, word in PUZZLES}),
        json.dumps({word: [str(day)] for day, word in PUZZLES}),
        json.dumps({word: str(day) for day, word in PUZZLES}),
        json.dumps({"1637": {"date": "2025-12-12", "word": "TRUCK"}, "1638": {"date": "2025-12-13", "word": "MARCH"}}),
        json.dumps({"1637": "truck", "1638": "march"}),
        json.dumps([["2025-12-12", "truck"], ["2025-12-13", "march"]]),
        json.dumps({"title": "Mine", "rows": [{"date": f"{day}T00:00:00Z", "answer": word} for day, word in PUZZLES]}),
        "\n".join(json.dumps({"solution": word, "print_date": str(day), "editor": "Tracy"}) for day, word in PUZZLES),
        "export const past = [{ day: 1637, word: 'truck' }, { day: 1638, word: 'march' }];",
        "MARCH 1638 12/13/25\nTRUCK 1637 12/12/25",
        "Wordle 1,638 - Dec 13, 2025 - MARCH\nWordle 1,637 - Dec 12, 2025 - TRUCK",
        "* Wordle answer for December 13, 2025 (#1638): **MARCH**\n* Wordle answer for December 12, 2025: **TRUCK**",
        "| # | Date | Answer |\n|--:|---|---|\n| 1637 | Dec 12, 2025 | `TRUCK` |\n| 1638 | Dec 13, 2025 | `MARCH` |",
        '#,Date,Word\n1,"Friday, December 12, 2025",truck\n2,"Saturday, December 13, 2025",march\n,,',
        "date,word\nDec 12, 2025,truck\nDec 13, 2025,march",
        "Date,Word,Solution of the day\n2025-12-12,slate,truck\n2025-12-13,crane,march",
        "date,guess1,guess2,word,won\n2025-12-12,slate,crony,truck,yes\n2025-12-13,slate,rainy,march,no",
        "date,word\n46003,truck\n46004,march",
        "date,word\n25-12-12,truck\n25-12-13,march",
        "Datum;Lösung\n12. Dezember 2025;truck\n13. Dez. 2025;march",
        "fecha;palabra\n12 de diciembre de 2025;truck\n13-dic-25;march",
        "12 décembre 2025\ttruck\n13 décembre 2025\tmarch",
        "word,last_used\ntruck,2025-12-12\nabbey,\nmarch,2025-12-13",
        "Date,Answer,Hints used,Played\n2025-12-12,truck,0,no\n2025-12-13,march,1,yes",
        "Word,Used\ntruck,2025-12-12\nmarch,2025-12-13\ncrane,no\nagile,no\nabode,no",
        "- [x] 2025-12-12 truck\n- [x] 2025-12-13 march",
        "Today (#1638): MARCH\nDecember 12, 2025 (#1637): TRUCK",
        "Day 1637: truck\nDay 1638: march",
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
        "Day 1: truck\nDay 2: march",
        "Day 40: truck\nDay 41: march",
        "December 2025\n12 truck\n13 march",
        "#1 truck\n#2 march",
        ",word\n0,march\n1,truck\n2,truck",
        "word,used\ntruck,TRUE\nabbey,FALSE\nmarch,TRUE",
        "Word;Used?\ntruck;x\nabbey;\nmarch;x",
        "Word,Used?\ntruck,✅\nabbey,❌\nmarch,✔",
        "word,times_used\ntruck,2\nabbey,0\nmarch,1",
        json.dumps([{"word": word, "used": word != "abbey"} for word in ("truck", "abbey", "march")]),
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
        ("01/02/2026,truck\n02/02/2026,march", "row 1.*could mean 2 January 2026 or 1 February 2026"),
        ("13/02/2026,truck\n02/14/2026,march", "row 2.*another order"),
        ("Dec 12 truck\nDec 13 march", "year is unclear"),
        ("12/12,truck\n13/12,march", "year is unclear"),
        ("2026-02-30,truck", "no real date"),
        ("2020-02-03,truck", "no real date"),
        ("2026-02-03,truck\n2026-02-03,march", "second answer for 2026-02-03, after TRUCK"),
        ("2026-02-03,truck,march", "several words"),
        ("* 1637: `SLATE=...t.` then `TRUCK`", "several words"),
        ("2026-02-03: slate, then truck", "several words"),
        ("2026-02-02: march\n2026-02-03: opened with slate and got truck", "more than an answer"),
        ("date,a,b\n2026-02-03,slate,truck\n2026-02-04,crane,march", "unclear"),
        ("date,guess\n2026-02-03,slate", 'unclear whether the answers are in the column "guess"'),
        ("date,word,result\n2026-02-03,slate,truck\n2026-02-04,slate,march", "unclear whether"),
        ("word,available\ntruck,no\nabbey,yes", 'column "available" sorts the words'),
        ("truck,true\nabbey,false", "sorts the words"),
        ("truck,1\nabbey,0", "sorts the words"),
        ('{"truck": true, "abbey": false}', "sorts the words"),
        ('{"past": ["truck", "march"], "future": ["abbey"]}', "several lists"),
        ("date,word\n1765497600,truck", "has no date"),
        ("date,word\n12 Brumaire 2025,truck", "has no date"),
        ("word,used\ntruck,TRUE\nabbey,?", 'row 3 has "[?]" in column "used"'),
        ("- [x] truck\n- [ ] abbey", "some of its words are marked"),
        ("Used:\ntruck\n\nNot used yet:\nabbey", 'marked "Not used yet:"'),
        ("nothing\nuseful", "no answer of five letters"),
        ("<html>error</html>", "web page"),
        ('{"2026-02-03": ', "ends before"),
        pytest.param("truck " * (MAX_WORDS + 1), "limit of 100,000", id="long"),
    ],
)
def test_refusals_name_the_file_and_the_cause(path, text, cause):
    with pytest.raises(UserError, match=f"past.csv: .*{cause}"):
        read(path, text)


def test_lines_of_another_form_under_a_header_are_read_too(path):
    history = read(path, "date,word\n2025-12-12,truck\n2025-12-13 march\ngecko")
    assert history == History(PUZZLES, {"gecko": None})


def test_false_is_an_answer_among_others(path):
    assert set(read(path, "TRUCK | FALSE | MARCH").undated) == {"truck", "false", "march"}


def test_one_reply_of_the_game(path):
    assert read(path, '{"id": 5, "solution": "truck", "print_date": "2025-12-12"}') == History(PUZZLES[:1])
    assert read(path, '{"2025-12-12": {"word": "truck"}}') == History(PUZZLES[:1])


def test_two_answers_on_a_day_of_2022_are_both_kept(path):
    day = date(2022, 5, 9)
    assert read(path, "FETUS 324a 05/09/22\nSHINE 324b 05/09/22") == History(((day, "fetus"),), {"shine": day})


def test_a_mistyped_year_is_named_and_not_used(path):
    notes = []
    assert read(path, "2025-12-12,truck\n2025-12-13,march\n2952-12-14,swing", notes) == History(PUZZLES)
    assert "future" in notes[0] and "row 3 (2952-12-14)" in notes[0]
    history = read(path, "2025-12-11,guess\n2024-12-12,truck\n2025-12-13,march", notes)
    assert history.undated == {"truck": None} and "row 2, 2024-12-12" in notes[1]


def test_the_report_names_the_columns(path):
    path.write_text("Nr;Tag;Mein Wort;Lösung\n1637;12.12.2025;slate;truck\n", "utf-8")
    lines = []
    load_word_lists(WordOptions(answers="current", history=str(path)), lines.append)
    assert lines[1] == '  Read answers from column "Lösung", dates from column "Tag", puzzle numbers from column "Nr".'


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


@pytest.mark.parametrize("header", ["", "date,word\n"])
@pytest.mark.parametrize("line", ["{day},{word}", "{word} {day}", "Wordle {number}: {word}"])
@pytest.mark.parametrize(
    "word", ["words", "guess", "false", "march", "april", "total", "datum", "today", "thurs", "never"]
)
def test_an_answer_may_look_like_a_heading_a_month_or_a_flag(path, header, line, word):
    for words in ([word], [word, "truck", "swing"], ["truck", word, "swing"], ["truck", "swing", word]):
        rows = [(1637 + at, puzzle_date(1637 + at), own) for at, own in enumerate(words)]
        text = header + "\n".join(line.format(number=number, day=day, word=own) for number, day, own in rows)
        assert read(path, text) == History(tuple((day, own) for _, day, own in rows)), text
