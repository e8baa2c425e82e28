"""Closed days, a date's own hours, and the hours of the week."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date, time
from itertools import groupby

from dialogue.definitions import Change
from dialogue.hours import Hours, date_text, parse_hours, parse_periods, periods_text, week_text
from dialogue.messages import Offer
from dialogue.schedules import DAY, WEEKDAYS, Weekday
from dialogue.settings import Setting
from language.dates import impossible_days_in, time_ranges_in, times_in
from language.text import Text
from teaching.updates.statement import Statement, Unclear, Update
from teaching.updates.when import When, read_when, without

Periods = tuple[str, ...]
NewPeriods = Callable[[Periods], Periods | None]
"""From a day's hours. None stands for the usual ones."""
_LAST_CLOSING_AT_NIGHT = time(5)


def _hours(said: Statement) -> Hours:
    return said.snapshot.settings_of(Hours)


def _moved(said: Statement, words: str, closes: bool) -> NewPeriods | None:
    """ "We close at 9" keeps the opening time, and drops a later sitting."""
    text = Text(words)
    found = times_in(text, said.turn.pack, said.turn.local_now, bare=True)
    if len(found) != 1 or found[0].end - found[0].start != len(text.words):
        return None

    def new_periods(periods: Periods) -> Periods:
        if not periods:
            raise Unclear(said.say("give_both_times"))
        bounds = [period.split("-") for period in periods]
        if not closes:
            clock = f"{min(found[0].readings, key=lambda t: t < time(7)):%H:%M}"
            kept = [b for b in bounds if b[1] > clock or b[1] <= b[0]] or bounds[-1:]
            return (f"{clock}-{kept[0][1]}", *map("-".join, kept[1:]))
        # Of 1 and 13 o'clock, the one nearer to the usual closing time.
        usual = int(bounds[-1][1][:2])
        nearest = min(found[0].readings, key=lambda t: abs((t.hour - usual + 12) % 24 - 12))
        is_night = nearest <= _LAST_CLOSING_AT_NIGHT
        clock = f"{nearest:%H:%M}" if nearest != time() else "24:00"
        kept = [b for b in bounds if b[0] < clock or is_night]
        if not kept:
            raise Unclear(said.say("give_both_times"))
        return (*map("-".join, kept[:-1]), f"{kept[-1][0]}-{clock}")

    return new_periods


def _new_periods(said: Statement, text: Text) -> NewPeriods | None:
    if said.says("is_closed", text):
        return lambda periods: ()
    if said.says("is_open_as_usual", text):
        return lambda periods: None
    heard = said.says("is_open", text)
    if heard and (stated := parse_periods(heard["hours"], said.turn.pack)):
        return lambda periods: stated
    for phrase, closes in (("closes_at", True), ("opens_at", False)):
        if (heard := said.says(phrase, text)) and (moved := _moved(said, heard["time"], closes)):
            return moved
    return None


def _span_text(said: Statement, days: Sequence[date], is_yearly: bool) -> str:
    pack = said.turn.pack
    if is_yearly:
        months = pack.data("hours.months")
        texts = [said.say("yearly_date", day=d.day, month=months[d.month - 1]) for d in days]
    else:
        texts = [f"{date_text(day, pack)} {day.year}" for day in days]
    return (
        texts[0] if len(days) == 1 else pack.say("hours.day_range", first=texts[0], last=texts[-1])
    )


