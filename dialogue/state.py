"""All that a conversation remembers between turns. Every part of it is bounded."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from pydantic import TypeAdapter

from dialogue.definitions import Json
from dialogue.facts import Fact, Facts
from dialogue.messages import Offer
from dialogue.questions import Question
from dialogue.reasons import Reason
from dialogue.wording import Page

FORMAT = 1
"""Of a stored state, with every frame, note and memory that an engine keeps in it."""
VISIT_GAP = timedelta(hours=12)
MOST_FRAMES = 4
MOST_STEPS_BACK = 12


@dataclass(frozen=True)
class Earlier:
    """A frame as it was before an answer, for "back"."""

    data: Json
    question: Question
    undo: tuple[Fact, ...]
    """Restores the facts that the answer changed."""


@dataclass(frozen=True)
class Frame:
    """An engine's unfinished task and the question that it waits on."""

    engine: str
    data: Json
    question: Question
    asked_in: int
    earlier: tuple[Earlier, ...] = ()


@dataclass(frozen=True)
class Said:
    """The latest reply that was more than a command's echo."""

    turn: int = 0
    engine: str = ""
    source: str = ""
    reason: Reason | None = None
    explained: int = 0
    """How many levels of the reason have been told."""
    pages: tuple[Page, ...] = ()
    offers: tuple[Offer, ...] = ()
    """Its buttons that send an event. Typing a label is as good as tapping it."""


@dataclass(frozen=True)
class State:
    format: int = FORMAT
    turns: int = 0
    last_seen: datetime | None = None
    frames: tuple[Frame, ...] = ()
    """A stack with the top last, and at most one frame for each engine."""
    facts: Facts = field(default_factory=Facts)
    focus: tuple[str, ...] = ()
    """The keys of the items last spoken of: what "that" and "the second one" mean."""
    context: Json = field(default_factory=dict)
    """For the visit: skills' context variables, and engines' notes under keys with a dot."""
    memory: dict[str, Json] = field(default_factory=dict)
    """Each engine's own notes. They outlast the visit."""
    said: Said = field(default_factory=Said)
    last_spoken: int = 0
    """The latest turn with something to repeat."""

    @property
    def top(self) -> Frame | None:
        return self.frames[-1] if self.frames else None

    def frame_of(self, engine: str) -> Frame | None:
        return next((frame for frame in self.frames if frame.engine == engine), None)

    def without_frame(self, engine: str) -> "State":
        return replace(self, frames=tuple(f for f in self.frames if f.engine != engine))

    def with_frame(self, frame: Frame) -> "State":
        frames = (*self.without_frame(frame.engine).frames, frame)
        return replace(self, frames=frames[-MOST_FRAMES:])

    def is_new_visit(self, now: datetime) -> bool:
        return self.last_seen is None or now - self.last_seen > VISIT_GAP

    def after_visit(self) -> "State":
        frames = tuple(frame for frame in self.frames if frame.question.lasting)
        ongoing = [f for frame in frames for f in self.facts.of_consultation(frame.engine)]
        facts = self.facts.after_visit().updated(ongoing)
        return replace(self, frames=frames, facts=facts, focus=(), context={})

    def as_json(self) -> Json:
        return _STATE.dump_python(self, mode="json", exclude_defaults=True) | {"format": FORMAT}

    @staticmethod
    def from_json(stored: Json) -> "State":
        if stored.get("format", FORMAT) != FORMAT:
            raise ValueError(f"this Whybot reads conversations of format {FORMAT}")
        return _STATE.validate_python(stored)


_STATE = TypeAdapter(State)
