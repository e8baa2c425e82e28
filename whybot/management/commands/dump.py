from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from knowledge.files.bundles import dump_bundle
from knowledge.files.exporting import FORMATS, export
from knowledge.snapshots import snapshot_of
from whybot.management.base import WhybotCommand, find_bot


class Command(WhybotCommand):
    help = "Writes a bot's bundle to standard output, or its tables to files."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("bot")
        parser.add_argument("--format", choices=FORMATS, default="bundle", help="bundle by default")
        parser.add_argument("--to", type=Path, metavar="FOLDER", help="write files into it")

    def handle(self, *args: Any, **options: Any) -> None:
        bot, folder = find_bot(options["bot"]), options["to"]
        if folder is None and options["format"] == "bundle":
            if hasattr(self.stdout, "reconfigure"):
                self.stdout.reconfigure(encoding="utf-8")
            self.stdout.write(dump_bundle(snapshot_of(bot)))
            return
        if folder is None:
            raise CommandError("Tables are written as files: name their folder with --to.")
        files = export(snapshot_of(bot), bot.key, options["format"])
        if not files:
            raise CommandError(f"{bot.key} has no items and no fixed answers to put in a table.")
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for file in files:
                (folder / file.name).write_bytes(file.content)
                self.stdout.write(str(folder / file.name))
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}") from error
