"""Readers for bookings: `table_details`, `delay` and `days`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, time, timedelta

from dialogue.hours import has_hours
from dialogue.names import category_names, item_names
from dialogue.planner.bookings.availability import Diary
from dialogue.planner.bookings.details import (
    DATE,
    PARTY_SIZE,
    TIME,
    Detail,
    details_in,
)
from dialogue.planner.bookings.names import is_all_a_name, names
from dialogue.planner.bookings.requests import allergy_clauses, wishes
from dialogue.planner.hearing import (
    Found,
    Hearing,
)
from dialogue.planner.registry import reader
from dialogue.planner.terms import Term, struct
from dialogue.turn import Turn
from language.contacts import phone_in
from language.dates import Time, day_parts_in, day_ranges_in, days_in, impossible_days_in
from language.quantities import numbers_in
from language.shapes import Shape, shapes_in
from language.text import Text

MOST_DAYS = 62


def _likeliest(turn: Turn, said: Time, day: date | None) -> time:
    """ "At nine" is in the morning where only that is open, or where breakfast was asked for."""
    known = turn.facts.value(DATE)
    day = day or (date.fromisoformat(known) if _is_day(known) else turn.local_now.date())
    if has_hours(turn.snapshot) and day.year < 9999:
        for ahead in range(7):
            book = Diary(turn.snapshot, turn.now, day + timedelta(ahead))
            if book.periods:
                return next(filter(book.period_of, said.readings), said.value)
    return said.value


def _is_day(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value) is not None


def _propositions(turn: Turn, detail: Detail, day: date | None) -> Iterator[Term]:
    if detail.slot == DATE:
        said = detail.value
        if said.named_weekday not in (None, said.value.weekday()):
            yield struct("mismatched_date", said.value.isoformat())
        else:
            yield struct("other_date" if detail.is_dropped else DATE, said.value.isoformat())
    elif detail.slot == TIME:
        clock = f"{_likeliest(turn, detail.value, day):%H:%M}"
        yield struct("other_time" if detail.is_dropped else TIME, clock)
        if detail.value.day and not detail.is_dropped:
            yield struct(DATE, detail.value.day.isoformat())
    elif not detail.is_dropped:
        yield struct(detail.slot, detail.value)


def _as_meant(hearing: Hearing, detail: Detail) -> Detail:
    """ "Make it 8" right after giving 7:30 moves the time; elsewhere it changes the party."""
    facts = hearing.turn.facts
    size, clock = facts.get(PARTY_SIZE), facts.get(TIME)
    text = hearing.turn.text
    is_lone_number = detail.slot == PARTY_SIZE and detail.end == detail.start + 1
    if not (is_lone_number and size and clock and 0 < detail.value < 12):
        return detail
    if clock.turn <= size.turn and not hearing.turn.pack.find("bookings.moves_the_time", text):
        return detail
    said = time.fromisoformat(clock.value)
    is_near = abs(said.hour % 12 + said.minute / 60 - detail.value) <= 1
    if is_near and abs(detail.value - size.value) > 2 and "for" not in text.words:
        hour = time(detail.value + 12 * (said.hour >= 12))
        return Detail(TIME, Time((hour,), detail.start, detail.end), detail.start, detail.end)
    return detail


def _as_a_new_hour(turn: Turn, detail: Detail, details: list[Detail]) -> Detail:
    """In "8, not 7", the 7 says what is being corrected."""
    clock = turn.facts.value(TIME)
    dropped = [each.value for each in details if each.slot == PARTY_SIZE and each.is_dropped]
    if not (clock and dropped and detail.slot == PARTY_SIZE and 0 < detail.value < 12):
        return detail
    hour = time.fromisoformat(clock).hour
    if dropped != [hour % 12] or dropped == [turn.facts.value(PARTY_SIZE)]:
        return detail
    said = Time((time(detail.value + 12 * (hour >= 12)),), detail.start, detail.end)
    return replace(detail, slot=TIME, value=said, is_bare=False)


def _has_a_day(hearing: Hearing) -> bool:
    """Whether "the day after" has one to count from: the day given, or a booking's."""
    turn = hearing.turn
    if hearing.asked:
        return _is_day(turn.facts.value(DATE))
    return not turn.pack.find("bookings.asks_for_a_table", turn.text)


def _counts_items(turn: Turn, detail: Detail) -> bool:
    """ "2 margheritas" is neither a party nor an hour."""
    is_last = detail.end == len(turn.text.words)
    if not detail.is_bare or is_last or turn.text.gap_before(detail.end).strip():
        return False
    lexicons = (item_names(turn.snapshot), category_names(turn.snapshot))
    return any(m.start == detail.end for names in lexicons for m in names.longest_in(turn.text))


def _minutes(turn: Turn, shape: Shape) -> int:
    units = turn.pack.data("bookings.minutes_in")
    return shape.number("count", 1) * next(units[unit] for unit in units if unit in shape.groups)


def _words_in(text: Text, start: int, end: int) -> set[int]:
    return {at for at, token in enumerate(text.tokens) if start <= token.start < end}


