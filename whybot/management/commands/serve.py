import signal
import sys
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from bots.background import background
from bots.settling import warm_up_a_bot
from whybot.first_start import prepare
from whybot.management.base import WhybotCommand
from whybot.web_server import listen


class Command(WhybotCommand):
    help = "Runs the console, the web chat, the API and Telegram."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
        parser.add_argument("--port", type=int, default=8000, help="8000 by default")
        parser.add_argument(
            "--web-only", action="store_true", help="leave Telegram and timers to `whybot poll`"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        host, port = options["host"], options["port"]
        try:
            server = listen(host, port)
        except (OSError, ValueError, OverflowError) as error:
            raise CommandError(
                f"Cannot listen on {host}:{port} ({error}). Choose another with --host or --port."
            ) from error
        shown_host = "127.0.0.1" if host == "0.0.0.0" else host
        lines = prepare(settings.WHYBOT_URL or f"http://{shown_host}:{port}")
        warm_up_a_bot()
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        with background(options["web_only"]):
            self.stdout.write("\n  ".join(["Whybot is running. Stop it with Ctrl+C.", *lines]))
            self.stdout.flush()
            server.run()
