"""Reads a bundle's values as their tags want them, and infers the tags that it leaves out."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from dialogue.definitions import Change, Item, Tag, TagType
from dialogue.snapshot import Snapshot
from knowledge.files.contents import Contents
from knowledge.files.tables.columns import members_of
from knowledge.files.tables.numbers import EITHER, Unreadable, decimal_mark, number_of
from knowledge.files.tables.prices import read_price
from knowledge.files.vocabulary import is_one_of

_TRUTHS = {"yes": True, "no": False, "on": True, "off": False, "y": True, "n": False}


def _as_wanted(tag: Tag, value: Any) -> Any:
    """A value that cannot be read so is left as it is, to be refused with its line."""
    if tag.accepts(value) or isinstance(value, tuple):
        return value
    if tag.type in ("list", "allergens"):
        return members_of(value) if isinstance(value, str) else (value,)
    if tag.type == "boolean":
        return _TRUTHS.get(str(value).lower(), value)
    try:
        price = read_price(str(value))
        is_plain = not (price.note or price.currency) and decimal_mark(price.figure) != EITHER
        return number_of(price.figure, ".") if is_plain else value
    except Unreadable:
        return value


def _inferred(key: str, values: list[Any]) -> Tag:
    kind: TagType = "text"
    if key in ("allergens", "may_contain"):
        kind = "allergens"
    elif key == "price":
        kind = "money"
    elif is_one_of("lists", key) or any(isinstance(value, tuple) for value in values):
        kind = "list"
    elif all(isinstance(value, bool) or str(value).lower() in ("yes", "no") for value in values):
        kind = "boolean"
    elif all(Tag(key=key, type="number").accepts(value) for value in set(values)):
        kind = "money" if key.startswith("price_") else "number"
    return Tag(key=key, type=kind)


def with_wanted_types(contents: Contents, snapshot: Snapshot) -> Contents:
    definitions = [change.definition for change in contents.changes]
    tags = {**snapshot.all(Tag), **{d.key: d for d in definitions if isinstance(d, Tag)}}
    undeclared = defaultdict(list)
    typed = replace(contents, changes=[], places=dict(contents.places))
    for item in (found for found in definitions if isinstance(found, Item)):
        for key in (key for key in item.values if key not in tags):
            undeclared[key].append(item.values[key])
            typed.places.setdefault((Tag.kind, key), contents.places[Item.kind, item.key])
    inferred = {key: _inferred(key, values) for key, values in undeclared.items()}
    tags |= inferred
    for change in contents.changes:
        if isinstance(found := change.definition, Item):
            values = {key: _as_wanted(tags[key], value) for key, value in found.values.items()}
            change = Change.put(found.model_copy(update={"values": values}))
        typed.changes.append(change)
    typed.changes += map(Change.put, inferred.values())
    return typed
