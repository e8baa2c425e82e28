from functools import partial
from socket import socket
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from bots.background import background
from bots.settling import warm_up_a_bot
from whybot.first_start import prepare
from whybot.forking import CAN_FORK, SharedListener, forked, stop_gracefully_on_sigterm
from whybot.management.base import WhybotCommand
from whybot.web_server import listen, server_on

MOST_PROCESSES = 32


class Command(WhybotCommand):
    help = "Runs the console, the web chat, the API and Telegram."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other machines in")
        parser.add_argument("--port", type=int, default=8000, help="8000 by default")
        parser.add_argument(
            "--web-only", action="store_true", help="leave Telegram and timers to `whybot poll`"
        )
        parser.add_argument(
            "--processes", type=int, default=1, help="for HTTP: up to one for each core, on Linux"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        host, port, processes = options["host"], options["port"], options["processes"]
        if not 1 <= processes <= (MOST_PROCESSES if CAN_FORK else 1):
            raise CommandError(f"--processes is from 1 to {MOST_PROCESSES} on Linux, elsewhere 1.")
        try:
            sockets = listen(host, port)
        except (OSError, ValueError, OverflowError) as error:
            raise CommandError(
                f"Cannot listen on {host}:{port} ({error}). Choose another with --host or --port."
            ) from error
        shown_host = "127.0.0.1" if host == "0.0.0.0" else host
        lines = prepare(settings.WHYBOT_URL or f"http://{shown_host}:{port}")
        if processes > 1:
            sockets = [SharedListener(each) for each in sockets]
        stop_gracefully_on_sigterm()
        with forked(processes - 1, partial(self._serve, sockets, web_only=True)):
            greeting = "\n  ".join(["Whybot is running. Stop it with Ctrl+C.", *lines])
            self._serve(sockets, options["web_only"], greeting)

    def _serve(self, sockets: list[socket], web_only: bool, greeting: str = "") -> None:
        server = server_on(sockets)
        warm_up_a_bot()
        with background(web_only):
            if greeting:
                self.stdout.write(greeting)
                self.stdout.flush()
            server.run()
