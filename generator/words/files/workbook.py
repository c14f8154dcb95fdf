"""The sheets of an .xlsx workbook."""

import io
import warnings
import zipfile

from generator.errors import UserError
from generator.words.files.cells import Row
from generator.words.limits import MAX_BYTES, MAX_CELLS, MAX_SHEET_CELLS, MAX_SHEET_ROWS, check_count

ZIP_SIGNATURE = b"PK\x03\x04"


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """Each sheet's title, with its rows of stripped cells."""
    try:
        _check_size(data)
        return _sheets(data)
    except UserError:
        raise
    except Exception:
        # A damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each with errors of its own.
        raise UserError("it is a zip file but not a readable .xlsx workbook. Save it as .xlsx or CSV.") from None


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
