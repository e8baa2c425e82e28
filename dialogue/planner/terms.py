"""First-order terms without quantifiers, and their unification."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import time
from typing import Any, TypeAlias

MOST_PARTS = 5000
MOST_NESTING = 40


class PlanError(Exception):
    """A plan cannot go on. The message is for its author."""


@dataclass(frozen=True, slots=True)
class Var:
    name: str
    scope: int = 0
    """Tells apart variables of one name from different uses of a rule."""


@dataclass(frozen=True, slots=True)
class Struct:
    name: str
    args: tuple["Term", ...]


Term: TypeAlias = Var | Struct | str | int | float | tuple["Term", ...]
"""A name and a quoted text are both `str`, and a list is a tuple."""
Bindings = Mapping[Var, Term]
Signature = tuple[str, int]


def struct(name: str, *args: Term) -> Term:
    return Struct(name, args) if args else name


def parts(term: Term) -> tuple[Term, ...]:
    return term.args if isinstance(term, Struct) else term if isinstance(term, tuple) else ()


def signature(term: Term) -> Signature:
    if isinstance(term, Struct):
        return term.name, len(term.args)
    return (term if isinstance(term, str) else ""), 0


def walk(term: Term, bindings: Bindings) -> Term:
    while isinstance(term, Var) and term in bindings:
        term = bindings[term]
    return term


def _rebuilt(term: Term, leaf: Callable[[Var], Term]) -> Term:
    if isinstance(term, Var):
        return leaf(term)
    if isinstance(term, Struct):
        return Struct(term.name, tuple([_rebuilt(arg, leaf) for arg in term.args]))
    if isinstance(term, tuple):
        return tuple([_rebuilt(member, leaf) for member in term])
    return term


def substitute(term: Term, bindings: Bindings) -> Term:
    """Refuses a result past the limits, which a recipe that feeds on its own output can reach."""
    if not bindings:
        return term
    room = MOST_PARTS

    def filled(part: Term, depth: int) -> Term:
        nonlocal room
        room -= 1
        if room < 0 or depth > MOST_NESTING:
            raise PlanError(f"a term grew past {MOST_PARTS} parts or {MOST_NESTING} levels")
        part = walk(part, bindings)
        if isinstance(part, Struct):
            return Struct(part.name, tuple([filled(arg, depth + 1) for arg in part.args]))
        if isinstance(part, tuple):
            return tuple([filled(member, depth + 1) for member in part])
        return part

    return filled(term, 0)


def renamed(term: Term, scope: int) -> Term:
    return _rebuilt(term, lambda var: Var(f"{var.name}{f'.{var.scope}' * bool(var.scope)}", scope))


def variables(term: Term) -> Iterator[Var]:
    if isinstance(term, Var):
        yield term
    for part in parts(term):
        yield from variables(part)


def is_ground(term: Term) -> bool:
    return next(variables(term), None) is None


def unify(one: Term, other: Term, bindings: Bindings) -> Bindings | None:
    """The most general extension of the bindings that makes both equal, with the occurs check."""
    if type(one) is str and type(other) is str:
        return bindings if one == other else None
    one, other = walk(one, bindings), walk(other, bindings)
    if isinstance(one, Var):
        return _bind(one, other, bindings)
    if isinstance(other, Var):
        return _bind(other, one, bindings)
    if isinstance(one, Struct):
        if not isinstance(other, Struct) or one.name != other.name:
            return None
        one, other = one.args, other.args
    if not (isinstance(one, tuple) and isinstance(other, tuple)):
        return bindings if one == other else None
    if len(one) != len(other):
        return None
    for left, right in zip(one, other, strict=True):
        if (extended := unify(left, right, bindings)) is None:
            return None
        bindings = extended
    return bindings


def _bind(var: Var, term: Term, bindings: Bindings) -> Bindings | None:
    if var == term:
        return bindings
    if parts(term) and var in variables(substitute(term, bindings)):
        return None
    return {**bindings, var: term}


def as_json(term: Term) -> Any:
    if isinstance(term, Var):
        return {"?": [term.name, term.scope]}
    if isinstance(term, Struct):
        return {term.name: [as_json(arg) for arg in term.args]}
    return [as_json(member) for member in term] if isinstance(term, tuple) else term


def from_json(stored: Any) -> Term:
    if isinstance(stored, dict):
        [(name, args)] = stored.items()
        return Var(*args) if name == "?" else Struct(name, tuple(map(from_json, args)))
    return tuple(map(from_json, stored)) if isinstance(stored, list) else stored


def from_value(value: Any) -> Term:
    """A setting, a tag's value or a fact as a term. A mapping is a list of pairs."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, time):
        return f"{value:%H:%M}"
    if isinstance(value, dict):
        return tuple((str(key), from_value(member)) for key, member in value.items())
    if isinstance(value, list | tuple):
        return tuple(map(from_value, value))
    return value if isinstance(value, int | float) else "" if value is None else str(value)
