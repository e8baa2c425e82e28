"""Reads a column as a tag's values: by the type that the tag has, or else the one that fits."""

from dataclasses import dataclass, field, replace
from typing import Any

from dialogue.definitions import Tag
from knowledge.files.inquiry import Doubt, Inquiry, quoted
from knowledge.files.tables import dates
from knowledge.files.tables.allergens import read_lists
from knowledge.files.tables.amounts import read_numbers, read_prices
from knowledge.files.tables.columns import Column, json_list, members_of
from knowledge.files.tables.numbers import Unreadable, figure_and_unit, is_code, number_of
from knowledge.files.tables.prices import currency_in, looks_like_price
from knowledge.files.vocabulary import is_one_of, meanings, plain
from language.text import slug


@dataclass
class Values:
    tag: Tag
    """For money, its unit is the currency that the file states."""
    rows: list[Any]
    beside: list["Values"] = field(default_factory=list)
    """What else the column held, such as remarks on prices."""


def truth_of(cell: str) -> bool:
    if cell in ("1", "0"):
        return cell == "1"
    if is_one_of("yes", cell) or is_one_of("no", cell):
        return is_one_of("yes", cell)
    raise Unreadable("is neither yes nor no")


def _is_boolean(column: Column, key: str) -> bool:
    is_flag = is_one_of("flags", key) or key.startswith(("is_", "has_")) or key.endswith("_free")
    is_flag |= key == "spicy" or column.heading.meaning == "allergen"
    if not is_flag and all(len(cell) == 1 and cell in "NnJjYy" for cell in column.distinct):
        return {cell.lower() for cell in column.distinct} in ({"y", "n"}, {"j", "n"}, {"y"})
    return all(
        is_one_of("yes", cell) or is_one_of("no", cell) or (is_flag and cell in ("0", "1"))
        for cell in column.distinct
    )


def _is_date_column(key: str) -> bool:
    return any(is_one_of("dates", word) for word in key.split("_"))


def _unit_of(cell: str) -> str | None:
    """The unit of a cell that is a number; None if it is none."""
    parts = figure_and_unit(cell)
    if parts is None or is_code(parts[0]) or (parts[1] and not is_one_of("units", parts[1])):
        return None
    try:
        number_of(parts[0], ".")
    except Unreadable:
        return None
    return parts[1]


def _inferred(column: Column, key: str, inquiry: Inquiry) -> Tag:
    heading, cells = column.heading, column.distinct
    if heading.declared_type:
        return Tag.model_validate({"key": key, "type": heading.declared_type, "unit": heading.unit})
    if key in ("allergens", "may_contain"):
        return Tag(key=key, type="allergens")
    is_priced = heading.meaning in ("price", "sized") and key.partition("_")[0] == "price"
    if (
        is_priced
        and not key.endswith("_note")
        and (key == "price" or any(map(looks_like_price, cells)))
    ):
        return Tag(key=key, type="money")
    if heading.meaning in ("code", "description", "name") or not cells:
        return Tag(key=key)
    if is_one_of("lists", key) or all(json_list(cell) is not None for cell in cells):
        return Tag(key=key, type="list")
    if _is_date_column(key) and all(map(dates.is_serial, cells)):
        inquiry.note(f"I read the numbers in {column.place} as a spreadsheet's dates.")
        return Tag(key=key)
    if _is_boolean(column, key):
        return Tag(key=key, type="boolean")
    if (heading.currency or any(map(currency_in, cells[:20]))) and all(
        map(looks_like_price, cells)
    ):
        return Tag(key=key, type="money")
    return _number_or_text(column, key, inquiry)


