"""Stores and finds the planner's records and bookings."""

from dataclasses import asdict
from datetime import datetime

from django.db.models import F, Q, QuerySet

from bots import models
from bots.bookings import booking_knowledge
from bots.effects import EffectRefused, Scope, answer, apply
from dialogue.definitions import Change, Json
from dialogue.planner.bookings.availability import has_room
from dialogue.planner.bookings.booking import (
    AddBooking,
    Booking,
    BookingKnowledge,
    BookingSettings,
    FindBooking,
    FindBookings,
    FindLastBooking,
    SetStatus,
    Status,
)
from dialogue.planner.records import FindRecords, SaveRecord
from knowledge.models import Bot
from knowledge.snapshots import latest_snapshot

MOST_RECORDS = 100


@apply.register
def _save_record(effect: SaveRecord, scope: Scope) -> None:
    scope.bot.records.create(
        person=scope.conversation.person,
        kind=effect.kind,
        fields=effect.fields,
        created_at=scope.now,
    )


@answer.register
def _find_records(lookup: FindRecords, scope: Scope) -> list[Json]:
    records = scope.conversation.person.records.filter(kind=lookup.kind).order_by("-id")
    return [record.fields for record in records[:MOST_RECORDS]]


def _holding_seats(
    scope: Scope, after: datetime, before: datetime | None
) -> QuerySet[models.Booking]:
    is_live = Q(status=Status.CONFIRMED) | Q(status=Status.REQUESTED, expires_at__gt=scope.now)
    found = scope.bot.bookings.filter(is_live, ends_at__gt=after)
    return found.filter(starts_at__lt=before) if before else found


def _lock_the_book(bot: Bot) -> None:
    """Until the commit ends. SQLite ignores `select_for_update`, but a write locks on both."""
    Bot.objects.filter(pk=bot.pk).update(head=F("head"))


@apply.register
def _add_booking(effect: AddBooking, scope: Scope) -> None:
    _lock_the_book(scope.bot)
    new = effect.booking
    others = _holding_seats(scope, new.starts_at, new.ends_at)
    taken = [row.as_value() for row in others.exclude(reference__in=effect.apart_from)]
    settings = latest_snapshot(scope.bot).settings_of(BookingSettings)
    if not has_room(settings, taken, (new.starts_at, new.ends_at), new.party_size):
        raise EffectRefused("that table has just been taken")
    if scope.bot.bookings.filter(reference=new.reference).exists():
        raise EffectRefused("that reference is in use")
    fields = asdict(new)
    scope.bot.bookings.create(conversation_id=fields.pop("conversation"), **fields)


@apply.register
def _set_status(effect: SetStatus, scope: Scope) -> None:
    _lock_the_book(scope.bot)
    unchanged = scope.bot.bookings.filter(reference=effect.reference, status=effect.was)
    if not unchanged.update(status=effect.status):
        raise EffectRefused("that booking has just been changed")


@answer.register
def _find_booking(lookup: FindBooking, scope: Scope) -> Booking | None:
    row = scope.bot.bookings.filter(reference=lookup.reference).first()
    return row.as_value() if row else None


@answer.register
def _find_bookings(lookup: FindBookings, scope: Scope) -> list[Booking]:
    rows = _holding_seats(scope, lookup.after, lookup.before)
    if lookup.only_own:
        rows = rows.filter(conversation=scope.conversation)
    return [row.as_value() for row in rows]


@answer.register
def _find_last_booking(lookup: FindLastBooking, scope: Scope) -> Booking | None:
    row = scope.conversation.bookings.order_by("id").last()
    return row.as_value() if row else None


@answer.register
def _booking_knowledge(lookup: BookingKnowledge, scope: Scope) -> list[Change]:
    return booking_knowledge()
