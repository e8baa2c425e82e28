"""A booking, the settings that govern it, and how it is stored and found."""

from dataclasses import dataclass, field
from datetime import date, datetime, time
from enum import StrEnum
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from dialogue.definitions import Change
from dialogue.effects import Effect, Lookup
from dialogue.schedules import Periods
from dialogue.settings import Settings


def _as_clock(value: Any) -> Any:
    if isinstance(value, int):
        raise ValueError('write a time in quotes, such as "22:00"')
    return f"{value:0>5}" if isinstance(value, str) and value else value or None


class BookingSettings(Settings):
    bookings: bool = False
    booking_seats: Annotated[int, Field(ge=1, le=100_000)] = 30
    """How many people can be seated at one time."""
    booking_tables: Annotated[int, Field(ge=0, le=100_000)] = 0
    """How many parties can be seated at one time; 0 if only the seats count."""
    booking_sitting_minutes: Annotated[int, Field(ge=15, le=720)] = 120
    booking_last_seating: Annotated[time | None, BeforeValidator(_as_clock)] = None
    booking_minutes_before_closing: Annotated[int, Field(ge=0, le=720)] = 60
    booking_notice_minutes: Annotated[int, Field(ge=0, le=20_160)] = 60
    booking_days_ahead: Annotated[int, Field(ge=0, le=730)] = 365
    booking_largest_party: Annotated[int, Field(ge=1, le=100_000)] = 8
    booking_most_each: Annotated[int, Field(ge=1, le=1000)] = 5
    """How many bookings one guest can hold, so that nobody can fill the book alone."""
    booking_auto_confirm: bool = False
    booking_answer_hours: Annotated[int, Field(ge=1, le=336)] = 24
    """How long a request waits for the staff."""
    booking_full: dict[date, Periods] = {}
    """When the staff have said that there is no room, whatever the count."""


class Status(StrEnum):
    REQUESTED = "requested"
    CONFIRMED = "confirmed"
    DECLINED = "declined"
    EXPIRED = "expired"
    CANCELLED = "cancelled"
    REPLACED = "replaced"


@dataclass(frozen=True)
class Booking:
    reference: str
    status: Status
    day: date
    """The day whose opening hours it falls in, though it may start after midnight."""
    starts_at: datetime
    ends_at: datetime
    party_size: int
    name: str
    phone: str = ""
    requests: str = ""
    allergies: str = ""
    created_at: datetime | None = None
    expires_at: datetime | None = None
    replaces: str = ""
    """A change is a new booking. The one that it replaces stands until it is confirmed."""
    conversation: int | None = None
    """The guest's; none for a booking that the staff took."""

    def status_at(self, now: datetime) -> Status:
        """A request lapses on time, whether or not its timer has run."""
        has_lapsed = self.status is Status.REQUESTED and self.expires_at and self.expires_at <= now
        return Status.EXPIRED if has_lapsed else self.status


@dataclass(frozen=True)
class AddBooking(Effect):
    """Refused unless there is still room, counting without the bookings in `apart_from`."""

    booking: Booking
    apart_from: frozenset[str] = field(default_factory=frozenset)


@dataclass(frozen=True)
class SetStatus(Effect):
    """Refused if the status is no longer `was`."""

    reference: str
    was: Status
    status: Status


@dataclass(frozen=True)
class FindBooking(Lookup[Booking | None]):
    reference: str

    def without_outside(self) -> None:
        return None


@dataclass(frozen=True)
class FindBookings(Lookup[list[Booking]]):
    """Those that hold seats at some moment between two times, the earliest first."""

    after: datetime
    before: datetime | None = None
    only_own: bool = False

    def without_outside(self) -> list[Booking]:
        return []


@dataclass(frozen=True)
class FindLastBooking(Lookup[Booking | None]):
    """The last that was made in this conversation."""

    def without_outside(self) -> None:
        return None


@dataclass(frozen=True)
class BookingKnowledge(Lookup[list[Change]]):
    """The plans, operators and relations that Whybot ships for bookings."""

    def without_outside(self) -> list[Change]:
        return []
