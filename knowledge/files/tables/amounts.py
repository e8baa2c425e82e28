"""Columns of numbers and of prices, with the doubts that they raise."""

from dataclasses import dataclass
from statistics import median

from knowledge.files.inquiry import Doubt, Inquiry, quoted
from knowledge.files.sheets import Exact
from knowledge.files.tables.columns import Column
from knowledge.files.tables.numbers import (
    EITHER,
    Unreadable,
    decimal_mark,
    figure_and_unit,
    number_of,
)
from knowledge.files.tables.prices import Price, is_same_currency, read_price
from knowledge.files.vocabulary import is_one_of

Number = int | float
_MARKS = {"point": ".", "comma": ","}
# Currencies in which a dish rarely costs hundreds.
_DEAR_CURRENCIES = ("", "EUR", "GBP", "USD", "$", "CHF", "CAD", "AUD", "NZD", "BRL", "PLN")
_LEAST_USUAL_CENTS = 250


@dataclass(frozen=True)
class Prices:
    amounts: list[Number | None]
    notes: list[str | None]
    currency: str


def _marks_elsewhere(column: Column) -> set[str]:
    cells = (
        cell for row in column.table.rows[:200] for cell in row.cells if not isinstance(cell, Exact)
    )
    return {
        decimal_mark(parts[0])
        for cell in cells
        if (parts := figure_and_unit(cell)) and not parts[0].count(".") > 1
    }


def _mark_for(
    column: Column, figures: dict[str, str], inquiry: Inquiry, is_money: bool = False
) -> str:
    """The decimal mark of the column, which only matters to figures such as 1.234."""
    marks = {
        cell: decimal_mark(figure)
        for cell, figure in figures.items()
        if not isinstance(cell, Exact)
    }
    unclear = next((cell for cell, mark in marks.items() if mark == EITHER), None)
    if unclear is None or column.table.is_exported:
        return "."
    if answer := _MARKS.get(inquiry.answer("decimal", column.place)):
        return answer
    shown = set(marks.values()) - {"", EITHER}
    figure = figures[unclear]
    if not shown and is_money:
        return "," if "." in figure else "."
    if len(shown := shown or _marks_elsewhere(column) - {"", EITHER}) == 1:
        return shown.pop()
    doubt = Doubt(
        "decimal",
        column.place,
        f"{quoted(unclear)} is ambiguous: its mark may be a decimal one or separate thousands",
        "Which is it?",
        {name: f"{number_of(figure, mark):g}" for name, mark in _MARKS.items()},
        assumed="point",
    )
    return _MARKS[inquiry.ask(doubt)]


def read_numbers(column: Column, unit: str, inquiry: Inquiry) -> list[Number | None]:
    figures = {cell: parts[0] for cell in column.distinct if (parts := figure_and_unit(cell))}
    mark = _mark_for(column, figures, inquiry)

    def parse(cell: str) -> Number:
        parts = figure_and_unit(cell)
        if parts is None or parts[1].lower() not in ("", unit.lower()):
            raise Unreadable(f"is not a number of {unit}" if unit else "is not a number")
        return number_of(parts[0], "." if isinstance(cell, Exact) else mark)

    return column.read(parse, inquiry)


def _readable(cells: list[str]) -> dict[str, Price]:
    prices = {}
    for cell in cells:
        try:
            prices[cell] = read_price(cell)
        except Unreadable:
            continue
    return prices


def _are_cents(column: Column, figures: list[str], known_currency: str, inquiry: Inquiry) -> bool:
    if column.heading.in_cents:
        return True
    if not figures or not all(figure.isdecimal() and len(figure) < 10 for figure in figures):
        return False
    if answer := inquiry.answer("prices", column.table.sheet.file):
        return answer == "cents"
    amounts = sorted(map(int, figures))
    are_round = sum(amount % 5 == 0 or amount % 10 == 9 for amount in amounts) >= 0.9 * len(amounts)
    is_high = _LEAST_USUAL_CENTS <= median(amounts) <= 10_000 and amounts[len(amounts) // 5] >= 100
    if not (are_round and is_high and known_currency in _DEAR_CURRENCIES):
        return False
    amount = next(int(figure) for figure in figures if int(figure) >= 100)
    doubt = Doubt(
        "prices",
        column.table.sheet.file,
        f"the prices may be in cents: they are all whole numbers such as {amount}",
        f"Does {amount} mean {amount / 100:.2f} or {amount}?",
        {"cents": f"{amount / 100:.2f} (cents)", "whole": f"{amount} (as written)"},
        assumed="whole",
    )
    return inquiry.ask(doubt) == "cents"


def read_prices(column: Column, stated: str, inquiry: Inquiry) -> Prices:
    """`stated` is the currency that the table gives elsewhere, if any."""
    prices = _readable(column.distinct)
    shown = next((price.currency for price in prices.values() if price.currency), "")
    currency = column.heading.currency or stated or shown
    figures = {cell: price.figure for cell, price in prices.items() if price.figure}
    mark = _mark_for(column, figures, inquiry, is_money=bool(currency))
    is_settled = column.table.is_exported or (
        currency and not column.heading.in_cents and not inquiry.answers.get("prices")
    )
    known = inquiry.answers.get("currency") or inquiry.snapshot.settings.currency
    paid = [figure for cell, figure in figures.items() if not is_one_of("free", cell)]
    in_cents = not is_settled and _are_cents(column, paid, known.upper(), inquiry)

    def parse(cell: str) -> tuple[Number | None, str]:
        price = read_price(cell)
        if price.currency and currency and not is_same_currency(price.currency, currency):
            raise Unreadable(f"is in {price.currency}, but the other prices are in {currency}")
        if not price.figure:
            return None, price.note
        amount = number_of(price.figure, "." if isinstance(cell, Exact) else mark)
        return round(amount / 100, 4) if in_cents else amount, price.note

    read = column.read(parse, inquiry)
    return Prices([p and p[0] for p in read], [(p and p[1]) or None for p in read], currency)
