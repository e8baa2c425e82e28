"""Actions that order items and pick among them."""

from typing import ClassVar, Literal

import numpy as np

from dialogue.cognition.action import Action, Done
from dialogue.cognition.finding import known_rows, measured_rows
from dialogue.cognition.memory import CannotRun, Items, WorkingMemory
from dialogue.definitions import Key
from dialogue.scales import has_order
from language.text import fold


class _Sort(Action):
    descending: ClassVar[bool]
    tag: Key

    def run(self, memory: WorkingMemory) -> Done:
        tag = memory.tag(self.tag)
        if is_ordered := has_order(memory.snapshot, tag):
            rows, numbers = measured_rows(memory, self.rows(memory), tag)
            rows = rows[np.argsort(-numbers if self.descending else numbers, kind="stable")]
        else:
            rows = known_rows(memory, self.rows(memory), tag)
            values = memory.snapshot.items.column(tag.key).values
            texts = [fold(str(values[row])) for row in rows]
            rows = rows[sorted(range(len(rows)), key=texts.__getitem__, reverse=self.descending)]
        phrase = self.do if is_ordered else f"{self.do}_text"
        return Done(Items(rows), memory.say(phrase, tag=tag.label), tag.private)


class SortAscending(_Sort):
    do: Literal["sort_ascending"] = "sort_ascending"
    descending = False


class SortDescending(_Sort):
    do: Literal["sort_descending"] = "sort_descending"
    descending = True


class _Extreme(Action):
    """Unlike sorting and taking the first, this keeps every item that ties."""

    tag: Key

    def run(self, memory: WorkingMemory) -> Done:
        tag = memory.tag(self.tag)
        rows, numbers = measured_rows(memory, self.rows(memory), tag)
        if len(rows):
            rows = rows[numbers == (numbers.min() if self.do == "least" else numbers.max())]
        return Done(Items(rows), memory.say(self.do, tag=tag.label), tag.private)


class Least(_Extreme):
    do: Literal["least"] = "least"


class Most(_Extreme):
    do: Literal["most"] = "most"


def _whole_number(memory: WorkingMemory, given: int | str) -> int:
    members = memory.members(memory.operand(given))
    if len(members) != 1 or not isinstance(members[0], int | float):
        raise CannotRun(f"{given} is not a number")
    return int(members[0])


class First(Action):
    do: Literal["first"] = "first"
    count: int | str = 1

    def run(self, memory: WorkingMemory) -> Done:
        count = max(_whole_number(memory, self.count), 0)
        clause = memory.say("element_first" if count == 1 else "first", count=count)
        return Done(Items(self.rows(memory)[:count]), clause)


class GetElement(Action):
    do: Literal["get_element"] = "get_element"
    position: int | str = 1
    """From 1; -1 is the last."""

    def run(self, memory: WorkingMemory) -> Done:
        position, rows = _whole_number(memory, self.position), self.rows(memory)
        start = position - 1 if position > 0 else len(rows) + position
        phrase = {1: "element_first", -1: "element_last"}.get(position, "element")
        found = rows[start : start + 1] if start >= 0 else rows[:0]
        return Done(Items(found), memory.say(phrase, position=position))
