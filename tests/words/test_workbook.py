import datetime
import io
import zipfile

import pytest
from openpyxl import Workbook


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def with_sheet_xml(data, change):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "worksheets/" in name else old.read(name))
    return saved.getvalue()


@pytest.mark.parametrize(
    "rows",
    [
        [["apple"], [False], ["crane"]],
        [["apple", "crane", False]],
        [["Words"], ["APPLE"], [], [False], ["CRANE\u200b"]],
        [["My game"], [], [None, "word", "n"], [None, "apple", 1], [None, False, 2.5], [None, "crane", 3]],
        [["day", "answer"], *([datetime.date(2024, 1, 1), word] for word in ("apple", False, "crane"))],
        [["word;n"], ["apple;1"], ["false;2"], ["crane;3"]],
        [["# a remark", "other"], ["apple"], [False], ["crane"]],
    ],
)
def test_sheets(read, rows):
    assert read(workbook(Notes=[["About this file"], ["Made by hand"]], List=rows)).words == ["apple", "crane", "false"]


def test_numbers_can_be_words(read):
    assert read(workbook(Primes=[[10007], [10009.0]])).words == ["10007", "10009"]


def test_two_sheets_need_a_pick(read, refusal):
    data = workbook(Answers=[["apple"], ["berry"]], Guesses=[["word", "n"], ["crane", 1], ["slate", 2]])
    assert "Guesses.word" in refusal(data)
    assert read(data, pick="answers").words == ["apple", "berry"]
    assert read(data, pick="Guesses").words == read(data, pick="Guesses.A").words == ["crane", "slate"]


def test_a_wrong_recorded_size_loses_no_rows(read):
    data = with_sheet_xml(workbook(S=[["apple"], ["berry"]]), lambda xml: xml.replace(b"A1:A2", b"A1:A1"))
    assert read(data).words == ["apple", "berry"]


def test_broken_and_oversized_workbooks_are_refused(refusal):
    data = workbook(S=[["apple"]])
    assert "not a readable .xlsx" in refusal(data[:-200])
    assert "not a readable .xlsx" in refusal(with_sheet_xml(data, lambda xml: xml[:-60]))
    assert "once unzipped" in refusal(with_sheet_xml(data, lambda xml: xml + b" " * 50_000_000))
    assert "100,000 rows" in refusal(with_sheet_xml(data, lambda xml: b"<row><c></c></row>" * 100_001))
    assert "no words" in refusal(workbook(S=[]))
