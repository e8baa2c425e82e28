"""Passes messages between a guest and the team, whether they use a chat or the console."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from bots import team
from bots.inbox import send_event
from bots.models import Conversation, HandOver, Membership
from bots.transcripts import transcript
from dialogue.definitions import Json
from dialogue.messages import MOST_MESSAGE_LENGTH, Outcome
from knowledge.models import Bot
from language.text import clean
from teaching.hand_over.effects import GUEST_SIDE, TEAM_SIDE

Stage = HandOver.Stage
MOST_LINES = 40


class NotPossible(Exception):
    """Nothing was done. The message names the cause."""


def open_hand_overs(bot: Bot) -> QuerySet[HandOver]:
    """The inbox: guests who wait for a person or a reply, or are talking to one. Oldest first."""
    found = HandOver.objects.filter(bot=bot, stage__in=(Stage.WAITING, Stage.CLAIMED, Stage.INBOX))
    related = ("conversation__person", "claimed_by__person", "claimed_by__user")
    return found.select_related(*related).order_by("created_at", "pk")


def set_paused(bot: Bot, paused: bool) -> None:
    Bot.objects.filter(pk=bot.pk).update(paused=paused)


def _locked(conversation: Conversation) -> HandOver | None:
    return conversation.hand_overs.exclude(stage=Stage.CLOSED).select_for_update().first()


def _unanswered(conversation: Conversation) -> str:
    """The guest's last real message, if the bot had no answer to it."""
    for exchange in reversed(transcript(conversation).exchanges):
        if exchange.outcome in (Outcome.UNKNOWN, Outcome.CLARIFY):
            return exchange.text
        if exchange.source not in ("person", "why") and exchange.engine != "smalltalk":
            break
    return ""


def _begin(conversation: Conversation, stage: str, now: datetime) -> HandOver:
    return HandOver.objects.create(
        bot_id=conversation.bot_id,
        conversation=conversation,
        stage=stage,
        question=_unanswered(conversation),
        created_at=now,
        asked_at=now,
    )


def _add_line(hand_over: HandOver, text: str, by_team: bool) -> None:
    line = {"text": text[:MOST_MESSAGE_LENGTH], "by_team": by_team}
    hand_over.lines = [*hand_over.lines, line][-MOST_LINES:]


def _tell_team(
    hand_over: HandOver, kind: str, but: Membership | None = None, **data: object
) -> None:
    """Only whoever claimed the guest hears of them; until then, or in an emergency, all do."""
    chats = team.chats_of(hand_over.bot)
    is_for_all = but or data.get("urgent")
    if hand_over.stage == Stage.CLAIMED and hand_over.claimed_by_id and not is_for_all:
        chats = {
            member: chat for member, chat in chats.items() if member == hand_over.claimed_by_id
        }
    event = TEAM_SIDE.event(kind, conversation=hand_over.conversation_id, **data)
    for member, chat in chats.items():
        if chat != hand_over.conversation_id and not (but and member == but.pk):
            send_event(chat, event)


def _first_name(member: Membership) -> str:
    """A console user's login name is not for guests."""
    name = member.person.name if member.person else getattr(member.user, "first_name", "")
    return name.strip().partition(" ")[0]


@transaction.atomic
def call_team(conversation: Conversation, text: str, now: datetime) -> None:
    hand_over = _locked(conversation) or _begin(conversation, Stage.WAITING, now)
    if hand_over.stage == Stage.CLAIMED:
        return
    hand_over.stage, hand_over.asked_at = Stage.WAITING, now
    if text:
        _add_line(hand_over, text, by_team=False)
    hand_over.save()
    _tell_team(hand_over, "asked", text=text, until=conversation.state.get("turns", 0))


@transaction.atomic
def pass_to_team(conversation: Conversation, message: Json, now: datetime) -> None:
    """Outside a hand-over the message opens one in the inbox, and comes with what led to it."""
    hand_over, until = _locked(conversation), None
    if hand_over is None:
        hand_over, until = (
            _begin(conversation, Stage.INBOX, now),
            conversation.state.get("turns", 0),
        )
    _add_line(hand_over, message["text"], by_team=False)
    hand_over.asked_at = now
    hand_over.save()
    _tell_team(hand_over, "wrote", until=until, **message)


@transaction.atomic
def stop_waiting(conversation: Conversation, was: str, keep: bool) -> None:
    """From the guest's side: they went back to the bot, or the wait ran out."""
    hand_over = _locked(conversation)
    if hand_over is None or hand_over.stage != was:
        raise NotPossible("the hand-over has moved on")
    _tell_team(hand_over, "told", news="guest_kept" if keep else "guest_left")
    hand_over.stage = Stage.INBOX if keep else Stage.CLOSED
    hand_over.save()


def _claim(hand_over: HandOver, member: Membership) -> None:
    if hand_over.stage == Stage.CLAIMED and hand_over.claimed_by_id == member.pk:
        return
    if hand_over.stage == Stage.CLAIMED and hand_over.claimed_by_id:
        raise NotPossible(f"{team.name_of(hand_over.claimed_by)} is already talking to this guest")
    hand_over.stage, hand_over.claimed_by = Stage.CLAIMED, member
    hand_over.save()
    send_event(hand_over.conversation_id, GUEST_SIDE.event("claimed", name=_first_name(member)))
    _tell_team(hand_over, "told", member, news="colleague_claimed", name=team.name_of(member))


@transaction.atomic
def take_over(conversation: Conversation, member: Membership, now: datetime | None = None) -> None:
    """Claims a guest, whether or not they asked. The bot is silent until `release`."""
    now = now or timezone.now()
    _claim(_locked(conversation) or _begin(conversation, Stage.WAITING, now), member)


@transaction.atomic
def write_to_guest(
    conversation: Conversation, member: Membership, text: str, attachments: Sequence[Json] = ()
) -> None:
    """Claims a waiting guest, and settles a message in the inbox. Works with no hand-over too."""
    if conversation.unreachable:
        raise NotPossible("this guest has blocked the bot")
    hand_over, text = _locked(conversation), clean(text)
    is_live = hand_over is not None and hand_over.stage != Stage.INBOX
    if hand_over:
        if is_live:
            _claim(hand_over, member)
        else:
            hand_over.stage, hand_over.claimed_by = Stage.CLOSED, member
            name = team.name_of(member)
            _tell_team(hand_over, "told", member, news="colleague_answered", name=name)
        _add_line(hand_over, text, by_team=True)
        hand_over.save()
    reply = {"text": text, "attachments": list(attachments), "name": _first_name(member)}
    send_event(conversation.pk, GUEST_SIDE.event("replied", live=is_live, **reply))


@transaction.atomic
def release(conversation: Conversation) -> None:
    """Gives the guest back to the bot, or takes their message out of the inbox."""
    if hand_over := _locked(conversation):
        if hand_over.stage != Stage.INBOX:
            send_event(conversation.pk, GUEST_SIDE.event("released"))
        hand_over.stage = Stage.CLOSED
        hand_over.save()
