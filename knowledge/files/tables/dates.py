"""Dates become ISO 8601 text, which sorts in order and reads the same everywhere."""

import re
from collections.abc import Iterable
from datetime import date, timedelta

from knowledge.files.tables.numbers import Unreadable

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"
_YEAR_LAST = re.compile(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_YEAR_FIRST = re.compile(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)(?:[ T]00:00(?::00)?)?")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r",?[ -](?P<year>\d{4}|\d\d)"
_WORDED = [re.compile(form + _YEAR, re.I) for form in (f"{_DAY}[ -]{_MONTH}", f"{_MONTH} {_DAY}")]


def is_date(cell: str) -> bool:
    return any(form.fullmatch(cell) for form in (_YEAR_LAST, _YEAR_FIRST, *_WORDED))


def is_serial(cell: str) -> bool:
    """Spreadsheets count days; these are the years from 1982 to 2064."""
    return bool(re.fullmatch(r"[345]\d{4}", cell))


def from_serial(cell: str) -> str:
    return (date(1899, 12, 30) + timedelta(int(cell))).isoformat()


def possible_orders(cells: Iterable[str]) -> list[str]:
    """Both orders if it matters and the dates do not show which; none if they clash."""
    parts = [found for cell in cells if (found := _YEAR_LAST.fullmatch(cell))]
    orders = [
        order
        for order, month in ((DAY_FIRST, 3), (MONTH_FIRST, 1))
        if all(int(found[month]) <= 12 for found in parts)
    ]
    is_plain = all(found[2] == "." or int(found[1]) == int(found[3]) for found in parts)
    return orders[:1] if is_plain else orders


def is_ambiguous(cell: str) -> bool:
    return len(possible_orders([cell])) > 1


def iso_date(cell: str, order: str) -> str:
    if found := _YEAR_FIRST.fullmatch(cell):
        year, month, day = int(found[1]), int(found[3]), int(found[4])
    elif found := _YEAR_LAST.fullmatch(cell):
        day, month, year = int(found[1]), int(found[3]), int(found[4])
        day, month = (day, month) if order == DAY_FIRST else (month, day)
    elif found := _WORDED[0].fullmatch(cell) or _WORDED[1].fullmatch(cell):
        day, year = int(found["day"]), int(found["year"])
        month = _MONTHS.index(found["month"].lower()) + 1
    else:
        raise Unreadable("is not a date")
    try:
        return date(
            year + (2000 if year < 69 else 1900 if year < 100 else 0), month, day
        ).isoformat()
    except ValueError as error:
        raise Unreadable("is not a date") from error
