"""What an upload would add, change and remove, with the values as they were read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from dialogue.definitions import Change, Definition, Item, Tag
from dialogue.schedules import Schedule
from dialogue.settings import Setting
from dialogue.skills.skill import ANSWER, Skill
from dialogue.snapshot import Snapshot
from dialogue.wording import value_text
from knowledge.files.contents import Contents
from knowledge.files.updating import Edits

MOST_LINES = 300


class Status(StrEnum):
    CHANGED = "changed"
    REMOVED = "removed"
    ADDED = "added"
    KEPT = "kept"
    """Not in the file, and left alone."""


@dataclass(frozen=True)
class Value:
    label: str
    new: str | None
    """As a guest would read it; None if it is unknown."""
    old: str | None = None
    was_edited: bool = False
    """The old value was set by hand since the last upload."""


@dataclass(frozen=True)
class Line:
    status: Status
    kind: str
    name: str
    number: int = 0
    """For a `Correction`; 0 where there can be none."""
    category: str = ""
    values: Sequence[Value] = ()
    was_edited: bool = False


@dataclass
class Preview:
    counts: Counter[tuple[Status, str]] = field(default_factory=Counter)
    """By status and kind."""
    lines: list[Line] = field(default_factory=list)
    """Up to `MOST_LINES` of each status, and all that overwrite an edit."""
    unchanged: int = 0
    notes: Sequence[str] = ()


def _schedule_text(schedule: Schedule) -> str:
    days = ", ".join(day[:3].title() for day in schedule.days)
    first, last = schedule.first, schedule.last
    dates = [f"from {first}" if first else "", f"until {last}" if last else ""]
    return " ".join(filter(None, [days, ", ".join(schedule.hours), *dates]))


def _shown(snapshot: Snapshot, found: Definition | None) -> dict[str, str]:
    """A definition's values by their keys, in words."""
    if isinstance(found, Item):
        values = {
            key: value_text(snapshot, v, snapshot.tag(key)) for key, v in found.values.items()
        }
        price = {"price": values["price"]} if "price" in values else {}
        if found.available:
            values["available"] = "; ".join(map(_schedule_text, found.available))
        return price | values | {"name": found.name, "category": ", ".join(found.categories)}
    if isinstance(found, Skill):
        answer = "".join(found.outputs.get(ANSWER, ())[:1])
        return {"answer": answer, "phrasings": str(len(found.inputs))}
    if isinstance(found, Setting):
        return {"value": str(found.value)}
    return {}


def _values(old: dict[str, str], new: dict[str, str], edited: set[str]) -> Iterator[Value]:
    for key in new | old:
        is_implied = not old and key in ("name", "category")
        if old.get(key) != new.get(key) and not is_implied:
            yield Value(key.replace("_", " "), new.get(key), old.get(key), key in edited)


def _name(found: Definition) -> str:
    return found.inputs[0] if isinstance(found, Skill) else getattr(found, "name", "") or found.key


def preview_of(
    before: Snapshot,
    after: Snapshot,
    contents: Contents,
    changes: Sequence[Change],
    edits: Edits,
    kept: Sequence[Change],
) -> Preview:
    """`before` no longer has an example that is being replaced, so that is not listed."""
    preview = Preview()
    shown: Counter[Status] = Counter()

    def add(status: Status, change: Change) -> None:
        preview.counts[status, change.kind] += 1
        edited = edits.get((change.kind, change.key))
        if change.kind == Tag.kind or (shown[status] >= MOST_LINES and edited is None):
            return
        shown[status] += 1
        old, new = before.of_kind(change.kind).get(change.key), change.definition
        values = _values(_shown(before, old), _shown(after, new), edited or set()) if new else ()
        number = contents.lines.get(change.key, 0) if isinstance(new, Item) else 0
        category = " › ".join(new.categories) if isinstance(new, Item) else ""
        name = _name(named) if (named := new or old) else change.key
        line = Line(status, change.kind, name, number, category, list(values), edited is not None)
        preview.lines.append(line)

    for change in changes:
        if change.key in before.of_kind(change.kind):
            add(Status.CHANGED if change.definition else Status.REMOVED, change)
        elif change.definition:
            add(Status.ADDED, change)
    for change in kept:
        add(Status.KEPT, change)
    given = sum(kind in (Item.kind, Skill.kind) for kind, _ in contents.places)
    put = (
        preview.counts[s, k]
        for s in (Status.ADDED, Status.CHANGED)
        for k in (Item.kind, Skill.kind)
    )
    preview.unchanged = given - sum(put)
    preview.lines.sort(
        key=lambda line: (
            list(Status).index(line.status),
            not line.was_edited,
            line.kind not in (Item.kind, Skill.kind),
            line.number,
        )
    )
    return preview
