"""The input for a tag's value. Blank always means unknown."""

import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from console.forms.composites import Entry, Group
from console.forms.deriving import words_for
from console.forms.inputs import BadInput, Choice, Commas, Flat, Input, Text, number_or_text
from dialogue.definitions import Tag
from dialogue.snapshot import Snapshot
from knowledge.files.tables.prices import currency_in, is_same_currency, without_currency

NONE = "none"
_DECIMAL_COMMA = re.compile(r",(?=\d\d?$)")


class _Truth(Choice):
    def flat(self, name: str, value: Any) -> Flat:
        return {name: "" if value is None else "yes" if value else "no"}

    def read(self, name: str, data: Flat) -> Any:
        return {"yes": True, "no": False}.get(data.get(name, ""), "")


@dataclass
class _Number(Text):
    decimals: int = 0
    """At least this many are shown."""
    unit: str = ""

    def flat(self, name: str, value: Any) -> Flat:
        if not isinstance(value, int | float):
            return super().flat(name, value)
        whole, _, fraction = f"{Decimal(str(value)):f}".partition(".")
        fraction = fraction.rstrip("0").ljust(self.decimals, "0")
        return {name: f"{whole}.{fraction}" if fraction else whole}

    def read(self, name: str, data: Flat) -> Any:
        """Takes a decimal comma, and the tag's own unit or currency beside the figure."""
        typed = super().read(name, data)
        is_own_currency = is_same_currency(currency_in(typed) or "none", self.unit)
        figure = without_currency(typed) if is_own_currency else typed.removesuffix(self.unit)
        value = number_or_text(_DECIMAL_COMMA.sub(".", figure.strip()))
        if typed and isinstance(value, str):
            raise BadInput(name, f"“{typed[:40]}” is not a number. Write one like 7.50.")
        return value


class _Members(Commas):
    """ "none" is the empty list, which is not the same as not knowing."""

    def flat(self, name: str, value: Any) -> Flat:
        if value is None:
            return {name: ""}
        return {name: super().flat(name, value)[name] or NONE}

    def read(self, name: str, data: Flat) -> Any:
        is_none = data.get(name, "").strip().lower() == NONE
        return [] if is_none else super().read(name, data) or ""


class _Pointers(Commas):
    def flat(self, name: str, value: Any) -> Flat:
        return super().flat(name, value if isinstance(value, list | tuple | None) else [value])

    def read(self, name: str, data: Flat) -> Any:
        keys = super().read(name, data)
        return keys[0] if len(keys) == 1 else keys or ""


def input_for(tag: Tag, currency: str) -> Input:
    if tag.type == "boolean":
        return _Truth({"": "—", "yes": "Yes", "no": "No"})
    if tag.type == "money":
        return _Number(style="number", decimals=2, unit=tag.unit or currency)
    if tag.is_numeric:
        return _Number(style="number", unit=tag.unit)
    if tag.type in ("list", "allergens"):
        return _Members(placeholder="unknown")
    return _Pointers() if tag.type == "pointer" else Text()


def label_of(tag: Tag) -> str:
    remarks = ", ".join(filter(None, [tag.unit, "private" * tag.private]))
    return words_for(tag.key) + (f" ({remarks})" if remarks else "")


def values_group(snapshot: Snapshot) -> Group:
    tags, currency = snapshot.all(Tag).values(), snapshot.settings.currency
    return Group({tag.key: Entry(input_for(tag, currency), label_of(tag)) for tag in tags})
