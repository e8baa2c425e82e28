"""What booking operators call on: their external relations, primitives and readers."""

from dialogue.planner.bookings import primitives, readers, relations, requests  # noqa: F401
