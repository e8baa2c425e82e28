"""The input for a tag's value. Blank always means unknown."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from console.forms.composites import Entry, Group
from console.forms.deriving import words_for
from console.forms.inputs import BadInput, Choice, Commas, Flat, Input, Text, number_or_text
from dialogue.definitions import Tag
from dialogue.snapshot import Snapshot

NONE = "none"


class _Truth(Choice):
    def flat(self, name: str, value: Any) -> Flat:
        return {name: "" if value is None else "yes" if value else "no"}

    def read(self, name: str, data: Flat) -> Any:
        return {"yes": True, "no": False}.get(data.get(name, ""), "")


@dataclass
class _Number(Text):
    decimals: int = 0
    """At least this many are shown."""

    def flat(self, name: str, value: Any) -> Flat:
        if not isinstance(value, int | float):
            return super().flat(name, value)
        whole, _, fraction = f"{Decimal(str(value)):f}".partition(".")
        fraction = fraction.rstrip("0").ljust(self.decimals, "0")
        return {name: f"{whole}.{fraction}" if fraction else whole}

    def read(self, name: str, data: Flat) -> Any:
        value = number_or_text(super().read(name, data))
        if value and isinstance(value, str):
            raise BadInput(name, f"“{value[:40]}” is not a number. Write one like 7.50.")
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


def input_for(tag: Tag) -> Input:
    if tag.type == "boolean":
        return _Truth({"": "—", "yes": "Yes", "no": "No"})
    if tag.is_numeric:
        return _Number(style="number", decimals=2 if tag.type == "money" else 0)
    if tag.type in ("list", "allergens"):
        return _Members(placeholder="unknown")
    return _Pointers() if tag.type == "pointer" else Text()


def label_of(tag: Tag) -> str:
    remarks = ", ".join(filter(None, [tag.unit, "private" * tag.private]))
    return words_for(tag.key) + (f" ({remarks})" if remarks else "")


def values_group(snapshot: Snapshot) -> Group:
    tags = snapshot.all(Tag).values()
    return Group({tag.key: Entry(input_for(tag), label_of(tag)) for tag in tags})
