"""What booking operators call on: their external relations, primitives and readers."""

from dialogue.planner.bookings import primitives, readers, relations  # noqa: F401 (they register)
