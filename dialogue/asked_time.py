"""The time that a message asks about: "on Sunday", "tomorrow at 8", "tonight"."""

from dataclasses import dataclass
from datetime import date, datetime, time

from dialogue.availability import has_schedules
from dialogue.schedules import DAY
from dialogue.snapshot import ANY
from dialogue.turn import Turn
from language.dates import day_parts_in, days_in, times_in, weekdays_in
from language.pack import Pack
from language.text import Text


@dataclass(frozen=True)
class AskedTime:
    at: datetime
    until: datetime | None = None
    """For a whole day or a part of one. Without it, `at` is a moment."""
    days: tuple[date, ...] = ()
    """Every day that is named; `at` lies on the first."""
    readings: tuple[time, ...] = ()
    """What the time of day can mean: "at 8" is two."""
    places: frozenset[int] = frozenset()
    """The words that say it. None, if the message names no time."""


def asked_time(text: Text, pack: Pack, now: datetime) -> AskedTime:
    days, times, parts = (
        days_in(text, pack, now),
        times_in(text, pack, now),
        day_parts_in(text, pack),
    )
    sets = [found for found in weekdays_in(text, pack) if len(found.days) > 1 or not days]
    spans = [(f.start, f.end) for kind in (days, times[:1], parts[:1], sets) for f in kind]
    places = frozenset(place for start, end in spans for place in range(start, end))
    coming = [now.date() + (day - now.weekday()) % 7 * DAY for found in sets for day in found.days]
    dates = tuple(dict.fromkeys([*(day.value for day in days), *sorted(coming)]))
    day = dates[0] if dates else now.date()

    def at(clock: time) -> datetime:
        return datetime.combine(day, clock, now.tzinfo)

    if times:
        return AskedTime(at(times[0].readings[0]), None, dates, tuple(times[0].readings), places)
    if parts:
        return AskedTime(at(parts[0].opens), at(parts[0].closes), dates, (), places)
    if dates:
        start = now if day == now.date() else at(time())
        return AskedTime(start, at(time()) + DAY, dates, (), places)
    return AskedTime(now)


def time_asked(turn: Turn) -> AskedTime:
    """Now, unless the bot has anything that depends on the time and the message names one."""
    skills = turn.snapshot.of_kind("skill").values()
    is_timed = turn.snapshot.remember(
        time_asked,
        [ANY],
        lambda: (
            has_schedules(turn.snapshot) or any(getattr(s, "timed_answers", ()) for s in skills)
        ),
    )
    return (
        asked_time(turn.text, turn.pack, turn.local_now) if is_timed else AskedTime(turn.local_now)
    )
