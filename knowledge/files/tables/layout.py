"""Finds the tables on a sheet: their headers among titles, remarks and legends."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest

from knowledge.files.errors import BadFile
from knowledge.files.inquiry import Doubt, Inquiry, Unsettled, quoted, some
from knowledge.files.limits import MOST_COLUMNS
from knowledge.files.sheets import Row, Sheet, letters
from knowledge.files.tables.dates import is_date
from knowledge.files.tables.headings import heading_of, known_count
from knowledge.files.tables.legends import take_legend
from knowledge.files.tables.prices import looks_like_price, without_currency
from knowledge.files.tables.sections import lone_cell, section_name
from knowledge.files.vocabulary import is_one_of, plain
from language.text import shortened

FIRST_ROW = "header"
"""As the answer about a table's columns: its first row names them."""
SKIP = "-"
EXPORTED = ["key", "name", "category", "aliases"]
"""The first columns of an exported table, which is read without any guessing."""
_MOST_TITLE_ROWS = 30
_SAMPLE = 200
Test = Callable[[str], object]


@dataclass
class Table:
    sheet: Sheet
    header: list[str]
    rows: list[Row]
    title: str = ""
    """The heading that stands over it, where a sheet has several tables."""
    first_column: int = 0

    @property
    def is_exported(self) -> bool:
        return self.header[: len(EXPORTED)] == EXPORTED

    def cells(self, index: int) -> list[str]:
        return [row.cells[index] if index < len(row.cells) else "" for row in self.rows]

    def column_name(self, index: int) -> str:
        label = shortened(self.header[index], 30) if index < len(self.header) else ""
        if self.sheet.row_word != "row":
            return label
        return f"column {letters(self.first_column + index)}" + (f" ({label})" if label else "")

    def cell_place(self, row: Row, index: int) -> str:
        return f"{self.sheet.row_place(row.number)}, {self.column_name(index)}"


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _has_figure(row: Row) -> bool:
    return any(looks_like_price(cell) or is_date(cell) for cell in row.cells if cell)


def _could_be_header(row: Row) -> bool:
    """Years and codes may head columns, but only beside known words."""
    if _has_figure(row):
        return known_count(row.cells) > 1 and not any(
            re.search(r"\d[.,]\d\d$", c) for c in row.cells
        )
    return not any(cell.endswith("?") and len(cell.split()) > 3 for cell in row.cells)


