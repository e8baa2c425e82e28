"""Reads a bot's knowledge as one snapshot, through a bounded cache."""

import threading
from collections import OrderedDict
from dataclasses import dataclass
from uuid import UUID

from django.conf import settings

from dialogue.snapshot import Snapshot
from knowledge.history import changes_between
from knowledge.models import Bot, Version
from knowledge.vectors import StoringEncoder


@dataclass(frozen=True)
class _Cached:
    stamp: UUID
    snapshot: Snapshot


_cache: OrderedDict[tuple[int, str], _Cached] = OrderedDict()
_cache_lock = threading.Lock()


def snapshot_at(bot: Bot, version: int) -> Snapshot:
    """Built afresh. For the head, use `snapshot_of`."""
    return Snapshot(StoringEncoder(bot.encoder)).apply(changes_between(bot, 0, version), version)


def snapshot_of(bot: Bot) -> Snapshot:
    """The knowledge at the head that this `bot` object was read with."""
    cached = _cache.get((bot.pk, bot.encoder))
    if cached and cached.stamp == bot.stamp:
        snapshot = cached.snapshot
    elif cached and Version.objects.filter(bot=bot, stamp=cached.stamp).exists():
        old = cached.snapshot
        if old.version > bot.head:
            return snapshot_at(bot, bot.head)
        snapshot = old.apply(changes_between(bot, old.version, bot.head), bot.head)
    else:
        snapshot = snapshot_at(bot, bot.head)
    keep(bot, snapshot)
    return snapshot


def cached_snapshot(bot: Bot) -> Snapshot | None:
    """What this process read last, which may be behind the head."""
    cached = _cache.get((bot.pk, bot.encoder))
    return cached.snapshot if cached else None


def latest_snapshot(bot: Bot) -> Snapshot:
    bot.refresh_from_db(fields=["head", "stamp", "encoder"])
    return snapshot_of(bot)


def keep(bot: Bot, snapshot: Snapshot) -> None:
    with _cache_lock:
        _cache[bot.pk, bot.encoder] = _Cached(bot.stamp, snapshot)
        _cache.move_to_end((bot.pk, bot.encoder))
        while len(_cache) > settings.WHYBOT_CACHED_BOTS:
            _cache.popitem(last=False)
