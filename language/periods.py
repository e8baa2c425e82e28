"""Chooses morning or evening for the two ends of a period such as "9-5"."""

from collections.abc import Iterable
from datetime import time
from itertools import product

Period = tuple[time, time]


def likeliest_period(opens: Iterable[time], closes: Iterable[time], shortest: float = 0) -> Period:
    """Of all readings of both ends. A whole day is unlikely to last only `shortest` hours."""
    return min(product(opens, closes), key=lambda period: _oddness(period, shortest))


def _oddness(period: Period, shortest: float) -> float:
    """How unlike a business's hours a reading is: very short, very long, or at dead of night."""
    opens, closes = (each.hour + each.minute / 60 for each in period)
    length = (closes - opens) % 24 or 24
    opens_at_night = not (6 <= opens < 21 or (21 <= opens < 22 and 0 < closes <= 5))
    ends_next_day = 3 < closes <= opens or 3 < closes < 7
    is_brief = (opens < 12 and length <= 1) or (length <= shortest and (closes < 12 or opens >= 19))
    # Between two readings of one length, these small weights decide.
    leaning = 0.5 * (opens < 12) + (opens < 7) + (closes <= 3)
    return length + 24 * (opens_at_night + ends_next_day) + 14 * is_brief + leaning
