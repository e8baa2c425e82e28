"""A PDF's allergen chart: dishes down the side, allergens across the top, ticks between them.

Programs print a table cell by cell, so the order of a page's words tells where a cell ends.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from knowledge.files.errors import BadFile
from knowledge.files.formats.pages import Word
from knowledge.files.inquiry import quoted
from knowledge.files.sheets import Sheet
from knowledge.files.tables.allergens import is_allergen_list
from knowledge.files.tables.headings import allergen_named, heading_of
from knowledge.files.vocabulary import is_one_of

LEAST_ALLERGENS = 5
_MOST_CELLS_ON_A_PAGE = 3000
_MOST_NAMINGS = 200
# Wingdings has its ticks and dots where other fonts have these.
_SYMBOLS = {"ü": "✓", "\uf0fc": "✓", "\uf0fe": "✓", "\uf06c": "●", "\uf0b7": "●"}
_ADVICE = "send the chart as a spreadsheet"


@dataclass
class _Cell:
    words: list[Word]

    @property
    def text(self) -> str:
        return " ".join(_SYMBOLS.get(word.text, word.text) for word in self.words)

    @property
    def left(self) -> float:
        return min(word.left for word in self.words)

    @property
    def right(self) -> float:
        return max(word.right for word in self.words)

    @cached_property
    def top(self) -> float:
        return min(word.middle - word.height / 2 for word in self.words)

    @cached_property
    def bottom(self) -> float:
        return max(word.middle + word.height / 2 for word in self.words)

    @cached_property
    def centre(self) -> float:
        return (self.left + self.right) / 2

    @cached_property
    def meaning(self) -> str:
        return heading_of(self.text).meaning

    def is_level_with(self, other: "_Cell") -> bool:
        return self.top < other.bottom and other.top < self.bottom

    def goes_on_with(self, word: Word, margin: float) -> bool:
        """A line that ends left of the margin is continued only by a word that did not fit it."""
        last, size = self.words[-1], word.size
        across = max(word.left - self.right, self.left - word.right)
        down = abs(word.middle - last.middle) - (word.height + last.height) / 2
        if word.degrees != last.degrees or down > 0.4 * size or across > 0.4 * size:
            return False
        if word.is_sideways or down < -size / 2:
            return across < 0.15 * size or not word.is_sideways
        had_room = last.right + word.right - word.left + 2 * size < margin
        is_mid_name = word.text[0].islower() and self.words[0].text[0].isupper()
        return across < 0 and word.middle > last.middle and (is_mid_name or not had_room)


def _cells(words: Sequence[Word], margin: float = 0) -> list[_Cell]:
    """`margin` is where the column of names ends, once the header has shown that."""
    cells: list[_Cell] = []
    for word in words:
        if (
            cells
            and cells[-1].goes_on_with(word, margin)
            and not _is_apart(cells[-1], word, margin)
        ):
            cells[-1].words.append(word)
        else:
            cells.append(_Cell([word]))
    return cells


def _is_apart(cell: _Cell, word: Word, margin: float) -> bool:
    """Cells may touch, but no header names two allergens, and no tick is part of a name."""
    if margin:
        return word.left > margin and len(word.text) == 1 and _looks_like_a_tick(word.text)
    one, other = allergen_named(cell.words[-1].text), allergen_named(word.text)
    return bool(one and other and one != other)


def _header(words: Sequence[Word]) -> list[_Cell]:
    """The cells that are level with the most allergens, without those that head the names."""
    cells = _cells(words)[:_MOST_CELLS_ON_A_PAGE]
    naming = [cell for cell in cells if cell.meaning == "allergen"][:_MOST_NAMINGS]
    band = max(([c for c in naming if c.is_level_with(at)] for at in naming), key=len, default=[])
    if len({allergen_named(cell.text) for cell in band}) < LEAST_ALLERGENS:
        return []
    level = (cell for cell in cells if any(map(cell.is_level_with, band)))
    row = sorted(level, key=lambda cell: cell.centre)
    return row[next(at for at, c in enumerate(row) if c.meaning not in ("", "name", "category")) :]


def _rows(words: Sequence[Word], header: Sequence[_Cell]) -> list[list[str]]:
    """Each name, and what is level with it in each column. A stray tick has no name."""
    margin = header[0].centre - (header[1].centre - header[0].centre) / 2
    cells = _cells(words, margin)[:_MOST_CELLS_ON_A_PAGE]
    names = sorted((cell for cell in cells if cell.left < margin), key=lambda cell: cell.top)
    rows = [[name.text, *[""] * len(header)] for name in names]
    strays = set()
    for cell in (cell for cell in cells if cell.left >= margin):
        # Of a category and a dish side by side, the dish is nearer.
        level = [at for at, name in enumerate(names) if name.is_level_with(cell)]
        if level:
            row = rows[max(level, key=lambda at: (_overlap(names[at], cell), names[at].left))]
            place = 1 + min(range(len(header)), key=lambda at: abs(header[at].centre - cell.centre))
            row[place] = f"{row[place]} {cell.text}".strip()
        else:
            strays.add(cell.text)
    return rows + [["", tick] for tick in strays & {text for row in rows for text in row[1:]}]


def _overlap(one: _Cell, other: _Cell) -> int:
    return round(min(one.bottom, other.bottom) - max(one.top, other.top))


def _looks_like_a_tick(text: str) -> bool:
    is_sign = len(text) < 4 and not re.search(r"\d", text)
    return is_sign or is_one_of("yes", text) or is_one_of("traces", text) or is_allergen_list(text)


def _holds_ticks(rows: Sequence[Sequence[str]], header: Sequence[_Cell]) -> bool:
    """A menu's legend names the allergens side by side too, but has no ticks below it."""
    pairs = (pair for row in rows for pair in zip(header, row[1:], strict=False))
    marks = [text for cell, text in pairs if text and cell.meaning == "allergen"]
    return sum(map(_looks_like_a_tick, marks)) > len(marks) / 2


