"""How messages and events reach a conversation."""

from dataclasses import replace
from datetime import datetime

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from bots import hot_path
from bots.models import Conversation, InboxItem, Person
from bots.models.conversations import MESSAGE
from bots.wakeups import Work, wake
from dialogue.messages import Event, Message
from knowledge.models import Bot
from language.text import clean

MOST_WAITING = 500


def conversation_with(
    bot: Bot,
    channel: str,
    outside_id: str,
    chat: str = "",
    topic: int = 0,
    name: str = "",
    private: bool = True,
) -> Conversation:
    """Found or begun. Unique constraints settle a race to begin it."""
    outside_id, chat, name = clean(outside_id), clean(chat or outside_id), clean(name)
    known = hot_path.conversation_of(bot, channel, outside_id, chat, topic)
    if known and name in ("", known.person.name):
        return known
    who = {"bot": bot, "channel": channel, "outside_id": outside_id}
    person, _ = Person.objects.get_or_create(**who, defaults={"name": name})
    if name and person.name != name:
        Person.objects.filter(pk=person.pk).update(name=name)
    return Conversation.objects.get_or_create(
        person=person, chat=chat, topic=topic, defaults={"bot": bot, "private": private}
    )[0]


def add_message(conversation_id: int, message: Message, **fields: object) -> InboxItem:
    """Without waking a worker, for a caller that takes the turn itself."""
    cleaned = replace(message, text=clean(message.text), button=clean(message.button))
    stored = MESSAGE.dump_python(cleaned, mode="json", exclude_defaults=True)
    return hot_path.insert(InboxItem(conversation_id=conversation_id, message=stored, **fields))


def is_flooded(conversation_id: int) -> bool:
    return InboxItem.objects.filter(conversation_id=conversation_id)[MOST_WAITING:].exists()


def send_event(
    conversation_id: int, event: Event, at: datetime | None = None, key: str = ""
) -> None:
    """The only way for anything but its own turn to affect a conversation."""
    if key:
        unsend(conversation_id, key)
    add_message(conversation_id, Message(event=event), not_before=at, key=key)
    if at is None:
        wake(Work.DIALOGUE, conversation_id)


def unsend(conversation_id: int, key: str) -> None:
    InboxItem.objects.filter(conversation_id=conversation_id, key=key).delete()


def due(now: datetime | None = None) -> QuerySet[InboxItem]:
    """Timers that have run out, then everything else in the order that it came."""
    is_due = Q(not_before=None) | Q(not_before__lte=now or timezone.now())
    return InboxItem.objects.filter(is_due).order_by(F("not_before").asc(nulls_last=True), "id")
