"""Stating a fact, and reading what it changed."""

from datetime import timedelta

from bots.engines import ENGINES
from dialogue.availability import available, priced_at
from dialogue.dry_run import DryRun
from dialogue.messages import Message, Role, Speaker
from knowledge.snapshots import latest_snapshot
from tests.chat import START


def state(owner, words):
    head = latest_snapshot(owner.bot).version
    preview = owner.say(words)
    assert (preview.outcome, preview.engine) == ("asked", "teaching"), preview.text
    assert latest_snapshot(owner.bot).version == head
    owner.say("yes")
    return latest_snapshot(owner.bot)


def tried(snapshot, words):
    """The knowledge after these words and a yes, without storing it."""
    run = DryRun(snapshot, ENGINES, START, Speaker(role=Role.OWNER))
    preview = run.say(words)
    effects = run.send(Message("yes")).effects
    changes = [change for effect in effects for change in getattr(effect, "changes", ())]
    assert changes, f"{words!r} got {preview.text!r}"
    return snapshot.apply(changes)


def sold_out(snapshot, **later):
    mask = available(snapshot, START + timedelta(**later))
    return {key for key, is_there in zip(snapshot.items, mask, strict=True) if not is_there}


def price_at(snapshot, key, **later):
    return priced_at(snapshot, START + timedelta(**later)).items[key].values["price"]
