"""Finds the work that no wake-up brought: timers, retries, and what a crash or Redis lost."""

import time
from collections.abc import Iterator

from django.utils import timezone

from bots import inbox
from bots.leases import is_free
from bots.liveness import show_alive
from bots.models import Conversation, Job, OutboxItem, TelegramBot
from bots.wakeups import Waker, Work

SWEEP_SECONDS = 0.25
WAKE_AGAIN_SECONDS = {Work.DIALOGUE: 1.0, Work.SENDING: 0.0, Work.HEAVY: 5.0, Work.GENERATING: 1.0}
TAKE_OVER_SECONDS = {Work.DIALOGUE: 3.0, Work.SENDING: 2.0, Work.HEAVY: 20.0, Work.GENERATING: 20.0}
MOST_A_SWEEP = 500


def _unattended() -> Iterator[tuple[Work, int, int]]:
    """Work that is due and that nobody holds, each with the id of its oldest row."""
    free = Conversation.objects.filter(is_free())
    messages = inbox.due().filter(
        conversation__in=free.filter(pk__in=inbox.due().values("conversation"))
    )
    idle = TelegramBot.objects.filter(is_free(), revoked=False).values("pk")
    replies = OutboxItem.objects.filter(
        status__in=OutboxItem.WAITING, not_before__lte=timezone.now(), bot__in=idle
    )
    jobs = Job.objects.filter(is_free()).order_by("pk").values_list("pk", "pk")
    rows = {
        Work.DIALOGUE: messages.values_list("conversation", "pk"),
        Work.SENDING: replies.order_by("pk").values_list("bot", "pk"),
        Work.HEAVY: jobs.filter(queue=Work.HEAVY),
        Work.GENERATING: jobs.filter(queue=Work.GENERATING),
    }
    for work, found in rows.items():
        oldest = dict(reversed(list(found[:MOST_A_SWEEP])))
        yield from ((work, pk, row) for pk, row in reversed(oldest.items()))


class Sweeper:
    """Wakes a worker, and if the same row still waits after that, has this process do the work."""

    def __init__(self, workers: Waker, here: Waker) -> None:
        self._workers, self._here = workers, here
        self._seen: dict[tuple[Work, int, int], tuple[float, float]] = {}

    def sweep(self) -> None:
        now = time.monotonic()
        seen = {}
        for work, pk, row in _unattended():
            first, woken = self._seen.get((work, pk, row), (now, float("-inf")))
            if now - first > TAKE_OVER_SECONDS[work]:
                self._here(work, pk)
            elif now - woken > WAKE_AGAIN_SECONDS[work]:
                self._workers(work, pk)
                woken = now
            seen[work, pk, row] = first, woken
        self._seen = seen
        show_alive()
