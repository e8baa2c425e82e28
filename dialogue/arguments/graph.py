"""The paper's four definitions. N, the arguments that can support a reply, is all of S."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

Nodes = frozenset[str]
Edge = tuple[str, str]


def _sources(edges: Iterable[Edge], targets: Iterable[str]) -> Mapping[str, Nodes]:
    found = defaultdict(set)
    for source, target in edges:
        found[target].add(source)
    return {target: frozenset(found[target]) for target in targets}


class Graph:
    """Definition 1: status arguments A, reply arguments R, attacks D and supports T."""

    def __init__(
        self,
        status: Iterable[str],
        replies: Iterable[str],
        attacks: Iterable[Edge],
        supports: Iterable[Edge],
    ) -> None:
        self.status, self.replies = tuple(status), tuple(replies)
        self.attacks, self.supports = tuple(attacks), tuple(supports)
        self.attackers = _sources(self.attacks, (*self.status, *self.replies))
        self.supporters = _sources(self.supports, self.replies)
        reverse = ((target, source) for source, target in self.attacks if not self.is_reply(target))
        attacked = _sources(reverse, self.status)
        self.conflicts = {node: self.attackers[node] | attacked[node] for node in self.status}

    def is_reply(self, node: str) -> bool:
        return node in self.supporters

    def in_conflict_with(self, nodes: Iterable[str]) -> Nodes:
        return frozenset().union(*(self.conflicts[node] for node in nodes))

    def needs(self, reply: str) -> list[Nodes]:
        """A reply is consistent exactly when S has a member of each of these sets."""
        defences = (self.attackers[attacker] for attacker in sorted(self.attackers[reply]))
        return [self.supporters[reply], *defences]


def is_acceptable(graph: Graph, argument: str, s: Set[str]) -> bool:
    """S defends the argument from every attack."""
    return not any(graph.attackers[a].isdisjoint(s) for a in graph.attackers[argument])


def is_consistent(graph: Graph, reply: str, s: Set[str]) -> bool:
    """Definition 2: no later fact can overturn the reply."""
    is_supported = not graph.supporters[reply].isdisjoint(s)
    return is_supported and graph.attackers[reply].isdisjoint(s) and is_acceptable(graph, reply, s)


def is_potentially_consistent(graph: Graph, reply: str, s: Set[str]) -> bool:
    """Definition 3: nothing known speaks against the reply, but something still could."""
    return (
        not graph.supporters[reply].isdisjoint(s)
        and graph.attackers[reply].isdisjoint(s)
        and not is_acceptable(graph, reply, s)
    )


def consistent_replies(graph: Graph, s: Set[str]) -> list[str]:
    return [reply for reply in graph.replies if is_consistent(graph, reply, s)]


def contradiction(graph: Graph, s: Set[str]) -> Edge | None:
    """Two members of S of which one attacks the other."""
    for node in graph.status:
        if node in s and (others := graph.conflicts[node] & s):
            return node, min(others)
    return None


@dataclass(frozen=True)
class Explanation:
    supp: Nodes
    not_given: Mapping[str, Nodes]
    """Each other reply that S supports, with its attackers in S."""
    defenders: Nodes
    """Beyond the paper: the members of S that answer the reply's attackers."""


def explanation(graph: Graph, reply: str, s: Set[str]) -> Explanation:
    """Definition 4."""
    not_given = {
        other: graph.attackers[other] & s
        for other in graph.replies
        if other != reply and not graph.supporters[other].isdisjoint(s)
    }
    defenders = frozenset().union(*(graph.attackers[a] & s for a in graph.attackers[reply]))
    return Explanation(graph.supporters[reply] & s, not_given, defenders)
