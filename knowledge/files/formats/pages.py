"""Puts the words of a page back into lines, one column of a menu after the other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from knowledge.files.formats.menu_text import Line
from knowledge.files.formats.priced_lines import AMOUNT

_PRICE = re.compile(rf"[.…]*{AMOUNT}|[€£$]", re.IGNORECASE)


@dataclass(frozen=True)
class Word:
    text: str
    left: float
    right: float
    middle: float
    """From the top of the page."""
    height: float
    confidence: float | None = None
    """OCR's, from 0 to 100. None for a PDF's own text."""
    degrees: int = 0
    """How far it is turned from upright, either way."""

    @property
    def is_sideways(self) -> bool:
        return 80 < self.degrees < 100

    @property
    def is_slanted(self) -> bool:
        return self.degrees > 25 and not self.is_sideways

    @property
    def size(self) -> float:
        """Of its print."""
        return self.right - self.left if self.is_sideways else self.height


def rows_of(words: Sequence[Word]) -> list[list[Word]]:
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.middle):
        last = rows[-1][-1] if rows else None
        if last and word.middle - last.middle < 0.45 * max(word.height, last.height):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [sorted(row, key=lambda word: word.left) for row in rows]


def _is_priced(words: Sequence[Word]) -> bool:
    """Whether these words hold dishes of their own: at least two names, each before a price."""
    rows = (
        row
        for row in rows_of(words)
        if re.search(r"[^\W\d]{3}", " ".join(w.text for w in row[:-1]))
    )
    return sum(1 for row in rows if _PRICE.fullmatch(row[-1].text)) >= 2


def _runs(row: Sequence[Word]) -> list[list[Word]]:
    """Split wherever a gap is wider than a space."""
    runs = [[row[0]]]
    for before, word in pairwise(row):
        if word.left - before.right > word.height / 2:
            runs.append([])
        runs[-1].append(word)
    return runs


def _ends_in_cents(run: Sequence[Word]) -> bool:
    return bool(_PRICE.fullmatch(run[-1].text) and re.search(r"[.,]\d\d", run[-1].text))


def _columns(words: Sequence[Word]) -> list[Sequence[Word]]:
    """Splits at the leftmost gutter that has dishes on both sides, and cuts through none."""
    height = median(word.height for word in words)
    prices = {round(w.right / height) for w in words if _PRICE.fullmatch(w.text)}
    dishes = [run for row in rows_of(words) for run in _runs(row) if _ends_in_cents(run)]
    for edge in sorted((price + 1) * height for price in prices)[:20]:
        if any(run[0].left < edge < run[-1].left for run in dishes):
            continue
        crossing = sum(word.left < edge < word.right for word in words)
        left = [word for word in words if word.left < edge]
        right = [word for word in words if word.left >= edge]
        if crossing <= 2 + len(words) / 100 and _is_priced(left) and _is_priced(right):
            return [left, *_columns(right)]
    return [words]


def _line(row: Sequence[Word]) -> Line:
    gaps = ("  " if b.left - a.right > 2 * b.height else " " for a, b in pairwise(row))
    text = row[0].text + "".join(gap + word.text for gap, word in zip(gaps, row[1:], strict=True))
    figures = [word.confidence for word in row if re.search(r"\d", word.text)]
    return Line(text, min((sure for sure in figures if sure is not None), default=100))


def lines_of(words: Sequence[Word]) -> list[Line]:
    """A wide gap between two lines becomes an empty line."""
    lines: list[Line] = []
    words = [word for word in words if not word.is_sideways]
    for column in _columns(words) if words else ():
        rows = rows_of(column)
        steps = [below[0].middle - above[0].middle for above, below in pairwise(rows)]
        for row, step in zip(rows, [*steps, None], strict=True):
            lines.append(_line(row))
            if step is None or step > 1.6 * median(steps):
                lines.append(Line(""))
    return lines
