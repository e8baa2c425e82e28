"""One immutable version of a bot's knowledge: all that a turn reads."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, wraps
from typing import Any, TypeVar, cast
from zoneinfo import ZoneInfo

from dialogue.catalogue import Catalogue
from dialogue.definitions import BUILT_IN_TAGS, Change, Definition, Item, Phrase, Tag
from dialogue.settings import BotSettings, Setting, Settings
from language.encoder import Encoder
from language.pack import Pack

D = TypeVar("D", bound=Definition)
S = TypeVar("S", bound=Settings)
T = TypeVar("T")
NAMES = "names"
"""For `derived`: what items are called and their categories, which seldom change."""
ANY = "any"
"""For `derived`: every change."""


class Snapshot:
    def __init__(self, encoder: Encoder, version: int = 0) -> None:
        self.encoder = encoder
        self.version = version
        self.items = Catalogue()
        self._definitions: dict[str, Mapping[str, Definition]] = {}
        self._derived: dict[object, tuple[frozenset[str], Any]] = {}

    def of_kind(self, kind: str) -> Mapping[str, Definition]:
        return self.items if kind == Item.kind else self._definitions.get(kind, {})

    def all(self, of: type[D]) -> Mapping[str, D]:
        """Every definition of one kind, by key, in the order that they were added."""
        return cast(Mapping[str, D], self.of_kind(of.kind))

    def definitions(self) -> Iterable[Definition]:
        """Everything but the data items."""
        return (found for kind in self._definitions.values() for found in kind.values())

    def tag(self, key: str) -> Tag | None:
        return BUILT_IN_TAGS.get(key) or self.all(Tag).get(key)

    def settings_of(self, group: type[S]) -> S:
        def read() -> S:
            stored = self.all(Setting)
            return group.model_validate(
                {name: stored[name].value for name in group.model_fields if name in stored}
            )

        return self.remember(group, [Setting.kind], read)

    @property
    def settings(self) -> BotSettings:
        return self.settings_of(BotSettings)

    @cached_property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.settings.time_zone)

    @cached_property
    def pack(self) -> Pack:
        overrides = {key: phrase.texts for key, phrase in self.all(Phrase).items()}
        return Pack(self.settings.language, overrides)

    def remember(self, key: object, kinds: Iterable[str], build: Callable[[], T]) -> T:
        """Builds once, for this snapshot and its successors, until one of the kinds changes."""
        if key not in self._derived:
            self._derived[key] = (frozenset(kinds), build())
        return self._derived[key][1]

    def apply(self, changes: Iterable[Change], version: int | None = None) -> "Snapshot":
        """The snapshot that these changes would make. Nothing is checked or stored."""
        by_kind: dict[str, dict[str, Any]] = defaultdict(dict)
        for change in changes:
            by_kind[change.kind][change.key] = change.definition

        successor = Snapshot(self.encoder, self.version if version is None else version)
        successor.items = self.items
        successor._definitions = dict(self._definitions)
        for kind, changed in by_kind.items():
            if kind == Item.kind:
                successor.items = self.items.changed(changed)
            else:
                merged = {**self.of_kind(kind), **changed}
                successor._definitions[kind] = {k: v for k, v in merged.items() if v is not None}

        touched = {*by_kind, ANY}
        if not _same_names(self.items, successor.items):
            touched.add(NAMES)
        successor._derived = {
            key: entry for key, entry in self._derived.copy().items() if not entry[0] & touched
        }
        return successor


def effective(snapshot: Snapshot, changes: Iterable[Change]) -> list[Change]:
    """The last change to each key, unless it would leave things as they are."""
    last = {(change.kind, change.key): change for change in changes}
    return [c for c in last.values() if snapshot.of_kind(c.kind).get(c.key) != c.definition]


def _same_names(old: Catalogue, new: Catalogue) -> bool:
    same_columns = all(old.columns[tag] is new.columns[tag] for tag in BUILT_IN_TAGS)
    return same_columns and old.other_fields == new.other_fields


def derived(*kinds: str) -> Callable[[Callable[[Snapshot], T]], Callable[[Snapshot], T]]:
    """Marks a function of a snapshot as worth remembering until one of these kinds changes."""

    def decorate(build: Callable[[Snapshot], T]) -> Callable[[Snapshot], T]:
        @wraps(build)
        def remembered(snapshot: Snapshot) -> T:
            return snapshot.remember(build, kinds, lambda: build(snapshot))

        return remembered

    return decorate
