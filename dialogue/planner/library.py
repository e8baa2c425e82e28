"""A snapshot's operators and permanent knowledge, parsed and indexed."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from dialogue.planner.notation import (
    read_clauses,
    read_conditions,
    read_goal,
    read_recipe,
    read_term,
)
from dialogue.planner.operators import Operator, Relation
from dialogue.planner.terms import Signature, Struct, Term, is_ground, parts, signature
from dialogue.snapshot import Snapshot, derived

T = TypeVar("T")


@dataclass(frozen=True)
class Method:
    """An operator, read."""

    key: str
    goal: Term
    preconditions: Term
    recipe: tuple[Term, ...]
    purpose: Term


@dataclass(frozen=True)
class Clause:
    head: Term
    body: Term
    has_variables: bool


def _first_argument(term: Term) -> object:
    first = next(iter(parts(term)), None)
    return first if isinstance(first, str | int | float) else None


class Index(Generic[T]):
    """Entries in order, by the signature of their head and by its first argument."""

    def __init__(self, entries: Iterable[tuple[Term, T]]) -> None:
        self.by_signature: dict[Signature, list[T]] = defaultdict(list)
        self._by_first: dict[tuple[Signature, object], list[tuple[int, T]]] = defaultdict(list)
        for place, (head, entry) in enumerate(entries):
            self.by_signature[signature(head)].append(entry)
            self._by_first[signature(head), _first_argument(head)].append((place, entry))

    def candidates(self, goal: Term) -> Sequence[T]:
        name, first = signature(goal), _first_argument(goal)
        if first is None:
            return self.by_signature.get(name, ())
        found = [*self._by_first.get((name, first), ()), *self._by_first.get((name, None), ())]
        return [entry for _, entry in sorted(found, key=lambda pair: pair[0])]


def conjunction(source: str) -> Term:
    conditions = tuple(condition for _, condition in read_conditions(source))
    return Struct("$and", conditions) if len(conditions) > 1 else next(iter(conditions), "true")


def method_of(operator: Operator) -> Method:
    return Method(
        operator.key,
        read_goal(operator.goal),
        conjunction(operator.preconditions),
        tuple(step for _, step in read_recipe(operator.recipe)),
        read_term(json.dumps(operator.purpose[:500], ensure_ascii=False)),
    )


@derived(Operator.kind)
def methods(snapshot: Snapshot) -> Index[Method]:
    ordered = sorted(snapshot.all(Operator).values(), key=lambda operator: -operator.priority)
    return Index((method.goal, method) for method in map(method_of, ordered))


@derived(Relation.kind)
def clauses(snapshot: Snapshot) -> Index[Clause]:
    relations = snapshot.all(Relation).values()
    read = [parts(clause) for each in relations for _, clause in read_clauses(each.clauses)]
    return Index((head, Clause(head, body, not is_ground((head, body)))) for head, body in read)
