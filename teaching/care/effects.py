"""What looking after a bot reads and changes. See `bots.review` and `bots.digests`."""

from dataclasses import dataclass
from datetime import datetime

from dialogue.effects import Effect, Lookup
from teaching.desk import Topic
from teaching.guests import Exchange, Transcript

REVIEW = Topic("review")
READING = Topic("reading")


@dataclass(frozen=True)
class Group:
    """Messages that went unanswered and mean the same."""

    wordings: tuple[str, ...]
    """The most typical first."""
    count: int
    chosen: str = ""
    """What guests picked when asked "Did you mean"."""


@dataclass(frozen=True)
class OpenGroups(Lookup[tuple[Group, ...]]):
    """The most frequent first."""

    def without_outside(self) -> tuple[Group, ...]:
        return ()


@dataclass(frozen=True)
class CloseQuestions(Effect):
    wordings: tuple[str, ...]
    taught: bool


@dataclass(frozen=True)
class Flag:
    conversation: int
    guest: str
    exchange: Exchange
    note: str


@dataclass(frozen=True)
class OpenFlags(Lookup[tuple[Flag, ...]]):
    """The latest first."""

    def without_outside(self) -> tuple[Flag, ...]:
        return ()


@dataclass(frozen=True)
class RaiseFlag(Effect):
    """On a turn of this conversation."""

    number: int
    note: str = ""


@dataclass(frozen=True)
class CloseFlag(Effect):
    conversation: int
    number: int
    taught: bool


@dataclass(frozen=True)
class RecentTranscripts(Lookup[tuple[Transcript, ...]]):
    def without_outside(self) -> tuple[Transcript, ...]:
        return ()


@dataclass(frozen=True)
class Digest:
    guests: int = 0
    messages: int = 0
    answered: int = 0
    unanswered: int = 0
    flags: int = 0
    inbox: int = 0
    groups: tuple[Group, ...] = ()
    """None of them about anyone's health."""


@dataclass(frozen=True)
class ReadDigest(Lookup[Digest]):
    since: datetime

    def without_outside(self) -> Digest:
        return Digest()
