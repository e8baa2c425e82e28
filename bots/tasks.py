"""Wake-ups through Celery."""

import logging
import os
import time
from functools import cache

from celery import shared_task
from celery.signals import worker_process_shutdown
from kombu.exceptions import OperationalError
from redis import RedisError

from bots.wakeups import Waker, Work
from bots.work import Threads, do

QUIET_SECONDS = 3.0
logger = logging.getLogger(__name__)


@cache
def _threads_of(process: int) -> Threads:
    return Threads()


@shared_task(name="whybot.work", ignore_result=True)
def work_task(work: str, pk: int) -> None:
    if work == Work.SENDING:
        # A sender mostly waits for Telegram, and a slow call must not hold up other bots.
        _threads_of(os.getpid())(Work.SENDING, pk)
    else:
        do(Work(work), pk)


@worker_process_shutdown.connect
def _finish_sending(**_: object) -> None:
    _threads_of(os.getpid()).stop()


class CeleryWaker:
    """While Redis is away it gives up quickly, and leaves the work to `otherwise`."""

    def __init__(self, otherwise: Waker = lambda work, pk: None) -> None:
        self._otherwise = otherwise
        self._quiet_until = 0.0

    def __call__(self, work: Work, pk: int) -> None:
        if time.monotonic() < self._quiet_until:
            self._otherwise(work, pk)
            return
        try:
            work_task.apply_async((work.value, pk), queue=work.value, retry=False)
        except (OperationalError, RedisError, OSError) as error:
            self._quiet_until = time.monotonic() + QUIET_SECONDS
            logger.warning("Redis took no wake-up (%s)", type(error).__name__)
            self._otherwise(work, pk)
