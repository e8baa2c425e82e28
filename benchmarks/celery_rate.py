"""Turns a second on PostgreSQL and Celery, beside a bare task that makes one insert."""

import argparse
import csv
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

from celery import shared_task

from benchmarks.intent_data import sofmattress
from benchmarks.race.contestants import answer_for
from benchmarks.turn import MESSAGES
from tests.servers import Installation, Postgres, Redis, wait_for

TASKS = 600
LAPS = 5


@shared_task(name="benchmarks.bare")
def bare(number: int) -> None:
    from bots.models import Duty

    Duty.objects.create(name=str(number))


def _rate(send: Callable[[int], None], done: Callable[[], int]) -> float:
    """Sending counts, and happens while the workers run."""
    first, started = done(), time.perf_counter()
    for number in range(first, first + TASKS):
        send(number)
    wait_for(lambda: time.sleep(0.05) or done() >= first + TASKS, 600)
    return TASKS / (time.perf_counter() - started)


def _load(site: Installation, data: Path | None) -> Sequence[str]:
    """Gives the messages for the bot."""
    if data is None:
        site.run("load", "bot", "--example", "restaurant")
        return MESSAGES
    with (site.home / "shop.csv").open("w", newline="", encoding="utf-8") as table:
        rows = [(text, answer_for(intent), intent) for text, intent in sofmattress(data, "train")]
        csv.writer(table).writerows([("question", "answer", "name"), *rows])
    site.run("load", "bot", site.home / "shop.csv")
    return [text for text, _ in sofmattress(data, "test")]


def _measure(messages: Sequence[str]) -> None:
    import django

    django.setup()
    from bots import inbox
    from bots.models import Duty, Turn
    from bots.tasks import CeleryWaker
    from bots.wakeups import Work
    from dialogue.messages import Message
    from knowledge.models import Bot

    bot, wake = Bot.objects.get(), CeleryWaker()
    guests = [inbox.conversation_with(bot, "api", str(n)).pk for n in range(TASKS)]

    def send(number: int) -> None:
        """One message for each guest in a lap, so that each turn needs its own wake-up."""
        guest = guests[number % len(guests)]
        text = messages[(number // len(guests) + guest) % len(messages)]
        inbox.add_message(guest, Message(text=text))
        wake(Work.DIALOGUE, guest)

    laps = [
        (_rate(bare.delay, Duty.objects.count), _rate(send, Turn.objects.count))
        for _ in range(1 + LAPS)
    ]
    tasks, turns = map(statistics.median, zip(*laps[1:], strict=True))
    print(f"Bare tasks a second: {tasks:.0f}. Turns a second: {turns:.0f} ({turns / tasks:.0%}).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="for the sofmattress bot, not the restaurant")
    data = parser.parse_args().data
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="whybot-celery-"))
        postgres, redis = Postgres(), Redis(folder)
        stack.callback(postgres.remove)
        stack.callback(redis.kill)
        site = Installation(folder, DATABASE_URL=postgres.url, REDIS_URL=redis.url)
        messages = _load(site, data)
        os.environ.update(
            site.environment, DJANGO_SETTINGS_MODULE="whybot.settings", OPENBLAS_NUM_THREADS="1"
        )
        stack.callback(site.stop)
        site.start("worker", "dialogue", WHYBOT_PLUGINS="benchmarks.celery_rate")
        _measure(messages)


if __name__ == "__main__":
    main()
