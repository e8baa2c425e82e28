"""For channels that wait for their reply: the web chat, the REST route and the terminal."""

import time
from datetime import datetime

from django.db.models import QuerySet

from bots import inbox
from bots.jobs import run_job
from bots.models import Conversation, InboxItem, Job, Turn
from bots.turns import drain
from dialogue.messages import Message

PATIENCE_SECONDS = 30
_RECENT_TURNS = 200


class Busy(Exception):
    """The message is stored and will be answered, but no reply has come yet."""


def ask(conversation: Conversation, message: Message, at: datetime | None = None) -> Turn:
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


def catch_up(conversation: Conversation, at: datetime | None = None) -> None:
    """Runs a conversation's jobs and due events here and now, where no worker is running."""
    while True:
        jobs = list(Job.objects.filter(conversation=conversation).values_list("pk", flat=True))
        for pk in jobs:
            run_job(pk)
        if not inbox.due(at).filter(conversation=conversation).exists():
            return
        if not drain(conversation.pk, at):
            return


def pushed_after(conversation: Conversation, number: int) -> QuerySet[Turn]:
    """What the bot has said by itself since that turn."""
    spoken = conversation.turns.filter(pushed=True, number__gt=number).exclude(reply_text="")
    return spoken.order_by("number")
