"""Every cognitive action under its `do` name, and the branch that nests them."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import Field, SerializationInfo, WrapSerializer, WrapValidator

from dialogue.cognition import deciding, finding, measuring, ordering, screening
from dialogue.cognition.action import Action, Done
from dialogue.cognition.memory import Value, WorkingMemory, is_empty

A = TypeVar("A", bound=Action)
_ADDED: dict[str, type[Action]] = {}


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


def _read(given: Any, built_in: Any) -> Any:
    """Pydantic closes a union when it is defined, so added actions have to go around it."""
    name = given.get("do") if isinstance(given, dict) else getattr(given, "do", None)
    added = _ADDED.get(name) if isinstance(name, str) else None
    return added.model_validate(given) if added else built_in(given)


def _written(action: Action, built_in: Any, how: SerializationInfo):  # type: ignore[no-untyped-def]
    """Unannotated, because a return type would replace the union in the API's description."""
    if action.do not in _ADDED:
        return built_in(action)
    return action.model_dump(
        mode=how.mode, by_alias=how.by_alias, exclude_defaults=how.exclude_defaults
    )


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
    WrapValidator(_read),
    WrapSerializer(_written),
]
Branch.model_rebuild()


def all_actions() -> dict[str, type[Action]]:
    built_in = get_args(get_args(AnyAction)[0])
    return {action.model_fields["do"].default: action for action in built_in} | _ADDED


def add_action(action: type[A]) -> type[A]:
    """A class decorator, for a plug-in."""
    name = action.model_fields["do"].default
    if not isinstance(name, str) or name in all_actions():
        raise ValueError(f"{action.__name__} needs a default for `do` that no other action has")
    _ADDED[name] = action
    return action


def flattened(steps: Sequence[Action]) -> Iterator[Action]:
    """The steps and all those inside their branches."""
    for step in steps:
        yield step
        if isinstance(step, Branch):
            yield from flattened((*step.then, *step.otherwise))