def _refuse_if_doubtful(place: str, header: Sequence[_Cell], rows: Sequence[Sequence[str]]) -> None:
    """A tick that is lost, or given to its neighbour, would call a dish safe."""
    allergens = [at for at, cell in enumerate(header) if cell.meaning == "allergen"]
    if header[0].words[0].confidence is not None:
        raise BadFile(place, f"I cannot trust the ticks in a picture of a chart; {_ADVICE}")
    if any(cell.words[0].is_slanted for cell in header):
        raise BadFile(place, f"I cannot match ticks to slanted headers; {_ADVICE}")
    for cell in header[allergens[0] : allergens[-1]]:
        if not cell.meaning:
            raise BadFile(place, f"I don't know its column {quoted(cell.text)}; {_ADVICE}")
    if not all(row[0] for row in rows):
        raise BadFile(place, f"it has a tick that is level with no dish; {_ADVICE}")


def read_grids(name: str, pages: Sequence[Sequence[Word]]) -> dict[int, Sheet]:
    """A sheet for each page of a chart, by its place in `pages`. A header holds until the next."""
    sheets: dict[int, Sheet] = {}
    header: list[_Cell] = []
    for at, words in enumerate(pages):
        if own := _header(words):
            bottom = max(cell.bottom for cell in own)
            header, words = own, [word for word in words if word.middle > bottom]
        rows = _rows(words, header) if header else []
        if not _holds_ticks(rows, header):
            header = []
            continue
        sheet = sheets[at] = Sheet(f"{name}, page {at + 1}", is_scanned=True)
        _refuse_if_doubtful(sheet.place, header, rows)
        for number, row in enumerate([["name", *(cell.text for cell in header)], *rows]):
            sheet.add(number, row)
    return sheets
