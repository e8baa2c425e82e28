"""What lessons need to know beyond the snapshot."""

from dataclasses import dataclass

from dialogue.definitions import Change
from dialogue.effects import Lookup


@dataclass(frozen=True)
class Reversal:
    """The way back from one published version."""

    version: int
    summary: str
    changes: tuple[Change, ...]
    base_version: int


@dataclass(frozen=True)
class FindReversal(Lookup[Reversal | None]):
    """Of the speaker's latest change that still stands; or, to redo it, of their latest undo."""

    of_an_undo: bool = False

    def without_outside(self) -> None:
        return None


@dataclass(frozen=True)
class FindUnanswered(Lookup[list[str]]):
    """Guests' latest messages that got no answer."""

    most: int

    def without_outside(self) -> list[str]:
        return []
