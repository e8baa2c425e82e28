"""The `<slots>` of a phrasing, and which words of a message can fill them."""

import re
from collections.abc import Collection, Mapping, Sequence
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


@dataclass(frozen=True)
class Masked:
    text: str
    """The message with each slot's value replaced by the slot's name."""
    rest: Text
    """The message without those values."""
    hidden: int = 0
    misfits: int = 0


def strangers(snapshot: Snapshot, text: Text, taken: Collection[int]) -> list[tuple[int, int]]:
    """Names outside the taken words: the bot's own items, or else words with a capital."""
    spans = [(m.start, m.end) for m in item_names(snapshot).longest_in(text)]
    if not spans and not text.raw.istitle():
        plain = snapshot.pack.data("grammar.stop_words")
        for at, word in enumerate(text.words):
            is_name = text.original(at, at + 1).istitle() and word not in plain
            if at and is_name and text.gap_before(at) == " ":
                start = spans.pop()[0] if spans and spans[-1][1] == at else at
                spans.append((start, at + 1))
    return [span for span in spans if not any(at in taken for at in range(*span))]


def slot_fillers(snapshot: Snapshot, text: Text, slots: Sequence[Slot]) -> dict[str, list[Filler]]:
    """For a message in other words: each slot takes the first span that no other has taken."""
    filled: dict[str, list[Filler]] = {}
    taken: set[int] = set()
    for slot in slots:
        found = fillers(snapshot, text, slot.type)
        if free := [f for f in found if taken.isdisjoint(range(f.start, f.end))]:
            filled[slot.name] = [filler for filler in free if filler.start == free[0].start]
            taken.update(range(free[0].start, free[0].end))
    return filled


def misfit(
    snapshot: Snapshot, text: Text, slots: Sequence[Slot], filled: Mapping[str, list[Filler]]
) -> tuple[Slot, int, int] | None:
    """A slot that stays empty, and a name that stands in the message but is not of its kind."""
    empty = [slot for slot in slots if slot.name not in filled and slot.type.category]
    taken = {at for found in filled.values() for at in range(found[0].start, found[0].end)}
    names = strangers(snapshot, text, taken) if empty else []
    return (empty[0], *names[0]) if names else None


def masked(snapshot: Snapshot, text: Text, slots: Sequence[Slot]) -> Masked:
    filled = slot_fillers(snapshot, text, slots)
    spans = [(found[0].start, found[0].end, name) for name, found in filled.items()]
    if stranger := misfit(snapshot, text, slots, filled):
        spans.append((stranger[1], stranger[2], stranger[0].name))
    named, rest, position = [], [], 0
    for start, end, name in sorted(spans):
        before = text.raw[position : text.tokens[start].start]
        named += [before, name.replace("_", " ")]
        rest += [before, "it"]
        position = text.tokens[end - 1].end
    after = text.raw[position:]
    return Masked(
        "".join([*named, after]), Text("".join([*rest, after])), len(spans), stranger is not None
    )
