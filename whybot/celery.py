"""The Celery app. Its tasks are only wake-ups, so none needs a result, a retry or a countdown."""

import os
from typing import Any

from celery import Celery, bootsteps
from celery.signals import setup_logging, worker_init

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "whybot.settings")
# Django's checks would import the whole console into every worker.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("whybot", broker=os.environ.get("REDIS_URL"), include=["bots.tasks"])
app.conf.update(
    task_default_queue="dialogue",
    task_ignore_result=True,
    worker_prefetch_multiplier=1,
    # A child loads the encoder before it reports, and may have to download it.
    worker_proc_alive_timeout=600,
    worker_enable_remote_control=False,
    broker_connection_max_retries=None,
    broker_connection_retry_on_startup=True,
    # Without these, publishing to a frozen Redis blocks for good.
    broker_transport_options={"socket_timeout": 2, "socket_connect_timeout": 1, "max_retries": 0},
    # Otherwise Celery closes the database connection around every task.
    CELERY_DB_REUSE_MAX=1000,
)
app.set_default()


class _ShowAlive(bootsteps.StartStopStep):
    """Runs while the worker has its connection to Redis and its loop is turning."""

    requires = {"celery.worker.consumer.tasks:Tasks"}
    repeating: Any = None

    def start(self, consumer: Any) -> None:
        from bots.liveness import show_alive

        show_alive()
        self.repeating = consumer.timer.call_repeatedly(10.0, show_alive)

    def stop(self, consumer: Any) -> None:
        if self.repeating:
            self.repeating.cancel()


app.steps["consumer"].add(_ShowAlive)


@setup_logging.connect
def _keep_djangos_logging(**_: object) -> None:
    """Celery leaves logging alone when this signal has a receiver."""


@worker_init.connect
def _wake_through_celery(**_: object) -> None:
    import django

    django.setup()
    from bots.tasks import CeleryWaker
    from bots.wakeups import wake_with

    wake_with(CeleryWaker())
