"""The `<slots>` of a phrasing, and which words of a message can fill them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from dialogue.definitions import OptionalWords, Part, Scalar
from dialogue.names import category_names, item_names, value_names
from dialogue.snapshot import Snapshot
from language.quantities import numbers_in
from language.text import Text

SLOT = re.compile(r"<([^\W\d]\w*)>")


class SlotType(Part):
    """What a slot takes: items of a category, values of a tag, or a number."""

    category: OptionalWords = ""
    tag: OptionalWords = ""
    number: bool = False


@dataclass(frozen=True)
class Slot:
    name: str
    type: SlotType


@dataclass(frozen=True)
class Filler:
    start: int
    end: int
    value: Scalar
    """An item's key, a tag's value or a number."""


def implied_type(snapshot: Snapshot, name: str) -> SlotType | None:
    """The type of a slot that is named after a category or a tag, or is `<item>` or `<number>`."""
    if categories := category_names(snapshot).look_up(name):
        return SlotType(category=categories[0])
    if tag := snapshot.tag(name):
        return SlotType(number=True) if tag.is_numeric else SlotType(tag=name)
    return {"number": SlotType(number=True), "item": SlotType()}.get(name)


def takes_items(snapshot: Snapshot, slot: SlotType) -> bool:
    tag = snapshot.tag(slot.tag)
    return not slot.number and (tag is None or tag.type == "pointer" or tag.key == "name")


def fillers(snapshot: Snapshot, text: Text, slot: SlotType) -> list[Filler]:
    """The spans that can fill a slot. Several fillers share a span where a name is ambiguous."""
    if slot.number:
        return [Filler(n.start, n.end, n.value) for n in numbers_in(text, snapshot.pack)]
    if slot.tag and not snapshot.tag(slot.tag):
        return []
    if not takes_items(snapshot, slot) and (tag := snapshot.tag(slot.tag)):
        names = category_names(snapshot) if tag.key == "category" else value_names(snapshot, tag)
        return [Filler(m.start, m.end, m.meanings[0]) for m in names.longest_in(text)]

    found = [
        Filler(mention.start, mention.end, key)
        for mention in item_names(snapshot).longest_in(text)
        for key in mention.meanings
    ]
    if found and slot.category:
        allowed = snapshot.items.column("category").has(slot.category)
        return [filler for filler in found if allowed[snapshot.items.row_of[str(filler.value)]]]
    return found


def masked_text(snapshot: Snapshot, text: Text, slots: Sequence[Slot]) -> str:
    """The message with each possible filler replaced by its slot's name."""
    spans = [
        (filler.start, filler.end, slot.name)
        for slot in slots
        for filler in fillers(snapshot, text, slot.type)
    ]
    parts, position = [], 0
    for start, end, name in sorted(spans, key=lambda span: (span[0], -span[1])):
        if text.tokens[start].start >= position:
            parts += [text.raw[position : text.tokens[start].start], name.replace("_", " ")]
            position = text.tokens[end - 1].end
    return "".join([*parts, text.raw[position:]])
