"""What changes do to each definition, in words and without JSON."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any

from console.forms.deriving import wording, words_for
from dialogue.definitions import Change, Definition, Item
from dialogue.snapshot import Snapshot
from knowledge.history import stored_at
from knowledge.kinds import kinds
from knowledge.models import Bot

MOST_SHOWN = 100
MOST_WORDS_COMPARED = 3000
Pieces = list[tuple[str, str]]
"""Runs of text, each marked "same", "old" or "new"."""


def noun_of(kind: str) -> str:
    return str(kinds()[kind]._meta.verbose_name)


def title_of(found: Definition) -> str:
    named = getattr(found, "name", "") or getattr(found, "title", "")
    return named or next(iter(getattr(found, "inputs", ())), found.key)


def in_words(value: Any, separator: str = "\n") -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return separator.join(f"{name}: {in_words(v, ', ')}" for name, v in value.items())
    if isinstance(value, list):
        return separator.join(in_words(each, ", ") for each in value) or "none"
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else str(value)


def _fields(found: Definition | None) -> dict[str, str]:
    if found is None:
        return {}
    given = found.as_json()
    values = given.pop("values", {}) if isinstance(found, Item) else {}
    places = wording()["fields"]

    def label(name: str) -> str:
        words = places.get(f"{type(found).__name__}.{name}") or places.get(name, {})
        return "Wordings" if name == "outputs" else words.get("label") or words_for(name)

    shown = {label(name): in_words(value) for name, value in given.items() if name != "key"}
    return shown | {words_for(tag): in_words(value, ", ") for tag, value in values.items()}


def _pieces(old: str, new: str) -> Iterator[tuple[str, str]]:
    if not (old and new):
        yield ("old", old) if old else ("new", new)
        return
    before, after = (re.findall(r"\s+|\S+", text) for text in (old, new))
    if len(before) + len(after) > MOST_WORDS_COMPARED:
        before, after = old.splitlines(keepends=True), new.splitlines(keepends=True)
    for verb, start, end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if start < end:
            yield "same" if verb == "equal" else "old", "".join(before[start:end])
        if verb != "equal" and new_start < new_end:
            yield "new", "".join(after[new_start:new_end])


@dataclass(frozen=True)
class Difference:
    kind: str
    key: str
    title: str
    verb: str
    fields: dict[str, Pieces]

    @property
    def noun(self) -> str:
        return noun_of(self.kind)


def difference(old: Definition | None, new: Definition | None) -> Difference | None:
    either = new or old
    if either is None or old == new:
        return None
    before, after = _fields(old), _fields(new)
    fields = {
        name: list(_pieces(before.get(name, ""), after.get(name, "")))
        for name in after | before
        if before.get(name) != after.get(name)
    }
    verb = "Changed" if old and new else "Added" if new else "Removed"
    return Difference(either.kind, either.key, title_of(either), verb, fields)


def proposed(snapshot: Snapshot, changes: Sequence[Change]) -> list[Difference]:
    pairs = ((snapshot.of_kind(c.kind).get(c.key), c.definition) for c in changes[:MOST_SHOWN])
    return [found for old, new in pairs if (found := difference(old, new))]


def between(bot: Bot, start: int, end: int, kind: str, keys: Sequence[str]) -> list[Difference]:
    old, new = (stored_at(bot, version, kind, keys) for version in (start, end))
    return [found for key in keys if (found := difference(old.get(key), new.get(key)))]
