"""An argument graph as an admin writes it: the graph, its status arguments and its replies."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, model_validator

from dialogue.definitions import Definition, Key, OptionalWords, Part, Words, WordsList, as_list
from dialogue.snapshot import Snapshot

Keys = Annotated[tuple[Key, ...], BeforeValidator(as_list)]
NUMBER = "#"


class ArgumentGraph(Definition):
    kind = "graph"
    inputs: Annotated[WordsList, Field(min_length=1)]
    button: OptionalWords = ""
    referral: OptionalWords = ""
    disclaimer: OptionalWords = ""
    sensitive: bool = False
    source: OptionalWords = ""
    reviewed: date | None = None
    recheck_days: Annotated[int, Field(ge=0, le=3650)] = 30

    @model_validator(mode="after")
    def _is_accounted_for(self) -> "ArgumentGraph":
        if self.sensitive and not (self.source and self.reviewed):
            raise ValueError("a sensitive graph needs a `source` and a `reviewed` date")
        return self

    def needs_approval(self, snapshot: Snapshot) -> bool:
        return self.sensitive

    def faults(self, snapshot: Snapshot) -> Iterator[str]:
        from dialogue.arguments.advisory import advisories  # it is built from these definitions

        if self.sensitive:
            advisory = advisories(snapshot)[self.key]
            yield from map(advisory.describe, advisory.findings)


class Argument(Definition):
    graph: Key
    text: Words
    names: WordsList = ()

    def needs_approval(self, snapshot: Snapshot) -> bool:
        graph = snapshot.all(ArgumentGraph).get(self.graph)
        return graph is not None and graph.sensitive

    def faults(self, snapshot: Snapshot) -> Iterator[str]:
        if self.graph not in snapshot.all(ArgumentGraph):
            yield f"there is no graph {self.graph!r}"


class ReplyArgument(Argument):
    kind = "reply_argument"
    all_clear: bool = False

    @property
    def label(self) -> str:
        return self.names[0] if self.names else self.key.replace("_", " ")


class Count(Part):
    """Makes an argument hold when a number in the message is within bounds."""

    phrases: Annotated[WordsList, Field(min_length=1)]
    at_least: float | None = None
    at_most: float | None = None

    @model_validator(mode="after")
    def _is_usable(self) -> "Count":
        if any(phrase.count(NUMBER) != 1 for phrase in self.phrases):
            raise ValueError(f"each phrase needs one {NUMBER} where the number stands")
        if self.at_least is None and self.at_most is None:
            raise ValueError("give at_least, at_most or both")
        return self

    def admits(self, number: float) -> bool:
        is_too_few = self.at_least is not None and number < self.at_least
        return not is_too_few and (self.at_most is None or number <= self.at_most)


class StatusArgument(Argument):
    """A fact about the person. One that `denies` another is its "does not" node."""

    kind = "status_argument"
    denies: OptionalWords = ""
    question: OptionalWords = ""
    meaning: OptionalWords = ""
    when: Literal["now", "ever"] = "now"
    sentences: WordsList = ()
    kinds: WordsList = ()
    hints: WordsList = ()
    allergy: bool = False
    count: Count | None = None
    attacks: Keys = ()
    supports: Keys = ()

    @property
    def condition(self) -> str:
        """The key of the fact that activates it."""
        return self.denies or self.key

    @property
    def value(self) -> bool:
        return not self.denies

    def faults(self, snapshot: Snapshot) -> Iterator[str]:
        yield from super().faults(snapshot)
        status, replies = snapshot.all(StatusArgument), snapshot.all(ReplyArgument)

        def is_here(found: Argument | None) -> bool:
            return found is not None and found.graph == self.graph and found.key != self.key

        if self.key in replies:
            yield "a reply has the same key"
        for key in self.attacks:
            if not is_here(status.get(key) or replies.get(key)):
                yield f"it attacks {key!r}, which is no other argument of its graph"
        for key in self.supports:
            if not is_here(replies.get(key)):
                yield f"it supports {key!r}, which is no reply of its graph"
        if self.denies:
            if not is_here(status.get(self.denies)) or status[self.denies].denies:
                yield f"it denies {self.denies!r}, which is no condition of its graph"
            elif (first := _denials(snapshot)[self.denies]) != self.key:
                yield f"{first!r} already denies {self.denies!r}"


def _denials(snapshot: Snapshot) -> dict[str, str]:
    def build() -> dict[str, str]:
        nodes = reversed(list(snapshot.all(StatusArgument).values()))
        return {node.denies: node.key for node in nodes}

    return snapshot.remember(_denials, [StatusArgument.kind], build)
