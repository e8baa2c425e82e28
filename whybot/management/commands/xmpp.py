import os
from importlib.util import find_spec
from typing import Any

from django.core.management import CommandError, CommandParser

from whybot.management.base import WhybotCommand, find_bot

PASSWORD = "WHYBOT_XMPP_PASSWORD"


class Command(WhybotCommand):
    help = "Answers other agents' requests for recommendations over XMPP."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("bot")
        parser.add_argument("jid", help=f"The bot's XMPP address. Its password is in {PASSWORD}.")
        parser.add_argument("--port", type=int, default=5222)
        parser.add_argument("--register", action="store_true", help="Create the account first.")
        parser.add_argument("--insecure", action="store_true", help="Accept any certificate.")

    def handle(self, *args: Any, **options: Any) -> None:
        bot, jid = find_bot(options["bot"]), options["jid"]
        if not (password := os.environ.get(PASSWORD)):
            raise CommandError(f"Put the password of {jid} in {PASSWORD}.")
        if not find_spec("spade"):
            raise CommandError("XMPP needs an extra: pip install 'whybot[xmpp]'")
        from bots.xmpp.serving import Account, ConnectionFailed, serve

        def on_ready() -> None:
            self.stdout.write(f"{bot.key} is answering as {jid}.")
            self.stdout.flush()

        verifies = not options["insecure"]
        try:
            serve(
                bot,
                Account(jid, password, options["port"], verifies, options["register"]),
                on_ready,
            )
        except ConnectionFailed as error:
            raise CommandError(str(error)) from error
