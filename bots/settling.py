"""Keeps guests from waiting while a worker starts, or reads a very large new version.

Until such a version has settled, turns go on with the one before, and a thread prepares it.
"""

import gc
import threading
from dataclasses import dataclass

from django.db import connection
from django.utils import timezone

from bots.dry_runs import warm_up
from dialogue.snapshot import Snapshot
from knowledge.models import Bot
from knowledge.snapshots import cached_snapshot, snapshot_of


@dataclass(frozen=True)
class _Preparation:
    thread: threading.Thread
    meanwhile: Snapshot


_preparations: dict[int, _Preparation] = {}
_lock = threading.Lock()


def _prepare(bot_id: int) -> None:
    try:
        warm_up(snapshot_of(Bot.objects.get(pk=bot_id)))
    finally:
        connection.close()
        with _lock:
            del _preparations[bot_id]


def warm_up_a_bot() -> None:
    """What a process loads for one bot, such as the encoder, mostly serves the others too."""
    if first := Bot.objects.first():
        warm_up(snapshot_of(first))
    # A full collection would walk all that is loaded by now, and stall a turn for it.
    gc.freeze()


def snapshot_for_turn(bot: Bot) -> Snapshot:
    preparation = _preparations.get(bot.pk)
    old = preparation.meanwhile if preparation else cached_snapshot(bot)
    if old is None or old.version >= bot.head:
        return snapshot_of(bot)
    if not bot.versions.filter(number__gt=old.version, settles_at__gt=timezone.now()).exists():
        if preparation:
            preparation.thread.join()
        return snapshot_of(bot)
    with _lock:
        if bot.pk not in _preparations:
            thread = threading.Thread(target=_prepare, args=[bot.pk], daemon=True)
            _preparations[bot.pk] = _Preparation(thread, old)
            thread.start()
    return old
