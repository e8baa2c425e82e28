"""Turns a second on PostgreSQL and Celery, beside a bare task that makes one insert."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack

from celery import shared_task

from benchmarks.turn import MESSAGES
from tests.servers import ROOT, Installation, Postgres, Process, Redis, wait_for

TASKS = 1200


@shared_task(name="benchmarks.bare")
def bare(number: int) -> None:
    from bots.models import Duty

    Duty.objects.create(name=str(number))


def _rate(send: Callable[[int], None], done: Callable[[], int]) -> float:
    """Sending counts, and happens while the workers run."""
    for warming in (True, False):
        first, count = done(), TASKS // 10 if warming else TASKS
        started = time.perf_counter()
        for number in range(first, first + count):
            send(number)
        wait_for(lambda end=first + count: time.sleep(0.1) or done() >= end, 600)
    return TASKS / (time.perf_counter() - started)


def _measure() -> None:
    import django

    django.setup()
    from bots import inbox
    from bots.models import Duty, Turn
    from bots.tasks import CeleryWaker
    from bots.wakeups import Work
    from dialogue.messages import Message
    from knowledge.models import Bot

    bot, wake = Bot.objects.get(), CeleryWaker()
    guests = [inbox.conversation_with(bot, "api", str(n)).pk for n in range(TASKS // len(MESSAGES))]

    def send(number: int) -> None:
        guest = guests[number % len(guests)]
        text = MESSAGES[(number // len(guests) + guest) % len(MESSAGES)]
        inbox.add_message(guest, Message(text=text))
        wake(Work.DIALOGUE, guest)

    tasks = _rate(lambda number: bare.delay(number), Duty.objects.count)
    turns = _rate(send, Turn.objects.count)
    print(f"Bare tasks a second: {tasks:.0f}. Turns a second: {turns:.0f} ({turns / tasks:.0%}).")


def main() -> None:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="whybot-celery-"))
        postgres, redis = Postgres(), Redis(folder)
        stack.callback(postgres.remove)
        stack.callback(redis.kill)
        site = Installation(folder, DATABASE_URL=postgres.url, REDIS_URL=redis.url)
        site.run("load", "restaurant", "--example", "restaurant")
        os.environ.update(
            site.environment, DJANGO_SETTINGS_MODULE="whybot.settings", OPENBLAS_NUM_THREADS="1"
        )
        command = [sys.executable, "-m", "celery", "-A", "whybot.celery", "worker", "-c", "2"]
        command += ["--include", "benchmarks.celery_rate", "--without-gossip", "--without-mingle"]
        stack.callback(Process(command, site.home / "worker.log", cwd=ROOT).kill)
        _measure()


if __name__ == "__main__":
    main()
