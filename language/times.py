"""Finds times of day."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from language.days import days_in
from language.pack import Pack
from language.shapes import Shape, shapes_in
from language.text import Text

_DAY = 24 * 60


@dataclass(frozen=True)
class Time:
    readings: tuple[time, ...]
    """Two, the likelier first, when the message does not say morning or evening."""
    start: int
    end: int
    is_bare: bool = False
    """A number with nothing to mark it as a time."""
    day: date | None = None
    """Set by a time counted from now: "in two hours"."""

    @property
    def value(self) -> time:
        return self.readings[0]


def times_in(
    text: Text, pack: Pack, now: datetime, *, bare: bool = False, in_range: bool = False
) -> list[Time]:
    """With `bare`, also any number that could be an hour. `in_range`: "5 to 10" is two times."""
    days = days_in(text, pack, now)
    found = []
    for shape in shapes_in(text, pack, "dates.times", without="to_hour" if in_range else ""):
        in_date = any(day.start <= shape.start < day.end for day in days)
        if in_date or (shape.rule == "bare" and not bare):
            continue
        if shape.rule == "from_now":
            moment = now + timedelta(minutes=_minutes_from_now(shape, pack))
            clock = time(moment.hour, moment.minute)
            found.append(Time((clock,), shape.start, shape.end, day=moment.date()))
        elif readings := _readings(shape, text, pack):
            found.append(Time(readings, shape.start, shape.end, shape.rule == "bare"))
    return found


def _minutes_from_now(shape: Shape, pack: Pack) -> int:
    count = shape.groups.get("count", "0")
    amount = int(count) if count.isdecimal() else pack.data("dates.vague_counts").get(count, 1)
    return amount * (60 if "hours" in shape.groups else 1) + 30 * ("half" in shape.groups)


def _half_of_day(shape: Shape, text: Text, pack: Pack) -> str:
    if said := [half for half in ("am", "pm") if half in shape.groups]:
        return said[0]
    hints = {found.rule for found in shapes_in(text, pack, "dates.halves")} - {"greeting"}
    return hints.pop() if len(hints) == 1 else ""


def _readings(shape: Shape, text: Text, pack: Pack) -> tuple[time, ...]:
    groups = shape.groups
    hour, minute = shape.number("hour", 12 if "noon" in groups else 0), shape.number("minute")
    if hour > 24 or minute > 59:
        return ()
    offset = groups.get("offset", "0")
    shift = int(offset) if offset.isdecimal() else pack.data("dates.fractions")[offset]
    minute += -shift if "before" in groups else shift
    is_24_hour = hour > 12 or groups.get("hour", "0").startswith("0")
    if is_24_hour and not (hour < 12 and "pm" in groups):
        hours = [hour]
    elif half := _half_of_day(shape, text, pack):
        is_noon = hour == 12 and "am" not in groups and "night" not in groups
        is_small_hour = "night" in groups and hour % 12 < 5
        hours = [12 if is_noon else hour % 12 + 12 * (half == "pm" and not is_small_hour)]
    elif hour in pack.data("dates.likely_morning_hours"):
        hours = [hour, hour + 12]
    else:
        hours = [hour % 12 + 12, hour % 12]
    return tuple(time(*divmod((each * 60 + minute) % _DAY, 60)) for each in hours)
