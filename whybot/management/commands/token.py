from typing import Any

from django.core.management import CommandParser

from bots.models import ApiToken
from whybot.management.base import WhybotCommand, find_bot


class Command(WhybotCommand):
    help = "Prints a new API token for one bot. It cannot be shown again."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("bot")
        parser.add_argument("--name", default="command line", help="what the token is for")
        parser.add_argument("--role", default="admin", choices=[r.value for r in ApiToken.ROLES])

    def handle(self, *args: Any, **options: Any) -> None:
        bot = find_bot(options["bot"])
        self.stdout.write(ApiToken.issue(bot, options["name"][:100], options["role"]))
