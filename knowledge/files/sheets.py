"""The grid of text that every format is first turned into."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from knowledge.files.errors import BadFile
from knowledge.files.limits import MOST_CELLS, MOST_COLUMNS, refuse_beyond, refuse_too_many_rows


class Exact(str):
    """A cell that the file itself stores as a number, so its point is a decimal point."""

    __slots__ = ()


class Row(NamedTuple):
    number: int
    cells: list[str]


def letters(index: int) -> str:
    """0 is A and 26 is AA."""
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


@dataclass
class Sheet:
    file: str
    title: str = ""
    rows: list[Row] = field(default_factory=list)
    """Only rows that hold something. Cells are trimmed, and so is the row's empty end."""
    row_word: str = "row"
    """A sheet of rows has a layout to be found. One of lines or records starts with its header."""
    is_delimited: bool = False
    legend: list[str] = field(default_factory=list)
    """Lines outside the table that may explain its codes."""
    is_scanned: bool = False
    unsure_rows: set[int] = field(default_factory=set)
    """Rows of a scan whose price may be misread."""
    cell_count: int = 0

    @property
    def place(self) -> str:
        return f"{self.file}, sheet {self.title}" if self.title else self.file

    def row_place(self, number: int) -> str:
        return f"{self.place}, {self.row_word} {number}"

    def add(self, number: int, cells: Iterable[str]) -> None:
        trimmed = [cell if isinstance(cell, Exact) else cell.strip() for cell in cells]
        while trimmed and not trimmed[-1]:
            trimmed.pop()
        if not trimmed:
            return
        if len(trimmed) > MOST_COLUMNS:
            raise BadFile(self.row_place(number), f"it has more than {MOST_COLUMNS} columns")
        self.rows.append(Row(number, trimmed))
        self.cell_count += len(trimmed)
        refuse_too_many_rows(len(self.rows), self.file)
        refuse_beyond(MOST_CELLS, self.cell_count, "cells", self.file)

    def fill_down(self, merges: Iterable[tuple[int, int, int]]) -> None:
        """Repeats a cell in each row that it spans. A merge is (column, first row, last row)."""
        places = {row.number: place for place, row in enumerate(self.rows)}
        for column, first, last in merges:
            place = places.get(first)
            if place is None or column >= len(self.rows[place].cells):
                continue
            for row in self.rows[place + 1 : place + 1 + last - first]:
                if row.number <= last:
                    row.cells.extend([""] * (column + 1 - len(row.cells)))
                    row.cells[column] = self.rows[place].cells[column]
