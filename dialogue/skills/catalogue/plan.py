"""Compiles a query to cognitive actions, and runs them."""

from collections.abc import Iterator, Sequence

import numpy as np

from dialogue.asked_time import AskedTime
from dialogue.catalogue import NO_ROWS, Rows
from dialogue.cognition.action import Action
from dialogue.cognition.deciding import Remember
from dialogue.cognition.finding import Difference, Filter, FindAll, FindItem, Union
from dialogue.cognition.guest import for_the_guest
from dialogue.cognition.memory import RESULT, Items, Value, WorkingMemory
from dialogue.cognition.ordering import (
    First,
    GetElement,
    Least,
    Most,
    SortAscending,
    SortDescending,
)
from dialogue.cognition.run import Run, run
from dialogue.cognition.screening import CONTENTS, Available, Called, Safe, With, Without
from dialogue.contents import avoided
from dialogue.queries.query import Constraint, Query, Ranking
from dialogue.turn import Turn


def _keeping(constraint: Constraint, source: str = "", into: str = "") -> Iterator[Action]:
    values, place = constraint.values, {"source": source, "into": into}
    words = tuple(map(str, values))
    if constraint.test in ("with", "without"):
        yield (With if constraint.test == "with" else Without)(foods=words, **place)
    elif constraint.test == "called":
        yield Called(words=words[0], **place)
    else:
        value = values[0] if len(values) == 1 else values
        yield Filter.model_validate(
            {"tag": constraint.tag, "test": constraint.test, "value": value} | place
        )


def filters(constraints: Sequence[Constraint]) -> Iterator[Action]:
    """A run of alternatives is searched one by one from the same start, and joined."""
    for place, constraint in enumerate(constraints):
        has_next = place + 1 < len(constraints) and constraints[place + 1].alternative
        if constraint.alternative and place:
            yield from _keeping(constraint, "before")
            yield Union(other="either", into="either")
        elif has_next:
            yield Remember(name="before")
            yield from _keeping(constraint, into="either")
        else:
            yield from _keeping(constraint)


def _ranked(ranking: Ranking) -> Iterator[Action]:
    is_extreme = ranking.degree == "extreme"
    if is_extreme and not ranking.count and not ranking.position:
        yield (Most if ranking.high else Least)(tag=ranking.tag)
        return
    yield (SortDescending if ranking.high else SortAscending)(tag=ranking.tag)
    if ranking.position:
        yield GetElement(position=ranking.position)
    elif ranking.count:
        yield First(count=ranking.count)


def search_steps(query: Query) -> list[Action]:
    constraints = sorted(query.constraints, key=lambda c: not c.is_category)
    if any(c.alternative for c in constraints):
        constraints = list(query.constraints)
    steps: list[Action] = [FindAll()]
    if query.among:
        steps = [FindItem(name="<among>"), Safe(), Available()]
    elif (
        constraints
        and constraints[0].is_category
        and len(constraints[0].values) == 1
        and not any(c.alternative for c in constraints[:2])
    ):
        steps = [FindAll(category=str(constraints.pop(0).values[0]))]
    steps += filters(constraints)
    steps += [Difference(other="excluded")] if query.excluded else []
    return [*steps, *(step for ranking in query.rankings[:1] for step in _ranked(ranking))]


def perform(turn: Turn, query: Query, steps: Sequence[Action]) -> Run:
    variables = {"among": Value(query.among), "asked": Value(query.items)}
    memory = WorkingMemory(turn.snapshot, turn.local_now)
    memory.variables |= {**variables, "excluded": Items(turn.snapshot.items.rows(query.excluded))}
    at = query.at.astimezone(turn.snapshot.zone) if query.at else turn.local_now
    memory = for_the_guest(memory, turn, AskedTime(at, query.until))
    # Who asks which dishes have nuts wants to know what to keep away from.
    sought = [str(value) for c in query.constraints if c.test == "with" for value in c.values]
    if set(avoided(turn.snapshot, sought)) & set(memory.allergies):
        memory.allergies = ()
    return run(steps, memory)


def searched(turn: Turn, query: Query) -> Run:
    """Of the items with an unknown value, notes only those that nothing else rules out."""
    ran = perform(turn, query, search_steps(query))
    unknowns = ran.memory.unknowns
    if len(query.conditions) < 2 or any(c.alternative for c in query.conditions):
        return ran
    for key, rows in list(unknowns.items()):
        others = tuple(c for c in query.constraints if (c.tag or CONTENTS) != key)
        rest = query.but(constraints=others, rankings=())
        unknowns[key] = rows[np.isin(rows, rows_of(perform(turn, rest, search_steps(rest))))]
        if not len(unknowns[key]):
            del unknowns[key]
    return ran


def rows_of(ran: Run) -> Rows:
    found = ran.memory.variables.get(RESULT)
    return found.rows if isinstance(found, Items) else NO_ROWS
