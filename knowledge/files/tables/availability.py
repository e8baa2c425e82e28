"""A column that says when each item can be had: "Sundays", "Mon-Fri 12-3", "until 11:30"."""

import re
from collections import defaultdict
from functools import lru_cache

from dialogue.schedules import WEEKDAYS, Schedule
from knowledge.files.inquiry import Inquiry, some
from knowledge.files.tables.columns import Column
from knowledge.files.tables.numbers import Unreadable
from knowledge.files.vocabulary import as_written, is_one_of
from language.opening_hours import read_week
from language.pack import Pack
from language.text import Text

_ALL_DAY = "00:00-24:00"
_MOST_COMPARED = 200
_DAWN = "05:00"
_CLOCK = r"(\d{1,2}(?:[:.]\d\d)?(?: ?[ap]m)?|noon)"
_UNTIL = re.compile(
    rf"(?<![\dm] )(?<!noon )\b(?:{'|'.join(as_written('words')['until'])}) {_CLOCK}$"
)
_FROM = re.compile(rf"\b(?:{'|'.join(as_written('words')['from'])}|after) {_CLOCK}$")


@lru_cache(maxsize=1000)
def schedules_in(cell: str) -> tuple[Schedule, ...]:
    """None at all for an item that can always be had."""
    if is_one_of("always", cell) or is_one_of("yes", cell):
        return ()
    words = re.sub(r"\bonly\b", "", cell.lower()).strip()
    # From dawn, so that "until 3" is in the afternoon.
    closed = _FROM.sub(r"\1-24:00", _UNTIL.sub(rf"{_DAWN}-\1", words))
    week = read_week(Text(closed), Pack())
    if not (week or any(is_one_of("meals", word) for word in Text(closed).words)):
        week = read_week(Text(f"{closed} {_ALL_DAY}"), Pack())
    days_by_hours = defaultdict(list)
    for day, periods in sorted((week or {}).items()):
        if periods:
            from_midnight = (p.replace(f"{_DAWN}-", "00:00-") for p in periods)
            days_by_hours[tuple(from_midnight) if _UNTIL.search(words) else periods].append(day)
    if not days_by_hours:
        raise Unreadable("is not days or hours, such as “Mon-Fri 12-3”")
    return tuple(
        Schedule(
            days=tuple(WEEKDAYS[day] for day in days) if len(days) < len(WEEKDAYS) else (),
            hours=() if hours == (_ALL_DAY,) else hours,
        )
        for hours, days in days_by_hours.items()
    )


def holds_schedules(column: Column, inquiry: Inquiry) -> bool:
    """Under such a header, yes and no or a count of stock are an ordinary tag."""
    if not is_one_of("availability", column.heading.text):
        return False
    has_schedule, others = False, []
    for cell in column.distinct[:_MOST_COMPARED]:
        try:
            has_schedule |= bool(schedules_in(cell))
        except Unreadable:
            others.append(cell)
    if has_schedule and others:
        inquiry.note(
            f"{column.place} is kept as text: I can't read {some(others)} as days or hours."
        )
    return has_schedule and not others
