"""Everything that an engine may read in one turn. The message is understood once, on demand."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, TypeVar

from dialogue.definitions import Json
from dialogue.effects import LookUp, Refusal
from dialogue.facts import Facts
from dialogue.messages import MOST_MESSAGE_LENGTH, Message, Speaker
from dialogue.phrasings import Match, rank_phrasings, respelt
from dialogue.snapshot import Snapshot
from dialogue.state import State
from language.encoder import Vector
from language.pack import Pack
from language.patterns import Heard
from language.text import Text

if TYPE_CHECKING:
    from dialogue.engine import Engine

T = TypeVar("T")
COMMANDS = ("why", "cancel", "back", "repeat", "help", "more", "person")
_SLASH_COMMAND = re.compile(r"/([A-Za-z0-9_]+)(?:\s+(.*))?", re.DOTALL)


@dataclass(frozen=True)
class Turn:
    snapshot: Snapshot
    engines: Sequence["Engine"]
    state: State
    speaker: Speaker
    message: Message
    now: datetime
    look_up: LookUp
    seed: int = 0
    refusals: tuple[Refusal, ...] = ()
    """Effects that an earlier run of this same turn asked for in vain."""
    readings: dict[object, Any] = field(default_factory=dict, repr=False, compare=False)

    def once(self, read: Callable[["Turn"], T]) -> T:
        """A reading of the message that is shared by every engine that wants it."""
        key = (read, self.message.text)
        if key not in self.readings:
            self.readings[key] = read(self)
        return self.readings[key]

    @property
    def number(self) -> int:
        return self.state.turns + 1

    @property
    def pack(self) -> Pack:
        return self.snapshot.pack

    @property
    def facts(self) -> Facts:
        return self.state.facts

    @property
    def local_now(self) -> datetime:
        return self.now.astimezone(self.snapshot.zone)

    @cached_property
    def random(self) -> Random:
        return Random(self.seed)

    @property
    def text(self) -> Text:
        return self.once(_text)

    @property
    def bare_text(self) -> Text:
        """The message without greetings and thanks around it."""
        return self.once(_bare_text)

    @property
    def vector(self) -> Vector:
        return self.once(_vector)

    @property
    def slash(self) -> tuple[str, str]:
        """`/start abc` is ("start", "abc"); any other message is ("", "")."""
        found = _SLASH_COMMAND.fullmatch(self.message.text.strip())
        return (found[1].lower(), found[2] or "") if found else ("", "")

    @property
    def command(self) -> str:
        """Which of the manager's commands the whole message is, if any."""
        return self.once(_command)

    def matches(self, engine: str) -> list[Match]:
        """That engine's phrasings that are near the message, best first."""
        return [match for match in self.once(rank_phrasings) if match.phrasing.engine == engine]

    def memory(self, engine: str) -> Json:
        return self.state.memory.get(engine, {})

    def is_asking(self, engine: str) -> bool:
        """Whether the open question is that engine's."""
        return self.state.top is not None and self.state.top.engine == engine

    def hears(self, key: str) -> Heard | None:
        """Whether the whole message, politeness aside, is this phrase."""
        pack, text, bare = self.pack, self.text, self.bare_text
        return pack.match(key, text) or (None if bare is text else pack.match(key, bare))

    def say(self, key: str, /, **values: object) -> str:
        return self.pack.say(key, self.random, **values)


def _text(turn: Turn) -> Text:
    return Text(turn.message.text[:MOST_MESSAGE_LENGTH])


def _bare_text(turn: Turn) -> Text:
    return turn.pack.without_politeness(turn.text)


def _vector(turn: Turn) -> Vector:
    return turn.snapshot.encoder.encode(turn.once(respelt))


def _command(turn: Turn) -> str:
    if name := turn.slash[0]:
        return name if name in (*COMMANDS, "start") else ""
    if turn.state.top and turn.hears("commands.why_needed"):
        return "why"
    if turn.state.top and turn.hears("commands.wait"):
        return "wait"
    return next((name for name in COMMANDS if turn.hears(f"commands.{name}")), "")