def _on_dates(said: Statement, when: When, new_periods: NewPeriods, is_yearly: bool) -> Update:
    hours, today = _hours(said), said.turn.local_now.date()
    dates = [d for d in when.dates(today) if not when.weekdays or d.weekday() in when.weekdays]
    if not dates or dates[-1] < today:
        raise Unclear(said.say("in_the_past"))
    special = {
        key: p for key, p in hours.special_hours.items() if len(key) == 5 or key >= str(today - DAY)
    }
    results: list[tuple[date, Periods]] = []
    for day in dates:
        key, usual = (
            f"{day:%m-%d}" if is_yearly else str(day),
            hours.hours.get(WEEKDAYS[day.weekday()], ()),
        )
        periods = new_periods(hours.on(day) or usual)
        if periods is None and not usual:
            raise Unclear(said.say("give_both_times"))
        special.pop(str(day), None)
        if periods is not None or (not is_yearly and f"{day:%m-%d}" in special):
            special[key] = usual if periods is None else periods
        else:
            special.pop(key, None)
        results.append((day, usual if periods is None else periods))

    lines = []
    runs = groupby(enumerate(results), key=lambda r: (r[1][0] - r[0] * DAY, r[1][1]))
    for (_, periods), run in runs:
        days = _span_text(said, [day for _, (day, _) in run], is_yearly)
        days = said.say("yearly", days=days) if is_yearly else days
        lines.append(
            said.turn.say("hours.line", days=days, hours=periods_text(periods, said.turn.pack))
        )
    change = Change.put(Setting(key="special_hours", value=special))
    return Update("setting", tuple(lines), (change,), offers=_weekly_offer(said, when))


def _weekly_offer(said: Statement, when: When) -> tuple[Offer, ...]:
    """ "Closed on Monday" may have meant every Monday."""
    if not when.could_be_weekly or len(when.days) != 1 or when.until:
        return ()
    day = said.turn.pack.data("grammar.weekdays")[when.days[0].weekday()]
    rest = read_when(said.turn, said.text, whole_days=True)[1].raw
    return (
        Offer(said.say("every_label", day=day), says=said.say("every_words", day=day, rest=rest)),
    )


def _for_the_week(said: Statement, week: Mapping[Weekday, Periods]) -> Update:
    if not any(week.values()):
        raise Unclear(said.say("give_the_week"))
    line = said.say("week", hours=week_text(week, said.turn.pack))
    return Update("setting", (line,), (Change.put(Setting(key="hours", value=dict(week))),))


def _stated_week(said: Statement) -> Update | None:
    old, pack = _hours(said).hours, said.turn.pack
    if (heard := said.says("hours_are")) and (week := parse_hours(heard["hours"], pack)):
        return _for_the_week(said, {**old, **week} if len(week) < 3 else week)
    words = heard["hours"] if (heard := said.says("is_open")) else said.text.raw
    if week := parse_hours(said.text.raw, pack) or parse_hours(words, pack):
        return _for_the_week(said, {**old, **week})
    return None


def read_opening(said: Statement) -> Update | None:
    turn, pack = said.turn, said.turn.pack
    if not pack.find("updates.about_opening", said.text):
        return None
    yearly = pack.find_all("updates.every_year", said.text)
    text = without(said.text, [(heard.start, heard.end) for heard in yearly])
    wrong = impossible_days_in(text, pack, turn.local_now)
    if wrong and said.says("is_closed", without(text, wrong)):
        raise Unclear(said.say("no_such_date", date=text.original(*wrong[0])))
    when, rest = read_when(turn, text, whole_days=True)
    if when.until and not when.days and said.says("is_closed", rest):
        # "Closed until Monday" is open on Monday.
        last = max(when.until.day - DAY, turn.local_now.date())
        when = replace(when, until=replace(when.until, day=last))
    has_several_times = len(time_ranges_in(said.text, pack, turn.local_now)) > 1
    if when.weekdays and has_several_times and (week := _stated_week(said)):
        return week
    new_periods = _new_periods(said, rest)
    if new_periods and (when.days or when.until):
        return _on_dates(said, when, new_periods, bool(yearly))
    is_closed = said.says("is_closed", rest)
    if is_closed and not when.weekdays:
        raise Unclear(said.say("closed_when"))
    if when.weekdays and said.says("is_open_as_usual", rest):
        raise Unclear(said.say("give_both_times"))
    if new_periods is None or said.says("is_open_as_usual", rest):
        return _stated_week(said)
    old = _hours(said).hours
    days = [WEEKDAYS[day] for day in when.weekdays] or [d for d in old if old[d]] or WEEKDAYS
    return _for_the_week(
        said, {**old, **{day: new_periods(old.get(day, ())) or () for day in days}}
    )
