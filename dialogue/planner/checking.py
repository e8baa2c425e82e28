"""What `verify` finds in operators without running them, and the goal tree for an editor."""

from collections.abc import Iterator
from dataclasses import dataclass

from dialogue.faults import Fault
from dialogue.planner.library import Method, methods
from dialogue.planner.notation import (
    COMPARISONS,
    Problem,
    read_clauses,
    read_conditions,
    read_goal,
    read_recipe,
    write,
)
from dialogue.planner.operators import Operator, Plan, Relation
from dialogue.planner.proving import INPUT
from dialogue.planner.registry import PRIMITIVES, READERS, RELATIONS, STYLES
from dialogue.planner.terms import Struct, Term, Var, parts, renamed, signature, unify, variables
from dialogue.planner.vocabulary import vocabularies
from dialogue.snapshot import Snapshot

_GOAL_ARGUMENT = {("notify", 1): 0, ("set_timer", 3): 2, ("offer", 2): 1, ("tell_guest", 2): 1}
_GOAL_ARGUMENT |= {("tell_guest", 3): 1}


def fitting(snapshot: Snapshot, goal: Term) -> list[Method]:
    """The operators whose goal unifies with this one, whatever their preconditions."""
    apart = renamed(goal, -1)
    candidates = methods(snapshot).candidates(goal)
    return [method for method in candidates if unify(apart, method.goal, {}) is not None]


def goals_of(step: Term) -> Iterator[Term]:
    """The goals that a step pursues, at once or through a timer, a button or a notice."""
    match step:
        case Struct("$subgoal", (goal,)):
            yield goal
        case Struct("$when" | "$for_each", (_, then)):
            yield from goals_of(then)
        case Struct("$prune_replace", (_, steps)):
            yield from (goal for each in parts(steps) for goal in goals_of(each))
        case Struct("$do", (call,)) if signature(call) in _GOAL_ARGUMENT:
            goal = parts(call)[_GOAL_ARGUMENT[signature(call)]]
            if not isinstance(goal, Var) and signature(goal) != ("says", 1):
                yield goal


def _styles(term: Term) -> Iterator[str]:
    if signature(term) == ("$style", 2):
        yield str(parts(term)[0])
    for part in parts(term):
        yield from _styles(part)


class _Check:
    """Walks conditions and steps in order, keeping track of the variables that have values."""

    def __init__(self, snapshot: Snapshot, bound: set[Var]) -> None:
        self.snapshot, self.bound = snapshot, bound

    def inner(self) -> "_Check":
        return _Check(self.snapshot, set(self.bound))

    def needs(self, term: Term) -> Iterator[str]:
        for var in dict.fromkeys(variables(term)):
            if var not in self.bound:
                yield f"the variable {write(var)} is unbound"
                self.bound.add(var)
        yield from (f"there is no style {name!r}" for name in _styles(term) if name not in STYLES)

    def condition(self, condition: Term) -> Iterator[str]:
        match condition:
            case Struct("$and", conditions):
                for each in conditions:
                    yield from self.condition(each)
                return
            case Struct("$negation", (denied,)):
                yield from self.inner().condition(denied)
                return
            case Struct("all", (template, query, listed, *_)):
                inner = self.inner()
                yield from inner.condition(query)
                yield from inner.needs(template)
                condition = listed
            case Struct("=", sides):
                if all(set(variables(side)) - self.bound for side in sides):
                    yield from self.needs(sides[1])
            case Struct(sign, sides) if sign in COMPARISONS:
                yield from self.needs(sides)
            case _ if external := RELATIONS.get(signature(condition)):
                marked = zip(external.modes, parts(condition), strict=True)
                yield from self.needs(tuple(argument for mode, argument in marked if mode == "+"))
        self.bound.update(variables(condition))

    def step(self, step: Term) -> Iterator[str]:
        match step:
            case Struct("$subgoal", (goal,)):
                yield from self.subgoal(goal)
            case Struct("$when" | "$for_each", (condition, then)):
                inner = self.inner()
                yield from inner.condition(condition)
                yield from inner.step(then)
            case Struct("$stop_unless", (condition,)):
                yield from self.condition(condition)
            case Struct("$retry_at" | "$prune_replace", (pattern, *rest)):
                yield from self.goal(pattern)
                yield from (
                    fault for each in parts(rest[0] if rest else ()) for fault in self.step(each)
                )
            case Struct("$do", (call,)):
                if signature(call) not in PRIMITIVES:
                    yield "there is no primitive {} with {} arguments".format(*signature(call))
                yield from self.needs(call)
                yield from (fault for goal in goals_of(step) for fault in self.goal(goal))
            case Struct("$elicit", arguments):
                yield from self.needs(arguments)
                yield from (fault for each in parts(arguments[2]) for fault in self.expects(each))
            case Struct("$inform" | "$assert", arguments):
                yield from self.needs(arguments)

    def goal(self, goal: Term) -> Iterator[str]:
        if not fitting(self.snapshot, goal):
            yield f"no operator has the goal {write(goal)}"

    def subgoal(self, goal: Term) -> Iterator[str]:
        """An argument without a value is a result, which every operator for the goal must bind."""
        yield from self.goal(goal)
        for place, argument in enumerate(parts(goal)):
            if not set(variables(argument)) <= self.bound:
                for method in fitting(self.snapshot, goal):
                    if not _gives(self.snapshot, method, place):
                        yield from self.needs(argument)
        self.bound.update(variables(goal))

    def expects(self, expected: Term) -> Iterator[str]:
        is_known = signature(expected) in READERS or expected in vocabularies(self.snapshot)
        if not (is_known or expected == "outside" or isinstance(expected, Var)):
            yield f"there is no reader or vocabulary {write(expected)}"


