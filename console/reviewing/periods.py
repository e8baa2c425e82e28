"""The stretch of time that a page is about, in the bot's own days."""

from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta, tzinfo
from itertools import pairwise

from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

ALL = "all"
LABELS = {
    "today": "Today",
    "yesterday": "Yesterday",
    "week": "7 days",
    "month": "30 days",
    "quarter": "13 weeks",
    ALL: "All time",
}
# How many days before today each begins, and how many it lasts.
_DAYS = {"today": (0, 1), "yesterday": (1, 1), "week": (6, 7), "month": (29, 30)}
_DAYS["quarter"] = (90, 91)


@dataclass(frozen=True)
class Period:
    key: str
    start: datetime | None = None
    end: datetime | None = None

    @property
    def label(self) -> str:
        return LABELS[self.key]

    def holds(self, field: str) -> Q:
        return Q(**{f"{field}__gte": self.start, f"{field}__lt": self.end}) if self.start else Q()

    def parts(self) -> list[tuple[str, "Period"]]:
        """Hours, days or weeks, each with its name."""
        if not (self.start and self.end):
            return []
        days, zone = (self.end - self.start).days, self.start.tzinfo
        # Days follow the clock on the wall. Hours do not, so that none is skipped or counted twice.
        edges = [self.start.astimezone(UTC) if days == 1 else self.start]
        step = timedelta(hours=1) if days == 1 else timedelta(days=1 if days <= 31 else 7)
        while edges[-1] < self.end:
            edges.append(min(edges[-1] + step, self.end))
        form = "%H:%M" if days == 1 else "%d %b"
        return [
            (start.astimezone(zone).strftime(form), Period(self.key, start, end))
            for start, end in pairwise(edges)
        ]


def period_named(key: str, zone: tzinfo) -> Period:
    if key not in _DAYS:
        return Period(ALL)
    back, days = _DAYS[key]
    start = datetime.combine(timezone.localdate(timezone=zone) - timedelta(days=back), time(), zone)
    return Period(key, start, start + timedelta(days=days))


def period_in(request: HttpRequest, default: str = ALL, has_end: bool = False) -> Period:
    """In the time zone that is active. `has_end` rules out all time."""
    key = request.GET.get("period", "")
    is_known = key in _DAYS or (key == ALL and not has_end)
    return period_named(key if is_known else default, timezone.get_current_timezone())
