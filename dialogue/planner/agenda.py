"""The agenda: a stack that is threaded, so that it also holds the tree of the partial plan."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from dialogue.planner.notation import write
from dialogue.planner.terms import (
    Bindings,
    PlanError,
    Term,
    as_json,
    from_json,
    parts,
    renamed,
    signature,
    substitute,
    unify,
)

MOST_DEPTH = 60
MOST_WAITING = 500
_PATTERN_SCOPE = -1


@dataclass
class Intention:
    """A goal that is being worked on, and what is left of the recipe that was chosen for it.

    It holds its own copy of those steps, so an edit to the operator cannot break a running plan.
    """

    goal: Term
    """As the parent asked for it."""
    operator: str
    head: Term
    """The goal as far as the recipe has bound it. The parent learns of it at the end."""
    steps: list[Term]
    purpose: Term = ""

    def bind(self, bindings: Bindings) -> None:
        if bindings:
            self.head = substitute(self.head, bindings)
            self.purpose = substitute(self.purpose, bindings)
            self.steps = [substitute(step, bindings) for step in self.steps]


def subgoal_of(step: Term) -> Term | None:
    return parts(step)[0] if signature(step)[0] == "$subgoal" else None


def _matches(pattern: Term, goal: Term | None) -> bool:
    return goal is not None and unify(renamed(pattern, _PATTERN_SCOPE), goal, {}) is not None


@dataclass
class Agenda:
    """From the root to the goal in hand. The root has no goal of its own."""

    intentions: list[Intention] = field(default_factory=list)

    @property
    def top(self) -> Intention:
        return self.intentions[-1]

    def push(self, intention: Intention) -> None:
        if len(self.intentions) >= MOST_DEPTH:
            raise PlanError(f"goals are nested more than {MOST_DEPTH} deep")
        self.intentions.append(intention)

    def put_first(self, steps: list[Term]) -> None:
        self.top.steps[:0] = steps
        if len(self.top.steps) > MOST_WAITING:
            raise PlanError(f"more than {MOST_WAITING} steps are waiting")

    def open_goals(self) -> Iterator[Term]:
        return (intention.head for intention in self.intentions[:0:-1])

    def waiting_goals(self) -> Iterator[Term]:
        steps = (step for intention in self.intentions[::-1] for step in intention.steps)
        return (goal for step in steps if (goal := subgoal_of(step)) is not None)

    def retry_at(self, pattern: Term) -> Term:
        """Pops up to the nearest open goal that matches, and gives it, to be chosen for anew."""
        for depth in range(len(self.intentions) - 1, 0, -1):
            if _matches(pattern, self.intentions[depth].head):
                goal = self.intentions[depth].goal
                del self.intentions[depth:]
                return goal
        raise PlanError(f"retry-at found no open goal {write(pattern)}")

    def prune_replace(self, pattern: Term, replacement: list[Term]) -> None:
        """Pops up to and with the nearest goal that matches, open or waiting, then pushes."""
        for depth in range(len(self.intentions) - 1, -1, -1):
            intention = self.intentions[depth]
            for place, step in enumerate(intention.steps):
                if _matches(pattern, subgoal_of(step)):
                    del self.intentions[depth + 1 :], intention.steps[: place + 1]
                    return self.put_first(replacement)
            if depth and _matches(pattern, intention.head):
                del self.intentions[depth:]
                return self.put_first(replacement)
        raise PlanError(f"prune-replace found no goal {write(pattern)} on the agenda")

    def as_json(self) -> Any:
        return [
            as_json((each.goal, each.operator, each.head, tuple(each.steps), each.purpose))
            for each in self.intentions
        ]

    @staticmethod
    def from_json(stored: Any) -> "Agenda":
        read = (parts(from_json(entry)) for entry in stored)
        return Agenda(
            [
                Intention(goal, str(operator), head, list(parts(steps)), purpose)
                for goal, operator, head, steps, purpose in read
            ]
        )
