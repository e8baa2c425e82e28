"""The book of bookings, for the console, the API and the owner's checklist."""

from collections.abc import Iterable
from datetime import date, datetime

from django.db.models import Q, QuerySet
from django.utils import timezone

from bots.masking import masked
from bots.models import Booking
from bots.spreadsheets import csv_parts
from dialogue.definitions import Change
from knowledge.files.bundles import read_bundle
from knowledge.files.examples import example_files
from knowledge.models import Bot
from knowledge.snapshots import latest_snapshot

COLUMNS = (
    "date", "time", "party_size", "name", "phone", "requests", "allergies", "status", "reference",
)  # fmt: skip


def booking_knowledge() -> list[Change]:
    """What any bot needs to take bookings, beside the setting `bookings`."""
    files = [path for path in example_files("restaurant") if path.name.startswith("booking_")]
    bundles = (read_bundle(path.name, path.read_text(encoding="utf-8")) for path in files)
    return [change for bundle in bundles for change in bundle.changes]


def bookings_of(
    bot: Bot, first: date | None = None, last: date | None = None, words: str = ""
) -> QuerySet[Booking]:
    """In order of time, both days included. One that a change replaced is left out."""
    found = bot.bookings.exclude(status="replaced")
    if words:
        found = found.filter(
            Q(name__icontains=words) | Q(phone__contains=words) | Q(reference__iexact=words)
        )
    return found.filter(day__range=(first or date.min, last or date.max))


def booking_rows(
    bot: Bot, bookings: Iterable[Booking], now: datetime | None = None
) -> list[dict[str, str | int]]:
    """By `COLUMNS`, in the bot's time zone, and with lapsed requests shown as expired."""
    zone, now = latest_snapshot(bot).zone, now or timezone.now()
    return [
        {
            "date": booking.day.isoformat(),
            "time": f"{booking.starts_at.astimezone(zone):%H:%M}",
            **{column: getattr(booking, column) for column in COLUMNS[2:]},
            "status": booking.as_value().status_at(now).value,
        }
        for booking in bookings
    ]


def export_bookings(
    bot: Bot, first: date | None = None, last: date | None = None, words: str = ""
) -> bytes:
    """A CSV file."""
    rows = masked(booking_rows(bot, bookings_of(bot, first, last, words)))
    return b"".join(csv_parts(COLUMNS, (row.values() for row in rows)))
