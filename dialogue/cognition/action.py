"""What every cognitive action has in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import Field, model_serializer

from dialogue.catalogue import Rows
from dialogue.cognition.memory import RESULT, CannotRun, Held, Items, WorkingMemory
from dialogue.definitions import Json, OptionalWords, Part


@dataclass(frozen=True)
class Done:
    result: Held | None
    """None leaves the last result in place."""
    clause: str
    """What was done, to follow "I": "sorted them by price"."""
    private: bool = False
    then: Sequence["Action"] = ()
    """Steps to run before the next one."""


class Action(Part):
    do: str
    source: OptionalWords = Field("", alias="from")
    """The variable that it works on; by default the last result."""
    into: OptionalWords = ""
    """A name to keep its result under."""

    def run(self, memory: WorkingMemory) -> Done:
        raise NotImplementedError

    def subject(self, memory: WorkingMemory) -> Held:
        name = self.source.strip("<>")
        if not name and RESULT not in memory.variables:
            raise CannotRun(f"{self.do} needs an earlier step to work on")
        return memory.get(name or RESULT)

    def rows(self, memory: WorkingMemory) -> Rows:
        held = self.subject(memory)
        if not isinstance(held, Items):
            raise CannotRun(f"{self.do} works on items, but was given a value")
        return held.rows

    @model_serializer(mode="wrap")
    def _keep_its_name(self, serialise: Any) -> Json:
        """`do` equals its default, so a dump without defaults would lose it."""
        return {"do": self.do, **serialise(self)}
