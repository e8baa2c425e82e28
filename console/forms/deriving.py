"""Builds the form of any definition from its type annotations."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, is_dataclass
from datetime import date, datetime, time, tzinfo
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

import yaml
from django.utils.text import capfirst
from pydantic import BaseModel, ValidationError

from console.forms.composites import Entry, Group, Pairs, Rows, Variants
from console.forms.inputs import Choice, Choices, Commas, Input, Lines, Loose, Moment, Switch, Text
from dialogue.cognition.action import Action
from dialogue.cognition.steps import all_actions
from dialogue.definitions import ExpectedTurn, Json
from dialogue.messages import Outcome

_TYPES = {int: "number", float: "number", date: "date", time: "time"}
_SUGGESTED = ("tag", "category", "time_zone")
_TOO_FEW = ("missing", "too_short", "string_too_short")

_NARROWER: dict[tuple[type, str], Any] = {(ExpectedTurn, "outcome"): Outcome | None}


@cache
def wording() -> Json:
    return yaml.safe_load(Path(__file__).with_name("wording.yaml").read_text(encoding="utf-8"))


def words_for(name: str) -> str:
    return capfirst(name.replace("_", " "))


def _bare(annotation: Any) -> Any:
    return _bare(get_args(annotation)[0]) if get_origin(annotation) is Annotated else annotation


def _labels(annotation: Any) -> dict[str, str]:
    """The values of a literal or an enum; empty for any other type."""
    annotation = _bare(annotation)
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return {each.value: words_for(each.value) for each in annotation}
    is_literal = get_origin(annotation) is Literal
    return {each: words_for(each) for each in get_args(annotation)} if is_literal else {}


def _is_record(annotation: Any) -> bool:
    is_class = isinstance(annotation, type) and get_origin(annotation) is None
    return is_class and (issubclass(annotation, BaseModel) or is_dataclass(annotation))


def defaults_of(record: type[BaseModel]) -> Json:
    optional = {n: f for n, f in record.model_fields.items() if not f.is_required()}
    blank = record.model_construct()
    return blank.model_dump(mode="json", by_alias=True, include=set(optional))


@dataclass
class Deriver:
    zone: tzinfo

    def group(self, record: Any) -> Group:
        if issubclass(record, BaseModel):
            types = {f.alias or name: f.annotation for name, f in record.model_fields.items()}
            defaults = {f.alias or name: f.default for name, f in record.model_fields.items()}
        else:
            types, defaults = get_type_hints(record), {f.name: f.default for f in fields(record)}
        entries = {name: self.entry(record, name, types[name], defaults[name]) for name in types}
        return Group(entries)

    def entry(self, record: type, name: str, annotation: Any, default: Any) -> Entry:
        places = [f"{base.__name__}.{name}" for base in record.__mro__] + [name]
        known = wording()["fields"]
        words: Json = next((known[place] for place in places if place in known), {})
        found = self.input(_NARROWER.get((record, name), annotation), name, words)
        if isinstance(found, Text) and type(default) in (int, str) and default:
            found.placeholder = found.placeholder or str(default)
        label = words.get("label") or words_for(name)
        return Entry(found, label, words.get("hint", ""), words.get("rare", False), "wide" in words)

    def input(self, annotation: Any, name: str, words: Json) -> Input:
        annotation = _bare(annotation)
        origin, arguments = get_origin(annotation), get_args(annotation)
        if origin in (Union, UnionType):
            return self._either([_bare(each) for each in arguments], name, words)
        if origin in (tuple, list):
            return self._many(arguments[0], name, words)
        if origin is dict:
            return self._mapping(arguments[0], arguments[1], words)
        if labels := _labels(annotation):
            return Choice(labels)
        if _is_record(annotation):
            return self.group(annotation)
        if annotation is bool:
            return Switch()
        if annotation is datetime:
            return Moment(self.zone)
        if annotation is Any:
            return Loose()
        return Text(
            _TYPES.get(annotation, "text"),
            words.get("rows", 0),
            words.get("example", ""),
            name if name in _SUGGESTED else "",
            "code" if words.get("code") else "",
        )

    def _either(self, options: Sequence[Any], name: str, words: Json) -> Input:
        given = [each for each in options if each is not NoneType]
        if len(given) == 1:
            found = self.input(given[0], name, words)
            if isinstance(found, Choice):
                return Choice({"": "—", **found.labels})
            return Group(found.entries, optional=True) if isinstance(found, Group) else found
        if all(map(_labels, given)):
            return Choice({value: text for each in given for value, text in _labels(each).items()})
        if not all(map(_is_record, given)):
            return Loose(placeholder=words.get("example", ""))
        if issubclass(given[0], Action):
            given = list(all_actions().values())
        field = next(n for n, f in given[0].model_fields.items() if _labels(f.annotation))
        records = {each.model_fields[field].default: each for each in given}
        labels = {value: wording()["variants"].get(value) or words_for(value) for value in records}
        label = wording()["fields"].get(field, {}).get("label") or words_for(field)
        return Variants(field, label, labels, lambda value: self.group(records[value]))

    def _many(self, member: Any, name: str, words: Json) -> Input:
        if labels := _labels(member):
            return Choices(labels)
        row = self.input(member, name, {"rows": words.get("rows", 0)})
        if row.is_composite or words.get("rows"):
            return Rows(row, words.get("noun", "row"), words.get("least", 0))
        if words.get("commas"):
            return Commas(placeholder=words.get("example", ""))
        return Lines(rows=words.get("lines", 2), placeholder=words.get("example", ""))

    def _mapping(self, key: Any, value: Any, words: Json) -> Input:
        names, values = words.get("names", {}), words.get("values", {})
        of_value = self.input(value, "", values)
        if labels := _labels(key):
            return Group({each: Entry(of_value, label) for each, label in labels.items()})
        row = {
            "name": Entry(self.input(key, "", names), names.get("label", "Name")),
            "value": Entry(of_value, values.get("label", "Value")),
        }
        return Pairs(Group(row), words.get("noun", "row"))


def errors_of(error: ValidationError, form: Group) -> dict[str, list[str]]:
    """By the form's own entries; under "" for the form as a whole."""
    errors: dict[str, list[str]] = {}
    seen = set()
    for problem in error.errors():
        first, *path = problem["loc"] or ("",)
        name = str(first) if first in form.entries else ""
        # A union reports once for each of its types, under names such as `int`.
        path = [
            p
            for p in path
            if isinstance(p, int) or (p.isidentifier() and p not in ("int", "float", "str", "bool"))
        ]
        is_echo = problem["type"] in _TOO_FEW and name in errors and not path
        if is_echo or (name, *path) in seen:
            continue
        seen.add((name, *path))
        message = problem["msg"].removeprefix("Value error, ").replace("`", "")
        message = "this cannot be left empty" if problem["type"] in _TOO_FEW else message
        place = ", ".join(f"row {p + 1}" if isinstance(p, int) else p for p in path)
        errors.setdefault(name, []).append(capfirst(f"{place}: {message}" if place else message))
    return errors
