"""What a file may hold. docs/files.md states the same figures."""

from knowledge.files.errors import BadFile

MOST_BYTES = 20 * 2**20
MOST_UNPACKED_BYTES = 200 * 2**20
MOST_ROWS = 200_000
MOST_COLUMNS = 200
MOST_CELLS = 5_000_000
MOST_SHEETS = 100
MOST_NESTING = 40
MOST_ALIASED_VALUES = 100_000
MOST_PAGES = 50
MOST_SCANNED_PAGES = 10
MOST_PIXELS = 50_000_000
# Titles, a header and a legend do not count against the rows.
SPARE_ROWS = 50


def refuse_beyond(most: int, count: int, what: str, place: str) -> None:
    if count > most:
        raise BadFile(place, f"it has more than {most:,} {what}; split it into smaller files")


def refuse_too_many_rows(count: int, place: str) -> None:
    refuse_beyond(MOST_ROWS, count - SPARE_ROWS, "rows", place)