def _stands_out(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row has words over figures or over yes and no, and none of the values below."""
    differs = any(heading_of(cell).meaning in ("name", "price", "question") for cell in row.cells)
    for index, cell in enumerate(row.cells):
        column = [r.cells[index] for r in below if index < len(r.cells) and r.cells != row.cells]
        column = [value for value in column if value]
        if cell and cell in column:
            return False
        typed = sum(
            looks_like_price(v) or is_date(v) or is_one_of("yes", v) or is_one_of("no", v)
            for v in column
        )
        is_word = cell and not any(
            is_one_of(kind, cell) for kind in ("no_price", "unknown", "free", "yes", "no")
        )
        differs |= bool(is_word) and typed > len(column) / 2
    return differs


def _header_place(rows: Sequence[Row]) -> int | None:
    widths = sorted(map(_filled, rows[:_SAMPLE]))
    usual = widths[len(widths) * 3 // 4]
    candidates = []
    for place, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if _could_be_header(row):
            if 2 * _filled(row) >= usual and (usual == 1 or not lone_cell(row)):
                candidates.append(place)
        elif any(known_count(rows[found].cells) > 1 for found in candidates) or (
            _filled(row) >= usual > 2 and not row.cells[0].endswith(":")
        ):
            break
    if not candidates:
        return None
    best = max(candidates, key=lambda place: (known_count(rows[place].cells), -place))
    if known_count(rows[best].cells) > 1:
        return best
    first = next((place for place, row in enumerate(rows) if _filled(row) >= usual), 0)
    fitting = [p for p in candidates if p <= first and _stands_out(rows[p], rows[p + 1 : _SAMPLE])]
    return fitting[-1] if fitting else None


def _joined(upper: list[str], lower: list[str]) -> list[str]:
    """Two rows of header as one: "Price" over "Small" and "Large"."""
    header, group = [], ""
    for top, bottom in zip_longest(upper, lower, fillvalue=""):
        group = top or group
        is_price = bottom and bottom != group and heading_of(group).meaning == "price"
        header.append(f"{group} {bottom}" if is_price else bottom or top)
    return header


def _is_second_header(upper: Row, lower: Row) -> bool:
    first = next(index for index, cell in enumerate(upper.cells) if cell)
    under_first = "".join(lower.cells[first : first + 1])
    spans = any(b and not a for a, b in zip_longest(upper.cells, lower.cells, fillvalue=""))
    is_pair = lower.number == upper.number + 1 and _filled(upper) > 1 and _filled(lower) > 1
    return is_pair and spans and under_first in ("", upper.cells[first]) and _could_be_header(lower)


def _are_units(row: Row) -> bool:
    cells = (cell.strip("()[]") for cell in row.cells if cell)
    return all(is_one_of("units", cell) or not without_currency(cell).strip() for cell in cells)


def _around_header(rows: list[Row], place: int) -> tuple[list[Row], list[str], list[Row]]:
    """The titles, the header and the body. A header may have a second row, and one of units."""
    titles, header, body = rows[:place], rows[place].cells, rows[place + 1 :]
    if titles and _is_second_header(titles[-1], rows[place]):
        header = _joined(titles.pop().cells, header)
    elif body and _is_second_header(rows[place], body[0]):
        header, body = _joined(header, body[0].cells), body[1:]
    if body and _are_units(body[0]):
        pairs = zip_longest(header, body[0].cells, fillvalue="")
        header = [f"{text} ({unit.strip('()[]')})" if unit else text for text, unit in pairs]
        body = body[1:]
    return titles, header, body


def _guessed_columns(rows: Sequence[Row]) -> list[str]:
    columns = [list(filter(None, c)) for c in zip_longest(*(r.cells for r in rows), fillvalue="")]
    guesses = [SKIP] * len(columns)

    def share(index: int, test: Test) -> float:
        return sum(1 for cell in columns[index] if test(cell)) / max(len(columns[index]), 1)

    def assign(name: str, *tests: Test) -> bool:
        for test in tests:
            for index, guess in enumerate(guesses):
                if guess == SKIP and share(index, test) > 0.6:
                    guesses[index] = name
                    return True
        return False

    if assign("question", lambda cell: cell.endswith("?")):
        assign("answer", bool)
        return guesses
    assign("price", lambda c: looks_like_price(c) and not c.isdecimal(), looks_like_price)
    assign("name", lambda c: c[0].isupper() and len(c) < 50, lambda c: re.search(r"[^\W\d]", c))
    assign("description", lambda cell: len(cell.split()) > 3)
    return guesses


def _named_by_owner(sheet: Sheet, rows: list[Row], inquiry: Inquiry) -> tuple[list[str], list[Row]]:
    """The header and the rows under it, where the sheet has no header that can be trusted."""
    full = [row for row in rows[:_SAMPLE] if not lone_cell(row)] or rows[:_SAMPLE]
    guess = _guessed_columns(full)
    shown = "\n".join(
        f"{number}. {quoted(cell)}: {'left out' if name == SKIP else name}"
        for number, (cell, name) in enumerate(zip_longest(full[0].cells, guess, fillvalue=""), 1)
    )
    doubt = Doubt(
        "columns",
        sheet.place,
        f"it seems to have no header: its first row is {some(full[0].cells, 6)}",
        f"What are the columns? My guess:\n{shown}\n\nSay yes, or type their names in order, with "
        f"{SKIP} for one to leave out: {', '.join(guess)}",
        {",".join(guess): "Use your guess", FIRST_ROW: "The first row is the header"},
        typed=r"[^,?]*(,[^,?]*)+" if len(guess) > 1 else "name",
        yes=",".join(guess),
    )
    answer = inquiry.ask(doubt)
    if answer == FIRST_ROW:
        return full[0].cells, rows[rows.index(full[0]) + 1 :]
    names = [name.strip() or SKIP for name in answer.split(",")]
    if len(names) < len(guess):
        cause = f"it has {len(guess)} columns, but only {len(names)} were named"
        raise Unsettled(replace(doubt, cause=cause))
    return names, rows


def _stacked(first: Table) -> Iterator[Table]:
    """Splits at each further header, as where every section repeats it."""
    table = Table(first.sheet, first.header, [], first.title)
    for row in first.rows:
        # Most rows have a figure, and are passed over without a look at their words.
        is_wordy = len(row.cells) > 1 and not any(cell[-1:].isdigit() for cell in row.cells)
        if not (is_wordy and _is_further_header(row, table.header)):
            table.rows.append(row)
            continue
        title = table.rows.pop() if table.rows and lone_cell(table.rows[-1]) else None
        yield table
        is_same = list(map(plain, row.cells)) == list(map(plain, table.header))
        heading = section_name(lone_cell(title)) if title else table.title if is_same else ""
        table = Table(first.sheet, row.cells, [], heading)
    yield table


def _is_further_header(row: Row, header: Sequence[str]) -> bool:
    pairs = [(a, b) for a, b in zip(row.cells, header, strict=False) if a and b and len(a) < 60]
    same = [b for a, b in pairs if a.lower() == b.lower()]
    if len(same) > 1 or any(heading_of(cell).meaning == "price" for cell in same):
        return True
    meanings = {heading_of(cell).meaning for cell in row.cells if 0 < len(cell) < 20}
    return {"name", "price"} <= meanings or {"question", "answer"} <= meanings


def _side_by_side(table: Table) -> list[Table]:
    """Splits where the same header starts again further right."""
    names = [plain(cell) for cell in table.header]
    first = next((name for name in names if name), "")
    starts = [index for index, name in enumerate(names) if name == first]
    if len(starts) < 2 or any(
        names[at + 1 : at + 2] != names[starts[0] + 1 : starts[0] + 2] for at in starts
    ):
        return [table]
    return [
        Table(
            table.sheet,
            table.header[start:end],
            [
                Row(row.number, row.cells[start:end])
                for row in table.rows
                if any(row.cells[start:end])
            ],
            table.title,
            start,
        )
        for start, end in pairwise([*starts, None])
        if start is not None
    ]


def _one_below_another(rows: list[Row]) -> list[Row]:
    """Lists of names and prices that stand side by side under headings, as on a printed menu."""
    columns = zip_longest(*(row.cells for row in rows[1:_SAMPLE]), fillvalue="")
    filled = {at: cells for at, column in enumerate(columns) if (cells := [*filter(None, column)])}
    are_prices = [all(map(looks_like_price, cells)) for cells in filled.values()]
    starts = list(filled)[::2]
    if len(starts) < 2 or are_prices != [False, True] * len(starts):
        return rows
    if [at for at, cell in enumerate(rows[0].cells) if cell] != starts:
        return rows
    lists = (
        Row(row.number, [*filter(None, row.cells[at:end])])
        for at, end in pairwise([*starts, None])
        for row in rows
    )
    return [row for row in lists if any(row.cells)]


def _refuse_overflow(table: Table) -> None:
    """In a CSV, a cell beyond the header comes from a separator that should have been quoted."""
    for row in table.rows:
        if len(row.cells) > len(table.header) and not lone_cell(row):
            cause = (
                f"{quoted(row.cells[-1])} has no header over it; "
                "if a value holds the separator, put it in quotation marks"
            )
            raise BadFile(table.cell_place(row, len(row.cells) - 1), cause)


def _runs_sideways(rows: Sequence[Row]) -> bool:
    """Whether the headers stand down the first column, with an item in each of the others."""
    labels = [row.cells[0] for row in rows[:MOST_COLUMNS]]
    has_price = any(heading_of(label).meaning == "price" for label in labels[1:])
    is_headed = has_price and known_count(labels) > max(known_count(rows[0].cells), len(labels) / 2)
    return is_headed and len(rows) < MOST_COLUMNS and heading_of(labels[0]).meaning == "name"


def _turned(sheet: Sheet) -> Table:
    header, *columns = zip_longest(*(row.cells for row in sheet.rows), fillvalue="")
    rows = [Row(number, list(cells)) for number, cells in enumerate(columns, start=2) if any(cells)]
    return Table(replace(sheet, row_word="column"), list(header), rows)


def tables_on(sheet: Sheet, inquiry: Inquiry) -> list[Table]:
    if sheet.rows and (sheet.row_word != "row" or sheet.rows[0].cells[:4] == EXPORTED):
        return [Table(sheet, sheet.rows[0].cells, sheet.rows[1:])]
    if sheet.rows and _runs_sideways(sheet.rows):
        inquiry.note(f"In {sheet.place} I took each column for an item.")
        return [_turned(sheet)]
    rows = take_legend(sheet)
    if not rows or (sheet.legend and len(rows) <= 2 and not any(map(_has_figure, rows))):
        return []
    place = _header_place(rows)
    titles: list[Row] = []
    if place is None:
        header, body = _named_by_owner(sheet, _one_below_another(rows), inquiry)
    else:
        titles, header, body = _around_header(rows, place)
        if (named := inquiry.answer("columns", sheet.place)) not in ("", FIRST_ROW):
            header = [name.strip() or SKIP for name in named.split(",")]
    tables = list(_stacked(Table(sheet, header, body)))
    if titles and lone_cell(titles[-1]) and any(table.title for table in tables):
        heading = section_name(lone_cell(titles.pop()))
        for table in tables:
            if table.title:
                break
            table.title = heading
    if titles:
        inquiry.note(f"I left out {some([' '.join(r.cells) for r in titles])}, above the header.")
    for table in tables if sheet.is_delimited else ():
        _refuse_overflow(table)
    return [part for table in tables for part in _side_by_side(table) if part.rows]
