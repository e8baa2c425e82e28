"""What reaches a conversation, from whom, and the reply that leaves it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from dialogue.definitions import Json

MOST_MESSAGE_LENGTH = 4096


class Role(StrEnum):
    GUEST = "guest"
    STAFF = "staff"
    OWNER = "owner"


@dataclass(frozen=True)
class Speaker:
    person: int = 0
    conversation: int = 0
    name: str = ""
    role: Role = Role.GUEST
    """Always GUEST outside a private chat."""
    channel: str = ""
    private: bool = True


@dataclass(frozen=True)
class Attachment:
    kind: str
    """photo, document, voice, location, contact, sticker or other."""
    file: str = ""
    """The channel's id for the file, or an https address."""
    name: str = ""
    size: int = 0
    latitude: float | None = None
    longitude: float | None = None


@dataclass(frozen=True)
class Event:
    """Something for one engine that nobody typed: a timer, a job's result, a tapped offer."""

    engine: str
    kind: str
    data: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Message:
    text: str = ""
    button: str = ""
    attachment: Attachment | None = None
    event: Event | None = None
    reply_to: int | None = None
    """The number of the turn whose reply this message quotes."""
    spoken: bool = False
    """The text is the transcript of a voice note that came earlier."""


@dataclass(frozen=True)
class Offer:
    """An optional button. It acts as typed words, or sends an event, or opens a link."""

    label: str
    says: str = ""
    event: Event | None = None
    url: str = ""


@dataclass(frozen=True)
class Button:
    id: str
    offer: Offer
    question: int | None = None
    """For a choice: the number of the turn that asked. Once that is answered it is stale."""
    value: Any = None

    @property
    def label(self) -> str:
        return self.offer.label


class Outcome(StrEnum):
    ANSWERED = "answered"
    ASKED = "asked"
    CLARIFY = "clarify"
    UNKNOWN = "unknown"
    DECLINED = "declined"
    HANDED_OVER = "handed_over"


@dataclass(frozen=True)
class Candidate:
    source: str
    score: float


@dataclass(frozen=True)
class Reply:
    text: str
    outcome: Outcome
    engine: str
    source: str = ""
    version: int = 0
    buttons: tuple[Button, ...] = ()
    candidates: tuple[Candidate, ...] = ()
    items: tuple[str, ...] = ()
    facts: Json = field(default_factory=dict)
    attachments: tuple[Attachment, ...] = ()

    def as_json(self) -> Json:
        """The public form, for the API and `chat --jsonl`."""
        return {
            "text": self.text,
            "buttons": [
                {"id": b.id, "label": b.label} | ({"url": b.offer.url} if b.offer.url else {})
                for b in self.buttons
            ],
            "outcome": self.outcome.value,
            "engine": self.engine,
            "source": self.source,
            "version": self.version,
            "candidates": [{"source": c.source, "score": c.score} for c in self.candidates],
            "items": list(self.items),
            "facts": self.facts,
            "attachments": [
                {name: value for name, value in vars(attachment).items() if value}
                for attachment in self.attachments
            ],
        }
