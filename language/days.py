"""Finds calendar days and weekdays. A day that is not fully stated is the next one that fits."""

import calendar
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from language.pack import Pack
from language.shapes import Shape, shapes_in
from language.text import Text


@dataclass(frozen=True)
class Day:
    value: date
    start: int
    end: int
    only_weekday: bool = False
    """A plain "Friday", which may as well mean every Friday."""
    named_weekday: int | None = None
    """The weekday said beside a date, which may not be that date's: "Friday 9 January"."""


def days_in(text: Text, pack: Pack, now: datetime) -> list[Day]:
    return [day for _, day in _read(text, pack, now) if day]


def impossible_days_in(text: Text, pack: Pack, now: datetime) -> list[tuple[int, int]]:
    """The spans of dates that no calendar has, such as "31 February"."""
    return [(shape.start, shape.end) for shape, day in _read(text, pack, now) if not day]


def _read(text: Text, pack: Pack, now: datetime) -> Iterator[tuple[Shape, Day | None]]:
    for shape in shapes_in(text, pack, "dates.days"):
        named = pack.data("dates.weekdays").get(shape.groups.get("weekday", "")[:3])
        try:
            value = _date(shape, named, pack, now.date())
        except (ValueError, OverflowError):
            yield shape, None
            continue
        beside_date = named if "day" in shape.groups else None
        yield shape, Day(value, shape.start, shape.end, shape.rule == "weekday", beside_date)


def _date(shape: Shape, weekday: int | None, pack: Pack, today: date) -> date:
    groups = shape.groups
    month = pack.data("dates.months").get(groups.get("month", "")[:3])
    monday = today - timedelta(today.weekday())
    match shape.rule:
        case "figures":
            return _from_figures(shape, pack, today)
        case "calendar" if month:
            return _in_month(shape.number("day"), month, shape, today)
        case "calendar":
            return _day_of_month(shape.number("day"), _month_start(today, "next" in groups))
        case "nth_weekday":
            first = _in_month(1, month, shape, today.replace(day=1)) if month else None
            first = first or _month_start(today, "next" in groups).replace(day=1)
            length = calendar.monthrange(first.year, first.month)[1]
            days = [first + timedelta(offset) for offset in range(length)]
            fitting = [day for day in days if day.weekday() == weekday]
            return fitting[min(shape.number("nth"), len(fitting)) - 1]
        case "feast":
            month, day = pack.data("dates.feasts")[groups["feast"]]
            return _in_month(day, month, shape, today)
        case "next_week":
            return monday + timedelta(7 + (weekday or 0))
        case "last_week":
            return today - timedelta((today.weekday() - (weekday or 0)) % 7 or 7)
    day = today + timedelta(pack.data("dates.near_days").get(shape.rule, 0))
    if weekday is not None:
        day += timedelta((weekday - today.weekday()) % 7)
    if "unit" not in groups:
        return day
    said = groups.get("count", "1")
    count = int(said) if said.isdecimal() else pack.data("dates.vague_counts").get(said, 1)
    unit = pack.data("dates.days_in_unit")[groups["unit"]]
    if unit == "month":
        year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
        return date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
    return day + timedelta(count * unit + shape.number("more"))


def _month_start(today: date, is_next: bool) -> date:
    return (today.replace(day=28) + timedelta(4)).replace(day=1) if is_next else today


def _day_of_month(day: int, earliest: date) -> date:
    for offset in range(70):
        if (candidate := earliest + timedelta(offset)).day == day:
            return candidate
    raise ValueError(day)


def _in_month(day: int, month: int, shape: Shape, today: date) -> date:
    if year := shape.number("year"):
        return date(year + 2000 if year < 100 else year, month, day)
    is_past = (month, day) < (today.month, today.day)
    return date(today.year + is_past, month, day)


def _from_figures(shape: Shape, pack: Pack, today: date) -> date:
    day, month = shape.number("day"), shape.number("month")
    if month > 12 or ("either" in shape.groups and day <= 12 and not pack.data("dates.day_first")):
        day, month = month, day
    return _in_month(day, month, shape, today)
