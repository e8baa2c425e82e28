"""The turn function that every channel shares: claim, decide outside any transaction, commit."""

import logging
import secrets
import time
from dataclasses import replace
from datetime import datetime

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from bots import effects, inbox
from bots.effects import EffectRefused, Scope
from bots.engines import ENGINES
from bots.leases import Lease, LeaseLost, leased
from bots.models import Conversation, InboxItem, Turn
from bots.models.conversations import MESSAGE, REASON, REPLY
from bots.outbox import queue_reply
from bots.wakeups import Work, wake
from dialogue import turn as dialogue
from dialogue.effects import FindTurn, Refusal
from dialogue.manager import decide
from dialogue.messages import Message, Outcome, Reply, Role, Speaker
from dialogue.moves import MANAGER
from dialogue.settle import Decision
from dialogue.state import State
from knowledge.snapshots import latest_snapshot, snapshot_of
from language.pack import Pack

MOST_ATTEMPTS = 5
MOST_REFUSALS = 3
MOST_TURNS_IN_A_ROW = 20
logger = logging.getLogger(__name__)


class _Refused(Exception):
    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


def drain(conversation_id: int, now: datetime | None = None) -> dict[int, Turn]:
    """Takes the conversation's due turns, unless another worker is. Gives them by inbox item."""
    taken: dict[int, Turn] = {}
    waiting = inbox.due(now).filter(conversation_id=conversation_id)
    waiting = waiting.select_related("conversation__bot", "conversation__person__membership")
    while True:
        with leased(Conversation, conversation_id) as lease:
            if lease is None:
                return taken
            while len(taken) < MOST_TURNS_IN_A_ROW and (item := waiting.first()):
                try:
                    taken[item.pk] = _take_turn(item, lease, now)
                except LeaseLost:
                    return taken
        # A message may have come just before the release, and found the conversation taken.
        if not waiting.exists():
            return taken
        if len(taken) == MOST_TURNS_IN_A_ROW:
            wake(Work.DIALOGUE, conversation_id)
            return taken


def speaker_in(conversation: Conversation) -> Speaker:
    person = conversation.person
    membership = getattr(person, "membership", None)
    role = Role.GUEST
    if membership and conversation.private and not membership.as_guest:
        role = Role(membership.role) if membership.role in tuple(Role) else role
    return Speaker(
        person.pk, conversation.pk, person.name, role, person.channel, conversation.private
    )


def _take_turn(item: InboxItem, lease: Lease, pretended: datetime | None) -> Turn:
    started = time.perf_counter()
    # Counted first, so that a message that kills its worker cannot block its chat for good.
    InboxItem.objects.filter(pk=item.pk).update(attempts=item.attempts + 1)
    conversation = item.conversation
    now = item.at or (pretended and (item.not_before or pretended)) or timezone.now()
    number = conversation.state.get("turns", 0) + 1
    scope = Scope(conversation.bot, conversation, speaker_in(conversation), number, now)
    row = Turn(bot=scope.bot, conversation=conversation, number=number, at=now)
    row.seed, row.trace = secrets.randbits(32), {"inbox": item.pk}
    commit = _Commit(item, lease, scope, row, started)
    if item.attempts < MOST_ATTEMPTS:
        try:
            return _decide_and_commit(commit)
        except (OperationalError, InterfaceError, LeaseLost):
            raise
        except Exception as error:
            logger.exception("Turn %s of conversation %s failed", number, conversation.pk)
            row.trace |= {"error": type(error).__name__}
    return commit(_apology(commit))


def _decide_and_commit(commit: "_Commit") -> Turn:
    scope = commit.scope
    turn = dialogue.Turn(
        snapshot_of(scope.bot),
        ENGINES,
        State.from_json(scope.conversation.state),
        scope.speaker,
        commit.message,
        scope.now,
        lambda lookup: effects.answer(lookup, scope),
        commit.row.seed,
    )
    for _ in range(MOST_REFUSALS):
        try:
            return commit(decide(turn))
        except _Refused as refused:
            refusals = (*turn.refusals, refused.refusal)
            turn = replace(
                turn, snapshot=latest_snapshot(scope.bot), refusals=refusals, readings={}
            )
    return commit(decide(turn))


def _apology(commit: "_Commit") -> Decision:
    """Leaves the state as it was, or starts afresh if that is what cannot be read."""
    scope = commit.scope
    try:
        state = State.from_json(scope.conversation.state)
    except ValueError:
        state = State()
    text = "" if commit.message.event else Pack().say("manager.failed")
    reply = Reply(text, Outcome.UNKNOWN, MANAGER, "failed", scope.bot.head)
    return Decision(reply, replace(state, turns=scope.turn), None, (), {})


class _Commit:
    """Stores a decision in one transaction: state, turn, effects and outbox rows."""

    def __init__(
        self, item: InboxItem, lease: Lease, scope: Scope, row: Turn, started: float
    ) -> None:
        self.item, self.lease, self.scope, self.row, self.started = item, lease, scope, row, started
        self.message: Message = MESSAGE.validate_python(item.message)

    def __call__(self, decision: Decision) -> Turn:
        row = self._filled(decision)
        with transaction.atomic():
            self.lease.update(state=decision.state.as_json(), last_turn_at=self.scope.now)
            if not InboxItem.objects.filter(pk=self.item.pk).delete()[0]:
                raise LeaseLost  # a timer that was called off meanwhile
            for effect in decision.effects:
                try:
                    effects.apply(effect, self.scope)
                except EffectRefused as error:
                    raise _Refused(Refusal(effect, str(error))) from error
            row.save(force_insert=True)
            queue_reply(row, decision.reply, self.scope.speaker.role, self.item.outside_id)
        return row

    def _filled(self, decision: Decision) -> Turn:
        row, reply = self.row, decision.reply
        row.pk = None
        row.text, row.reply_text = self._words(), reply.text
        row.pushed = self.message.event is not None or self.message.spoken
        row.outcome, row.engine, row.source = reply.outcome, reply.engine, reply.source
        row.version, row.sensitive = reply.version, decision.sensitive
        row.stored_message = self.item.message
        row.stored_reply = REPLY.dump_python(reply, mode="json", exclude_defaults=True)
        if decision.reason:
            row.stored_reason = REASON.dump_python(
                decision.reason, mode="json", exclude_defaults=True
            )
        row.state_before = self.scope.conversation.state
        row.trace |= decision.trace | {"role": self.scope.speaker.role.value}
        row.milliseconds = round((time.perf_counter() - self.started) * 1000, 2)
        return row

    def _words(self) -> str:
        number = self.message.button.partition(".")[0]
        if not (number.isascii() and number.isdecimal() and len(number) < 10):
            return self.message.text
        past = effects.answer(FindTurn(int(number)), self.scope)
        buttons = past.reply.buttons if past else ()
        return next((b.label for b in buttons if b.id == self.message.button), "")
