"""For when a statement holds: "today", "until Sunday", "on Mondays", "24-26 December"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from dialogue.names import item_names
from dialogue.schedules import DAY, WEEKDAYS, Schedule
from dialogue.turn import Turn
from language.dates import Day, Until, Weekdays, day_ranges_in, days_in, until_in, weekdays_in
from language.text import Text

Span = tuple[int, int]
MOST_DAYS = 366
_HOURS = re.compile(r"(?<![\d-])\d\d?-\d\d?$")


@dataclass(frozen=True)
class When:
    days: tuple[date, ...] = ()
    until: Until | None = None
    weekdays: tuple[int, ...] = ()
    """Every week."""
    is_open_ended: bool = False
    """Until further notice."""
    has_no_end: bool = False
    """ "From Monday"."""
    could_be_weekly: bool = False
    """A plain "Monday"."""

    def __bool__(self) -> bool:
        return bool(self.days or self.until or self.weekdays)

    def dates(self, today: date) -> list[date]:
        """The day named by "until" is included."""
        if self.until:
            return days_between(min(self.days, default=today), self.until.day)
        return list(self.days)

    def schedules(self, today: date, hours: tuple[str, ...] = ()) -> tuple[Schedule, ...]:
        """One for each run of days."""
        weekly = {"days": tuple(WEEKDAYS[day] for day in self.weekdays), "hours": hours}
        if self.until and self.until.time and self.until.day == today and not hours:
            weekly["hours"] = (f"00:00-{self.until.time:%H:%M}",)
        runs: list[list[date]] = []
        for day in self.dates(today):
            if runs and (day - runs[-1][1]).days == 1:
                runs[-1][1] = day
            else:
                runs.append([day, day])
        dated = [{"first": a, "last": None if self.has_no_end else b} for a, b in runs] or [{}]
        return tuple(Schedule.model_validate(weekly | dates) for dates in dated)


def days_between(first: date, last: date) -> list[date]:
    return [first + timedelta(n) for n in range(min((last - first).days + 1, MOST_DAYS))]


def without(text: Text, spans: Iterable[Span]) -> Text:
    """A comma stands for each span, to keep apart what it kept apart."""
    raw = text.raw
    cuts = sorted({(text.tokens[a].start, text.tokens[b - 1].end) for a, b in spans if a < b})
    parts, at = list[str](), 0
    for start, end in cuts:
        if start > at or not parts:
            parts.append(raw[at:start])
        at = max(at, end)
    return Text(", ".join([*parts, raw[at:]]).strip(" ,"))


def _is_weekly(turn: Turn, text: Text, found: Weekdays) -> bool:
    lead = text.words[found.start - 1] if found.start else ""
    words = (lead, *text.words[found.start : found.end])
    if set(words) & set(turn.pack.data("updates.once_words")):
        return False
    plurals = {f"{day.lower()}s" for day in turn.pack.data("grammar.weekdays")}
    if set(words) & {*plurals, *turn.pack.data("updates.weekly_words")}:
        return True
    return len(found.days) > 2 and not turn.pack.find("updates.closed_word", text)


class _Reader:
    """Takes each span of words once, and none from the name of an item such as "Sunday Roast"."""

    def __init__(self, turn: Turn, text: Text, whole_days: bool) -> None:
        self.turn, self.text = turn, text
        self.days_named = [
            day
            for day in days_in(text, turn.pack, turn.local_now)
            if not (whole_days and _HOURS.search(text.original(day.start, day.end)))
        ]
        names = item_names(turn.snapshot).longest_in(text)
        self.used = {at for name in names for at in range(name.start, name.end)}
        self.spans: list[Span] = []

    def take(self, start: int, end: int) -> bool:
        if self.used & set(range(start, end)):
            return False
        leads = self.turn.pack.data("updates.before_a_time")
        while start and self.text.words[start - 1] in leads and start - 1 not in self.used:
            start -= 1
        self.used |= set(range(start, end))
        self.spans.append((start, end))
        return True

    def phrase(self, key: str) -> bool:
        found = self.turn.pack.find_all(key, self.text)
        return sum(self.take(heard.start, heard.end) for heard in found) > 0

    def listed_days(self) -> list[date]:
        """The 24 and 25 of "24, 25 and 26 December", which by themselves would be this month's."""
        named = reversed(self.days_named)
        dated = (day for day in named if day.start not in self.used and not day.only_weekday)
        return [listed for day in dated for listed in self._listed_before(day.value, day.start)]

    def _listed_before(self, day: date, start: int) -> list[date]:
        pack = self.turn.pack
        skipped = (*pack.data("grammar.ordinal_endings"), *pack.data("updates.between_days"))
        if not any(word.isdecimal() for word in self.text.words[start : start + 2]):
            return []
        days = []
        for at in range(start - 1, -1, -1):
            word = self.text.words[at]
            if word.isdecimal() and len(word) < 3 and 0 < int(word) < day.day:
                end = at + 1 + (self.text.words[at + 1] in skipped and at + 1 not in self.used)
                if self.take(at, end):
                    days.append(day.replace(day=int(word)))
            elif word not in skipped:
                break
        return days

    def weekdays(self) -> tuple[int, ...]:
        dated = [day for day in self.days_named if not day.only_weekday]
        weekly = [
            found
            for found in weekdays_in(self.text, self.turn.pack)
            if _is_weekly(self.turn, self.text, found)
            and not any(day.start <= found.start < day.end for day in dated)
        ]
        return tuple(day for w in weekly if self.take(w.start, w.end) for day in w.days)

    def ranges(self) -> list[date]:
        pack, words, days = self.turn.pack, self.text.words, []
        for found in day_ranges_in(self.text, pack, self.turn.local_now):
            is_an_end = found.start and words[found.start - 1] in pack.data("updates.until_words")
            if not is_an_end and self.take(found.start, found.end):
                days += days_between(found.first, found.last)
        return days

    def whole_months(self) -> list[date]:
        """Only what no date has taken: "in August"."""
        today, days = self.turn.local_now.date(), []
        months = [month.lower() for month in self.turn.pack.data("hours.months")]
        for at, word in enumerate(self.text.words):
            is_dated = any(w.isdecimal() for w in self.text.words[max(at - 2, 0) : at + 2])
            if word in months and not is_dated and self.take(at, at + 1):
                year = days_between(today, today + timedelta(364))
                in_month = [day for day in year if months[day.month - 1] == word]
                days += [day for day in in_month if day.year == in_month[0].year]
        return days

    def single_days(self) -> list[Day]:
        taken = []
        for day in self.days_named:
            is_in_a_name = day.only_weekday and _begins_a_name(self.text, day.end)
            if not is_in_a_name and self.take(day.start, day.end):
                taken.append(day)
        return taken


