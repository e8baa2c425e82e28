"""How an engine reaches the outside: effects to be applied, and read-only look-ups.

Both are plain values. `bots.effects` holds the function that carries out each.
"""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Generic, Protocol, TypeVar

from dialogue.definitions import Change, Json
from dialogue.messages import Button, Event, Reply, Role
from dialogue.reasons import Reason
from language.text import small_number

T = TypeVar("T")


class Effect:
    """Applied in the turn's commit. If one is refused, none is, and the step runs again."""


@dataclass(frozen=True)
class Refusal:
    effect: Effect
    cause: str


@dataclass(frozen=True)
class Publish(Effect):
    changes: tuple[Change, ...]
    base_version: int
    summary: str = ""
    undoes: int | None = None
    """The version that these changes take back."""


@dataclass(frozen=True)
class Send(Effect):
    """An event for a conversation, now or later. A later one with the same key replaces it."""

    event: Event
    conversation: int | None = None
    """This conversation, unless another is named."""
    at: datetime | None = None
    key: str = ""


@dataclass(frozen=True)
class Unsend(Effect):
    """Drops a waiting event, such as a timer."""

    key: str
    conversation: int | None = None


@dataclass(frozen=True)
class TellStaff(Effect):
    """An event for the private conversation of everyone in these roles."""

    event: Event
    roles: tuple[Role, ...] = (Role.OWNER, Role.STAFF)


@dataclass(frozen=True)
class StartJob(Effect):
    """Slow work. Its result, or `{"error": cause}`, joins the data of `then`, which comes back."""

    name: str
    then: Event
    arguments: Json = field(default_factory=dict)
    queue: str = "heavy"
    """Or "generating", where a reply with a deadline never waits behind a large file."""


@dataclass(frozen=True)
class QueueForReview(Effect):
    cause: str
    """unknown, clarified or flagged."""
    text: str
    source: str = ""


class Lookup(Generic[T]):
    """A question about the world outside the snapshot."""

    def without_outside(self) -> T:
        """The answer in a dry run that has no database behind it."""
        raise NotImplementedError


class LookUp(Protocol):
    def __call__(self, lookup: Lookup[T], /) -> T: ...


@dataclass(frozen=True)
class PastTurn:
    text: str
    reply: Reply
    reason: Reason | None
    sensitive: bool = False


@dataclass(frozen=True)
class FindTurn(Lookup[PastTurn | None]):
    """An earlier turn of this conversation."""

    number: int

    def without_outside(self) -> None:
        return None


def find_button(button_id: str, look_up: LookUp) -> Button | None:
    """An id begins with the number of the turn that showed the button."""
    number = small_number(button_id.partition(".")[0])
    if number is None:
        return None
    past = look_up(FindTurn(number))
    buttons = past.reply.buttons if past else ()
    return next((button for button in buttons if button.id == button_id), None)
