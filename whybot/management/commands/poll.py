import signal
import threading
from typing import Any

from bots.background import background
from whybot.management.base import WhybotCommand


class Command(WhybotCommand):
    help = "Polls Telegram, runs timers, and picks up work that the Celery workers missed."

    def handle(self, *args: Any, **options: Any) -> None:
        stopping = threading.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda *_: stopping.set())
        with background():
            stopping.wait()
