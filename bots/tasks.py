"""Wake-ups through Celery."""

import logging
import time

from celery import shared_task
from kombu.exceptions import OperationalError
from redis import RedisError

from bots.wakeups import Waker, Work
from bots.work import do

QUIET_SECONDS = 3.0
logger = logging.getLogger(__name__)


@shared_task(name="whybot.work", ignore_result=True)
def work_task(work: str, pk: int) -> None:
    do(Work(work), pk)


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
