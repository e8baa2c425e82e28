"""The editor of one definition of any kind. Special kinds subclass it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import count
from typing import Any

from django.core.exceptions import FieldDoesNotExist
from django.http import Http404, HttpRequest
from django.utils.text import Truncator

from console.editing.differences import noun_of, title_of
from console.editing.editor import Editor
from console.forms.composites import Entry, Group, edited
from console.forms.deriving import Deriver, defaults_of
from console.forms.inputs import BadInput, Flat, Text
from console.forms.tag_values import values_group
from console.links import knowledge_url
from dialogue.definitions import BUILT_IN_TAGS, MOST_KEY_LENGTH, Change, Definition, Json, Tag
from dialogue.snapshot import Snapshot
from knowledge.history import stored_at
from knowledge.kinds import kinds
from knowledge.models import Bot
from language.text import slug

MOST_SUGGESTIONS = 200
LONGEST_NARROW_VALUE = 20
_NAMING = ("name", "title", "inputs", "text")


def described(verb: str, found: Definition) -> str:
    return f"{verb} the {noun_of(found.kind)} “{Truncator(title_of(found)).chars(60)}”"


def suggestions(snapshot: Snapshot) -> dict[str, Iterable[Any]]:
    categories = list(snapshot.items.column("category").rows_by_value)[:MOST_SUGGESTIONS]
    return {"tag": [*snapshot.all(Tag), *BUILT_IN_TAGS], "category": categories}


class DefinitionEditor(Editor):
    def __init__(self, request: HttpRequest, bot: Bot, kind: str, key: str | None) -> None:
        """With no key, it adds one."""
        super().__init__(request, bot)
        self.kind, self.key, self.model = kind, key, kinds()[kind]
        self.original = None if key is None else self.find(key)
        if key is not None and self.original is None:
            raise Http404
        self.title = title_of(self.original) if self.original else f"New {noun_of(kind)}"
        self.form = Group(self.entries())

    def find(self, key: str) -> Definition | None:
        current = self.snapshot.of_kind(self.kind).get(key)
        if self.base == self.bot.head or self.space.draft:
            return current
        return stored_at(self.bot, self.base, self.kind, [key]).get(key, current)

    def entries(self) -> dict[str, Entry]:
        entries = Deriver(self.snapshot.zone).group(self.model.definition).entries
        del entries["key"]
        for name, entry in entries.items():
            entry.hint = entry.hint or self._help_text(name)
        if self.original:
            return entries
        if any(name in entries for name in _NAMING):
            hint = "What other knowledge calls it. Made up if left blank. It never changes."
            return entries | {"key": Entry(Text(), "Key", hint, is_rare=True)}
        return {"key": Entry(Text(), "Key", "Its name. It never changes.")} | entries

    def _help_text(self, name: str) -> str:
        try:
            return str(getattr(self.model._meta.get_field(name), "help_text", ""))
        except FieldDoesNotExist:
            return ""

    @cached_property
    def values(self) -> Json:
        """What the form starts from."""
        if self.original:
            return self.to_form(self.original.model_dump(mode="json", by_alias=True))
        return self.to_form(defaults_of(self.model.definition))

    def to_form(self, values: Json) -> Json:
        return values

    def from_form(self, values: Json) -> Json:
        return values

    def initial(self) -> Flat:
        data = self.form.flat("", self.values)
        given = {} if self.original else self.request.GET.dict()
        return data | {name: str(text) for name, text in given.items() if name in data}

    def changes(self, data: Flat) -> list[Change]:
        values = self.from_form(dict(edited(self.form, self.values, data)))
        values["key"] = self.key or self._new_key(values)
        return [Change.put(self.model.definition.model_validate(values))]

    def _new_key(self, values: Json) -> str:
        taken = self.snapshot.of_kind(self.kind)
        if key := values.get("key"):
            if key in taken:
                raise BadInput("key", f"There is a {noun_of(self.kind)} with this key already.")
            return key
        if not any(name in self.form.entries for name in _NAMING):
            raise BadInput("key", "This cannot be left empty.")
        named = next((values[name] for name in _NAMING if values.get(name)), "")
        stem = slug(named if isinstance(named, str) else named[0], 40) or slug(self.kind)
        keys = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        return next(key for key in keys if key not in taken)

    def summary(self, changes: list[Change]) -> str:
        assert changes[0].definition
        return described("Change" if self.original else "Add", changes[0].definition)

    def back_url(self) -> str:
        return knowledge_url("list", self.bot, self.kind)

    def context(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "key": self.key,
            "noun": noun_of(self.kind),
            "is_sensitive": self.original and self.original.needs_approval(self.snapshot),
            "is_stored": self.key in self.snapshot.of_kind(self.kind),
            "suggestions": suggestions(self.snapshot),
        }


class TagEditor(DefinitionEditor):
    def from_form(self, values: Json) -> Json:
        """Engines and files know a tag as `price`, however it was typed."""
        return values | {"key": slug(values.get("key", ""), MOST_KEY_LENGTH) or values.get("key")}


class ItemEditor(DefinitionEditor):
    def entries(self) -> dict[str, Entry]:
        entries = super().entries()
        entries["values"].input = values = values_group(self.snapshot)
        drawn = values.flat("", getattr(self.original, "values", {}))
        for tag, entry in values.entries.items():
            entry.is_wide = len(drawn[tag]) > LONGEST_NARROW_VALUE
        if not values.entries:
            entries["values"].hint = "Add a tag, such as a price, and it appears here."
        return entries
