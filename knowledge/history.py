"""What changed between two versions."""

from collections.abc import Iterator

from django.db.models import Q, QuerySet

from dialogue.definitions import Change
from knowledge.kinds import kinds
from knowledge.models import Bot, Versioned


def _puts(model: type[Versioned], rows: QuerySet) -> Iterator[Change]:
    for fields in rows.values(*model.definition_fields()):
        yield Change.put(model.definition.model_validate(fields))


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


def keys_changed_since(bot: Bot, kind: str, version: int) -> set[str]:
    changed = Q(valid_from__gt=version) | Q(valid_until__gt=version)
    return set(kinds()[kind].rows(bot).filter(changed).order_by().values_list("key", flat=True))