def _number_or_text(column: Column, key: str, inquiry: Inquiry) -> Tag:
    cells = column.distinct
    if not any(figure_and_unit(cell) for cell in cells[:20]):
        return Tag(key=key)
    units = {cell: _unit_of(cell) for cell in cells}
    named = {unit for unit in units.values() if unit}
    odd = [cell for cell, unit in units.items() if unit is None]
    if not odd and len({unit.lower() for unit in named}) <= 1:
        unit = min(named, default=column.heading.unit or ("kcal" if key == "calories" else ""))
        return Tag(key=key, type="number", unit=unit)
    if odd and len(odd) <= len(cells) / 3 and not is_code(odd[0]):
        inquiry.note(f"{column.place} is kept as text, because {quoted(odd[0])} is not a number.")
    return Tag(key=key)


def _texts(column: Column, inquiry: Inquiry) -> list[Any]:
    cells = column.distinct
    is_verbatim = column.heading.declared_type or column.heading.meaning == "code"
    if not is_verbatim and _is_date_column(column.heading.key) and all(map(dates.is_serial, cells)):
        return column.read(dates.from_serial, inquiry)
    if is_verbatim or not cells or not all(map(dates.is_date, cells)):
        return column.read(str, inquiry)
    orders = dates.possible_orders(cells)
    order = inquiry.answer("dates", column.place) or (orders or [dates.DAY_FIRST])[0]
    if len(orders) > 1:
        cell = next(filter(dates.is_ambiguous, cells))
        doubt = Doubt(
            "dates",
            column.place,
            f"the date {quoted(cell)} is ambiguous: the day or the month may come first",
            "Which comes first?",
            {dates.DAY_FIRST: "Day first", dates.MONTH_FIRST: "Month first"},
            assumed=dates.DAY_FIRST,
        )
        order = inquiry.ask(doubt)
    return column.read(lambda cell: dates.iso_date(cell, order), inquiry)


def _pointer(cell: str, inquiry: Inquiry) -> Any:
    keys = tuple(
        name if name in inquiry.snapshot.items else slug(str(name), 120)
        for name in members_of(cell, ";|")
    )
    return keys[0] if len(keys) == 1 and json_list(cell) is None else keys


def _diets(cell: str) -> tuple[Any, ...]:
    """ "VG, GF" in the words that guests ask with."""
    marks = meanings("diet_marks")
    return tuple(marks.get(plain(str(m)), "").replace("_", " ") or m for m in members_of(cell))


def _with_marks_as_yes(column: Column, diet: str) -> Column:
    """ "VG" under Vegan is a tick."""
    marks = meanings("diet_marks")
    own = {cell for cell in column.distinct if marks.get(plain(cell)) == diet}
    return replace(column, cells=["yes" if cell in own else cell for cell in column.cells])


def read_values(
    column: Column,
    key: str,
    inquiry: Inquiry,
    legend: dict[str, str] | None = None,
    currency: str = "",
) -> Values:
    known = inquiry.snapshot.tag(key)
    if not column.heading.declared_type and key in meanings("diet_marks").values():
        column = _with_marks_as_yes(column, key)
    tag = known or _inferred(column, key, inquiry)
    if not known and column.heading.private and (key != "price" or column.heading.declared_type):
        tag = tag.model_copy(update={"private": True})
    if tag.type == "money":
        declared = column.heading.unit if column.heading.declared_type else ""
        prices = read_prices(column, declared or currency, inquiry)
        notes = Values(Tag(key=f"{key}_note", private=tag.private), prices.notes)
        return Values(tag.model_copy(update={"unit": prices.currency}), prices.amounts, [notes])
    if tag.type == "allergens" and not column.heading.declared_type:
        lists, additives = read_lists(column, legend or {}, inquiry)
        return Values(tag, lists, [Values(Tag(key="additives", type="list"), additives)])
    if tag.type == "number":
        return Values(tag, read_numbers(column, column.heading.unit or tag.unit, inquiry))
    if tag.type == "boolean":
        return Values(tag, column.read(truth_of, inquiry))
    if tag.type == "pointer":
        return Values(tag, column.read(lambda cell: _pointer(cell, inquiry), inquiry))
    if tag.type == "text":
        return Values(tag, _texts(column, inquiry))
    is_diet = is_one_of("diets", key) and not column.heading.declared_type
    return Values(tag, column.read(_diets if is_diet else members_of, inquiry))
