"""The threads that keep a server going: workers, the sweeper, the poller and housekeeping."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import close_old_connections, connection

from bots.alerts import WATCH_SECONDS, watch
from bots.housekeeping import HOUSEKEEPING_SECONDS, keep_house
from bots.sweeper import SWEEP_SECONDS, Sweeper
from bots.telegram.polling import poll
from bots.telegram.tokens import lend_key
from bots.wakeups import Waker, wake_with
from bots.work import Threads

PAUSE_AFTER_FAILURE = 1.0
logger = logging.getLogger(__name__)


def _repeat(work: Callable[[], None], seconds: float, stopping: threading.Event) -> None:
    while not stopping.is_set():
        close_old_connections()
        try:
            work()
        except Exception:
            logger.exception("%s failed, and will run again", threading.current_thread().name)
            stopping.wait(PAUSE_AFTER_FAILURE)
        stopping.wait(seconds)
    connection.close()


def _workers(threads: Threads) -> Waker:
    if not settings.REDIS_URL:
        return threads
    from bots.tasks import CeleryWaker

    return CeleryWaker(otherwise=threads)


@contextmanager
def background(web_only: bool = False) -> Iterator[None]:
    """With Redis, work goes to Celery, and the threads here only take what it leaves undone.

    With `web_only`, another process sweeps and polls, and this one watches that it does.
    """
    threads, stopping = Threads(), threading.Event()
    workers = _workers(threads)
    wake_with(workers)
    loops: dict[str, tuple[Callable[[], None], float]] = {
        "sweeper": (Sweeper(workers, threads).sweep, SWEEP_SECONDS),
        "poller": (lambda: poll(stopping), 0.5),
        "housekeeping": (keep_house, HOUSEKEEPING_SECONDS),
    }
    loops = ({} if web_only else loops) | {
        "watch": (watch, WATCH_SECONDS),
        "key": (lend_key, WATCH_SECONDS),
    }
    running = [
        threading.Thread(target=_repeat, args=[*loop, stopping], name=name, daemon=True)
        for name, loop in loops.items()
    ]
    for thread in running:
        thread.start()
    try:
        yield
    finally:
        stopping.set()
        for thread in running:
            thread.join(timeout=5)
        threads.stop()
        wake_with(None)
