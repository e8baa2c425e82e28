"""Dates, weekdays, times, ranges and "until ..." in a message, with their spans of words.

`now` is the local time. All the words are in the pack's `dates.yaml`.
"""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from language.days import Day, days_in, impossible_days_in
from language.pack import Pack
from language.periods import likeliest_period
from language.shapes import shapes_in
from language.text import Text
from language.times import Time, times_in

__all__ = [
    "Day", "DayRange", "Time", "TimeRange", "Until", "Weekdays", "day_parts_in", "day_ranges_in",
    "days_in", "impossible_days_in", "time_ranges_in", "times_in", "until_in", "weekdays_in",
]  # fmt: skip

_DASH = re.compile("[-\u2013\u2014]")


@dataclass(frozen=True)
class Weekdays:
    days: tuple[int, ...]
    """Monday is 0."""
    start: int
    end: int


@dataclass(frozen=True)
class TimeRange:
    opens: time
    closes: time
    """Earlier than `opens` when the range runs past midnight."""
    start: int
    end: int


@dataclass(frozen=True)
class DayRange:
    first: date
    last: date
    start: int
    end: int


@dataclass(frozen=True)
class Until:
    """ "Until Friday" has the day and no time: the caller decides whether Friday is included."""

    day: date
    time: time | None
    start: int
    end: int


def _linked(text: Text, pack: Pack, start: int, end: int, following: int) -> int | None:
    """Where the range begins, if the words or the dash from `end` to `following` make one."""
    lead = text.words[start - 1] if start else ""
    between = " ".join(text.words[end:following])
    if between:
        is_range = between in pack.data("dates.range_words")
        is_range = is_range or [lead, between] == pack.data("dates.between_and")
    else:
        is_range = bool(_DASH.search(text.gap_before(following)))
    return start - (lead in pack.data("dates.range_leads")) if is_range else None


def weekdays_in(text: Text, pack: Pack) -> list[Weekdays]:
    """ "Mondays", "Tue-Sat", "weekends" and "every day"; a list of days is one entry a day."""
    found: list[Weekdays] = []
    for shape in shapes_in(text, pack, "dates.weekday_sets"):
        if shape.rule != "one":
            days = tuple(pack.data("dates.days_of_set")[shape.rule])
            found.append(Weekdays(days, shape.start, shape.end))
            continue
        day = pack.data("dates.weekdays")[shape.groups["weekday"][:3]]
        last = found[-1] if found and len(found[-1].days) == 1 else None
        if last and (start := _linked(text, pack, last.start, last.end, shape.start)) is not None:
            first = last.days[0]
            days = tuple((first + step) % 7 for step in range((day - first) % 7 + 1))
            found[-1] = Weekdays(days, start, shape.end)
        else:
            found.append(Weekdays((day,), shape.start, shape.end))
    return found


def time_ranges_in(text: Text, pack: Pack, now: datetime) -> list[TimeRange]:
    """ "9-5" is 09:00 to 17:00, "from 6 to 11" is 18:00 to 23:00, "6pm till 1" ends at 01:00."""
    found: list[TimeRange] = []
    for first, second in pairwise(times_in(text, pack, now, bare=True, in_range=True)):
        start = _linked(text, pack, first.start, first.end, second.start)
        if start is not None and not (found and first.start < found[-1].end):
            period = likeliest_period(first.readings, second.readings)
            found.append(TimeRange(*period, start, second.end))
    return found


def day_ranges_in(text: Text, pack: Pack, now: datetime) -> list[DayRange]:
    """ "from Monday to Wednesday", "24-26 December", "next week", "this weekend"."""
    found = []
    for shape in shapes_in(text, pack, "dates.day_ranges"):
        if shape.rule == "in_month":
            ending = days_in(Text(f"{shape.groups['last']} {shape.groups['month']}"), pack, now)
            if ending and 0 < (day := shape.number("first")) < ending[0].value.day:
                last = ending[0].value
                found.append(DayRange(last.replace(day=day), last, shape.start, shape.end))
            continue
        monday = now.date() - timedelta(now.weekday())
        first, last = (monday + timedelta(n) for n in pack.data("dates.from_monday")[shape.rule])
        found.append(DayRange(max(first, now.date()), last, shape.start, shape.end))
    for one, other in pairwise(days_in(text, pack, now)):
        start = _linked(text, pack, one.start, one.end, other.start)
        if start is None or any(each.start <= other.start < each.end for each in found):
            continue
        first, last = one.value, other.value
        if last < first and other.only_weekday:
            last = first + timedelta((last - first).days % 7)
        elif last < first:
            first = now.date()  # The range has begun, so its first day was read as the next such.
        found.append(DayRange(first, last, start, other.end))
    return sorted(found, key=lambda each: each.start)


def day_parts_in(text: Text, pack: Pack) -> list[TimeRange]:
    """ "lunch", "tonight", "in the morning"."""
    hours = pack.data("dates.hours_of_part")
    return [
        TimeRange(time(hours[shape.rule][0]), time(hours[shape.rule][1]), shape.start, shape.end)
        for shape in shapes_in(text, pack, "dates.day_parts")
        if shape.rule in hours
    ]


def until_in(text: Text, pack: Pack, now: datetime) -> Until | None:
    """ "until Friday", "till 6pm tomorrow", "until next week", "for two days", "for an hour"."""
    for shape in shapes_in(text, pack, "dates.untils"):
        if shape.rule == "lasting":
            count = shape.groups["count"]
            amount = int(count) if count.isdecimal() else pack.data("dates.vague_counts")[count]
            minutes = amount * pack.data("dates.minutes_in_unit")[shape.groups["unit"]]
            moment = now + timedelta(minutes=minutes)
            clock = time(moment.hour, moment.minute) if minutes % (24 * 60) else None
            return Until(moment.date(), clock, shape.start, shape.end)
        if until := _until_from(shape.start, shape.end, text, pack, now):
            return until
    return None


def _until_from(start: int, end: int, text: Text, pack: Pack, now: datetime) -> Until | None:
    day, clock = None, None
    ranges = [Day(each.first, each.start, each.end) for each in day_ranges_in(text, pack, now)]
    mentions: list[Day | Time] = [*days_in(text, pack, now), *times_in(text, pack, now), *ranges]
    for mention in sorted(mentions, key=lambda each: each.start):
        if not end <= mention.start <= end + 1:
            continue
        if isinstance(mention, Day) and not day:
            day, end = mention.value, mention.end
        elif isinstance(mention, Time) and not clock:
            clock, end = mention, mention.end
    if not clock:
        return Until(day, None, start, end) if day else None
    is_tomorrow = clock.value <= now.time()
    return Until(day or now.date() + timedelta(is_tomorrow), clock.value, start, end)
