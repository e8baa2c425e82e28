import os
import sys
from getpass import getpass
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser

from bots.invites import create_invite
from bots.telegram.connecting import connect
from bots.telegram.links import start_link
from dialogue.messages import Role
from whybot.management.base import WhybotCommand, find_bot


class Command(WhybotCommand):
    help = "Attaches the token in TELEGRAM_BOT_TOKEN to a bot, and prints a link for its owner."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("bot")
        parser.add_argument(
            "--webhook", action="store_true", help="receive updates at WHYBOT_URL, not by polling"
        )
        parser.add_argument(
            "--take-over", action="store_true", help="replace another service's webhook"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        bot = find_bot(options["bot"])
        if options["webhook"] and not settings.WHYBOT_URL:
            raise CommandError("A webhook needs WHYBOT_URL, this server's public https address.")
        token = os.environ.get("TELEGRAM_BOT_TOKEN") or _ask_for_token()
        public_url = settings.WHYBOT_URL if options["webhook"] else ""
        connection = connect(bot, token, public_url, options["take_over"])
        self.stdout.write(f"{bot.key} is connected to {connection}.")
        self.stdout.write("Whoever opens this link first becomes an owner:")
        self.stdout.write(start_link(bot, create_invite(bot, Role.OWNER)))


def _ask_for_token() -> str:
    token = getpass("Token from @BotFather: ") if sys.stdin.isatty() else sys.stdin.readline()
    if not token.strip():
        raise CommandError("There is no token. Set TELEGRAM_BOT_TOKEN to the one from @BotFather.")
    return token
