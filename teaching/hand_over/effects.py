"""What a hand-over reads and changes outside the conversation. See `bots.hand_overs`."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from dialogue.definitions import Json
from dialogue.effects import Effect, Lookup
from teaching.desk import Topic

GUEST_SIDE = Topic("hand_over")
TEAM_SIDE = Topic("inbox")


class Stage(StrEnum):
    WAITING = "waiting"
    CLAIMED = "claimed"
    INBOX = "inbox"
    CLOSED = "closed"


@dataclass(frozen=True)
class Line:
    text: str
    by_team: bool = False


@dataclass(frozen=True)
class Case:
    """One guest's hand-over, as the speaker sees it."""

    conversation: int
    guest: str
    stage: Stage
    question: str
    """What the guest asked the bot just before."""
    lines: tuple[Line, ...]
    at: datetime
    claimed_by: str = ""
    is_mine: bool = False

    @property
    def is_anothers(self) -> bool:
        """A guest whose person has left the team is free to be claimed again."""
        return self.stage is Stage.CLAIMED and bool(self.claimed_by) and not self.is_mine


@dataclass(frozen=True)
class FindCase(Lookup[Case | None]):
    """A conversation's latest hand-over."""

    conversation: int

    def without_outside(self) -> None:
        return None


@dataclass(frozen=True)
class OpenCases(Lookup[tuple[Case, ...]]):
    """Oldest first."""

    only_mine: bool = False

    def without_outside(self) -> tuple[Case, ...]:
        return ()


@dataclass(frozen=True)
class CanReachTeam(Lookup[bool]):
    def without_outside(self) -> bool:
        return False


@dataclass(frozen=True)
class IsPaused(Lookup[bool]):
    def without_outside(self) -> bool:
        return False


@dataclass(frozen=True)
class Pause(Effect):
    paused: bool


@dataclass(frozen=True)
class CallTeam(Effect):
    """The guest waits for a person."""

    text: str


@dataclass(frozen=True)
class PassToTeam(Effect):
    message: Json


@dataclass(frozen=True)
class StopWaiting(Effect):
    """The guest's side ends a hand-over. Refused if it has moved on from `was`."""

    was: Stage
    keep: bool
    """Whether it stays in the inbox."""


@dataclass(frozen=True)
class Claim(Effect):
    conversation: int


@dataclass(frozen=True)
class WriteToGuest(Effect):
    conversation: int
    message: Json


@dataclass(frozen=True)
class Release(Effect):
    conversation: int