def _gives(snapshot: Snapshot, method: Method, place: int) -> bool:
    others = [argument for at, argument in enumerate(parts(method.goal)) if at != place]
    check = _Check(snapshot, set(variables(tuple(others))))
    list(check.condition(method.preconditions))
    for step in method.recipe:
        if signature(step)[0] in ("$stop_unless", "$subgoal"):
            list(check.condition(parts(step)[0]))
    return set(variables(parts(method.goal)[place])) <= check.bound


def operator_problems(snapshot: Snapshot, operator: Operator) -> Iterator[Problem]:
    """Goals with no operator, unbound variables and unknown names, each with its field and line."""
    check = _Check(snapshot, set(variables(read_goal(operator.goal))))
    for line, condition in read_conditions(operator.preconditions):
        yield from (Problem(line, fault, "preconditions") for fault in check.condition(condition))
    for line, step in read_recipe(operator.recipe):
        yield from (Problem(line, fault, "recipe") for fault in check.step(step))


def plan_faults(snapshot: Snapshot) -> Iterator[Fault]:
    for operator in snapshot.all(Operator).values():
        for problem in operator_problems(snapshot, operator):
            yield Fault(operator.kind, operator.key, f"{problem.field}, {problem}")
    for plan in snapshot.all(Plan).values():
        check = _Check(snapshot, set())
        faults = [*check.subgoal(read_goal(plan.goal))]
        faults += (fault for each in plan.expects for fault in check.expects(read_goal(each)))
        faults += (
            f for _, each in read_conditions(plan.preconditions) for f in check.condition(each)
        )
        yield from (Fault(plan.kind, plan.key, fault) for fault in faults)
    for relation in snapshot.all(Relation).values():
        for line, clause in read_clauses(relation.clauses):
            head, body = parts(clause)
            faults = [*_Check(snapshot, set(variables(head))).condition(body)]
            if signature(head) in (*RELATIONS, INPUT):
                faults.append(f"{signature(head)[0]} is built in, so this is never used")
            yield from (Fault(relation.kind, relation.key, f"line {line}: {f}") for f in faults)


@dataclass(frozen=True)
class OperatorNode:
    key: str
    subgoals: tuple["GoalNode", ...]


@dataclass(frozen=True)
class GoalNode:
    goal: str
    operators: tuple[OperatorNode, ...]
    """None means that nothing can reach the goal."""
    repeated: bool = False
    """Its operators' subgoals are drawn at an earlier place in the tree."""


def goal_tree(snapshot: Snapshot, goal: str, most_depth: int = 30) -> GoalNode:
    """Every way that a goal, in the notation, can be decomposed. Each operator unfolds once."""
    unfolded: set[str] = set()

    def node(term: Term, depth: int) -> GoalNode:
        found = fitting(snapshot, term)
        fresh = [method for method in found if method.key not in unfolded and depth < most_depth]
        unfolded.update(method.key for method in fresh)
        operators = []
        for method in found:
            steps = method.recipe if method in fresh else ()
            subgoals = {write(each): each for step in steps for each in goals_of(step)}.values()
            children = tuple(node(each, depth + 1) for each in subgoals)
            operators.append(OperatorNode(method.key, children))
        return GoalNode(write(term), tuple(operators), bool(found) and not fresh)

    return node(read_goal(goal), 0)
