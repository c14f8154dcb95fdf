"""The sheets of an .xlsx workbook."""

import io
import warnings
import zipfile

from generator.basics.errors import UserError
from generator.words.candidates import Candidate, sample
from generator.words.limits import MAX_BYTES, MAX_CELLS, MAX_SHEET_CELLS, MAX_SHEET_ROWS, check_count
from generator.words.tables import Row, read_table
from generator.words.text import read_text

ZIP_SIGNATURE = b"PK\x03\x04"


def read_workbook(data: bytes) -> list[Candidate]:
    try:
        _check_size(data)
        sheets = _sheets(data)
    except UserError:
        raise
    except Exception:
        # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each with errors of its own.
        raise UserError("it is a zip file but not a readable .xlsx workbook. Save it as .xlsx or CSV.") from None
    return [found for title, rows in sheets.items() for found in _read_sheet(rows, title)]


def _check_size(data: bytes) -> None:
    """Count in the raw XML, because openpyxl takes seconds to reach a limit."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_count(sum(part.file_size for part in archive.infolist()), MAX_BYTES, "bytes once unzipped")
        sheets = [archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/")]
    cell_counts = [sheet.count(b"</c>") for sheet in sheets]
    check_count(sum(cell_counts), MAX_SHEET_CELLS, "cells in a workbook")
    for sheet, cell_count in zip(sheets, cell_counts, strict=True):
        check_count(min(sheet.count(b"</row>"), cell_count), MAX_SHEET_ROWS, "rows in a sheet")


def _sheets(data: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    sheets: dict[str, list[Row]] = {}
    cell_count = 0
    # openpyxl warns of styles and extensions that make no difference to the words.
    with warnings.catch_warnings(action="ignore"):
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            # Some programs record the wrong size, and openpyxl would stop there.
            sheet.reset_dimensions()
            rows = sheets[sheet.title] = []
            for row in sheet.iter_rows(values_only=True):
                cell_count += len(row) + 1
                check_count(cell_count, MAX_CELLS, "cells")
                rows.append(tuple(map(_cell_text, row)))
    return sheets


def _cell_text(value: object) -> str:
    """A spreadsheet turns the typed words TRUE and FALSE into booleans; this turns them back."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()


def _read_sheet(rows: list[Row], title: str) -> list[Candidate]:
    rows = [row for row in rows if not next(filter(None, row), "").startswith("# ")]
    judged = [list(filter(None, row)) for row in sample(rows) if any(row)]
    # A CSV file opened with the wrong separator leaves each of its lines in one cell.
    if judged and all(len(row) == 1 and (";" in row[0] or row[0].count(",") > row[0].count(", ")) for row in judged):
        return read_text("\n".join("".join(row) for row in rows), title)
    return read_table(rows, title)
