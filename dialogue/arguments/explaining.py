"""Words the reasoning: why a reply, why not another, why a question, and what if."""

from collections.abc import Iterable, Sequence

from dialogue.arguments.advisory import Values
from dialogue.arguments.consultation import Consultation
from dialogue.arguments.elicitation import Goal
from dialogue.arguments.graph import (
    consistent_replies,
    explanation,
    is_consistent,
    is_potentially_consistent,
)
from dialogue.reasons import Reason
from dialogue.wording import paragraphs

MOST_LISTED = 10


def _joined(talk: Consultation, parts: Sequence[str], word: str = "and") -> str:
    return talk.turn.pack.join(parts, word, MOST_LISTED)


def listed(talk: Consultation, nodes: Iterable[str], word: str = "and") -> str:
    return _joined(talk, [node.text for node in talk.advisory.in_order(nodes)], word)


def labels(talk: Consultation, replies: Iterable[str], word: str = "and") -> str:
    quoted = [talk.say("quoted", words=talk.advisory.replies[key].label) for key in replies]
    return _joined(talk, quoted, word)


def fact_text(talk: Consultation, condition: str, value: bool) -> str:
    if node := talk.advisory.node(condition, value):
        return talk.advisory.status[node].text
    return talk.say("not_so", fact=talk.advisory.status[condition].text)


def facts_text(talk: Consultation, values: Values) -> str:
    ordered = sorted(values, key=lambda key: not values[key])
    return _joined(talk, [fact_text(talk, key, values[key]) for key in ordered])


def _provenance(talk: Consultation) -> tuple[Reason, ...]:
    graph = talk.advisory.definition
    lines = [talk.say("method")]
    if graph.source:
        lines.append(talk.say("source", source=graph.source.rstrip(".")))
    if graph.reviewed:
        lines.append(talk.say("reviewed", date=graph.reviewed.isoformat()))
    return tuple(map(Reason, lines))


def why(talk: Consultation, reply: str, values: Values) -> Reason:
    graph, s = talk.advisory.graph, talk.advisory.activated(values)
    found = explanation(graph, reply, s)
    lines = [talk.say("because", reply=labels(talk, [reply]), facts=listed(talk, found.supp))]
    if found.defenders - found.supp:
        lines.append(talk.say("defended", facts=listed(talk, found.defenders)))
    elif found.defenders:
        lines.append(talk.say("defended_by_the_same"))
    # People also wonder about a reply that their facts rule out and nothing supports.
    others = dict.fromkeys(
        [*found.not_given, *(r for r in graph.replies if graph.attackers[r] & s)]
    )
    lines += [why_not(talk, other, values) for other in list(others)[:MOST_LISTED]]
    data = {
        "graph": talk.advisory.key,
        "reply": reply,
        "supports": sorted(found.supp),
        "defenders": sorted(found.defenders),
        "not_given": {other: sorted(nodes) for other, nodes in found.not_given.items()},
    }
    return Reason("\n".join(lines), _provenance(talk), data)


def why_not(talk: Consultation, reply: str, values: Values) -> str:
    graph, s = talk.advisory.graph, talk.advisory.activated(values)
    label = labels(talk, [reply])
    if attackers := graph.attackers[reply] & s:
        return talk.say("not_given", reply=label, facts=listed(talk, attackers))
    if is_potentially_consistent(graph, reply, s):
        open_attacks = (a for a in graph.attackers[reply] if graph.attackers[a].isdisjoint(s))
        return talk.say("not_yet", reply=label, facts=listed(talk, open_attacks, "or"))
    if is_consistent(graph, reply, s):
        return talk.say("not_alone", reply=label)
    if supporters := graph.supporters[reply]:
        return talk.say("not_supported", reply=label, facts=listed(talk, supporters, "or"))
    return talk.say("never_given", reply=label)


def why_ask(talk: Consultation, condition: str, goals: Sequence[Goal]) -> Reason:
    graph, node = talk.advisory.graph, talk.advisory.status[condition]
    possible = [goal.reply for goal in goals] or graph.replies
    effects = []
    if against := [reply for reply in possible if condition in graph.attackers[reply]]:
        effects.append(talk.say("rules_out", replies=labels(talk, against)))
    if towards := [reply for reply in possible if condition in graph.supporters[reply]]:
        effects.append(talk.say("points_to", replies=labels(talk, towards, "or")))
    if effects:
        text = talk.say("asking_because", fact=node.text, effect=_joined(talk, effects))
    else:
        text = talk.say("asking_to_settle", replies=labels(talk, possible, "or"))
    return Reason(text, _provenance(talk), {"graph": talk.advisory.key, "asks": condition})


def what_if(talk: Consultation, supposed: Values) -> tuple[str, Reason]:
    advisory = talk.advisory
    overruled = advisory.graph.in_conflict_with(advisory.activated(supposed))
    values = {k: v for k, v in talk.values.items() if advisory.node(k, v) not in overruled}
    values |= supposed
    replies = consistent_replies(advisory.graph, advisory.activated(values))
    goals = advisory.goals(values)
    reason = Reason(talk.say("method"))
    if len(replies) == 1 and not (talk.uncovered and advisory.replies[replies[0]].all_clear):
        outcome = talk.say("then_advice", advice=advisory.replies[replies[0]].text)
        reason = why(talk, replies[0], values)
    elif goals and not replies:
        outcome = talk.say(
            "then_it_depends",
            replies=labels(talk, [goal.reply for goal in goals], "or"),
            facts=listed(talk, advisory.elicitation.conditions(goals), "or"),
        )
    else:
        outcome = talk.say("then_no_advice", referral=talk.referral)
    supposing = talk.say("suppose", facts=facts_text(talk, supposed))
    return paragraphs(f"{supposing} {outcome}", talk.say("nothing_changed")), reason
