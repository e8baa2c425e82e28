"""Reads all the sheets of one file together."""

import re
from collections.abc import Sequence

from dialogue.definitions import Tag
from knowledge.files.contents import Contents
from knowledge.files.errors import BadFile
from knowledge.files.inquiry import Inquiry, some
from knowledge.files.limits import MOST_ROWS, refuse_beyond
from knowledge.files.sheets import Sheet
from knowledge.files.tables.answers import holds_answers, read_answers
from knowledge.files.tables.corrections import Correction, confirm_scans, corrected
from knowledge.files.tables.headings import known_count
from knowledge.files.tables.items import Entry, read_entries
from knowledge.files.tables.layout import Table, tables_on
from knowledge.files.tables.legends import pairs_in, take_legend
from knowledge.files.tables.merging import add_tags, as_contents
from knowledge.files.tables.namesakes import distinguished
from knowledge.files.tables.prices import looks_like_price
from knowledge.files.tables.sections import section_name
from knowledge.files.vocabulary import is_one_of, sounds_private


def _is_remarks(sheet: Sheet) -> bool:
    """A cover or a page of notes: no header, and no prices."""
    rows = sheet.rows[:50]
    has_prices = (
        sum(any(map(looks_like_price, row.cells)) for row in rows if len(row.cells) > 1)
        > len(rows) / 3
    )
    return not has_prices and not any(known_count(row.cells) > (len(row.cells) > 1) for row in rows)


def _tables(sheets: Sequence[Sheet], inquiry: Inquiry) -> list[Table]:
    sheets = [sheet for sheet in sheets if sheet.rows]
    private = [sheet.title for sheet in sheets if sounds_private(sheet.title)]
    if 0 < len(private) < len(sheets):
        inquiry.note(f"I left out the sheets that seem not to be for guests: {some(private)}.")
        sheets = [sheet for sheet in sheets if sheet.title not in private]
    remarks = [sheet for sheet in sheets if _is_remarks(sheet)] if len(sheets) > 1 else []
    tables = []
    for sheet in sheets:
        if len(remarks) == len(sheets) or not any(sheet is other for other in remarks):
            tables += tables_on(sheet, inquiry)
            continue
        take_legend(sheet)
        if not sheet.legend:
            inquiry.note(f"I left out the sheet {sheet.title}, which has no table.")
    return tables


def _sheet_category(table: Table, has_others: bool) -> tuple[str, ...]:
    title = table.sheet.title
    is_generic = is_one_of("containers", re.sub(r"[\d()]+", "", title)) or not re.search(
        r"[^\W\d]", title
    )
    if is_generic or table.is_exported or not (has_others or is_one_of("sections", title)):
        return ()
    return (section_name(title),)


def _item_contents(
    tables: list[Table],
    legend: dict[str, str],
    category: str,
    corrections: Sequence[Correction],
    inquiry: Inquiry,
) -> Contents:
    entries: list[Entry] = []
    tags: dict[str, Tag] = {}
    has_others = len({table.sheet.title for table in tables}) > 1
    for table in tables:
        shared = (*filter(None, [category]), *_sheet_category(table, has_others))
        read, found = read_entries(table, shared, legend, inquiry)
        entries += read
        add_tags(tags, found, entries, table.sheet.place)
    for line, entry in enumerate(entries, start=1):
        entry.line = line
    entries = corrected(entries, corrections, tags, inquiry) if corrections else entries
    confirm_scans(entries, tags, inquiry)
    if private := [tag.label for tag in tags.values() if tag.private]:
        inquiry.note(f"Guests will not be told {some(private)}.")
    return (
        as_contents(distinguished(entries, tags, inquiry), tags, inquiry) if entries else Contents()
    )


def read_sheets(
    name: str,
    sheets: Sequence[Sheet],
    category: str,
    corrections: Sequence[Correction],
    inquiry: Inquiry,
) -> Contents:
    tables = [table for table in _tables(sheets, inquiry) if table.rows]
    if not tables:
        raise BadFile(name, "it has no rows to read, under a header such as “name, price”")
    refuse_beyond(MOST_ROWS, sum(len(table.rows) for table in tables), "rows", name)
    lines = (line for sheet in sheets for line in sheet.legend)
    legend = {code: meaning for line in lines for code, meaning in pairs_in(line).items()}
    items = [table for table in tables if not holds_answers(table)]
    contents = _item_contents(items, legend, category, corrections, inquiry)
    if answers := [table for table in tables if holds_answers(table)]:
        contents.extend(read_answers(answers, inquiry, inquiry.answers.get("missing") == "all"))
    return contents
