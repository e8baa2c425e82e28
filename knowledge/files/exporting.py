"""A bot's knowledge as files that read back the same, and in which no cell is a formula."""

import csv
import io
import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from dialogue.definitions import Tag
from dialogue.skills.skill import ANSWER, Skill
from dialogue.snapshot import Snapshot
from knowledge.files.bundles import dump_bundle
from knowledge.files.errors import BadFile
from knowledge.files.formats.delimited import guarded
from knowledge.files.inquiry import Inquiry
from knowledge.files.reading import Upload
from knowledge.files.sheets import Row, Sheet
from knowledge.files.tables.answers import is_fixed_answer, phrasings_in
from knowledge.files.tables.columns import Column, members_of
from knowledge.files.tables.headings import heading_of
from knowledge.files.tables.layout import EXPORTED, Table
from knowledge.files.tables.values import read_values
from knowledge.files.vocabulary import is_one_of

FORMATS = ("bundle", "csv", "xlsx")
Rows = list[Sequence[Any]]
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def _cell(value: Any, separators: str = ";|\n,") -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if not isinstance(value, tuple):
        return "" if value is None else value
    plain = "; ".join(map(str, value)) or "none"
    is_plain = members_of(plain, separators) == value and not is_one_of("unknown", plain)
    return plain if is_plain else json.dumps(value, ensure_ascii=False)


def _header(snapshot: Snapshot, tag: Tag, cells: list[Any]) -> str:
    """The tag's key, with its type wherever the reader would not find that by itself."""
    unit = tag.unit or (snapshot.settings.currency if tag.type == "money" else "")
    plain = f"{tag.key} ({unit})" if unit else tag.key
    declared = f"{tag.key} [{', '.join(filter(None, [tag.type, 'private' * tag.private, unit]))}]"
    texts = [str(cell) for cell in cells]
    table = Table(Sheet(""), EXPORTED, [Row(0, [])] * len(cells))
    column, inquiry = (
        Column(table, 0, heading_of(plain), texts),
        Inquiry(Snapshot(snapshot.encoder)),
    )
    try:
        read = read_values(column, column.heading.key, inquiry) if column.distinct else None
    except (BadFile, ValueError):
        return declared
    wanted = Tag(key=tag.key, type=tag.type, unit=unit, private=tag.private)
    is_same = read and read.tag == wanted and read.rows == snapshot.items.column(tag.key).values
    return plain if is_same and not inquiry.doubts else declared


def item_rows(snapshot: Snapshot) -> Rows:
    items = snapshot.items
    aliases = [items.other_fields.get(key, {}).get("aliases") for key in items]
    columns = [
        ["key", *items],
        ["name", *items.names],
        ["category", *(_cell(found or None, ";|>") for found in items.column("category").values)],
        ["aliases", *(_cell(found, ";|,") for found in aliases)],
    ]
    for tag in snapshot.all(Tag).values():
        values = items.column(tag.key).values
        is_pointer = tag.type == "pointer"
        cells = [json.dumps(v) if is_pointer and isinstance(v, tuple) else _cell(v) for v in values]
        columns.append([_header(snapshot, tag, cells), *cells])
    return list(zip(*columns, strict=True))


def answer_rows(snapshot: Snapshot) -> Rows:
    """Only skills that are one fixed text. The others need a bundle."""
    rows: Rows = [("name", "question", "answer")]
    for skill in filter(is_fixed_answer, snapshot.all(Skill).values()):
        for text in skill.inputs if len(skill.outputs) == len(skill.outputs[ANSWER]) == 1 else ():
            question = text if phrasings_in(text) == [text] else json.dumps([text])
            rows.append((skill.key, question, skill.outputs[ANSWER][0]))
    return rows


def _tables(snapshot: Snapshot) -> Iterator[tuple[str, Rows]]:
    for name, rows in (("items", item_rows(snapshot)), ("answers", answer_rows(snapshot))):
        if len(rows) > 1:
            yield name, rows


def _csv(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _xlsx(tables: list[tuple[str, Rows]]) -> bytes:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    workbook = openpyxl.Workbook(write_only=True)
    for name, rows in tables:
        sheet = workbook.create_sheet(name)
        sheet.freeze_panes = "C2"
        for letter in "ABC":
            sheet.column_dimensions[letter].width = 28
        for row in rows:
            cells = [
                WriteOnlyCell(sheet, _CONTROL.sub("", c) or None if isinstance(c, str) else c)
                for c in row
            ]
            for cell in cells:
                if isinstance(cell.value, str):
                    cell.data_type = "s"
            sheet.append(cells)
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def export(snapshot: Snapshot, name: str, file_format: str) -> list[Upload]:
    """CSV has a file for the items and one for the fixed answers. Empty if it has neither."""
    if file_format == "bundle":
        return [Upload(f"{name}.yaml", dump_bundle(snapshot).encode())]
    tables = list(_tables(snapshot))
    if file_format == "csv":
        return [Upload(f"{name}-{table}.csv", _csv(rows)) for table, rows in tables]
    return [Upload(f"{name}.xlsx", _xlsx(tables))] if tables else []
