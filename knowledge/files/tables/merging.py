"""Turns entries into items and tags. An item that exists keeps what the file does not mention."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from dialogue.definitions import Definition, Item, Json, Tag
from dialogue.settings import Setting
from knowledge.files.contents import Contents, validated
from knowledge.files.errors import BadFile
from knowledge.files.inquiry import Doubt, Inquiry
from knowledge.files.tables.items import Entry
from knowledge.files.tables.layout import EXPORTED
from knowledge.files.tables.namesakes import key_for
from knowledge.files.tables.prices import is_same_currency
from language.text import name_key


def add_tags(tags: dict[str, Tag], found: Iterable[Tag], entries: list[Entry], place: str) -> None:
    """Where two sheets disagree about a column's type, it becomes text."""
    for tag in found:
        earlier = tags.setdefault(tag.key, tag)
        if tag.type == earlier.type == "money" and tag.unit and not earlier.unit:
            tags[tag.key] = tag
        elif tag.type == earlier.type == "money":
            if tag.unit and not is_same_currency(tag.unit, earlier.unit):
                raise BadFile(place, f"its prices are in {tag.unit}, and others in {earlier.unit}")
        elif (tag.type, tag.unit) != (earlier.type, earlier.unit):
            tags[tag.key] = Tag(key=tag.key, private=tag.private)
            for entry in entries:
                value = entry.values.get(tag.key)
                unit = tag.unit if entry.sheet.place == place else earlier.unit
                if value is not None and not isinstance(value, str):
                    parts = value if isinstance(value, tuple) else (value,)
                    entry.values[tag.key] = f"{', '.join(map(str, parts))} {unit}".strip()


def _settled_currency(tag: Tag, keys: set[str], place: str, inquiry: Inquiry) -> str:
    """A tag has one currency, so a new one would also relabel the prices that stay."""
    snapshot = inquiry.snapshot
    known = snapshot.tag(tag.key)
    current = (known.unit if known else "") or snapshot.settings.currency
    if answer := inquiry.answer("currency", place):
        return current if current and is_same_currency(answer, current) else answer
    if not tag.unit or (current and is_same_currency(tag.unit, current)):
        return current
    values = snapshot.items.column(tag.key).values
    staying = sum(
        v is not None and k not in keys for k, v in zip(snapshot.items, values, strict=True)
    )
    if not (current and staying) or inquiry.answers.get("missing") == "all":
        return tag.unit
    doubt = Doubt(
        "currency",
        place,
        f"its prices are in {tag.unit}, but {staying:,} that the bot has are in {current}",
        "Which currency are they all in? I don't convert amounts.",
        {current: current, tag.unit: tag.unit},
        assumed=current,
    )
    return inquiry.ask(doubt)


def _tag_definitions(
    tags: Mapping[str, Tag], keys: set[str], place: str, inquiry: Inquiry
) -> Iterator[Definition]:
    snapshot = inquiry.snapshot
    usual = snapshot.settings.currency
    for tag in tags.values():
        known = snapshot.tag(tag.key)
        if tag.type != "money":
            if known and tag.unit and known.unit != tag.unit:
                raise BadFile(
                    place, f"{tag.label} is in {tag.unit}, but the bot's is in {known.unit}"
                )
            yield known or tag
            continue
        currency = _settled_currency(tag, keys, place, inquiry)
        if currency and not usual:
            usual = currency
            yield Setting(key="currency", value=currency)
        unit = currency if currency != usual or (known and known.unit) else ""
        yield (known or tag).model_copy(update={"unit": unit})


def _fields(entry: Entry, old: Item | None) -> Json:
    fields: Json = {"key": entry.key, "name": entry.name, "values": entry.values}
    if entry.available is not None:
        fields["available"] = entry.available
    if old is None:
        return fields | {"categories": entry.categories, "aliases": entry.aliases}
    is_placed_already = set(map(name_key, entry.categories)) <= set(map(name_key, old.categories))
    return (
        dict(old)
        | fields
        | {
            "categories": old.categories if is_placed_already else entry.categories,
            "aliases": tuple(dict.fromkeys(old.aliases + entry.aliases)),
            "values": old.values | entry.values,
        }
    )


def _spell_categories_alike(entries: Sequence[Entry]) -> None:
    first: dict[str, str] = {}
    alike = {
        found: tuple(
            dict.fromkeys(
                first.setdefault(name.casefold().rstrip(".") or name, name) for name in found
            )
        )
        for found in dict.fromkeys(entry.categories for entry in entries)
    }
    for entry in entries:
        entry.categories = alike[entry.categories]


def as_contents(entries: Sequence[Entry], tags: Mapping[str, Tag], inquiry: Inquiry) -> Contents:
    items, contents = inquiry.snapshot.items, Contents()
    keys = {entry.key for entry in entries}
    if keys - set(items):
        unclaimed = (
            (key, name) for key, name in zip(items, items.names, strict=True) if key not in keys
        )
        by_name = {key_for(name): key for key, name in unclaimed}
        for entry in entries:
            entry.key = entry.key if entry.key in items else by_name.pop(entry.key, entry.key)
    _spell_categories_alike(
        [entry for entry in entries if entry.sheet.rows[0].cells[:4] != EXPORTED]
    )
    file = entries[0].sheet.file
    for definition in _tag_definitions(tags, {entry.key for entry in entries}, file, inquiry):
        contents.add(definition, file)
    for entry in inquiry.track(entries, "Checking"):
        old = items.get(entry.key)
        place = entry.place
        contents.add(validated(Item, _fields(entry, old), place), place)
        contents.lines[entry.key] = entry.line
    return contents
