"""External relations for bookings. Days are "2027-01-08" and times "19:30", both local."""

from datetime import date, datetime, time, timedelta

from dialogue.allergens import ALLERGIES, held_allergies
from dialogue.facts import COMPANION, SPEAKER
from dialogue.hours import Hours, periods_text
from dialogue.planner.bookings.availability import Diary
from dialogue.planner.bookings.booking import Booking, FindLastBooking, Status
from dialogue.planner.bookings.diaries import diary, find, is_staff, need, upcoming
from dialogue.planner.registry import relation
from dialogue.planner.relations import Solutions
from dialogue.planner.run import Run
from dialogue.planner.terms import Term, struct
from language.text import Text

MOST_DAYS_SEARCHED = 21
CHASE_AFTER = timedelta(hours=1)
REMINDERS_BEFORE = (timedelta(hours=24), timedelta(hours=2))


def _clock(moment: time | datetime) -> str:
    return f"{moment:%H:%M}"


@relation("day_problem", "+ + -")
def _day_problem(run: Run, day: str, size: int) -> Solutions:
    if problem := diary(run, day).problem(size):
        yield (problem,)


@relation("time_problem", "+ + + -")
def _time_problem(run: Run, day: str, clock: str, size: int) -> Solutions:
    book, wanted = diary(run, day), time.fromisoformat(clock)
    problem, period = book.problem_at(wanted, size), book.period_of(wanted)
    if problem == "last_seating" and period:
        yield (struct(problem, _clock(book.last_seating(period))),)
    elif problem:
        yield (problem,)


@relation("free_times", "+ + + + -")
def _free_times(run: Run, day: str, size: int, near: Term, most: int) -> Solutions:
    """In order: those nearest to a time, or with `any` a spread over the day."""
    book = diary(run, day)
    free = book.free_times(size)
    if near == "any":
        chosen = free[:: -(-len(free) // most)] if free else []
    else:
        wanted = book.moment(time.fromisoformat(str(near)))
        chosen = sorted(free, key=lambda clock: abs(book.moment(clock) - wanted))[:most]
    yield (tuple(map(_clock, sorted(chosen, key=book.moment))),)


@relation("free_days", "+ + + -")
def _free_days(run: Run, first: str, size: int, most: int) -> Solutions:
    start = max(date.fromisoformat(first), run.turn.local_now.date())
    found: list[str] = []
    for day in (start + timedelta(ahead) for ahead in range(MOST_DAYS_SEARCHED)):
        if len(found) < most and not diary(run, day).problem(size):
            found.append(day.isoformat())
    yield (tuple(found),)


@relation("hours_on", "+ -")
def _hours_on(run: Run, day: str) -> Solutions:
    if periods := run.turn.snapshot.settings_of(Hours).on(date.fromisoformat(day)):
        yield (periods_text(periods, run.turn.pack),)


@relation("minutes_later", "+ + -")
def _minutes_later(run: Run, clock: str, minutes: int) -> Solutions:
    moment = datetime.combine(run.turn.now.date(), time.fromisoformat(clock))
    yield (_clock(moment + timedelta(minutes=minutes)),)


def _details(run: Run, booking: Booking) -> dict[str, Term]:
    return {
        "status": booking.status_at(run.turn.now).value,
        "stored_status": booking.status.value,
        "date": booking.day.isoformat(),
        "time": _clock(booking.starts_at.astimezone(run.turn.snapshot.zone)),
        "party_size": booking.party_size,
        "name": booking.name,
        "phone": booking.phone,
        "requests": booking.requests,
        "allergies": booking.allergies,
        "replaces": booking.replaces,
        "expires_at": booking.expires_at.isoformat() if booking.expires_at else "",
        "taken_by": "staff" if booking.conversation is None else "bot",
    }


@relation("booking", "+ + -")
def _booking(run: Run, reference: str, detail: str) -> Solutions:
    """A detail that is empty has no solution."""
    if (booking := find(run, reference)) and (value := _details(run, booking).get(detail)):
        yield (value,)


@relation("upcoming_booking", "-")
def _upcoming_booking(run: Run) -> Solutions:
    return ((booking.reference,) for booking in upcoming(run))


@relation("booking_on", "+ -")
def _booking_on(run: Run, day: str) -> Solutions:
    taken = diary(run, day).taken if is_staff(run) else ()
    return ((each.reference,) for each in taken if each.day.isoformat() == day)


@relation("being_replaced", "+")
def _being_replaced(run: Run, reference: str) -> Solutions:
    if any(booking.replaces == reference for booking in upcoming(run)):
        yield ()


@relation("named_booking", "+ -")
def _named_booking(run: Run, message: str) -> Solutions:
    """The upcoming bookings that have the most words of their name in the message."""
    pack = run.turn.pack
    words = set(Text(message).stems) - {
        *pack.data("grammar.stop_words"),
        *pack.data("bookings.titles"),
    }
    shared = {each.reference: len(words & set(Text(each.name).stems)) for each in upcoming(run)}
    most = max(shared.values(), default=0)
    return ((reference,) for reference, count in shared.items() if count == most > 0)


@relation("outside_hours", "+")
def _outside_hours(run: Run, reference: str) -> Solutions:
    booking, snapshot = need(run, reference), run.turn.snapshot
    clock = booking.starts_at.astimezone(snapshot.zone).time()
    if Diary(snapshot, run.turn.now, booking.day).period_of(clock) is None:
        yield ()


@relation("last_booking", "-")
def _last_booking(run: Run) -> Solutions:
    if booking := run.look_up(FindLastBooking()):
        yield (booking.reference,)


@relation("new_reference", "-")
def _new_reference(run: Run) -> Solutions:
    letters = run.turn.random.choices("ACDEFHJKLMNPRTUVWXY34679", k=8 + len(run.turn.refusals))
    yield ("".join(letters[-8:]),)


@relation("chase_time", "+ -")
def _chase_time(run: Run, reference: str) -> Solutions:
    booking = need(run, reference)
    if booking.status is Status.REQUESTED and booking.expires_at and booking.created_at:
        wait = min(CHASE_AFTER, (booking.expires_at - booking.created_at) / 2)
        yield ((booking.created_at + wait).isoformat(),)


@relation("reminder_time", "+ -")
def _reminder_time(run: Run, reference: str) -> Solutions:
    """A day before, or failing that two hours before; never right after the booking was made."""
    for before in REMINDERS_BEFORE:
        if (at := need(run, reference).starts_at - before) > run.turn.now + before / 4:
            yield (at.isoformat(),)
            return


@relation("stated_allergies", "- -")
def _stated_allergies(run: Run) -> Solutions:
    """The party's allergies, and whether they were told `now` or `earlier`."""
    if allergies := held_allergies(run.turn.facts):
        facts = (run.turn.facts.get(ALLERGIES, subject) for subject in (SPEAKER, COMPANION))
        is_news = all(fact.turn == run.turn.number for fact in facts if fact)
        run.sensitive = True
        yield allergies, "now" if is_news else "earlier"
