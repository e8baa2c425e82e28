from typing import Any

from django.core.management import CommandError, CommandParser

from bots.dry_runs import verify
from dialogue.arguments.definitions import ArgumentGraph
from dialogue.definitions import SavedConversation
from knowledge.snapshots import snapshot_of
from whybot.management.base import WhybotCommand, find_bot


class Command(WhybotCommand):
    help = "Finds faults in a bot's knowledge, and replays its saved conversations."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("bot")

    def handle(self, *args: Any, **options: Any) -> None:
        snapshot = snapshot_of(find_bot(options["bot"]))
        faults = verify(snapshot)
        for fault in faults:
            self.stdout.write(str(fault))
        if faults:
            raise CommandError(f"Faults found: {len(faults)}.")
        for key in snapshot.all(ArgumentGraph):
            self.stdout.write(f"Graph {key!r}: every complete profile has one consistent reply.")
        saved = len(snapshot.all(SavedConversation))
        self.stdout.write(f"No faults. Saved conversations replayed: {saved}.")
