"""One turn of a plan: all that operators can read, and the buffer for the reply."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypeVar

from dialogue.effects import Effect, Lookup
from dialogue.facts import Fact
from dialogue.messages import MOST_MESSAGE_LENGTH, Event, Offer
from dialogue.planner.agenda import Agenda
from dialogue.planner.notation import write
from dialogue.planner.registry import STYLES
from dialogue.planner.terms import PlanError, Struct, Term, Var, as_json
from dialogue.turn import Turn
from dialogue.wording import capitalised, number_text

T = TypeVar("T")
PLANNER = "planner"
AMENDED = "planner.amended"
"""The context variable for the last turn whose reply an operator added to."""
MOST_HOPS = 5
_SCOPES_A_TURN = 1_000_000


@dataclass
class Run:
    turn: Turn
    agenda: Agenda = field(default_factory=Agenda)
    facts: list[Term] = field(default_factory=list)
    """The transient facts that this plan asserted. They end with it."""
    outside_facts: list[Term] = field(default_factory=list)
    """Those that other programs wrote. They stay until they are retracted."""
    inputs: list[Term] = field(default_factory=list)
    history: list[Term] = field(default_factory=list)
    shown: list[Term] = field(default_factory=list)
    """The buttons of the last question, each a `choice(Label, Proposition)`."""
    recent_wordings: list[int] = field(default_factory=list)
    hops: int = 0
    """How many plans in a row have started each other to get here."""

    text: str = ""
    offers: list[Offer] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    remembered: dict[str, Fact] = field(default_factory=dict)
    items: list[str] = field(default_factory=list)
    sensitive: bool = False
    trace: list[str] = field(default_factory=list)
    inferences: int = 0
    looked_up: dict[Lookup, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.scopes: Iterator[int] = count(self.turn.number * _SCOPES_A_TURN)

    def look_up(self, lookup: Lookup[T]) -> T:
        if lookup not in self.looked_up:
            self.looked_up[lookup] = self.turn.look_up(lookup)
        return self.looked_up[lookup]

    def say(self, text: str) -> None:
        """Sentences run on, unless a line break is written between them."""
        if text.startswith("\n\n"):
            self.text = self.text.rstrip()
        runs_on = self.text and not self.text.endswith("\n") and not text.startswith("\n")
        self.text += f" {text}" if runs_on and text else text
        if len(self.text) > 4 * MOST_MESSAGE_LENGTH:
            raise PlanError(f"the reply grew past {4 * MOST_MESSAGE_LENGTH} characters")

    def words(self, term: Term) -> str:
        match term:
            case Var():
                raise PlanError(f"{write(term)} has no value, so it cannot be worded")
            case Struct("$text", pieces):
                return "".join(map(self.words, pieces))
            case Struct("$style", (str(name), value)):
                if name not in STYLES:
                    raise PlanError(f"there is no style {name!r}")
                return STYLES[name](self, value)
            case Struct():
                return write(term)
            case tuple():
                return self.turn.pack.join([self.words(member) for member in term])
            case float():
                return number_text(term)
        return str(term)

    def sentence(self, term: Term) -> str:
        return capitalised(self.words(term))

    def event(self, goal: Term, at_once: bool = False) -> Event:
        """What starts a plan for this goal, here or in another conversation."""
        if at_once and self.hops >= MOST_HOPS:
            raise PlanError(f"plans have started each other {MOST_HOPS} times in a row")
        return Event(PLANNER, "goal", {"goal": as_json(goal), "hops": (self.hops + 1) * at_once})
