"""Confirms, declines and cancels bookings with the operators that the team uses in the chat."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from bots import effects
from bots.engines import ENGINES
from bots.models import Booking, Conversation
from dialogue.dry_run import DryRun
from dialogue.effects import Effect, Lookup, Send, TellStaff
from dialogue.messages import Event, Message, Role, Speaker
from dialogue.planner.bookings.availability import Diary
from dialogue.planner.bookings.booking import FindBooking, FindBookings, SetStatus, Status
from dialogue.planner.run import PLANNER
from dialogue.planner.terms import Term, as_json, struct
from knowledge.models import Bot
from knowledge.snapshots import snapshot_of

NEXT_STATUSES = {
    Status.REQUESTED: (Status.CONFIRMED, Status.DECLINED),
    Status.CONFIRMED: (Status.CANCELLED,),
}
MOST_CHECKED = 1000


class NotChanged(Exception):
    """The message names the cause."""


def _needs_no_chat(effect: Effect) -> bool:
    is_for_another = isinstance(effect, Send) and effect.conversation is not None
    return is_for_another or isinstance(effect, SetStatus | TellStaff)


def _achieve(bot: Bot, goal: Term) -> str:
    """Runs a plan as a member of the staff who has no chat, and gives what the bot would say."""
    staff, now = Speaker(role=Role.STAFF), timezone.now()
    scope = effects.Scope(bot, Conversation(bot=bot), staff, 0, now)

    def look_up(lookup: Lookup[Any], /) -> Any:
        is_in_the_book = isinstance(lookup, FindBooking | FindBookings)
        return effects.answer(lookup, scope) if is_in_the_book else lookup.without_outside()

    event = Event(PLANNER, "goal", {"goal": as_json(goal), "hops": 0})
    decision = DryRun(snapshot_of(bot), ENGINES, now, staff, look_up).send(Message(event=event))
    if not any(isinstance(effect, SetStatus) for effect in decision.effects):
        raise NotChanged("this bot's operators for bookings are missing, or changed nothing")
    try:
        with transaction.atomic():
            for effect in filter(_needs_no_chat, decision.effects):
                effects.apply(effect, scope)
    except effects.EffectRefused as error:
        raise NotChanged(str(error)) from error
    return decision.reply.text


def set_status(booking: Booking, wanted: str) -> str:
    """A guest who booked in a chat is told."""
    status = booking.as_value().status_at(timezone.now())
    if wanted not in NEXT_STATUSES.get(status, ()):
        raise NotChanged(f"the booking is {status}, so it cannot be {wanted} now")
    if wanted == Status.CANCELLED:
        return _achieve(booking.bot, struct("settle_cancelling", booking.reference))
    return _achieve(booking.bot, struct("answer_request", booking.reference, wanted))


def stranded(bot: Bot) -> list[Booking]:
    """The coming bookings that fall outside the opening hours."""
    snapshot, now = snapshot_of(bot), timezone.now()
    coming = list(bot.bookings.filter(status__in=NEXT_STATUSES, starts_at__gt=now)[:MOST_CHECKED])
    diaries = {booking.day: Diary(snapshot, now, booking.day) for booking in coming}
    return [
        booking
        for booking in coming
        if booking.as_value().status_at(now) in NEXT_STATUSES
        and not diaries[booking.day].period_of(booking.starts_at.astimezone(snapshot.zone).time())
    ]


def cancel_for_closing(booking: Booking) -> str:
    return _achieve(booking.bot, struct("cancel_for_closing", booking.reference))
