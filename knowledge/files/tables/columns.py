"""One column of a table, and how a cell that cannot be read is put to its owner."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from knowledge.files.inquiry import UNKNOWN, Doubt, Inquiry, Unsettled, quoted
from knowledge.files.tables.headings import Heading
from knowledge.files.tables.layout import Table
from knowledge.files.tables.numbers import Unreadable
from knowledge.files.vocabulary import is_one_of

T = TypeVar("T")
_SPREADSHEET_ERROR = re.compile(r"#(REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|BEZUG!|WERT!)|Err:\d{3}")


@dataclass
class Column:
    table: Table
    index: int
    heading: Heading
    cells: list[str]

    @property
    def place(self) -> str:
        return f"{self.table.sheet.place}, {self.table.column_name(self.index)}"

    @cached_property
    def distinct(self) -> list[str]:
        """The different cells that say something."""
        cells = dict.fromkeys(self.cells)
        if self.heading.declared_type:
            return [cell for cell in cells if cell]
        return [
            cell
            for cell in cells
            if cell and not (len(cell) < 12 and cell[0] != "[" and is_one_of("unknown", cell))
        ]

    def read(self, parse: Callable[[str], T], inquiry: Inquiry) -> list[T | None]:
        """A value for each row, None where it is unknown."""
        values: dict[str, T | None] = {}
        for cell in self.distinct:
            try:
                if (
                    cell[0] in "#E"
                    and not self.heading.declared_type
                    and _SPREADSHEET_ERROR.fullmatch(cell)
                ):
                    raise Unreadable("is a formula's error")
                values[cell] = parse(cell)
            except Unreadable as error:
                values[cell] = self._mended(cell, str(error), parse, inquiry)
        return [values.get(cell) for cell in self.cells]

    def _mended(
        self, cell: str, cause: str, parse: Callable[[str], T], inquiry: Inquiry
    ) -> T | None:
        row = self.table.rows[self.cells.index(cell)]
        doubt = Doubt(
            "cell",
            self.table.cell_place(row, self.index),
            f"{quoted(cell)} {cause}",
            "What should it say?",
            {UNKNOWN: "Leave it unknown"},
            typed=r"[^?]{1,60}",
        )
        answer = inquiry.ask(doubt)
        try:
            return None if answer == UNKNOWN else parse(answer)
        except Unreadable as error:
            raise Unsettled(replace(doubt, cause=f"{quoted(answer)} {error}")) from error


def json_list(cell: str) -> list[Any] | None:
    if not (cell.startswith("[") and cell.endswith("]")):
        return None
    try:
        members = json.loads(cell)
    except (ValueError, RecursionError):
        return None
    return [
        m if isinstance(m, str | int | float) else json.dumps(m)
        for m in members
        if m not in (None, "")
    ]


def members_of(cell: str, separators: str = ";|\n,") -> tuple[Any, ...]:
    """Splits a list, though not inside brackets or at the comma of 0,5."""
    if (listed := json_list(cell)) is not None:
        return tuple(listed)
    if is_one_of("nothing", cell):
        return ()
    parts = re.findall(rf"(?:\([^()]*\)|(?<=\d),(?=\d)|[^{re.escape(separators)}])+", cell)
    return tuple(
        dict.fromkeys(
            filter(
                None, (part.strip(" \t'[]") if cell[0] == "[" else part.strip() for part in parts)
            )
        )
    )
