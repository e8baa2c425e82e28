"""OpenDocument spreadsheets, streamed, because one element can stand for a million cells."""

import re
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse

from knowledge.files.inquiry import Inquiry
from knowledge.files.limits import (
    MOST_COLUMNS,
    MOST_NESTING,
    MOST_SHEETS,
    refuse_beyond,
    refuse_too_many_rows,
)
from knowledge.files.sheets import Exact, Sheet

_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("table", "office", "text", "style")
)
_BLANKS = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def _text(element: Element) -> str:
    parts = ((_BLANKS.get(child.tag) or _text(child)) + (child.tail or "") for child in element)
    return (element.text or "") + "".join(parts)


def _shown(cell: Element) -> str:
    text = "\n".join(map(_text, cell.findall(f"{_TEXT}p")))
    kind, value = cell.get(f"{_OFFICE}value-type"), cell.get(f"{_OFFICE}value", "")
    if kind == "boolean":
        return "yes" if cell.get(f"{_OFFICE}boolean-value") == "true" else "no"
    if kind == "date":
        return cell.get(f"{_OFFICE}date-value", "")[:16].replace("T", " ").removesuffix(" 00:00")
    if not value or re.fullmatch(r"0\d+", text):
        return text
    if kind == "percentage":
        return Exact(f"{float(value) * 100:.12g}%")
    if value.isdecimal() and re.search(r"[.,]00(?!\d)", text):
        value += ".00"
    return Exact(f"{value} {cell.get(f'{_OFFICE}currency', '')}".strip())


class _SheetBuilder:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.number = 1
        self.merges: list[tuple[int, int, int]] = []

    def add(self, row: Element) -> None:
        cells: list[str] = []
        for cell in row:
            shown = _shown(cell) if cell.tag == f"{_TABLE}table-cell" else ""
            if (span := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                self.merges.append((len(cells), self.number, self.number + span - 1))
            repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            cells += [shown] * min(repeats, max(MOST_COLUMNS + 1 - len(cells), int(bool(shown))))
        repeats = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        if any(cells):
            refuse_too_many_rows(repeats, self.sheet.file)
            for number in range(self.number, self.number + repeats):
                self.sheet.add(number, cells)
        self.number += repeats


def read_ods(name: str, archive: ZipFile, inquiry: Inquiry) -> list[Sheet]:
    sheets: list[Sheet] = []
    hidden_styles = set()
    builder = _SheetBuilder(Sheet(name))
    depth = 0
    for event, element in iterparse(archive.open("content.xml"), ("start", "end")):
        depth += 1 if event == "start" else -1
        if event == "start":
            refuse_beyond(MOST_NESTING, depth, "levels of nesting", name)
            if element.tag == f"{_TABLE}table":
                builder = _SheetBuilder(Sheet(name, element.get(f"{_TABLE}name", "")))
        elif element.tag == f"{_TABLE}table-row":
            builder.add(element)
            element.clear()
        elif element.tag == f"{_STYLE}style":
            if any(part.get(f"{_TABLE}display") == "false" for part in element):
                hidden_styles.add(element.get(f"{_STYLE}name"))
        elif (
            element.tag == f"{_TABLE}table" and element.get(f"{_TABLE}style-name") in hidden_styles
        ):
            inquiry.note(f"I left out the hidden sheet {builder.sheet.title}.")
        elif element.tag == f"{_TABLE}table":
            builder.sheet.fill_down(builder.merges)
            sheets.append(builder.sheet)
            refuse_beyond(MOST_SHEETS, len(sheets), "sheets", name)
            refuse_too_many_rows(sum(len(sheet.rows) for sheet in sheets), name)
    return sheets
