"""Which recent messages and saved tests would be answered differently after a change."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bots.dry_runs import dry_run, warm_up
from bots.models import Turn
from dialogue.definitions import Change, SavedConversation
from dialogue.dry_run import replay
from dialogue.faults import Fault, new_faults
from dialogue.messages import Message, Reply
from dialogue.snapshot import Snapshot
from dialogue.state import State
from knowledge.models import Bot
from teaching.updates.stale import Stale, stale_answers

MOST_MESSAGES = 200
MOST_TURNS_READ = 2000
MOST_SECONDS = 10
MOST_CHANGES_COMPARED = 500


@dataclass(frozen=True)
class Answered:
    message: str
    before: Reply | None
    after: Reply | None


@dataclass(frozen=True)
class Tested:
    key: str
    verdict: str
    """fails, passes or differs."""
    fault: Fault | None
    first_difference: Answered | None


@dataclass
class Impact:
    faults: Sequence[Fault] = ()
    """What stops the change from being published. With any, nothing is replayed."""
    stale: Sequence[Stale] = ()
    messages: list[Answered] = field(default_factory=list)
    messages_tried: int = 0
    tests: list[Tested] = field(default_factory=list)
    tests_tried: int = 0


def _gist(reply: Reply | None) -> object:
    return reply and (reply.text, reply.outcome, reply.source)


def _recent_turns(bot: Bot) -> Iterator[Turn]:
    """The latest use of each message that guests typed. Health facts are left alone."""
    turns = bot.turns.filter(from_guest=True, pushed=False, sensitive=False)
    latest: dict[str, int] = {}
    for pk, text in turns.order_by("-at").values_list("pk", "text")[:MOST_TURNS_READ]:
        if text and len(latest) < MOST_MESSAGES:
            latest.setdefault(text.casefold(), pk)
    found = Turn.objects.filter(pk__in=latest.values()).defer("trace", "stored_reply")
    return (turn for turn in found.order_by("-at") if turn.message.text)


def _reply(snapshot: Snapshot, turn: Turn) -> Reply:
    """From the state that the turn began in, so that a follow-up is still one."""
    run = dry_run(snapshot)
    run.now, run.state = turn.at, State.from_json(turn.state_before)
    return run.send(Message(text=turn.message.text)).reply


def _replies(snapshot: Snapshot, saved: SavedConversation) -> list[Reply | None]:
    run = dry_run(snapshot)
    if saved.at:
        run.now = saved.at if saved.at.tzinfo else saved.at.replace(tzinfo=snapshot.zone)
    return [run.tap(turn.tap) if turn.tap else run.say(turn.say) for turn in saved.turns]


def _tested(before: Snapshot, after: Snapshot, saved: SavedConversation) -> Tested | None:
    turns = zip(saved.turns, _replies(before, saved), _replies(after, saved), strict=True)
    differing = (
        Answered(t.tap or t.say, old, new) for t, old, new in turns if _gist(old) != _gist(new)
    )
    first = next(differing, None)
    if first is None and before.all(SavedConversation).get(saved.key) == saved:
        return None
    fault = replay(saved, dry_run(after))
    is_mended = first is None or replay(saved, dry_run(before)) is not None
    return Tested(
        saved.key, "fails" if fault else "passes" if is_mended else "differs", fault, first
    )


def impact_of(bot: Bot, before: Snapshot, after: Snapshot, changes: Sequence[Change]) -> Impact:
    if faults := new_faults(before, after):
        return Impact(faults)
    is_small = len(changes) <= MOST_CHANGES_COMPARED
    impact = Impact(stale=stale_answers(before, changes) if is_small else ())
    for saved in after.all(SavedConversation).values():
        impact.tests_tried += 1
        impact.tests += filter(None, [_tested(before, after, saved)])
    warm_up(before)
    warm_up(after)
    deadline = time.monotonic() + MOST_SECONDS
    for turn in _recent_turns(bot):
        impact.messages_tried += 1
        old, new = _reply(before, turn), _reply(after, turn)
        if _gist(old) != _gist(new):
            impact.messages.append(Answered(turn.text, old, new))
        if time.monotonic() > deadline:
            break
    return impact
