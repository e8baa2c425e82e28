"""Whether a party can be seated, and if not, why not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property

from dialogue.hours import Hours, has_hours, periods_of
from dialogue.planner.bookings.booking import Booking, BookingSettings
from dialogue.schedules import DAY, Span, span_on
from dialogue.snapshot import Snapshot

STEP = timedelta(minutes=30)
_OFFERED_WITHOUT_HOURS = "12:00-23:00"
_NIGHT_ENDS = time(5)


def has_room(settings: BookingSettings, taken: Sequence[Booking], span: Span, size: int) -> bool:
    """The house is fullest at the start of the sitting or when another party arrives during it."""
    others = [each for each in taken if each.starts_at < span[1] and span[0] < each.ends_at]
    for moment in {span[0], *(max(each.starts_at, span[0]) for each in others)}:
        seated = [each.party_size for each in others if each.starts_at <= moment < each.ends_at]
        if sum(seated) + size > settings.booking_seats or 0 < settings.booking_tables <= len(
            seated
        ):
            return False
    return True


@dataclass(frozen=True)
class Diary:
    """One day of the book. Staff are held to the hours and the seats, and to nothing else."""

    snapshot: Snapshot
    now: datetime
    day: date
    taken: Sequence[Booking] = ()
    for_staff: bool = False

    @cached_property
    def settings(self) -> BookingSettings:
        return self.snapshot.settings_of(BookingSettings)

    @cached_property
    def periods(self) -> list[Span]:
        if has_hours(self.snapshot):
            return periods_of(self.snapshot, self.day)
        special = self.snapshot.settings_of(Hours).special_on(self.day)
        return [self._span(each) for each in (("00:00-24:00",) if special is None else special)]

    def _span(self, period: str) -> Span:
        return span_on(self.day, period, self.now.astimezone(self.snapshot.zone))

    def moment(self, clock: time) -> datetime:
        """ "Friday at 00:30" is in Friday's night, if Friday's hours reach that far."""
        plain = datetime.combine(self.day, clock, self.snapshot.zone)
        is_in_night = clock < _NIGHT_ENDS and any(plain + DAY <= end for _, end in self.periods)
        return plain + DAY if is_in_night or clock == time() else plain

    def sitting(self, clock: time) -> Span:
        start = self.moment(clock).astimezone(UTC)
        return start, start + timedelta(minutes=self.settings.booking_sitting_minutes)

    def last_seating(self, period: Span) -> datetime:
        last = period[1] - timedelta(minutes=self.settings.booking_minutes_before_closing)
        if limit := self.settings.booking_last_seating:
            latest = datetime.combine(self.day, limit, self.snapshot.zone)
            last = min(last, latest + DAY * (limit < _NIGHT_ENDS))
        return last

    def period_of(self, clock: time) -> Span | None:
        start = self.moment(clock)
        return next((each for each in self.periods if each[0] <= start < each[1]), None)

    def problem_at(self, clock: time, size: int) -> str:
        """past, closed, last_seating, notice or full; empty if the table is free."""
        start, period = self.moment(clock), self.period_of(clock)
        if start < self.now - timedelta(minutes=1):
            return "past"
        if period is None:
            return "closed"
        if not self.for_staff:
            if start > self.last_seating(period):
                return "last_seating"
            notice = timedelta(minutes=self.settings.booking_notice_minutes - 1)
            if start.astimezone(UTC) <= self.now + notice:
                return "notice"
            full = map(self._span, self.settings.booking_full.get(self.day, ()))
            if any(begins <= start < ends for begins, ends in full):
                return "full"
        return "" if has_room(self.settings, self.taken, self.sitting(clock), size) else "full"

    def _grid(self) -> Iterator[time]:
        is_known = has_hours(self.snapshot)
        for start, end in self.periods if is_known else [self._span(_OFFERED_WITHOUT_HOURS)]:
            yield from ((start + step * STEP).time() for step in range(-((start - end) // STEP)))

    def free_times(self, size: int) -> list[time]:
        return [clock for clock in self._grid() if not self.problem_at(clock, size)]

    def problem(self, size: int) -> str:
        """For the whole day: past, too_far, closed, too_late or full; empty if a time is free."""
        ahead = (self.day - self.now.astimezone(self.snapshot.zone).date()).days
        if ahead < 0:
            return "past"
        if ahead > (730 if self.for_staff else self.settings.booking_days_ahead):
            return "too_far"
        if not self.periods:
            return "closed"
        problems = set()
        for clock in self._grid():
            if not (problem := self.problem_at(clock, size)):
                return ""
            problems.add(problem)
        return "full" if "full" in problems else "too_late"