def read_when(turn: Turn, text: Text, whole_days: bool = False) -> tuple[When, Text]:
    """And the rest of the words. `whole_days` leaves "until 9pm" and "12-9" among them."""
    when, spans = _when(turn, text, whole_days)
    return when, without(text, spans)


def time_spans(turn: Turn, text: Text) -> list[Span]:
    return _when(turn, text, whole_days=True)[1]


def _when(turn: Turn, text: Text, whole_days: bool) -> tuple[When, list[Span]]:
    today, reader = turn.local_now.date(), _Reader(turn, text, whole_days)
    is_open_ended = reader.phrase("updates.open_ended")
    days = [today] if reader.phrase("updates.rest_of_today") else []
    weekdays = reader.weekdays()
    days += reader.ranges()
    until = until_in(text, turn.pack, turn.local_now)
    if until and ((whole_days and until.time) or not reader.take(until.start, until.end)):
        until = None
    days += reader.listed_days() if whole_days else []
    singles = reader.single_days()
    days += [day.value for day in singles]
    days += reader.whole_months() if whole_days else []
    if until and days and text.words[until.start] not in turn.pack.data("updates.until_words"):
        # "For two weeks from Monday".
        days, until = days_between(min(days), min(days) + (until.day - today) - DAY), None
    lead = text.words[singles[0].start - 1] if singles and singles[0].start else ""
    when = When(
        tuple(sorted(set(days))),
        until,
        weekdays,
        is_open_ended,
        has_no_end=len(days) == 1 and not until and lead in turn.pack.data("updates.since_words"),
        could_be_weekly=any(day.only_weekday for day in singles),
    )
    return when, reader.spans


def _begins_a_name(text: Text, following: int) -> bool:
    """ "Sunday Roast", before it is on the menu."""
    if following >= len(text.words) or text.gap_before(following).strip():
        return False
    return text.original(following, following + 1).istitle() and text.words[following] != "i"
