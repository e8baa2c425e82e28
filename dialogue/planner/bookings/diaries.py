"""The book as one turn sees it: with the turn's own unsaved changes, and as the speaker may."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from dialogue.messages import Role
from dialogue.planner.bookings.availability import Diary
from dialogue.planner.bookings.booking import (
    AddBooking,
    Booking,
    FindBooking,
    FindBookings,
    SetStatus,
)
from dialogue.planner.run import Run
from dialogue.planner.terms import Term, parts, signature

# Long enough to tell the staff of a delay, or to move a table whose time has just come.
_STILL_COMING = timedelta(hours=1)


def is_staff(run: Run) -> bool:
    return run.turn.speaker.role is not Role.GUEST


def find(run: Run, reference: Term) -> Booking | None:
    """A guest finds only their own."""
    added = (effect.booking for effect in run.effects if isinstance(effect, AddBooking))
    booking = next((each for each in added if each.reference == reference), None)
    booking = booking or run.look_up(FindBooking(str(reference)))
    if booking is None or not (
        is_staff(run) or booking.conversation == run.turn.speaker.conversation
    ):
        return None
    for effect in run.effects:
        if isinstance(effect, SetStatus) and effect.reference == reference:
            booking = replace(booking, status=effect.status)
    return booking


def need(run: Run, reference: Term) -> Booking:
    if booking := find(run, reference):
        return booking
    raise ValueError(f"there is no booking {reference}")


def upcoming(run: Run) -> list[Booking]:
    """A guest's own, or for staff everyone's."""
    now = run.turn.now
    found = run.look_up(FindBookings(now - _STILL_COMING, only_own=not is_staff(run)))
    if found and FindBooking(found[-1].reference) not in run.looked_up:
        run.looked_up.update({FindBooking(booking.reference): booking for booking in found})
    return [booking for booking in found if booking.starts_at >= now - _STILL_COMING]


def being_changed(run: Run) -> Booking | None:
    """The booking that the plan has asserted `changing(Reference)` of."""
    marked = [parts(fact)[0] for fact in run.facts if signature(fact) == ("changing", 1)]
    return find(run, marked[0]) if marked else None


def given_up(run: Run) -> frozenset[str]:
    """A change may use the seats of the booking that it replaces."""
    old = being_changed(run)
    return frozenset((old.reference, old.replaces)) if old else frozenset()


def diary(run: Run, day: Term | date) -> Diary:
    turn = run.turn
    day = day if isinstance(day, date) else date.fromisoformat(str(day))
    taken: list[Booking] = []
    if abs((day - turn.now.date()).days) < 1000:
        midnight = datetime.combine(day, time(), turn.snapshot.zone)
        taken = run.look_up(FindBookings(midnight, midnight + timedelta(days=2)))
    apart = given_up(run)
    others = [booking for booking in taken if booking.reference not in apart]
    return Diary(turn.snapshot, turn.now, day, others, is_staff(run))
