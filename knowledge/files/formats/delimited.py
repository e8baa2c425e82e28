"""CSV and its relatives, with any usual separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from knowledge.files.errors import BadFile
from knowledge.files.inquiry import Inquiry
from knowledge.files.limits import MOST_BYTES, refuse_too_many_rows
from knowledge.files.sheets import Sheet
from knowledge.files.tables.headings import heading_of, known_count

SEPARATORS = "\t;|,"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_LIKE_A_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")
_FORMULA_TEXT = re.compile(r'="([^"]*)"')
_RULE = re.compile(r"[|+: ]*[-=]{3}[-=|+: ]*")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_QUOTED = re.compile(r'"[^"]*"')
_FILLED_LINE = re.compile(r"^[^\w\n]*\w", re.MULTILINE)
_SAMPLE_ROWS = 200

csv.field_size_limit(MOST_BYTES)


def _reader(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _sample(text: str, separator: str) -> list[list[str]]:
    return list(islice(filter(any, _reader(text[:200_000], separator)), _SAMPLE_ROWS))


def _merit(text: str, separator: str) -> tuple[int, float]:
    """How many known headers the separator uncovers, and the share of rows that it cuts alike."""
    rows = _sample(text, separator)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0, 0
    known = max(known_count(row) for row in rows[:30])
    return known if known > 1 else 0, max(widths.values()) / len(rows)


def separator_of(text: str) -> str:
    if declared := _DECLARED.match(text):
        return declared[1]
    merits = {separator: _merit(text, separator) for separator in SEPARATORS}
    # Commas also stand in prices and prose, so they have to do clearly better.
    known, share = merits[","]
    if not known and any(other[1] >= 0.6 * share > 0 for other in list(merits.values())[:-1]):
        del merits[","]
    best = max(merits, key=merits.__getitem__)
    return best if merits[best][1] else ","


def has_header(text: str) -> bool:
    return any(
        known_count(row) > 1
        and any(heading_of(cell.strip()).meaning in ("name", "price", "question") for cell in row)
        and not re.search(r"\d[.,]\d", "".join(row))
        for row in _sample(text, separator_of(text))[:30]
    )


def is_regular(text: str) -> bool:
    """Whether nearly every line has the same three or more cells."""
    separator = separator_of(text)
    return _merit(text, separator)[1] > 0.9 and len(_sample(text, separator)[-1]) > 2


def guarded(cell: object) -> object:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    """Undoes what exports do to stop a spreadsheet from taking text for a formula or a number."""
    if cell[:1] == "'" and _LIKE_A_FORMULA.match(cell):
        return cell[1:]
    if cell[:1] == "=" and (text := _FORMULA_TEXT.fullmatch(cell)):
        return text[1]
    return cell


def _rows(name: str, text: str, separator: str) -> Iterator[list[str]]:
    """Forgives a stray quotation mark, unless it would swallow the rows after it."""
    done = 0
    try:
        for row in _reader(text, separator, strict=True):
            done += 1
            yield row
    except csv.Error as error:
        rest = islice(_reader(text, separator), done, None)
        first = next(rest, [])
        if "end of data" in str(error) or any("\n" in cell for cell in first):
            cause = "a quotation mark is opened and never closed"
            raise BadFile(f"{name}, row {done + 1}", cause) from error
        yield first
        for number, row in enumerate(rest, start=done + 2):
            if any("\n" in cell and separator in cell and '"' in cell for cell in row):
                cause = "its quotation marks do not pair up"
                raise BadFile(f"{name}, row {number}", cause) from error
            yield row


def read_delimited(name: str, text: str, inquiry: Inquiry) -> Sheet:
    # Lines inside quotation marks are no rows, so this is a count that errs low.
    refuse_too_many_rows(len(_FILLED_LINE.findall(_QUOTED.sub("", text))), name)
    separator = separator_of(text)
    if declared := _DECLARED.match(text):
        text = text[declared.end() :]
    sheet = Sheet(name, is_delimited=True)
    for number, row in enumerate(inquiry.track(_rows(name, text, separator), "Reading"), start=1):
        if separator != "|":
            sheet.add(number, map(_unguarded, row))
        elif not _RULE.fullmatch("|".join(row)):
            sheet.add(number, (_unguarded(_BOLD.sub(r"\1", cell)) for cell in row))
    return sheet
