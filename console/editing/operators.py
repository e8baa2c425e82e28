"""Operators, relations and plans in their notation, with errors by line and the goal tree."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.template.loader import render_to_string

from console.editing.definitions import DefinitionEditor
from console.editing.editor import Live
from dialogue.definitions import Change
from dialogue.planner.checking import GoalNode, goal_tree, operator_problems, plan_faults
from dialogue.planner.notation import Problem
from dialogue.planner.operators import Operator, notation_errors
from dialogue.snapshot import Snapshot

MOST_BRANCHES = 400
_IN_NOTATION = ("goal", "preconditions", "recipe", "clauses")


@dataclass(frozen=True)
class Branch:
    """A line of the goal tree: a goal, or one of the operators that reach it."""

    depth: int
    goal: GoalNode | None = None
    operator: str = ""


def _branches(node: GoalNode, depth: int = 0) -> Iterator[Branch]:
    yield Branch(depth, node)
    for operator in () if node.repeated else node.operators:
        yield Branch(depth + 1, operator=operator.key)
        for subgoal in operator.subgoals:
            yield from _branches(subgoal, depth + 2)


def _problems(snapshot: Snapshot, change: Change) -> list[Problem]:
    if isinstance(change.definition, Operator):
        return list(operator_problems(snapshot, change.definition))
    faults = (f for f in plan_faults(snapshot) if (f.kind, f.key) == (change.kind, change.key))
    field = "goal" if hasattr(change.definition, "goal") else "clauses"
    return [Problem(0, fault.message, field) for fault in faults]


class NotationEditor(DefinitionEditor):
    template = "console/editing/notation.html"
    has_live = True

    def live(self, changes: list[Change] | None) -> Live:
        data, live = self.filled.data, Live()
        problems = list(notation_errors(**{n: data[n] for n in _IN_NOTATION if data.get(n)}))
        if changes:
            snapshot = self.space.with_changes(changes)
            problems += _problems(snapshot, changes[0])
            if goal := getattr(changes[0].definition, "goal", ""):
                branches = list(_branches(goal_tree(snapshot, goal)))
                shown = {
                    "bot": self.bot,
                    "key": changes[0].key,
                    "branches": branches[:MOST_BRANCHES],
                }
                shown["more"] = max(len(branches) - MOST_BRANCHES, 0)
                live.panel = render_to_string("console/editing/goal_tree.html", shown)
        for problem in problems:
            line = f"Line {problem.line}: {problem.message}" if problem.line else problem.message
            live.faults[problem.field] = f"{live.faults.get(problem.field, '')}\n{line}".strip()
        return live
