"""Hides invitation codes from those who read transcripts, since whoever has one can redeem it."""

import re
from typing import Any

MASK = "[hidden code]"
_AFTER_START = re.compile(r"(start(?:group)?(?:=|%3D)|/start(?:@\w+)?\s+)[\w-]{12,}", re.IGNORECASE)
# A code that was pasted alone: as long as `invites.new_code` makes them, with capitals inside.
_ALONE = re.compile(r"(?<![\w-])(?=[\w-]+[A-Z])(?=[\w-]*[a-z])[A-Za-z0-9_-]{24}(?![\w-])")


def masked(value: Any) -> Any:
    """Takes a text, or JSON of any depth."""
    if isinstance(value, str):
        return _ALONE.sub(MASK, _AFTER_START.sub(rf"\1{MASK}", value))
    if isinstance(value, dict):
        return {name: masked(member) for name, member in value.items()}
    if isinstance(value, list | tuple):
        return [masked(member) for member in value]
    return value
