"""Every cognitive action under its `do` name, and the branch that nests them."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import Field

from dialogue.cognition import deciding, finding, measuring, ordering, screening
from dialogue.cognition.action import Action, Done
from dialogue.cognition.memory import Value, WorkingMemory, is_empty


class Branch(Action):
    """Goes by the last result: yes or some items, no or none. An unknown takes neither way."""

    do: Literal["branch"] = "branch"
    then: tuple["AnyAction", ...] = ()
    otherwise: tuple["AnyAction", ...] = ()

    def run(self, memory: WorkingMemory) -> Done:
        held = self.subject(memory)
        if isinstance(held, Value) and held.value is None:
            return Done(None, "")
        holds = bool(held.value) if isinstance(held, Value) else not is_empty(held)
        clause = memory.say("branch_then" if holds else "branch_otherwise")
        return Done(None, clause, then=self.then if holds else self.otherwise)


AnyAction = Annotated[
    finding.FindAll
    | finding.FindItem
    | finding.Filter
    | finding.Follow
    | finding.Union
    | finding.Intersection
    | finding.Difference
    | screening.With
    | screening.Without
    | screening.Called
    | screening.Safe
    | screening.Available
    | ordering.SortAscending
    | ordering.SortDescending
    | ordering.Least
    | ordering.Most
    | ordering.First
    | ordering.GetElement
    | measuring.GetValue
    | measuring.Count
    | measuring.Sum
    | measuring.Average
    | measuring.Clock
    | deciding.Compare
    | deciding.Present
    | deciding.Remember
    | deciding.Recall
    | Branch,
    Field(discriminator="do"),
]
Branch.model_rebuild()


def flattened(steps: Sequence[Action]) -> Iterator[Action]:
    """The steps and all those inside their branches."""
    for step in steps:
        yield step
        if isinstance(step, Branch):
            yield from flattened((*step.then, *step.otherwise))
