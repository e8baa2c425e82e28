"""What a consultation knows beyond its facts, and the changes that one turn makes to both."""

from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from datetime import timedelta

from dialogue.arguments.advisory import Advisory
from dialogue.definitions import Json
from dialogue.effects import Effect, Send, Unsend
from dialogue.engine import Step
from dialogue.facts import SPEAKER, Fact, Lifetime
from dialogue.messages import Event
from dialogue.state import VISIT_GAP
from dialogue.turn import Turn
from dialogue.wording import paragraphs

NAME = "arguments"
ACTIVE = "arguments.graph"
"""The context key of the graph being consulted. The notes on each graph are under `_NOTES`."""
_NOTES = "arguments.notes."
_EXPIRY = "arguments.expiry"
TIME_TO_CHALLENGE = timedelta(hours=1)
MOST_LOOSE_ENDS = 12


@dataclass
class Notes:
    """Kept in the visit's context, because advice can be challenged after the last question."""

    unknown: list[str] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)
    """Conditions that were hinted at or doubted, to be asked about first."""
    disputes: dict[str, bool] = field(default_factory=dict)
    """Conditions that were both affirmed and denied, with the earlier value."""
    loose_ends: dict[str, list[str]] = field(default_factory=dict)
    """Health statements that set no fact, each with the conditions that it might mean."""
    named: list[str] = field(default_factory=list)
    """The loose ends that the person has been told are not covered."""
    latest: list[str] = field(default_factory=list)
    """The conditions that were settled last, which "I meant no" and "back" refer to."""
    advice: str = ""
    introduced: bool = False


def _context_key(graph: str) -> str:
    return _NOTES + graph


def active_graph(turn: Turn) -> str:
    return turn.state.context.get(ACTIVE) or ""


class Consultation:
    """A working copy for one step."""

    def __init__(self, turn: Turn, advisory: Advisory) -> None:
        self.turn, self.advisory = turn, advisory
        stored = turn.state.context.get(_context_key(advisory.key)) or {}
        frame = turn.state.frame_of(NAME)
        self.frame = frame if frame and frame.data["graph"] == advisory.key else None
        # "Back" restores an earlier frame, so what it holds comes first.
        self.notes = Notes(**deepcopy(stored | (self.frame.data["notes"] if self.frame else {})))
        self.held = {
            fact.key: fact
            for fact in turn.facts.held
            if fact.subject == SPEAKER
            and fact.key in advisory.conditions
            and isinstance(fact.value, bool)
        }
        self.values: dict[str, bool] = {key: fact.value for key, fact in self.held.items()}
        self.changes: dict[str, Fact] = {}
        self.remarks: list[str] = []
        self._drop_what_the_graph_lost()

    def _drop_what_the_graph_lost(self) -> None:
        notes, known = self.notes, self.advisory.conditions
        notes.unknown = [key for key in notes.unknown if key in known and key not in self.values]
        notes.checks = [key for key in notes.checks if key in known]
        notes.latest = [key for key in notes.latest if key in self.values]
        notes.disputes = {key: value for key, value in notes.disputes.items() if key in known}

    def say(self, phrase: str, /, **values: object) -> str:
        return self.turn.say(f"arguments.{phrase}", **values)

    def remark(self, phrase: str, /, **values: object) -> None:
        if (text := self.say(phrase, **values)) not in self.remarks:
            self.remarks.append(text)

    def set(self, condition: str, value: bool | None, lifetime: Lifetime | None = None) -> None:
        """None takes the fact back. A correction to a kept fact is kept too."""
        notes, old = self.notes, self.held.get(condition)
        lifetime = lifetime or (old.lifetime if old else Lifetime.CONSULTATION)
        self.changes[condition] = Fact(
            condition, value, lifetime=lifetime, sensitive=self.advisory.sensitive
        )
        self.values.pop(condition, None)
        if value is not None:
            self.values[condition] = value
        notes.unknown = [key for key in notes.unknown if key != condition]
        notes.checks = [key for key in notes.checks if key != condition]
        notes.disputes.pop(condition, None)

    def set_unknown(self, condition: str) -> None:
        self.set(condition, None)
        self.notes.unknown.append(condition)

    def check(self, condition: str) -> None:
        if condition not in self.notes.disputes:
            self.set(condition, None)
            self.notes.checks.append(condition)

    def add_loose_end(self, words: str, conditions: list[str]) -> None:
        if len(self.notes.loose_ends) < MOST_LOOSE_ENDS:
            self.notes.loose_ends[words] = conditions

    @property
    def uncovered(self) -> list[str]:
        """The loose ends that turned out to mean none of the graph's conditions."""
        return [
            words
            for words, conditions in self.notes.loose_ends.items()
            if not any(self.values.get(key) or key in self.notes.checks for key in conditions)
        ]

    @property
    def old_facts(self) -> list[str]:
        limit = self.turn.now - timedelta(days=self.advisory.definition.recheck_days)
        return [
            key
            for key, fact in self.held.items()
            if fact.lifetime is Lifetime.KEPT
            and key not in self.changes
            and fact.at
            and fact.at < limit - TIME_TO_CHALLENGE
        ]

    @property
    def referral(self) -> str:
        return self.advisory.definition.referral or self.say("referral")

    def finish(self, step: Step) -> Step:
        """The step with this turn's remarks, facts and notes."""
        before = {key: fact.value for key, fact in self.held.items()}
        if settled := [key for key, value in self.values.items() if before.get(key) != value]:
            self.notes.latest = settled
        notes = asdict(self.notes)
        rewound = {name: notes[name] for name in ("unknown", "checks", "disputes", "latest")}
        context: Json = {ACTIVE: self.advisory.key, _context_key(self.advisory.key): notes}
        return replace(
            step,
            text=paragraphs(*self.remarks, step.text),
            facts=tuple(self.changes.values()),
            frame=step.frame | {"graph": self.advisory.key, "notes": rewound},
            context=context,
            sensitive=self.advisory.sensitive,
            effects=self._timer(VISIT_GAP if step.question else TIME_TO_CHALLENGE),
        )

    def _timer(self, wait: timedelta) -> tuple[Effect, ...]:
        if not self.advisory.sensitive:
            return ()
        return (Send(Event(NAME, "expire"), at=self.turn.now + wait, key=_EXPIRY),)


def ended(turn: Turn, step: Step, dropped: tuple[Fact, ...] = ()) -> Step:
    """The step that ends every consultation: only facts kept by consent are left."""
    context = {key: None for key in turn.state.context if key.startswith((ACTIVE, _NOTES))}
    gone = (*turn.facts.of_consultation(NAME), *dropped)
    effects = () if turn.message.event else (Unsend(_EXPIRY),)
    facts = tuple(replace(fact, value=None) for fact in gone)
    return replace(step, context=context, facts=facts, effects=effects)
