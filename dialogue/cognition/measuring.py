"""Actions that make a value: from items, or from the clock."""

from typing import Literal

from dialogue.catalogue import each
from dialogue.cognition.action import Action, Done
from dialogue.cognition.finding import known_rows, measured_rows
from dialogue.cognition.memory import Value, WorkingMemory
from dialogue.definitions import Key


class GetValue(Action):
    """One item's value, or the distinct values of several."""

    do: Literal["get_value"] = "get_value"
    tag: Key

    def run(self, memory: WorkingMemory) -> Done:
        tag, asked = memory.tag(self.tag), self.rows(memory)
        values = memory.snapshot.items.column(tag.key).values
        if len(asked) == 1:
            found, phrase = (
                values[asked[0]],
                "mark_of_one" if tag.type == "boolean" else "value_of_one",
            )
        else:
            rows = known_rows(memory, asked, tag)
            distinct = tuple(dict.fromkeys(value for row in rows for value in each(values[row])))
            found, phrase = distinct if len(rows) else None, "value_of_many"
        return Done(Value(found, tag, asked), memory.say(phrase, tag=tag.label), tag.private)


class Count(Action):
    do: Literal["count"] = "count"

    def run(self, memory: WorkingMemory) -> Done:
        held = self.subject(memory)
        if isinstance(held, Value):
            count = None if held.value is None else len(each(held.value))
        else:
            count = len(held.rows)
        return Done(Value(count), memory.say("count"))


class _Total(Action):
    tag: Key

    def run(self, memory: WorkingMemory) -> Done:
        tag = memory.tag(self.tag)
        rows, numbers = measured_rows(memory, self.rows(memory), tag, allows_ranks=False)
        total = float(numbers.sum())
        value = round(total if self.do == "sum" else total / len(rows), 9) if len(rows) else None
        return Done(Value(value, tag), memory.say(self.do, tag=tag.label), tag.private)


class Sum(_Total):
    do: Literal["sum"] = "sum"


class Average(_Total):
    do: Literal["average"] = "average"


class Clock(Action):
    do: Literal["clock"] = "clock"
    part: Literal["time", "hour", "weekday", "date"] = "time"

    def run(self, memory: WorkingMemory) -> Done:
        now = memory.now
        parts = {
            "time": f"{now:%H:%M}",
            "hour": now.hour,
            "weekday": memory.snapshot.pack.data("grammar.weekdays")[now.weekday()],
            "date": now.date().isoformat(),
        }
        return Done(Value(parts[self.part]), memory.say(f"clock_{self.part}"))
