"""What booking operators call on: their external relations, primitives and readers.

Importing them registers them.
"""

from dialogue.planner.bookings import primitives, readers, relations, requests  # noqa: F401
