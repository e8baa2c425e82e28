"""Finds, copies and erases all that is held about one person."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from uuid import UUID

from django.db.models import CASCADE, Model, QuerySet

from bots.attachments import STORED
from bots.models import (
    Booking,
    Conversation,
    InboxItem,
    Membership,
    OutboxItem,
    Person,
    StoredFile,
    TelegramUpdate,
    Turn,
)
from bots.redaction import redact_for_team
from dialogue.definitions import Json
from dialogue.planner.bookings.booking import Status
from dialogue.state import State
from knowledge.models import ActionItem, Bot

SHORTEST_TELLING_MESSAGE = 8


def bookings_to_come(person: Person, now: datetime) -> QuerySet[Booking]:
    held = (Status.REQUESTED, Status.CONFIRMED)
    return Booking.objects.filter(conversation__person=person, starts_at__gt=now, status__in=held)


def copy_of(person: Person) -> bytes:
    """A JSON file for the person to read."""
    conversations = [
        {
            "facts": State.from_json(conversation.state).facts.as_json(),
            "notes": conversation.state.get("memory", {}),
            "ratings": list(conversation.ratings.values("at", "stars")),
            "messages": [
                {"at": at, "you": text, "bot": reply}
                for at, text, reply in conversation.turns.order_by("number").values_list(
                    "at", "text", "reply_text"
                )
            ],
        }
        for conversation in person.conversations.all()
    ]
    booked = ("starts_at", "party_size", "name", "phone", "requests", "allergies", "status")
    held: Json = {
        "name": person.name,
        "channel": person.channel,
        "id": person.outside_id,
        "bookings": list(Booking.objects.filter(conversation__person=person).values(*booked)),
        "records": list(person.records.values("created_at", "kind", "fields")),
        "conversations": conversations,
    }
    return json.dumps(held, indent=1, ensure_ascii=False, default=str).encode()


def _their_words(person: Person) -> Iterator[str]:
    """What the team's chats may have quoted."""
    yield person.name
    for turn in Turn.objects.filter(conversation__person=person).only("stored_message"):
        text = turn.stored_message.get("text", "").strip()
        if len(text) >= SHORTEST_TELLING_MESSAGE and not text.startswith("/"):
            yield from (text, *text.splitlines())
    bookings = Booking.objects.filter(conversation__person=person)
    for details in bookings.values_list("name", "phone", "requests"):
        yield from details


def _stored_ids(files: Iterable[Json]) -> Iterator[UUID]:
    for file in files:
        if file.get("file", "").startswith(STORED):
            with suppress(ValueError):
                yield UUID(file["file"].removeprefix(STORED))


def files_not_taught(bot: Bot) -> QuerySet[StoredFile]:
    """A file that any version of a skill shows is knowledge, and stays."""
    shown = ActionItem.rows(bot).values_list("attachments", flat=True)
    taught = set(_stored_ids(file for files in shown for file in files))
    return StoredFile.objects.filter(bot=bot).exclude(pk__in=taught)


def _their_files(person: Person) -> QuerySet[StoredFile]:
    turns = Turn.objects.filter(conversation__person=person)
    files = [
        file
        for message, reply in turns.values_list("stored_message", "stored_reply")
        for file in (message.get("attachment") or {}, *reply.get("attachments", ()))
    ]
    return files_not_taught(person.bot).filter(pk__in=set(_stored_ids(files)))


def _delete_all_that_hangs_on(row: Model, sparing: tuple[type[Model], ...]) -> None:
    """By the models' own relations, so that a table that is added later is not missed."""
    for relation in row._meta.related_objects:
        model = relation.related_model
        if relation.on_delete is CASCADE and isinstance(model, type) and model not in sparing:
            model._base_manager.filter(**{relation.field.name: row}).delete()


def erase(person: Person, now: datetime, keeping: Conversation | None = None) -> None:
    """`keeping` is the conversation that must still say "done". Housekeeping takes that too."""
    redact_for_team(person, set(_their_words(person)))
    _their_files(person).delete()
    Booking.objects.filter(conversation__person=person).delete()
    TelegramUpdate.objects.filter(person=person).update(person=None, edited_text="")
    if keeping is None:
        person.delete()
        return
    person.conversations.exclude(pk=keeping.pk).delete()
    # Messages that came after the confirmation still get their answer.
    timers = [item.pk for item in keeping.inbox.all() if "event" in item.message]
    InboxItem.objects.filter(pk__in=timers).delete()
    _delete_all_that_hangs_on(keeping, sparing=(InboxItem,))
    _delete_all_that_hangs_on(person, sparing=(Conversation, Membership))
    Person.objects.filter(pk=person.pk).update(name="", forgotten_at=now)


def drop_the_forgotten() -> None:
    """Once the last reply has gone, even the id goes, unless the person has come back."""
    for person in Person.objects.filter(forgotten_at__isnull=False):
        turns = Turn.objects.filter(conversation__person=person)
        is_waiting = InboxItem.objects.filter(conversation__person=person).exists()
        if is_waiting or turns.filter(outbox__status__in=OutboxItem.WAITING).exists():
            continue
        if turns.count() > 1 or hasattr(person, "membership"):
            Person.objects.filter(pk=person.pk).update(forgotten_at=None)
        else:
            person.delete()
