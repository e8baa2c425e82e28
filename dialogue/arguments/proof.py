"""Proves with a SAT solver that every complete profile has exactly one consistent reply.

A complete profile is a conflict-free set of status arguments that has, for each argument, either
it or one in conflict with it. An argument with no conflicts may be in or out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import count

from dialogue.arguments.elicitation import Elicitation
from dialogue.arguments.graph import Graph, consistent_replies

Clauses = list[list[int]]


class Flaw(StrEnum):
    NO_REPLY = "no_reply"
    SEVERAL_REPLIES = "several_replies"
    UNREACHABLE_REPLY = "unreachable_reply"
    NO_DEFENDER = "no_defender"


@dataclass(frozen=True)
class Finding:
    flaw: Flaw
    status: tuple[str, ...] = ()
    """The profile that shows the flaw, or the attacker that nothing attacks."""
    replies: tuple[str, ...] = ()


class _Formula:
    def __init__(self, graph: Graph, usual: Sequence[str]) -> None:
        self.graph = graph
        self._numbers = count(1)
        self.of = {node: next(self._numbers) for node in graph.status}
        self.usual = [self.of[node] for node in usual]
        self.complete: Clauses = []
        for node in graph.status:
            if others := [self.of[other] for other in sorted(graph.conflicts[node])]:
                self.complete += [[-self.of[node], -other] for other in others]
                self.complete.append([self.of[node], *others])

    def _needs(self, reply: str) -> Clauses:
        return [sorted(self.of[node] for node in need) for need in self.graph.needs(reply)]

    def no_reply(self) -> Clauses:
        clauses = []
        for reply in self.graph.replies:
            lacking = []
            for need in self._needs(reply):
                if len(need) == 1:
                    lacking.append(-need[0])
                else:
                    lacking.append(unmet := next(self._numbers))
                    clauses += [[-unmet, -member] for member in need]
            clauses.append(lacking)
        return clauses

    def several_replies(self) -> Clauses:
        """Some reply is consistent, and so is one before it."""
        earlier = next(self._numbers)
        clauses, seconds = [[-earlier]], []
        for reply in self.graph.replies:
            consistent, second, so_far = (next(self._numbers) for _ in range(3))
            clauses += [[-consistent, *need] for need in self._needs(reply)]
            clauses += [[-second, consistent], [-second, earlier], [-so_far, earlier, consistent]]
            seconds.append(second)
            earlier = so_far
        return [*clauses, seconds or [earlier]]

    def profile(self, clauses: Clauses) -> tuple[str, ...] | None:
        """A profile that fits, with as many of the usual arguments as it can keep."""
        from pysat.solvers import Solver

        with Solver(bootstrap_with=self.complete + clauses) as solver:
            if not solver.solve():
                return None
            model = set(solver.get_model())
            for usual in self.usual:
                if usual not in model and solver.solve([usual]):
                    model = set(solver.get_model())
                if usual in model:
                    solver.add_clause([usual])
        return tuple(node for node, number in self.of.items() if number in model)


def findings(elicitation: Elicitation) -> Iterator[Finding]:
    """Nothing, if the graph is sound."""
    graph = elicitation.graph
    formula = _Formula(graph, [no for no in elicitation.opposites.values() if no])
    if (profile := formula.profile(formula.no_reply())) is not None:
        yield Finding(Flaw.NO_REPLY, profile)
    if (profile := formula.profile(formula.several_replies())) is not None:
        yield Finding(Flaw.SEVERAL_REPLIES, profile, tuple(consistent_replies(graph, set(profile))))
    reachable = {goal.reply for goal in elicitation.goals(frozenset())}
    for reply in graph.replies:
        if reply not in reachable:
            yield Finding(Flaw.UNREACHABLE_REPLY, replies=(reply,))
    for node in graph.status:
        if not graph.attackers[node]:
            attacked = tuple(reply for reply in graph.replies if node in graph.attackers[reply])
            if attacked:
                yield Finding(Flaw.NO_DEFENDER, (node,), attacked)
