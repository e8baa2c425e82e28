import re
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management import CommandError, CommandParser

from bots.dry_runs import warm_up
from dialogue.snapshot import Snapshot
from knowledge.files.loading import changes_for, example_files, read_files
from knowledge.models import Bot
from knowledge.publishing import publish
from knowledge.snapshots import snapshot_of
from knowledge.vectors import StoringEncoder
from language.encoder import DEFAULT_ENCODER, load_encoder
from whybot.management.base import WhybotCommand


class Command(WhybotCommand):
    help = "Loads bundles, tables or an example into a bot, and creates the bot if it is new."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("bot")
        parser.add_argument("paths", nargs="*", type=Path, metavar="PATH")
        parser.add_argument("--example", metavar="NAME", help="a shipped example")
        parser.add_argument("--encoder", metavar="MODEL", help="a sentence-transformers model")
        parser.add_argument("--category", metavar="NAME", default="")
        parser.add_argument("--dry-run", action="store_true", help="only say what would change")

    def handle(self, *args: Any, **options: Any) -> None:
        key, example = options["bot"], options["example"]
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", key):
            raise CommandError("A bot's name has 1 to 64 letters, digits, hyphens or underscores.")
        paths = [*(example_files(example) if example else ()), *options["paths"]]
        if not paths and not options["encoder"]:
            raise CommandError("Name a file to load, or an example with --example.")

        bot = Bot.objects.filter(key=key).first()
        before = snapshot_of(bot) if bot else Snapshot(StoringEncoder(DEFAULT_ENCODER))
        changes = changes_for(before, read_files(paths, options["category"]))
        counts = Counter(change.kind for change in changes)
        described = ", ".join(f"{kind}: {count:,}" for kind, count in counts.items()) or "nothing"
        if options["dry_run"]:
            self.stdout.write(f"Would change {described}.")
            return

        encoder = options["encoder"] or before.encoder.name
        load_encoder(encoder)
        bot, _ = Bot.objects.update_or_create(key=key, defaults={"encoder": encoder})
        names = f"the {example} example" if example else ", ".join(path.name for path in paths)
        publish(bot, changes, "command line", before.version, f"Load {names}", approved=True)
        warm_up(snapshot_of(bot))
        self.stdout.write(f"{key} is at version {bot.head}. Changed {described}.")
