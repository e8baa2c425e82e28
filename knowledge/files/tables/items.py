"""Reads a table's rows as entries: what the file says about each item."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from dialogue.definitions import Tag
from dialogue.schedules import Schedule
from knowledge.files.errors import BadFile
from knowledge.files.inquiry import Inquiry, quoted, some
from knowledge.files.sheets import Sheet
from knowledge.files.tables import allergens
from knowledge.files.tables.availability import schedules_in
from knowledge.files.tables.columns import Column, members_of
from knowledge.files.tables.headings import heading_of
from knowledge.files.tables.layout import Table
from knowledge.files.tables.roles import Roles, columns_of, name_column, roles_in
from knowledge.files.tables.sections import section_name, split_sections
from knowledge.files.tables.values import Values, read_values
from knowledge.files.vocabulary import is_one_of

_PART_PORTIONS = ("price_half", "price_kids")
_CODES_AFTER_NAME = re.compile(r"(.+?)\s*[(\[]([\w, /]+)[)\]]")


@dataclass(slots=True)
class Entry:
    sheet: Sheet
    row: int
    name: str
    key: str = ""
    categories: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    values: dict[str, Any] = field(default_factory=dict)
    """None where the file has the column but leaves the cell empty."""
    available: tuple[Schedule, ...] | None = None
    """None where the file has no such column."""
    line: int = 0
    """Its number in the preview."""
    corrected: tuple[str, ...] = ()
    """The tags whose values its owner has typed."""

    @property
    def place(self) -> str:
        return self.sheet.row_place(self.row)


def _items_only(table: Table, inquiry: Inquiry) -> tuple[Table, list[tuple[str, ...]], int]:
    """The table without headings and totals, each row's headings, and the column of names."""
    sample = replace(
        table, rows=[row for row in table.rows[:400] if len(row.cells) > 1] or table.rows[:400]
    )
    if table.is_exported:
        return table, [()] * len(table.rows), 1
    columns = columns_of(sample)
    name = name_column(table, columns, inquiry)
    if table.sheet.row_word != "row":
        return table, [()] * len(table.rows), name.index
    has_categories = any(c.heading.meaning == "category" and c.distinct for c in columns)
    totals = [row for row in table.rows[-3:] if is_one_of("totals", next(filter(None, row.cells)))]
    if totals:
        inquiry.note(f"I left out the total in {table.sheet.row_place(totals[0].number)}.")
    rows = table.rows[:-3] + [row for row in table.rows[-3:] if row not in totals]
    rows, under = split_sections(rows, name.index, has_categories, inquiry)
    return replace(table, rows=rows), under, name.index


def _categories(column: Column, inquiry: Inquiry) -> list[tuple[str, ...]]:
    cells = column.cells
    named = [cell for cell in cells if cell]
    is_written_once = cells[0] and len(set(named)) == len(named) <= len(cells) * 0.6
    if is_written_once and column.table.sheet.row_word == "row" and not column.table.is_exported:
        inquiry.note(f"In {column.place} I took an empty cell to repeat the one above it.")
        last = ""
        cells = [last := cell or last for cell in cells]
    split = {cell: tuple(map(str, members_of(cell, ";|>"))) for cell in column.distinct}
    return [split.get(cell, ()) for cell in cells]


def _ticked(roles: Roles, inquiry: Inquiry) -> Iterator[Values]:
    """Only ticks for all 14 allergens make a complete list. Fewer stay a yes or no each."""
    marks = allergens.read_ticks(roles.ticks, inquiry)
    if allergens.covers_all(marks):
        yield Values(Tag(key="allergens", type="allergens"), allergens.ticks_as_lists(marks))
        return
    inquiry.note(f"There are columns for {some(list(marks), 14)}. Other allergens stay unknown.")
    for name, read in marks.items():
        yield Values(
            Tag(key=name, type="boolean"), [m if isinstance(m, bool) else None for m in read]
        )
    traces = [
        tuple(name for name, mark in zip(marks, row, strict=True) if mark == allergens.TRACES)
        for row in zip(*marks.values(), strict=True)
    ]
    if any(traces):
        yield Values(Tag(key="may_contain", type="allergens"), [found or None for found in traces])


def _lowest(columns: Iterable[Values]) -> list[Any]:
    rows = zip(*(values.rows for values in columns), strict=True)
    return [min((amount for amount in row if amount is not None), default=None) for row in rows]


def _with_usual_price(found: dict[str, Values], roles: Roles) -> dict[str, Values]:
    """An item that is priced only by size gets its regular price, or else its lowest whole one."""
    sized = {
        key: values
        for key, values in found.items()
        if key.startswith("price_") and values.tag.type == "money" and not values.tag.private
    }
    if not sized or roles.name.table.is_exported:
        return found
    first = next(iter(sized.values()))
    nothing = [None] * len(first.rows)
    price = found.get("price") or Values(
        Tag(key="price", type="money", unit=first.tag.unit), nothing
    )
    regular = sized["price_regular"].rows if "price_regular" in sized else nothing
    whole = [values for key, values in sized.items() if key not in _PART_PORTIONS]
    lowest = _lowest(whole) if whole else nothing
    rows = [
        next((amount for amount in amounts if amount is not None), None)
        for amounts in zip(price.rows, regular, lowest, _lowest(sized.values()), strict=True)
    ]
    return {"price": price} | found | {"price": Values(price.tag, rows)}


