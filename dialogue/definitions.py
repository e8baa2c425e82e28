"""What a bot can be taught, as validated values. Each engine adds its own kinds beside these."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from dialogue.schedules import Schedules, TimedPrice
from language.pack import PLACEHOLDER, built_in_phrase
from language.patterns import compile_pattern
from language.text import clean, slug

if TYPE_CHECKING:
    from dialogue.snapshot import Snapshot

Json = dict[str, Any]
MOST_KEY_LENGTH = 120
MOST_TEXT_LENGTH = 20_000


def as_list(value: Any) -> Any:
    """Lets one text stand for a list of one."""
    return [value] if isinstance(value, str) else value


def _as_text(value: Any) -> Any:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value)
    return clean(value).strip() if isinstance(value, str) else value


Key = Annotated[
    str, StringConstraints(min_length=1, max_length=MOST_KEY_LENGTH), BeforeValidator(_as_text)
]
Words = Annotated[
    str, StringConstraints(min_length=1, max_length=MOST_TEXT_LENGTH), BeforeValidator(_as_text)
]
OptionalWords = Annotated[
    str, StringConstraints(max_length=MOST_TEXT_LENGTH), BeforeValidator(_as_text)
]
WordsList = Annotated[tuple[Words, ...], BeforeValidator(as_list)]
Scalar = (
    bool
    | int
    | Annotated[float, Field(allow_inf_nan=False)]
    | Annotated[str, Field(max_length=MOST_TEXT_LENGTH), AfterValidator(clean)]
)
TagValue = Scalar | tuple[Scalar, ...]


class Part(BaseModel):
    """A frozen value that refuses fields it does not know."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True)


class Definition(Part):
    """One piece of knowledge, addressed by its kind and key."""

    kind: ClassVar[str]
    key: Key

    def faults(self, snapshot: "Snapshot") -> Iterator[str]:
        """What is wrong with this beside the rest of the knowledge. A new fault stops a publish."""
        return iter(())

    def needs_approval(self, snapshot: "Snapshot") -> bool:
        """Whether only an admin can add, change or remove this."""
        return False

    def as_json(self) -> Json:
        """The fields that differ from their defaults."""
        return self.model_dump(mode="json", exclude_defaults=True, by_alias=True)


@dataclass(frozen=True)
class Change:
    kind: str
    key: str
    definition: Definition | None

    @staticmethod
    def put(definition: Definition) -> "Change":
        return Change(definition.kind, definition.key, definition)

    @staticmethod
    def remove(of: type[Definition], key: str) -> "Change":
        return Change(of.kind, key, None)


TagType = Literal["text", "number", "money", "boolean", "list", "allergens", "pointer"]


class Tag(Definition):
    """A property that data items can have."""

    kind = "tag"
    type: TagType = "text"
    unit: OptionalWords = ""
    aliases: WordsList = ()
    value_aliases: dict[Words, WordsList] = {}
    private: bool = False

    @property
    def label(self) -> str:
        return self.key.replace("_", " ")

    @property
    def is_numeric(self) -> bool:
        return self.type in ("number", "money")

    def accepts(self, value: TagValue) -> bool:
        if self.is_numeric:
            return isinstance(value, int | float) and not isinstance(value, bool)
        if self.type == "boolean":
            return isinstance(value, bool)
        if self.type in ("list", "allergens"):
            return isinstance(value, tuple)
        return self.type == "pointer" or not isinstance(value, tuple)

    def faults(self, snapshot: "Snapshot") -> Iterator[str]:
        if self.key in BUILT_IN_TAGS:
            yield f"every item has a {self.key} already, so no tag can be called that"


BUILT_IN_TAGS = {"name": Tag(key="name"), "category": Tag(key="category", type="list")}


class Category(Definition):
    """Other names for a category. Items can use a category that is not defined."""

    kind = "category"
    plural: OptionalWords = ""
    aliases: WordsList = ()


class Item(Definition):
    """A data item. A tag that is missing from `values` is unknown; an empty list means none."""

    kind = "item"
    name: Annotated[Words, Field(max_length=300)]
    categories: WordsList = ()
    aliases: WordsList = ()
    values: dict[Key, TagValue] = {}
    available: Schedules = ()
    """When it can be had; always, if empty."""
    unavailable_until: datetime | None = None
    """Sold out until then."""
    timed_prices: tuple[TimedPrice, ...] = ()
    """The first that holds replaces its usual price."""

    @model_validator(mode="before")
    @classmethod
    def _fill_in(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        data = dict(data)
        if not data.get("key") and data.get("name") is not None:
            name = str(data["name"])
            data["key"] = slug(name, MOST_KEY_LENGTH) or name
        if isinstance(data.get("values"), dict):
            known = {tag: value for tag, value in data["values"].items() if value not in (None, "")}
            data["values"] = known
        return data


class Phrase(Definition):
    """A bot's own wording of something that the language pack says or listens for."""

    kind = "phrase"
    texts: Annotated[WordsList, Field(min_length=1)]

    @model_validator(mode="after")
    def _fits_the_original(self) -> "Phrase":
        original = built_in_phrase(self.key)
        if original is None:
            raise ValueError(f"there is no built-in phrase called {self.key!r}")
        section, texts = original
        known = set(PLACEHOLDER.findall(" ".join(texts)))
        for text in self.texts:
            if section == "hear":
                compile_pattern(text)
            elif unknown := set(PLACEHOLDER.findall(text)) - known:
                raise ValueError(f"this phrase has no value called {{{min(unknown)}}}")
        return self


class ExpectedTurn(Part):
    """A message, and what must hold of its reply. Fields left empty are not checked."""

    say: OptionalWords = ""
    tap: OptionalWords = ""
    outcome: OptionalWords = ""
    source: OptionalWords = ""
    contains: WordsList = ()


class SavedConversation(Definition):
    """A conversation that `verify` replays."""

    kind = "conversation"
    at: datetime | None = None
    turns: Annotated[tuple[ExpectedTurn, ...], Field(min_length=1)]
