"""What an engine is: it bids for a message, and if it wins it steps."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import ClassVar

from dialogue.definitions import Json
from dialogue.effects import Effect
from dialogue.facts import Fact
from dialogue.faults import Fault
from dialogue.messages import Attachment, Event, Offer, Outcome, Role
from dialogue.phrasings import Phrasing
from dialogue.questions import Answer, Question
from dialogue.reasons import Reason
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import Page


class Tier(IntEnum):
    """Bids rank by tier, then by score."""

    EMERGENCY = 1
    HAND_OVER = 2
    GUARD = 3
    COMMAND = 4
    ANSWER = 5
    REQUEST = 6
    FREE_TEXT = 7
    SMALL_TALK = 8
    UNSURE = 9
    """A request that is only good enough for "Did you mean"."""
    UNKNOWN = 10
    """Never steps. It is only listed among the candidates."""


@dataclass(frozen=True)
class Bid:
    tier: Tier
    source: str
    score: float = 1.0
    """From 0 to 1. A rule's score is the share of the message that it covers."""
    label: str = ""
    """The request in a few words, for a "Did you mean" button."""
    data: Json = field(default_factory=dict)
    """What `step` needs. JSON, because a clarification stores it until the guest taps."""
    beside: str = ""
    """A question in the message that this bid leaves to the other engines."""
    engine: str = ""
    """Filled in by the manager."""


Cue = Bid | Answer | Event
"""Why an engine steps: its bid won, its question was answered, or its event came."""


@dataclass(frozen=True)
class Step:
    text: str = ""
    source: str = ""
    outcome: Outcome | None = None
    """By default `asked` with a question, and `answered` without."""
    reason: Reason | None = None
    question: Question | None = None
    """Follows the text, and opens or renews the engine's frame."""
    frame: Json = field(default_factory=dict)
    """Handed back with the next cue, while the question is open."""
    aside: bool = False
    """Without a question, a step closes the engine's frame, unless it is an aside."""
    is_passing: bool = False
    """A mere "OK": the reply before it stays the subject of "why?", "more" and "back"."""
    concludes: bool = False
    """Ends the consultation: its facts are reported in this reply, then dropped."""
    forgets: bool = False
    """Empties the conversation's state."""
    offers: tuple[Offer, ...] = ()
    offers_why: bool = True
    """False where a "Why?" button would be clutter, as under a greeting. Typing it still works."""
    items: tuple[str, ...] = ()
    """Keys of the data items that the text offers or describes."""
    pages: tuple[Page, ...] = ()
    """The rest of a long list, for "more"."""
    attachments: tuple[Attachment, ...] = ()
    facts: tuple[Fact, ...] = ()
    context: Json = field(default_factory=dict)
    memory: Json | None = None
    """Replaces the engine's notes."""
    effects: tuple[Effect, ...] = ()
    trace: Json = field(default_factory=dict)
    """For the console."""
    sensitive: bool = False
    """The message or the reply speaks of someone's health, even if it sets no fact."""
    then: Event | None = None
    """Steps that engine next, in the same turn. Of this step, text, effects and memory count."""


@dataclass(frozen=True)
class MenuCommand:
    name: str
    description: str
    roles: tuple[Role, ...] = tuple(Role)


class Engine:
    """Stateless: everything comes in through the turn and goes out through the step."""

    name: ClassVar[str]
    """Unique. Frames, memory and events are addressed by it."""
    family: ClassVar[str]
    """The `engine` of its replies: skills, arguments, planner, recommend, smalltalk, ..."""

    def bid(self, turn: Turn, frame: Json | None) -> Iterable[Bid]:
        return ()

    def bid_last(self, turn: Turn, rivals: Sequence[Bid]) -> Iterable[Bid]:
        """Bids that depend on what the others make of the message, as the guard's do."""
        return ()

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        raise NotImplementedError

    def holds(self, turn: Turn) -> bool:
        """Whether it has the conversation to itself, so that others' buttons reach it as words."""
        return False

    def phrasings(self, snapshot: Snapshot) -> Iterable[Phrasing]:
        """Its entries in the one index of phrasings, to be read back with `turn.matches`."""
        return ()

    def notice(self, turn: Turn) -> Iterable[Fact]:
        """Facts in a message that hold whichever engine wins it, such as an allergy."""
        return ()

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """A last look at any engine's step, to add a warning or a button."""
        return step

    def starters(self, turn: Turn) -> Iterable[Offer]:
        """Buttons for /start and help."""
        return ()

    def menu_commands(self, snapshot: Snapshot) -> Iterable[MenuCommand]:
        return ()

    def verify(self, snapshot: Snapshot) -> Iterable[Fault]:
        """Faults that are too slow, or too mild, to stop a publish."""
        return ()
