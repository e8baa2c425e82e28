"""The working memory of one run, and the two kinds of thing that it holds."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from dialogue.catalogue import NO_ROWS, Rows, each
from dialogue.definitions import Json, Tag
from dialogue.slots import SLOT
from dialogue.snapshot import Snapshot
from dialogue.wording import names_text, value_text

RESULT = "result"
MOST_REMEMBERED = 200


class CannotRun(Exception):
    """A step does not fit the data. The message is for whoever taught it."""


@dataclass(frozen=True, eq=False)
class Items:
    rows: Rows


@dataclass(frozen=True)
class Value:
    value: Any
    """None when it is unknown."""
    tag: Tag | None = None
    """Gives it a unit, and can make it private."""
    of: Rows = field(default_factory=lambda: NO_ROWS, compare=False)
    """The items that it was read from."""


Held = Items | Value


def is_empty(held: Held) -> bool:
    return not len(held.rows) if isinstance(held, Items) else held.value is None


def is_private(held: Held) -> bool:
    return isinstance(held, Value) and held.tag is not None and held.tag.private


@dataclass
class WorkingMemory:
    snapshot: Snapshot
    now: datetime
    """In the bot's time zone."""
    context: Json = field(default_factory=dict)
    """The conversation's context variables, in stored form."""
    variables: dict[str, Held] = field(default_factory=dict)
    remembered: Json = field(default_factory=dict)
    """Context variables that this run sets."""
    unknowns: dict[str, Rows] = field(default_factory=dict)
    """By tag: the items that were left out because their value is unknown."""
    output: str = ""
    allergies: tuple[str, ...] = ()
    """No search finds an item that is not known to be safe for these."""
    avoided: list[str] = field(default_factory=list)
    """The foods that steps of this run have screened for."""
    at: datetime | None = None
    until: datetime | None = None

    @property
    def asked_time(self) -> tuple[datetime, datetime | None]:
        return self.at or self.now, self.until

    def get(self, name: str) -> Held:
        if name in self.variables:
            return self.variables[name]
        if name in self.context:
            return self.restore(self.context[name])
        raise CannotRun(f"nothing called <{name}> has been found yet")

    def operand(self, given: Any) -> Held:
        """`<name>` is a variable; anything else stands for itself."""
        named = SLOT.fullmatch(given) if isinstance(given, str) else None
        return self.get(named[1]) if named else Value(given)

    def members(self, held: Held) -> tuple[Any, ...]:
        """Items as their keys, and a list as its values."""
        if isinstance(held, Items):
            return tuple(self.snapshot.items.row_keys[row] for row in held.rows)
        return each(held.value)

    def tag(self, key: str) -> Tag:
        if tag := self.snapshot.tag(key):
            return tag
        raise CannotRun(f"there is no tag {key!r}")

    def say(self, key: str, /, **values: object) -> str:
        return self.snapshot.pack.say(f"cognition.{key}", **values)

    def text_of(self, held: Held, most: int = 10) -> str:
        if isinstance(held, Items):
            return names_text(self.snapshot, held.rows, most)
        if held.value is None:
            return self.say("unknown")
        return value_text(self.snapshot, held.value, held.tag)

    def store(self, held: Held) -> Json:
        if isinstance(held, Items):
            return {"items": list(self.members(Items(held.rows[:MOST_REMEMBERED])))}
        value = list(held.value[:MOST_REMEMBERED]) if isinstance(held.value, tuple) else held.value
        return {"value": value, "tag": held.tag.key if held.tag else ""}

    def restore(self, stored: Json) -> Held:
        if "items" in stored:
            return Items(self.snapshot.items.rows(stored["items"]))
        value = stored.get("value")
        tag = self.snapshot.tag(stored.get("tag", ""))
        return Value(tuple(value) if isinstance(value, list) else value, tag)
