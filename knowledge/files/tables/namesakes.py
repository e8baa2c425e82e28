"""Rows that share a name: one item told twice, or two items that need telling apart."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from dialogue.definitions import MOST_KEY_LENGTH, Tag
from knowledge.files.errors import BadFile
from knowledge.files.inquiry import Inquiry, quoted, some
from knowledge.files.tables.items import Entry
from language.text import slug

_MOST_LABEL_LENGTH = 40
_MOST_COMPARED = 20


def key_for(name: str) -> str:
    return slug(name, MOST_KEY_LENGTH) or name[:MOST_KEY_LENGTH]


def _agree(one: Entry, other: Entry) -> bool:
    """Two rows of one sheet must be equal. A second sheet may also fill in what the first lacks."""
    if one.name.casefold() != other.name.casefold():
        return False
    if one.sheet is other.sheet:
        return one.values == other.values
    pairs = ((value, other.values.get(tag)) for tag, value in one.values.items())
    return all(a == b or a is None or b is None for a, b in pairs)


def _labels(entries: Sequence[Entry], tags: Mapping[str, Tag]) -> list[str]:
    """The first short thing that differs between all of them, or else their order."""

    def label(entry: Entry, tag: Tag) -> str:
        value = entry.values.get(tag.key)
        return "" if value is None else f"{value} {tag.unit}".strip()

    telling = [t for t in tags.values() if t.type in ("text", "number") and not t.private]
    measures = [tag for tag in telling if tag.key == "size" or tag.unit not in ("", "kcal")]
    candidates = [
        *([label(entry, tag) for entry in entries] for tag in measures),
        ["".join(entry.categories[-1:]) for entry in entries],
        *([label(entry, tag) for entry in entries] for tag in telling),
    ]
    for labels in candidates:
        are_distinct = len(set(map(key_for, labels))) == len(labels)
        if are_distinct and max(map(len, labels)) <= _MOST_LABEL_LENGTH:
            return labels
    return ["", *map(str, range(2, len(entries) + 1))]


def _joined(group: Sequence[Entry]) -> list[Entry]:
    kept: list[Entry] = []
    for entry in group:
        twin = next((other for other in kept[-_MOST_COMPARED:] if _agree(other, entry)), None)
        if twin is None:
            kept.append(entry)
            continue
        twin.categories = tuple(dict.fromkeys(twin.categories + entry.categories))
        twin.values |= {t: v for t, v in entry.values.items() if twin.values.get(t) is None}
    return kept


def distinguished(entries: list[Entry], tags: Mapping[str, Tag], inquiry: Inquiry) -> list[Entry]:
    """The entries, each with a key of its own."""
    groups: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        groups[entry.key or key_for(entry.name)].append(entry)
    dropped: set[int] = set()
    renamed, repeated = [], []
    for key, group in list(groups.items()):
        kept = _joined(group) if len(group) > 1 else group
        if len(kept) < len(group):
            dropped |= set(map(id, group)) - set(map(id, kept))
            repeated.append(group[0].name)
        if len(kept) == 1:
            kept[0].key = key
            continue
        if kept[1].key:
            raise BadFile(kept[1].place, f"the key {quoted(key)} is already used ({kept[0].place})")
        are_spelled_apart = len({entry.name.casefold() for entry in kept}) == len(kept)
        for entry, label in zip(kept, _labels(kept, tags), strict=True):
            if label and not are_spelled_apart:
                entry.aliases += (entry.name,)
                entry.name = f"{entry.name} ({label})"
                renamed.append(entry.name)
            entry.key = f"{key[:70]}_{key_for(label)}" if label else key
            while label and entry.key in groups:
                entry.key += "_"
            groups.setdefault(entry.key, [])
    if repeated:
        inquiry.note(f"Listed more than once, and kept as one: {some(repeated)}.")
    if renamed:
        inquiry.note(f"Some rows share a name, so I told them apart: {some(renamed)}.")
    return [entry for entry in entries if id(entry) not in dropped]
