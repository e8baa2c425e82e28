"""Does the work that a wake-up names, in a Celery worker or on a thread."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from django.db import InterfaceError, OperationalError, connection

from bots.jobs import run_job
from bots.telegram.sending import send_due
from bots.turns import drain
from bots.wakeups import Work

THREADS = {Work.DIALOGUE: 3, Work.SENDING: 16, Work.HEAVY: 2, Work.GENERATING: 4}
_DOES: dict[Work, Callable[[int], object]] = {
    Work.DIALOGUE: drain,
    Work.SENDING: send_due,
    Work.HEAVY: run_job,
    Work.GENERATING: run_job,
}
logger = logging.getLogger(__name__)


def do(work: Work, pk: int) -> None:
    """A failure loses nothing: the rows stay, and the sweeper wakes a worker again."""
    try:
        try:
            _DOES[work](pk)
        except (OperationalError, InterfaceError):
            # A second try on a new connection is cheaper than testing the old one every time.
            connection.close()
            _DOES[work](pk)
    except Exception:
        logger.exception("The %s work for %s failed", work, pk)
        connection.close()


class Threads:
    """Workers inside this process, with a queue for each kind of work."""

    def __init__(self) -> None:
        self._pools = {work: ThreadPoolExecutor(count, work) for work, count in THREADS.items()}
        self._queued: set[tuple[Work, int]] = set()
        self._lock = threading.Lock()
        self._stopped = False

    def __call__(self, work: Work, pk: int) -> None:
        with self._lock:
            if not self._stopped and (work, pk) not in self._queued:
                self._queued.add((work, pk))
                self._pools[work].submit(self._run, work, pk)

    def _run(self, work: Work, pk: int) -> None:
        with self._lock:
            self._queued.discard((work, pk))
        do(work, pk)

    def stop(self) -> None:
        """Lets running work finish. What is queued stays in the database for the next start."""
        with self._lock:
            self._stopped = True
        for pool in self._pools.values():
            pool.shutdown(cancel_futures=True)
