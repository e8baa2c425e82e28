"""Tries a bot's knowledge out without storing anything."""

from django.utils import timezone

from bots.engines import ENGINES
from dialogue.definitions import SavedConversation
from dialogue.dry_run import DryRun, replay
from dialogue.faults import Fault, faults_of
from dialogue.snapshot import Snapshot


def dry_run(snapshot: Snapshot) -> DryRun:
    return DryRun(snapshot, ENGINES, timezone.now())


def warm_up(snapshot: Snapshot) -> None:
    """Loads the encoder and builds the indexes, so that the first guest does not wait."""
    snapshot.encoder.encode("hello")
    dry_run(snapshot).say("What do you have today?")


def verify(snapshot: Snapshot) -> list[Fault]:
    faults = faults_of(snapshot)
    faults += [fault for engine in ENGINES for fault in engine.verify(snapshot)]
    replays = (
        replay(saved, dry_run(snapshot)) for saved in snapshot.all(SavedConversation).values()
    )
    return faults + [fault for fault in replays if fault]
