"""Chooses the next question: the one that should end the dialogue soonest."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from dialogue.arguments.graph import Graph, Nodes

# The exact search visits up to 3^n states.
MOST_SEARCHED_EXACTLY = 5


@dataclass(frozen=True)
class Goal:
    """What S still lacks for one reply to be consistent."""

    reply: str
    required: Nodes
    choices: tuple[Nodes, ...]
    """One member of each is needed."""

    @property
    def is_met(self) -> bool:
        return not self.required and not self.choices

    @property
    def nodes(self) -> Nodes:
        return self.required.union(*self.choices)


class Elicitation:
    def __init__(self, graph: Graph, opposites: Mapping[str, str | None]) -> None:
        """`opposites` has each node that can be asked about, with the node that a no activates."""
        self.graph, self.opposites = graph, opposites
        self.asked_by = {no: yes for yes, no in opposites.items() if no} | {k: k for k in opposites}
        self._order = {condition: place for place, condition in enumerate(opposites)}
        self._goals = tuple(filter(None, map(self._goal, graph.replies)))
        self._search = lru_cache(maxsize=4096)(self._best_question)

    def _goal(self, reply: str) -> Goal | None:
        needs = self.graph.needs(reply)
        required = frozenset().union(*(need for need in needs if len(need) == 1))
        closed = self.graph.in_conflict_with(required)
        choices = dict.fromkeys(need - closed for need in needs if need.isdisjoint(required))
        if required & closed or not all(choices):
            return None
        return Goal(reply, required, tuple(choices))

    def goals(self, s: Nodes, ruled_out: Nodes = frozenset()) -> tuple[Goal, ...]:
        """The replies that some conflict-free extension of S would make consistent."""
        return self._narrowed(self._goals, s, ruled_out)

    def _narrowed(self, goals: Iterable[Goal], added: Nodes, ruled_out: Nodes) -> tuple[Goal, ...]:
        closed = self.graph.in_conflict_with(added) | ruled_out
        kept = []
        for goal in goals:
            if goal.required.isdisjoint(closed):
                choices = tuple(c - closed for c in goal.choices if c.isdisjoint(added))
                if all(choices) and self._can_choose(choices):
                    kept.append(Goal(goal.reply, goal.required - added, choices))
        return tuple(kept)

    def _can_choose(self, choices: Sequence[Nodes]) -> bool:
        """Whether members that do not conflict can be found. Greed nearly always finds them."""
        picked: set[str] = set()
        for choice in choices:
            if choice.isdisjoint(picked):
                free = (node for node in choice if self.graph.conflicts[node].isdisjoint(picked))
                if (node := next(free, None)) is None:
                    return _is_satisfiable(self.graph, choices)
                picked.add(node)
        return True

    def conditions(self, goals: Iterable[Goal]) -> list[str]:
        """What is worth asking, in the order of the graph."""
        nodes = frozenset().union(*(goal.nodes for goal in goals))
        return sorted({self.asked_by[node] for node in nodes}, key=self._order.__getitem__)

    def next_question(self, goals: tuple[Goal, ...]) -> str | None:
        conditions = self.conditions(goals)
        if len(conditions) <= MOST_SEARCHED_EXACTLY:
            return self._search(goals)[1]
        return self._most_promising(goals, conditions)

    def _best_question(self, goals: tuple[Goal, ...]) -> tuple[float, str | None]:
        """The fewest questions to expect when yes and no are equally likely, and the first."""
        if not goals or any(goal.is_met for goal in goals):
            return 0, None
        options = []
        for condition in self.conditions(goals):
            yes = frozenset([condition])
            no = frozenset(filter(None, [self.opposites[condition]]))
            after = (self._narrowed(goals, yes, no), self._narrowed(goals, no, yes))
            options.append((1 + sum(self._search(left)[0] for left in after) / 2, condition))
        return min(options, key=lambda option: option[0])

    def _most_promising(self, goals: Sequence[Goal], conditions: Sequence[str]) -> str:
        """Each goal votes for what it lacks, and a goal one answer nearer has twice the votes."""
        sizes = [len(goal.required) + len(goal.choices) for goal in goals]
        nearest = min(sizes)
        votes: dict[str, float] = defaultdict(float)
        for goal, size in zip(goals, sizes, strict=True):
            weight = 0.5 ** (size - nearest)
            for node in goal.required:
                votes[self.asked_by[node]] += weight
            for choice in goal.choices:
                for node in choice:
                    votes[self.asked_by[node]] += weight / len(choice)
        return max(conditions, key=lambda condition: round(votes[condition], 9))


def _is_satisfiable(graph: Graph, choices: Sequence[Nodes]) -> bool:
    from pysat.solvers import Solver

    nodes = frozenset().union(*choices)
    number = {node: place for place, node in enumerate(nodes, start=1)}
    clauses = [[number[node] for node in choice] for choice in choices]
    clauses += [[-number[a], -number[b]] for a in nodes for b in graph.conflicts[a] & nodes]
    with Solver(bootstrap_with=clauses) as solver:
        return solver.solve()
