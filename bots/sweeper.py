"""Finds the work that no wake-up brought: timers, retries, and what a crash or Redis lost."""

import time

from django.utils import timezone

from bots import hot_path
from bots.liveness import show_alive
from bots.wakeups import Waker, Work

SWEEP_SECONDS = 0.25
WAKE_AGAIN_SECONDS = {Work.DIALOGUE: 1.0, Work.SENDING: 0.0, Work.HEAVY: 5.0, Work.GENERATING: 1.0}
TAKE_OVER_SECONDS = {Work.DIALOGUE: 3.0, Work.SENDING: 2.0, Work.HEAVY: 20.0, Work.GENERATING: 20.0}
MOST_A_BOT = 16
"""For each queue, so that one bot's backlog never stands before another bot's message."""


class Sweeper:
    """Wakes a worker, and if the same row still waits after that, has this process do the work."""

    def __init__(self, workers: Waker, here: Waker) -> None:
        self._workers, self._here = workers, here
        self._seen: dict[tuple[Work, int, int], tuple[float, float]] = {}

    def sweep(self) -> None:
        now = time.monotonic()
        seen = {}
        for queue, pk, row in hot_path.unattended(timezone.now(), MOST_A_BOT):
            work = Work(queue)
            first, woken = self._seen.get((work, pk, row), (now, float("-inf")))
            if now - first > TAKE_OVER_SECONDS[work]:
                self._here(work, pk)
            elif now - woken > WAKE_AGAIN_SECONDS[work]:
                self._workers(work, pk)
                woken = now
            seen[work, pk, row] = first, woken
        self._seen = seen
        show_alive()
