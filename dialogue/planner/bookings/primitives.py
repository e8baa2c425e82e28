"""Primitives that change the book, and styles that word a booking."""

from datetime import date, datetime, time, timedelta

from dialogue.definitions import Change
from dialogue.effects import Publish, Send
from dialogue.planner.bookings.booking import (
    AddBooking,
    Booking,
    BookingSettings,
    SetStatus,
    Status,
)
from dialogue.planner.bookings.diaries import being_changed, diary, given_up, is_staff, need
from dialogue.planner.primitives import day as day_words
from dialogue.planner.registry import primitive, style
from dialogue.planner.run import Run
from dialogue.planner.terms import Term, parts
from dialogue.settings import Setting

_ANSWER_BEFORE = timedelta(minutes=30)
_LEAST_TIME_TO_ANSWER = timedelta(minutes=10)


@primitive("add_booking")
def add_booking(run: Run, reference: str, status: str, details: Term) -> None:
    """`details` is a list of `detail(Name, Value)`. A change keeps its guest's conversation."""
    given = {str(parts(each)[0]): run.words(parts(each)[1]) for each in parts(details)}
    if missing := {"date", "time", "party_size", "name"} - set(given):
        raise ValueError(f"the {min(missing)} is missing")
    book, now, old = diary(run, given["date"]), run.turn.now, being_changed(run)
    starts_at, ends_at = book.sitting(time.fromisoformat(given["time"]))
    patience = timedelta(hours=book.settings.booking_answer_hours)
    expires_at = max(min(now + patience, starts_at - _ANSWER_BEFORE), now + _LEAST_TIME_TO_ANSWER)
    own = None if is_staff(run) else run.turn.speaker.conversation
    booking = Booking(
        reference,
        Status(status),
        book.day,
        starts_at,
        ends_at,
        int(given["party_size"]),
        given["name"],
        given.get("phone", ""),
        given.get("requests", ""),
        given.get("allergies", ""),
        now,
        expires_at if status == Status.REQUESTED else None,
        given.get("replaces", ""),
        old.conversation if old else own,
    )
    run.effects.append(AddBooking(booking, given_up(run)))


@primitive("set_booking_status")
def set_booking_status(run: Run, reference: str, status: str) -> None:
    run.effects.append(SetStatus(reference, need(run, reference).status, Status(status)))


@primitive("tell_guest")
def tell_guest(run: Run, reference: str, goal: Term, when: str = "") -> None:
    """Starts a plan for the goal in the chat that a booking came from, if there is one."""
    conversation = need(run, reference).conversation
    if conversation is not None:
        at = datetime.fromisoformat(when) if when else None
        run.effects.append(Send(run.event(goal, at_once=True), conversation, at))


def _publish(run: Run, name: str, value: object) -> None:
    if not is_staff(run):
        raise ValueError("only the staff can do that")
    change = Change.put(Setting(key=name, value=value))
    summary = run.turn.say("bookings.setting_summary")
    run.effects.append(Publish((change,), run.turn.snapshot.version, summary))


@primitive("set_full")
def set_full(run: Run, days: Term, periods: Term) -> None:
    """With no period, the days take bookings again."""
    today = run.turn.local_now.date()
    known = run.turn.snapshot.settings_of(BookingSettings).booking_full
    full = {day: spans for day, spans in known.items() if day >= today}
    for day in (date.fromisoformat(str(each)) for each in parts(days)):
        added = tuple(map(run.words, parts(periods)))
        full[day] = tuple(dict.fromkeys((*full.get(day, ()), *added))) if added else ()
    _publish(run, "booking_full", {day: spans for day, spans in full.items() if spans})


@primitive("set_booking_setting")
def set_booking_setting(run: Run, name: str, value: Term) -> None:
    if name not in BookingSettings.model_fields:
        raise ValueError("that is no setting of bookings")
    _publish(run, name, value)


@style("people")
def people(run: Run, size: Term) -> str:
    return run.turn.say("bookings.one_person" if size == 1 else "bookings.people", count=size)


@style("short_day")
def short_day(run: Run, value: Term) -> str:
    ahead = (date.fromisoformat(str(value)) - run.turn.local_now.date()).days
    near = {0: "bookings.today", 1: "bookings.tomorrow"}
    return run.turn.say(near[ahead]) if ahead in near else day_words(run, value)


@style("days")
def days(run: Run, values: Term) -> str:
    return run.turn.pack.join([day_words(run, value) for value in parts(values)], most=7)


@style("table")
def table(run: Run, reference: Term) -> str:
    """ "4 people on Friday 8 January at 19:30"."""
    booking = need(run, reference)
    clock = booking.starts_at.astimezone(run.turn.snapshot.zone)
    return run.turn.say(
        "bookings.table",
        people=people(run, booking.party_size),
        day=day_words(run, booking.day.isoformat()),
        time=f"{clock:%H:%M}",
    )


@style("name")
def name(run: Run, reference: Term) -> str:
    return need(run, reference).name


@style("notes")
def notes(run: Run, reference: Term) -> str:
    """A line each for the phone number, requests and allergies, if there are any."""
    booking = need(run, reference)
    run.sensitive |= bool(booking.allergies)
    values = {detail: getattr(booking, detail) for detail in ("phone", "requests", "allergies")}
    lines = (run.turn.say(f"bookings.{each}_line", value=v) for each, v in values.items() if v)
    return "".join(f"\n{line}" for line in lines)
