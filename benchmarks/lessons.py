"""An owner's chat with a bot that is held in memory, for benchmarks that teach."""

from datetime import UTC, datetime

from bots.engines import ENGINES
from dialogue.dry_run import DryRun
from dialogue.effects import Publish
from dialogue.messages import Message, Reply, Role, Speaker
from dialogue.snapshot import Snapshot

NOW = datetime(2027, 1, 4, 13, tzinfo=UTC)


class OwnersChat(DryRun):
    """Unlike a plain dry run, it keeps what the owner publishes."""

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__(snapshot, ENGINES, NOW, Speaker(role=Role.OWNER))

    def say(self, text: str) -> Reply:
        decision = self.send(Message(text=text))
        for effect in decision.effects:
            if isinstance(effect, Publish):
                self.snapshot = self.snapshot.apply(effect.changes, self.snapshot.version + 1)
        return decision.reply
