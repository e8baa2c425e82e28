from typing import Any

from django.core.management import CommandParser

from knowledge.files.bundles import dump_bundle
from knowledge.snapshots import snapshot_of
from whybot.management.base import WhybotCommand, find_bot


class Command(WhybotCommand):
    help = "Writes a bot's bundle to standard output."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("bot")

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(dump_bundle(snapshot_of(find_bot(options["bot"]))))
