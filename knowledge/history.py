"""What changed between two versions."""

import json
from collections.abc import Iterator, Sequence

from django.db.models import JSONField, Q, QuerySet, TextField
from django.db.models.functions import Cast

from dialogue.definitions import Change, Definition, Item
from knowledge.kinds import kinds
from knowledge.models import Bot, DataItem, Versioned

_PLAIN_FIELDS = {"key", "name", "categories", "aliases", "values"}


def _puts(model: type[Versioned], rows: QuerySet) -> Iterator[Change]:
    if model is DataItem:
        return map(Change.put, _items(rows))
    stored = rows.values(*model.definition_fields())
    return (Change.put(model.definition.model_validate(fields)) for fields in stored)


def _items(rows: QuerySet) -> Iterator[Item]:
    """Items can be very many, and were checked when stored, so plain ones are only rebuilt."""
    names = DataItem.definition_fields()
    template = Item(key="key", name="name")
    decoded = {name: isinstance(DataItem._meta.get_field(name), JSONField) for name in names}
    columns = [Cast(name, TextField()) if decoded[name] else name for name in names]
    for row in rows.values_list(*columns):
        fields = {
            name: json.loads(value) if decoded[name] else value
            for name, value in zip(names, row, strict=True)
            if value is not None and not (decoded[name] and value == "[]")
        }
        if not fields.keys() <= _PLAIN_FIELDS:
            yield Item.model_validate(fields)
            continue
        for part in (fields["values"], fields):
            part.update({name: tuple(v) for name, v in part.items() if isinstance(v, list)})
        yield template.model_copy(update=fields)


def changes_between(bot: Bot, start: int, end: int) -> list[Change]:
    """The changes that turn version `start` into version `end`, which may be the earlier one."""
    changes: list[Change] = []
    low, high = sorted((start, end))
    for kind, model in kinds().items():
        came = model.in_version(bot, high).filter(valid_from__gt=low)
        went = model.rows(bot).filter(
            valid_from__lte=low, valid_until__gt=low, valid_until__lte=high
        )
        new, old = (came, went) if start <= end else (went, came)
        puts = list(_puts(model, new))
        kept = {change.key for change in puts}
        gone = old.values_list("key", flat=True) if start else ()
        changes += [Change(kind, key, None) for key in gone if key not in kept] + puts
    return changes


def stored_at(bot: Bot, version: int, kind: str, keys: Sequence[str]) -> dict[str, Definition]:
    rows = kinds()[kind].in_version(bot, version).filter(key__in=keys).order_by()
    return {row.key: row.as_definition() for row in rows}


def keys_changed_since(bot: Bot, kind: str, version: int) -> set[str]:
    changed = Q(valid_from__gt=version) | Q(valid_until__gt=version)
    return set(kinds()[kind].rows(bot).filter(changed).order_by().values_list("key", flat=True))
