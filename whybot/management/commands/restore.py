from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from bots.models import TelegramBot
from bots.telegram.tokens import UnreadableToken, decrypt
from knowledge.models import Bot
from whybot.backups import BadBackup, restore
from whybot.management.base import WhybotCommand


class Command(WhybotCommand):
    help = "Fills the database from a backup, whether SQLite or PostgreSQL made it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="discard what is there now")

    def handle(self, *args: Any, **options: Any) -> None:
        if Bot.objects.exists() and not options["replace"]:
            raise CommandError(
                "This database has bots. To discard all that it holds, add --replace."
            )
        try:
            count = restore(options["file"])
        except (BadBackup, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise CommandError(f"{options['file']} cannot be restored: {cause}") from error
        self.stdout.write(f"Restored {count:,} rows.")
        for connection in TelegramBot.objects.select_related("bot"):
            try:
                decrypt(connection.encrypted_token)
            except UnreadableToken:
                self.stdout.write(
                    f"The token of {connection.bot} needs the old secret key. "
                    f"Put that back, or run `whybot connect {connection.bot}`."
                )
