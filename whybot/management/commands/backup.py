from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from whybot.backups import back_up
from whybot.management.base import WhybotCommand


class Command(WhybotCommand):
    help = "Writes everything but the secret key to one file. The server can stay running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            count = back_up(options["file"])
        except OSError as error:
            raise CommandError(f"{options['file']} cannot be written: {error.strerror}") from error
        self.stdout.write(f"Wrote {count:,} rows. Keep the secret key too: bot tokens need it.")
