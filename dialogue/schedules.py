"""When something holds: on certain days of the week, between certain hours, within dates."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from typing import Annotated, Any, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
DAY = timedelta(days=1)
Span = tuple[datetime, datetime]
_PERIOD = re.compile(r"(\d{1,2})[:.](\d\d)\s*[-–—]\s*(\d{1,2})[:.](\d\d)")


def as_weekday(name: Any) -> Any:
    """ "Mon" is "monday"."""
    start = str(name).strip().lower()
    return next((day for day in WEEKDAYS if len(start) >= 3 and day.startswith(start)), name)


def _as_period(text: Any) -> str:
    found = _PERIOD.fullmatch(str(text).strip())
    parts = [int(part) for part in found.groups()] if found else []
    if not parts or parts[0] > 23 or max(parts[1], parts[3]) > 59 or parts[2:] > [24, 0]:
        raise ValueError(f"{text!r} is not a period of the day; write one like 12:00-23:00")
    return "{:02}:{:02}-{:02}:{:02}".format(*parts)


def _one_or_many(value: Any) -> Any:
    return [value] if isinstance(value, str | dict) else value


Period = Annotated[str, BeforeValidator(_as_period)]
"""Like "12:00-23:00". An end that is not after the start is on the next day."""
Periods = Annotated[tuple[Period, ...], BeforeValidator(_one_or_many)]


def span_on(day: date, period: str, like: datetime) -> Span:
    """The period that starts on that day, in the time zone of `like`."""
    midnight = datetime.combine(day, time(), like.tzinfo)
    start, end = (
        midnight + timedelta(hours=int(clock[:2]), minutes=int(clock[3:]))
        for clock in period.split("-")
    )
    return start, end if end > start else end + DAY


class Schedule(BaseModel):
    """All its parts must hold. A part that is left out always does."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True)

    days: Annotated[
        tuple[Annotated[Weekday, BeforeValidator(as_weekday)], ...], BeforeValidator(_one_or_many)
    ] = ()
    hours: Periods = ()
    first: date | None = Field(None, alias="from")
    last: date | None = Field(None, alias="until")
    """That day is included."""

    @model_validator(mode="after")
    def _in_order(self) -> "Schedule":
        if self.first and self.last and self.last < self.first:
            raise ValueError("`until` is before `from`")
        return self

    def spans(self, day: date, like: datetime) -> Iterator[Span]:
        is_in_dates = (self.first or day) <= day <= (self.last or day)
        if is_in_dates and (not self.days or WEEKDAYS[day.weekday()] in self.days):
            for period in self.hours or ("00:00-24:00",):
                yield span_on(day, period, like)

    def holds(self, at: datetime, until: datetime | None = None) -> bool:
        """At that local time or, given `until` on the same day, at any time between the two."""
        return any(
            start <= at < end or (until is not None and at <= start < until)
            for day in (at.date() - DAY, at.date())
            for start, end in self.spans(day, at)
        )


Schedules = Annotated[tuple[Schedule, ...], BeforeValidator(_one_or_many)]


def any_holds(schedules: Iterable[Schedule], at: datetime, until: datetime | None = None) -> bool:
    return any(schedule.holds(at, until) for schedule in schedules)


class TimedPrice(Schedule):
    price: int | Annotated[float, Field(allow_inf_nan=False)]


class TimedAnswer(Schedule):
    answer: Annotated[str, Field(min_length=1, max_length=20_000)]
