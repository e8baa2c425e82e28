"""Opening hours: a week, dated exceptions, and their wording. Times are in the bot's zone."""

import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from itertools import groupby
from typing import Annotated, Any

from pydantic import BeforeValidator

from dialogue.schedules import DAY, WEEKDAYS, Periods, Schedule, Span, Weekday, span_on
from dialogue.settings import Settings
from dialogue.snapshot import Snapshot
from language.opening_hours import read_periods, read_week
from language.pack import Pack
from language.text import Text

DAYS_AHEAD = 370
_LEAP_YEAR = 2000


def parse_hours(text: str, pack: Pack) -> dict[Weekday, tuple[str, ...]] | None:
    """The days that an owner's words name: "Mon-Fri 12-3, 6-11pm; closed Sun". None if unclear."""
    week = read_week(Text(text), pack)
    return week and {WEEKDAYS[day]: week[day] for day in sorted(week)}  # type: ignore[return-value]


def parse_periods(text: str, pack: Pack) -> tuple[str, ...] | None:
    """One day's hours: "noon to 4pm"; nothing for "closed". None if unclear."""
    return read_periods(Text(text), pack)


def _as_periods(value: Any) -> Any:
    if not isinstance(value, str):
        return value or ()
    periods = parse_periods(value, Pack())
    return value if periods is None else periods


def _as_week(value: Any) -> Any:
    """Takes the hours in words too, as a whole or as a day's value."""
    if isinstance(value, str):
        if week := parse_hours(value, Pack()):
            return week
        raise ValueError(f"{value!r} does not read as hours; try Mon-Fri 12:00-23:00")
    if not isinstance(value, dict):
        return value
    days: dict[str, Any] = {}
    for name, periods in value.items():
        named = parse_hours(f"{name} 00:00-24:00", Pack()) or [name]
        days |= dict.fromkeys(named, _as_periods(periods))
    return days


def _as_day(value: Any) -> str:
    text = str(value)
    try:
        date.fromisoformat(f"{_LEAP_YEAR}-{text}" if len(text) == 5 else text)
        if re.fullmatch(r"(\d{4}-)?\d\d-\d\d", text):
            return text
    except ValueError:
        pass
    raise ValueError(f"{text!r} is not a date; write 2027-01-01, or 12-25 for every year")


class Hours(Settings):
    hours: Annotated[dict[Weekday, Periods], BeforeValidator(_as_week)] = {}
    """A day that is left out is closed. With no day at all, the hours are unknown."""
    special_hours: dict[
        Annotated[str, BeforeValidator(_as_day)], Annotated[Periods, BeforeValidator(_as_periods)]
    ] = {}
    """By date, or by month and day for every year. No period means closed."""

    def special_on(self, day: date) -> tuple[str, ...] | None:
        return self.special_hours.get(day.isoformat(), self.special_hours.get(f"{day:%m-%d}"))

    def on(self, day: date) -> tuple[str, ...]:
        special = self.special_on(day)
        return self.hours.get(WEEKDAYS[day.weekday()], ()) if special is None else special


def has_hours(snapshot: Snapshot) -> bool:
    return bool(snapshot.settings_of(Hours).hours)


def periods_of(snapshot: Snapshot, day: date) -> list[Span]:
    """When it opens on that day and closes again, which may be after midnight."""
    like = datetime.min.replace(tzinfo=snapshot.zone)
    return sorted(span_on(day, period, like) for period in snapshot.settings_of(Hours).on(day))


def period_at(snapshot: Snapshot, at: datetime) -> Span | None:
    """The period that holds that time, though it began the day before."""
    day = at.astimezone(snapshot.zone).date()
    periods = [*periods_of(snapshot, day - DAY), *periods_of(snapshot, day)]
    return next((period for period in reversed(periods) if period[0] <= at < period[1]), None)


def is_open(snapshot: Snapshot, at: datetime) -> bool | None:
    """None if the hours are unknown."""
    return period_at(snapshot, at) is not None if has_hours(snapshot) else None


def next_opening(snapshot: Snapshot, after: datetime) -> datetime | None:
    today = after.astimezone(snapshot.zone).date()
    days = (today + ahead * DAY for ahead in range(DAYS_AHEAD))
    return next((s for day in days for s, _ in periods_of(snapshot, day) if s > after), None)


def periods_text(periods: Sequence[str], pack: Pack) -> str:
    """ "12:00–15:00 and 18:00–23:00", or "closed"."""
    if tuple(periods) == ("00:00-24:00",):
        return pack.say("hours.all_day")
    return pack.join([period.replace("-", "–") for period in periods]) or pack.say("hours.closed")


def days_text(days: Sequence[str], pack: Pack) -> str:
    """ "Monday to Friday", "Saturday and Sunday", "every day"."""
    names, places = pack.data("grammar.weekdays"), sorted(set(map(WEEKDAYS.index, days)))
    if len(places) == len(WEEKDAYS):
        return pack.say("hours.every_day")
    if len(places) > 2 and places[-1] - places[0] == len(places) - 1:
        return pack.say("hours.day_range", first=names[places[0]], last=names[places[-1]])
    return pack.join([names[place] for place in places])


def date_text(day: date, pack: Pack) -> str:
    """ "Friday 1 January"."""
    weekday = pack.data("grammar.weekdays")[day.weekday()]
    month = pack.data("hours.months")[day.month - 1]
    return pack.say("hours.date", weekday=weekday, day=day.day, month=month)


def week_text(week: Mapping[Weekday, Sequence[str]], pack: Pack) -> str:
    """A line for each run of days with the same hours."""
    lines = [
        pack.say("hours.line", days=days_text(list(days), pack), hours=periods_text(periods, pack))
        for periods, days in groupby(WEEKDAYS, key=lambda day: tuple(week.get(day, ())))
    ]
    return "\n".join(line[:1].upper() + line[1:] for line in lines)


def _times_text(periods: Sequence[str], pack: Pack) -> str:
    start, _, end = periods[0].partition("-")
    if len(periods) > 1 or (start == "00:00") == (end == "24:00"):
        return periods_text(periods, pack)
    return (
        pack.say("hours.until_time", time=end)
        if start == "00:00"
        else pack.say("hours.from_time", time=start)
    )


def schedule_text(schedule: Schedule, pack: Pack) -> str:
    """ "Monday to Friday, 12:00–15:00, until Sunday 31 January"."""
    parts = [days_text(schedule.days, pack)] if schedule.days else []
    parts += [_times_text(schedule.hours, pack)] if schedule.hours else []
    if schedule.first and schedule.first == schedule.last:
        return ", ".join([*parts, date_text(schedule.first, pack)])
    for phrase, day in (("hours.from_date", schedule.first), ("hours.until_date", schedule.last)):
        parts += [pack.say(phrase, date=date_text(day, pack))] if day else []
    return ", ".join(parts) or pack.say("hours.every_day")
