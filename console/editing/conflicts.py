"""What someone else published while a change was being made."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from console.editing.differences import MOST_SHOWN, Difference, between
from dialogue.definitions import Change
from knowledge.history import keys_changed_since
from knowledge.kinds import kinds
from knowledge.models import Bot, Version


@dataclass(frozen=True)
class TheirChanges:
    authors: list[str]
    differences: list[Difference]


def versions_touching(bot: Bot, kind: str, keys: Sequence[str]) -> QuerySet[Version]:
    rows = kinds()[kind].rows(bot).filter(key__in=keys).order_by()
    came, went = rows.values("valid_from"), rows.values("valid_until")
    return bot.versions.filter(Q(number__in=came) | Q(number__in=went))


def their_changes(bot: Bot, changes: Sequence[Change], base: int) -> TheirChanges:
    authors: set[str] = set()
    differences: list[Difference] = []
    for kind in dict.fromkeys(change.kind for change in changes):
        mine = {change.key for change in changes if change.kind == kind}
        keys = sorted(mine & keys_changed_since(bot, kind, base))[:MOST_SHOWN]
        later = versions_touching(bot, kind, keys).filter(number__gt=base)
        authors.update(later.values_list("author", flat=True))
        differences += between(bot, base, bot.head, kind, keys)
    return TheirChanges(sorted(authors), differences)
