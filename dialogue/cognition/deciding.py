"""Actions that compare, choose what to say, and keep something for later."""

import operator
from typing import Any, Literal

from dialogue.catalogue import value_key
from dialogue.cognition.action import Action, Done
from dialogue.cognition.finding import Test
from dialogue.cognition.memory import CannotRun, Held, Value, WorkingMemory, is_private
from dialogue.definitions import Key, TagValue

_ORDERINGS = {
    "below": operator.lt,
    "at_most": operator.le,
    "above": operator.gt,
    "at_least": operator.ge,
}


class Compare(Action):
    """Gives yes, no, or unknown if either side is."""

    do: Literal["compare"] = "compare"
    test: Test = "is"
    value: TagValue

    def run(self, memory: WorkingMemory) -> Done:
        left, right = self.subject(memory), memory.operand(self.value)
        if isinstance(left, Value) and isinstance(right, Value) and right.tag is None:
            right = Value(right.value, left.tag)
        clause = memory.say(
            f"compare_{self.test}", left=memory.text_of(left), right=memory.text_of(right)
        )
        private = is_private(left) or is_private(right)
        return Done(Value(self._holds(memory, left, right)), clause, private)

    def _holds(self, memory: WorkingMemory, left: Held, right: Held) -> bool | None:
        if any(isinstance(side, Value) and side.value is None for side in (left, right)):
            return None
        lefts, rights = memory.members(left), memory.members(right)
        if self.test in _ORDERINGS:
            return _is_ordered(self.test, lefts, rights)
        if self.test == "contains":
            words = f" {' '.join(str(value_key(member)) for member in lefts)} "
            return any(f" {value_key(member)} " in words for member in rights)
        shared = set(map(value_key, lefts)) & set(map(value_key, rights))
        return bool(shared) == (self.test == "is")


def _is_ordered(test: str, lefts: tuple[Any, ...], rights: tuple[Any, ...]) -> bool:
    if (
        len(lefts) != 1
        or len(rights) != 1
        or isinstance(lefts[0], str) != isinstance(rights[0], str)
    ):
        raise CannotRun("only two numbers, or two texts, can be put in order")
    return _ORDERINGS[test](lefts[0], rights[0])


class Present(Action):
    """Chooses which of the skill's outputs is said."""

    do: Literal["present"] = "present"
    output: Key

    def run(self, memory: WorkingMemory) -> Done:
        memory.output = self.output
        return Done(None, "")


class Remember(Action):
    """Sets a context variable, which later skills of the same visit can read."""

    do: Literal["remember"] = "remember"
    name: Key

    def run(self, memory: WorkingMemory) -> Done:
        held = memory.variables[self.name] = self.subject(memory)
        memory.remembered[self.name] = memory.store(held)
        return Done(None, "")


class Recall(Action):
    do: Literal["recall"] = "recall"
    name: Key

    def run(self, memory: WorkingMemory) -> Done:
        held = memory.get(self.name.strip("<>"))
        return Done(held, memory.say("recall", what=memory.text_of(held, most=3)), is_private(held))
