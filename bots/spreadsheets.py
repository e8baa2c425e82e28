"""CSV files of what guests wrote, in which no cell can become a formula."""

import csv
import io
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from knowledge.files.formats.delimited import guarded

_ROWS_AT_ONCE = 500


def csv_parts(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> Iterator[bytes]:
    """It begins with the mark that makes Excel read it as UTF-8."""
    yield "\ufeff".encode()
    waiting = chain([columns], rows)
    while batch := list(islice(waiting, _ROWS_AT_ONCE)):
        text = io.StringIO()
        csv.writer(text).writerows(map(guarded, row) for row in batch)
        yield text.getvalue().encode(errors="replace")
