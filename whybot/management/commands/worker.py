from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.db import connections

from bots.settling import warm_up_a_bot
from bots.wakeups import Work
from whybot.management.base import WhybotCommand


def _warm_up(**_: object) -> None:
    """In each child, because a model's threads do not survive the fork."""
    warm_up_a_bot()
    connections.close_all()


class Command(WhybotCommand):
    help = "Runs a Celery worker."

    def add_arguments(self, parser: CommandParser) -> None:
        queues = ", ".join(Work)
        parser.add_argument("queues", nargs="*", metavar="QUEUE", help=f"{queues}; by default all")
        parser.add_argument("--concurrency", type=int, default=2, help="number of processes")

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(
                "A worker needs REDIS_URL. Without it, `whybot serve` does the work."
            )
        if unknown := set(options["queues"]) - set(Work):
            raise CommandError(f"There is no queue {min(unknown)!r}; use {', '.join(Work)}.")
        from celery.signals import worker_process_init

        from whybot.celery import app

        if Work.DIALOGUE in (options["queues"] or Work):
            worker_process_init.connect(_warm_up)
        connections.close_all()
        queues = ",".join(options["queues"] or Work)
        alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
        size = f"--concurrency={options['concurrency']}"
        app.worker_main(["--quiet", "worker", f"--queues={queues}", size, *alone])
