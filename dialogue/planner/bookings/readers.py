"""Readers for bookings: `table_details`, `guest_requests`, `delay` and `days`."""

import re
from collections.abc import Iterator
from datetime import date, time, timedelta

from dialogue.hours import has_hours
from dialogue.planner.bookings.availability import Diary
from dialogue.planner.bookings.details import (
    DATE,
    PARTY_SIZE,
    TIME,
    Detail,
    details_in,
)
from dialogue.planner.hearing import Found, Hearing, is_question, unexplained
from dialogue.planner.registry import reader
from dialogue.planner.terms import Term, struct
from dialogue.turn import Turn
from language.contacts import name_in, phone_in
from language.dates import Time, day_parts_in, day_ranges_in, days_in, impossible_days_in
from language.quantities import numbers_in
from language.shapes import shapes_in
from language.text import Text

MOST_REQUEST_LENGTH = 500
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


def _words_in(text: Text, start: int, end: int) -> set[int]:
    return {at for at, token in enumerate(text.tokens) if start <= token.start < end}


def _is_all_a_name(turn: Turn) -> bool:
    """ "Sun Li" and "Ann Friday" are names, though a day is in each."""
    text, pack = turn.text, turn.pack
    if not (2 <= len(text.words) <= 3 and re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)+", text.raw)):
        return False
    common = {*pack.data("planner.padding"), *pack.data("bookings.not_names")}
    common |= set(pack.data("grammar.stop_words"))
    common |= {
        w for h in pack.find_all("bookings.padding", text) for w in text.words[h.start : h.end]
    }
    days = days_in(text, pack, turn.local_now)
    has_day = [day.end - day.start for day in days] == [1] and not day_parts_in(text, pack)
    return (
        has_day
        and text.raw.istitle()
        and common.isdisjoint(text.words)
        and not numbers_in(text, pack)
    )


@reader("table_details")
def table_details(hearing: Hearing) -> Iterator[Found]:
    """date, time, party_size, party_change, name, phone, near(Time), from_date and bad_date."""
    turn, asked = hearing.turn, hearing.asked
    text, pack, now = turn.text, turn.pack, turn.local_now
    if asked == "name" and _is_all_a_name(turn):
        yield hearing.whole(struct("name", text.original(0, len(text.words))))
        return
    taken: set[int] = set()
    if span := phone_in(text, asked == "phone"):
        taken = _words_in(text, *span)
        yield Found(struct("phone", text.raw[span[0] : span[1]]), *span)
    for start, end in impossible_days_in(text, pack, now):
        taken |= set(range(start, end))
        yield hearing.found(struct("bad_date", text.original(start, end)), start, end)

    details = details_in(text, pack, now, [asked], frozenset(taken))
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
    yield from _name(hearing, taken, found)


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


def _name(hearing: Hearing, taken: set[int], others: list[Found]) -> Iterator[Found]:
    turn, text = hearing.turn, hearing.turn.text
    is_asked = hearing.asked == "name"
    if not (found := name_in(text, turn.pack, is_asked, taken)):
        return
    (start, end), cue = found
    name = text.original(start, end)
    name = name.title() if name.islower() else name
    if cue[0] < cue[1]:
        yield hearing.found(struct("name", name), cue[0], end)
        return
    spans = [hearing.found(None, start, end), *(hearing.found(None, at, at + 1) for at in taken)]
    is_all = not unexplained(turn, [*others, *spans])
    is_other_word = any(other.start <= text.tokens[start].start < other.end for other in others)
    if is_all and not is_other_word and not is_question(turn, text):
        # "Menu" or "opening hours" could be a name too, so a doubtful one yields to any request.
        is_sure = bool(taken) or (end - start > 1 and text.original(end - 1, end)[0].isupper())
        proposition = struct("name", name)
        yield (
            hearing.found(proposition, start, end) if is_sure else hearing.whole(proposition, True)
        )


@reader("guest_requests")
def guest_requests(hearing: Hearing) -> Iterator[Found]:
    """`requests(Text)`, unless the message only corrects the booking or asks something else."""
    turn = hearing.turn
    words, pack = set(turn.text.words), turn.pack
    declining = words & set(pack.data("bookings.declining_words"))
    if declining and words <= {*declining, *pack.data("bookings.beside_declining")}:
        yield hearing.whole(struct("requests", ""))
        return
    details = list(table_details(hearing))
    is_correction = any(each.proposition for each in details) and (
        not unexplained(turn, details) or turn.pack.find("planner.correction", turn.text)
    )
    is_wish = turn.hears("bookings.a_wish") or not is_question(turn, turn.text)
    if is_correction or not is_wish:
        yield from details
    elif turn.hears("answers.says_yes"):
        yield hearing.whole("yes")
    elif turn.text.words and not turn.command and not turn.hears("bookings.not_a_wish"):
        yield hearing.whole(
            struct("requests", " ".join(turn.text.raw.split())[:MOST_REQUEST_LENGTH])
        )


@reader("phone_answer")
def phone_answer(hearing: Hearing) -> Iterator[Found]:
    """`no`, or `number` for figures that are no phone number."""
    turn = hearing.turn
    if turn.hears("answers.says_no"):
        yield hearing.whole("no")
    elif not re.search(r"[^\W\d]", turn.text.raw) and turn.text.words:
        yield hearing.whole(struct("number", turn.text.raw), guess=True)


@reader("delay")
def delay(hearing: Hearing) -> Iterator[Found]:
    turn = hearing.turn
    for shape in shapes_in(turn.text, turn.pack, "bookings.delays"):
        minutes = shape.number("count", 1) * turn.pack.data("bookings.minutes_in")[shape.rule]
        yield hearing.found(struct("minutes", minutes), shape.start, shape.end)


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