@reader("table_details")
def table_details(hearing: Hearing) -> Iterator[Found]:
    """All that a message says of a booking. docs/bookings.md lists the propositions."""
    turn, asked = hearing.turn, hearing.asked
    text, pack, now = turn.text, turn.pack, turn.local_now
    if asked == "name" and is_all_a_name(turn):
        yield hearing.whole(struct("name", text.original(0, len(text.words))))
        return
    taken: set[int] = set()
    if span := phone_in(text, asked == "phone"):
        taken = _words_in(text, *span)
        yield Found(struct("phone", text.raw[span[0] : span[1]]), *span)
    for start, end in impossible_days_in(text, pack, now):
        taken |= set(range(start, end))
        yield hearing.found(struct("bad_date", text.original(start, end)), start, end)
    for shape in shapes_in(text, pack, "bookings.shifts"):
        taken |= set(range(shape.start, shape.end))
        minutes = _minutes(turn, shape) * (-1 if "earlier" in shape.groups else 1)
        yield hearing.found(struct("time_change", minutes), shape.start, shape.end)
    for shape in shapes_in(text, pack, "bookings.day_shifts") if _has_a_day(hearing) else ():
        taken |= set(range(shape.start, shape.end))
        days = (7 if "week" in shape.groups else 1) * (-1 if "earlier" in shape.groups else 1)
        yield hearing.found(struct("date_change", days), shape.start, shape.end)

    details = details_in(text, pack, now, [asked], frozenset(taken))
    details = [each for each in details if not _counts_items(turn, each)]
    details = [_as_a_new_hour(turn, each, details) for each in details]
    if asked not in ("", PARTY_SIZE, TIME):
        details = [each for each in details if not each.is_bare or len(details) > 1]
    day = next((d.value.value for d in details if d.slot == DATE and not d.is_dropped), None)
    is_direct = any(detail.slot == asked for detail in details)
    for detail in details:
        taken |= set(range(detail.start, detail.end))
        firm = is_direct or len(details) > 1 or (detail.slot == PARTY_SIZE and not detail.is_bare)
        yield hearing.found(None, detail.start, detail.end)
        for proposition in _propositions(turn, _as_meant(hearing, detail), day):
            yield hearing.found(proposition, detail.start, detail.end, firm)

    found = [*_vague(hearing, details)]
    found += (hearing.found(None, h.start, h.end) for h in pack.find_all("bookings.padding", text))
    yield from found
    yield from names(hearing, taken, found)
    yield from wishes(hearing, taken)
    yield from allergy_clauses(turn) if details and not asked else ()


def _vague(hearing: Hearing, details: list[Detail]) -> Iterator[Found]:
    """What narrows a detail down without giving it: "lunch", "next week", "the 12th" as "12"."""
    turn = hearing.turn
    text, pack = turn.text, turn.pack
    for part in day_parts_in(text, pack):
        middle = (part.opens.hour + part.closes.hour - 1) // 2
        yield hearing.found(struct("near", f"{middle:02}:00"), part.start, part.end, firm=False)
    if not any(detail.slot == DATE for detail in details):
        for days in day_ranges_in(text, pack, turn.local_now):
            proposition = struct("from_date", days.first.isoformat())
            yield hearing.found(proposition, days.start, days.end, hearing.asked == DATE)
    numbers = numbers_in(text, pack) if hearing.asked == DATE and not details else []
    for number in numbers[:1]:
        ordinal = Text(pack.say("bookings.day_of_month", day=number.value))
        for day in days_in(ordinal, pack, turn.local_now):
            proposition = struct(DATE, day.value.isoformat())
            yield hearing.found(proposition, number.start, number.end, firm=False)


@reader("delay")
def delay(hearing: Hearing) -> Iterator[Found]:
    turn = hearing.turn
    for shape in shapes_in(turn.text, turn.pack, "bookings.delays"):
        yield hearing.found(struct("minutes", _minutes(turn, shape)), shape.start, shape.end)


@reader("days")
def days(hearing: Hearing) -> Iterator[Found]:
    """Each day that is named or lies in a range, and `period(Hours)` for a part of the day."""
    turn = hearing.turn
    text, pack, now = turn.text, turn.pack, turn.local_now
    ranges = day_ranges_in(text, pack, now)
    for each in ranges:
        for ahead in range(min((each.last - each.first).days + 1, MOST_DAYS)):
            named = (each.first + timedelta(ahead)).isoformat()
            yield hearing.found(struct(DATE, named), each.start, each.end)
    for day in days_in(text, pack, now):
        if not any(each.start <= day.start < each.end for each in ranges):
            yield hearing.found(struct(DATE, day.value.isoformat()), day.start, day.end)
    for part in day_parts_in(text, pack):
        closes = "24:00" if part.closes.hour >= 22 else f"{part.closes:%H:%M}"
        yield hearing.found(struct("period", f"{part.opens:%H:%M}-{closes}"), part.start, part.end)
