"""The short transactions around a turn: claiming its message, and storing its decision."""

import secrets
import time
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from bots import effects, hot_path
from bots.effects import EffectRefused, Scope
from bots.inbox import stored_form
from bots.leases import Lease, LeaseLost, take
from bots.masking import masked
from bots.models import Conversation, InboxItem, Turn
from bots.models.conversations import MESSAGE, REASON, REPLY
from bots.outbox import queue_reply
from dialogue.definitions import Json
from dialogue.effects import Refusal, find_button
from dialogue.messages import Message, Role, Speaker
from dialogue.settle import Decision


class CommitRefused(Exception):
    """An effect's precondition failed, so nothing was stored."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


def speaker_in(conversation: Conversation) -> Speaker:
    person = conversation.person
    membership = getattr(person, "membership", None)
    role = Role.GUEST
    if membership and conversation.private and not membership.as_guest:
        role = Role(membership.role) if membership.role in tuple(Role) else role
    return Speaker(
        person.pk, conversation.pk, person.name, role, person.channel, conversation.private
    )


class Claim:
    """An inbox item, and the lease that lets this worker answer it.

    Without a lease the item is not stored, and its turn counts only if no other came in between.
    """

    def __init__(self, item: InboxItem, lease: Lease | None, now: datetime) -> None:
        self.item, self.lease = item, lease
        self.seed, self._started = secrets.randbits(32), time.perf_counter()
        conversation = item.conversation
        number = conversation.state.get("turns", 0) + 1
        self.scope = Scope(conversation.bot, conversation, speaker_in(conversation), number, now)
        try:
            self.message: Message = MESSAGE.validate_python(item.message)
        except ValueError:
            self.message = Message()

    def commit(self, decision: Decision) -> Turn:
        """State, turn, effects and outbox rows, all or none. It frees the conversation."""
        row, state = self._row(decision), decision.state.as_json()
        with hot_path.writing():
            if not self._finish(state):
                raise LeaseLost
            for effect in decision.effects:
                try:
                    effects.apply(effect, self.scope)
                except EffectRefused as error:
                    raise CommitRefused(Refusal(effect, str(error))) from error
            hot_path.insert(row)
            queue_reply(row, decision.reply, self.scope.speaker.role, self.item.outside_id)
        return row

    def _finish(self, state: Json) -> bool:
        if self.lease:
            return hot_path.finish(self.item, self.lease.token, state, self.scope.now)
        return hot_path.finish_if_untouched(self.scope.conversation, state, self.scope.now)

    def _row(self, decision: Decision) -> Turn:
        scope, reply, reason = self.scope, decision.reply, decision.reason
        text, is_guest = self._words(), scope.speaker.role is Role.GUEST
        return Turn(
            bot=scope.bot,
            conversation=scope.conversation,
            number=scope.turn,
            at=scope.now,
            # These two are searched, and a search must not give an invitation's code away.
            text=masked(text),
            reply_text=masked(reply.text),
            from_guest=is_guest and self.message.event is None and bool(text or reply.text),
            pushed=self.message.event is not None or self.message.spoken,
            outcome=reply.outcome.value,
            engine=reply.engine,
            source=reply.source,
            version=reply.version,
            sensitive=decision.sensitive,
            seed=self.seed,
            stored_message=self.item.message,
            stored_reply=REPLY.dump_python(reply, mode="json", exclude_defaults=True),
            stored_reason=reason and REASON.dump_python(reason, mode="json", exclude_defaults=True),
            state_before={} if decision.forgets else scope.conversation.state,
            trace=decision.trace | {"inbox": self.item.pk, "role": scope.speaker.role.value},
            milliseconds=round((time.perf_counter() - self._started) * 1000, 2),
        )

    def _words(self) -> str:
        button = find_button(self.message.button, lambda lookup: effects.answer(lookup, self.scope))
        return button.label if button else self.message.text


def claim_next(conversation_id: int, pretended: datetime | None = None) -> Claim | None:
    """None if nothing is due, or another worker has the conversation."""
    with hot_path.writing(promised=False):
        lease = take(Conversation, conversation_id)
        item = lease and hot_path.next_due(conversation_id, pretended or timezone.now())
        if not lease or not item:
            transaction.set_rollback(True)
            return None
        # Counted first, so that a message that kills its worker cannot block its chat for good.
        hot_path.count_attempt(item)
    return Claim(
        item, lease, item.at or (pretended and (item.not_before or pretended)) or timezone.now()
    )


def claim_if_idle(conversation_id: int, message: Message, at: datetime | None) -> Claim | None:
    """Writes nothing. Only for a caller that waits, and so promises nothing before the commit."""
    now = at or timezone.now()
    if conversation := hot_path.idle_conversation(conversation_id, now):
        return Claim(InboxItem(conversation=conversation, message=stored_form(message)), None, now)
    return None