def _with_rate_as_price(found: dict[str, Values], inquiry: Inquiry) -> dict[str, Values]:
    """A table's only price is the price, and the "per night" of its header is a remark on it."""
    key, *others = [key for key in found if key.partition("_")[0] == "price"] or [""]
    if others or not key.startswith("price_per_") or inquiry.snapshot.tag(key):
        return found
    rate, remark = found.pop(key), key.removeprefix("price_").replace("_", " ")
    price = Values(rate.tag.model_copy(update={"key": "price"}), rate.rows)
    notes = Values(Tag(key="price_note"), [None if n is None else remark for n in rate.rows])
    return {"price": price, "price_note": notes} | found


def _codes_from_names(roles: Roles, legend: dict[str, str]) -> None:
    """Moves the codes of "Schnitzel (A, C)" to a column of their own."""
    name = roles.name
    codes = [""] * len(name.cells)
    for place, cell in enumerate(name.cells):
        found = _CODES_AFTER_NAME.fullmatch(cell)
        if found and set(re.findall(r"\w+", found[2].lower())) <= set(legend):
            name.cells[place], codes[place] = found[1], found[2]
    if any(codes):
        roles.tags["allergens"] = Column(name.table, name.index, heading_of("allergens"), codes)


def _values(roles: Roles, legend: dict[str, str], inquiry: Inquiry) -> dict[str, Values]:
    if legend and "allergens" not in roles.tags:
        _codes_from_names(roles, legend)
    found: dict[str, Values] = {}
    for key, column in inquiry.track(roles.tags.items(), "Understanding"):
        if (
            not column.distinct
            and not inquiry.snapshot.tag(key)
            and not column.heading.declared_type
        ):
            continue
        if not column.heading.text:
            inquiry.note(f"{column.place} has no header, so I called it {quoted(key)}.")
        found[key] = read_values(column, key, inquiry, legend, roles.currency)
        for extra in found[key].beside:
            is_used = any(extra.rows) or (
                extra.tag.type == "text" and inquiry.snapshot.tag(extra.tag.key)
            )
            if is_used and extra.tag.key not in roles.tags:
                found[extra.tag.key] = extra
    for values in _ticked(roles, inquiry) if roles.ticks else ():
        if listed := found.get(values.tag.key):
            if not listed.tag.type == values.tag.type == "allergens":
                cause = f"two columns are about {quoted(values.tag.key)}; rename or delete one"
                raise BadFile(roles.name.table.sheet.place, cause)
            pairs = zip(values.rows, listed.rows, strict=True)
            values.rows = [
                b if a is None else a if b is None else tuple(dict.fromkeys(a + b))
                for a, b in pairs
            ]
        found[values.tag.key] = values
    return _with_usual_price(_with_rate_as_price(found, inquiry), roles)


def _names(roles: Roles) -> list[str]:
    """A row without a name continues the one above only where it gives another size of it."""
    names, table = [" ".join(cell.split()) for cell in roles.name.cells], roles.name.table
    sizes = roles.tags["size"].cells if "size" in roles.tags else [""] * len(names)
    for place, name in enumerate(names):
        if not name and place and sizes[place]:
            names[place] = names[place - 1]
        elif not name:
            raise BadFile(
                table.cell_place(table.rows[place], roles.name.index), "the name is missing"
            )
    return roles.name.cells if table.is_exported else names


def _add_aliases(entries: list[Entry], column: Column) -> None:
    separators = ";|" if column.heading.language else ";|,"
    for entry, cell in zip(entries, column.cells, strict=True):
        if cell and not (column.heading.language and cell == entry.name):
            entry.aliases += tuple(map(str, members_of(cell, separators)))


def read_entries(
    table: Table, categories: tuple[str, ...], legend: dict[str, str], inquiry: Inquiry
) -> tuple[list[Entry], list[Tag]]:
    """`categories` hold for every row."""
    table, headings, name_at = _items_only(table, inquiry)
    if not table.rows:
        return [], []
    columns = columns_of(table)
    name = next(column for column in columns if column.index == name_at)
    if is_one_of("sections", name.heading.text) and not table.title:
        table.title = section_name(name.heading.text)
    elif name.heading.meaning != "name" and name.heading.text != table.sheet.title:
        inquiry.note(f"I took the names from {table.column_name(name.index)}.")
    roles = roles_in(table, columns, name, inquiry)
    found = _values(roles, legend, inquiry)
    shared = (*categories, table.title) if table.title else categories
    grouped = zip(
        headings, *(_categories(column, inquiry) for column in roles.categories), strict=True
    )
    keys = roles.key.cells if roles.key else [""] * len(table.rows)
    entries = [
        Entry(table.sheet, row.number, named, key, tuple(dict.fromkeys(sum(groups, shared))))
        for row, named, key, groups in zip(table.rows, _names(roles), keys, grouped, strict=True)
    ]
    for key, values in found.items():
        for entry, value in zip(entries, values.rows, strict=True):
            entry.values[key] = value
    for column in roles.aliases:
        _add_aliases(entries, column)
    if roles.available:
        for entry, read in zip(entries, roles.available.read(schedules_in, inquiry), strict=True):
            entry.available = read or ()
    return entries, [values.tag for values in found.values()]
