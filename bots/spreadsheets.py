"""CSV files of what guests wrote, in which no cell can become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

_LIKE_A_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_ROWS_AT_ONCE = 500


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _LIKE_A_FORMULA.match(cell) else cell


def csv_parts(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    """It begins with the mark that makes Excel read it as UTF-8."""
    yield "\ufeff".encode()
    waiting = chain([columns], rows)
    while batch := list(islice(waiting, _ROWS_AT_ONCE)):
        text = io.StringIO()
        csv.writer(text).writerows(map(_as_text, row) for row in batch)
        yield text.getvalue().encode(errors="replace")
