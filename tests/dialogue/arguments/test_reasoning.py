"""The engine against brute force, on random graphs."""

from datetime import UTC, datetime
from functools import cache
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from dialogue.arguments.advisory import advisories
from dialogue.arguments.definitions import ArgumentGraph, ReplyArgument, StatusArgument
from dialogue.arguments.engine import ArgumentsEngine
from dialogue.arguments.proof import Flaw
from dialogue.definitions import Change
from dialogue.dry_run import DryRun
from dialogue.snapshot import Snapshot
from language.encoder import load_encoder

CONDITIONS = ["alpha", "bravo", "charlie", "delta"]
REPLIES = ["red", "green", "blue"]


@st.composite
def graphs(draw):
    keys = CONDITIONS + [f"no_{c}" for c in CONDITIONS if draw(st.integers(0, 4))]
    nodes = []
    for key in keys:
        rivals = [k for k in keys if k != key and draw(st.integers(0, 15)) == 7]
        replies = st.lists(st.sampled_from(REPLIES), max_size=2, unique=True)
        nodes.append(
            StatusArgument(
                key=key,
                graph="g",
                text=key,
                denies=key[3:] if key.startswith("no_") else "",
                attacks=rivals + ([] if key.startswith("no_") else draw(replies)),
                supports=draw(replies),
            )
        )
    return nodes


class BruteForce:
    def __init__(self, nodes):
        self.keys = [node.key for node in nodes]
        self.attacks = {(node.key, target) for node in nodes for target in node.attacks}
        for node in nodes:
            if node.denies:
                self.attacks |= {(node.key, node.denies), (node.denies, node.key)}
        self.supports = {(node.key, reply) for node in nodes for reply in node.supports}
        subsets = (
            frozenset(key for key, bit in zip(self.keys, bits, strict=True) if bit)
            for bits in product([0, 1], repeat=len(self.keys))
        )
        self.conflict_free = [s for s in subsets if not any({*e} <= s for e in self.attacks)]
        self.consistent = cache(self._consistent)

    def _consistent(self, s):
        return [
            reply
            for reply in REPLIES
            if any((a, reply) in self.supports for a in s)
            and all(any((d, a) in self.attacks for d in s) for a, to in self.attacks if to == reply)
        ]

    def reachable(self, s, ruled_out=frozenset()):
        extensions = (e for e in self.conflict_free if e >= s and not e & ruled_out)
        return {reply for e in extensions for reply in self.consistent(e)}

    def is_complete(self, s):
        def rivals(key):
            return {k for k in self.keys if {(k, key), (key, k)} & self.attacks}

        return all(key in s or not rivals(key) or rivals(key) & s for key in self.keys)

    def activated(self, values):
        return frozenset(c if v else f"no_{c}" for c, v in values.items()) & set(self.keys)


def snapshot_with(nodes):
    replies = [ReplyArgument(key=key, graph="g", text=key) for key in REPLIES]
    definitions = [ArgumentGraph(key="g", inputs=["advise me"]), *replies, *nodes]
    return Snapshot(load_encoder()).apply(map(Change.put, definitions))


@given(graphs(), st.data())
def test_goals_are_the_replies_that_some_extension_makes_consistent(nodes, data):
    truth, advisory = BruteForce(nodes), advisories(snapshot_with(nodes))["g"]
    s = data.draw(st.sampled_from(truth.conflict_free))
    ruled_out = frozenset(data.draw(st.sets(st.sampled_from(truth.keys), max_size=2))) - s
    goals = advisory.elicitation.goals(s, ruled_out)
    assert {goal.reply for goal in goals} == truth.reachable(s, ruled_out)
    assert [goal.reply for goal in goals if goal.is_met] == truth.consistent(s)


@given(graphs())
def test_the_proof_finds_what_enumeration_finds(nodes):
    truth, findings = BruteForce(nodes), advisories(snapshot_with(nodes))["g"].findings
    counts = [len(truth.consistent(s)) for s in truth.conflict_free if truth.is_complete(s)]
    found = {finding.flaw: frozenset(finding.status) for finding in findings}
    assert (Flaw.NO_REPLY in found) == (0 in counts)
    assert (Flaw.SEVERAL_REPLIES in found) == (max(counts) > 1)
    if Flaw.NO_REPLY in found:
        assert truth.is_complete(found[Flaw.NO_REPLY])
        assert not truth.consistent(found[Flaw.NO_REPLY])
    unreachable = {f.replies[0] for f in findings if f.flaw is Flaw.UNREACHABLE_REPLY}
    assert unreachable == set(REPLIES) - truth.reachable(frozenset())


@settings(max_examples=40)
@given(graphs(), st.data())
def test_chat_agrees_with_brute_force_in_any_order(nodes, data):
    truth = BruteForce(nodes)
    profile = {condition: data.draw(st.booleans()) for condition in CONDITIONS}
    if truth.activated(profile) not in truth.conflict_free:
        return
    run = DryRun(snapshot_with(nodes), [ArgumentsEngine()], datetime(2027, 1, 6, tzinfo=UTC))
    reply = run.say("advise me")
    told = data.draw(st.permutations(CONDITIONS))[: data.draw(st.integers(0, 4))]
    for condition in told:
        reply = run.say(f"I have {'' if profile[condition] else 'no '}{condition}")
    assert reply.facts == {condition: profile[condition] for condition in told}
    while reply.outcome == "asked":
        assert not truth.consistent(truth.activated(reply.facts))
        reply = run.say("yes" if profile[reply.source] else "no")
    consistent = truth.consistent(truth.activated(reply.facts))
    if len(consistent) == 1:
        assert reply.source == consistent[0]
    else:
        assert reply.source == ("several_replies" if consistent else "no_reply")
        assert consistent or not truth.consistent(truth.activated(profile))
