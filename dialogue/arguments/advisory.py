"""One graph of a snapshot, ready for use: its definitions joined to the reasoning."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from dialogue.arguments import proof
from dialogue.arguments.definitions import ArgumentGraph, ReplyArgument, StatusArgument
from dialogue.arguments.elicitation import Elicitation, Goal
from dialogue.arguments.graph import Graph, Nodes
from dialogue.arguments.proof import Finding, Flaw
from dialogue.snapshot import Snapshot, derived

KINDS = (ArgumentGraph.kind, StatusArgument.kind, ReplyArgument.kind)
Values = Mapping[str, bool]
"""Whether each known condition holds."""


class Advisory:
    """References that lead nowhere are left out here; the definitions report them as faults."""

    def __init__(
        self,
        definition: ArgumentGraph,
        status: Iterable[StatusArgument],
        replies: Iterable[ReplyArgument],
    ) -> None:
        self.definition, self.key, self.sensitive = definition, definition.key, definition.sensitive
        given = list(status)
        self.conditions = {node.key: node for node in given if not node.denies}
        denials = {node.denies: node for node in given if node.denies in self.conditions}
        self.status = {n.key: n for n in given if not n.denies or denials.get(n.denies) is n}
        self.replies = {reply.key: reply for reply in replies if reply.key not in self.status}
        self.opposites = {c: denials[c].key if c in denials else None for c in self.conditions}

        nodes, known = self.status.values(), {*self.status, *self.replies}
        attacks = [(n.key, key) for n in nodes for key in n.attacks if key in known]
        for condition, denial in denials.items():
            attacks += [(condition, denial.key), (denial.key, condition)]
        supports = [(n.key, key) for n in nodes for key in n.supports if key in self.replies]
        self.graph = Graph(self.status, self.replies, dict.fromkeys(attacks), supports)
        self.elicitation = Elicitation(self.graph, self.opposites)

    def node(self, condition: str, value: bool) -> str | None:
        return condition if value else self.opposites[condition]

    def activated(self, values: Values) -> Nodes:
        """The paper's S."""
        return frozenset(filter(None, (self.node(*entry) for entry in values.items())))

    def goals(self, values: Values, unknown: Iterable[str] = ()) -> tuple[Goal, ...]:
        """A condition that the person does not know about can activate neither of its nodes."""
        ruled_out = {condition for condition, value in values.items() if not value}
        for condition in unknown:
            ruled_out |= {condition, self.opposites[condition] or condition}
        return self.elicitation.goals(self.activated(values), frozenset(ruled_out))

    def in_order(self, nodes: Iterable[str]) -> list[StatusArgument]:
        """What the person has, then what they have not."""
        wanted = set(nodes)
        found = [node for key, node in self.status.items() if key in wanted]
        return sorted(found, key=lambda node: not node.value)

    @cached_property
    def findings(self) -> list[Finding]:
        """Each names the nodes that it is about, so that a drawing can mark them."""
        return list(proof.findings(self.elicitation))

    def describe(self, finding: Finding) -> str:
        held = ", ".join(key for key in finding.status if key in self.conditions)
        someone = f"someone with only {held}" if held else "someone with none of the conditions"
        replies = ", ".join(finding.replies)
        return {
            Flaw.NO_REPLY: f"there is no consistent reply for {someone}",
            Flaw.SEVERAL_REPLIES: f"there are several consistent replies for {someone}: {replies}",
            Flaw.UNREACHABLE_REPLY: f"the reply {replies} is unreachable: no facts lead to it",
            Flaw.NO_DEFENDER: f"{', '.join(finding.status)} attacks {replies}, with no defender",
        }[finding.flaw]


@derived(*KINDS)
def advisories(snapshot: Snapshot) -> Mapping[str, Advisory]:
    status, replies = snapshot.all(StatusArgument).values(), snapshot.all(ReplyArgument).values()
    return {
        key: Advisory(
            graph, (n for n in status if n.graph == key), (r for r in replies if r.graph == key)
        )
        for key, graph in snapshot.all(ArgumentGraph).items()
    }
