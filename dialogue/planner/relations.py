"""The built-in external relations: the dialogue, the bot's data, arithmetic and the clock."""

import operator
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta

from dialogue.catalogue import each
from dialogue.definitions import Tag
from dialogue.planner.records import FindRecords
from dialogue.planner.registry import relation
from dialogue.planner.run import AMENDED, Run
from dialogue.planner.terms import Term, Var, from_value, parts, struct
from dialogue.settings import setting_groups
from language.patterns import compile_pattern
from language.text import Text

Solutions = Iterator[tuple[Term, ...]]
LARGEST_NUMBER = 10**15


@relation("history", "-")
def _history(run: Run) -> Solutions:
    return ((entry,) for entry in reversed(run.history))


@relation("shown", "- -")
def _shown(run: Run) -> Solutions:
    return map(parts, run.shown)


@relation("open_goal", "-")
def _open_goal(run: Run) -> Solutions:
    return ((goal,) for goal in run.agenda.open_goals())


@relation("waiting_goal", "-")
def _waiting_goal(run: Run) -> Solutions:
    return ((goal,) for goal in run.agenda.waiting_goals())


@relation("known", "+ -")
def _known(run: Run, key: str) -> Solutions:
    fact = run.remembered.get(key) or run.turn.facts.get(key)
    if fact and fact.value is not None:
        yield (from_value(fact.value),)


@relation("role", "-")
def _role(run: Run) -> Solutions:
    yield (run.turn.speaker.role.value,)


@relation("speaker_name", "-")
def _speaker_name(run: Run) -> Solutions:
    if run.turn.speaker.name:
        yield (run.turn.speaker.name,)


@relation("last_source", "-")
def _last_source(run: Run) -> Solutions:
    state = run.turn.state
    yield (state.said.source,)
    if state.context.get(AMENDED) == state.said.turn:
        yield ("setting_changed",)


@relation("mentions", "+ +")
def _mentions(run: Run, text: Term, pattern: Term) -> Solutions:
    if any(compile_pattern(run.words(pattern)).find_all(Text(run.words(text)))):
        yield ()


@relation("setting", "+ -")
def _setting(run: Run, name: str) -> Solutions:
    if (group := setting_groups().get(name)) is None:
        raise ValueError("there is no such setting")
    if (value := getattr(run.turn.snapshot.settings_of(group), name)) not in (None, ""):
        yield (from_value(value),)


@relation("item", "? + ?")
def _item(run: Run, key: Term, tag: str, value: Term) -> Solutions:
    """`name` and `category` are tags too, and a list gives a solution for each member."""
    items = run.turn.snapshot.items
    column = items.column(tag)
    if not isinstance(key, Var):
        rows = items.rows([str(key)])
    elif isinstance(value, str | int | float):
        is_flag = (found := run.turn.snapshot.all(Tag).get(tag)) and found.type == "boolean"
        rows = column.has(value == "true" if is_flag else value).nonzero()[0]
        return ((items.row_keys[int(row)], value) for row in rows)
    else:
        rows = column.known.nonzero()[0]
    return (
        (items.row_keys[row], from_value(member))
        for row in rows
        for member in each(column.values[row])
    )


@relation("record", "+ -")
def _record(run: Run, kind: str) -> Solutions:
    """This person's records, the latest first."""
    for fields in run.look_up(FindRecords(kind)):
        yield (tuple(struct(name, from_value(value)) for name, value in fields.items()),)


@relation("member", "- ?")
def _member(run: Run, members: Term) -> Solutions:
    return ((member, members) for member in parts(members))


@relation("nth", "- + -")
def _nth(run: Run, members: Term) -> Solutions:
    return iter(enumerate(parts(members), start=1))


@relation("length", "+ -")
def _length(run: Run, members: Term) -> Solutions:
    yield (len(parts(members)),)


@relation("append", "+ + -")
def _append(run: Run, first: Term, second: Term) -> Solutions:
    yield ((*parts(first), *parts(second)),)


def _arithmetic(name: str, apply: Callable[[float, float], float]) -> None:
    @relation(name, "+ + -")
    def calculate(run: Run, left: Term, right: Term) -> Solutions:
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise ValueError("it needs two numbers")
        if abs(result := apply(left, right)) > LARGEST_NUMBER:
            raise ValueError("the result is too large")
        yield (int(result) if result == int(result) else result,)


_arithmetic("plus", operator.add)
_arithmetic("minus", operator.sub)
_arithmetic("times", operator.mul)
_arithmetic("divided", operator.truediv)


@relation("chance", "+")
def _chance(run: Run, probability: float) -> Solutions:
    if run.turn.random.random() < probability:
        yield ()


@relation("clock", "- -")
def _clock(run: Run) -> Solutions:
    now = run.turn.local_now
    yield now.date().isoformat(), f"{now:%H:%M}"


@relation("days_later", "+ + -")
def _days_later(run: Run, day: str, days: int) -> Solutions:
    yield ((datetime.fromisoformat(day) + timedelta(days)).date().isoformat(),)
