"""The one way to write knowledge, for the console, the API, files and lessons alike."""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.db import connection, transaction
from django.utils import timezone

from dialogue.definitions import Change, Item
from dialogue.faults import Fault, named, new_faults
from dialogue.snapshot import Snapshot, effective
from knowledge.history import changes_between, keys_changed_since
from knowledge.kinds import batches, kinds
from knowledge.models import Bot, Version
from knowledge.progress import Track, untracked
from knowledge.snapshots import keep, latest_snapshot
from knowledge.staging import new_stamp, stage

MOST_FAULTS_NAMED = 5
# Workers need time to read a very large version; see `bots.settling`.
MOST_CHANGES_LIVE_AT_ONCE = 5000
CHANGES_SETTLED_A_SECOND = 15_000
LEAST_SECONDS_TO_SETTLE = 3


class Refused(Exception):
    """Nothing was changed. The message names the cause."""


class Conflict(Refused):
    def __init__(self, kind: str, key: str) -> None:
        super().__init__(f"{named(kind, key)} was changed by someone else in the meantime")
        self.kind, self.key = kind, key


class Invalid(Refused):
    def __init__(self, faults: Sequence[Fault]) -> None:
        named = [str(fault) for fault in faults[:MOST_FAULTS_NAMED]]
        more = [f"and {len(faults) - len(named)} more"] if len(faults) > len(named) else []
        super().__init__("; ".join(named + more))
        self.faults = faults


class NeedsApproval(Refused):
    def __init__(self, change: Change) -> None:
        super().__init__(
            f"{named(change.kind, change.key)} is sensitive, so an admin must approve the change "
            "in the console, or load it with `whybot load`"
        )


def needing_approval(snapshot: Snapshot, changes: Iterable[Change]) -> Change | None:
    """The first change that only an admin may publish."""
    for change in changes:
        old = None if change.kind == Item.kind else snapshot.of_kind(change.kind).get(change.key)
        if any(found and found.needs_approval(snapshot) for found in (old, change.definition)):
            return change
    return None


def checked(snapshot: Snapshot, changes: Sequence[Change]) -> Snapshot:
    """The snapshot that the changes would make, if they break nothing."""
    successor = snapshot.apply(changes, snapshot.version + 1)
    if faults := new_faults(snapshot, successor):
        raise Invalid(faults)
    return successor


def publish(
    bot: Bot,
    changes: Iterable[Change],
    author: str,
    base_version: int | None = None,
    summary: str = "",
    undoes: int | None = None,
    approved: bool = False,
    from_file: bool = False,
    track: Track = untracked,
) -> Version | None:
    """All or nothing, as one version; None if nothing differs.

    Refuses with `Conflict` if a key that it touches changed after `base_version`, and with
    `NeedsApproval` if it touches sensitive knowledge that no admin has `approved`.
    """
    current = latest_snapshot(bot)
    base = current.version if base_version is None else base_version
    changes = effective(current, changes)
    if not changes:
        return None
    if not approved and (unapproved := needing_approval(current, changes)):
        raise NeedsApproval(unapproved)
    by_kind: dict[str, list[Change]] = defaultdict(list)
    for change in changes:
        by_kind[change.kind].append(change)

    _refuse_conflicts(bot, by_kind, base, current.version)
    successor = checked(current, changes)
    version = Version(
        bot=bot,
        stamp=new_stamp(),
        author=author,
        summary=summary,
        undoes=undoes,
        from_file=from_file,
    )
    try:
        for kind, of_kind in by_kind.items():
            stage(bot, kind, of_kind, version.stamp, track)
        while not _move_head(bot, by_kind, version, successor.version):
            current = latest_snapshot(bot)
            _refuse_conflicts(bot, by_kind, base, current.version)
            successor = checked(current, changes)
    except BaseException:
        if not connection.needs_rollback:
            for kind in by_kind:
                kinds()[kind].rows(bot).filter(valid_from=None, staged_by=version.stamp).delete()
        raise
    bot.head, bot.stamp = version.number, version.stamp
    keep(bot, successor)
    return version


def wait_until_settled(version: Version | None) -> None:
    """After this, the next message to any worker is answered from the version."""
    if version and version.settles_at:
        time.sleep(max((version.settles_at - timezone.now()).total_seconds(), 0))


def inverse_of(bot: Bot, number: int) -> tuple[list[Change], int]:
    """The changes that take a version back, and the base version to publish them on."""
    base = number
    inverse = changes_between(bot, number, number - 1)
    current = latest_snapshot(bot)
    # Later changes that were themselves undone leave no trace, and do not stand in the way.
    later = effective(current, changes_between(bot, current.version, number))
    if not {(c.kind, c.key) for c in later} & {(c.kind, c.key) for c in inverse}:
        base = current.version
    return inverse, base


def undo(bot: Bot, number: int, author: str, approved: bool = False) -> Version | None:
    """Publishes a version's inverse. Refused if a later version changed the same keys."""
    undone = Version.objects.filter(bot=bot, number=number).first()
    if undone is None:
        raise Refused(f"{bot.key} has no version {number}")
    inverse, base = inverse_of(bot, number)
    summary = f"Undo: {undone.summary or undone}"
    return publish(bot, inverse, author, base, summary, undoes=number, approved=approved)


def _refuse_conflicts(bot: Bot, by_kind: dict[str, list[Change]], base: int, head: int) -> None:
    for kind, changes in by_kind.items() if base < head else ():
        changed = keys_changed_since(bot, kind, base)
        for change in changes:
            if change.key in changed:
                raise Conflict(kind, change.key)


@transaction.atomic
def _move_head(bot: Bot, by_kind: dict[str, list[Change]], version: Version, number: int) -> bool:
    """False if another publish got there first."""
    if not Bot.objects.filter(pk=bot.pk, head=number - 1).update(head=number, stamp=version.stamp):
        return False
    version.number = number
    if (size := sum(map(len, by_kind.values()))) > MOST_CHANGES_LIVE_AT_ONCE:
        version.settles_at = timezone.now() + timedelta(
            seconds=LEAST_SECONDS_TO_SETTLE + size / CHANGES_SETTLED_A_SECOND
        )
    version.save()
    for kind, changes in by_kind.items():
        model = kinds()[kind]
        staged = model.rows(bot).filter(valid_from=None, staged_by=version.stamp)
        model.live(bot).filter(key__in=staged.values("key")).update(valid_until=number)
        for keys in batches([change.key for change in changes if change.definition is None]):
            model.live(bot).filter(key__in=keys).update(valid_until=number)
        if staged.update(valid_from=number) != sum(1 for change in changes if change.definition):
            raise Refused("saving took so long that it was given up; try again")
    return True
