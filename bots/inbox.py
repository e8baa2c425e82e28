"""How messages and events reach a conversation."""

from dataclasses import replace
from datetime import datetime

from django.db import IntegrityError
from django.db.models import Q, QuerySet
from django.utils import timezone

from bots import hot_path
from bots.models import Conversation, InboxItem, Person
from bots.models.conversations import MESSAGE
from bots.wakeups import Work, wake
from dialogue.definitions import Json
from dialogue.messages import Event, Message
from knowledge.models import Bot
from language.text import clean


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
    person, conversation = hot_path.conversation_of(bot, channel, outside_id, chat, topic)
    if person and name not in ("", person.name):
        person.name = name
        person.save(update_fields=["name"])
    if conversation:
        return conversation
    try:
        with hot_path.writing(promised=False):
            person = person or hot_path.insert(
                Person(bot=bot, channel=channel, outside_id=outside_id, name=name)
            )
            return hot_path.insert(
                Conversation(bot=bot, person=person, chat=chat, topic=topic, private=private)
            )
    except IntegrityError:
        if hot_path.conversation_of(bot, channel, outside_id, chat, topic)[0] is None:
            raise
        return conversation_with(bot, channel, outside_id, chat, topic, name, private)


def add_message(conversation_id: int, message: Message, **fields: object) -> InboxItem:
    """Without waking a worker, for a caller that takes the turn itself."""
    item = InboxItem(conversation_id=conversation_id, message=stored_form(message), **fields)
    return hot_path.insert(item)


def stored_form(message: Message) -> Json:
    cleaned = replace(message, text=clean(message.text), button=clean(message.button))
    return MESSAGE.dump_python(cleaned, mode="json", exclude_defaults=True)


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
    return InboxItem.objects.filter(Q(not_before=None) | Q(not_before__lte=now or timezone.now()))
