"""Checks that the pieces of a bot's knowledge fit together."""

from collections.abc import Iterator
from dataclasses import dataclass

from dialogue.catalogue import Column, each
from dialogue.definitions import Item, Tag
from dialogue.snapshot import Snapshot

_EXPECTED = {
    "number": "a number",
    "money": "a number",
    "boolean": "true or false",
    "list": "a list",
    "allergens": "a list",
    "text": "one text",
}


def named(kind: str, key: str) -> str:
    """A definition as a message names it: "status argument 'asthma'"."""
    return f"{kind.replace('_', ' ')} {key!r}"


@dataclass(frozen=True)
class Fault:
    kind: str
    key: str
    message: str

    def __str__(self) -> str:
        return f"{named(self.kind, self.key)}: {self.message}"


def _value_fault(snapshot: Snapshot, tag: Tag, value: object) -> str | None:
    if tag.type == "pointer":
        missing = [key for key in each(value) if key not in snapshot.items]
        return f"{tag.key} points to {missing[0]!r}, which is no item's key" if missing else None
    if not tag.accepts(value):  # type: ignore[arg-type]
        return f"{tag.key} must be {_EXPECTED[tag.type]}, not {value!r}"
    return None


def _column_faults(snapshot: Snapshot, key: str, column: Column) -> Iterator[Fault]:
    tag = snapshot.tag(key)
    if tag and tag.type != "pointer":
        # Whether a value fits depends only on its type, and a column can be very long.
        one_of_each = dict(zip(map(type, column.values), column.values, strict=True)).values()
        if all(value is None or tag.accepts(value) for value in one_of_each):
            return
    for item, value in zip(snapshot.items, column.values, strict=True):
        if value is not None:
            message = _value_fault(snapshot, tag, value) if tag else f"there is no tag {key!r}"
            if message:
                yield Fault(Item.kind, item, message)


def faults_of(snapshot: Snapshot) -> list[Fault]:
    def in_items() -> list[Fault]:
        columns = snapshot.items.columns.items()
        return [fault for key, column in columns for fault in _column_faults(snapshot, key, column)]

    return snapshot.remember(faults_of, [Item.kind, Tag.kind], in_items) + [
        Fault(definition.kind, definition.key, message)
        for definition in snapshot.definitions()
        for message in definition.faults(snapshot)
    ]


def new_faults(before: Snapshot, after: Snapshot) -> list[Fault]:
    """What a change would break. Older faults do not stand in its way."""
    found = faults_of(after)
    known = set(faults_of(before)) if found else set()
    return [fault for fault in found if fault not in known]
