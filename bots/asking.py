"""For channels that wait for their reply: the web chat, the REST route and the terminal."""

import time
from contextlib import suppress
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from bots import hot_path, inbox
from bots.claims import claim_if_idle
from bots.jobs import run_job
from bots.leases import LeaseLost
from bots.models import Conversation, InboxItem, Job, Turn
from bots.requests import BadRequest, Request
from bots.turns import drain, take_turn
from dialogue.definitions import Json
from dialogue.messages import Message
from dialogue.smalltalk.definitions import SmallTalkSettings
from knowledge.models import Bot
from knowledge.snapshots import snapshot_of
from language.prosody import ssml
from language.text import clean, small_number

PATIENCE_SECONDS = 30
MOST_PUSHED_AT_ONCE = 100
_RECENT_TURNS = 200


class Busy(Exception):
    """The message is stored and will be answered, but no reply has come yet."""


def ask(conversation: Conversation, message: Message, at: datetime | None = None) -> Turn:
    if claim := claim_if_idle(conversation.pk, message, at):
        with suppress(LeaseLost):
            turn = take_turn(claim)
            if hot_path.has_due(conversation.pk, at or timezone.now()):
                drain(conversation.pk, at)
            return turn
    return _ask_in_line(conversation, message, at)


def _ask_in_line(conversation: Conversation, message: Message, at: datetime | None) -> Turn:
    with hot_path.writing():
        item = inbox.add_message(conversation.pk, message, at=at).pk
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        if turn := drain(conversation.pk, at).get(item):
            return turn
        if not InboxItem.objects.filter(pk=item).exists():
            for turn in conversation.turns.order_by("-number")[:_RECENT_TURNS].iterator(10):
                if turn.trace.get("inbox") == item:
                    return turn
        time.sleep(0.01)
    raise Busy


def reply_to(bot: Bot, channel: str, request: Request) -> Json:
    """All that a channel needs for a guest's message: it takes the turn, and gives the reply."""
    conversation = inbox.conversation_with(bot, channel, request.chat)
    return public_form(ask(conversation, request.message()))


def catch_up(conversation: Conversation, at: datetime | None = None) -> None:
    """Runs a conversation's jobs and due events here and now, where no worker is running."""
    while True:
        jobs = list(Job.objects.filter(conversation=conversation).values_list("pk", flat=True))
        for pk in jobs:
            run_job(pk)
        if not hot_path.has_due(conversation.pk, at or timezone.now()):
            return
        if not drain(conversation.pk, at):
            return


def pushed_after(conversation: Conversation, number: int) -> QuerySet[Turn]:
    """What the bot has said by itself since that turn."""
    spoken = conversation.turns.filter(pushed=True, number__gt=number).exclude(reply_text="")
    return spoken.order_by("number")


def pushed_since(bot: Bot, channel: str, chat: str, after: str | None) -> list[Json]:
    """The same, for a query string's `chat` and `after`."""
    last = small_number(after or "0")
    if last is None:
        raise BadRequest("after: give the id of the last reply that you have")
    person = {"person__bot": bot, "person__channel": channel, "person__outside_id": clean(chat)}
    conversation = Conversation.objects.filter(**person).first()
    turns = pushed_after(conversation, last)[:MOST_PUSHED_AT_ONCE] if conversation else ()
    return [public_form(turn) for turn in turns]


def public_form(turn: Turn) -> Json:
    form = turn.reply.as_json() | {"id": turn.number}
    speaks = snapshot_of(turn.bot).settings_of(SmallTalkSettings).voice_replies != "never"
    return form | {"ssml": ssml(turn.reply_text)} if speaks else form
