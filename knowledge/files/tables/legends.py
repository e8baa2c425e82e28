"""The key to a menu's codes: "A = gluten, C = eggs"."""

import re
from collections.abc import Iterable

from knowledge.files.sheets import Row, Sheet
from knowledge.files.tables.headings import allergen_named
from knowledge.files.vocabulary import as_written, meanings, plain, words

CODE = r"(?:[A-Za-z]{1,2}\d?|\d{1,2}[a-z]?)"
_PAIR = re.compile(
    rf"(?:^|(?<=[\s,;|(:]))\(?({CODE})(?:\s*[=:)–—]\s*|\s*-\s+|\s+-|\.\s+)(?=[^\W\d])"
    rf"|(?:^|(?<=[,;|:·•])\s*)([A-Z]\d?|\d{{1,2}})\s+(?=[^\W\d])"
)
_BARE_PAIR = re.compile(r"(?<!\S)(?:([A-R])|(\d{1,2}))\s+(?=[^\W\d]{2})")
"""As in "1 Gluten 7 Milch 10 Senf"."""
_MOST_LEGEND_ROWS = 60
_AUSTRIAN_LETTERS = "abcdefghlmnopr"


def standard_legend(name: str) -> dict[str, str]:
    allergens = list(as_written("allergens"))
    codes = map(str, range(1, 15)) if name == "eu" else _AUSTRIAN_LETTERS
    return dict(zip(codes, allergens, strict=True))


def is_additive(text: str) -> bool:
    return bool(words("additives") & set(plain(text).split()))


def _explains(meaning: str) -> bool:
    return (
        bool(allergen_named(meaning))
        or is_additive(meaning)
        or plain(meaning) in meanings("diet_marks")
    )


def pairs_in(text: str) -> dict[str, str]:
    marked, bare = _pairs(_PAIR, text), _pairs(_BARE_PAIR, text)
    is_bare = len(bare) > max(len(marked), 2) and all(map(_explains, bare.values()))
    return bare if is_bare else marked


def _pairs(start: re.Pattern[str], text: str) -> dict[str, str]:
    found = list(start.finditer(text[:2000]))
    ends = [pair.start() for pair in found[1:]] + [len(text)]
    return {
        (pair[1] or pair[2]).lower(): text[pair.end() : end].strip(" ,;|.·•\n")
        for pair, end in zip(found, ends, strict=False)
    }


def legend_pairs(text: str) -> dict[str, str]:
    """Meanings by code, if the text is a legend or one line of it."""
    pairs = pairs_in(text)
    return pairs if 2 * sum(map(_explains, pairs.values())) >= len(pairs) else {}


def _as_line(cells: Iterable[str]) -> str:
    """A row as one line, with a code in a cell of its own joined to the cell after it."""
    *first, last = filter(None, cells)
    joined = (f"{cell} =" if re.fullmatch(CODE, cell) else f"{cell};" for cell in first)
    return " ".join([*joined, last])


def take_legend(sheet: Sheet) -> list[Row]:
    """Moves the rows of a legend, above or below the table, to `sheet.legend`. Gives the rest."""
    found: dict[int, str] = {}
    for row in sheet.rows[:_MOST_LEGEND_ROWS] + sheet.rows[-_MOST_LEGEND_ROWS:]:
        line = _as_line(row.cells)
        pairs = legend_pairs(line)
        is_all_legend = sum(map(bool, row.cells)) <= 2 * len(pairs) + (len(pairs) > 1)
        if pairs and is_all_legend and not re.search(r"\d[.,]\d", line):
            found[row.number] = line
    # A lone "7, Milk" is a drink. A legend has more codes, or says "=".
    codes = {code for line in found.values() for code in pairs_in(line)}
    rows = [row for row in sheet.rows if row.number in found]
    if len(codes) < 2 and not any("=" in cell for row in rows for cell in row.cells):
        return sheet.rows
    sheet.legend += found.values()
    return [row for row in sheet.rows if row.number not in found]
