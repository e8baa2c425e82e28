"""Excel workbooks. Cells are read as the spreadsheet shows them."""

import io
import re
import warnings
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Any
from zipfile import ZipFile

from knowledge.files.errors import BadFile
from knowledge.files.inquiry import Inquiry, some
from knowledge.files.limits import MOST_CELLS, MOST_SHEETS, refuse_beyond, refuse_too_many_rows
from knowledge.files.sheets import Exact, Sheet
from knowledge.files.tables.prices import currency_in

_MERGE = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d+):[A-Z]{1,3}(\d+)"')
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+)(\d+)"(?![^>]*t="str")[^>]*><f[ >][^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)
_HIDDEN_ROW = re.compile(rb'<row r="(\d+)"[^>]* hidden="(?:1|true)"')
_ROW_WITH_VALUE = re.compile(rb"<(?:\w+:)?(?:v|is)>")


@lru_cache(maxsize=1000)
def _currency_of(number_format: str) -> str:
    shown = re.sub(r"\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|_.", r" \1 ", number_format.split(";")[0])
    return currency_in(re.sub(r'["\\*]', "", shown))


def _number(value: float, number_format: str) -> str:
    if re.fullmatch("00+", number_format) and value == int(value):
        return str(int(value)).zfill(len(number_format))
    if "%" in number_format:
        return Exact(f"{value * 100:.12g}%")
    figure = str(value) if isinstance(value, int) else f"{value:.15g}"
    if ".00" in number_format and figure.isdecimal():
        figure += ".00"
    return Exact(f"{figure} {_currency_of(number_format)}".strip())


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, time):
        return value.isoformat("minutes")
    if isinstance(value, date | timedelta):
        return str(value)
    return _number(value, cell.number_format or "")


def _read_sheet(sheet: Sheet, source: Any, markup: bytes, inquiry: Inquiry) -> None:
    from openpyxl.utils import column_index_from_string

    if formula := _UNCALCULATED.search(markup):
        place = f"{sheet.row_place(int(formula[2]))}, column {formula[1].decode()}"
        cause = "its formula has no saved result; open the file in a spreadsheet and save it again"
        raise BadFile(place, cause)
    hidden = {int(number) for number in _HIDDEN_ROW.findall(markup)}
    source.reset_dimensions()
    visited = 0
    for number, cells in enumerate(inquiry.track(source.iter_rows(), "Reading"), start=1):
        visited += len(cells) + 1
        refuse_beyond(MOST_CELLS, visited // 4, "cells", sheet.place)
        sheet.add(number, map(_shown, cells))
    # A filter hides rows too, so they are read, and the owner is told.
    if shown := [str(row.number) for row in sheet.rows if row.number in hidden]:
        inquiry.note(f"{sheet.place} has hidden rows, which I read too: {some(shown)}.")
    sheet.fill_down(
        (column_index_from_string(column.decode()) - 1, int(first), int(last))
        for column, first, last in _MERGE.findall(markup)
    )


def read_xlsx(name: str, content: bytes, archive: ZipFile, inquiry: Inquiry) -> list[Sheet]:
    import openpyxl

    paths = [path for path in archive.namelist() if re.search(r"worksheets/[^/]+\.xml$", path)]
    refuse_beyond(MOST_SHEETS, len(paths), "sheets", name)
    rows = (row for path in paths for row in archive.read(path).split(b"row>"))
    refuse_too_many_rows(sum(1 for row in rows if _ROW_WITH_VALUE.search(row)), name)
    sheets = []
    with warnings.catch_warnings(action="ignore"):
        workbook = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        for source in workbook.worksheets:
            if source.sheet_state != "visible":
                inquiry.note(f"I left out the hidden sheet {source.title}.")
                continue
            sheets.append(Sheet(name, source.title))
            _read_sheet(sheets[-1], source, archive.read(source._worksheet_path), inquiry)
    return sheets
