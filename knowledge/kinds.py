"""The kinds of knowledge, found from the models, and changes in their stored form."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TypeVar

from django.apps import apps

from dialogue.definitions import Change, Json
from knowledge.models import Versioned

T = TypeVar("T")
BATCH = 500
_FIRST_IN_A_BUNDLE = ("settings", "tags", "categories", "items", "skills")


@cache
def kinds() -> Mapping[str, type[Versioned]]:
    """The model of each kind, in the order of a bundle."""
    models = [m for m in apps.get_app_config("knowledge").get_models() if issubclass(m, Versioned)]
    places = {section: place for place, section in enumerate(_FIRST_IN_A_BUNDLE)}
    models.sort(key=lambda model: (places.get(model.section, len(places)), model.section))
    return {model.definition.kind: model for model in models}


def batches(values: Sequence[T]) -> Iterator[Sequence[T]]:
    return (values[start : start + BATCH] for start in range(0, len(values), BATCH))


def changes_as_json(changes: Iterable[Change]) -> list[Json]:
    return [
        {"kind": c.kind, "key": c.key, "definition": c.definition and c.definition.as_json()}
        for c in changes
    ]


def changes_from_json(stored: Iterable[Json]) -> list[Change]:
    return [
        Change.put(kinds()[entry["kind"]].definition.model_validate(entry["definition"]))
        if entry["definition"]
        else Change(entry["kind"], entry["key"], None)
        for entry in stored
    ]
