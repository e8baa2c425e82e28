"""The effects and look-ups that any engine can use."""

from dataclasses import asdict

from bots import hot_path, inbox, team
from bots.effects import EffectRefused, Scope, answer, apply
from bots.masking import masked
from bots.models import Conversation, Job, ReviewItem, Turn
from bots.wakeups import Work, wake
from dialogue.effects import (
    FindTurn,
    PastTurn,
    Publish,
    QueueForReview,
    Send,
    StartJob,
    TellStaff,
    Unsend,
)
from dialogue.messages import MOST_MESSAGE_LENGTH, Role
from knowledge.publishing import Refused, publish


@apply.register
def _publish(effect: Publish, scope: Scope) -> None:
    base, summary = effect.base_version, effect.summary
    try:
        publish(scope.bot, effect.changes, scope.author, base, summary, effect.undoes)
    except Refused as error:
        raise EffectRefused(str(error)) from error


def _target(conversation: int | None, scope: Scope) -> int:
    if conversation is None:
        return scope.conversation.pk
    if not Conversation.objects.filter(bot=scope.bot, pk=conversation).exists():
        raise EffectRefused("that conversation no longer exists")
    return conversation


@apply.register
def _send(effect: Send, scope: Scope) -> None:
    inbox.send_event(_target(effect.conversation, scope), effect.event, effect.at, effect.key)


@apply.register
def _unsend(effect: Unsend, scope: Scope) -> None:
    inbox.unsend(_target(effect.conversation, scope), effect.key)


@apply.register
def _tell_staff(effect: TellStaff, scope: Scope) -> None:
    for conversation in team.chats_of(scope.bot, effect.roles).values():
        inbox.send_event(conversation, effect.event)


@apply.register
def _start_job(effect: StartJob, scope: Scope) -> None:
    job = Job.objects.create(
        conversation=scope.conversation,
        name=effect.name,
        arguments=effect.arguments,
        then=asdict(effect.then),
        queue=effect.queue,
    )
    wake(Work(effect.queue), job.pk)


@apply.register
def _queue_for_review(effect: QueueForReview, scope: Scope) -> None:
    if scope.speaker.role is not Role.GUEST:
        return
    text = masked(effect.text)[:MOST_MESSAGE_LENGTH]
    # What the guest says to "Did you mean" settles the item that the doubt made.
    if effect.cause != "unsure":
        doubted = scope.conversation.review_items.filter(
            cause="unsure", turn_number=scope.turn - 1, text=text
        )
        if doubted.update(cause=effect.cause, source=effect.source):
            return
    item = ReviewItem(
        bot=scope.bot,
        conversation=scope.conversation,
        turn_number=scope.turn,
        cause=effect.cause,
        text=text,
        source=effect.source,
        created_at=scope.now,
    )
    hot_path.insert(item)


@answer.register
def _find_turn(lookup: FindTurn, scope: Scope) -> PastTurn | None:
    turn = Turn.objects.filter(conversation=scope.conversation, number=lookup.number).first()
    return PastTurn(turn.text, turn.reply, turn.reason, turn.sensitive) if turn else None
