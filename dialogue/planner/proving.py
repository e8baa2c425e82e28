"""Proves conditions against transient facts, the permanent knowledge and external relations."""

import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from dialogue.planner.library import clauses
from dialogue.planner.notation import COMPARISONS, write
from dialogue.planner.registry import RELATIONS, External
from dialogue.planner.run import Run
from dialogue.planner.terms import (
    Bindings,
    PlanError,
    Struct,
    Term,
    is_ground,
    parts,
    renamed,
    signature,
    substitute,
    unify,
    walk,
)

INPUT = ("input", 1)
MOST_INFERENCES = 50_000
MOST_PROOF_DEPTH = 200
_Order = Callable[[Any, Any], bool]
_ORDERS: Mapping[str, _Order] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_BUILT_IN = {("true", 0), ("$negation", 1), ("all", 3), ("all", 4), *((s, 2) for s in COMPARISONS)}


def first_proof(run: Run, condition: Term, bindings: Bindings) -> Bindings | None:
    return next(prove(run, condition, bindings), None)


def prove(run: Run, condition: Term, bindings: Bindings, depth: int = 0) -> Iterator[Bindings]:
    """Lazily gives each extension of the bindings under which the condition holds."""
    condition = walk(condition, bindings)
    _count(run, condition, depth)
    name = signature(condition)
    if name == INPUT:  # Nearly every operator tests it, so it skips the way of the externals.
        proofs = [unify(parts(condition)[0], each, bindings) for each in run.inputs]
        return iter([proof for proof in proofs if proof is not None])
    if external := RELATIONS.get(name):
        return _call(run, external, condition, bindings)
    if name[0] == "$and":
        return _prove_all(run, parts(condition), bindings, depth)
    if name in _BUILT_IN:
        return _built_in(run, condition, bindings, depth)
    return _resolve(run, substitute(condition, bindings), bindings, depth)


def _built_in(run: Run, condition: Term, bindings: Bindings, depth: int) -> Iterator[Bindings]:
    match condition:
        case "true":
            yield bindings
        case Struct("$negation", (denied,)):
            if next(prove(run, denied, bindings, depth + 1), None) is None:
                yield bindings
        case Struct("all", (template, query, listed, *most)):
            limit = walk(most[0], bindings) if most else None
            proofs = islice(prove(run, query, bindings, depth + 1), _as_limit(limit))
            yield from _unified(listed, tuple(substitute(template, p) for p in proofs), bindings)
        case Struct("=", (left, right)):
            yield from _unified(left, right, bindings)
        case Struct(sign, sides):
            if _compare(sign, *parts(substitute(sides, bindings))):
                yield bindings


def _count(run: Run, condition: Term, depth: int = 0) -> None:
    run.inferences += 1
    if run.inferences > MOST_INFERENCES or depth > MOST_PROOF_DEPTH:
        limit = f"{MOST_INFERENCES} inferences or {MOST_PROOF_DEPTH} levels"
        raise PlanError(f"proving {write(condition)} took more than {limit}")


def _as_limit(limit: Term | None) -> int | None:
    if limit is None or (isinstance(limit, int) and limit >= 0):
        return limit
    raise PlanError(f"all needs a whole number as its limit, not {write(limit)}")


def _unified(one: Term, other: Term, bindings: Bindings) -> Iterator[Bindings]:
    if (extended := unify(one, other, bindings)) is not None:
        yield extended


def _prove_all(
    run: Run, conditions: Sequence[Term], bindings: Bindings, depth: int
) -> Iterator[Bindings]:
    if not conditions:
        yield bindings
        return
    for proof in prove(run, conditions[0], bindings, depth + 1):
        yield from _prove_all(run, conditions[1:], proof, depth + 1)


def _compare(sign: str, left: Term, right: Term) -> bool:
    if sign == "!=":
        return unify(left, right, {}) is None
    both_numbers = isinstance(left, int | float) and isinstance(right, int | float)
    if not both_numbers and not (isinstance(left, str) and isinstance(right, str)):
        raise PlanError(f"{write(left)} {sign} {write(right)} needs two numbers or two texts")
    return _ORDERS[sign](left, right)


def _call(run: Run, external: External, call: Term, bindings: Bindings) -> Iterator[Bindings]:
    inputs, outputs = [], []
    for mode, argument in zip(external.modes, parts(call), strict=True):
        if mode != "+":
            outputs.append(argument)
        if mode != "-":
            inputs.append(substitute(argument, bindings))
        if mode == "+" and not is_ground(inputs[-1]):
            raise PlanError(f"{write(call)} was reached before its inputs had values")
    wanted = tuple(outputs)
    try:
        for solution in external.function(run, *inputs):
            _count(run, call)
            if (extended := unify(wanted, solution, bindings)) is not None:
                yield extended
    except (TypeError, ValueError, ArithmeticError) as error:
        raise PlanError(f"{write(substitute(call, bindings))} failed: {error}") from error


def _resolve(run: Run, goal: Term, bindings: Bindings, depth: int) -> Iterator[Bindings]:
    name = signature(goal)
    for fact in (*run.facts, *run.outside_facts):
        if signature(fact) == name:
            yield from _unified(goal, fact, bindings)
    for clause in clauses(run.turn.snapshot).candidates(goal):
        _count(run, goal)
        head, body = clause.head, clause.body
        if clause.has_variables:
            head, body = parts(renamed((head, body), next(run.scopes)))
        if (matched := unify(head, goal, bindings)) is not None:
            yield from prove(run, body, matched, depth + 1)
