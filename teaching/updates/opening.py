"""Closed days, a date's own hours, and the hours of the week."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby

from dialogue.definitions import Change
from dialogue.hours import Hours, date_text, parse_hours, parse_periods, periods_text, week_text
from dialogue.messages import Offer
from dialogue.schedules import DAY, WEEKDAYS, Weekday
from dialogue.settings import Setting
from language.dates import impossible_days_in, time_ranges_in, weekdays_in
from language.text import Text
from teaching.updates.periods import NewPeriods, Periods, closes, new_periods_in
from teaching.updates.statement import Statement, Unclear, Update
from teaching.updates.when import When, days_between, read_when, without


def _hours(said: Statement) -> Hours:
    return said.snapshot.settings_of(Hours)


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


def _days_meant(said: Statement, text: Text) -> tuple[When, Text]:
    """ "Closed until Monday" and "closed tomorrow, back on Monday" are open on Monday."""
    turn, today = said.turn, said.turn.local_now.date()
    if heard := said.says("closed_and_back", text):
        when, rest = read_when(turn, Text(heard["closed"]), whole_days=True)
        back = read_when(turn, Text(heard["day"]), whole_days=True)[0]
        if len(back.days) == 1 and closes(said, rest):
            first = min(when.days, default=today)
            days = days_between(first, back.days[0] - DAY)
            return When(tuple(days) or when.days), rest
    when, rest = read_when(turn, text, whole_days=True)
    if when.until and not when.days and closes(said, rest):
        when = replace(when, until=replace(when.until, day=max(when.until.day - DAY, today)))
    return when, rest


def _refuse_impossible_days(said: Statement, text: Text) -> None:
    wrong = impossible_days_in(text, said.turn.pack, said.turn.local_now)
    if wrong and closes(said, without(text, wrong)):
        raise Unclear(said.say("no_such_date", date=text.original(*wrong[0])))


def _on_weekdays(said: Statement, when: When, rest: Text, new_periods: NewPeriods) -> Update:
    old = _hours(said).hours
    days = [WEEKDAYS[day] for day in when.weekdays]
    if not days and closes(said, rest):
        raise said.asking("closed_when", said.text.raw)
    if said.says("is_open_as_usual", rest):
        raise said.asking("open_when", said.text.raw)
    days = days or [day for day in old if old[day]] or list(WEEKDAYS)
    return _for_the_week(said, old | {day: new_periods(old.get(day, ())) or () for day in days})


def _opening(said: Statement) -> Update | None:
    turn, pack = said.turn, said.turn.pack
    yearly = pack.find_all("updates.every_year", said.text)
    text = without(said.text, [(heard.start, heard.end) for heard in yearly])
    _refuse_impossible_days(said, text)
    when, rest = _days_meant(said, text)
    if said.is_for_good and when.could_be_weekly and not when.until:
        when = When(weekdays=tuple(day.weekday() for day in when.days))
    if when.weekdays and when.days and said.says("from_a_month", text):
        raise Unclear(said.say("week_only_from_now"))
    if said.says("is_open_late", rest) and when:
        raise said.asking("open_until", f"{said.text.raw} {said.say('until_word')}")
    has_several_times = len(time_ranges_in(said.text, pack, turn.local_now)) > 1
    is_the_week = has_several_times or said.says("hours_are")
    if when.weekdays and is_the_week and (week := _stated_week(said)):
        return week
    new_periods = new_periods_in(said, rest)
    if new_periods and (when.days or when.until):
        return _on_dates(said, when, new_periods, bool(yearly))
    if new_periods is None or (said.says("is_open_as_usual", rest) and not when.weekdays):
        return _stated_week(said)
    return _on_weekdays(said, when, rest, new_periods)


def _days_and_hours(said: Statement) -> Update | None:
    """ "Sundays 12-9" and "New Year's Eve 6pm-2am" have no word for opening."""
    if not time_ranges_in(said.text, said.turn.pack, said.turn.local_now):
        return None
    when, rest = read_when(said.turn, said.text, whole_days=True)
    if when.days and (periods := parse_periods(rest.raw, said.turn.pack)):
        return _on_dates(said, when, lambda usual: periods, is_yearly=False)
    return _stated_week(said) if weekdays_in(said.text, said.turn.pack) else None


def read_opening(said: Statement) -> Update | None:
    if said.says("wants_new_hours"):
        raise said.asking("what_hours", said.say("hours_words"))
    if not said.turn.pack.find("updates.about_opening", said.text):
        return _days_and_hours(said)
    subject = said.says("of_the_place")
    rest = said.text.raw[said.text.tokens[subject.gaps["rest"][0]].start :] if subject else ""
    update = _opening(replace(said, text=Text(rest)) if subject else said)
    if update and said.turn.pack.find("updates.part_of_the_place", said.text):
        return replace(update, notes=(said.say("one_set_of_hours"),))
    return update
